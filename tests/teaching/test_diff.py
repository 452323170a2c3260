import pytest

from extraction.version import Version
from learning.diff import differences
from records.templates.loading import load_template

ROWS = "{type: rows, columns: {what: {type: text}%s}}"
CHANGES = {  # a field before and after, and each difference with whether it breaks a consumer
    "a label": ("{type: text}", "{type: text, labels: [A]}", [('a.labels: + "A"', False)]),
    "a type": ("{type: text}", "{type: date}", [('a.type: "text" → "date"', True)]),
    "a currency": ("{type: money}", "{type: money, currency: GBP}", [('a.currency: not set → "GBP"', True)]),
    "a label beside a type": (
        "{type: text, labels: [A, B]}",
        "{type: date, labels: [B, A]}",
        [('a.type: "text" → "date"', True), ("a.labels: reordered", False)],
    ),
    "a new column": (
        ROWS % "",
        ROWS % ", n: {type: date}",
        [('a.columns.n: not set → {"type": "date"}', False)],
    ),
    "a lost column": (ROWS % ", n: {type: date}", ROWS % "", [('a.columns.n: {"type": "date"} → not set', True)]),
    "a new choice": (
        "{type: choice, choices: {x: [X]}}",
        "{type: choice, choices: {x: [X], z: [Z]}}",
        [('a.choices.z: + "Z"', True)],
    ),
}


def version(field):
    return Version(template=load_template(f"schema: t\nfields:\n  a: {field}".encode(), "t.yaml"))


@pytest.mark.parametrize(("old", "new", "said"), CHANGES.values(), ids=CHANGES)
def test_a_change_breaks_consumers_only_if_it_changes_what_a_value_may_be(old, new, said):
    assert sorted(differences(version(old), version(new))) == sorted(said)
