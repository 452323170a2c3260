import json

import pytest

from evaluation.scoring import Tally, of_document
from learning.policy import follow_policy
from learning.qualification import Report, merit
from tests.making import ORDER_TEMPLATE, order

SURE, UNSURE = Tally(right=1, accepted_right=1), Tally(right=1, to_review=1)
OMITTED = Tally(missed=1, accepted_wrong=1)


def table(cells_right):
    return Tally(wrong=5, missed=5, to_review=1, cells_right=cells_right, cells_found=20, cells_labelled=20)


BETTER = {  # each side is a list of documents, and each document a list of fields
    "review beats an accepted omission": ([[UNSURE]] * 11, [[SURE]] * 10 + [[OMITTED]]),
    "doubts in one document beat doubts in two": ([[SURE, SURE], [UNSURE, UNSURE]], [[SURE, UNSURE]] * 2),
    "an error that somebody may see": ([[OMITTED, UNSURE]], [[OMITTED, SURE]]),
    "a table that is nearly right": ([[table(15)]], [[table(5)]]),
}


@pytest.mark.parametrize(("better", "worse"), BETTER.values(), ids=BETTER)
def test_merit(better, worse):
    assert merit(sum(map(of_document, better), Tally())) > merit(sum(map(of_document, worse), Tally()))


def test_a_person_may_adopt_an_untested_version_and_is_told_so(desk, fieldlore):
    desk.use(ORDER_TEMPLATE)
    desk.teach(*order(0))
    proposed = fieldlore("template", "propose", "orders")
    assert (proposed.status, proposed.rows[0]["qualified"], proposed.rows[0]["outcome"]) == (0, False, "untested")
    adopted = fieldlore("template", "adopt", "orders")
    assert (adopted.status, desk.live.number) == (0, 2)
    assert "Version 2 is untested" in adopted.err
    assert [event.kind for event in desk.services.catalogue.versions.events("orders")] == [
        "adopted",
        "proposed",
        "adopted",
    ]


def test_a_policy_waits_until_a_version_is_tested(desk):
    desk.use(ORDER_TEMPLATE + "learning: {adopt_after: 3}")
    desk.teach(*order(0))
    assert (follow_policy(desk.services, "orders").outcome, desk.live.number) == ("untested", 1)
    for seed in (1, 2, 3):
        desk.teach(*order(seed))
    report = follow_policy(desk.services, "orders")
    assert (report.outcome, desk.live.number) == ("qualified", 3)
    figures = report.as_output()["figures"]
    assert figures["live"]["documents"] == figures["proposed"]["documents"] == 4
    assert figures["proposed"]["documents_right"] > figures["live"]["documents_right"]


def test_an_untested_version_that_the_first_release_stored_as_qualified_is_untested():
    stored = {"format": 1, "template": "t", "against": 1, "qualified": True, "examples": 1, "held_out_documents": 0}
    report = Report.model_validate_json(json.dumps(stored))
    assert (report.qualified, report.outcome) == (False, "untested")


@pytest.mark.parametrize(("errors", "is_better"), [(2, True), (5, False)])
def test_only_the_accepted_errors_beyond_the_target_precision_count(errors, is_better):
    cautious = Tally(right=100 - errors, wrong=errors, accepted_right=80, to_review=20)
    bold = Tally(right=100 - errors, wrong=errors, accepted_right=100 - errors, accepted_wrong=errors)
    assert (merit(bold, target_precision=0.97) > merit(cautious, target_precision=0.97)) == is_better
    assert merit(bold) < merit(cautious)
