"""Sends validated records, retractions and erasures to the operator's URL, signed as Standard Webhooks are."""

import hashlib
import random
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from typing import Literal, cast

import httpx
import structlog
from pydantic import BaseModel, Field
from standardwebhooks import Webhook

from fieldlore.settings import Settings
from ledger.webhooks import Due, Told
from pipeline.services import Services
from records.corrections import now
from records.record import Record
from streams.events import WEBHOOK, DeadLetter

TIMEOUT_SECONDS = 20
POLL_SECONDS = 0.5
JITTER = 0.2  # of a pause, so that what failed together is not tried together
LONGEST_RETRY_AFTER = timedelta(days=1)
GRACE_SECONDS = 3  # for a request in flight when a server stops
log = structlog.get_logger()


class Subject(BaseModel):
    key: str
    revision: int = Field(description="Keep the highest of each key. An erasure removes every one up to its own.")
    record: Record | None = None


class Event(BaseModel):
    """A webhook's body."""

    type: Literal["record.validated", "record.retracted", "record.erased"]
    timestamp: datetime
    data: Subject


class Failed(Exception):
    def __init__(self, cause: str, status: int = 0, not_before: datetime | None = None) -> None:
        super().__init__(cause)
        self.status, self.not_before = status, not_before

    @property
    def is_general(self) -> bool:
        """Whether the receiver is away or overloaded, rather than refusing this one record."""
        return self.status in (0, 429, 502, 503, 504)


class Sender:
    """Any number of processes may send at once. A record is in the hands of one of them at a time."""

    def __init__(self, services: Services, settings: Settings) -> None:
        assert settings.webhook_url and settings.webhook_secret
        self._services, self._ledger, self._pauses = services, services.ledger, settings.webhook_retry_seconds
        self._url = settings.webhook_url.get_secret_value()
        self._signers = [Webhook(secret) for secret in settings.webhook_secret.get_secret_value().split(",")]
        self._client = httpx.Client(timeout=TIMEOUT_SECONDS)  # it follows no redirect
        self.delivered = 0
        self._ledger.webhooks.switch_on()

    def send_due(self, stop: threading.Event | None = None) -> None:
        """Send all that is due, unless the receiver turns out to be away."""
        self._ledger.webhooks.follow()
        while not (stop and stop.is_set()) and (due := self._ledger.webhooks.claim()):
            if (event := self._event(due)) is None:
                self._ledger.webhooks.release(due)
                continue
            try:
                self._deliver(due, event)
            except Failed as failure:
                self._put_off(due, event, failure)
                if failure.is_general:
                    return

    def close(self) -> None:
        self._client.close()

    def _event(self, due: Due) -> Event | None:
        """Only a record's latest state is sent, but an erasure is never passed over."""
        if due.erased_revision:
            subject = Subject(key=due.key, revision=due.erased_revision)
            return Event(type="record.erased", timestamp=datetime.fromisoformat(due.erased_at), data=subject)
        if (stored := self._ledger.revisions.get(due.key)) is None:
            return None
        record, state = stored
        if (at := self._ledger.revisions.written(due.key, record.revision)) is None:
            return None  # erased or replaced meanwhile, which makes it due again
        if (state, record.status) == ("present", "validated"):
            subject = Subject(key=due.key, revision=record.revision, record=record)
            return Event(type="record.validated", timestamp=at, data=subject)
        retracted = Event(type="record.retracted", timestamp=at, data=Subject(key=due.key, revision=record.revision))
        return retracted if due.told == "validated" else None

    def _deliver(self, due: Due, event: Event) -> None:
        webhooks, told = self._ledger.webhooks, cast(Told, event.type.removeprefix("record."))
        if told == "validated" and due.told != told:
            webhooks.tell(due.key, told)
        if told != "erased" or due.told in ("validated", "retracted"):  # or it has nothing to erase
            self._post(event.model_dump_json())
            self.delivered += 1
        if told == "erased":
            webhooks.erasure_told(due)
        elif told == "retracted":
            webhooks.tell(due.key, told)
        self._ledger.letters.settle(due.key, WEBHOOK)
        webhooks.release(due, now() if told == "erased" else None)  # the key may have a new record

    def _post(self, body: str) -> None:
        identifier, at = f"msg_{hashlib.sha256(body.encode()).hexdigest()[:32]}", now()
        headers = {
            "content-type": "application/json",
            "user-agent": "Fieldlore",
            "webhook-id": identifier,
            "webhook-timestamp": str(int(at.timestamp())),
            "webhook-signature": " ".join(signer.sign(identifier, at, body) for signer in self._signers),
        }
        try:
            with self._client.stream("POST", self._url, content=body.encode(), headers=headers) as answer:
                status, later = answer.status_code, _moment(answer.headers.get("retry-after", ""))
        except httpx.HTTPError as error:  # its message may quote the URL, which may hold a secret
            raise Failed(f"The receiver could not be reached ({type(error).__name__}).") from None
        if not 200 <= status < 300:
            raise Failed(f"The receiver answered {status}.", status, later)

    def _put_off(self, due: Due, event: Event, failure: Failed) -> None:
        if due.failures < len(self._pauses) and failure.status != httpx.codes.GONE:
            at = now() + timedelta(seconds=self._pauses[due.failures] * random.uniform(1, 1 + JITTER))
            at = max(at, min(failure.not_before or at, now() + LONGEST_RETRY_AFTER))
            log.warning("a webhook failed", document=due.key, cause=str(failure), again_at=at.isoformat())
            self._ledger.webhooks.release(due, at, failed=True)
            return
        body = event.model_dump_json(exclude={"data": {"record"}})  # so that a dead letter holds nothing to erase
        place = {"stage": WEBHOOK, "topic": "", "partition": 0, "offset": due.ticket, "key": due.key}
        cause = f"{failure} It was tried {due.failures + 1} times." if due.failures else str(failure)
        blob = self._services.blobs.put(body.encode())
        letter = DeadLetter.model_validate(place | {"code": "webhook_failed", "cause": cause, "payload_ref": blob})
        self._ledger.letters.settle(due.key, WEBHOOK)
        self._ledger.letters.add(letter.id, due.key, "", letter.model_dump_json())
        self._ledger.webhooks.release(due)
        log.error("a webhook is a dead letter", document=due.key, cause=cause)


@contextmanager
def sending(services: Services, settings: Settings, to_the_end: bool = True) -> Iterator[Sender]:
    """Send in the background. With `to_the_end`, what is due when the work is done is sent before this returns."""
    sender, stop = Sender(services, settings), threading.Event()

    def keep_sending() -> None:
        while not stop.wait(POLL_SECONDS):
            try:
                sender.send_due(stop)
            except Exception as error:
                log.warning("webhooks are held up", cause=type(error).__name__)
                stop.wait(10 * POLL_SECONDS)

    (thread := threading.Thread(target=keep_sending, daemon=True)).start()
    try:
        yield sender
    except KeyboardInterrupt:
        to_the_end = False
        raise
    finally:
        stop.set()
        thread.join(None if to_the_end else GRACE_SECONDS)
        if to_the_end:
            sender.send_due()
        sender.close()


def _moment(retry_after: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        if retry_after.isdigit():
            return now() + timedelta(seconds=int(retry_after))
        return parsedate_to_datetime(retry_after).astimezone()
    return None
