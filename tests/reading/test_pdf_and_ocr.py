import io

import numpy as np
import pypdfium2 as pdfium
import pytest
from PIL import Image
from reportlab.lib.pdfencrypt import StandardEncryption
from reportlab.lib.utils import ImageReader

from documents.errors import NeedsOcr
from documents.model import Document
from documents.raw import Frame, RawPage, Word
from documents.readers import pdf as pdf_reader
from documents.readers import text_layer
from records.observations import evidence_for
from tests.making import drawn, pdf, picture, read, rendered, saved

LINES = ("Tenancy agreement for the garden flat", "Monthly rent: 1,250.00", "The deposit is held in a scheme")


def box_of(document, text):
    start = document.text.index(text)
    return evidence_for(document, ((start, start + len(text)),))[0].box


def ink_box(image):
    rows, columns = np.nonzero(np.asarray(image) < 128)
    return (
        columns.min() / image.width,
        rows.min() / image.height,
        columns.max() / image.width,
        rows.max() / image.height,
    )


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("crop", [None, (40, 500, 340, 830)])
def test_a_box_lands_on_the_displayed_pixels(rotation, crop):
    source, buffer = pdfium.PdfDocument(pdf("Landmark")), io.BytesIO()
    page = source[0]
    page.set_rotation(rotation)
    if crop:
        page.set_cropbox(*crop)
    source.save(buffer)
    assert box_of(read(buffer.getvalue()), "Landmark") == pytest.approx(ink_box(rendered(buffer.getvalue())), abs=0.012)


def test_filled_fields_and_ticked_boxes_are_read_beside_their_labels():
    def draw(canvas):
        canvas.drawString(60, 700, "Tenant:")
        canvas.acroForm.textfield(name="tenant", value="Jo Specimen", x=150, y=694, height=20)
        for y, label, ticked in ((660, "Garage", True), (630, "Garden", False)):
            canvas.acroForm.checkbox(name=label, checked=ticked, x=60, y=y - 2, size=12)
            canvas.drawString(78, y, label)
        canvas.showPage()

    assert read(drawn(draw)).text.split("\n") == ["Tenant:\tJo Specimen", "☒ Garage", "☐ Garden"]


def test_a_pdf_with_only_an_owner_password_opens():
    assert read(pdf("Rent: 950", encrypt=StandardEncryption("", "owner", canPrint=0, strength=128))).text == "Rent: 950"


@pytest.mark.parametrize(("kind", "angle"), [("PNG", 0), ("JPEG", 4), ("PNG", 90), ("PDF", 180), ("PNG", 267)])
def test_a_scan_is_turned_and_deskewed_and_its_boxes_lead_back_to_the_page(kind, angle):
    def turned(*lines):
        return picture(*lines).rotate(angle, Image.BICUBIC, expand=True, fillcolor=255)

    document = read(saved(turned(*LINES), kind))
    assert document.text.split("\n") == list(LINES)
    assert box_of(document, LINES[1]) == pytest.approx(ink_box(turned("", LINES[1])), abs=0.04)


def test_each_page_of_a_tiff_is_read():
    document = read(saved(picture("First sheet"), "TIFF", save_all=True, append_images=[picture("Second sheet")]))
    assert [(document.pages[line.page].number, document.text_of(line)) for line in document.lines] == [
        (1, "First sheet"),
        (2, "Second sheet"),
    ]


def over_a_picture(lines, hidden):
    def draw(canvas):
        canvas.drawImage(ImageReader(picture(*lines).resize((2000, 1000))), 0, 0, 320, 160)
        for number, line in enumerate(hidden):
            text = canvas.beginText(30, 120 - 24 * number)
            text.setFont("Helvetica", 13)
            text.setTextRenderMode(3)
            text.textOut(line)
            canvas.drawText(text)

    return drawn(draw, pagesize=(320, 160))


@pytest.mark.parametrize(
    ("hidden", "source"),
    [
        (('Ten"ncy agre#ment for the g!rden flat', *LINES[1:]), "ocr"),
        (("Xqzvwkj wkqzxvjqk xzq wkj qzxvkw zqxj", "Wkzxqvj xqzk: Q,XZW.KK", "Xqz wkqzxvj zq xqkw zx q wkqzxv"), "ocr"),
        (("", *LINES[1:]), "mended"),
        (LINES, "text"),
    ],
    ids=["letters as punctuation", "scrambled letters", "heading missing", "truthful"],
)
def test_ocr_is_used_where_the_text_layer_lies_and_only_there(hidden, source):
    document = read(over_a_picture(LINES, hidden))
    assert (document.text.split("\n"), document.pages[0].source) == (list(LINES), source)


@pytest.mark.parametrize("broken", ["se\x00lement", "seGLYPH<c=3>lement", "se(cid:87)lement"])
def test_a_dropped_ligature_or_a_glyph_id_is_filled_in_from_the_pixels(broken):
    image = picture("settlement")
    left, top, right, bottom = ink_box(image)
    page = RawPage(1, "text", Frame.turned(1, 1 / 2), [Word(broken, left, top / 2, right, bottom / 2)])
    text_layer.mend(page, np.asarray(image), [], {}, 1)
    assert page.words[0].text == "settlement"


def test_ocr_is_chosen_page_by_page_and_no_page_is_read_twice(tmp_path, monkeypatch):
    def draw(canvas):
        canvas.drawString(30, 100, "Typed page")
        canvas.showPage()
        canvas.drawImage(ImageReader(picture("Scanned page")), 0, 0, 320, 160)

    data, pages_read, real = drawn(draw, pagesize=(320, 160)), [], pdf_reader._Pdf.read_page
    monkeypatch.setattr(
        pdf_reader._Pdf, "read_page", lambda self, n: (page := real(self, n), pages_read.append(n))[0] or page
    )
    with pytest.raises(NeedsOcr):
        read(data, cache=tmp_path, allow_ocr=False)
    assert [page.source for page in read(data, cache=tmp_path).pages] == ["text", "ocr"]
    assert read(data, cache=tmp_path).text == "Typed page\nScanned page"
    assert pages_read == [1, 2]
    monkeypatch.setattr("documents.cache.READER_VERSION", 99)
    read(data, cache=tmp_path)
    assert pages_read == [1, 2, 1, 2]


def test_a_word_keeps_the_ocrs_confidence_when_it_is_stored():
    scan = read(saved(picture("Monthly rent", "Il1lO0Il1O0lI"), "PNG"))
    plain, *_, lookalikes = Document.from_json(scan.to_json()).words
    assert lookalikes.sureness < plain.sureness <= read(pdf("Monthly rent")).words[0].sureness == 100
