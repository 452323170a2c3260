"""Two reviews teach a sender's layout, and what differs from it goes to review."""

import random
import re

import pytest
from qdrant_client import QdrantClient

from documents.index import Index
from embeddings.fingerprints import Tokens, likeness, word_hash
from embeddings.patterns import PatternStore
from learning import forgetting, versions
from tests.making import drawn, invented_name, pdf, read

FIELDS = "holder: {type: person-name}\nday: {type: date}\nsum: {type: money}\nfee: {type: money}"


def notice(seed, title="PURCHASE NOTE", fee=True, rows=2, address=1, line="", day=None, label="Consideration"):
    """A sender's note. On a sale note the two names change places."""
    rng = random.Random(seed)
    first, second, total, charge = (
        invented_name(rng),
        invented_name(rng),
        rng.randrange(1_000, 9_000),
        rng.randrange(10, 90),
    )
    day = day or (rng.randrange(13, 28), rng.randrange(1, 10))
    lines = [title, "Fictitious Brokers, Pattern House", "", f"Party one: {first}"]
    lines += [f"{invented_name(rng)} Road {n + 1}" for n in range(address)]
    lines += [f"Party two: {second}", f"Bargain struck: {day[0]:02}/{day[1]:02}/2031", "", "Holdings dealt in"]
    lines += [f"{invented_name(rng)}    {rng.randrange(100, 900)}.00" for _ in range(rows)]
    lines += [
        "",
        f"{label}: {total}.50",
        *([f"Handling: {charge}.00"] if fee is True else [fee] if fee else []),
        *filter(None, [line]),
    ]
    lines += [
        f"Ceiling on account: {rng.randrange(1_000, 9_000)}.00",
        "",
        "Keep this fictitious note for your records.",
    ]
    holder = first if title == "PURCHASE NOTE" else second
    return "\n".join(lines), {
        "holder": holder,
        "day": f"2031-{day[1]:02}-{day[0]:02}",
        "sum": f"{total}.50",
        "fee": f"{charge}.00" if fee is True else None,
    }


def learn(desk, *examples):
    desk.fields(FIELDS)
    for example in examples:
        desk.teach(*example)
    return desk.learn()


def is_touchless_and_right(desk, document, labels, **details):
    record = desk.extract(document, **details)
    return (record.status, record.values) == ("validated", labels)


def as_html(text):
    return "<html><body>" + "".join(f"<p>{line}</p>" for line in text.split("\n")) + "</body></html>"


def as_pdf(text, cover=""):
    lines = text.replace("    ", " | ").split("\n")
    return pdf(*filter(None, [cover]), *("\n".join(lines[n : n + 45]) for n in range(0, len(lines), 45)))


FORMS = {"text": str, "html": as_html, "pdf": as_pdf}
VARIATIONS = {
    "the same": {},
    "a longer address": {"address": 4},
    "more rows": {"rows": 9},
    "a total on page three": {"rows": 100},
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_after_two_reviews_nobody_opens_the_third_however_it_varies(desk, form):
    learn(desk, *((form(text), labels) for text, labels in map(notice, (1, 2))))
    for name, variation in VARIATIONS.items():
        text, labels = notice(name, **variation)
        assert is_touchless_and_right(desk, form(text), labels), name


def test_a_cover_sheet_hides_nothing_and_the_record_names_its_layout_and_examples(desk):
    learn(desk, *((as_pdf(text), labels) for text, labels in map(notice, (1, 2))))
    text, labels = notice(3)
    record = desk.extract(as_pdf(text, cover="# Fax\nTo: the accounts office\nPages: 2\nSent on 01/02/2031"))
    assert (record.status, record.values) == ("validated", labels)
    assert {record.layout.id} == {memory.layout for memory in desk.live.learned.memories}
    assert sorted(record.fields["sum"].examples) == desk.live.learned.taught


DIFFERENCES = {
    "an unseen twin": ({"title": "SALE NOTE"}, "holder", "layout_drift"),
    "a label that is gone": ({"label": "Margin held back"}, "sum", "layout_drift"),
    "a line that no example lacked": ({"fee": None}, "fee", "layout_drift"),
}


def test_what_differs_from_a_known_layout_goes_to_review_with_that_reason(desk):
    learn(desk, notice(1), notice(2))
    for name, (difference, field, code) in DIFFERENCES.items():
        assert desk.extract(notice(3, **difference)[0]).fields[field].reason_code == code, name
    stranger = desk.extract("RECEIPT\nServed by Ann Example on 14/02/2031\nLunch 14.00\nTaxi 9.00")
    assert (stranger.layout.id, stranger.fields["sum"].reason_code) == (None, "new_layout")


def test_near_twins_are_told_apart_once_both_are_reviewed(desk):
    learn(desk, notice(1), notice(2), notice(3, "SALE NOTE"), notice(4, "SALE NOTE"))
    assert all(is_touchless_and_right(desk, *notice(9, title)) for title in ("PURCHASE NOTE", "SALE NOTE"))


@pytest.mark.parametrize(("source", "has_it"), [("ocr", True), ("text", False)])
def test_a_scans_title_is_found_although_the_ocr_gives_a_sentence_a_greater_size(source, has_it):
    def draw(canvas):
        lines = [("Fictitious Brokers", 16), ("Sale note", 10), ("Late payment is charged for.", 12)]
        for number, (text, size) in enumerate([*lines, *[("Keep this note for your own records.", 10)] * 6]):
            canvas.setFont("Helvetica", size)
            canvas.drawString(50, 780 - 30 * number, text)

    document = read(drawn(draw), "note.pdf")
    document.pages[0].source = source
    assert (word_hash("sale") in Tokens.of(Index(document)).title(0)) is has_it


def test_other_senders_twins_show_which_fields_a_title_changes(desk):
    def sent(sender, seed, title="PURCHASE NOTE"):
        """Each sender has other words for everything but the title."""
        text, labels = notice(seed, title)
        own = re.sub(
            r"\b(?:Party|one|two|Bargain|struck|Consideration|Handling|Ceiling|Holdings|Keep|records)\b",
            rf"\g<0>{sender}",
            text,
        )
        return own, labels

    both = [
        sent(sender, 2 * n + (title == "SALE NOTE"), title)
        for n, sender in enumerate("abc")
        for title in ("PURCHASE NOTE", "SALE NOTE")
    ]
    learn(desk, *both, sent("d", 10), sent("d", 11))
    fields = desk.extract(sent("d", 12, "GIFT NOTE")[0]).fields
    assert [name for name, field in fields.items() if field.reason_code == "layout_drift"] == ["holder"]


def test_an_absence_is_accepted_on_evidence_alone(desk):
    learn(desk, notice(1), notice(2), notice(3, fee=None))
    assert is_touchless_and_right(desk, *notice(8, fee=None)) and is_touchless_and_right(desk, *notice(9))
    assert desk.extract(notice(7, fee="Handling: see over")[0]).fields["fee"].reason_code == "unreadable"


def test_a_line_that_no_example_had_is_no_accepted_absence(desk):
    learn(desk, notice(1, fee=None), notice(2, fee=None))
    assert is_touchless_and_right(desk, *notice(8, fee=None))
    assert not desk.extract(notice(9)[0]).fields["fee"].accepted


def test_a_senders_habits_are_learned_against_the_locale(desk):
    def written(seed):
        text, labels = notice(seed, day=(3, seed))  # 03/0n is the nth of March for this sender
        text = re.sub(r"(Consideration: \d)(\d{3})\.50", r"\1.\2", text)
        text = re.sub(r"(\d)\.00", r"\1", text)
        return text, labels | {"day": f"2031-03-{seed:02}", "sum": labels["sum"][:4], "fee": "-" + labels["fee"][:2]}

    learn(desk, written(4), written(5))
    assert is_touchless_and_right(desk, *written(7))


def test_one_slip_among_five_neither_wins_nor_stops_acceptance_and_is_shown(desk):
    text, labels = notice(5)
    slip = text, labels | {"sum": re.search(r"account: (\S+)", text)[1]}
    report = learn(desk, *map(notice, range(1, 5)), slip)
    assert all(is_touchless_and_right(desk, *notice(seed)) for seed in (8, 9))
    assert desk.live.learned.fields["sum"].suspects == [desk.extract(text).document.sha256]
    assert any("suspect example" in note for note in report.notes)


def test_no_value_is_remembered_and_an_export_holds_only_labels(desk, new_desk):
    examples = [notice(1), notice(2)]
    learn(desk, *examples)

    def kept(memories):
        spots = (spot for memory in memories for own in memory.spots.values() for spot in own)
        return {word for memory in memories for mark in memory.marks for word in mark}.union(
            *(spot.words for spot in spots)
        )

    def hashes(*texts):
        return {word_hash(word.lower()) for text in texts for word in text.split()}

    assert kept(desk.live.learned.memories).isdisjoint(hashes(*(labels["holder"] for _, labels in examples)))
    elsewhere = new_desk("elsewhere")
    imported, _ = versions.import_version(elsewhere.services, versions.export(desk.live).encode(), "export.json")
    others = hashes(*(re.search(r"Party two: (.*)", text)[1] for text, _ in examples))
    assert kept(imported.learned.memories).isdisjoint(others) and hashes("Consideration") <= kept(
        imported.learned.memories
    )
    elsewhere.template = "test"
    assert is_touchless_and_right(elsewhere, *notice(3))


def test_a_server_holds_two_collections_and_loses_an_erased_documents_fingerprint(desk, patterns):
    served = desk.services.patterns = PatternStore(patterns.encoder, "http://unused.invalid")
    served.vectors._server = client = QdrantClient(
        ":memory:"
    )  # the server's way, with payload filters, on the real client
    learn(desk, notice(1), notice(2), notice(3))
    assert is_touchless_and_right(desk, *notice(4))
    served.nearest([["Total"]], ["Sum"])
    assert sorted(one.name for one in client.get_collections().collections) == [
        "fieldlore-labels-384",
        "fieldlore-layouts-512",
    ]
    erased = desk.extract(notice(1)[0])
    forgetting.forget(desk.services, [erased.key])
    assert erased.document.sha256 not in {point.payload["key"] for point in client.scroll("fieldlore-layouts-512")[0]}
    assert erased.document.sha256 not in desk.live.to_json()
    assert is_touchless_and_right(desk, *notice(5))
    other = PatternStore(patterns.encoder, "http://unused.invalid")  # another process, which prunes
    other.vectors._server = client
    other.empty_index()
    assert client.count("fieldlore-layouts-512").count == 0
    assert is_touchless_and_right(desk, *notice(6)), "the index is rebuilt from the version"


def test_a_fingerprint_owes_little_to_values_and_much_to_wording():
    one, other, stranger = (
        Tokens.of(Index(read(text))).marks(0)
        for text in (notice(1)[0], notice(2)[0], "Minutes of the meeting\nNobody came.")
    )
    assert likeness(one, other) > 0.6 > 0.1 > likeness(one, stranger)


def test_an_export_keeps_a_voice_for_each_document_of_one_form(desk, new_desk):
    desk.fields("sum: {type: money}")
    for amount in (11, 22, 33):
        desk.teach(f"Fictitious slip\nSettle with: {amount}.50\nCredit: 9.00", {"sum": f"{amount}.50"})
    desk.learn()
    imported, _ = versions.import_version(new_desk("elsewhere").services, versions.export(desk.live).encode(), "a.json")
    assert len(imported.learned.remembered) == 3


def test_an_item_that_is_not_on_the_page_turns_no_sign(desk):
    desk.fields("sums: {type: money, cardinality: many}")
    for seed in (1, 2):
        desk.teach(
            f"Fictitious slip\nFirst part: £{seed}1\nSecond part: £{seed}2", {"sums": [f"{seed}1", f"{seed}2", "999"]}
        )
    desk.learn()
    assert desk.extract("Fictitious slip\nFirst part: £15\nSecond part: £25").values["sums"] == ["15", "25"]


def test_erasure_reaches_a_version_that_was_fitted_on_a_document_and_no_longer_remembers_it(desk):
    learn(desk, *map(notice, range(1, 4)))
    gone = desk.correct(desk.extract(notice(1)[0]), "reject-document")
    later = versions.propose(desk.services, desk.services.catalogue.pin("test"), refit=False).version
    forgetting.forget(desk.services, [gone.key])
    assert gone.document.sha256 not in desk.services.catalogue.version("test", later).to_json()
    assert notice(1)[1]["holder"] not in desk.services.catalogue.row("test", later).report


def test_where_senders_differ_in_their_date_order_an_unproved_one_is_not_guessed(desk):
    def dated(sender, seed, written, day):
        text = (
            f"{sender} fictitious memo\n{sender} reference: K{seed}00\n{sender} day: {written}\nThank you from {sender}"
        )
        return text, {"day": day}

    desk.fields("day: {type: date}")
    for seed in (1, 2):
        desk.teach(*dated("Alder", seed, f"2{seed}/03/2031", f"2031-03-2{seed}"))
        desk.teach(*dated("Birch", seed, f"03/2{seed}/2031", f"2031-03-2{seed}"))
        desk.teach(*dated("Cedar", seed, f"0{seed}/0{seed}/2031", f"2031-0{seed}-0{seed}"))
    desk.learn()
    assert is_touchless_and_right(desk, *dated("Alder", 7, "04/05/2031", "2031-05-04"))
    assert is_touchless_and_right(desk, *dated("Birch", 7, "04/05/2031", "2031-04-05"))
    assert desk.extract(dated("Cedar", 7, "04/05/2031", None)[0]).fields["day"].reason_code == "ambiguous_value"


def test_a_value_under_its_heading_is_found_whatever_stands_left_of_it(desk):
    def form(seed):
        rng = random.Random(seed)
        number, street = str(rng.randrange(100_000, 900_000)), invented_name(rng)
        lines = ["# Fictitious booking", "Post to | Docket | Other docket", f"{street} | {number} | {seed}0007"]
        return pdf("\n".join([*lines, "", "Bring this sheet with you on the day."])), {"docket": number}

    desk.fields("docket: {type: identifier}")
    for seed in (1, 2):
        desk.teach(*form(seed))
    desk.learn()
    assert is_touchless_and_right(desk, *form(3))


def test_the_line_that_moves_up_into_a_missing_lines_place_is_not_taken_for_it(desk):
    learn(desk, notice(1), notice(2))
    record = desk.extract(notice(3, fee="Stamp levy: 12.00")[0])
    assert not record.fields["fee"].accepted


def test_a_new_column_beside_an_address_is_no_part_of_it_and_no_accepted_absence(desk):
    def note(seed, weight=None):
        rng = random.Random(seed)
        lines = ["Unload at", f"{rng.randrange(2, 90)} {invented_name(rng)} Road", f"{invented_name(rng)} AB1 2CD"]
        beside = ["Gross kg", weight, ""] if weight else [""] * 3
        block = "\n".join(f"{left:{18 * bool(weight)}}{line}" for left, line in zip(beside, lines, strict=True))
        text = f"FICTITIOUS DELIVERY NOTE\nFrom Pattern House\n\n{block}\n\nKeep this note for your own records."
        return text, {"place": ", ".join(lines[1:]), "weight": weight}

    desk.fields("place: {type: postal-address}\nweight: {type: number}")
    for seed in (1, 2, 3):
        desk.teach(*note(seed))
    desk.learn()
    text, labels = note(4, "574.6")
    record = desk.extract(text)
    assert record.values["place"] == labels["place"]
    assert record.values["weight"] == labels["weight"] or not record.fields["weight"].accepted


def test_an_optional_value_that_moves_with_its_heading_is_found_and_no_accepted_absence(desk):
    def note(seed, *rows):
        values = {"Printed": "11/08/2032", "Bay": str(seed + 10), "Gross kg": f"{seed}95.9", "Pallets": str(seed + 40)}
        lines = ["".join(f"{text:18}" for text in own) for row in rows for own in (row, [values[one] for one in row])]
        text = "\n".join(["FICTITIOUS DELIVERY NOTE", "From Pattern House", "", *lines, "", "Keep this note safe."])
        return text, {"weight": values["Gross kg"] if "Gross kg" in text else None}

    desk.fields("weight: {type: number}")
    for seed in (1, 4, 5):
        desk.teach(*note(seed, ("Printed", "Bay"), ("Pallets", "Gross kg")))
    desk.teach(*note(2, ("Printed", "Bay"), ("Pallets",)))
    desk.learn()
    text, labels = note(3, ("Printed", "Pallets"), ("Gross kg",))
    assert desk.extract(text).values == labels
