"""Usage: python -m bench.chaos [--seed N] [--documents N] [--kills N] [--brokers N] [--commit-too-early] [--keep FOLDER]"""

import argparse
import json
import sys
import tempfile
import threading
import time
from collections.abc import Iterable
from pathlib import Path

from bench import stack as stacks
from bench.chaos import checks
from bench.chaos.faults import COMMIT_TOO_EARLY, Faults
from bench.chaos.script import REVIEWED, Script, write
from bench.chaos.waiting import Stalled, drain, wait
from bench.common import scratch
from bench.orders import NAME, TEMPLATE
from bench.stack import Event, Stack, patiently
from infra.receiver import Receiver
from learning import versions
from pipeline import embedded, replay
from pipeline.keeping import Keep
from pipeline.pruning import prune
from pipeline.services import Services
from records.templates.loading import load_template
from streams.envelopes import Incoming
from streams.handlers import Handlers


def use_template(services: Services) -> None:
    services.catalogue.adopt_first(load_template(TEMPLATE.read_bytes() + b"business_key: [number]\n", TEMPLATE.name))


def adopt(services: Services) -> None:
    if patiently(lambda: services.catalogue.pin(NAME)).version.number == 1:
        report = patiently(lambda: versions.propose(services, services.catalogue.pin(NAME)))
        patiently(lambda: services.catalogue.versions.note(NAME, report.version, "adopted"))


def without_faults(services: Services, script: Script) -> None:
    """The same events, once each and in one process."""
    handlers = Handlers(services)

    def apply(events: Iterable[Event]) -> None:
        for topic, _, event in {json.dumps(e[2]): e for e in events if e[1] not in script.garbage}.values():
            message = Incoming(topic, 0, 0, 0, None, json.dumps(event).encode())
            for output in handlers.correct(message) if topic == "corrections" else handlers.parse(message):
                embedded.finish(services, output.event)

    use_template(services)
    apply(script.opening + script.lessons)
    adopt(services)
    identifier = replay.start(services, replay.Selection(NAME), reparse=False)
    for key in services.ledger.replays.pending(identifier):
        replay.replay_one(services, identifier, key)
    apply(script.stream + script.race)


def start_replay(stack: Stack) -> None:
    identifier = patiently(lambda: replay.start(stack.services, replay.Selection(NAME), reparse=False))
    keys = patiently(lambda: stack.services.ledger.replays.pending(identifier))
    stack.publish(("documents.replayed", key, {"replay": identifier, "key": key}) for key in keys)


def with_faults(stack: Stack, script: Script, faults: Faults) -> None:
    """Each fault strikes just after a part of the stream has been sent, while the workers are busy with it."""
    stack.publish(script.opening)
    wait("the opening", lambda: REVIEWED - stack.records())
    failures: list[Exception] = []

    def review() -> None:
        try:
            stack.publish(script.lessons)
            wait("the corrections", lambda: REVIEWED // 4 - len(stack.services.ledger.reviews.on_template(NAME)))
            wait("the first half", lambda: len(script.stream) // 3 - stack.records())
            adopt(stack.services)
            start_replay(stack)
            stack.publish(script.race)
        except Exception as error:
            failures.append(error)

    (reviewer := threading.Thread(target=review, daemon=True)).start()
    for number, fault in enumerate(faults.plan):
        before, part = stack.records(), script.stream[number :: len(faults.plan)]
        stack.publish(part)
        wait("the stream", lambda: before + len(part) // 5 - stack.records())  # noqa: B023
        faults.strike(fault)
    reviewer.join()
    if failures:
        raise failures[0]
    drain(stack)
    patiently(lambda: prune(stack.services, Keep(intermediate_days=0, revisions_days=0)))
    start_replay(stack)  # it reads what pruning left
    drain(stack)
    patiently(stack.services.ledger.webhooks.follow)  # so that the last changes count as waiting
    wait("the webhooks", stack.services.ledger.webhooks.waiting)


def run(seed: int, documents: int, kills: int, commit_too_early: bool, folder: Path, brokers: int = 1) -> list[str]:
    script, started, found = write(seed, documents), time.monotonic(), []
    counts = {"documents": documents, "duplicates": script.duplicates, "garbage": len(script.garbage)}
    with scratch() as calm, stacks.running(folder, brokers=brokers) as stack, Receiver() as receiver:
        without_faults(calm, script)
        use_template(stack.services)
        faults = Faults(stack, receiver, seed, kills, COMMIT_TOO_EARLY if commit_too_early else "")
        try:
            with_faults(stack, script, faults)
        except Stalled as stall:
            found.append(str(stall))
        finally:
            faults.stop()
        found += [*faults.breaches, *checks.breaches(stack, calm, script, receiver, counts)]
        counts |= faults.counts | {"workers started": stack.started}
    print(
        f"seed {seed}: "
        + ", ".join(f"{name} {n}" for name, n in counts.items())
        + f", {time.monotonic() - started:.0f} s"
    )
    print(*found[:10], f"{len(found)} breaches", sep="\n", flush=True)
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--documents", type=int, default=2_000)
    parser.add_argument("--kills", type=int, default=3)
    parser.add_argument("--brokers", type=int, default=1, help="with 3, every topic has three replicas")
    parser.add_argument("--commit-too-early", action="store_true", help="plant that fault, which the checks must catch")
    parser.add_argument("--keep", type=Path, help="keep the logs in this new folder")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(
            bool(
                run(
                    given.seed,
                    given.documents,
                    given.kills,
                    given.commit_too_early,
                    given.keep or Path(temporary),
                    given.brokers,
                )
            )
        )
