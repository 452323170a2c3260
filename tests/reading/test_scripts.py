import shutil
from pathlib import Path

import matplotlib
import pytest
import rapidocr
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont

from documents.errors import Unreadable
from tests.making import drawn, read, rendered, saved
from tests.reading.test_formats import pairs
from tests.reading.test_pdf_and_ocr import box_of, ink_box

registerFont(TTFont("Wide", Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans.ttf")))
RUSSIAN = ("Договор аренды квартиры", "Арендатор: Пётр Вымышленный", "Плата вносится ежемесячно")


def printed(*lines, mode=0, under=None):
    """Each line is given as it is printed, from the left."""

    def draw(canvas):
        if under:
            canvas.drawImage(ImageReader(under), 0, 0, 320, 160)
        for number, line in enumerate(lines):
            canvas.setFont("Wide", 13)
            canvas.drawRightString(300, 120 - 24 * number, line, mode=mode)

    return drawn(draw, pagesize=(320, 160))


def test_a_good_layer_in_a_script_that_the_ocr_lacks_is_kept():
    document = read(printed(*RUSSIAN, mode=3, under=rendered(printed(*RUSSIAN), scale=6.5)))
    assert (document.text.split("\n"), document.unread) == (list(RUSSIAN), [])


def test_a_scan_in_such_a_script_says_that_it_could_not_be_read():
    document = read(saved(rendered(printed("Rent: 950", *RUSSIAN)), "PNG"))
    assert document.text == "Rent: 950"
    assert "page 1 could not be read" in document.unread[0]
    with pytest.raises(Unreadable, match="no model for"):
        read(saved(rendered(printed(*RUSSIAN)), "PNG"))


def test_the_models_in_the_users_folder_are_tried_on_such_a_page(tmp_path):
    scan = saved(rendered(printed("Rent: 950", *RUSSIAN)), "PNG")
    shutil.copy(next(Path(rapidocr.__file__).parent.glob("models/*_rec_*.onnx")), tmp_path / "copy.onnx")
    assert read(scan, ocr_models=tmp_path).text == "Rent: 950"
    (tmp_path / "damaged.onnx").write_text("no model")
    with pytest.raises(ImportError, match=r"damaged\.onnx does not load"):
        read(scan, ocr_models=tmp_path)


@pytest.mark.parametrize(
    ("pieces", "logical"),
    [
        (["1,250.00", " :", "סכום לתשלום"[::-1]], "סכום לתשלום: 1,250.00"),
        (["Acme Ltd", " :", "שם הלקוח שלנו"[::-1]], "שם הלקוח שלנו: Acme Ltd"),
        ([".950 ", "דמי השכירות הם"[::-1]], "דמי השכירות הם 950."),
        (["(", "כהן"[::-1], ") ", "דן"[::-1]], "דן (כהן)"),
        (["١٢٣٫٥٠", " :", "\ufe8d\ufedf\ufee4\ufe92\ufee0\ufece"[::-1]], "المبلغ: ١٢٣٫٥٠"),
        (["The tenant is ", "דן כהן"[::-1], " from May"], "The tenant is דן כהן from May"),
    ],
)
def test_text_that_runs_leftwards_is_read_in_logical_order(pieces, logical):
    assert read(printed("".join(pieces))).text == logical


def test_a_label_on_the_right_has_its_value_on_the_left_and_boxes_lead_back():
    def draw(canvas, label="שכירות"[::-1]):
        canvas.setFont("Wide", 13)
        canvas.drawRightString(300, 120, label)
        canvas.drawString(40, 120, "950")

    document = read(drawn(draw, pagesize=(320, 160)))
    assert pairs(document) == {"שכירות": "950"}
    alone = rendered(drawn(lambda canvas: draw(canvas, ""), pagesize=(320, 160)))
    assert box_of(document, "950") == pytest.approx(ink_box(alone), abs=0.03)
