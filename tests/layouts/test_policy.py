"""A policy learns from each review, and replays the documents that wait."""

import httpx
import pytest

from bench.browsing import serving
from fieldlore import Fieldlore
from fieldlore.settings import Settings
from learning import policy, versions
from learning.policy import Policy, follow_policy
from records.templates.loading import TemplateError
from tests.kafka.cluster import until

REST = ("mesa-03", "mesa-04")


def test_a_policy_gets_going_on_a_fresh_template_with_the_second_review(post):
    post.use()
    post.arrive(harbour=4)
    post.review("harbour-01")
    assert (follow_policy(post.desk.services, "bills").outcome, post.desk.live.number) == ("untested", 1)
    post.review("harbour-02")
    assert follow_policy(post.desk.services, "bills").version == post.desk.live.number
    assert [post.is_cleared(name) for name in ("harbour-03", "harbour-04")] == [True, True]
    assert follow_policy(post.desk.services, "bills") is None


def test_nothing_is_replayed_unless_the_template_opts_in(post):
    post.use("{adopt_after: 1}")
    post.arrive(harbour=3)
    post.review("harbour-01", "harbour-02")
    assert follow_policy(post.desk.services, "bills").qualified
    assert (post.record("harbour-03").revision, post.desk.services.ledger.replays.latest("bills")) == (1, None)


def test_replaying_without_a_policy_is_refused(post):
    with pytest.raises(TemplateError, match="needs adopt_after"):
        post.use("{replay_waiting: true}")


def test_only_the_reviewed_layout_is_replayed_and_not_what_a_colleague_has_open(seasoned):
    services, started = seasoned.desk.services, []
    seasoned.arrive(mesa=4)
    stranger = seasoned.desk.extract("A fictitious parking ticket\nPay 40.00 or 90.00", document_id="stranger")
    assert stranger.status == "needs_review"
    services.ledger.queue.hold("bills/mesa-04", "robin")
    seasoned.review("mesa-01", "mesa-02")
    Policy(services, started.append).follow("bills")
    assert [list(services.ledger.replays.pending(one)) for one in started] == [["bills/mesa-03"]]


def test_a_later_replay_takes_over_what_an_earlier_one_has_left(seasoned):
    services, started = seasoned.desk.services, []
    seasoned.arrive(mesa=4)
    seasoned.review("mesa-01", "mesa-02")
    Policy(services, started.append).follow("bills")
    seasoned.teach("linde-01")
    follow_policy(services, "bills")
    assert (len(started), services.ledger.replays.unfinished()) == (1, [])
    assert all(map(seasoned.is_cleared, REST))


@pytest.mark.parametrize("action", ["approve", "confirm"])
def test_approvals_and_confirmations_teach_what_corrections_do(seasoned, action):
    desk = seasoned.desk
    record = seasoned.extract("harbour-01")
    assert seasoned.is_cleared("harbour-01")
    for field in record.values if action == "confirm" else [None]:
        desk.correct(record, action, field)
    Policy(desk.services, print).follow("bills")
    confirmed = desk.live.learned.remembered[record.document.sha256]
    seasoned.review("harbour-01")
    Policy(desk.services, print).follow("bills")
    assert confirmed == desk.live.learned.remembered[record.document.sha256]
    assert [name for name, spots in confirmed.spots.items() if spots] == list(record.values)


def test_a_review_is_live_before_the_refit_and_one_made_during_the_refit_is_not_lost(seasoned, monkeypatch):
    desk, following = seasoned.desk, Policy(seasoned.desk.services, print)
    seasoned.teach("mesa-01", "mesa-02")
    following.follow("bills")
    assert (len(desk.live.learned.taught), len(desk.live.learned.fitted)) == (6, 4)

    def slow(*arguments, refit, **more):
        if refit:
            seasoned.teach("mesa-03")
            assert following.follow("bills").qualified
        return versions.propose(*arguments, refit=refit, **more)

    monkeypatch.setattr(policy, "propose", slow)
    assert [report.qualified for report in following.refit()] == [True, True]
    assert (len(desk.live.learned.taught), len(desk.live.learned.fitted)) == (7, 6)


def test_a_version_that_a_person_adopts_meanwhile_is_not_overwritten(seasoned, monkeypatch):
    desk = seasoned.desk

    def slow(*arguments, **more):
        report = versions.propose(*arguments, **more)
        seasoned.use("{target_precision: 0.99}")
        versions.adopt(desk.services, "bills", force=True)
        return report

    seasoned.teach("mesa-01")
    monkeypatch.setattr(policy, "propose", slow)
    follow_policy(desk.services, "bills")
    assert desk.live.template.learning.target_precision == 0.99


def test_a_rollback_stands_until_there_is_a_new_correction(seasoned):
    services = seasoned.desk.services
    seasoned.teach("mesa-01")
    Policy(services, print).follow("bills")
    number = versions.roll_back(services, "bills")
    assert (follow_policy(services, "bills"), seasoned.desk.live.number) == (None, number)


def test_the_python_api_follows_the_policy(seasoned):
    seasoned.arrive(mesa=4)
    seasoned.review("mesa-01", "mesa-02")
    with Fieldlore() as api:
        api.correct(seasoned.desk.correction(seasoned.record("mesa-02"), "approve"))
    assert all(map(seasoned.is_cleared, REST))


def test_the_workbench_clears_the_queue_behind_a_review(seasoned):
    seasoned.arrive(mesa=4)
    seasoned.review("mesa-01", "mesa-02")
    with serving(seasoned.desk.services, Settings()) as address:
        said = {"key": "bills/mesa-02", "revision": seasoned.record("mesa-02").revision, "action": "approve"}
        httpx.post(f"{address}/api/corrections", json=said, timeout=90).raise_for_status()
        until(lambda: httpx.get(f"{address}/api/records?status=open", timeout=90).json()["total"] == 0)
    assert all(map(seasoned.is_cleared, REST))


def test_a_proposal_reads_back_as_it_was_held_and_versions_share_their_memories(seasoned):
    desk = seasoned.desk
    before = desk.live.number
    seasoned.teach("mesa-01")
    follow_policy(desk.services, "bills")
    held = desk.live
    desk.services.catalogue.forget_loaded()
    older, stored = desk.services.catalogue.version("bills", before), desk.live
    assert stored.model_dump() == held.model_dump()
    assert all(stored.learned.remembered[one.document] is one for one in older.learned.memories)
