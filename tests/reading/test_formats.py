import datetime
import io
import json
from email.message import EmailMessage

import openpyxl
import pytest
from docling_core.types.doc import (
    BoundingBox,
    DocItemLabel,
    DoclingDocument,
    ProvenanceItem,
    Size,
    TableCell,
    TableData,
)
from docx.oxml import parse_xml
from hypothesis import given
from hypothesis import strategies as st

from documents.errors import Unreadable
from documents.model import Document
from documents.outline import outline
from records.observations import evidence_for
from tests.making import pdf, read, word_file

WORD_NAMESPACES = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:v="urn:schemas-microsoft-com:vml" '
    'xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml"'
)


def pairs(document):
    return {document.read((group.label,)): document.read(group.value) for group in document.groups}


@pytest.mark.parametrize(
    ("media", "data"),
    [
        ("pdf", pdf("Rent: 950")),
        ("docx", word_file(lambda d: d.add_paragraph("Rent: 950"))),
        ("html", "<html><body><p><b>Rent:</b> 950</p></body></html>"),
        ("markdown", "# Let\n\n**Tenant:** Al\n**Rent:** 950\n"),
        ("csv", "Item;Value\nRent;950\nTerm;12\n"),
        ("text", "Rent: 950"),
        ("json", '{"Rent": 950}'),
        ("xml", "<Let><Rent>950</Rent></Let>"),
        ("rtf", r"{\rtf1 Rent: 950}"),
        ("chat", json.dumps([{"sender": "al", "text": "Rent: 950"}])),
        ("email", "From: a@example.com\nSubject: Let\nMIME-Version: 1.0\n\nRent: 950\n"),
    ],
    ids=lambda value: value if value in ("pdf", "docx", "html", "markdown", "csv", "text", "chat", "email") else "",
)
def test_the_format_is_told_by_content_and_gives_label_value_groups(media, data):
    document = read(data, "misleading.jpg")
    assert document.media == media
    assert pairs(document)["Rent"] == "950"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        *(
            (name, "Årets överskott är 950 € för föreningen")
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
        ),
        ("cp1251", "Договор аренды квартиры заключён между сторонами на один год, оплата каждый месяц."),
        ("shift_jis", "この賃貸契約は一年間有効です。家賃は毎月支払われます。これは架空の文書です。"),
    ],
)
def test_legacy_encodings_are_decoded(encoding, text):
    assert read(f"{text}\r\n".encode(encoding)).text == text


def test_html_follows_its_declared_encoding_and_keeps_ancestry_and_repeated_groups():
    events = "".join(
        f'<div class="event"><h3>{name}</h3><span>{day}</span><span>19:00</span></div>'
        for name, day in (("Fête", "3 May"), ("Bal", "4 May"))
    )
    document = read(
        f'<html><meta charset="iso-8859-15"><body><main>{events}</main><script>hidden()</script>'.encode("iso-8859-15")
    )
    assert document.text == "Fête\n3 May\t19:00\nBal\n4 May\t19:00"
    assert document.lines[0].path == "html > body > main > div.event > h3"
    assert [line.repeat[1] for line in document.lines] == [0, 0, 1, 1]


def test_docx_gives_headers_footers_text_boxes_merged_cells_and_checkboxes():
    def build(document):
        document.sections[0].header.paragraphs[0].text = "Running head"
        document.sections[0].footer.paragraphs[0].text = "Running foot"
        table = document.add_table(2, 3)
        table.cell(0, 0).merge(table.cell(0, 1)).text = "Joined cell"
        for column, text in enumerate("abc"):
            table.cell(1, column).text = text
        box = "<w:pict><v:shape><v:textbox><w:txbxContent><w:p><w:r><w:t>Boxed words</w:t></w:r></w:p></w:txbxContent></v:textbox></v:shape></w:pict>"
        document.add_paragraph()._p.append(parse_xml(f"<w:r {WORD_NAMESPACES}>{box}</w:r>"))
        for state, mark, text in ((1, "☒", "Garage"), (0, "☐", "Garden")):
            control = f'<w:sdtPr><w14:checkbox><w14:checked w14:val="{state}"/></w14:checkbox></w:sdtPr>'
            paragraph = document.add_paragraph()
            paragraph._p.append(
                parse_xml(
                    f"<w:sdt {WORD_NAMESPACES}>{control}<w:sdtContent><w:r><w:t>{mark}</w:t></w:r></w:sdtContent></w:sdt>"
                )
            )
            paragraph.add_run(f" {text}")

    text = read(word_file(build)).text
    for expected in ("Running head", "Running foot", "Boxed words", "Joined cell", "☒ Garage", "☐ Garden"):
        assert text.count(expected) == 1, expected


def test_xlsx_is_read_as_displayed_without_its_hidden_sheets():
    workbook, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in (("Start", datetime.date(2031, 5, 2)), ("Rate", 0.045), ("Weight", 1.234)):
        workbook.active.append(row)
    workbook.active["B2"].number_format = "0.0%"
    hidden = workbook.create_sheet("Workings")
    hidden["A1"], hidden.sheet_state = "Unseen", "hidden"
    workbook.save(buffer)
    document = read(buffer.getvalue())
    assert pairs(document) == {"Start": "2031-05-02", "Rate": "4.5%", "Weight": "1.2340"}
    assert "Unseen" not in document.text


def mail_with(*attachments):
    message = EmailMessage()
    message["From"], message["Subject"] = "a@example.com", "Förslag"
    message.set_content("See attached.")
    for name, data in attachments:
        message.add_attachment(data, "application", "octet-stream", filename=name)
    return message.as_bytes()


def test_an_email_is_read_with_its_attachments_and_evidence_names_the_attachment():
    document = read(mail_with(("offer.pdf", pdf("Rent: 950"))))
    assert "Subject: Förslag" in document.text
    start = document.text.index("950")
    [evidence] = evidence_for(document, ((start, start + 3),))
    assert (evidence.part, evidence.page, evidence.text) == ("offer.pdf", 1, "950")


def test_an_attachment_that_cannot_be_read_keeps_the_record_from_validating(desk):
    desk.fields("subject: {type: text, labels: [Subject]}")
    record = desk.extract(mail_with(("offer.pdf", pdf("Rent: 950")[:200])))
    assert (record.values["subject"], record.status) == ("Förslag", "needs_review")
    assert "offer.pdf: The PDF is truncated" in record.checks[0].message


@pytest.mark.parametrize(
    "export",
    [
        {
            "name": "Plans",
            "chat_messages": [
                {"sender": "human", "text": "One"},
                {"sender": "assistant", "content": [{"text": "Two"}]},
            ],
        },
        [
            {
                "mapping": {
                    "a": {"message": {"author": {"role": "user"}, "content": {"parts": ["One"]}}},
                    "b": {"message": {"author": {"role": "assistant"}, "content": {"parts": ["Two"]}}},
                }
            }
        ],
        {"messages": [{"from": "Al", "text": ["O", {"type": "bold", "text": "ne"}]}, {"from": "Bo", "text": "Two"}]},
    ],
)
def test_a_chat_export_is_read_message_by_message(export):
    document = read(json.dumps(export))
    assert [page.part for page in document.pages] == ["message 1", "message 2"]
    assert document.text.split("\n")[1::2] == ["One", "Two"]


@pytest.mark.parametrize("wrap", [lambda content: content, lambda content: {"document": {"json_content": content}}])
def test_a_docling_document_keeps_its_pages_boxes_headings_and_tables(wrap):
    def at(*edges):
        return ProvenanceItem(page_no=1, bbox=BoundingBox.from_tuple(edges, "TOPLEFT"), charspan=(0, 5))

    source = DoclingDocument(name="let")
    source.add_page(1, Size(width=500, height=1000))
    source.add_heading("Terms", prov=at(50, 100, 90, 112))
    source.add_text(DocItemLabel.TEXT, "Rent: 950", prov=at(50, 200, 100, 212))
    cells = [
        TableCell(
            text=text,
            start_row_offset_idx=r,
            end_row_offset_idx=r + 1,
            start_col_offset_idx=c,
            end_col_offset_idx=c + 1,
        )
        for r, row in enumerate([["Item", "Cost"], ["Keys", "12.00"]])
        for c, text in enumerate(row)
    ]
    source.add_table(TableData(table_cells=cells, num_rows=2, num_cols=2), prov=at(50, 300, 400, 340))
    layout = outline(read(json.dumps(wrap(source.export_to_dict()))))
    assert layout["sections"][0]["title"] == "Terms"
    assert layout["pages"][0]["lines"][1]["box"] == (0.1, 0.2, 0.2, 0.212)
    assert layout["tables"][0]["rows"][-1]["cells"] == ["Keys", "12.00"]


@given(st.text(st.sampled_from('aZé1 .,:;|-"\t\n#=*'), max_size=120), st.sampled_from(["a.txt", "a.csv"]))
def test_any_text_is_refused_or_read_with_every_word_where_the_text_has_it(text, name):
    try:
        document = read(text, name)
    except Unreadable as error:
        assert error.code in ("empty", "no_text")
        return
    assert [
        document.text[start : start + len(word.text)]
        for word, start in zip(document.words, document.word_starts, strict=True)
    ] == document.text.split()
    assert Document.from_json(document.to_json()) == document


def test_a_short_csv_does_not_change_how_the_next_is_read():
    read("a,b", "a.csv")
    assert read("Description;Value\nRent;950\nTerm;12\n", "b.csv").text.startswith("Description\tValue")
