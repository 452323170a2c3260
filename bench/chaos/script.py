"""What publishers and reviewers send, in three acts. It follows from the seed alone."""

import random
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from bench.orders import NAME, order
from bench.stack import Event, submitted

REVIEWED = 48  # the first documents, of which the misread ones are corrected
_START = datetime(2021, 1, 1, tzinfo=UTC)  # in the past, since a time in the future is not believed


@dataclass
class Script:
    opening: list[Event] = field(default_factory=list)
    lessons: list[Event] = field(default_factory=list)  # the corrections that the adopted version learns from
    stream: list[Event] = field(default_factory=list)
    race: list[Event] = field(default_factory=list)  # corrections and resubmissions, sent as the replay runs
    garbage: set[str] = field(default_factory=set)
    duplicates: int = 0


def write(seed: int, documents: int) -> Script:
    rng, script, first = random.Random(seed), Script(), seed * 1_000_000

    def submission(number: int, edition: int = 0, again: int = 0) -> Event:
        at = (_START + timedelta(hours=edition + again)).isoformat()
        data = b"" if number >= REVIEWED and number % 97 == 0 else order(first + number, edition)[0]
        return submitted(
            f"order-{number}", data, NAME, event_id=f"{number}-{edition}-{again}", submitted_at=at, name="order.txt"
        )

    def correction(number: int, name: str, **said: str) -> Event:
        about = {"template": NAME, "document_id": f"order-{number}", "revision": 1, "at": _START.isoformat()}
        return (
            "corrections",
            f"{NAME}/order-{number}",
            {"event_id": f"{name}-{number}", "author": {"name": "kim"}, "field": name, **about, **said},
        )

    script.opening = [submission(number) for number in range(REVIEWED)]
    script.lessons = [
        correction(n, "total", action="replace", value=order(first + n)[1]) for n in range(0, REVIEWED, 4)
    ]
    script.stream = [submission(number) for number in range(REVIEWED, documents)]
    script.stream += [
        submission(number, edition=1) for number in rng.sample(range(REVIEWED, documents), documents // 40)
    ]
    for number in range(max(4, documents // 100)):
        topic = rng.choice(["documents.submitted", "corrections", "documents.parsed", "fields.coalesced"])
        script.stream.append(
            (topic, f"garbage-{number}", rng.choice([rng.randbytes(40), b"{}", b'{"format": 9}', b"[1"]))
        )
        script.garbage.add(f"garbage-{number}")
    for number in range(1, REVIEWED, 2):
        script.race += [correction(number, "buyer", action="confirm"), submission(number, again=1)]
    for act in (script.lessons, script.stream, script.race):
        repeated = rng.sample(act, len(act) // 8)
        act += repeated
        script.duplicates += len(repeated)
        rng.shuffle(act)  # so a newer edition may come before the older one
    return script
