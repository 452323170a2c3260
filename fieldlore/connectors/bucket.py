"""An S3 prefix as a source. An object shows only once it is whole."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import fsspec

from fieldlore.connectors.folder import is_passed_over
from fieldlore.connectors.sources import Details, Item, SourceError

LONGEST_NAME = 255  # a key may be longer than an event's name


class Bucket:
    def __init__(self, url: str) -> None:
        self._root = url.partition("://")[2].strip("/")
        self.address = f"s3://{self._root}"
        self._files = fsspec.filesystem("s3", use_listings_cache=False, skip_instance_cache=True)
        self._listed: dict[str, dict[str, Any]] = {}

    def look(self) -> list[Item]:
        with self._explained():
            bucket, _, prefix = self._root.partition("/")
            query, found = {"Bucket": bucket, "Prefix": prefix and f"{prefix}/"}, []
            while True:  # s3fs's own listing takes a missing bucket for an empty one
                page = self._files.call_s3("list_objects_v2", **query)
                found += page.get("Contents", [])
                if not page.get("IsTruncated"):
                    break
                query["ContinuationToken"] = page["NextContinuationToken"]
        found.sort(key=lambda one: (one["LastModified"], one["Key"]))
        places = ((one["Key"].removeprefix(query["Prefix"]), one) for one in found if not one["Key"].endswith("/"))
        self._listed = {place: one for place, one in places if not is_passed_over(place)}
        return [Item(place, _edition(one)) for place, one in self._listed.items()]

    def whole(self, items: list[Item]) -> list[Item]:
        return items

    def describe(self, item: Item) -> Details:
        listed, name = self._listed[item.place], item.place.rpartition("/")[2][-LONGEST_NAME:]
        return Details(name, listed["Size"], listed["LastModified"], f"{self.address}/{item.place}", item.place)

    def read(self, item: Item) -> bytes | None:
        with self._explained(), suppress(FileNotFoundError):
            data = bytes(self._files.cat_file(f"{self._root}/{item.place}"))
            return data if self._is_unchanged(item) else None
        return None

    def delete(self, item: Item) -> None:
        with self._explained(), suppress(FileNotFoundError):
            if self._is_unchanged(item):
                self._files.rm_file(f"{self._root}/{item.place}")

    def close(self) -> None:
        pass

    def _is_unchanged(self, item: Item) -> bool:
        return _edition(self._files.info(f"{self._root}/{item.place}", refresh=True)) == item.edition

    @contextmanager
    def _explained(self) -> Iterator[None]:
        """The library's own messages may hold credentials."""
        from botocore.exceptions import NoCredentialsError, ParamValidationError

        try:
            yield
        except (FileNotFoundError, ParamValidationError):
            raise SourceError(f"The bucket of {self.address} does not exist.") from None
        except (PermissionError, NoCredentialsError):
            raise PermissionError(f"{self.address} refuses access. Check the AWS_… variables.") from None
        except Exception as error:
            raise ConnectionError(f"{self.address} did not answer ({type(error).__name__}).") from None


def _edition(about: dict[str, Any]) -> str:
    """In whole seconds, since only a listing gives more."""
    return f"{about['ETag']} {int(about['LastModified'].timestamp())}"
