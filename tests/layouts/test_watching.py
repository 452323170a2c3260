"""What `status`, the metrics and the template commands say of layouts."""

import pytest

from learning import versions
from learning.layouts import advice_in_lines, advice_on
from learning.policy import follow_policy
from streams import metrics


@pytest.fixture
def busy(seasoned):
    """Two invoices pass, one has drifted, and three wait from a new sender."""
    seasoned.arrive(harbour=2, mesa=3)
    seasoned.extract("harbour-03", b"CHANDLERS", b"REFUNDS")
    return seasoned


def test_status_shows_layouts_their_touchless_share_and_drift(busy, fieldlore):
    [row] = fieldlore("status").rows
    counted = {"layouts": 2, "touchless": 0.2, "new_layout": 3, "new_layout_groups": 1, "layout_drift": 1}
    assert {key: row[key] for key in counted} == counted
    assert row["by_layout"][0] == {
        "layout": busy.record("harbour-01").layout.id,
        "like": "harbour-13.txt",
        "examples": 2,
        "documents": 5,
        "touchless": 0.4,
        "waiting": 1,
        "drifted": 1,
    }
    shown = fieldlore("status", terminal=True)
    assert ("Layouts of 'bills': 2 known" in shown.out, "Layout drift in 'bills': 1" in shown.err) == (True, True)


def test_a_document_that_a_replay_cleared_counts_as_touchless(seasoned, fieldlore):
    seasoned.arrive(mesa=4)
    seasoned.review("mesa-01", "mesa-02")
    follow_policy(seasoned.desk.services, "bills")
    [mesa] = (one for one in fieldlore("status").rows[0]["by_layout"] if one["like"] == "mesa-01.txt")
    assert (mesa["documents"], mesa["touchless"], mesa["waiting"]) == (4, 0.5, 0)


def test_a_record_that_was_corrected_or_rejected_or_that_failed_is_not_touchless(seasoned):
    desk, shares = seasoned.desk, []
    seasoned.arrive(harbour=3)
    for change in (
        lambda: None,
        lambda: desk.correct(seasoned.record("harbour-01"), "replace", "total", value="1.00"),
        lambda: desk.correct(seasoned.record("harbour-02"), "reject-document"),
        lambda: desk.extract(b"%PDF-1.4 torn", "torn.pdf"),
    ):
        change()
        arrivals = desk.services.ledger.lookalikes.arrivals("bills", 100)
        shares.append((sum(one.is_touchless for one in arrivals), len(arrivals)))
    assert shares == [(3, 7), (2, 7), (1, 7), (1, 8)]


def test_metrics_name_only_so_many_layouts(busy, monkeypatch):
    monkeypatch.setattr(metrics, "MOST_LAYOUTS", 1)
    families = metrics.LedgerFigures(busy.desk.services).collect()
    found = {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}
    assert {key: value for key, value in found.items() if "layout" in key[0] or "touchless" in key[0]} == {
        ("fieldlore_layouts", "bills"): 2,
        ("fieldlore_touchless", "bills", "all"): 0.2,
        ("fieldlore_touchless", "bills", busy.record("harbour-01").layout.id): 0.4,
        ("fieldlore_waiting_for_layout", "bills", "new_layout"): 3,
        ("fieldlore_waiting_for_layout", "bills", "layout_drift"): 1,
    }


def test_show_says_what_holds_a_field_back_until_the_examples_have_come(seasoned, fieldlore):
    desk = seasoned.desk
    seasoned.teach("mesa-01")
    wish = "more examples would help: about 1 like mesa-01.txt"
    assert any(note.endswith(wish) for note in desk.learn().notes)
    held_back, wanted = fieldlore("template", "show", "bills").rows[0]["fields"]["total"]["advice"]
    assert (held_back.startswith("held back on held-out documents by "), wanted) == (True, wish)
    shown = fieldlore("template", "show", "bills", terminal=True)
    assert (wish in shown.err, "Layouts; 3 are known" in shown.out) == (True, True)
    seasoned.teach("mesa-02")
    report = versions.propose(desk.services, desk.services.catalogue.pin("bills"), refit=False)
    assert [note for note in report.notes if "more examples" in note] == []


def test_a_suspect_example_goes_by_its_documents_name(seasoned):
    version = seasoned.desk.live.model_copy(deep=True)
    version.learned.fields["due"].suspects = [seasoned.record("linde-06").document.sha256]
    lines = advice_in_lines(advice_on(seasoned.desk.services, version))
    assert "due: suspect example linde-06.txt, which all others of its layout contradict" in lines


def test_diff_names_new_and_changed_layouts(seasoned, fieldlore):
    seasoned.teach("mesa-01", "linde-01")
    seasoned.desk.propose()
    changes = [row["change"] for row in fieldlore("template", "diff", "bills").rows]
    assert sorted(change.partition(": ")[2] for change in changes if change.startswith("layout ")) == [
        "changed, examples 2 → 3",
        "new, examples 0 → 1",
    ]
