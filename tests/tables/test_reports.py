"""Tables as statistical reports and accounts print them."""

import io

import openpyxl
import pytest

from bench.tables.printed import outcome
from bench.tables.reports import report
from documents.tables.finder import find_tables, table_in
from documents.tables.strips import Kind, kind_of
from extraction.tables.sums import ROLE_WORDS
from tests.making import drawn, read
from tests.tables.test_reading import ITEM, lines, rows
from tests.tables.test_structure import grid_of, placed, roles_of, ruled, tables_in

NUMBER = {"type": "number"}
ISK, VELL = (40, "Isk", 200, "12.5", 260, "30.1", 320, "7.0"), (40, "Vell", 200, "14.0", 260, "28.3", 320, "9.2")
BODY = [["Isk", "12.5", "30.1", "7.0"], ["Vell", "14.0", "28.3", "9.2"]]
WORDS = (40, "Region", 200, "Mean", 260, "Most", 320, "Least")
PROSE = ["The survey was made in the spring of the year,", "and each district gave its own figures to us in"]
PROSE += ["the form that it had used before, so that some", "of them cannot well be set beside the others."]


@pytest.mark.parametrize("seed", range(440, 452))
def test_a_report_of_random_shape_is_read_back_from_its_markup(seed):
    one = report(seed, reworded=False)
    assert outcome(one, one.html.encode(), "report.html")[1], one.shape


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ([(40, "Region", 200, "25%", 260, "50%", 320, "75%")], ["25%", "50%", "75%"]),
        ([(40, "Rooms", 200, "1", 260, "2", 320, "3")], ["1", "2", "3"]),
        ([WORDS, (40, "(1)", 200, "(2)", 260, "(3)", 320, "(4)")], ["Mean", "Most", "Least"]),
        ([WORDS, (200, "(1 000)", 260, "(days)", 320, "(1 000)")], ["Mean (1 000)", "Most (days)", "Least (1 000)"]),
        ([(215, "[In thousands of whole tonnes]"), WORDS], ["Mean", "Most", "Least"]),
    ],
    ids=["percentiles", "a series", "column numbers", "units", "a headnote"],
)
def test_a_header_may_hold_figures(header, names):
    found = grid_of(placed(*header, ISK, VELL))
    assert (found[0][1:], found[1:]) == (names, BODY)


def test_a_first_row_of_rising_counts_under_a_full_header_is_a_row():
    assert grid_of(placed(WORDS, (40, "Farms", 200, "12", 260, "15", 320, "20"), ISK, VELL))[1][0] == "Farms"


def test_leaders_are_no_part_of_a_label():
    assert (
        grid_of(placed(WORDS, (40, "Isk . . . . . . . . . .", *ISK[2:]), (40, "Vell. . . . . . .", *VELL[2:])))[1:]
        == BODY
    )


def test_a_subheading_may_stand_over_the_figures():
    page = placed(WORDS, (215, "Coastal districts"), ISK, (215, "Inland districts"), VELL)
    [table] = tables_in(page)
    assert [(row["under"], row["cells"]) for row in table["rows"] if row["role"] == "item"] == [
        ("Coastal districts", BODY[0]),
        ("Inland districts", BODY[1]),
    ]


def test_a_label_in_the_middle_of_its_rows_stands_in_each_and_is_unsure():
    names = [((), "Isk"), ((40, "North"), "Vell"), ((), "Orrel"), ((), "Quarn"), ((40, "South"), "Marn"), ((), "Oster")]
    page = placed((40, "Group", 120, "Item", 300, "Count"), *((*group, 120, name, 300, "12") for group, name in names))
    found = lines(page, group={"type": "text"}, item=ITEM, count=NUMBER)
    assert ([row[0] for row in rows(found)], found.result.reason_code) == (
        ["North"] * 3 + ["South"] * 3,
        "unsure_lines",
    )


def test_prose_beside_a_table_is_no_column_of_it():
    table = [WORDS, ISK, VELL, ()]
    assert grid_of(placed(*((*row, 370, line) for row, line in zip(table, PROSE, strict=True))))[1:] == BODY


def test_a_table_that_is_folded_beside_itself_is_one_table():
    page = placed(
        (40, "Item", 150, "Count", 300, "Item", 420, "Count"),
        (40, "Glue", 150, "14", 300, "Oak", 420, "31"),
        (40, "Twine", 150, "27", 300, "Ash", 420, "48"),
    )
    assert dict(rows(lines(page, item=ITEM, count=NUMBER))) == {"Glue": "14", "Twine": "27", "Oak": "31", "Ash": "48"}


def test_sums_of_sums_and_shares_of_a_row_are_no_items():
    figures = [
        ("Land", "410"),
        ("of which leased", "120"),
        ("Tools", "215"),
        ("", "625"),
        ("Cash", "130"),
        ("Stock", "105"),
    ]
    figures += [("", "235"), ("", "860"), ("Loans", "500")]
    page = placed((40, "Item", 300, "2031"), *((40, label, 300, figure) for label, figure in figures))
    assert [label for label, role in roles_of(page) if role == "item"] == ["Land", "Tools", "Cash", "Stock", "Loans"]


def test_a_column_in_brackets_is_not_taken_for_negative_unseen():
    found = lines("Item | Error\nGlue | (0.25)\nTwine | (1.50)\nOak | (0.75)", item=ITEM, error=NUMBER)
    assert (rows(found)[0], found.result.accepted) == (("Glue", "0.25"), False)


def test_a_raised_mark_before_a_figure_is_no_digit_of_it():
    def write(canvas):
        canvas.drawString(40, 700, "Count:")
        canvas.drawString(104, 700, "40.5")
        canvas.setFont("Helvetica", 7)
        canvas.drawString(100, 705, "3")

    assert read(drawn(write), "a.pdf").text.split() == ["Count:", "40.5"]


def test_rows_that_are_left_behind_keep_a_table_from_being_accepted():
    page = placed(
        (40, "Item", 200, "Count", 260, "Cost"), (40, "Glue", 200, "14", 260, "20"), (40, "Oak", 200, "31", 260, "9")
    )
    assert lines(page, item=ITEM, count=NUMBER).result.accepted
    words = placed(
        (40, "Item", 200, "Use"), (40, "Glue", 200, "Joins the parts of"), (200, "a chair"), (40, "Oak", 200, "Legs")
    )
    assert lines(words, item=ITEM, use={"type": "text"}).result.reason_code == "incomplete_table"


def test_a_sheet_keeps_its_merged_cells():
    sheet = (book := openpyxl.Workbook()).active
    for row in (
        ["Region", "Item", "Sold", None, "Note"],
        [None, None, "May", "June"],
        ["North", "Glue", 3, 4, "x y"],
        [None, "Oak", 5, 6],
    ):
        sheet.append(row)
    for area in ("A1:A2", "B1:B2", "C1:D1", "E1:E2", "A3:A4"):
        sheet.merge_cells(area)
    book.save(buffer := io.BytesIO())
    found = grid_of(buffer.getvalue(), "a.xlsx")
    assert (found[0], found[2]) == (["Region", "Item", "Sold May", "Sold June", "Note"], ["North", "Oak", "5", "6", ""])


def test_a_tables_own_figures_show_its_decimal_mark():
    cited = "As others found 11,12 and 14,15 and 17,18 and 20,21.\n\n\n"
    found = lines(cited + "Item | Count | Rate\nGlue | 1,250 | 2.5\nOak | 3,100 | 4.5", item=ITEM, count=NUMBER)
    assert (rows(found), found.result.accepted) == ([("Glue", "1250"), ("Oak", "3100")], False)


def test_row_numbers_without_a_header_are_not_the_rows_labels():
    page = placed((80, "Kind", 300, "Count"), (40, "1", 80, "Glue", 300, "14"), (40, "2", 80, "Oak", 300, "31"))
    assert rows(lines(page, product={"type": "text"}, count=NUMBER)) == [("Glue", "14"), ("Oak", "31")]


def gridded(lines_, edges, ruled):
    """Lines of text between upright rulings, with a level one above each line whose number is in `ruled`."""

    def write(canvas):
        canvas.setFont("Helvetica", 9)
        for number, line in enumerate(lines_):
            for x, text in zip(line[::2], line[1::2], strict=True):
                canvas.drawString(x, 780 - 11 * number, text)
        canvas.grid(edges, [788.5 - 11 * number for number in (*ruled, len(lines_))])

    return drawn(write)


def test_a_frame_around_rows_of_words_holds_one_table():
    body = [[name, "Low"] for name in ("Isk", "Vell", "Orrel", "Quarn", "Marn")]
    page = [(170, "Sample size"), (175, "(tonnes)"), *((40, name, 155, word) for name, word in body)]
    assert grid_of(gridded(page, [35, 150, 260], range(len(page)))) == [["", "Sample size (tonnes)"], *body]


def test_a_line_of_a_table_that_no_row_takes_counts_against_it():
    def strays(*more):
        document = read(gridded([WORDS, ISK, VELL, ISK, *more], [35, 370], (0, 1)), "a.pdf")
        return table_in(document, ROLE_WORDS, ".", {0: (0, 0, 595, 842)}).strays

    assert (strays(), strays((40, "Inland"), (200, "5 678", 260, "2 (90.2-92.2)"))) == (0, 1)


@pytest.mark.parametrize(
    "value",
    ["1{}.1 (0.8)", "(1{}.3, 51.3)", "1{}  to  24", "7{}.1  ±  6.0", "$9{}.3  million", "1{}  March  2031"],
)
def test_the_parts_of_a_value_are_one_cell_although_their_spaces_line_up(value):
    body = [(40, name, 200, value.format(n), 320, f"{n}.5") for n, name in enumerate(["Isk", "Vell", "Quarn", "Orrel"])]
    found = grid_of(placed((40, "Region", 200, "Mean", 320, "Least"), *body))
    assert found == [["Region", "Mean", "Least"], *([" ".join(text.split()) for text in row[1::2]] for row in body)]


def test_the_parts_of_a_value_stay_apart_where_each_has_a_header():
    body = [(40, name, 200, f"1{n}.1  (0.8)", 320, f"{n}.5") for n, name in enumerate(["Isk", "Vell", "Quarn"])]
    found = grid_of(placed((40, "Region", 196, "Mean (SE)", 320, "Least"), *body))
    assert found[:2] == [["Region", "Mean", "(SE)", "Least"], ["Isk", "10.1", "(0.8)", "0.5"]]


def test_headers_far_from_their_figures_need_none_over_the_labels():
    body = [(40, "Isk", 300, "12.5", 520, "30.1"), (40, "Vell", 300, "14.0", 520, "28.3")]
    assert grid_of(placed((200, "Mean", 400, "Most"), *body)) == [["", "Mean", "Most"], *(row[:3] for row in BODY)]


def test_a_short_name_after_its_number_is_no_figure():
    body = [(40, "1. Aldmere", 200, "1994"), (40, "2. Isk", 200, "2008"), (40, "3. Corrin", 200, "1990")]
    assert kind_of("2. Isk") is Kind.TEXT
    assert grid_of(placed((40, "Region", 200, "Founded"), *body))[1:] == [list(row[1::2]) for row in body]


def test_a_cell_that_runs_through_an_empty_neighbour_is_unsure():
    body = [(40, name, 200, "12", 230, "Register", 320, "7.0") for name in ("Isk", "Vell", "Quarn")]
    data = placed(
        (40, "Region", 200, "Count", 230, "Source", 320, "Least"),
        *body,
        (40, "Orrel", 200, "14 Yearly estimates", 320, "9.2"),
    )
    [table] = find_tables(read(data), ROLE_WORDS)
    assert [all(cell.is_sure for cell in row.cells.values()) for row in table.rows] == [True, True, True, False]


def test_rows_between_upright_rulings_stay_apart_although_most_figures_are_in_brackets():
    body = [["0 to 4 years", "234", "(5.9)", "(40.9)"], ["5 to 9 years", "810", "(49.8)", "(4.0)"]]
    body += [["10 to 14 years", "459", "(23.9)", "(42.0)"]]
    stacked = ["\n".join(column) for column in zip(*body, strict=True)]
    assert grid_of(ruled([["Age", "Count", "Low", "High"], stacked]))[1:] == body
