"""Large things, stored under the hash of their content in any place that fsspec can reach."""

import gzip
import hashlib
import uuid

import fsspec

LAYOUT = "v1"


class BlobMissing(LookupError):
    pass


class Blobs:
    def __init__(self, url: str) -> None:
        self._files, root = fsspec.core.url_to_fs(url)
        self._root = f"{root.rstrip('/')}/{LAYOUT}"

    def put(self, data: bytes) -> str:
        digest = hashlib.sha256(data).hexdigest()
        path = self._path(digest)
        if not self._files.exists(path):
            draft = f"{path}.{uuid.uuid4().hex}"  # a reader never sees half a blob
            self._files.makedirs(path.rpartition("/")[0], exist_ok=True)
            self._files.pipe_file(draft, data)
            self._files.mv(draft, path)
        return digest

    def get(self, digest: str) -> bytes:
        try:
            return bytes(self._files.cat_file(self._path(digest)))
        except FileNotFoundError:
            raise BlobMissing(f"The blob store holds no {digest}. Do all workers share FIELDLORE_BLOBS?") from None

    def put_json(self, data: bytes | str) -> str:
        return self.put(gzip.compress(data.encode() if isinstance(data, str) else data, 1, mtime=0))

    def get_json(self, digest: str) -> bytes:
        return gzip.decompress(self.get(digest))

    def _path(self, digest: str) -> str:
        if len(digest) != 64 or not digest.isalnum():
            raise BlobMissing("A blob's name is a SHA-256 in hexadecimal.")
        return f"{self._root}/{digest[:2]}/{digest}"
