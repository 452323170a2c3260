"""One path for every field: the template's rules and checks hold whether or not it was taught."""

import re
from pathlib import Path

import pytest

from embeddings.encoder import EncoderId, EncoderUnavailable
from extraction.acceptance import TABLE
from extraction.constraints import periods_back
from records.observations import Extraction
from records.reasons import Reason
from tests.making import ORDER_TEMPLATE, order, pdf


def taught(desk, fields, make, more="", count=4):
    desk.fields(fields, more)
    for seed in range(count):
        desk.teach(*make(seed))
    desk.learn()
    assert desk.live.learned.fields, "the examples must have taught something"


def parts(seed, free=""):
    rows = [(f"Part {letter}", f"{seed + n + 2}.50") for n, letter in enumerate("XYZ")]
    lines = "".join(f"{name} | {price}\n" for name, price in rows)
    return pdf(f"# Fictitious list {seed}\nArticle | Each\n{free}{lines}"), {
        "lines": [{"what": a, "price": b} for a, b in rows]
    }


def test_a_taught_table_keeps_only_the_rows_that_meet_keep(desk):
    taught(desk, "lines: {type: rows, keep: price > 0, columns: {what: {type: text}, price: {type: money}}}", parts)
    document, labels = parts(9, free="Part W | 0.00\n")
    assert desk.extract(document).values == labels


def statement(seed, is_reversed=False):
    years, figures = ["2031", "2030"], [f"{seed + 1} 200", "7 900"]
    step = -1 if is_reversed else 1
    page = f"Year ended: 31 December 2031\n\n\n\nCosts | {' | '.join(years[::step])}\nEnergy | {' | '.join(figures[::step])}\nWater | 10 | 20"
    return pdf(page), {"power": f"{seed + 1}200"}


def test_a_taught_figure_comes_from_the_column_of_the_period(desk):
    taught(desk, "end: {type: date, labels: [Year ended]}\npower: {type: money}", statement, "period: end")
    assert desk.extract(statement(8, is_reversed=True)[0]).values["power"] == "9200"


def fees(seed):
    if seed % 2:
        return f"Dues: £{seed}40\nPostage: £3", {"fees": f"{seed}40"}
    return f"Fees, flats: £{seed + 1}00\nFees, shops: £25\nPostage: £3", {"fees": f"{seed + 1}25"}


def test_a_taught_field_still_sums_its_parts_and_learns_another_label(desk):
    taught(desk, "fees: {type: money, labels: ['Fees (flats|shops)'], combine: sum}", fees)
    assert [desk.extract(fees(seed)[0]).values["fees"] for seed in (6, 7)] == ["725", "740"]


def test_what_a_template_rules_out_stays_ruled_out_when_taught(desk):
    taught(
        desk,
        "due: {type: money, not_near: [void]}",
        lambda seed: (f"Settle with: £{seed}1\nCredit: £5", {"due": f"{seed}1"}),
    )
    assert desk.extract("Settle with: £91 void\nCredit: £5").values["due"] != "91"


SUMS = """
net: {type: money, labels: [Net], otherwise: [{labels: [Goods]}]}
tax: {type: money, labels: [Tax]}
total: {type: money, labels: [Total], otherwise: [{labels: [To pay]}]}
"""
CHECKED = {
    "the best readings add up": ("Net: 100\nGoods: 90\nTax: 20\nTotal: 120", ("100", "120"), True),
    "a runner-up adds up": ("Net: 100\nTax: 20\nTotal: 7\nTo pay: 120", ("100", "120"), True),
    "two runners-up add up": ("Net: 3\nGoods: 100\nTax: 20\nTotal: 7\nTo pay: 120", ("100", "120"), True),
    "only a figure that nothing proposed would fit": (
        "Net: 100\nTax: 20\nTotal: 125\nWeight: 120",
        ("100", "125"),
        False,
    ),
    "two different changes would fit": (
        "Net: 100\nGoods: 105\nTax: 20\nTotal: 125\nTo pay: 120",
        ("100", "125"),
        False,
    ),
}


@pytest.mark.parametrize(("text", "values", "passes"), CHECKED.values(), ids=CHECKED)
def test_a_check_chooses_among_close_readings_and_never_hunts(desk, text, values, passes):
    desk.fields(SUMS, "checks: [{name: adds-up, holds: net + tax == total, confirms: true}]")
    record = desk.extract(text)
    assert ((record.values["net"], record.values["total"]), record.status == "validated") == (values, passes)
    assert ("it meets 'adds-up'" in record.fields["total"].reason) == ("To pay" in text and passes)


def test_a_check_that_does_not_confirm_chooses_but_leaves_the_choice_to_a_reviewer(desk):
    desk.fields(SUMS, "checks: [{name: adds-up, holds: net + tax == total}]")
    record = desk.extract(CHECKED["a runner-up adds up"][0])
    assert (record.values["total"], record.fields["total"].reason_code) == ("120", "chosen_by_check")


def test_a_taught_document_whose_figures_do_not_add_up_still_fails(desk):
    def bill(seed, error=0):
        text = f"Goods: £{seed}00\nLevy: £20\nSettle with: £{seed * 100 + 20 + error}\nCredit limit: £920"
        return text, {"net": f"{seed}00", "tax": "20", "total": str(seed * 100 + 20)}

    check = "checks: [{name: adds-up, holds: net + tax == total, confirms: true}]"
    taught(desk, "net: {type: money}\ntax: {type: money}\ntotal: {type: money}", lambda seed: bill(seed + 1), check)
    record = desk.extract(bill(9, error=5)[0])
    assert (record.values["total"], record.fields["total"].reason_code) == ("925", "check_failed")


REASONS = {
    "unreadable": ("{type: money, labels: [Rent]}", "Rent: to be agreed"),
    "not_found": ("{type: money, widen: false}", "Tenant: Jo Specimen"),
    "expected": ("{type: money, labels: [Rent], expected: true}", "Tenant: Jo Specimen"),
    "required": ("{type: money, labels: [Rent], required: true}", "Tenant: Jo Specimen"),
    "other_currency": ("{type: money, labels: [Rent], currency: GBP}", "Rent: €900"),
    "qualified_label": ("{type: money, labels: [Rent]}", "Rent (previous): £900"),
    "quoted_text": ("{type: money, labels: [Rent]}", "> Rent: £900"),
    "several_values": ("{type: money, labels: [Rent]}", "Rent: £900 - £950"),
    "label_in_sentence": ("{type: money, labels: [Rent]}", "The rent may well rise by £50."),
    "unsure_rule": ("{type: money, labels: [Rent], sure: false}", "Rent: £900"),
    "missing_part": ("{type: money, labels: [Rent], combine: sum, fewest: 2}", "Rent: £900"),
    "conflict": ("{type: money, labels: [Rent]}", "Rent: £900\nRent: £950"),
    "out_of_range": ("{type: money, labels: [Rent], range: [1, 10]}", "Rent: £900"),
    "failed": ("{type: money}", b"%PDF-1.7 cut off"),
}


@pytest.mark.parametrize("code", REASONS)
def test_a_field_that_is_not_accepted_says_why_by_a_code_and_a_sentence(desk, code):
    desk.fields(f"rent: {REASONS[code][0]}")
    result = desk.extract(REASONS[code][1]).fields["rent"]
    assert (result.accepted, result.reason_code) == (False, code)
    assert result.reason and "{" not in result.reason


def test_a_review_clears_the_code(desk):
    desk.fields("rent: {type: money, labels: [Rent], range: [1, 10]}")
    result = desk.correct(desk.extract("Rent: £900"), "confirm", "rent").fields["rent"]
    assert (result.accepted, result.reason_code) == (True, None)


def test_the_manual_prints_every_code_and_the_table_in_its_order():
    printed = re.findall(
        r"^\| `(\w+)` \|", (Path(__file__).parents[2] / "docs/acceptance.md").read_text(), re.MULTILINE
    )
    rows = [code for code, _ in TABLE]
    assert sorted(code for code in printed if code != "reason_code") == sorted(Reason)
    assert [code for code in printed if code in rows] == rows


def test_a_doubt_that_was_stored_as_a_sentence_still_opens():
    doubt = Extraction.model_validate({"findings": {"rent": {"doubt": "a {sentence}"}}}).findings["rent"].doubt
    assert (doubt.code, str(doubt)) == ("unspecified", "a {sentence}")


PERIODS = {
    "no period, so the latest": (["2030", "2031"], None, ["2031", "2030"]),
    "a budget year is passed over": (["2032", "2031", "2030"], "2031-12-31", ["2031", "2030"]),
    "only last year's figure": (["2030"], "2031-12-31", []),
    "a broken year named by its start": (["2030", "2029"], "2031-06-30", ["2030", "2029"]),
    "a whole date that is a year old": (["2030-06-30", "2029-06-30"], "2031-06-30", []),
}


@pytest.mark.parametrize(("named", "period", "ordered"), PERIODS.values(), ids=PERIODS)
def test_a_rows_periods_are_ordered_from_the_documents_own(named, period, ordered):
    assert periods_back(named, period) == ordered


def test_a_version_refuses_another_encoder_and_says_what_to_do(desk, monkeypatch):
    desk.use(ORDER_TEMPLATE)
    for seed in range(2):
        desk.teach(*order(seed))
    desk.learn()
    encoder = desk.services.patterns.encoder
    name, revision = desk.live.learned.encoder
    assert (name, revision) == encoder.id and re.fullmatch(r"[0-9a-f]{40}", revision)
    monkeypatch.setattr(encoder, "id", EncoderId(name, "0" * 40))
    with pytest.raises(EncoderUnavailable, match=f"FIELDLORE_ENCODER={name}@{revision}.*template propose orders"):
        desk.extract(order(9)[0])
    desk.learn()
    assert desk.extract(order(9)[0]).template.version == 3
