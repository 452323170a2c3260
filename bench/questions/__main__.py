"""Measures `ask` without a language model, or fits its weights.

Half of `questions.jsonl` is sealed by its hash, and gives totals only. The weights are fitted on the open half and on
`practice.jsonl`. The `written` documents are fictitious, and lie beside this file. The `found` ones are READMEs, manuals
and a licence of installed packages. Their answers are stored as hashes.
"""

import argparse
import time
from collections import Counter, defaultdict

from agents.asking.orchestrator import answer_question
from bench.common import scratch, show
from bench.questions.fitting import fit
from bench.questions.labels import compare, questions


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
    parser.add_argument("part", choices=["open", "sealed", "practice", "fit"])
    parser.add_argument("--errors", action="store_true", help="show the errors, except of the sealed half")
    options = parser.parse_args()
    counts, started = defaultdict[str, Counter[str]](Counter), time.process_time()
    with scratch() as services:
        if options.part == "fit":
            fit(
                [one for part in ("open", "practice") for one in questions(services, part)],
                services.patterns.encoder,
            )
            return
        for file, question, view, true in questions(services, options.part):
            answered = answer_question(view, question, services.patterns, None, None)
            wrong, missed = compare(true, [answer.text for answer in answered.answers])
            is_complete = not answered.incomplete
            tally = {
                "questions": 1,
                "true": len(true),
                "given": len(answered.answers),
                "right": len(true) - len(missed),
            }
            tally |= {"whole": not wrong and not missed, "complete": is_complete, "rightly": is_complete and not missed}
            tally |= {"incomplete": not is_complete, "warned": not is_complete and bool(missed)}
            for origin in ("found" if ":" in file else "written", "all"):
                counts[origin].update({key: int(number) for key, number in tally.items()})
            if options.errors and options.part != "sealed" and (wrong or missed):
                print(f"{file}: {question}\n    wrong {wrong}\n    missed {missed}")
    for origin in ("written", "found", "all"):
        show(f"{options.part}, {origin}", figures(counts[origin]))
    show("CPU seconds", f"{time.process_time() - started:.0f}")


if __name__ == "__main__":
    main()
