import io
import json

import pytest
from docling_core.types.doc import BoundingBox, DoclingDocument, ProvenanceItem, Size, TableCell, TableData
from reportlab.platypus import SimpleDocTemplate, Table

from bench.tables.drawing import draw
from bench.tables.drawn import outcome
from documents.tables.finder import find_tables
from documents.tables.showing import as_data
from extraction.tables.sums import ROLE_WORDS
from tests.making import drawn, pdf, read, rendered, saved

GRID = [("GRID", (0, 0), (-1, -1), 0.5, "black")]


def tables_in(data, name="document"):
    document = read(data, name)
    return [as_data(document, table) for table in find_tables(document, ROLE_WORDS)]


def grid_of(data, name="document"):
    [table] = tables_in(data, name)
    return [table["headers"], *(row["cells"] for row in table["rows"])]


def roles_of(data):
    return [(row["cells"][0], row["role"]) for table in tables_in(data) for row in table["rows"]]


def ruled(cells, *style):
    SimpleDocTemplate(buffer := io.BytesIO(), invariant=True).build([Table(cells, style=[*GRID, *style])])
    return buffer.getvalue()


def placed(*lines):
    """Each line is pairs of an x and a text."""

    def write(canvas):
        canvas.setFont("Helvetica", 9)
        for number, line in enumerate(lines):
            for x, text in zip(line[::2], line[1::2], strict=True):
                canvas.drawString(x, 780 - 12 * number, text)

    return drawn(write)


@pytest.mark.parametrize("seed", [*range(40), 1034, 1285])
def test_a_table_of_random_shape_is_read_back_whole(seed):
    assert outcome(draw(seed))[0], draw(seed).shape


STOCK = [["Item", "Count", "Cost"], ["Brass hinge", "4", "12.50"], ["Glue", "11", "2.00"]]
WRITTEN = {
    "spaced.txt": "Dear Jo, here it is.\n\nItem          Count   Cost\n-----------   -----   -----\n"
    "Brass hinge       4   12.50\nGlue             11    2.00\n\nYours, Al\n",
    "boxed.txt": "+-------------+-------+-------+\n| Item        | Count | Cost  |\n+-------------+-------+-------+\n"
    "| Brass hinge |     4 | 12.50 |\n| Glue        |    11 |  2.00 |\n+-------------+-------+-------+\n",
    "mail.eml": "From: al@example.com\nSubject: Stock\nDate: Fri, 2 May 2031 10:00:00 +0000\n\nHere it is.\n\n"
    "Item          Count   Cost\nBrass hinge       4   12.50\nGlue             11    2.00\n",
    "preamble.csv": "Stock export\nOwner;Al\nPeriod;May\n\nItem;Count;Cost\nBrass hinge;4;12.50\nGlue;11;2.00\n",
    "title.csv": "Stock in May,,\nItem,Count,Cost\nBrass hinge,4,12.50\nGlue,11,2.00\n",
    "page.html": "<table><tr><th>Item<th>Count<th>Cost<tr><td>Brass<br>hinge<td>4<td>12.50<tr><td>Glue<td>11<td>2.00</table>",
}


@pytest.mark.parametrize("name", WRITTEN)
def test_formats_without_pages_give_the_same_table(name):
    table = tables_in(WRITTEN[name], name)[-1]
    assert [table["headers"], *(row["cells"] for row in table["rows"])] == STOCK


def test_a_scan_is_parted_by_its_rulings():
    cells = [
        ["Part", "Note"],
        ["Brass hinge", "Fitted on Monday\nChecked by Al"],
        ["Glue", "Kept cold"],
        ["Twine", "Red"],
    ]
    scan = saved(rendered(ruled(cells)).crop((400, 150, 1100, 500)), "PNG")
    assert grid_of(scan, "scan.png") == [[" ".join(cell.split()) for cell in row] for row in cells]


MERGED = [["Depot", "Sent May", "Sent June"], ["North", "1", "2"], ["North", "3", "4"]]


def test_merged_cells_head_their_columns_and_fill_their_rows():
    cells = [["Depot", "Sent", ""], ["", "May", "June"], ["North", "1", "2"], ["", "3", "4"]]
    spans = [("SPAN", (0, 0), (0, 1)), ("SPAN", (1, 0), (2, 0)), ("SPAN", (0, 2), (0, 3))]
    markup = (
        "<table><tr><th rowspan=2>Depot<th colspan=2>Sent<tr><th>May<th>June"
        "<tr><td rowspan=2>North<td>1<td>2<tr><td>3<td>4</table>"
    )
    assert grid_of(ruled(cells, *spans)) == grid_of(markup, "a.html") == MERGED


@pytest.mark.parametrize("has_pages", [True, False])
def test_doclings_cells_keep_their_spans(has_pages):
    placed_cells = [("Depot", 0, 2, 0, 1), ("Sent", 0, 1, 1, 3), ("May", 1, 2, 1, 2), ("June", 1, 2, 2, 3)]
    placed_cells += [
        ("North", 2, 4, 0, 1),
        *((str(n + 1), 2 + n // 2, 3 + n // 2, 1 + n % 2, 2 + n % 2) for n in range(4)),
    ]
    keys = ("text", "start_row_offset_idx", "end_row_offset_idx", "start_col_offset_idx", "end_col_offset_idx")
    cells = [
        TableCell(**dict(zip(keys, one, strict=True)), row_span=one[2] - one[1], col_span=one[4] - one[3])
        for one in placed_cells
    ]
    source, box = DoclingDocument(name="sent"), BoundingBox.from_tuple((50, 300, 350, 380), "TOPLEFT")
    if has_pages:
        source.add_page(1, Size(width=500, height=1000))
    place = ProvenanceItem(page_no=1, bbox=box, charspan=(0, 0)) if has_pages else None
    source.add_table(TableData(table_cells=cells, num_rows=4, num_cols=3), prov=place)
    assert grid_of(json.dumps(source.export_to_dict())) == MERGED


def test_two_tables_on_a_page_stay_apart():
    found = tables_in(
        pdf("Item | Cost\nGlue | 2.00\nTwine | 3.00\n\n\nDriver | Hours | Miles\nAl | 4 | 80\nJo | 6 | 95")
    )
    assert [(table["headers"], len(table["rows"])) for table in found] == [
        (["Item", "Cost"], 2),
        (["Driver", "Hours", "Miles"], 2),
    ]


def test_running_text_beside_a_table_is_no_column():
    prose = [
        "The stock was counted in May and",
        "it was found to be much as we",
        "had thought it would be, with the",
        "one small loss that is noted",
        "in the letter to all of the owners.",
    ]
    beside = [(330, a, 420, b, 480, c) for a, b, c in STOCK]
    assert grid_of(placed(*((40, text, *row) for text, row in zip(prose, [(), *beside, ()], strict=True)))) == STOCK


def test_rows_nested_under_others_are_a_table_of_their_own():
    lines = [(40, "Order", 120, "Customer", 300, "Region", 480, "Amount")]
    for order, name in (("71", "Al Specimen"), ("72", "Jo Sample")):
        lines += [
            (40, order, 120, name, 300, "North", 480, "30.00"),
            (70, "Sent", 200, "Parcel", 260, "Crates", 380, "Weight"),
        ]
        lines += [
            (70, "13/05/2031", 200, "P-1", 260, "2", 380, "1.5"),
            (70, "14/05/2031", 200, "P-2", 260, "1", 380, "2.5"),
        ]
    outer, inner = find_tables(read(placed(*lines)), ROLE_WORDS)
    assert (len(outer.rows), inner.parent, [row.parent.cells[0].text for row in inner.rows]) == (
        2,
        outer,
        ["71", "71", "72", "72"],
    )


@pytest.mark.parametrize("header", ["Item | Count | Cost\n", ""], ids=["repeated", "not repeated"])
def test_a_table_goes_on_over_pages_and_so_does_a_row(header):
    pages = (
        "Item | Count | Cost\nGlue | 1 | 2.00\nHinge for the door and | 2 | 9.00",
        f"{header}its screws\nTwine | 3 | 4.00",
    )
    assert grid_of(pdf(*pages))[1:] == [
        ["Glue", "1", "2.00"],
        ["Hinge for the door and its screws", "2", "9.00"],
        ["Twine", "3", "4.00"],
    ]


def test_the_same_row_at_the_foot_of_two_pages_is_no_footer():
    page = "Item | Cost\n" + "".join(f"Part {n} | {n}.25\n" for n in range(46)) + "Parking | 8.00"
    assert [row[0] for row in grid_of(pdf(page, page.replace("Part ", "Unit ")))].count("Parking") == 2
    assert {line.kind for line in read(pdf(page, page)).lines if line.top > 700} == {"text"}


def test_each_row_has_a_role():
    pages = (
        "Item | Count | Cost\n## Timber\nOak | 2 | 40.00\nAsh | 1 | 25.50\nSubtotal | | 65.50\n## Tools\nSaw | 1 | 19.00\n"
        "Carried forward | | 84.50",
        "Item | Count | Cost\nBrought forward | | 84.50\nNet curtain | 1 | 7.00\nGoods | | 91.50\nVAT 20% | | 18.30\nTo pay | | 109.80",
    )
    assert roles_of(pdf(*pages)) == [
        *[("Timber", "subheading"), ("Oak", "item"), ("Ash", "item"), ("Subtotal", "subtotal")],
        *[("Tools", "subheading"), ("Saw", "item"), ("Carried forward", "carried_forward")],
        *[("Brought forward", "carried_forward"), ("Net curtain", "item")],
        *[("Goods", "subtotal"), ("VAT 20%", "total"), ("To pay", "total")],
    ]


@pytest.mark.parametrize(
    "rows", ["A | 1 | 2 | 3\nB | 2 | 4 | 6\nC | 3 | 6 | 9", "Oak | 1 | 5 | 9\n## Consumer goods | 4 | 2 | 7"]
)
def test_a_row_is_no_total_by_chance(rows):
    assert {role for _, role in roles_of(pdf(f"Kind | North | South | West\n{rows}"))} == {"item"}
