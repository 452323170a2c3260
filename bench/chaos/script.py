"""What publishers and reviewers send, in three acts. It follows from the seed alone."""

import io
import random
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from email.message import EmailMessage

from reportlab.pdfgen.canvas import Canvas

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
    duplicates: int = 0  # events that are sent twice
    bundles: set[str] = field(default_factory=set)  # the ids of the files that hold two orders
    twins: list[tuple[str, str]] = field(default_factory=list)  # keys of two copies of an order that arrive together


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
    for number in range(max(2, documents // 50)):
        orders, common = (
            [order(first + documents + 3 * number + n)[0] for n in range(3)],
            {"submitted_at": _START.isoformat()},
        )
        bundle, copies = f"bundle-{number}", (f"twin-{number}-a", f"twin-{number}-b")
        files = {bundle: (_mail if number % 2 else _pdf)(orders[:2]), **dict.fromkeys(copies, orders[2])}
        files[f"repeat-{number}"] = order(first + rng.randrange(REVIEWED), edition=1)[0]
        script.stream += [
            submitted(name, data, NAME, event_id=name, split=name == bundle, **common) for name, data in files.items()
        ]
        script.bundles.add(bundle)
        script.twins.append((f"{NAME}/{copies[0]}", f"{NAME}/{copies[1]}"))
    for number in range(1, REVIEWED, 2):
        script.race += [correction(number, "buyer", action="confirm"), submission(number, again=1)]
    for act in (script.lessons, script.stream, script.race):
        repeated = rng.sample(act, len(act) // 8)
        act += repeated
        script.duplicates += len(repeated)
        rng.shuffle(act)  # so a newer edition may come before the older one
    return script


def _mail(orders: list[bytes]) -> bytes:
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "buyer@example.com", "orders@example.com", "Orders"
    message.set_content("Our orders are attached.")
    for number, data in enumerate(orders):
        message.add_attachment(data.decode(), filename=f"order-{number}.txt")
    message.set_boundary("between")
    return message.as_bytes()


def _pdf(orders: list[bytes]) -> bytes:
    canvas = Canvas(file := io.BytesIO(), invariant=True)
    for data in orders:
        text = canvas.beginText(72, 760)
        text.textLines(f"{data.decode()}\n\nPage 1 of 1")
        canvas.drawText(text)
        canvas.showPage()
    canvas.save()
    return file.getvalue()
