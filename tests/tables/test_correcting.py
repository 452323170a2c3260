import pytest

from learning import versions
from pipeline.deciding import CorrectionError
from tests.making import pdf

LINES = "lines: {type: rows, columns: {item: {type: text}, price: {type: money}}}"
NAMES = ("Glue", "Twine", "Oak plank")


def offer(seed, more=""):
    """A list with two prices, of which the template's words suggest the wrong one."""
    body = "".join(f"{name} | {seed + n}2.50 | {seed + n}1.25\n" for n, name in enumerate(NAMES))
    return pdf(f"# Fictitious offer {seed}\nItem | Price | Yours\n{body}{more}")


def yours(seed):
    return [{"item": name, "price": f"{seed + n}1.25"} for n, name in enumerate(NAMES)]


@pytest.fixture
def record(desk):
    desk.fields(LINES)
    return desk.extract(offer(1))


@pytest.mark.parametrize("by_id", [True, False])
def test_one_corrected_row_teaches_the_table_and_the_senders_next_document(desk, record, by_id):
    row = {"row_id": record.fields["lines"].items[0].id} if by_id else {"row": {"item": "Glue"}}
    record = desk.correct(record, "fix-row", "lines", value={"price": "11.25"}, **row)
    assert (record.values["lines"], record.fields["lines"].reason_code) == (yours(1), "reread_table")
    assert desk.correct(record, "confirm", "lines").status == "validated"
    desk.learn()
    following = desk.extract(offer(5))
    assert (following.values["lines"], following.status) == (yours(5), "validated")


def test_a_value_that_no_other_column_has_changes_its_row_alone(desk, record):
    after = desk.correct(record, "fix-row", "lines", row={"item": "Glue"}, value={"price": "99"})
    assert after.values["lines"] == [{"item": "Glue", "price": "99"}, *record.values["lines"][1:]]


@pytest.mark.parametrize("column", ["Yours", 3])
def test_a_reviewer_says_which_column_is_the_field(desk, record, column):
    record = desk.correct(record, "fix-table", "lines", columns={"price": column})
    assert (record.values["lines"], record.status) == (yours(1), "validated")
    desk.replay()
    assert desk.head(record).record.values["lines"] == yours(1)


def test_a_reviewer_says_which_region_is_the_table_and_then_names_its_column(desk):
    desk.fields(LINES)
    record = desk.extract(offer(1, "\n\n\nExtra | Each | Agreed\nNails | 4.50 | 4.00\nWire | 7.00 | 6.10"))
    record = desk.correct(record, "fix-table", "lines", places=[{"page": 1, "box": (0.05, 0.17, 0.99, 0.3)}])
    assert [row["item"] for row in record.values["lines"]] == ["Nails", "Wire"]
    record = desk.correct(record, "fix-table", "lines", columns={"item": 1, "price": "Each"})
    assert (record.values["lines"][1], record.status) == ({"item": "Wire", "price": "7.00"}, "validated")


@pytest.mark.parametrize(
    ("said", "message"),
    [
        ({"columns": {"price": "Ours"}}, "It has 1 'Item', 2 'Price', 3 'Yours'"),
        ({"columns": {"prize": 2}}, "no column 'prize'"),
        ({"places": [{"page": 1, "box": (0.1, 0.8, 0.9, 0.9)}]}, "No rows and columns"),
    ],
)
def test_a_correction_that_does_not_fit_the_table_says_why(desk, record, said, message):
    with pytest.raises(CorrectionError, match=message):
        desk.correct(record, "fix-table", "lines", **said)


def test_a_known_layout_is_not_accepted_once_its_rows_stop_adding_up(desk):
    desk.fields(LINES)
    desk.teach(offer(1, "\n\n\n\n\n\nTotal due: 63.75"), {"lines": yours(1)})
    desk.learn()
    assert desk.extract(offer(2, "\n\n\n\n\n\nTotal due: 93.75")).status == "validated"
    assert desk.extract(offer(3, "\n\n\n\n\n\nTotal due: 200.00")).fields["lines"].reason_code == "incomplete_table"
    assert "glue" not in versions.export(desk.live).lower()
