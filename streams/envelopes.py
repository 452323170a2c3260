"""From a message as publishers really send it to the event within: framing, envelopes, empty keys and odd times."""

import base64
import json
import time
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import from_json

# What a schema registry puts before the payload: how it starts, and its length.
_FRAMES = (
    (b"\x00", 5),  # Confluent's and Karapace's
    (b"\x00", 9),  # Apicurio's, with a long id
    (b"\x03\x00", 18),  # AWS Glue's, uncompressed
)
_NOT_JSON = "Avro and Protobuf are not read: publish JSON, with or without a schema registry's framing."
_MAY_BE_EMPTY = ("content", "value")  # an empty file, and an empty text
WIDEST_ZONE = timedelta(hours=14)
_DATETIME = TypeAdapter(datetime)


class BadEvent(ValueError):
    """Its message never quotes the event."""


class Incoming(NamedTuple):
    topic: str
    partition: int
    offset: int
    timestamp: float
    key: bytes | None
    value: bytes
    headers: Mapping[str, bytes | None] = {}
    has_waited: bool = False  # a correction that was held for its record


class Outgoing(NamedTuple):
    topic: str
    key: str
    event: BaseModel


def event_in(message: Incoming, time_key: str) -> dict[str, Any]:
    """The event's keys, with a key that is null or empty left out. Raises BadEvent.

    A CloudEvent's `id` and `time` stand in for `event_id` and `time_key`. A time that cannot be believed is left out.
    """
    event = _object(message.value)
    attributes = {name: (message.headers.get(f"ce_{name}") or b"").decode(errors="replace") for name in ("id", "time")}
    if "specversion" in event:
        attributes, event = event, _data_of(event)
    elif event.keys() == {"schema", "payload"} and isinstance(event["payload"], dict):  # Kafka Connect's
        event = event["payload"]
    event = _stated({"event_id": attributes.get("id"), time_key: attributes.get("time")}) | _stated(event)
    if time_key in event and not _is_believable(event[time_key], sent_at(message)):
        del event[time_key]
    return event


def sent_at(message: Incoming) -> datetime:
    """The message's timestamp, which its publisher's clock may have set too, so never after now."""
    now = time.time()
    return datetime.fromtimestamp(message.timestamp if 0 < message.timestamp < now else now, UTC)


def from_base64(text: str, key: str) -> bytes:
    """Standard or URL-safe, padded or not, on one line or many."""
    letters = "".join(text.split()).rstrip("=")
    try:
        return base64.b64decode(letters + "=" * (-len(letters) % 4), altchars=b"-_", validate=True)
    except ValueError:
        raise BadEvent(f"'{key}' is not base64.") from None


def _data_of(cloud_event: dict[str, Any]) -> dict[str, Any]:
    if isinstance(encoded := cloud_event.get("data_base64"), str):
        return _object(from_base64(encoded, "data_base64"))
    if isinstance(data := cloud_event.get("data"), str):
        return _object(data.encode())
    if not isinstance(data, dict):
        raise BadEvent("The CloudEvent's 'data' is not a JSON object.")
    return data


def _object(value: bytes) -> dict[str, Any]:
    lengths = [length for start, length in _FRAMES if value.startswith(start)]
    for payload in (value, *(value[length:] for length in lengths)):
        try:
            found = from_json(payload.decode(json.detect_encoding(payload)))
        except UnicodeDecodeError as error:
            fault = f"byte {error.start} is not UTF-8"
        except ValueError as error:
            fault = str(error)
        else:
            if isinstance(found, dict):
                return found
            fault = "it holds no object"
    if lengths:
        raise BadEvent(f"The event has a schema registry's framing, but no JSON in it. {_NOT_JSON}")
    hint = "" if value.lstrip().startswith((b"{", b"[")) else f" {_NOT_JSON}"
    raise BadEvent(f"The event is not a JSON object: {fault}.{hint}")


def _stated(event: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in event.items() if value is not None and (value != "" or key in _MAY_BE_EMPTY)}


def _is_believable(written: Any, sent: datetime) -> bool:
    """Not after the message itself, not the year 1 that Go and .NET write for "unset", and not a local clock's now."""
    try:
        moment = _DATETIME.validate_python(written)
    except ValidationError:
        return True  # the event's own validation names the fault
    if moment.year == 1:
        return False
    return moment <= sent if moment.tzinfo else moment.replace(tzinfo=UTC) < sent - WIDEST_ZONE - timedelta(hours=1)
