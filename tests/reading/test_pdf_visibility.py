"""What a person sees on a PDF's page is read, and nothing else."""

import pytest
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import stringWidth

from documents.errors import Unreadable
from tests.making import drawn, picture, read


def text(content, x=20, y=100, size=10, style=""):
    return f"q BT /F {size} Tf {style} {x} {y} Td ({content}) Tj ET Q "


def page(content, form="", form_entries="", page_entries="", catalogue=""):
    """A PDF of one page. /Off and /On are layers, /Faint is half transparent, /Clear wholly, and /X is the form."""
    resources = (
        "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>/Properties<</Off 6 0 R/On 7 0 R>>"
        "/ExtGState<</Faint<</ca 0.25>>/Clear<</ca 0>>>>/XObject<</X 5 0 R>>>>"
    )
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[6 0 R 7 0 R]/D<</OFF[6 0 R]>>>>{catalogue}>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 300 200]/Contents 4 0 R{resources}{page_entries}>>",
        f"<</Length {len(content)}>>stream\n{content}\nendstream",
        f"<</Subtype/Form/BBox[0 0 300 150]{form_entries}{resources}/Length {len(form)}>>stream\n{form}\nendstream",
        "<</Type/OCG/Name(Off)>>",
        "<</Type/OCG/Name(On)>>",
    ]
    body, offsets = "%PDF-1.5\n", ""
    for number, one in enumerate(objects, 1):
        offsets += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{one}\nendobj\n"
    ending = f"xref\n0 8\n0000000000 65535 f \n{offsets}trailer<</Size 8/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF"
    return (body + ending).encode()


RENT, OLD = text("Rent 950"), text("Rent 700", y=80)
WHITE_BOX = "q 1 g 15 76 80 14 re f Q "
END = 20 + stringWidth("Rent 950", "Helvetica", 10)

HIDDEN = {
    "under a white box": page(RENT + OLD + WHITE_BOX),
    "under a black box": page(RENT + OLD + "15 76 80 14 re f"),
    "under a broad stroke": page(RENT + OLD + "14 w 15 83 m 95 83 l S"),
    "under a picture": page(RENT + OLD + "q 80 0 0 14 15 76 cm BI /W 1/H 1/BPC 8/CS/G/F/AHx ID FF> EI Q"),
    "under an annotation": page(RENT + OLD, page_entries="/Annots[<</Subtype/Square/Rect[10 72 99 94]/IC[1 1 1]>>]"),
    "under the new value": page(text("Rent 700") + "q 1 g 15 96 80 14 re f Q " + RENT),
    "under the same value": page(RENT + "q 1 g 15 96 80 14 re f Q " + RENT),
    "part of a line replaced": page(text("Rent 900") + "q 1 g 42 96 40 14 re f Q " + text("950", x=43.9)),
    "on a turned page": page(RENT + OLD + WHITE_BOX, page_entries="/Rotate 90"),
    "white on white": page(RENT + text("Rent 700", y=80, style="1 g")),
    "white under the visible text": page(text("Rent 700", style="1 g") + RENT),
    "in the colour of its box": page(RENT + "q .2 .4 .8 rg 15 76 80 14 re f " + OLD + "Q"),
    "transparent": page(RENT + "q /Clear gs " + OLD + "Q"),
    "unpainted": page(RENT + text("Rent 700", y=80, style="3 Tr")),
    "clipped away": page(RENT + "q 0 0 10 10 re W n " + OLD + "Q"),
    "clipped after its second word": page("q 15 90 47 20 re W n " + text("Rent 950 700") + "Q"),
    "in a layer that is off": page("/OC /On BDC " + RENT + "EMC /OC /Off BDC " + OLD + "EMC"),
    "in a form that is off": page(RENT + "/X Do", OLD, "/OC 6 0 R"),
    "outside its form": page(RENT + "/X Do", text("Rent 700", y=170)),
    "in a moved form under a box": page(RENT + "q 1 0 0 1 0 40 cm /X Do Q " + WHITE_BOX, text("Rent 700", y=40)),
    "struck by a line": page(RENT + OLD + f"20 83 m {END} 83 l S"),
    "struck by a bar": page(RENT + OLD + "1 0 0 rg 19 82.5 43 .8 re f"),
    "struck aslant": page(RENT + OLD + f"20 79 m {END} 88 l S"),
    "struck by an annotation": page(RENT + OLD, page_entries="/Annots[<</Subtype/StrikeOut/Rect[20 78 61 88]>>]"),
}
SEEN = {
    "white on a dark box": page("q 15 96 80 14 re f 1 g " + RENT + "Q"),
    "white on a dark shape": page("q 0 90 m 150 90 l 150 100 120 120 100 120 c 0 120 l 5 100 l f 1 g " + RENT + "Q"),
    "pale grey": page(text("Rent 950", style=".92 g")),
    "under a highlight": page(RENT + "/Faint gs 1 1 0 rg 15 96 80 14 re f"),
    "inside a frame": page(RENT + "10 90 100 30 re 12 92 96 26 re f*"),
    "half clipped": page("q 15 103 80 14 re W n " + RENT + "Q"),
    "printed twice": page(RENT + text("Rent 950", x=20.2) + "/Faint gs 15 96 80 14 re f"),
    "underlined": page(RENT + f"20 98.5 m {END} 98.5 l S"),
    "on the line of a form": page(RENT + f"20 100.3 m {END} 100.3 l S"),
    "crossed by a table's rule": page(RENT + "15 103 m 65 103 l S 65 103 m 280 103 l S"),
}


@pytest.mark.parametrize("parser", ["pdfium", "docling"])
@pytest.mark.parametrize("case", [*HIDDEN, *SEEN])
def test_only_what_shows_is_read(case, parser):
    assert read((HIDDEN | SEEN)[case], pdf_reader=parser).text.split() == ["Rent", "950"]


def test_a_scans_layer_stays_whether_it_is_unpainted_or_under_the_picture_but_not_under_a_patch():
    def draw(canvas):
        canvas.setFont("Helvetica", 13)
        canvas.drawString(30, 120, "Layer under the scan")
        canvas.drawImage(ImageReader(picture("Layer under the scan", "Unpainted", "Patched")), 0, 0, 320, 160)
        layer = canvas.beginText(30, 96)
        layer.setFont("Helvetica", 13, 24)
        layer.setTextRenderMode(3)
        layer.textLines("Unpainted\nPatched")
        canvas.drawText(layer)
        canvas.setFillGray(1)
        canvas.rect(25, 66, 100, 20, stroke=0, fill=1)

    document = read(drawn(draw, pagesize=(320, 160)))
    assert (document.text.split("\n"), document.pages[0].source) == (["Layer under the scan", "Unpainted"], "text")


@pytest.mark.parametrize(
    "overlay",
    [
        text("COPY", 50, 85, 40, ".85 g"),
        text("COPY", 80, 85, 30, "/Faint gs"),
        text("PAID", 15, 85, 36, "1 0 0 rg"),
        "q .99 .14 -.14 .99 90 85 cm " + text("PAID", 0, 0, 20, "1 0 0 rg") + "Q ",
    ],
    ids=["pale", "between label and value", "stamp", "tilted stamp"],
)
def test_a_watermark_or_a_stamp_leaves_the_lines_whole(overlay):
    rows = [("Tenant", "Jo"), ("Rent", "950"), ("Term", "12")]
    lines = "".join(text(a, y=108 - 14 * n) + text(b, 200, 108 - 14 * n) for n, (a, b) in enumerate(rows))
    document = read(page(overlay + lines))
    assert document.text.split("\n")[:3] == ["\t".join(row) for row in rows]
    assert [line.kind for line in document.lines[3:]] == ["furniture"]


@pytest.mark.parametrize(
    ("before", "mark", "after", "expected"),
    [
        ("Rent 950", "1", "", "Rent 950"),
        ("Rent 950", "2,3", " a month", "Rent 950 a month"),
        ("Rent 950", "1", ", paid", "Rent 950, paid"),
        ("Rent 9.50", "12", "", "Rent 9.50"),
        ("Rent", "1\\)", ": 950", "Rent: 950"),
        ("Area 45 m", "2", "", "Area 45 m²"),
        ("Due 1", "st", " May", "Due 1st May"),
        ("Price $12", "99", "", "Price $12⁹⁹"),
    ],
)
def test_a_raised_mark_is_no_digit(before, mark, after, expected):
    content = f"BT /F 10 Tf 20 100 Td ({before}) Tj /F 6.5 Tf 3.5 Ts ({mark}) Tj /F 10 Tf 0 Ts ({after}) Tj ET"
    assert read(page(content)).text == expected


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (text("AMOUNT DUE", style="4 Tc") + text("950", 200), "AMOUNT DUE\t950"),
        (text("NO OF LS-0482", style="3 Tc"), "NO OF LS-0482"),
        (text("A M O U N T   D U E") + text("950", 200), "AMOUNT DUE\t950"),
        (text("1 1 1 1 1"), "1 1 1 1 1"),
        (text("M    T    W    F"), "M T W F"),
        (text("123", style="20 Tc"), "1\t2\t3"),
    ],
)
def test_spaced_letters_are_words_and_columns_are_not(content, expected):
    assert read(page(content)).text == expected


def test_a_dynamic_xfa_form_is_refused_with_what_to_do():
    with pytest.raises(Unreadable, match=r"XFA form.*print it"):
        read(page(text("Please wait"), catalogue="/NeedsRendering true/AcroForm<</Fields[]/XFA 4 0 R>>"))
