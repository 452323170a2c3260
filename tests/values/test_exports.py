from datetime import date, datetime
from decimal import Decimal

import pytest
from openpyxl import load_workbook

from fieldlore.workbooks import Cell, Sheet, write_xlsx


def written(tmp_path, cell):
    write_xlsx(tmp_path / "out.xlsx", [Sheet("records", ["it"], [[cell]])])
    return load_workbook(tmp_path / "out.xlsx")


@pytest.mark.parametrize(
    ("value", "stored"),
    [
        ("a\ufffeb\uffff\x01\ud800c", "abc"),
        ("=1+1", "=1+1"),
        ("#N/A", "#N/A"),
        (date(1899, 12, 30), "1899-12-30"),
        (date(1066, 10, 14), "1066-10-14"),
        (date(1900, 3, 1), datetime(1900, 3, 1)),
        (Decimal("1250.50"), 1250.5),
        (Decimal("1234567890123456.78"), "1234567890123456.78"),
    ],
    ids=ascii,
)
def test_a_value_that_a_cell_cannot_hold_is_written_as_text(tmp_path, value, stored):
    cell = written(tmp_path, Cell(value, "yyyy-mm-dd" if isinstance(value, date) else "General", doubt="un\ufffesure"))[
        "records"
    ]["A2"]
    assert (cell.value, cell.comment.text) == (stored, "unsure")
    assert (cell.data_type == "s") == isinstance(stored, str)


@pytest.mark.parametrize("unit", ["word ", "=", "😀"])
def test_a_text_too_long_for_a_cell_is_kept_whole_on_another_sheet(tmp_path, unit):
    workbook = written(tmp_path, Cell(unit * 40_000))
    rows = list(workbook["long texts"].values)[1:]
    assert "".join(row[2] for row in rows) == unit * 40_000
    assert {row[:2] for row in rows} == {("records", "A2")}
    assert max(len(row[2].encode("utf-16-le")) // 2 for row in rows) <= 32_767
    assert "long texts" in workbook["records"]["A2"].comment.text
