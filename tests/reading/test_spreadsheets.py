import io
import struct
import zipfile

import openpyxl
import pytest
import xlwt
from hypothesis import given
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font, PatternFill
from openpyxl.utils.datetime import MAC_EPOCH

from documents.readers.sheets.display import shown
from tests.making import opendocument, read, zipped


@pytest.mark.parametrize(
    ("value", "code", "text"),
    [
        (1294.75, "General", "1294.75"),
        (0.1 + 0.2, "General", "0.3"),
        (19.996, "#,##0.00", "20.00"),
        (1.5, "0.000", "1.5000"),
        (486.5, "#,##0.00\\ [$EUR]", "486.50 EUR"),
        (92.3, "[$£-809]#,##0.00", "£92.30"),
        (92.3, "[$kr-41D] 0.00", "kr 92.30"),
        (92.3, '"US$"0.00', "US$92.30"),
        (92.3, "[$-409]0.0", "92.3"),
        (-12, "$#,##0_);[Red]($#,##0)", "-$12"),
        (-12, "0;[Red]0", "-12"),
        (0, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "0"),
        (0, '0;-0;"-"', "0"),
        (0.045, "0.0%", "4.5%"),
        (5, '0"%"', "5%"),
        (5, "0\\%", "5%"),
        (4_820_350, "#,##0,", "4820.35×10³"),
        (4_820_000, '£0.0,,"m"', "£4.82×10⁶"),
        (4_820_000, '0," TEUR"', "4820×10³ EUR"),
        (950, '[>=1000]0,"k";0" units"', "950 units"),
        (42, "00000", "00042"),
        (42, '"INV-"0000', "INV-0042"),
        (12345678, "000-00-0000", "012-34-5678"),
        (1.5, "# ?/?", "1.5"),
        (12345.678, "0.00E+00", "12345.6780"),
        (45356, "dd/mm/yyyy", "2024-03-05"),
        (45356.5, "[$-F800]dddd\\,\\ mmmm\\ dd", "2024-03-05"),
        (45356.5, "d/m/yy h:mm AM/PM", "2024-03-05 12:00"),
        (45356, 'yyyy"年"m"月"d"日"', "2024-03-05"),
        (0.75, "h:mm", "18:00"),
        (1.25, "[h]:mm:ss", "30:00:00"),
        (3, '0 "days"', "3 days"),
        (950, ";;;", ""),
    ],
)
def test_a_number_means_what_its_format_shows(value, code, text):
    assert shown(value, code) == text


@given(
    st.floats(allow_nan=False, allow_infinity=False),
    st.text(st.sampled_from('0#?.,;%"\\[]$<=1ymdhE+_*@ /'), max_size=16),
)
def test_no_format_code_crashes(value, code):
    assert isinstance(shown(value, code), str)


# The same sheet in each format: a label, a value, its format, and how the row is hidden. Column B is hidden too.
ROWS = [
    ("Start", 43894, "dd/mm/yyyy", None),
    ("Old rent", 700, "0", "row"),
    ("Rent", 950.5, "#,##0.00 [$EUR]", None),
    ("Rise", 5, '0"%"', None),
    ("Rate", 0.2, "0%", None),
    ("Value", 4_820_000, "#,##0,", None),
    ("Fee", 60, "0", "struck"),
    ("Bonus", 70, "0", "white"),
]
SHOWN = "Let\nStart\t2024-03-05\nRent\t950.50 EUR\nRise\t5%\nRate\t20%\nValue\t4820×10³\nFee\nBonus"


def saved(workbook):
    workbook.save(buffer := io.BytesIO())
    return buffer.getvalue()


def xlsx():
    workbook = openpyxl.Workbook()
    workbook.epoch, sheet = MAC_EPOCH, workbook.active
    sheet.title, sheet.column_dimensions["B"].hidden = "Let", True
    for number, (label, value, code, how) in enumerate(ROWS, 1):
        sheet.append([label, "Unseen", value])
        cell, sheet.row_dimensions[number].hidden = sheet.cell(number, 3), how == "row"
        cell.number_format, cell.font = code, Font(strike=how == "struck", color="FFFFFF" if how == "white" else None)
    workbook.create_sheet("Workings").sheet_state = "veryHidden"
    workbook["Workings"]["A1"] = "Unseen"
    return saved(workbook)


def strict_xlsx():
    with zipfile.ZipFile(io.BytesIO(xlsx())) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for space in ("spreadsheetml", "officeDocument"):
        old, new = f"schemas.openxmlformats.org/{space}/2006", f"purl.oclc.org/ooxml/{space}"
        parts = {name: text.replace(old, new) for name, text in parts.items()}
    return zipped({name: text.replace('t="n"><v>43894', 't="d"><v>2024-03-05') for name, text in parts.items()})


def xls():
    workbook = xlwt.Workbook()
    workbook.dates_1904, sheet = True, workbook.add_sheet("Let")
    sheet.col(1).hidden = True
    for number, (label, value, code, how) in enumerate(ROWS):
        sheet.write(number, 0, label)
        sheet.write(number, 1, "Unseen")
        sheet.write(
            number,
            2,
            value,
            xlwt.easyxf({"struck": "font: struck_out on", "white": "font: colour white"}.get(how, ""), code),
        )
        sheet.row(number).hidden = how == "row"
    other = workbook.add_sheet("Workings")
    other.visibility = 1
    other.write(0, 0, "Unseen")
    return saved(workbook)


def xlsb():
    def record(kind, body=b""):
        return (bytes([kind]) if kind < 128 else bytes([kind & 127 | 128, kind >> 7])) + bytes([len(body)]) + body

    def within(begin, *records, count=True):
        return record(begin, struct.pack("<I", len(records)) * count) + b"".join(records) + record(begin + 1)

    def text(value):
        return struct.pack("<I", len(value)) + value.encode("utf-16-le")

    def sheet(*records):
        hidden_column = record(60, struct.pack("<4IH", 1, 1, 2000, 0, 1))
        return within(129, within(390, hidden_column, count=False), within(145, *records, count=False), count=False)

    def row(number, label, value, how):
        number_cell = record(5, struct.pack("<IId", 2, number + 1, value))
        if value == int(value):
            number_cell = record(2, struct.pack("<IIi", 2, number + 1, value << 2 | 2))
        header = record(0, struct.pack("<IIHxBxI", number, 0, 300, 0x10 * (how == "row"), 0))
        return header + record(6, bytes(8) + text(label)) + record(7, struct.pack("<III", 1, 0, 0)) + number_cell

    looks = [(0, b"\x05\0\0\0\0\0\0\xff"), (8, b"\x05\0\0\0\0\0\0\xff"), (0, b"\x05\0\0\0\xff\xff\xff\xff")]
    fonts = [record(43, struct.pack("<3H6x", 200, flags, 400) + ink + b"\0" + text("Arial")) for flags, ink in looks]
    codes = [record(44, struct.pack("<H", 170 + n) + text(one[2])) for n, one in enumerate(ROWS)]
    uses = [(0, 0), *((170 + n, {"struck": 1, "white": 2}.get(one[3], 0)) for n, one in enumerate(ROWS))]
    styles = within(617, *(record(47, struct.pack("<4H6xH", 0, *use, 0, 63)) for use in uses))
    sheets = [
        record(156, struct.pack("<II", n, n + 1) + text(f"sheet{n}") + text(name))
        for n, name in enumerate(["Let", "Workings"])
    ]
    kinds = {"sheet0": "worksheet", "sheet1": "worksheet", "styles": "styles", "strings": "sharedStrings"}

    def relations(kinds):
        base = "http://schemas.openxmlformats.org"
        each = (
            f'<Relationship Id="{name}" Type="{base}/officeDocument/2006/relationships/{kind}" Target="{name}.bin"/>'
            for name, kind in kinds.items()
        )
        return f'<Relationships xmlns="{base}/package/2006/relationships">{"".join(each)}</Relationships>'

    return zipped(
        {
            "xl/_rels/workbook.bin.rels": relations(kinds),
            "xl/workbook.bin": within(
                131, record(153, struct.pack("<II", 1, 0) + text("")), within(143, *sheets, count=False), count=False
            ),
            "xl/styles.bin": within(
                278, within(615, *codes), within(611, *fonts), within(603, record(45, bytes(68))), styles, count=False
            ),
            "xl/strings.bin": record(159, struct.pack("<II", 1, 1)) + record(19, b"\0" + text("Unseen")) + record(160),
            "xl/sheet0.bin": sheet(*(row(n, label, value, how) for n, (label, value, _, how) in enumerate(ROWS))),
            "xl/sheet1.bin": sheet(row(0, "Unseen", 1, None)),
        }
    )


def ods():
    def cell(text, attributes='office:value-type="string"'):
        return f"<table:table-cell {attributes}><text:p>{text}</text:p></table:table-cell>"

    def number(text, value, kind="float", style=""):
        return cell(
            text, f'office:value-type="{kind}" office:value="{value}" office:currency="EUR" table:style-name="{style}"'
        )

    def style(name, family, inner="", more=""):
        return f'<style:style style:name="{name}" style:family="{family}" {more}>{inner}</style:style>'

    values = [cell("05.03.24", 'office:value-type="date" office:date-value="2024-03-05"'), number("700", 700)]
    values += [number("950,50 €", 950.5, "currency", "money"), number("5%", 5), number("20 %", 0.2, "percentage")]
    values += [
        number("4.820", 4_820_000, style="scaled"),
        number("60", 60, style="struck"),
        number("70", 70, style="white"),
    ]
    rows = "".join(
        f'<table:table-row table:visibility="{"filter" if how == "row" else "visible"}">{cell(label)}{cell("Unseen")}{value}'
        '<table:table-cell table:number-columns-repeated="16381"/></table:table-row>'
        for (label, _, _, how), value in zip(ROWS, values, strict=True)
    )
    rest = '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    body = f'<table:table table:name="Let"><table:table-column/><table:table-column table:visibility="collapse"/>{rows}{rest}</table:table>'
    body += f'<table:table table:name="Workings" table:style-name="gone"><table:table-row>{cell("Unseen")}</table:table-row></table:table>'
    styles = [
        '<number:number-style style:name="k"><number:number number:display-factor="1000"/></number:number-style>',
        '<number:currency-style style:name="c"><number:number number:decimal-places="2"/></number:currency-style>',
        style("scaled", "table-cell", more='style:data-style-name="k"'),
        style("money", "table-cell", more='style:data-style-name="c"'),
        style("struck", "table-cell", '<style:text-properties style:text-line-through-style="solid"/>'),
        style("white", "table-cell", '<style:text-properties fo:color="#ffffff"/>'),
        style("gone", "table", '<style:table-properties table:display="false"/>'),
    ]
    return opendocument("spreadsheet", body, "".join(styles))


@pytest.mark.parametrize("make", [xlsx, strict_xlsx, xls, xlsb, ods])
def test_every_format_shows_the_same_sheet(make):
    document = read(make())
    assert (document.media, document.text, len(document.tables)) == (make.__name__.removeprefix("strict_"), SHOWN, 1)


def test_white_text_on_a_fill_shows_and_a_cells_own_runs_may_be_struck_or_raised():
    workbook = openpyxl.Workbook()
    struck, mark = InlineFont(strike=True), InlineFont(vertAlign="superscript")
    workbook.active.append(["Rent", CellRichText(TextBlock(struck, "700"), " 950", TextBlock(mark, "1"))])
    workbook.active["A1"].font, workbook.active["A1"].fill = Font(color="FFFFFF"), PatternFill("solid", "203864")
    assert read(saved(workbook)).text == "Sheet\nRent\t950"


def test_a_formula_with_no_result_is_unreadable_and_not_absent(desk):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Rent", 950])
    workbook.active.append(["Deposit", "=B1*2"])
    desk.fields("rent: {type: money, labels: [Rent]}\ndeposit: {type: money, labels: [Deposit]}")
    record = desk.extract(saved(workbook))
    assert (record.values["deposit"], record.fields["deposit"].accepted, record.status) == (None, False, "needs_review")
    assert "no stored result (B2)" in record.checks[0].message


@pytest.mark.parametrize("error", ["#VALUE!", "#DIV/0!", "#N/A", "#NAME?", "#BEZUG!", "#¡VALOR!", "Err:502"])
def test_a_failed_formula_is_neither_a_value_nor_an_absence(desk, error):
    kinds = {"Tenant": "text", "Reference": "identifier", "Share": "number", "Agent": "organization"}
    workbook = openpyxl.Workbook()
    for row in (["Flat", "#12B"], *([label, error] for label in kinds)):
        workbook.active.append(row)
    desk.fields("\n".join(f"{k}: {{type: {v}, labels: [{k}]}}" for k, v in (kinds | {"Flat": "text"}).items()))
    record = desk.extract(saved(workbook))
    found = {name: (record.values[name], result.reason_code) for name, result in record.fields.items()}
    assert found == dict.fromkeys(kinds, (None, "unreadable")) | {"Flat": ("#12B", None)}


@pytest.mark.parametrize("row", ["Bolts,#REF!,4.00", "Bolts,Hardware,#N/A"])
def test_a_failed_formula_in_a_row_of_an_exported_sheet_goes_to_review(desk, row):
    desk.fields("""
        lines:
          type: rows
          columns: {item: {labels: [Item], type: text}, group: {labels: [Group], type: text}, cost: {labels: [Cost], type: money}}
    """)
    sound = "Item,Group,Cost\nNails,Hardware,2.00\nBolts,Hardware,4.00\nGlue,Liquids,3.00\n"
    texts = (sound, sound.replace("Bolts,Hardware,4.00", row))
    assert [desk.extract(text, "lines.csv").fields["lines"].accepted for text in texts] == [True, False]


@pytest.mark.parametrize("heading", ["Amounts in thousands", "Results"])
def test_a_cell_shown_in_thousands_gives_its_full_amount(desk, heading):
    workbook = openpyxl.Workbook()
    for row in ([heading], [], ["Turnover", 4_820_350], ["Profit", 615_000]):
        workbook.active.append(row)
    workbook.active["B3"].number_format = workbook.active["B4"].number_format = "#,##0,"
    desk.fields("turnover: {type: number, labels: [Turnover]}")
    assert desk.extract(saved(workbook)).values["turnover"] == "4820350"
