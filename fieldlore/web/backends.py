"""Where the workbench's events go: straight into the stages, or onto Kafka for the workers."""

import asyncio
import threading
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Protocol, TypeVar

import structlog

from fieldlore.web.errors import Problem
from learning.policy import Policy
from pipeline import embedded, erasing, replay
from pipeline.correcting import correct
from pipeline.services import Services
from records.corrections import Correction
from records.submission import Submission
from streams import client, operations, provisioning, topics
from streams.events import DeadLetter, Replayed, Submitted
from streams.faults import is_passing
from streams.handlers import STAGES
from streams.topics import Broker

T = TypeVar("T")
PATIENCE = 15  # seconds for which a request waits for the workers
PATIENCE_TO_READ = 90  # and for a document to be read again, which may first load the encoder
log = structlog.get_logger()


class Backend(Protocol):
    def submit(self, submission: Submission) -> None: ...

    def correct(self, correction: Correction) -> bool:
        """Whether the record shows it yet."""

    def replay(self, identifier: str) -> None: ...

    def retry(self, letter: DeadLetter) -> None: ...

    def lag(self) -> dict[str, int] | None: ...

    def close(self) -> None: ...


def soon(condition: Callable[[], object], patience: float = PATIENCE) -> bool:
    deadline = time.monotonic() + patience
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.04)
    return True


class Embedded:
    """Uploads wait in the ledger, so those that a stopped server left are done when it starts again."""

    def __init__(self, services: Services, jobs: int) -> None:
        self._services, self._closed = services, threading.Event()
        self._documents, self._replays, self._following, self._refits = map(ThreadPoolExecutor, (jobs + 1, 2, 1, 1))
        self._policy = Policy(services, self.replay)
        for submission in services.ledger.activity.queued():
            self._documents.submit(self._extract, submission)

    def submit(self, submission: Submission) -> None:
        self._services.ledger.activity.enqueue(submission)
        self._documents.submit(self._extract, submission)

    def correct(self, correction: Correction) -> bool:
        correct(self._services, correction).finished(self._services)
        self._following.submit(self._learn, correction.template)
        return True

    def replay(self, identifier: str) -> None:
        def work() -> None:
            for key in sorted(self._services.ledger.replays.pending(identifier)):
                try:
                    if not self._closed.is_set():
                        replay.replay_one(self._services, identifier, key)
                except Exception as error:
                    if is_passing(error):
                        raise
                    log.error("a record could not be replayed", cause=type(error).__name__)
                    self._services.ledger.replays.finish(identifier, key, "failed")  # so that the rest go on

        self._replays.submit(self._outlasting_faults, work)

    def retry(self, letter: DeadLetter) -> None:
        raise Problem(409, "no_kafka", "A dead letter goes back to its topic, so this needs FIELDLORE_KAFKA.")

    def lag(self) -> None:
        return None

    def close(self) -> None:
        self._closed.set()
        for pool in (self._documents, self._following, self._refits, self._replays):
            pool.shutdown(cancel_futures=True)  # a document in hand would fail if its parser closed under it

    def _learn(self, template: str) -> None:
        self._outlasting_faults(lambda: self._policy.follow(template))
        self._refits.submit(self._outlasting_faults, self._policy.refit)

    def _extract(self, submission: Submission) -> None:
        def work() -> None:
            with suppress(erasing.Erased):
                for job in embedded.documents_in(self._services, submission):
                    embedded.finish(self._services, job)
            self._services.ledger.activity.dequeue(submission)

        def tell(error: Exception) -> None:
            with suppress(Exception):
                self._services.ledger.activity.note(
                    submission, "waiting", f"held up by {type(error).__name__}; it will be tried again"
                )

        self._outlasting_faults(work, tell)

    def _outlasting_faults(
        self, work: Callable[[], object], tell: Callable[[Exception], None] = lambda _: None
    ) -> None:
        while not self._closed.is_set():
            try:
                work()
                return
            except Exception as error:
                log.error("background work failed", cause=type(error).__name__)
                tell(error)
                if not is_passing(error):
                    return
            self._closed.wait(5)


class OnKafka:
    def __init__(self, services: Services, broker: Broker) -> None:
        self._services, self._broker, self._loop = services, broker, asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._run(provisioning.create_topics(broker))
        self._sender = client.Sender(broker)

    def submit(self, submission: Submission) -> None:
        self._run(self._sender.send(topics.SUBMITTED, submission.document_id, Submitted.of(submission)))

    def correct(self, correction: Correction) -> bool:
        ledger = self._services.ledger
        before = ledger.revisions.head(correction.key).ticket
        self._run(self._sender.send(topics.CORRECTIONS, correction.key, correction))
        return soon(
            lambda: ledger.reviews.get(correction.event_id) and ledger.revisions.head(correction.key).ticket > before
        )

    def replay(self, identifier: str) -> None:
        keys = sorted(self._services.ledger.replays.pending(identifier))
        self._run(
            operations.publish(
                self._broker, topics.REPLAYED, ((key, Replayed(replay=identifier, key=key)) for key in keys)
            )
        )

    def retry(self, letter: DeadLetter) -> None:
        self._run(operations.retry(self._services, self._sender, letter))

    def lag(self) -> dict[str, int]:
        return self._run(client.lag(self._broker, STAGES))

    def close(self) -> None:
        self._run(self._sender.close())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _run(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()
