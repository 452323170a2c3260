import pytest
from hypothesis import given
from hypothesis import strategies as st

from evaluation.figures import document_figures, interval, value_figures
from evaluation.labelled import truths_of
from evaluation.scoring import BLANK, Tally, compare, of_document, score_field, score_record
from records.conventions import of_locale
from records.record import FieldResult, Record
from records.templates.loading import load_template

TEMPLATE = load_template(
    b"""
schema: test
locale: en_GB
fields:
  name: {type: organization, ignore: [ltd]}
  total: {type: money}
  due: {type: date}
  people: {type: person-name, cardinality: many}
  lines: {type: rows, columns: {what: {type: text}, cost: {type: money}}}
""",
    "test.yaml",
)
FIELDS = TEMPLATE.fields


def record(unsure=(), **values):
    fields = {name: FieldResult.empty("resolved", name not in unsure, "") for name in values}
    return Record.model_construct(values=values, fields=fields)


def row(what, cost):
    return {"what": what, "cost": cost}


NAIL, BOLT = row("Nail", "1"), row("Bolt", "2")
COMPARED = {  # field, truth, found, and the right, wrong and missed
    "case and punctuation": ("name", "Zelo & Co.", "ZELO CO", (1, 0, 0)),
    "an ignored word": ("name", "Zelo Ltd", "Zelo", (1, 0, 0)),
    "a diacritic": ("name", "Zélo", "Zelo", (0, 1, 1)),
    "a decomposed diacritic": ("name", "Zélo", "Ze\u0301lo", (1, 0, 0)),
    "trailing zeros": ("total", "5.50", "5.5", (1, 0, 0)),
    "a sign": ("total", "-5", "5", (0, 1, 1)),
    "zero is a value": ("total", "0", None, (0, 0, 1)),
    "invented": ("due", None, "2031-01-02", (0, 1, 0)),
    "rightly absent": ("due", None, None, (0, 0, 0)),
    "another order": ("people", ["Ann", "Bo"], ["Bo", "Ann"], (2, 0, 0)),
    "given twice": ("people", ["Ann"], ["Ann", "Ann"], (1, 1, 0)),
    "identical rows": ("lines", [NAIL, NAIL], [NAIL], (1, 0, 1)),
    "one wrong cell": ("lines", [NAIL], [row("Nail", "2")], (0, 1, 1)),
    "a cell that is not labelled": ("lines", [{"what": "Nail"}, BOLT], [NAIL, BOLT], (2, 0, 0)),
    "a column that is not labelled": ("lines", [row("Nail", None)], [NAIL], (1, 0, 0)),
    "an empty cell in a labelled column": ("lines", [row("Nail", None), BOLT], [NAIL, BOLT], (1, 1, 1)),
    "a column labelled as empty": ("lines", [row("Nail", BLANK)], [NAIL], (0, 1, 1)),
}


@pytest.mark.parametrize(("name", "truth", "found", "counts"), COMPARED.values(), ids=COMPARED)
def test_comparing(name, truth, found, counts):
    tally = compare(FIELDS[name], truth, found)
    assert (tally.right, tally.wrong, tally.missed) == counts


ACCEPTED = {  # field, truth, found, and the accepted values that are right and that are errors
    "a missed value": ("total", "5", None, (0, 1)),
    "a wrong value is one error": ("total", "5", "6", (0, 1)),
    "an invented value": ("total", None, "6", (0, 1)),
    "a true absence": ("total", None, None, (0, 0)),
    "missed items": ("people", ["Ann", "Bo", "Cy"], ["Ann"], (1, 2)),
    "a missed row": ("lines", [NAIL, BOLT], [NAIL], (1, 1)),
}


@pytest.mark.parametrize(("name", "truth", "found", "counts"), ACCEPTED.values(), ids=ACCEPTED)
def test_an_error_counts_as_accepted_only_in_an_accepted_field(name, truth, found, counts):
    sure, unsure = (score_field(FIELDS[name], name, truth, record(doubts, **{name: found})) for doubts in ([], [name]))
    assert (sure.accepted_right, sure.accepted_wrong, sure.to_review) == (*counts, 0)
    assert (unsure.accepted_right, unsure.accepted_wrong, unsure.to_review) == (0, 0, 1)


CELLS = {  # truth, found, and the cells that are right, found and labelled
    "one wrong cell": ([NAIL, BOLT], [row("Bolt", "3"), NAIL], (3, 4, 4)),
    "a row has one partner": ([NAIL], [NAIL, row("Nail", "9")], (2, 4, 2)),
    "the likest row is the partner": ([row("Nail", "9"), NAIL], [NAIL], (2, 2, 4)),
    "a cell that is not labelled": ([{"what": "Nail"}, BOLT], [NAIL], (1, 1, 3)),
    "nothing found": ([NAIL], None, (0, 0, 2)),
}


@pytest.mark.parametrize(("truth", "found", "counts"), CELLS.values(), ids=CELLS)
def test_cells(truth, found, counts):
    tally = score_field(FIELDS["lines"], "lines", truth, record(lines=found))
    assert (tally.cells_right, tally.cells_found, tally.cells_labelled) == counts


ROWS = st.lists(st.builds(row, st.sampled_from(["Nail", "Bolt"]), st.sampled_from(["1", "2", "3"])), max_size=6)


@given(ROWS, ROWS, st.randoms())
def test_every_row_counts_once_in_any_order(truth, found, random):
    tally = compare(FIELDS["lines"], truth, found)
    assert (tally.right + tally.missed, tally.right + tally.wrong) == (len(truth), len(found))
    assert tally == compare(FIELDS["lines"], truth, random.sample(found, len(found)))


def test_documents_are_counted_as_right_touchless_or_both():
    records = [
        record(total="5", due=None),
        record(total=None, due=None),
        record(["due"], total="5", due=None),
        record(total="5", due=None, name="Not labelled", unsure=["name"]),
        None,
    ]
    total = sum(
        (of_document(score_record(TEMPLATE, {"total": "5", "due": None}, one).values()) for one in records), Tally()
    )
    figures = document_figures(total) | value_figures(total)
    assert [figures[key] for key in ("documents", "documents_right", "touchless", "touchless_right")] == [
        5,
        60,
        60,
        66.7,
    ]
    assert (figures["touchless_right_interval"], figures["cell_f1_interval"]) == (interval(2 / 3, 3), None)
    assert figures["accepted_precision"] == 75


@pytest.mark.parametrize(("right", "trials"), [(0, 10), (3, 3), (7, 25), (990, 1000)])
def test_the_interval_is_wilsons(right, trials):
    from scipy.stats import binomtest

    expected = binomtest(right, trials).proportion_ci(method="wilson")
    assert interval(right / trials, trials) == pytest.approx([100 * end for end in expected], abs=0.06)


LABELS = {  # as typed, as read, and what is left unscored
    "as people type": ({"total": "£1,200.50", "due": "2/1/2031"}, {"total": "1200.50", "due": "2031-01-02"}, []),
    "one item for a list": ({"people": "Ann"}, {"people": ["Ann"]}, []),
    "not of its type": ({"due": "soon", "total": None}, {"total": None}, ["due"]),
    "a list for one value": ({"total": [1, 2]}, {}, ["total"]),
    "an empty cell": ({"lines": [row("Nail", None)]}, {"lines": [row("Nail", BLANK)]}, []),
    "one bad cell spares its table": ({"lines": [row("Nail", "free")]}, {"lines": [{"what": "Nail"}]}, ["lines.cost"]),
    "an unknown column": ({"lines": [{"price": 1}]}, {}, ["lines"]),
    "no row": ({"lines": ["Nail"]}, {}, ["lines"]),
}


@pytest.mark.parametrize(("typed", "truths", "unscored"), LABELS.values(), ids=LABELS)
def test_labels(typed, truths, unscored):
    assert truths_of(TEMPLATE, typed, of_locale("en_GB")) == (truths, unscored)
