"""Templates, labelled sets and CSV files give the same result however they were typed."""

import unicodedata

import pytest

from evaluation.labelled import read_labelled
from fieldlore.connectors.tables import headed, read_file
from records.templates.loading import TemplateError, load_template

TEMPLATE = "schema: a\nfields:\n  Rent:\n    type: money\n    cardinality: many\n    labels: [Rent]\n"
ROW = '{"file": "å.txt", "fields": {"Rent": ["950"]}}\n'


@pytest.mark.parametrize(
    "typed",
    [
        f"```yaml\n{TEMPLATE}```\n",
        TEMPLATE.replace("type: money", "Type: Money").replace("many", "MANY").replace("fields", "Fields"),
        TEMPLATE + "    description:\n    range:\nchecks:\n",
        TEMPLATE.replace("\n", " \t\r\n"),
    ],
    ids=["fenced", "other case", "empty keys", "line ends"],
)
def test_a_template_is_the_same_however_it_was_typed(typed):
    assert load_template(typed.encode(), "t").digest == load_template(TEMPLATE.encode(), "t").digest


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("type: money", "Type: Mony", "t:4: .* Did you mean 'money'"),
        ("type: money", "type: money\n    Type: date", "unknown key"),
        ("type: money", "type:", "this key is required"),
        ("labels: [Rent]", "lables:", "Did you mean 'labels'"),
        ("money", "text\n    pattern: (a)\n    format: \\2", "'format' does not suit the pattern"),
    ],
)
def test_what_stays_unclear_in_a_template_is_named(old, new, message):
    with pytest.raises(TemplateError, match=message):
        load_template(TEMPLATE.replace(old, new).encode(), "t")


@pytest.mark.parametrize(
    ("typed", "line"),
    [(f"```json\n{ROW}```", 2), (f"# checked\n\n// twice\n{ROW}", 4), (unicodedata.normalize("NFD", ROW), 1)],
    ids=["fenced", "comments", "accents apart"],
)
def test_a_labelled_set_is_the_same_however_it_was_typed(tmp_path, typed, line):
    (tmp_path / "å.txt").write_text("Rent: 950")
    (tmp_path / "set.jsonl").write_text(typed, "utf-8")
    [document], warnings = read_labelled(tmp_path / "set.jsonl", load_template(TEMPLATE.encode(), "t"))
    assert (document.line, document.path.read_text(), document.fields, warnings) == (
        line,
        "Rent: 950",
        {"Rent": ["950"]},
        [],
    )


@pytest.mark.parametrize(
    "typed", ["```csv\n{}```\n", "# Exported: today\n# Source: books\n{}"], ids=["fenced", "remarks"]
)
def test_a_csv_is_the_same_as_a_document_and_as_a_lookup_table_however_it_was_saved(desk, typed):
    path = desk.write("a.csv", typed.format("Item,Price\nGlue,2.25\nSaw,14.00\n"))
    desk.fields("lines: {type: rows, columns: {item: {type: text}, price: {type: money}}}")
    rows = [list(row.values()) for row in desk.extract(path.read_bytes(), path.name).values["lines"]]
    assert rows == headed(read_file(path, None), ["item"], {})[1] == [["Glue", "2.25"], ["Saw", "14.00"]]
