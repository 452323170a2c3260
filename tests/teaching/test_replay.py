from datetime import UTC, datetime

import pytest

from learning import versions
from pipeline import embedded, replay

SAME, MENDED = "Rent: 700", "Rent: 800\nAgreed: 850"


@pytest.fixture
def records(desk):
    """Three records under version 1, one of them reviewed. Version 2, which prefers another label, is live."""
    desk.fields("rent: {type: money, labels: [Rent]}")
    found = {
        name: desk.extract(text, document_id=name, submitted_at=datetime(2021, 1, day, tzinfo=UTC))
        for day, (name, text) in enumerate([("same", SAME), ("mended", MENDED), ("reviewed", MENDED + "\nSigned")], 1)
    }
    desk.correct(found["reviewed"], "confirm", "rent")
    edited = desk.fields("rent: {type: money, labels: [Agreed], otherwise: [{labels: [Rent]}]}")
    desk.services.catalogue.versions.note("test", edited.version.number, "adopted")
    return found


def test_a_replay_parses_nothing_keeps_decisions_and_publishes_only_what_changed(desk, records, monkeypatch):
    monkeypatch.setattr(desk.services.sandbox, "parse_to_json", None)
    for record in records.values():
        desk.services.ledger.outbox.mark_sent("p", desk.services.ledger.outbox.claim("p")[record.key].rows)
    done = desk.replay()
    assert (done.changed, done.unchanged, done.pending) == (1, 2, 0)
    assert [desk.head(record).record.values["rent"] for record in records.values()] == ["700", "850", "800"]
    assert list(desk.services.ledger.outbox.claim("p")) == ["test/mended"]
    assert desk.replay().changed == 0
    versions.roll_back(desk.services, "test")
    assert (desk.replay().changed, desk.head("test/mended").record.values["rent"]) == (1, "800")


def test_a_replay_that_overtakes_an_unreadable_file_gives_its_true_failure(desk, records):
    [on_its_way] = embedded.documents_in(desk.services, desk.submission(b"", document_id="same"))
    desk.replay()
    assert desk.head("test/same").record.error == on_its_way.failure
    assert embedded.finish(desk.services, on_its_way).error == on_its_way.failure


def test_reparse_reads_the_files_again(desk, records, monkeypatch):
    refreshed, real = [], desk.services.sandbox.parse_to_json
    monkeypatch.setattr(
        desk.services.sandbox, "parse_to_json", lambda *given: refreshed.append(given[2].refresh) or real(*given)
    )
    assert (desk.replay(reparse=True).changed, refreshed) == (1, [True] * 3)


@pytest.mark.parametrize(
    ("selection", "ids"),
    [
        ({"since": datetime(2021, 1, 2, tzinfo=UTC)}, ["mended", "reviewed"]),
        ({"until": datetime(2021, 1, 1, tzinfo=UTC)}, ["same"]),
        ({"documents": ["mended"]}, ["mended"]),
        ({"version": 2}, []),
    ],
)
def test_a_replay_selects_by_time_version_or_document(desk, records, selection, ids):
    assert [one.document_id for one in replay.select(desk.services, replay.Selection("test", **selection))] == ids


def test_a_dry_run_shows_the_change_and_stores_nothing(desk, records):
    changes = [
        replay.preview(desk.services, one, desk.live) for one in replay.select(desk.services, replay.Selection("test"))
    ]
    assert [(change.key, change.values, change.model_calls) for change in changes if change] == [
        ("test/mended", {"rent": ("800", "850")}, 0)
    ]
    assert desk.head("test/mended").record.revision == 1


def test_a_cancelled_replay_stops_and_resumes_where_it_was(desk, records):
    replays, identifier = desk.services.ledger.replays, replay.start(desk.services, replay.Selection("test"), False)
    replay.replay_one(desk.services, identifier, "test/same")
    replays.set_cancelled(identifier, True)
    replay.replay_one(desk.services, identifier, "test/mended")
    assert sorted(replays.pending(identifier)) == ["test/mended", "test/reviewed"]
    replays.set_cancelled(identifier, False)
    for key in replays.pending(identifier):
        replay.replay_one(desk.services, identifier, key)
    assert (replays.get(identifier).changed, replays.unfinished()) == (1, [])
