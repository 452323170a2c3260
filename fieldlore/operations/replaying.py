"""Sending a template's documents through again: here, or on Kafka's workers where Kafka is set."""

import time
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from fieldlore.errors import UsageError
from fieldlore.operations.session import PathLike, Session, Wanted, run_apart
from fieldlore.wiring import broker_of
from ledger.replays import Replay
from pipeline import replay as replaying

LOOK_SECONDS = 0.3  # between looks at what the workers have done


class Preview(NamedTuple):
    documents: int
    changes: list[replaying.Change]


class Replays(Session):
    def replay(
        self,
        template: Wanted,
        *,
        since: datetime | None = None,
        until: datetime | None = None,
        version: int | None = None,
        documents: Iterable[PathLike] = (),
        reparse: bool = False,
        wait: bool = True,
    ) -> Replay:
        """Extract current documents again under the adopted version, and return the counts. Reviewers' decisions stay.

        `since` and `until` choose by time of submission, and `version` by the version that last handled a document.
        """
        if not self._resolve(template).is_live:
            raise UsageError("A replay runs under the adopted version. Adopt this one first, or do a dry run.")
        selection = self._selection(template, since, until, version, documents)
        return self.resume_replay(replaying.start(self._services, selection, reparse), wait=wait)

    def preview_replay(
        self,
        template: Wanted,
        *,
        under: int | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        version: int | None = None,
        documents: Iterable[PathLike] = (),
    ) -> Preview:
        """Return what a replay would change, `under` any version, adopted or not. Nothing is stored."""
        chosen, selection = self._version(template, under), self._selection(template, since, until, version, documents)
        submissions = list(replaying.select(self._services, selection))
        steps = self._reporter.progress(submissions, len(submissions), "documents")
        changes = (replaying.preview(self._services, one, chosen) for one in steps)
        return Preview(len(submissions), [change for change in changes if change])

    def resume_replay(self, identifier: str, *, wait: bool = True) -> Replay:
        """Go on with a replay that was stopped."""
        name, services = self._replay(identifier).template, self._changing()
        services.ledger.replays.set_cancelled(identifier, False)
        keys = sorted(services.ledger.replays.pending(identifier))
        hint = f"If it stops, `fieldlore replay -t {name} --resume {identifier}` goes on."
        self._reporter.say(f"Replay {identifier}: {len(keys)} documents. {hint}")
        if self._settings.kafka:
            self._publish(identifier, keys)
            for _ in self._reporter.progress(
                self._finished(identifier, len(keys)) if wait else (), len(keys), "documents"
            ):
                pass
        else:
            for key in self._reporter.progress(keys, len(keys), "documents"):
                replaying.replay_one(services, identifier, key)
        return self._replay(identifier)

    def cancel_replay(self, identifier: str) -> Replay:
        """Stop a replay. What it has done stays."""
        self._services.ledger.replays.set_cancelled(self._replay(identifier).id, True)
        return self._replay(identifier)

    def _replay(self, identifier: str) -> Replay:
        if (replay := self._services.ledger.replays.get(identifier)) is None:
            raise UsageError(f"There is no replay '{identifier}'. `fieldlore status` lists the unfinished ones.")
        return replay

    def _selection(
        self,
        template: Wanted,
        since: datetime | None,
        until: datetime | None,
        version: int | None,
        documents: Iterable[PathLike],
    ) -> replaying.Selection:
        name = self._resolve(template).version.template.name
        ids = [self.record(name, one).document.id for one in ([documents] if isinstance(documents, str) else documents)]
        return replaying.Selection(name, since and since.astimezone(UTC), until and until.astimezone(UTC), version, ids)

    def _publish(self, identifier: str, keys: list[str]) -> None:
        from streams import operations, topics
        from streams.events import Replayed

        broker, events = broker_of(self._settings), ((key, Replayed(replay=identifier, key=key)) for key in keys)
        assert broker
        run_apart(operations.publish(broker, topics.REPLAYED, events))

    def _finished(self, identifier: str, left: int) -> Iterator[None]:
        while left and not (state := self._replay(identifier)).cancelled:
            yield from [None] * (left - state.pending)
            left = state.pending
            time.sleep(LOOK_SECONDS)
