"""Measures `ask` without a language model. Half the questions are sealed by their hash, and give totals only.

The `written` documents are fictitious, and lie beside this file. The `installed` ones are READMEs, manuals and a licence
of installed packages. Their answers are stored as lengths and hashes, and a question whose document is missing or no
longer holds them is skipped.
"""

import argparse
import hashlib
import json
import time
from collections import Counter, defaultdict
from functools import cache
from importlib.metadata import PackageNotFoundError
from pathlib import Path
from typing import Any

from agents.asking.orchestrator import answer_question
from bench.common import scratch, show
from bench.questions.rendering import file_of
from documents.folding import squash, words_of
from extraction.view import View
from pipeline import files, stages

LONGEST_EXCESS = 25  # characters that an answer may hold beside the labelled one


def is_sealed(question: str) -> bool:
    return int(hashlib.sha256(question.encode()).hexdigest(), 16) % 2 == 0


def labelled(row: dict[str, Any], view: View) -> list[tuple[str, int]] | None:
    """Return each true answer's letters with its printed length, or None if the document lacks one."""
    if "answers" in row:
        return [(squash(answer), len(answer)) for answer in row["answers"]]
    words, starts, found = words_of(view.text), [0], []
    for word in words:
        starts.append(starts[-1] + len(word))
    letters = "".join(words)
    for printed, length, digest in (entry.split(":") for entry in row["hashes"]):
        texts = (letters[start : start + int(length)] for start in starts)
        if not (text := next((t for t in texts if hashlib.sha256(t.encode()).hexdigest().startswith(digest)), None)):
            return None
        found.append((text, int(printed)))
    return found


def compare(true: list[tuple[str, int]], given: list[str]) -> tuple[list[str], list[str]]:
    """Return the wrong answers and the missed ones. One is right when it holds a labelled answer and little more."""
    missed, wrong = sorted(true, key=lambda pair: -pair[1]), []
    for text in given:
        if hit := next(
            (one for one in missed if one[0] in squash(text) and len(text) <= one[1] + LONGEST_EXCESS), None
        ):
            missed.remove(hit)
        else:
            wrong.append(text)
    return wrong, [letters for letters, _ in missed]


def figures(count: Counter[str]) -> str:
    def percent(part: str, whole: str) -> str:
        return f"{100 * count[part] / max(1, count[whole]):.1f}"

    return (
        f"questions {count['questions']}  precision {percent('right', 'given')}  recall {percent('right', 'true')}  "
        f"wholly right {count['whole']}  called complete {count['complete']}, of which lack nothing {count['rightly']}  "
        f"called incomplete {count['incomplete']}, of which lack something {count['warned']}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sealed", action="store_true", help="measure the sealed half instead of the open one")
    parser.add_argument("--errors", action="store_true", help="show the errors of the open half")
    options = parser.parse_args()
    rows = map(json.loads, Path(__file__).with_name("questions.jsonl").read_text("utf-8").splitlines())
    counts, started = defaultdict[str, Counter[str]](Counter), time.process_time()
    with scratch() as services:

        @cache
        def view_of(name: str) -> View | None:
            try:
                file, data = file_of(name)
            except (FileNotFoundError, PackageNotFoundError):
                return None
            return View(stages.read_document(services, files.from_bytes(services, data, file)), None)

        for row in (row for row in rows if is_sealed(row["question"]) == options.sealed):
            if (view := view_of(row["file"])) is None or (true := labelled(row, view)) is None:
                show("skipped", row["file"])
                continue
            answered = answer_question(view, row["question"], services.patterns, None, None)
            wrong, missed = compare(true, [answer.text for answer in answered.answers])
            is_complete = not getattr(answered, "incomplete", None)
            tally = {
                "questions": 1,
                "true": len(true),
                "given": len(answered.answers),
                "right": len(true) - len(missed),
            }
            tally |= {"whole": not wrong and not missed, "complete": is_complete, "rightly": is_complete and not missed}
            tally |= {"incomplete": not is_complete, "warned": not is_complete and bool(missed)}
            for part in ("installed" if "hashes" in row else "written", "all"):
                counts[part].update({key: int(number) for key, number in tally.items()})
            if options.errors and not options.sealed and (wrong or missed):
                print(f"{row['file']}: {row['question']}\n    wrong {wrong}\n    missed {missed}")
    for part in ("written", "installed", "all"):
        show(f"{'sealed' if options.sealed else 'open'}, {part}", figures(counts[part]))
    show("CPU seconds", f"{time.process_time() - started:.0f}")


if __name__ == "__main__":
    main()
