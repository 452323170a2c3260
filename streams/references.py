"""A reference to a document is followed only under the roots that the operator listed."""

import os
import urllib.error
import urllib.request
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urljoin, urlsplit

from documents.options import MEGABYTE, Limits

MOST_REDIRECTS = 5
_PORTS = {"http": 80, "https": 443, "s3": 0}


class BadReference(ValueError):
    """Its message never quotes the reference, which may be signed."""


class ReferenceDown(Exception):
    """The publisher's server is at fault. That must not stop the stream, so it ends in a dead letter to retry."""


def is_remote(uri: str) -> bool:
    return uri.partition("://")[0].lower() in _PORTS


def file_at(uri: str, roots: Sequence[str]) -> Path:
    """Links and `..` are resolved first, so that neither leads out of a root."""
    path = Path(os.path.realpath(local_path(uri)))
    _require(roots, any(path.is_relative_to(local_path(root).resolve()) for root in roots if not is_remote(root)))
    if not os.path.isfile(path):  # noqa: PTH113 - pathlib's raises on too long a name, which would pass for a full disk
        raise BadReference("There is no file at the reference.")
    return path


def fetch(uri: str, roots: Sequence[str], limits: Limits) -> bytes:
    """Every redirect is checked as the reference was. Raises Unreadable past the size limit."""
    most = limits.megabytes * MEGABYTE + 1
    for _ in range(MOST_REDIRECTS + 1):
        server, segments = remote_parts(uri)
        allowed = (remote_parts(root) for root in roots if is_remote(root))
        _require(roots, any(server == theirs and segments[: len(prefix)] == prefix for theirs, prefix in allowed))
        try:
            if server[0] == "s3":
                import fsspec

                source = fsspec.filesystem("s3", use_listings_cache=False).open(uri.partition("://")[2], "rb")
            else:
                source = urllib.request.build_opener(_NoRedirects).open(uri, timeout=60)
            with source as file:
                data: bytes = file.read(most)
                if len(data) < most and getattr(file, "length", None):
                    raise ConnectionError
        except urllib.error.HTTPError as error:
            if error.code in (301, 302, 303, 307, 308) and (location := error.headers.get("Location")):
                uri = urljoin(uri, location)
                continue
            problem = ReferenceDown if error.code >= 500 or error.code == 429 else BadReference
            raise problem(f"The reference's server answered {error.code}.") from None
        except FileNotFoundError:
            raise BadReference("There is no file at the reference.") from None
        except Exception as error:
            raise ReferenceDown(f"The reference could not be fetched ({type(error).__name__}).") from None
        limits.check_size(len(data))
        return data
    raise BadReference("The reference redirects too often.")


class _NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_: Any) -> None:
        return None


def _require(roots: Sequence[str], is_under_one: bool) -> None:
    if not roots:
        raise BadReference("References are off: the operator has listed no FIELDLORE_ROOTS.")
    if not is_under_one:
        raise BadReference("The reference is not under any of FIELDLORE_ROOTS.")


def remote_parts(uri: str) -> tuple[tuple[str, str, int], list[str]]:
    """Servers disagree on what `..`, a backslash and their escapes mean, so a reference may hold none of them."""
    try:
        parts = urlsplit(uri)
        server = (parts.scheme, parts.hostname or "", parts.port or _PORTS[parts.scheme])
    except (ValueError, KeyError):
        raise BadReference("A reference is a path, or a file:, s3:, http: or https: URI.") from None
    path = unquote(unquote(uri.partition("://")[2].partition("/")[2] if parts.scheme == "s3" else parts.path))
    segments = [segment for segment in path.split("/") if segment]
    if (
        "@" in parts.netloc
        or "\\" in parts.netloc + path
        or any(one.partition(";")[0].strip() in (".", "..") for one in segments)
    ):
        raise BadReference("A reference holds no user name, backslash or `..`.")
    return server, segments


def local_path(uri: str) -> Path:
    try:
        parts = urlsplit(uri)
    except ValueError:
        parts = None
    if not parts or "\x00" in unquote(uri) or parts.scheme not in ("", "file") or parts.netloc not in ("", "localhost"):
        raise BadReference("A reference is a path, or a file:, s3:, http: or https: URI.")
    return Path(unquote(parts.path) if parts.scheme else uri)
