"""A folder as a source. A file is whole once it has stopped changing and no program here has it open for writing."""

import os
import stat
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import psutil
import structlog

from fieldlore.connectors.sources import Details, Item, SourceError

_DRAFT_STARTS = (".", "~$")
_DRAFT_ENDS = (".part", ".partial", ".filepart", ".crdownload", ".download", ".tmp", ".temp", "~")
_CLUTTER = ("thumbs.db", "desktop.ini")
CUT_OFF_SECONDS = 300  # for which a file that is plainly unfinished is left to a writer on another machine
_ENDINGS = {b"%PDF": b"%%EOF", b"PK\x03\x04": b"PK\x05\x06", b"\x89PNG": b"IEND", b"\xff\xd8\xff": b"\xff\xd9"}
_TAIL_BYTES = 1_024
log = structlog.get_logger()


def is_passed_over(path: str) -> bool:
    """Whether the name is that of a hidden file, or one that a program gives to a file until it is written."""
    parts = path.lower().split("/")
    return (
        any(part.startswith(_DRAFT_STARTS) for part in parts)
        or parts[-1].endswith(_DRAFT_ENDS)
        or parts[-1] in _CLUTTER
    )


class Folder:
    def __init__(self, path: Path, quiet_seconds: float, own: Path) -> None:
        """`own` is Fieldlore's home, which may lie inside the folder."""
        self._root, self._quiet_seconds, self._own = path.expanduser().resolve(), quiet_seconds, own.resolve()
        self.address = self._root.as_uri()
        self._first_seen: dict[Item, float] = {}
        self._complained: set[str] = set()

    def look(self) -> list[Item]:
        if not self._root.is_dir() or not os.access(self._root, os.R_OK | os.X_OK):
            raise SourceError(f"{self._root} is no folder that can be read.")
        return [item for _, item in sorted(self._files())]

    def whole(self, items: list[Item]) -> list[Item]:
        """Quiet is timed on this machine's clock, since a file's own times may come from anywhere."""
        moment = time.monotonic()
        self._first_seen = {item: self._first_seen.get(item, moment) for item in items}
        quiet = [item for item, seen in self._first_seen.items() if moment - seen >= self._quiet_seconds]
        written = _open_for_writing() if quiet else set()
        return [
            item
            for item in quiet
            if str(self._root / item.place) not in written
            and not self._is_cut_off(item, moment - self._first_seen[item])
        ]

    def describe(self, item: Item) -> Details | None:
        if (status := self._status(item)) is None:
            return None
        path = self._root / item.place
        name, arrived = path.name.encode(errors="replace").decode(), max(status.st_mtime, status.st_ctime)
        return Details(name, status.st_size, datetime.fromtimestamp(arrived, UTC), path.as_uri(), item.place)

    def read(self, item: Item) -> bytes | None:
        try:
            data = (self._root / item.place).read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:  # a bad block or a lock, which concerns this file alone
            raise PermissionError(error.strerror) from None
        return data if self._status(item) else None

    def delete(self, item: Item) -> None:
        if self._status(item):
            (self._root / item.place).unlink(missing_ok=True)

    def close(self) -> None:
        pass

    def _files(self) -> Iterator[tuple[int, Item]]:
        """Links are not followed, so that whoever may write to the folder cannot have other files read."""
        for parent, folders, names in os.walk(self._root, onerror=self._complain):
            folders[:] = [name for name in folders if name[0] != "." and Path(parent, name) != self._own]
            for path in (Path(parent, name) for name in names if not is_passed_over(name)):
                try:
                    if stat.S_ISREG((status := path.lstat()).st_mode):
                        yield status.st_mtime_ns, Item(str(path.relative_to(self._root)), _edition(status))
                except OSError as error:
                    self._complain(error)

    def _complain(self, error: OSError) -> None:
        if not isinstance(error, FileNotFoundError) and error.filename not in self._complained:
            self._complained.add(error.filename)
            log.error("a place cannot be looked into", stage="watch", item=ascii(error.filename), cause=error.strerror)

    def _status(self, item: Item) -> os.stat_result | None:
        with suppress(FileNotFoundError):
            status = (self._root / item.place).lstat()
            return status if _edition(status) == item.edition else None
        return None

    def _is_cut_off(self, item: Item, seconds_seen: float) -> bool:
        with suppress(OSError), (self._root / item.place).open("rb") as file:
            status, start = os.fstat(file.fileno()), file.read(4)
            if max(seconds_seen, time.time() - max(status.st_mtime, status.st_ctime)) > CUT_OFF_SECONDS:
                return False
            file.seek(max(0, status.st_size - _TAIL_BYTES))
            tail = file.read()
            return not start or any(start.startswith(first) and last not in tail for first, last in _ENDINGS.items())
        return False


def _edition(status: os.stat_result) -> str:
    """The time of the last change of any kind counts too, since a copy may keep the size and the other time."""
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _open_for_writing() -> set[str]:
    """As far as this user may see. Only Linux tells how a file is open, so elsewhere every open file counts."""
    opened = (file for process in psutil.process_iter(["open_files"]) for file in process.info["open_files"] or ())
    return {file.path for file in opened if getattr(file, "mode", "w") != "r"}
