"""How each value type's time grows with the text: on prose, and on the repetitive texts that trouble a parser."""

import time

from bench.common import show
from records.conventions import settle
from records.templates.spec import FieldSpec
from records.types import type_named, type_names

SIZE = 20_000  # characters, and then ten times as many
PROSE = "On 3 May 2024 Kim Sample of 4 Invented Way, Leeds LS1 1AA paid £1,250.00 (20 %) for 30 days.\tRef AB-12\n"
REPEATS = [
    PROSE,
    "1",
    "1 ",
    "1,",
    "1,,",
    "111 ",
    "1.1.",
    "1-",
    "1/",
    "(",
    " ",
    "a",
    "A",
    "a.",
    "a-",
    "Aa ",
    "a@a.",
    "\n",
]
REPEATS += [
    "AB12 ",
    "DE",
    "GB 1",
    "P1",
    "P1Y",
    "1 day ",
    "1 may ",
    "2024 mars ",
    "1万",
    "一",
    "5p ",
    "$",
    "45000\t",
    "+1 ",
]
REPEATS += ["1 Aa Road, ", "Aa", "1 Aa ", "1 year and 1 month ", "1/1/47 "]


def seconds(spec: FieldSpec, text: str) -> float:
    started = time.process_time()
    spec.kind.find(spec, text, settle(text, "en_GB"))
    return time.process_time() - started


def main() -> None:
    for name in (name for name in type_names() if not type_named(name).required_keys):
        spec, results = FieldSpec(type=name), []
        for unit in REPEATS:
            seconds(spec, unit * 5)  # compiles its patterns
            small, large = (seconds(spec, f"{unit * (size // len(unit))}{name}") for size in (SIZE, 10 * SIZE))
            results.append((large, large / max(small, 1e-6), unit))
        (_, growth, _), (large, worst_growth, unit) = results[0], max(results)
        show(name, f"prose x{growth:.0f}; slowest {unit[:20]!r}: {large:.2f} s, x{worst_growth:.0f}")


if __name__ == "__main__":
    main()
