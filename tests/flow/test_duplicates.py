import random
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from learning import versions
from learning.forgetting import forget
from ledger.business_keys import BusinessKeys
from pipeline import replay, stages
from pipeline.keeping import Keep
from pipeline.pruning import prune
from records.templates.loading import TemplateError
from tests.flow.bills import FIELDS, KEYED, OTHER_VAT, VAT, bill
from tests.making import pdf

NAME = "Vellmoor Paper"


def arrive(desk, *names, **stated):
    return [desk.extract(f"{bill(**stated or {'vat': VAT})}Copy {name}", document_id=name) for name in names]


def standing(desk, *names):
    records = [desk.head(f"bills/{name}").record for name in names]
    return [(record.status, record.duplicate_of) for record in records]


FIRST = ("validated", None)


def after(name):
    return "needs_review", f"bills/{name}"


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ({"number": "a 1".upper(), "vat": "DE 999 999 995"}, after("a")),
        ({"supplier": "VELLMOOR paper"}, after("a")),
        ({"number": "A-2", "vat": VAT, "supplier": NAME}, FIRST),
        ({"vat": OTHER_VAT, "supplier": "Marrowby"}, FIRST),
        ({}, FIRST),
    ],
    ids=["written otherwise", "by the name alone", "another number", "another supplier", "no supplier"],
)
def test_a_second_document_with_the_key_waits_and_names_the_first(desk, second, expected):
    desk.use(KEYED)
    arrive(desk, "a", vat=VAT, supplier=NAME)
    record = desk.extract(pdf(bill(**second)), "b.pdf", document_id="b")
    assert standing(desk, "a", "b") == [FIRST, expected]
    assert [(one.name, one.message) for one in record.checks if one.blocks] == [
        ("duplicate", "It repeats the record bills/a.")
    ][: bool(expected[1])]
    assert all(result.accepted for result in record.fields.values())


def test_the_command_names_an_original_from_an_earlier_run(fieldlore, desk):
    template = desk.write("bills.yaml", KEYED)
    fieldlore("extract", "-t", template, desk.write("may.txt", bill(vat=VAT)))
    run = fieldlore("extract", "-t", template, desk.write("june.txt", bill(vat=VAT, total="£10")))
    assert (run.rows[0]["status"], "may.txt, june.txt" in run.err) == ("needs_review", True)


def test_replays_resubmissions_and_pruning_keep_the_order(either):
    either.use(KEYED)
    arrive(either, "z", "a")
    submission = either.services.ledger.intake.current("bills/a")
    assert replay.preview(either.services, submission, either.live) is None
    prune(either.services, Keep(intermediate_days=0, revisions_days=0))
    assert either.replay().changed == 0
    either.extract(bill(vat=VAT, total="£11.00"), document_id="z")
    assert standing(either, "z", "a") == [FIRST, after("z")]


LEAVING = {
    "rejected": lambda desk, first: desk.correct(first, "reject-document"),
    "corrected": lambda desk, first: desk.correct(first, "replace", "number", value="A-9"),
    "erased": lambda desk, first: forget(desk.services, [first.key]),
    "replaced by a bad file": lambda desk, _: desk.extract(b"", document_id="a"),
}


@pytest.mark.parametrize("leave", LEAVING.values(), ids=LEAVING)
def test_when_the_first_leaves_the_second_takes_its_place(either, leave):
    either.use(KEYED)
    leave(either, arrive(either, "a", "b", "c")[0])
    assert standing(either, "b", "c") == [FIRST, after("b")]


def test_a_restored_original_comes_after_the_one_that_took_its_place(desk):
    desk.use(KEYED)
    first = desk.correct(arrive(desk, "a", "b")[0], "reject-document")
    desk.correct(first, "withdraw", withdraws=desk.last_correction)
    assert standing(desk, "a", "b") == [after("b"), FIRST]


def test_a_waiver_stands_and_a_correction_can_make_or_unmake_a_duplicate(desk):
    desk.use(KEYED)
    _, waived, misread = arrive(desk, "a", "b", "c")
    [other] = arrive(desk, "d", number="A-7", vat=VAT)
    desk.correct(waived, "waive", check="duplicate")
    desk.correct(misread, "replace", "number", value="A-2")
    desk.correct(other, "replace", "number", value="A-1")
    desk.replay()
    assert standing(desk, "b", "c", "d") == [("validated", "bills/a"), FIRST, after("a")]


def test_an_original_that_gains_a_key_of_its_duplicate_stays_the_original(either):
    either.use(KEYED)
    [first] = arrive(either, "a", vat=VAT)
    arrive(either, "b", vat=VAT, supplier=NAME)
    either.correct(first, "replace", "supplier", value=NAME)
    either.replay()
    assert standing(either, "a", "b") == [FIRST, after("a")]


def test_records_from_before_the_key_was_adopted_count_and_are_left_as_they_are(either):
    either.use(FIELDS)
    old = arrive(either, "z", "y")
    versions.adopt(either.services, "bills", either.use(KEYED).version.number, force=True)
    arrive(either, "new")
    either.correct(old[0], "confirm", "total")
    assert standing(either, "z", "y", "new") == [FIRST, FIRST, after("z")]
    either.replay()
    assert standing(either, "z", "y", "new") == [FIRST, after("z"), after("z")]


def test_of_those_that_arrive_at_once_exactly_one_is_first(either, monkeypatch):
    """Each looks for an original before any of them has committed."""
    either.use(KEYED)
    services, names, meeting, waited = either.services, "abcd", threading.Barrier(4), set()
    arrive(either, "other", number="B-1", vat=VAT)
    jobs = [stages.parse(services, either.submission(bill(vat=VAT) + name, document_id=name)) for name in names]
    retrieved = [stages.retrieve(services, job) for job in jobs]
    original = BusinessKeys.original

    def together(self, key, digests):
        found = original(self, key, digests)
        if key not in waited:
            waited.add(key)
            meeting.wait(30)
        return found

    monkeypatch.setattr(BusinessKeys, "original", together)
    extracted = [(job, stages.extract(services, job, found)) for job, found in retrieved]
    with ThreadPoolExecutor(4) as pool:
        records = list(pool.map(lambda pair: stages.validate(services, *pair, None), extracted))
    [first] = [record for record in records if record.status == "validated"]
    assert [record.duplicate_of for record in records if record is not first] == [first.key] * 3
    assert {record.revision for record in records} == {1}


@pytest.mark.parametrize("seed", range(2))
def test_whatever_happens_each_key_has_one_validated_record(desk, seed):
    desk.use(KEYED)
    rng = random.Random(seed)
    for step in range(20):
        name, number = rng.choice("abcde"), rng.choice(["A-1", "A-2"])
        if (stored := desk.head(f"bills/{name}")) is None or rng.random() < 0.4:
            desk.extract(f"{bill(number, vat=VAT)}Copy {step}", document_id=name)
        else:
            rng.choice([LEAVING["rejected"], LEAVING["erased"]])(desk, stored.record)
        records = list(desk.services.ledger.revisions.current("bills"))
        firsts = {record.values["number"]: record.key for record in records if record.status == "validated"}
        assert all((record.duplicate_of or record.key) == firsts[record.values["number"]] for record in records)


def test_a_key_names_fields_of_the_template(desk):
    with pytest.raises(TemplateError, match=r"there is no field 'suplier'\. Did you mean 'supplier'"):
        desk.use(KEYED.replace("or supplier", "or suplier"))


def test_the_key_that_only_names_repeats_in_a_summary_holds_none(fieldlore, desk):
    template = desk.write("bills.yaml", FIELDS + "duplicates: [number]\n")
    files = [desk.write(name, f"Bill number: B-1\nTotal: {total}") for name, total in (("a.txt", 5), ("b.txt", 6))]
    run = fieldlore("extract", "-t", template, *files)
    assert [row["status"] for row in run.rows] == ["validated", "validated"]
    assert "Duplicates by number b1: a.txt, b.txt" in run.err
