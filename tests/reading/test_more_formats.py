import dataclasses
import json
from pathlib import Path

import msgforge
import pytest
from docling_core.types.doc import DocItemLabel, DoclingDocument
from pydantic_core import to_json

from documents.errors import Unreadable
from documents.model import Document
from documents.outline import outline
from documents.pictures import page_jpeg
from tests.making import opendocument, pdf, read, zipped
from tests.reading.test_formats import pairs
from tests.reading.test_spreadsheets import xls


def by_path(document):
    return {line.path: document.text_of(line) for line in document.lines if line.path}


def test_xml_gives_each_value_with_its_name_and_path():
    document = read(
        '<?xml version="1.0" encoding="ISO-8859-15"?><o:Order xmlns:o="urn:o"><o:OrderID>€1</o:OrderID>'
        '<Line><Price unit="EUR">5.50</Price></Line><Line><Price>7</Price></Line><p>A <b>short</b> note</p></o:Order>'.encode(
            "iso-8859-15"
        )
    )
    assert by_path(document) == {
        "/Order/OrderID": "Order ID:\t€1",
        "/Order/Line[1]/Price": "Price:\t5.50 EUR",
        "/Order/Line[1]/Price/@unit": "unit:\tEUR",
        "/Order/Line[2]/Price": "Price:\t7",
        "/Order/p": "p:\tA short note",
    }
    assert [line.repeat for line in document.lines if line.path.endswith("Price")] == [
        ("/Order/Line", n) for n in (0, 1)
    ]


def test_xml_that_declares_entities_is_refused(tmp_path):
    (own := tmp_path / "other.txt").write_text("Unrelated")
    for declaration in (f'SYSTEM "{own.as_uri()}"', '"950"'):
        with pytest.raises(Unreadable, match="declares entities"):
            read(f'<?xml version="1.0"?><!DOCTYPE Let [<!ENTITY rent {declaration}>]><Let>&rent;</Let>')


def test_json_gives_each_value_with_its_name_and_path_even_beside_a_comment():
    content = '{"lines": [{"name": "Keys", "text": "Two", "price": 1.250}], '
    content += '"order_no": "A1", "void": null, "tags": ["x"], "note": {"author": "Al", "text": "Hi"}}'
    assert by_path(read(content)) == {
        "/order_no": "order no:\tA1",
        "/lines[1]/name": "name:\tKeys",
        "/lines[1]/text": "text:\tTwo",
        "/lines[1]/price": "price:\t1.2500",
        "/tags[1]": "tags:\tx",
        "/note/author": "author:\tAl",
        "/note/text": "text:\tHi",
    }


def test_rtf_gives_its_characters_tables_and_fields():
    document = read(
        r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}{\f1\fcharset204 Arial;}{\f2\fcharset128 Mincho;}}{\info{\title No}}"
        r"Si\'e2n \u8364\'80 {\f1 \'c4\'e0} {\f2 \'89\'7e}{\pict\bin2 }}} {\field{\*\fldinst DATE}{\fldrslt 2 May}}\par"
        r"\trowd\pard\intbl Item\cell Cost\cell\row\trowd\pard\intbl Spare\par keys\cell 12.00\cell\row\pard End}"
    )
    assert document.text.startswith("Siân € Да 円 2 May\n")
    assert outline(document)["tables"][0]["rows"][-1]["cells"] == ["Spare keys", "12.00"]


def test_html_tables_keep_their_columns_under_merged_cells_and_layout_tables_are_opened():
    table = "<table><tr><th>Item<th>Size<th>Cost<tr><td rowspan=2>Keys<td>Small<td>12.00<tr><td>Large<td>15.00<tr><td colspan=2>Sum<td>27.00</table>"
    [found] = outline(read(f"<table><tr><td><p>Order</p>{table}</td></tr></table>"))["tables"]
    assert [row["cells"] for row in found["rows"]] == [
        ["Keys", "Small", "12.00"],
        ["", "Large", "15.00"],
        ["Sum", "", "27.00"],
    ]


def test_an_opendocument_presentation_is_read_slide_by_slide():
    slide = "<draw:page><draw:frame><draw:text-box><text:p>Rent: {}</text:p></draw:text-box></draw:frame></draw:page>"
    document = read(opendocument("presentation", slide.format(950) + slide.format(975)))
    assert (document.text, [page.part for page in document.pages]) == ("Rent: 950\nRent: 975", ["slide 1", "slide 2"])


def test_a_zip_is_read_as_its_files_and_says_which_it_could_not_read():
    data = zipped({"let/offer.pdf": pdf("Rent: 950"), "__MACOSX/let/._offer.pdf": b"\0\5\x16", "bad.pdf": b"%PDF-1.4"})
    document = read(data)
    assert (document.text, document.pages[0].part) == ("Rent: 950", "let/offer.pdf")
    assert document.unread == ["bad.pdf: The PDF is truncated: its end marker is missing."]
    assert page_jpeg(data, 1, "let/offer.pdf") == page_jpeg(pdf("Rent: 950"), 1)


@pytest.mark.parametrize("body", [{"text_body": "Term: 12"}, {"html_body": "<p>Term: <s>6</s> 12</p>"}])
def test_an_outlook_message_is_read_with_its_attachments(body):
    message = msgforge.Message(subject="Förslag", to=[("jo@example.com", "Jo")], **body)
    message.attach_bytes("offer.pdf", pdf("Rent: 950"))
    found = pairs(read(message.as_bytes()))
    assert [found[name] for name in ("Subject", "To", "Term", "Rent")] == [
        "Förslag",
        "Jo <jo@example.com>",
        "12",
        "950",
    ]
    assert page_jpeg(message.as_bytes(), 1, "offer.pdf")


def test_a_heic_photograph_is_read():
    data = Path(__file__).with_name("fictitious-rent.heic").read_bytes()  # no encoder for it is free of the GPL
    assert read(data).text == "Monthly rent: 950"
    assert page_jpeg(data, 1)


def test_an_old_word_file_is_refused_with_what_to_do():
    entry = "Workbook".encode("utf-16-le").ljust(64, b"\0") + b"\x12\0"
    data = xls().replace(entry, "WordDocument".encode("utf-16-le").ljust(64, b"\0") + b"\x1a\0")
    with pytest.raises(Unreadable, match=r"\(\.doc\) is unsupported\. Save the file as DOCX"):
        read(data)


@pytest.mark.parametrize(("status", "whole"), [("success", True), ("partial_success", False), ("failure", False)])
def test_a_partial_conversion_by_docling_is_not_a_whole_document(status, whole):
    source = DoclingDocument(name="let")
    source.add_text(DocItemLabel.TEXT, "Rent: 950")
    document = read(json.dumps({"status": status, "errors": [], "document": {"json_content": source.export_to_dict()}}))
    assert (document.text, not document.unread) == ("Rent: 950", whole)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_a_text_with_a_few_control_characters_is_text(encoding):
    assert read("\x01Rent: \x1b[1m£950\x1b[0m\x00\nTerm: 12\x07\x1a".encode(encoding)).text == "Rent: £950\nTerm: 12"


def test_a_picture_inside_html_does_not_count_as_its_text():
    page = f'<html><p>Rent</p><img src="data:image/png;base64,{"QUJD" * 400_000}"></html>'
    assert read(page, limits={"text_megabytes": 1}).text == "Rent"


def test_a_document_stored_in_format_1_opens():
    document = read("Rent: 950")
    fields = {one.name: getattr(document, one.name) for one in dataclasses.fields(document)}
    stored = to_json(fields | {"format": 1, "words": list(document.words), "word_starts": list(document.word_starts)})
    assert Document.from_json(stored) == document


def test_a_long_document_comes_back_whole_from_its_json():
    document = read("Item,Cost\n" + "".join(f"Key {n},{n}.50\n" for n in range(2_500)) + "\nA,B,C\nx,1,2\n", "a.csv")
    assert [len(table.rows) for table in document.tables] == [2_500, 1]
    assert Document.from_json(document.to_json()) == document
