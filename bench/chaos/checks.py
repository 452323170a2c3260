"""What a plain consumer must find, whatever went wrong on the way."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from bench.chaos.script import Script
from bench.orders import NAME
from bench.stack import Stack
from pipeline.services import Services


def essence(record: dict[str, Any]) -> Any:
    """All whose change makes a new revision. A version's number and its scores alone do not."""
    fields = {name: [one["status"], one["accepted"], one["evidence"]] for name, one in record["fields"].items()}
    return [record["document"], record["status"], record["values"], record["error"], fields]


def lessons_of(services: Services) -> Any:
    learned = services.catalogue.pin(NAME).version.learned
    examples = sorted((one.correction_id, one.field, one.positive) for one in services.ledger.reviews.examples(NAME))
    return examples, learned.corrections, {name: model.examples for name, model in learned.fields.items()}


def breaches(stack: Stack, calm: Services, script: Script, counts: dict[str, int]) -> Iterator[str]:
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
