"""What a plain consumer must find, whatever went wrong on the way."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from bench.chaos.script import Script
from bench.orders import NAME
from bench.stack import Stack
from infra.receiver import Receiver
from pipeline.services import Services


def essence(record: dict[str, Any]) -> Any:
    """All whose change makes a new revision. A version's number and its scores alone do not."""
    fields = {name: [one["status"], one["accepted"], one["evidence"]] for name, one in record["fields"].items()}
    return [record["document"], record["status"], record["values"], record["error"], record.get("duplicate_of"), fields]


def lessons_of(services: Services) -> Any:
    learned = services.catalogue.pin(NAME).version.learned
    examples = sorted((one.correction_id, one.field, one.positive) for one in services.ledger.reviews.examples(NAME))
    return examples, learned.corrections, {name: model.examples for name, model in learned.fields.items()}


def webhook_breaches(receiver: Receiver, validated: dict[str, Any], counts: dict[str, int]) -> Iterator[str]:
    """The receiver ends with just what the topic of validated records ends with."""
    held, bodies = receiver.records(), defaultdict[str, set[str]](set)
    counts |= {"webhooks tried": len(receiver.attempts), "webhooks taken": len(receiver.taken)}
    yield from (
        f"the webhooks' receiver is wrong about {key}"
        for key in held | validated
        if held.get(key) != validated.get(key)
    )
    yield from [f"{receiver.forged} webhooks were wrongly signed"] if receiver.forged else []
    for event in receiver.attempts:
        bodies[f"{event['data']['key']} {event['data']['revision']}"].add(json.dumps(event))
    yield from (f"the webhooks of {revision} differ" for revision, seen in bodies.items() if len(seen) > 1)


def breaches(stack: Stack, calm: Services, script: Script, receiver: Receiver, counts: dict[str, int]) -> Iterator[str]:
    contents: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
    present: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    for topic in ("records.validated", "records.review"):
        events = stack.consume(topic)
        counts[f"events on {topic}"] = len(events)
        highest = {key: event["revision"] for key, event in sorted(events, key=lambda pair: pair[1]["revision"])}
        for key, event in events:
            if event["state"] == "present":
                contents[key, event["revision"]].add(json.dumps(event["record"], sort_keys=True))
        for key, last in dict(events).items():  # what compaction would keep
            if last["revision"] < highest[key]:
                yield f"{topic} ends on an older revision of {key}"
            present[key] += [last["record"]] if last["state"] == "present" else []
    yield from (f"revision {n} of {key} has two contents" for (key, n), seen in contents.items() if len(seen) > 1)
    expected = {record.key: record.model_dump(mode="json") for record in calm.ledger.revisions.current(NAME)}
    buried = {key for key, _ in stack.consume("dead-letters")}
    counts |= {"records": sum(map(bool, present.values())), "dead letters": len(buried)}
    validated = {key: one for key, found in present.items() for one in found if one["status"] == "validated"}
    yield from webhook_breaches(receiver, validated, counts)
    pieces = Counter(one["document"].get("file", {}).get("id") for found in present.values() for one in found)
    yield from (f"{bundle} gave {pieces[bundle]} records" for bundle in script.bundles if pieces[bundle] != 2)
    counts["repeats held"] = sum("duplicate_of" in one for found in present.values() for one in found)
    for twins in script.twins:  # either may come first
        named = [one.get("duplicate_of") for key in twins for one in present.pop(key, [])]
        if named not in ([None, twins[0]], [twins[1], None]):
            yield f"of {' and '.join(twins)}, not exactly one is the other's duplicate"
        expected = {key: record for key, record in expected.items() if key not in twins}
    for key in expected | present:
        if len(present[key]) != 1 or key not in expected:
            yield f"{key} has {len(present[key])} current records"
        elif essence(present[key][0]) != essence(expected[key]):
            yield f"{key} differs from the run without faults"
    yield from (f"{key} has no dead letter" for key in script.garbage - buried)
    yield from (f"{key} was good, and is a dead letter" for key in buried - script.garbage)
    counts["examples"] = len(lessons_of(stack.services)[0])
    if lessons_of(stack.services) != lessons_of(calm):
        yield "the examples differ from the run without faults"
