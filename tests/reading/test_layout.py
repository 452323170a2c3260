import pytest
from reportlab.lib.enums import TA_JUSTIFY, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Paragraph

from documents.outline import outline
from tests.making import drawn, pdf, read

FILLER = "\n".join(["The parties have agreed to the terms that are set out in the whole of this fictitious text."] * 3)


def test_two_columns_of_prose_are_read_one_after_the_other():
    def draw(canvas):
        canvas.setFont("Helvetica", 10)
        for x, side in ((60, "left"), (320, "right")):
            for number in range(6):
                canvas.drawString(x, 700 - 12 * number, f"the {side} column goes on with its line {number}")

    text = read(drawn(draw)).text
    assert text.rindex("left") < text.index("right")
    assert "line 0 the left column" in text


def test_a_heading_governs_across_pages_and_running_lines_are_furniture():
    bodies = (f"# Costs\n## Heating\n{FILLER}", f"Still heating\n## Water\n{FILLER}", f"# Income\n{FILLER}")
    document = read(pdf(*(f"Annual review | Page {number}\n\n\n\n\n{body}" for number, body in enumerate(bodies, 1))))

    def headings(text):
        return document.headings_over(document.line_at(document.text.index(text)))

    assert headings("Still heating") == ["Heating", "Costs"]
    assert headings("Water") == ["Water", "Costs"]
    assert headings("Income") == ["Income"]
    assert [document.text_of(line) for line in document.lines if line.kind == "furniture"] == [
        f"Annual review\tPage {n}" for n in (1, 2, 3)
    ]


def test_a_table_without_rules_has_headers_labels_wrapped_cells_and_subtotals_across_pages():
    first = "Costs | Note | 2031 | 2030\nRunning costs\nPower | 4 | 698 763 | 363 028\nRepairs to the roof and\nthe gutters | | 1 000 | 2 000"
    second = "Costs | Note | 2031 | 2030\nWater | | 237 | 972\n| | 700 000 | 366 000"
    [table] = outline(read(pdf("\n" * 1 + "x\n\n\n\n\n\n" + first, "y\n\n\n\n\n\n" + second)))["tables"][-1:]
    assert table["headers"] == ["Costs", "Note", "2031", "2030"]
    assert [(row["page"], row["cells"], row["subtotal"]) for row in table["rows"]] == [
        (1, ["Power", "4", "698 763", "363 028"], False),
        (1, ["Repairs to the roof and the gutters", "", "1 000", "2 000"], False),
        (2, ["Water", "", "237", "972"], False),
        (2, ["", "", "700 000", "366 000"], True),
    ]
    assert table["rows"][0]["under"] == "Running costs"


def test_two_figures_three_spaces_apart_are_two_cells():
    for document in (read("Power  698 763   363 028"), read(pdf("Power     698 763   363 028"))):
        assert document.text.split("\t")[1:] == ["698 763", "363 028"]


def test_a_value_below_its_label_runs_over_several_lines():
    document = read("Premises:\n18 Sample Road\nDundee\nRent: 950")
    assert [(group.relation, document.read(group.value)) for group in document.groups] == [
        ("below", "18 Sample Road Dundee"),
        ("right", "950"),
    ]


def test_a_gutter_as_narrow_as_a_letter_parts_two_justified_columns():
    def draw(canvas):
        canvas.setFont("Helvetica", 10)
        for number in range(6):
            canvas.drawRightString(290, 700 - 12 * number, f"the left column goes on with its line {number}")
            canvas.drawString(300, 700 - 12 * number, f"the right column goes on with its line {number}")

    text = read(drawn(draw)).text
    assert text.rindex("left") < text.index("right")


def test_the_rest_of_a_hyphenated_word_stays_on_its_own_line():
    def draw(canvas):
        canvas.setFont("Helvetica", 10)
        canvas.drawString(60, 700, "The board has decided to replace the ventila-")
        canvas.drawString(60, 688, "tion in the spring.")

    document = read(drawn(draw))
    assert [document.text_of(line) for line in document.lines] == [
        "The board has decided to replace the ventila-",
        "tion in the spring.",
    ]


NOTICE = (
    "the council gives notice that it intends to close the footpath between the mill and the harbour for repairs "
    "during several weeks and anyone who wishes to object should write to the clerk before the meeting "
)


@pytest.mark.parametrize("alignment", [TA_LEFT, TA_JUSTIFY], ids=["ragged", "justified"])
@pytest.mark.parametrize("heading", ["", "Notices", "Public notices of the fictitious borough of Sampleton"])
@pytest.mark.parametrize(("count", "width", "drop"), [(2, 100, 0), (3, 150, 0), (3, 90, 0), (3, 110, 5), (5, 85, 3)])
def test_any_number_of_columns_is_read_in_order(count, width, drop, heading, alignment):
    texts = [" ".join(NOTICE.split()[3 * n :] + NOTICE.split()) for n in range(count)]

    def draw(canvas):
        canvas.setFont("Helvetica", 16)
        canvas.drawCentredString(max(200, 40 + count * (width + 14) / 2), 760, heading)
        for number, text in enumerate(texts):
            column = Paragraph(text, ParagraphStyle("column", fontSize=9, leading=11, alignment=alignment))
            column.drawOn(canvas, 40 + number * (width + 14), 740 - drop * number - column.wrap(width, 700)[1])

    assert read(drawn(draw)).text.split() == " ".join([heading, *texts]).split()


def test_a_table_of_short_phrases_is_not_taken_for_columns():
    rows = ["front door | needs paint | in spring", "roof | is sound | never", "back gate | hangs low | this week"] * 3
    assert read(pdf("\n".join(rows))).text.split("\n") == [row.replace(" | ", "\t") for row in rows]


@pytest.mark.parametrize("leader", [" ........ ", "________", " ………… "])
def test_a_leader_in_plain_text_is_a_gap_as_it_is_on_a_page(leader):
    document = read(f"Parcels{leader}14\nUnload at{leader}7 Sample Road\n")
    assert document.text.split("\n")[:2] == ["Parcels\t14", "Unload at\t7 Sample Road"]
