"""Made this folder, with release ac19151. It runs on that release only, and is kept to show what the files hold.

Usage, from a checkout of ac19151: python THIS_FILE. Every name and figure in the documents is fictitious.

    documents/, *.jsonl   dispatch notes, and the right values of the taught and the untaught ones
    home.tar.gz           the ledger and its blobs
    said.json             what the commands printed about that home
    export.json           the adopted version, as `template export` wrote it
    events.jsonl          events of every topic; the blobs that they name are in the home
"""

import asyncio
import base64
import contextlib
import json
import os
import random
import sys
import tarfile
import tempfile
from pathlib import Path

from fieldlore import Correction, Fieldlore, Settings, cli
from fieldlore.wiring import open_services
from streams import topics
from streams.delivery import Delivery
from streams.events import Replayed, Submitted
from streams.handlers import STAGES, Handlers, Incoming
from tests.making import invented_name, pdf, picture, saved

HERE = Path(__file__).parent
DOCUMENTS = HERE / "documents"
GOODS = ("Steel bracket", "Paint roller", "Brass hinge", "Oak dowel", "Rubber seal", "Copper pipe", "Glass shelf")
REVIEWER = {"name": "fictitious-reviewer"}


def note(seed, remark=""):
    """Returns a dispatch note and its right values. Each value has a rival of its type, and some notes have no due date."""
    rng = random.Random(seed)
    buyer, seller = invented_name(rng) + " Ltd", invented_name(rng) + " Ltd"
    packers = [invented_name(rng) for _ in range(2 + seed % 2)]
    rows = [(what, rng.randrange(2, 9), rng.randrange(11, 90)) for what in rng.sample(GOODS, 2 + seed % 3)]
    net, day, mark = sum(count * price for _, count, price in rows), rng.randrange(13, 28), rng.randrange(10**4, 10**5)
    has_due = seed % 5 != 4
    page = [
        "# Fictitious dispatch note",
        f"Supplied by: {seller}",
        f"Sold to: {buyer}",
        f"Issued: {day}/05/2031",
        f"Our mark: DN-{mark}",
        f"Van: VN-{rng.randrange(10**4, 10**5)}",
        "",
        "Article | Units | Each | Extended",
        *(f"{what} | {count} | {price}.00 | {count * price}.00" for what, count, price in rows),
        f"Goods | | | {net}.00",
        "",
        f"Settle with: £{net + 12:,}.50",
        f"Credit limit: £{rng.randrange(500, 20_000):,}.00",
        *([f"No later than: {day}/06/2031"] if has_due else []),
        "",
        f"The crates were filled by {', '.join(packers[:-1])} and {packers[-1]}, and then they were sealed.",
        f"They were driven to the buyer by {invented_name(rng)}, who was on duty on that day.",
        remark,
    ]
    return pdf("\n".join(page)), {
        "buyer": buyer,
        "due": f"2031-06-{day}" if has_due else None,
        "total": f"{net + 12}.50",
        "reference": f"DN-{mark}",
        "packers": packers,
        "lines": [{"what": what, "count": count, "cost": f"{count * price}.00"} for what, count, price in rows],
    }


def write_lines(name, rows):
    (HERE / name).write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8")


def write_documents():
    DOCUMENTS.mkdir(exist_ok=True)
    for part, seeds in (("taught", range(10)), ("untaught", range(52, 56))):
        for seed in seeds:
            (DOCUMENTS / f"{part}-{seed}.pdf").write_bytes(note(seed)[0])
        write_lines(f"{part}.jsonl", ({"file": f"documents/{part}-{n}.pdf", "fields": note(n)[1]} for n in seeds))


def command(*words):
    sys.argv = ["fieldlore", *map(str, words)]
    with tempfile.TemporaryFile("w+") as out:
        with contextlib.redirect_stdout(out), contextlib.suppress(SystemExit):
            cli.main()
        out.seek(0)
        return [json.loads(line) for line in out]


def correction(document, action, field=None, **more):
    return Correction(template="dispatch", document_id=document, author=REVIEWER, action=action, field=field, **more)


def review(lore):
    """Records, a case, and corrections that say something other than what the version reads."""

    def extract(seed, name, remark="", **details):
        return lore.extract_bytes("dispatch", note(seed, remark)[0], f"{name}.pdf", id=name, **details)

    extract(20, "value", "A discount was agreed by telephone.", metadata={"batch": 7})
    lore.correct(correction("value", "replace", "total", value="£99.95", reason="agreed by telephone"))
    extract(21, "absence", "The date of payment above is void.")
    lore.correct(correction("absence", "absent", "due"))
    first = extract(22, "row", "One article was sent free of charge.").values["lines"][0]
    lore.correct(correction("row", "fix-row", "lines", row={"what": first["what"]}, value=first | {"cost": "0.00"}))
    extract(23, "withdrawn")
    lore.correct(correction("withdrawn", "replace", "reference", value="DN-1", event_id="a-slip"))
    lore.correct(correction("withdrawn", "withdraw", withdraws="a-slip"))
    lore.correct(correction("withdrawn", "confirm", "buyer"))
    lore.correct(correction("withdrawn", "reject-candidate", "due", value=note(23)[1]["due"].replace("-06-", "-05-")))
    extract(24, "approved")
    lore.correct(correction("approved", "approve"))
    lore.extract_bytes("dispatch", b"A fictitious shopping list: tea, string.\n", "junk.txt", id="junk")
    lore.correct(correction("junk", "reject-document"))
    lore.extract_bytes("dispatch", b"%PDF-1.4 cut short", "broken.pdf", id="broken")
    extract(25, "original", case="shipment")
    extract(25, "copy", "This is a copy.", case="shipment")
    lore.correct(correction("shipment", "replace", "reference", value="DN-70001", is_case=True))


class Recorder:
    """Takes the place of the broker, and keeps what the workers send."""

    def __init__(self):
        self.sent = []

    async def send(self, topic, key, event):
        self.sent.append({"topic": topic, "key": key, "event": event.model_dump(mode="json")})


async def record_events(replay):
    """Returns every topic's events. The documents `in-flight`, `scan` and `unsure` stop before they have a record."""
    recorder, stage_of = Recorder(), {topic: stage for stage, topic in STAGES.items()}
    services, with_model = open_services(Settings()), open_services(Settings(model="never-called"))

    async def send(topic, key, event, until, services=services):
        await recorder.send(topic, key, event)
        delivery = Delivery(Handlers(services), recorder)
        while (last := recorder.sent[-1])["topic"] in stage_of and last["topic"] != until:
            place, value = len(recorder.sent), json.dumps(last["event"]).encode()
            message = Incoming(last["topic"], 0, place, 1_750_000_000.0, last["key"].encode(), value)
            await delivery.deliver(stage_of[last["topic"]], message)
            if len(recorder.sent) == place:
                break

    async def submit(name, data, until, template="dispatch", **more):
        event = Submitted(template=template, id=name.split(".")[0], name=name, content=base64.b64encode(data).decode())
        await send(topics.SUBMITTED, event.id, event, until, **more)

    publisher = Delivery(Handlers(services), recorder).publisher
    await publisher.drain()
    await publisher.announce()
    await submit("in-flight.pdf", note(55)[0], topics.COALESCED)
    await submit("scan.png", saved(picture("Fictitious scan").resize((320, 160)), "PNG"), topics.SCANS)
    await submit("unsure.txt", b"A fictitious reminder of 14/06/2031.\n", topics.ESCALATED, services=with_model)
    await submit("lost.txt", b"A fictitious letter.\n", None, template="no-such-template")
    await send(topics.CORRECTIONS, "dispatch/value", correction("value", "confirm", "buyer"), None)
    await send(topics.REPLAYED, "dispatch/value", Replayed(replay=replay, key="dispatch/value"), None)
    services.close()
    with_model.close()
    return recorder.sent


def sample(events):
    """Of the record events, only the first of each topic and state."""
    kept = {}
    for place, one in enumerate(events):
        is_record = one["topic"] in (topics.VALIDATED, topics.REVIEW)
        kept.setdefault((one["topic"], one["event"]["state"]) if is_record else place, one)
    return list(kept.values())


def pack(home):
    def anonymous(member):
        member.uid, member.gid, member.uname, member.gname, member.mtime = 0, 0, "", "", 0
        return member

    assert not (home / "ledger.sqlite-wal").exists()
    with tarfile.open(HERE / "home.tar.gz", "w:gz") as archive:
        for name in ("ledger.sqlite", "blobs"):
            archive.add(home / name, name, filter=anonymous)


def main(home):
    os.environ["FIELDLORE_HOME"] = str(home)
    write_documents()
    command("teach", "-t", HERE / "template.yaml", HERE / "taught.jsonl", "--adopt", "--author", REVIEWER["name"])
    [replay] = command("replay", "-t", "dispatch")
    command("template", "export", "dispatch", HERE / "export.json")
    learned = json.loads((HERE / "export.json").read_text())["learned"]["fields"]
    assert learned.keys() == note(0)[1].keys(), list(learned)
    assert all(slot["weights"] for model in learned.values() for slot in model["slots"].values())
    with Fieldlore() as lore:
        review(lore)
    events = sample(asyncio.run(record_events(replay["id"])))
    assert {one["topic"] for one in events} == topics.CONFIGS.keys()
    write_lines("events.jsonl", events)
    with Fieldlore() as lore:
        lore.correct(correction("absence", "confirm", "buyer"))  # so that a revision waits in the outbox
    asked = ["records", "status", "dead-letters", "template show dispatch"]
    asked += [f"history -t dispatch {name}" for name in ("value", "absence", "row", "withdrawn", "junk", "shipment")]
    said = {words: command(*words.split()) for words in asked}
    (HERE / "said.json").write_text(json.dumps(said, ensure_ascii=False) + "\n", "utf-8")
    pack(home)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
