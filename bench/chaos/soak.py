"""Many documents of two lines under the same faults, with the memory of a worker that lives through them all.

Usage: python -m bench.chaos.soak [--seed N] [--documents N] [--kills N] [--keep FOLDER]
"""

import argparse
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import psutil

from bench import stack as stacks
from bench.chaos.checks import webhook_breaches
from bench.chaos.faults import Faults
from bench.chaos.waiting import Stalled, drain, wait
from bench.stack import Event, Stack, patiently, submitted
from infra.receiver import Receiver
from records.templates.loading import load_template

NAME = "slips"
TEMPLATE = b"schema: slips\nfields: {number: {type: identifier, labels: [Slip]}, total: {type: money, labels: [Total]}}"
MOST_GROWTH = 1.15  # of the spared worker's memory, from the end of the second part to its peak


def values_of(number: int) -> dict[str, str]:
    return {"number": f"S-{number}", "total": f"{number % 900 + 1}.50"}


def slip(number: int) -> Event:
    text = "Slip: {number}\nTotal: {total}".format(**values_of(number))
    return submitted(f"slip-{number}", text.encode(), NAME, event_id=str(number))


def breaches(stack: Stack, receiver: Receiver, documents: int, counts: dict[str, int]) -> Iterator[str]:
    """Each slip has one record, with what the slip says."""
    present: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    for topic in ("records.validated", "records.review"):
        for key, last in dict(stack.consume(topic)).items():
            present[key] += [last["record"]] if last["state"] == "present" else []
    counts["records"] = sum(map(len, present.values()))
    for number in range(documents):
        if len(found := present[key := f"{NAME}/slip-{number}"]) != 1:
            yield f"{key} has {len(found)} current records"
        elif found[0]["values"] != values_of(number):
            yield f"{key} has other values than its slip"
    yield from (f"{key} is a dead letter" for key, _ in stack.consume("dead-letters"))
    validated = {key: one for key, found in present.items() for one in found if one["status"] == "validated"}
    yield from webhook_breaches(receiver, validated, counts)


def run(seed: int, documents: int, kills: int, folder: Path) -> list[str]:
    started, found, sizes, counts = time.monotonic(), list[str](), list[int](), {"documents": documents}
    with stacks.running(folder) as stack, Receiver() as receiver:
        stack.services.catalogue.adopt_first(load_template(TEMPLATE, NAME))
        faults = Faults(stack, receiver, seed, kills, workers=1)
        spared = faults.spare(stack.add_worker())
        try:
            for part, fault in enumerate(faults.plan):
                before, numbers = stack.records(), range(part, documents, len(faults.plan))
                stack.publish(map(slip, numbers))
                wait("the stream", lambda: before + len(numbers) // 5 - stack.records())  # noqa: B023
                faults.strike(fault)
                wait("the stream", lambda: before + len(numbers) - stack.records())  # noqa: B023
                if spared.poll() is not None:
                    raise Stalled(f"the spared worker ended with status {spared.returncode}")
                sizes.append(psutil.Process(spared.pid).memory_info().rss // 1_000_000)
                print(f"  {stack.records()} records, {sizes[-1]} MB", flush=True)
            drain(stack)
            patiently(stack.services.ledger.webhooks.follow)
            wait("the webhooks", stack.services.ledger.webhooks.waiting)
        except Stalled as stall:
            found.append(str(stall))
        finally:
            faults.stop()
        found += [*faults.breaches, *breaches(stack, receiver, documents, counts)]
    if len(sizes) > 1 and max(sizes) > sizes[1] * MOST_GROWTH:
        found.append(f"the spared worker grew from {sizes[1]} to {max(sizes)} MB")
    said = ", ".join(f"{name} {n}" for name, n in (counts | faults.counts).items())
    print(f"seed {seed}: {said}, {time.monotonic() - started:.0f} s")
    print(*found[:10], f"{len(found)} breaches", sep="\n", flush=True)
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--documents", type=int, default=20_000)
    parser.add_argument("--kills", type=int, default=3)
    parser.add_argument("--keep", type=Path, help="keep the logs in this new folder")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(bool(run(given.seed, given.documents, given.kills, given.keep or Path(temporary))))
