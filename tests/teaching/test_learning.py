import random
import re

import pytest

from extraction.choosing import Reading
from extraction.shortlists import Retrieval, Shortlist
from extraction.version import FieldModel
from extraction.witnesses import Case, confidence_of, prior_weights, taught
from learning import lessons, versions
from learning.calibration import Prediction, calibrate
from learning.diff import differences
from learning.overview import overview
from learning.policy import follow_policy
from learning.versions import Refused
from records.templates.spec import FieldSpec
from tests.making import ORDER_TEMPLATE, invented_name, order, pdf


def teach_orders(desk, count, template=ORDER_TEMPLATE):
    desk.use(template)
    for seed in range(count):
        desk.teach(*order(seed))


def is_right(desk, seed, **renamed):
    text, labels = order(seed)
    due = labels["due"] and "-".join(reversed(labels["due"].split("/")))
    return desk.extract(text).values == {
        renamed.get(name, name): value for name, value in (labels | {"due": due}).items()
    }


def test_a_few_examples_teach_two_layouts_and_an_absence_but_only_once_adopted(desk):
    teach_orders(desk, 6)
    report = desk.propose()
    assert report.qualified
    assert report.fields["total"].proposed.right == 6 > report.fields["total"].live.right
    assert desk.live.number == 1 and not all(is_right(desk, seed) for seed in range(100, 110))
    versions.adopt(desk.services, "orders")
    assert all(is_right(desk, seed) for seed in range(100, 110))
    buyer = overview(desk.services, desk.live)["fields"]["buyer"]
    assert sorted((one["relation"], one["labels"], len(one["corrections"])) for one in buyer["variants"]) == [
        ("below", ["sold to"], 3),
        ("right", ["sold to"], 3),
    ]
    assert "sold to" in buyer["vocabulary"]


def test_a_familiar_block_is_recognised_inside_an_unfamiliar_document(desk):
    teach_orders(desk, 6)
    desk.learn()
    text, labels = order(101)
    values = desk.extract(
        f"Minutes of a meeting\n\nWe spent £40.00 on 14/01/2031, Mira Kolt said.\n\n{text}\nPetty cash: £9,999.00\n"
    ).values
    assert (values["buyer"], values["total"]) == (labels["buyer"], labels["total"])


def test_confidence_is_calibrated_once_there_are_enough_examples(desk):
    teach_orders(desk, 20)
    desk.learn()
    record = desk.extract(order(101)[0])
    assert record.status == "validated"
    assert all(0.95 < result.confidence <= 1 for result in record.fields.values())
    assert {"layout", "ranker"} <= record.fields["total"].signals.keys()
    assert not desk.extract("Lunch came to £14.00 and the taxi to £9.00.").fields["total"].accepted


def test_confidence_starts_from_the_prior_and_follows_the_evidence_field_by_field():
    witnesses = {
        "bias": 1,
        "known": 1,
        "known: place": 1,
        "known: ranker": 1,
        "known: voices": 1.1,
        "known: likeness": 0.9,
    }

    def confidences(*outcomes):
        predictions = [Prediction(field, witnesses, is_right) for field, is_right in outcomes]
        return [confidence_of(weights, witnesses) for weights in calibrate(predictions, ["sound", "noisy"]).values()]

    assert confidences() == [confidence_of(prior_weights(), witnesses)] * 2
    sound, noisy = confidences(*[("sound", True)] * 200, *[("noisy", n % 5 > 0) for n in range(200)])
    assert sound > 0.97 and noisy == pytest.approx(0.8, abs=0.04)
    assert confidences(*[("sound", True)] * 10, ("noisy", False))[0] > 0.97, "one error collapses nothing"


def minutes(seed):
    rng = random.Random(seed)
    people = [invented_name(rng) for _ in range(2 + seed % 3)]
    purpose = " ".join(rng.sample(["new", "roof", "garden", "repairs", "heating", "paint", "drains", "lighting"], 3))
    venue = [invented_name(rng) + " Hall", f"{seed + 2} {invented_name(rng).split()[0]} Road", "Dundee"]
    text = f"""Fictitious minutes

Held at
{venue[0]}
{venue[1]}
{venue[2]}

The meeting was attended by {", ".join(people[:-1])} and {people[-1]}, and after some time it was opened by the chair.
Apologies for absence had been received in writing from {invented_name(rng)}, who was away on that day.
The members then resolved that the fund be spent on {purpose} before the end of the coming financial year.
"""
    return text, {"present": people, "purpose": purpose, "venue": ", ".join(venue)}


def test_lists_prose_and_values_over_several_lines_are_learned(desk):
    desk.fields("present: {type: person-name, cardinality: many}\npurpose: {type: text}\nvenue: {type: postal-address}")
    for seed in range(6):
        desk.teach(*minutes(seed))
    desk.learn()
    for seed in (50, 51, 52):
        assert desk.extract(minutes(seed)[0]).values == minutes(seed)[1]


def invoice(seed):
    rng = random.Random(seed)
    rows = [(invented_name(rng), rng.randrange(2, 9), rng.randrange(11, 90)) for _ in range(2 + seed % 3)]
    lines = "\n".join(f"{name} | {count} | {price}.00 | {count * price}.00" for name, count, price in rows)
    page = f"# Fictitious invoice\nArticle | Units | Each | Extended\n{lines}\nBalance | | | {sum(c * p for _, c, p in rows)}.00"
    return pdf(page), {"lines": [{"what": name, "cost": f"{count * price}.00"} for name, count, price in rows]}


def test_table_rows_are_learned(desk):
    desk.fields("lines: {type: rows, columns: {what: {type: text}, cost: {type: money}}}")
    for seed in range(5):
        desk.teach(*invoice(seed))
    desk.learn()
    assert desk.extract(invoice(50)[0]).values == invoice(50)[1]


def test_a_label_that_matches_no_span_exactly_still_teaches(desk):
    desk.use(ORDER_TEMPLATE)
    for seed in range(4):
        text, labels = order(seed)
        desk.teach(text, {"buyer": labels["buyer"].replace(" Ltd", " Lts")})
    desk.learn()
    assert desk.extract(order(101)[0]).values["buyer"] == order(101)[1]["buyer"]


def test_duplicates_stay_on_one_side(desk):
    teach_orders(desk, 4)
    text, labels = order(1)
    desk.teach(text + "\nCOPY", labels)
    taught = lessons.gather(desk.services, desk.live.template, lessons.standing_on(desk.services, "orders"))
    folds = [
        [taught[index].truths["buyer"].decision.value for index in fold]
        for fold in lessons.folds(lessons.duplicates(taught), 5)
    ]
    assert len(folds) == 4
    assert [labels["buyer"]] * 2 in folds


def test_a_proposal_that_does_worse_lists_its_regressions_and_is_refused_unless_forced(desk):
    good = "rent: {type: money, labels: [Rent], sections: anywhere}"
    desk.fields(good)
    for rent in (800, 900, 950):
        desk.teach(f"Rent: {rent}\n", {"rent": str(rent)})
    worse = desk.fields("rent: {type: money, labels: [Rent], sign: negative}")
    with pytest.raises(Refused, match="does worse"):
        versions.adopt(desk.services, "test", worse.version.number)
    report = versions.report_of(desk.services, "test", 3)
    assert (desk.live.number, len(report.regressions), report.fields["rent"].live.right) == (1, 3, 3)
    assert versions.adopt(desk.services, "test", 3, force=True) == desk.live.number == 3
    assert versions.roll_back(desk.services, "test") == desk.live.number == 1
    with pytest.raises(Refused, match="no earlier version"):
        versions.roll_back(desk.services, "test")


def test_a_renamed_field_keeps_its_examples_and_decisions_and_the_diff_warns(desk):
    teach_orders(desk, 6)
    desk.learn()
    before = desk.live
    edited = desk.use(ORDER_TEMPLATE.replace("buyer: {", "customer: {renamed_from: buyer, "))
    versions.adopt(desk.services, "orders", edited.version.number)
    assert is_right(desk, 101, buyer="customer")
    assert desk.live.learned.fields["customer"].examples == 6
    assert desk.extract(order(1)[0]).fields["customer"].reviewer == "kim"
    assert [one.text for one in differences(before, desk.live) if one.breaks] == [
        "buyer: renamed to customer, so its key in `values` changes"
    ]


@pytest.mark.parametrize("count", [1, 8])
def test_an_export_holds_no_documents_values_and_works_elsewhere(desk, new_desk, count):
    teach_orders(desk, count)
    desk.learn()
    exported = versions.export(desk.live)
    names = {word.lower() for seed in range(count) for word in re.findall(r"\b[A-Z][a-z]{5}\b", order(seed)[0])} - {
        "issued",
        "settle",
        "credit",
    }
    assert len(names) == 4 * count
    assert not names & set(re.findall(r"[a-z]+", exported.lower()))
    assert not any(order(seed)[1]["total"] in exported for seed in range(count))
    elsewhere = new_desk("elsewhere")
    versions.import_version(elsewhere.services, exported.encode(), "orders.json")
    elsewhere.template = "orders"
    assert is_right(elsewhere, 100)
    elsewhere.teach(*order(30))
    elsewhere.learn()
    assert is_right(elsewhere, 102), "a later proposal builds on what was imported"


def test_a_template_reuses_anothers_field_with_its_patterns(desk):
    teach_orders(desk, 6)
    desk.learn()
    desk.fields("client: {type: organization, like: orders/buyer}")
    assert desk.extract(order(101)[0]).values == {"client": order(101)[1]["buyer"]}


def test_a_policy_adopts_by_itself_after_enough_corrections(desk):
    teach_orders(desk, 1, ORDER_TEMPLATE + "learning: {adopt_after: 9}")
    assert follow_policy(desk.services, "orders") is None
    for seed in (1, 2, 3):
        desk.teach(*order(seed))
    assert follow_policy(desk.services, "orders").version == desk.live.number == 2
    assert follow_policy(desk.services, "orders") is None


def test_a_taught_template_is_chosen_for_its_own_kind_of_document(desk):
    teach_orders(desk, 6)
    desk.learn()
    assert desk.extract(order(101)[0], template=None).template.name == "orders"
    assert desk.extract(minutes(1)[0], template=None).template.name == "unclassified"


def delivery(seed, label="Delivered on", quantity=None):
    rng = random.Random(seed)
    day, counts = f"{rng.randrange(13, 28)}/0{rng.randrange(1, 9)}/2031", [rng.randrange(2, 40) for _ in range(3)]
    names = ("Steel bracket", "Paint roller", "Brass hinge")
    printed = [quantity or counts[0], *counts[1:]]
    text = f"Delivery note {seed}\n\nOrder date: 02/01/2031\n" + (f"{label}: {day}\n" if label else "")
    text += "\nItem              Quantity\n" + "".join(f"{a:18}{b!s:>8}\n" for a, b in zip(names, printed, strict=True))
    return text, {"day": day, "lines": [{"item": a, "quantity": b} for a, b in zip(names, counts, strict=True)]}


def test_a_taught_field_accepts_neither_the_next_best_label_nor_half_a_row(desk):
    desk.fields(
        "day: {type: date, required: true}\nlines: {type: rows, columns: {item: {type: text}, quantity: {type: integer}}}"
    )
    for seed in range(24):
        desk.teach(*delivery(seed))
    desk.learn()
    assert desk.extract(delivery(50)[0]).status == "validated"
    for label in (None, "Payment due", "Delivered on (previous)"):
        assert not desk.extract(delivery(51, label)[0]).fields["day"].accepted, label
    assert desk.extract(delivery(52, quantity="2.5")[0]).fields["lines"].reason == "a row's 'quantity' is no integer"


def test_teaching_a_field_a_new_label_does_not_weaken_the_templates_own(desk):
    desk.fields("loan: {type: money, labels: [Loan amount]}")
    desk.teach("Fictitious summary\nSeeking: £70,000\nDeposit: £9,000", {"loan": "70000"})
    desk.learn()
    record = desk.extract("Applicant: Jo Specimen\nLoan amount: £90,000")
    assert (record.values["loan"], record.fields["loan"].accepted) == ("90000", True)


def test_a_taught_text_keeps_the_values_of_the_type_that_its_name_implies(desk):
    desk.use("schema: orders\nfields:\n  currency: {type: text}\n")
    for text, code in [
        ("Order 71\nPrices in EUR\nGlue 12.00", "EUR"),
        ("Receipt for goods\nTwine 4.25\nSum 4.25 GBP", "GBP"),
        ("Our bill, SEK\nOak 900.00\nThank you", "SEK"),
    ]:
        desk.teach(text, {"currency": code})
    desk.learn()
    assert desk.extract("Factuur\nLijm € 12.00\nAlle prijzen zijn met BTW").values == {"currency": "EUR"}


@pytest.mark.parametrize(
    ("chance", "is_checked", "is_sure"), [(0.55, False, False), (0.9, False, True), (0.55, True, True)]
)
def test_no_calibration_makes_a_toss_up_sure_unless_something_backs_it(chance, is_checked, is_sure):
    model, retrieval = FieldModel(type="text", slots={}, examples=5), Retrieval(format=2, shortlists={})
    case = Case(FieldSpec(type="text"), model, Shortlist(), retrieval, Reading([], chance, chance), True, is_checked)
    assert (taught(case, {"bias": 9.0}) >= 0.97) is is_sure
