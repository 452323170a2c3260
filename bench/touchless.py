"""How many documents nobody has to open, and how many of those are wholly right. No model is called.

Usage: python -m bench.touchless [--set FOLDER] [TRIAL ...]

On the labelled set in FOLDER, which holds template.yaml, train.jsonl and dev.jsonl:
  stream    all its documents in batches; only those that go to review are taught; the last half is scored
  blind     the same without retrieval, and so without layout memory
  two       two examples of each layout that recurs, scored on the rest of those layouts
  unseen    whole layouts left out
On generated documents, for each kind:
  text, html, xlsx, pdf    many senders with two examples each
  scan                     a few senders with ten examples among them
"""

import argparse
import json
import random
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import product
from pathlib import Path
from statistics import mean

from matplotlib.figure import Figure

from bench import senders
from bench.accuracy import in_words
from bench.common import scratch, show
from bench.pupils import Example, Pupil, Result, generated, generated_template, learned_layouts, parsed, public_set
from evaluation.figures import document_figures, value_figures
from pipeline.services import Services

ON_A_SET = ("stream", "blind", "two", "unseen")
CURVES = {"stream": "with layout memory", "blind": "without retrieval"}
EXAMPLES, SCAN_EXAMPLES, SCAN_SENDERS, FOLDS = 2, 10, 3, 3
FIRST_SCORED = 100  # a sender's documents from this number on are scored, and those from 0 on are taught
Point = tuple[int, float]  # reviews so far, and the touchless percentage of the next batch


class SetTrials:
    """Each trial yields a result for each order or fold. They are of like size, so their sum gives their mean."""

    def __init__(self, services: Services, options: argparse.Namespace) -> None:
        self._services, self._options, self.curves = services, options, defaultdict[str, list[list[Point]]](list)
        self._template, labelled = public_set(options.set, options.drop)
        self._examples = parsed(services, self._template, labelled[: options.limit])

    def stream(self, curve: str = "stream", without: tuple[str, ...] = ()) -> Iterator[Result]:
        size = self._options.batch
        for order in range(self._options.orders):
            pupil, reviews, results, points = Pupil(self._services, self._template), 0, list[Result](), list[Point]()
            arriving = random.Random(order).sample(self._examples, len(self._examples))
            for batch in (arriving[start : start + size] for start in range(0, len(arriving), size)):
                results += (scored := [pupil.score(one, without) for one in batch])
                waiting = [one for one, result in zip(batch, scored, strict=True) if not result.tally.touchless]
                points.append((reviews, 100 - 100 * len(waiting) / len(batch)))
                outcome = pupil.teach(waiting) if waiting and len(results) < len(arriving) else "nothing taught"
                show(f"  order {order}, {reviews} reviews", f"{len(batch) - len(waiting)} of {len(batch)}; {outcome}")
                reviews += len(waiting)
            self.curves[curve].append(points)
            yield sum(results[len(results) // 2 :], Result())

    def blind(self) -> Iterator[Result]:
        return self.stream("blind", ("retrieval",))

    def two(self) -> Iterator[Result]:
        for rng in map(random.Random, range(self._options.orders)):
            groups = [rng.sample(group, len(group)) for group in self._layouts if len(group) > EXAMPLES]
            taught = [one for group in groups for one in group[:EXAMPLES]]
            yield self._taught_and_scored(taught, [one for group in groups for one in group[EXAMPLES:]])

    def unseen(self) -> Iterator[Result]:
        folds: list[list[Example]] = [[] for _ in range(FOLDS)]
        for group in self._layouts:
            min(folds, key=len).extend(group)
        for fold in folds:
            yield self._taught_and_scored([one for other in folds if other is not fold for one in other], fold)

    def _taught_and_scored(self, taught: list[Example], scored: list[Example]) -> Result:
        pupil = Pupil(self._services, self._template)
        show(f"  {len(taught)} examples", pupil.teach(taught))
        return sum(map(pupil.score, scored), Result())

    @cached_property
    def _layouts(self) -> list[list[Example]]:
        """The documents by layout, the largest first. One that a file of groups does not name stands alone."""
        file, groups = self._options.groups, defaultdict[str, list[Example]](list)
        if file and file.exists():
            layouts = json.loads(file.read_bytes())
        else:
            layouts = learned_layouts(self._services, self._template, self._examples)
            if file:
                file.write_text(json.dumps(layouts, indent=1))
        for one in self._examples:
            groups[layouts.get(one.labelled.path.name, one.labelled.path.name)].append(one)
        ordered = sorted(groups.values(), key=len, reverse=True)
        show("  documents in each layout", " ".join(str(len(group)) for group in ordered))
        return ordered


def generated_trial(services: Services, form: str, options: argparse.Namespace) -> Iterator[Result]:
    """Yield a result for each kind of document."""
    count = min(SCAN_SENDERS, options.senders) if form == "scan" else options.senders
    who = range(options.first_sender, options.first_sender + count)
    taught = [(who[n % count], n // count) for n in range(SCAN_EXAMPLES if form == "scan" else EXAMPLES * count)]
    scored = list(product(who, range(FIRST_SCORED, FIRST_SCORED + options.each)))
    for kind in options.kind or senders.kinds():
        with tempfile.TemporaryDirectory() as folder:
            template = generated_template(kind)
            examples = parsed(services, template, generated(Path(folder), kind, taught + scored, form))
            pupil = Pupil(services, template)
            outcome = pupil.teach(examples[: len(taught)])
        result = sum(map(pupil.score, examples[len(taught) :]), Result())
        show(f"  {kind}, {outcome}", figures_of(result))
        yield result


def figures_of(result: Result) -> str:
    values, documents = value_figures(result.tally), document_figures(result.tally)
    return in_words(
        {key: value for key, value in documents.items() if key == "documents" or key.startswith("touchless")}
        | {key: values[key] for key in ("f1", "accepted_share", "accepted_precision")}
    )


def draw(curves: dict[str, list[list[Point]]], title: str, path: Path) -> None:
    """Plot each curve's mean over the orders as a line, and each order's batches as dots."""
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    for name, orders in curves.items():
        means = [tuple(map(mean, zip(*batch, strict=True))) for batch in zip(*orders, strict=True)]
        [line] = axes.plot(*zip(*means, strict=True), marker="o", linewidth=2, label=CURVES[name])
        axes.scatter(
            *zip(*(point for order in orders for point in order), strict=True), 12, color=line.get_color(), alpha=0.3
        )
    axes.set(title=title, xlabel="documents reviewed so far", ylabel="touchless in the next batch, %", ylim=(-3, 103))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path, dpi=120)


def parse_arguments(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("trials", nargs="*", help="all if left out")
    parser.add_argument("--errors", action="store_true", help="list each field that is wrong or not accepted")
    parser.add_argument("--set", type=Path, metavar="FOLDER")
    parser.add_argument("--drop", action="append", default=[], metavar="FIELD", help="leave a field of the set out")
    parser.add_argument("--limit", type=int, metavar="N", help="only the set's first N documents")
    parser.add_argument("--orders", type=int, default=3)
    parser.add_argument("--batch", type=int, default=25)
    parser.add_argument("--plot", type=Path, metavar="FILE.png", help="draw the streams")
    groups = "JSON, from a file's name to its layout; where it does not exist, the learned layouts are written there"
    parser.add_argument("--groups", type=Path, metavar="FILE", help=groups)
    parser.add_argument("--kind", action="append", choices=senders.kinds(), help="of generated document")
    parser.add_argument("--senders", type=int, default=20)
    parser.add_argument("--first-sender", type=int, default=0, metavar="N", help="to try senders that were never seen")
    parser.add_argument("--each", type=int, default=5, metavar="N", help="documents scored for each sender")
    options = parser.parse_intermixed_args(arguments)
    possible = [*(ON_A_SET if options.set else ()), *senders.FORMS]
    for trial in set(options.trials) - set(possible):
        parser.error(f"'{trial}' needs --set" if trial in ON_A_SET else f"there is no trial '{trial}'")
    options.trials = options.trials or possible
    return options


def main(arguments: list[str] | None = None) -> None:
    options = parse_arguments(arguments)
    with scratch() as services:
        on_set = SetTrials(services, options) if set(options.trials) & set(ON_A_SET) else None
        for trial in options.trials:
            parts = getattr(on_set, trial)() if trial in ON_A_SET else generated_trial(services, trial, options)
            result = sum(parts, Result())
            for error in result.errors if options.errors else ():
                print(error)
            show("  fields", "; ".join(f"{count} {cause}" for cause, count in result.causes.most_common()))
            show(trial, figures_of(result))
        if options.plot and on_set and on_set.curves:
            draw(on_set.curves, f"{options.set.name}: documents that nobody has to open", options.plot)


if __name__ == "__main__":
    main()
