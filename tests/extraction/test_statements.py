import pytest

from tests.making import pdf

FIELDS = """
year_end: {type: date, labels: [Year ended]}
power: {type: money, labels: [Power], sign: positive}
"""


def extracted(desk, *pages, fields=FIELDS, more=""):
    desk.fields(fields, f"period: year_end\n{more}")
    return desk.extract(pdf("Year ended: 30 June 2031\n\n\n\n\n\n" + pages[0], *pages[1:]))


@pytest.mark.parametrize(
    "table",
    [
        "Costs | Note | 2031 | 2030\nPower | 4 | 698 763 | 363 028",
        "Costs | 2030 | 2031\nPower | -363 028 | -698 763",
        "Costs | 2031/32 | 2030/31 | 2029/30\nPower | 700 000 | 698 763 | 363 028",
        "| 2030-07-01 | 2029-07-01\nCosts | -2031-06-30 | -2030-06-30\nPower | 698 763 | 363 028",
    ],
    ids=["a note is no amount", "this year last", "a budget first", "dates over two lines"],
)
def test_the_column_is_chosen_by_its_header_and_the_comparison_year_comes_too(desk, table):
    record = extracted(desk, table)
    assert (record.values["power"], record.fields["power"].previous.value, record.status) == (
        "698763",
        "363028",
        "validated",
    )


def test_last_years_figure_never_stands_in_for_a_blank(desk):
    assert (
        extracted(desk, "Costs | 2031-06-30 | 2030-06-30\nWater | 1 000 | 2 000\nPower | | 363 028").values["power"]
        is None
    )


def test_several_figures_with_no_header_are_not_accepted(desk):
    assert not extracted(desk, "Power | 698 763 | 363 028").fields["power"].accepted


@pytest.mark.parametrize(
    ("pages", "declared"),
    [
        (
            ["All amounts are in thousands unless stated otherwise.", "Costs | 2031 | 2030\nPower | 699 | 363"],
            "All amounts are in thousands",
        ),
        (["Costs (KSEK) | 2031 | 2030\nPower | 699 | 363"], "KSEK"),
        (["# Costs\nBelopp i tkr\nItem | 2031 | 2030\nPower | 699 | 363"], "tkr"),
    ],
)
def test_a_declared_scale_gives_the_full_amount_with_the_declaration_as_evidence(desk, pages, declared):
    record = extracted(desk, *pages)
    assert record.values["power"] == "699000"
    assert [declared in piece.text for piece in record.fields["power"].evidence if piece.role == "scale"] == [True]


def test_one_tables_scale_does_not_reach_another(desk):
    assert (
        extracted(
            desk, "Overview (tkr) | 2031 | 2030\nSales | 4 697 | 4 455", "Costs | 2031 | 2030\nPower | 699 | 363"
        ).values["power"]
        == "699"
    )


@pytest.mark.parametrize("title", ["MILLION STARS BAKERY", "Fictitious Thousand Oaks Garage"])
def test_a_unit_in_a_name_declares_no_scale(desk, title):
    assert extracted(desk, f"{title}\nCosts | 2031 | 2030\nPower | 699 | 363\nWater | 12 | 11").values["power"] == "699"


OVERVIEW = "Item | 2031 | 2030\nSales | 4 697 | 4 455\nPower | 699 | 363"
STATEMENT = "# Statement\nCosts | 2031 | 2030\nSales | 4 697 210 | 4 455 104\nWater | 120 400 | 110 300"
REMARKS = "The years are shown as reported.\n" * 4
SCOPED = {
    "some lines above its table": f"# Overview\nAmounts are in thousands.\n{REMARKS}{OVERVIEW}",
    "a footnote to its table": f"# Overview\n{OVERVIEW}\nAmounts are in thousands.",
    "general words that the figures contradict": f"All amounts are in thousands.\n# Overview\n{OVERVIEW}",
}


@pytest.mark.parametrize("overview", SCOPED.values(), ids=SCOPED)
def test_an_overviews_scale_stays_with_the_overview(desk, overview):
    values = extracted(desk, overview, STATEMENT, fields=FIELDS + "water: {type: money, labels: [Water]}").values
    assert (values["power"], values["water"]) == ("699000", "120400")


def test_a_total_without_a_label_and_a_sum_of_rows(desk):
    fields = (
        FIELDS
        + "running: {type: money, totals: [Running costs]}\nfees: {type: money, labels: ['Fees ...'], combine: sum}"
    )
    table = "Item | 2031 | 2030\nIncome\nFees, flats | 900 | 800\nFees, shops | 150 | 100\nRunning costs\nPower | 300 | 200\nWater | 120 | 110\n| 420 | 310"
    record = extracted(desk, table, fields=fields)
    assert (record.values["running"], record.values["fees"], record.fields["fees"].previous.value) == (
        "420",
        "1050",
        "900",
    )
    assert (record.fields["fees"].origin, [piece.text for piece in record.fields["fees"].evidence]) == (
        "derived",
        ["900", "150"],
    )


def test_a_check_chooses_between_two_candidates_and_the_other_still_shows(desk):
    fields = FIELDS + "water: {type: money, labels: [Water]}\ntotal: {type: money, labels: [Total]}"
    check = "checks: [{name: adds-up, holds: 'near(power + water, total)', confirms: true}]"
    record = extracted(
        desk,
        "Item | 2031 | 2030\nPower | 555 | 1\nPower | 300 | 2\nWater | 120 | 3\nTotal | 421 | 5",
        fields=fields,
        more=check,
    )
    assert (record.values["power"], record.status, record.fields["power"].alternatives[0].value) == (
        "300",
        "validated",
        "555",
    )


def test_a_derived_value_has_the_evidence_of_its_inputs_and_follows_their_correction(desk):
    record = extracted(desk, "Power: 1,200", fields=FIELDS + "monthly: {type: money, derive: power / 12}")
    assert (record.values["monthly"], record.fields["monthly"].evidence) == ("100", record.fields["power"].evidence)
    assert desk.correct(record, "replace", "power", value="2400").values["monthly"] == "200"
