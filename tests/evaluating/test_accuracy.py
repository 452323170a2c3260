import json

import pytest

from bench import accuracy

TEMPLATE = "schema: rents\nlocale: en_GB\nfields:\n  rent: {type: money, labels: [Rent]}\n"


@pytest.fixture
def data(desk):
    """A set of nine fictitious documents, each of which is labelled with a rent that it does not state."""
    (desk.folder / "day-one").mkdir()
    desk.write("day-one/rents.yaml", TEMPLATE)
    rows = [{"file": f"{n}.txt", "template": "rents.yaml", "fields": {"rent": 700 + n}} for n in range(9)]
    for n in range(9):
        desk.write(f"day-one/{n}.txt", f"Rent: £{900 + n}\n")
    desk.write("day-one/labels.jsonl", "\n".join(map(json.dumps, rows)))
    return desk.folder


def test_a_sealed_part_gives_its_totals_but_no_error_and_no_record(data, capsys):
    accuracy.main([str(data), "day-one", "--errors", "--records", str(data / "out")])
    printed = capsys.readouterr().out
    names = [f"{n}.txt" for n in range(9)]
    opened = [name for name in names if not accuracy.is_sealed("day-one", name)]
    assert 0 < len(opened) < 9
    assert [name for name in names if name in printed] == opened
    assert f"{opened[0]} rent (accepted): wrong '90{opened[0][0]}'" in printed
    assert [one["document"]["name"] for one in accuracy.lines_of(data / "out" / "day-one.jsonl")] == opened
    assert printed.splitlines()[-1].split()[:4] == ["day-one,", "sealed", "values", str(9 - len(opened))]
