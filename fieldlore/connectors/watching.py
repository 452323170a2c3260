"""Takes each item of a source once. The ledger says what has been taken, so a kill loses and repeats nothing.

An item is marked only after it has been handed on. If that is done twice, the submission is the very same one.
"""

import hashlib
import json
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple, TypeVar

import structlog

from documents.errors import Unreadable
from fieldlore.connectors.sources import Item, Source, SourceError
from ledger.taken import Outcome
from pipeline import embedded, erasing, files
from pipeline.services import Services
from records.record import Failure, Record
from records.submission import Submission
from streams.faults import is_passing

T = TypeVar("T")
BATCH = 16  # items that are handed on together, so that they are parsed side by side
LONGEST_PAUSE = 60.0
log = structlog.get_logger()


class _InHand(NamedTuple):
    item: Item
    marks: list[str]
    outcome: Outcome
    submission: Submission | None  # None where there is nothing to hand on


def run_embedded(services: Services, submissions: list[Submission], jobs: int) -> Iterator[Record]:
    """Yield their records. A file on which a stage raises gets a failed one, or it would hold up the source for good."""
    try:
        yield from embedded.run(services, submissions, jobs)
    except Exception as error:
        if isinstance(error, erasing.Erased) or is_passing(error) or all(one.refusal for one in submissions):
            raise
        log.error("stage failed", stage="watch", cause=type(error).__name__)
        failure = Failure(code="internal_error", message=f"A stage raised {type(error).__name__} on this file.")
        for one in submissions:
            alone = one if submissions[1:] else one.model_copy(update={"refusal": failure, "split": False})
            yield from run_embedded(services, [alone], 1)


@dataclass
class Watcher:
    services: Services
    source: Source
    hand_on: Callable[[list[Submission]], None]  # returns once they are safe
    details: dict[str, Any]  # of each submission
    deletes: bool = False
    since: datetime | None = None
    _settled: set[Item] = field(default_factory=set)  # so that a large source costs no query for each look
    _complained: set[Item] = field(default_factory=set)

    def run(self, seconds: float, stop: threading.Event) -> None:
        """Look until stopped. A source that refuses the first look is an error; any later fault is waited out."""
        pause, has_looked = seconds, False
        while not stop.is_set():
            try:
                self.look(stop)
                pause, has_looked = seconds, True
            except Exception as error:
                is_refusal = not has_looked and isinstance(error, SourceError | PermissionError)
                if is_refusal or isinstance(error, BrokenPipeError) or not is_passing(error):
                    raise
                pause = min(max(LONGEST_PAUSE, seconds), 2 * pause)
                cause = str(error) if isinstance(error, OSError) else type(error).__name__
                log.warning("waiting out a fault", stage="watch", cause=cause, seconds=pause)
            stop.wait(pause)

    def look(self, stop: threading.Event) -> int:
        """Take what is new and whole. Return how many items are left for a later look."""
        erasing.catch_up(self.services)
        listed = list(self.source.look())
        self._settled.intersection_update(listed)
        marks = {item: self._mark(*item) for item in listed if item not in self._settled}
        finished = self.services.ledger.taken.finished(list(marks.values()))
        for item in (item for item, mark in marks.items() if mark in finished):
            self._settle(item, finished[marks[item]])
        whole = self.source.whole([item for item, mark in marks.items() if mark not in finished])
        for start in range(0, len(whole), BATCH):
            if not stop.is_set():
                with suppress(erasing.Erased):  # the next look hands on the rest
                    self._take(whole[start : start + BATCH])
        return len(set(listed) - self._settled)

    def _take(self, items: list[Item]) -> None:
        in_hand = list(self._fetched(items))
        if submissions := [one.submission for one in in_hand if one.submission]:
            self.hand_on(submissions)
        for one in in_hand:
            self.services.ledger.taken.finish(one.marks, one.outcome)
            self._settle(one.item, one.outcome)

    def _fetched(self, items: list[Item]) -> Iterator[_InHand]:
        for item in items:
            try:
                if one := self._fetch(item):
                    yield one
            except _Denied:
                self._complain(item, "an item cannot be read, and is left for later")

    def _fetch(self, item: Item) -> _InHand | None:
        services, marks = self.services, [self._mark(*item)]
        if (about := _allowed(self.source.describe, item)) is None:
            return None
        if self.since and about.arrived < self.since:
            self._settled.add(item)
            return None
        details = self.details | {"metadata": {"source": about.origin} | self.details.get("metadata", {})}
        try:
            services.reading.limits.check_size(about.size)
        except Unreadable as error:
            refusal = Failure(code=error.code, message=error.message)
            refused = files.refused(about.origin.encode(), about.name, refusal, **details | self._identity(marks[0]))
            return _InHand(item, marks, "refused", None if erasing.is_erased(services, refused) else refused)
        if (data := _allowed(self.source.read, item)) is None:
            return None
        if not self.deletes:  # or else whatever is there has been put there anew
            marks.append(self._mark(about.alias, hashlib.sha256(data).hexdigest()))
            if services.ledger.taken.finished(marks[1:]):  # only touched, or numbered anew
                return _InHand(item, marks, "stored", None)
        submission = files.from_bytes(services, data, about.name, **details | self._identity(marks[-1]))
        if erasing.is_erased(services, submission):
            erasing.clear(services, submission)
            return _InHand(item, marks, "stored", None)
        return _InHand(item, marks, "stored", submission)

    def _settle(self, item: Item, outcome: Outcome) -> None:
        """What was refused is never deleted, since the source has the only copy."""
        if self.deletes and outcome == "stored":
            try:
                self.source.delete(item)
            except PermissionError:
                self._complain(item, "an item was taken, but may not be deleted")
        self._settled.add(item)

    def _complain(self, item: Item, problem: str) -> None:
        if item not in self._complained:
            self._complained.add(item)
            log.error(problem, stage="watch", item=ascii(item.place))

    def _identity(self, mark: str) -> dict[str, Any]:
        return {"event_id": f"watch-{mark}", "submitted_at": self.services.ledger.taken.begin(mark)}

    def _mark(self, *parts: str) -> str:
        """Each template takes a source's items for itself."""
        about = [self.source.address, self.details.get("template"), *parts]
        return hashlib.sha256(json.dumps(about).encode()).hexdigest()[:40]


class _Denied(Exception):
    """One item is closed to us, which must not hold up the others."""


def _allowed(work: Callable[[Item], T], item: Item) -> T:
    try:
        return work(item)
    except PermissionError:
        raise _Denied from None
