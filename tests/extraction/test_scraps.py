"""Seeded documents of random scraps, under a bare template with every type. No field may fail on any."""

import random

import pytest

from records.types import type_named, type_names

SCRAPS = [*" \n\t,;:-|.()/", " ", " ", "\n", "\n", "\n\n", "    ", ": ", "......", "# ", "1. ", "(a) ", "- ", "• "]
SCRAPS += ["Name", "Total", "Date", "Item", "Price", "No.", "Bill to", "Summe", "合計", "סכום", "the ", " and ", " of "]
SCRAPS += ["Kim Dummy", "Dummy Ltd", "7 Example Road", "PH1 5AB", "A-12", "yes", "☒", "☐", "n/a", "a@example.com"]
SCRAPS += ["0", "3", "12.50", "£1,200", "-4", "5 %", "3 May 2031", "03/04/31", "10:30", "2 years", "EUR", "####"]
PLAIN = [name for name in type_names() if not type_named(name).required_keys]
FIELDS = "\n".join(
    [
        *(f"{name.replace('-', '_')}: {{type: {name}, description: The total name or date}}" for name in PLAIN),
        *(f"all_{name.replace('-', '_')}: {{type: {name}, cardinality: many, description: Items}}" for name in PLAIN),
        "answer: {type: choice, choices: [item, total]}",
        "lines: {type: rows, columns: {item: {type: text}, count: {type: integer}, price: {type: money}}}",
    ]
)


def scraps(seed):
    rng = random.Random(seed)
    return "Fictitious\n" + "".join(rng.choices(SCRAPS, k=rng.choice([5, 40, 150])))


@pytest.mark.parametrize("suffix", ["txt", "md"])
def test_no_field_fails_on_scraps(desk, suffix):
    desk.fields(FIELDS)
    for seed in range(3):
        record = desk.extract(scraps(f"{suffix} {seed}"), f"{seed}.{suffix}")
        assert not record.error
        assert [name for name, field in record.fields.items() if field.reason_code == "failed"] == []
