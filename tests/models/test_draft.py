import pytest
import yaml

from tests.making import pdf

EVENTS = "<html><body><nav><li>Home</li><li>About</li></nav><h1>Fictitious events</h1>{}</body></html>"
EVENT = '<div class="event"><h3>{}</h3><span>{} May 2031</span><span>{}</span><p>All are welcome.</p></div>'


def events(desk, name, *listed):
    return desk.write(name, EVENTS.format("".join(EVENT.format(*one) for one in listed)))


@pytest.mark.parametrize("wanted", [(), ("--fields", "name,date,time")])
def test_a_page_that_lists_events_gives_rows_of_name_date_and_time(fieldlore, desk, wanted):
    sample = events(
        desk, "a.html", ("Seed swap", 3, "10:00"), ("Pruning class", 17, "2:30 pm"), ("Open day", 24, "11:00")
    )
    assert fieldlore("draft", sample, *wanted, "-o", desk.folder / "events.yaml").status == 0
    other = events(desk, "b.html", ("Harvest supper", 30, "19:00"), ("Bee talk", 31, "18:15"))
    [record] = fieldlore("extract", "-t", desk.folder / "events.yaml", other).rows
    assert record["values"] == {
        "items": [
            {"name": "Harvest supper", "date": "2031-05-30", "time": "19:00"},
            {"name": "Bee talk", "date": "2031-05-31", "time": "18:15"},
        ]
    }


def test_with_no_model_labels_and_tables_become_typed_fields(fieldlore, desk):
    text = "Order no: A-17\nDue: 14 May 2031\nTotal: £16.50\n\nItem      Price\nNails     4.50\nSaw       12.00\n"
    fieldlore("draft", desk.write("a.txt", text), "-o", desk.folder / "order.yaml")
    [record] = fieldlore("extract", "-t", desk.folder / "order.yaml", desk.folder / "a.txt").rows
    rows = [{"item": "Nails", "price": "4.50"}, {"item": "Saw", "price": "12.00"}]
    assert record["values"] == {"order_no": "A-17", "due": "2031-05-14", "total": "16.50", "rows": rows}


def test_a_draft_is_repaired_from_its_test_or_says_what_it_could_not_find(fieldlore, desk):
    samples = desk.write("a.txt", "Monthly rent: £950"), desk.write("b.txt", "Rent each month: £800")
    repaired = fieldlore("draft", *samples, "--field", "rent:money")
    assert (repaired.status, "Monthly rent" in repaired.out, "Rent each month" in repaired.out) == (0, True, True)
    lacking = fieldlore("draft", *samples, "--field", "birthday:date")
    assert (lacking.status, "'birthday' was not found" in lacking.err) == (1, True)


def test_a_models_draft_is_only_data_and_is_repaired_until_the_wanted_field_is_found(fieldlore, desk, server):
    planted = desk.folder / "ran"
    server.say(
        {"fields": {"rent": {"type": "cash"}}},
        {"fields": {"rent": {"type": "money", "labels": ["Rent"]}}},
        {
            "fields": {
                "rent": {
                    "type": "money",
                    "phrases": ["hands on {}"],
                    "pattern": "(a+)+$",
                    "derive": f"open('{planted}', 'w')",
                }
            }
        },
    )
    run = fieldlore("draft", desk.write("a.txt", "We shook hands on £950 a month."), "--field", "rent")
    assert ("'cash' is not allowed" in server.text(1, -1), "'rent' was not found" in server.text(2, -1)) == (True, True)
    assert (run.status, "hands on {}" in run.out, "pattern" in run.out or "derive" in run.out, planted.exists()) == (
        0,
        True,
        False,
        False,
    )


def note(number, rent, fee, words=("Lease no.", "Start date", "Rent", "Fee", "To pay")):
    lines = [("Bed", 2, 30 + number), ("Lamp", 3, 4)]
    rows = "".join(f"{item} | {count} | {price}.00 | {count * price}.00\n" for item, count, price in lines)
    return pdf(
        f"# Fictitious lease\n{words[0]}: L-{4100 + number}\n{words[1]}: {number + 3} May 2031\nOffice: Ferrow\nTel: 01632 960001\n\n"
        f"Furniture | Count | Each | Value\n{rows}\n\n\n{words[2]} | {rent}.00\n{words[3]} | {fee}.00\n{words[4]} | {rent + fee}.00"
    )


def drafted(fieldlore, desk, *samples):
    run = fieldlore("draft", *(desk.write(f"{n}.pdf", data) for n, data in enumerate(samples)))
    assert run.status == 0, run.err
    return yaml.safe_load(run.out)["fields"]


def test_the_values_that_vary_are_kept_and_a_form_is_no_table(fieldlore, desk):
    fields = drafted(fieldlore, desk, *(note(n, 900 + n, 40 + n) for n in range(3)))
    assert {name: one["type"] for name, one in fields.items()} == {
        "lease_no": "identifier",
        "start_date": "date",
        "rent": "money",
        "fee": "money",
        "to_pay": "money",
        "rows": "rows",
    }
    assert {name: one["type"] for name, one in fields["rows"]["columns"].items()} == {
        "furniture": "text",
        "count": "number",
        "each": "money",
        "value": "money",
    }


def test_from_one_sample_the_most_useful_come_first(fieldlore, desk):
    names = list(drafted(fieldlore, desk, note(1, 900, 40)))
    assert (names.index("lease_no") < names.index("office"), "tel" in names[:5], names[-1]) == (True, False, "rows")


def test_labels_in_other_words_are_one_field(fieldlore, desk):
    german = ("Mietvertrag Nr.", "Startdatum", "Miete", "Gebühr", "Endbetrag")
    fields = drafted(fieldlore, desk, note(1, 900, 40), note(2, 800, 30), note(3, 700, 20, german))
    assert (fields["to_pay"]["labels"], fields["start_date"]["labels"]) == (
        ["To pay", "Endbetrag"],
        ["Start date", "Startdatum"],
    )


def test_prose_gives_the_phrases_that_its_samples_share(fieldlore, desk):
    text = (
        "The two parties met in the town hall and agreed that the loan is repayable by {} June 2031, whatever happens."
    )
    samples = [desk.write(f"{day}.txt", text.format(day)) for day in (3, 17, 25)]
    [field] = yaml.safe_load(fieldlore("draft", *samples).out)["fields"].values()
    assert (field["type"], field["phrases"][0].endswith("repayable by {}")) == ("date", True)
