"""Reads back tables of random shape, untaught. Usage: python -m bench.tables.drawn [FIRST_SEED [COUNT]]"""

import sys
from collections import Counter
from typing import Any

from bench.tables.drawing import Drawn, draw
from documents.options import ReadOptions
from documents.parse import parse
from embeddings.patterns import PatternStore
from extraction import extractor
from extraction.version import Version
from extraction.view import View
from records.coalescing import coalesce_field
from records.record import Coalesced
from records.templates.spec import Template


def read_rows(
    data: bytes, fields: dict[str, Any], name: str = "drawn.pdf", store: PatternStore | None = None
) -> Coalesced:
    """Return the first field of a template as it is read from a file. Without a store, nothing is embedded."""
    template = Template.model_validate({"schema": "drawn", "locale": "en_GB", "fields": fields})
    version, view = Version(template=template), View(parse(data, name, ReadOptions()), template.locale)
    field, spec = next(iter(template.fields.items()))
    return coalesce_field(spec, extractor.extract(version, extractor.retrieve(view, version, store)).findings[field])


def outcome(drawn: Drawn) -> tuple[bool, bool]:
    """Return whether the table came out wholly right, and whether it was accepted."""
    read = read_rows(drawn.data, drawn.fields)
    return read.value == drawn.rows, read.result.accepted


def main(first: int = 0, count: int = 300) -> None:
    outcomes = {seed: outcome(draw(seed)) for seed in range(first, first + count)}
    counts = Counter(outcomes.values())
    print("wrong:", *(f"{seed}{'!' * accepted}" for seed, (is_right, accepted) in outcomes.items() if not is_right))
    print(f"{count} tables: {counts[True, True] + counts[True, False]} wholly right, ", end="")
    print(f"{counts[True, True]} right and accepted, {counts[False, True]} wrong and accepted (!)")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
