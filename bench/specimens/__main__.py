"""Scores whole records of the specimens, with and without a language model. Usage: python -m bench.specimens

The prior was fitted on the open ones, so only the sealed ones show what it does alone. Their errors are never printed.
"""

import argparse
import json
import tempfile
import time
from pathlib import Path

from bench.accuracy import Part, extract, in_words
from bench.common import scratch, show
from bench.specimens import Specimen, specimens
from evaluation.measuring import ALL


def scored(chosen: list[Specimen], model: str | None, shows_errors: bool) -> None:
    part, started = Part(), time.monotonic()
    with scratch(model=model) as services, tempfile.TemporaryDirectory() as folder:
        for one in chosen:
            template, labels = one.worded()
            Path(folder, name := f"{one.name}.yaml").write_text(
                template.model_dump_json(by_alias=True, exclude_unset=True), "utf-8"
            )
            row = {"file": str(one.saved()), "template": name, "fields": json.loads(json.dumps(labels, default=str))}
            extract(services, Path(folder), [row], part)
            while shows_errors and part.errors:
                print(part.errors.pop(0), flush=True)
    counts = {"model_calls": part.counts["model_calls"], "seconds": round(time.monotonic() - started)}
    show(f"{len(chosen)} specimens, {model or 'no model'}", in_words(part.measures[ALL].figures() | counts))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", help="the language model at OPENAI_BASE_URL")
    parser.add_argument("--open", action="store_true", help="take the open specimens, and print their errors")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take one specimen in N")
    options = parser.parse_args()
    chosen = [one for one in specimens() if one.is_sealed != options.open][:: options.every]
    for model in dict.fromkeys((None, options.model)):
        scored(chosen, model, options.open)


if __name__ == "__main__":
    main()
