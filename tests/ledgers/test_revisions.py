import itertools
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from sqlalchemy import text

from ledger.database import LedgerTooNew, open_database
from ledger.tables import metadata
from pipeline import stages
from pipeline.correcting import correct

RENT = "rent: {type: money, labels: [Rent]}"
_IDS = itertools.count()


def test_the_migrations_build_exactly_the_tables_and_a_newer_ledger_is_refused(tmp_path):
    url = f"sqlite:///{tmp_path}/ledger.sqlite"
    with open_database(url).begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(LedgerTooNew):
        open_database(url)


def test_a_revision_rises_only_with_a_change_and_each_has_an_outbox_row(desk):
    desk.fields(RENT)
    assert [desk.extract(f"Rent: {rent}", document_id="a").revision for rent in (950, 950, 975)] == [1, 1, 2]
    outbox = desk.services.ledger.outbox
    waiting = outbox.claim("one")["test/a"]
    assert (waiting.oldest, outbox.claim("another")) == (1, {})
    outbox.mark_sent("one", waiting.rows[:1])
    assert outbox.claim("one")["test/a"].oldest == 2


def test_the_same_bytes_under_two_ids_give_two_records_one_parse_and_one_example(desk, monkeypatch):
    desk.fields(RENT)
    parses, real = [], desk.services.sandbox.parse_to_json
    monkeypatch.setattr(desk.services.sandbox, "parse_to_json", lambda *given: parses.append(1) or real(*given))
    records = [desk.extract("Rent: 950\nFee: 20", document_id=name, metadata={"n": name}) for name in "ab"]
    assert [(record.key, record.document.metadata) for record in records] == [
        ("test/a", {"n": "a"}),
        ("test/b", {"n": "b"}),
    ]
    for record in records:
        desk.correct(record, "replace", "rent", value="20")
    assert (len(parses), desk.propose().examples) == (1, 1)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.permutations([0, 1, 2, 0, 1, 2]))
def test_the_latest_submission_wins_in_any_order_and_repeats_change_nothing(desk, arrivals):
    desk.fields(RENT)
    name, when = str(next(_IDS)), [(1, "z"), (2, "a"), (2, "b")]
    sent = [
        desk.submission(
            f"Rent: {900 + n}", document_id=name, submitted_at=datetime(2031, 1, day, tzinfo=UTC), event_id=event
        )
        for n, (day, event) in enumerate(when)
    ]
    for index in arrivals:
        desk.run(sent[index])
    rents = [stored.record.values["rent"] for stored in desk.services.ledger.revisions.history(f"test/{name}")]
    assert rents == sorted(set(rents))
    assert rents[-1] == "902"


def test_racing_corrections_are_all_applied_and_no_revision_is_skipped(desk):
    desk.fields("\n".join(f"f{n}: {{type: integer, labels: [Box {n}]}}" for n in range(6)))
    record = desk.extract("Nothing is stated here")
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda n: correct(desk.services, desk.correction(record, "replace", f"f{n}", value=n)), range(6)))
    history = desk.services.ledger.revisions.history(record.key)
    assert history[-1].record.values == {f"f{n}": n for n in range(6)}
    assert [stored.record.revision for stored in history] == list(range(1, len(history) + 1))


def test_a_document_keeps_its_version_to_the_end_and_a_slow_one_cannot_undo_a_replay(desk):
    desk.fields(RENT)
    services, submission = desk.services, desk.submission("Rent: 950\nFee: 20")
    job, retrieved = stages.retrieve(services, stages.parse(services, submission))
    edited = desk.fields(RENT.replace("Rent", "Fee"))
    services.catalogue.versions.note("test", edited.version.number, "adopted")
    extraction = stages.extract(services, job, retrieved)
    slow = stages.validate(services, job, extraction, None)
    assert (slow.template.version, slow.values["rent"]) == (1, "950")
    desk.replay()
    assert stages.validate(services, job, extraction, None).values["rent"] == "20"


def test_an_edited_file_holds_for_its_own_submissions_only(desk):
    desk.fields(RENT)
    edited = desk.fields(RENT.replace("Rent", "Fee"))
    assert desk.extract("Rent: 950\nFee: 20", **edited.as_details()).values["rent"] == "20"
    assert desk.extract("Rent: 950\nFee: 20").values["rent"] == "950"
    assert desk.fields(f"# only a comment differs\n{RENT}").is_live


def test_a_case_follows_its_documents(desk):
    desk.fields(RENT)
    desk.extract("Rent: 950", document_id="a", case="7")
    other = desk.extract("Rent: 975", document_id="b", case="7")
    assert desk.head("test#7").record.fields["rent"].status == "conflict"
    desk.correct(other, "replace", "rent", value="950")
    assert desk.head("test#7").record.status == "validated"
    for name in "ab":
        desk.extract("Rent: 950", document_id=name, case="8")
    assert desk.head("test#7").state == "retracted"


def test_a_document_that_names_no_template_is_classified_or_sent_to_review(desk):
    application = desk.extract(
        "Applicant: Jo Specimen\nProperty address: 18 Sample Road, Dundee\nLoan amount: £90,000", template=None
    )
    stranger = desk.extract("A recipe for bread, with flour and water.", template=None)
    assert (application.template.name, application.status) == ("property-application", "validated")
    assert (stranger.template.name, stranger.status) == ("unclassified", "needs_review")
    assert desk.correct(stranger, "move", to_template="property-application").template.name == "property-application"
