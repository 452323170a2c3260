"""What the later schemas do to a ledger of schema 0001."""

import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path

import pytest

from learning.forgetting import forget
from ledger.queue import Filter
from pipeline.settling import settle, settle_case

RELEASED = Path(__file__).parents[1] / "released" / "ac19151"
FUTURE = "2999-01-01T00:00:00.000000+00:00"


@pytest.fixture
def released(new_desk, tmp_path):
    """The first release's home, in which the document `copy` is dated far in the future."""
    with tarfile.open(RELEASED / "home.tar.gz") as archive:
        archive.extractall(tmp_path / "released")
    dating = (
        "UPDATE submissions SET submitted_at = ?1, content = json_set(content, '$.submitted_at', ?1) WHERE key = ?2"
    )
    with closing(sqlite3.connect(tmp_path / "released" / "ledger.sqlite")) as ledger, ledger:
        assert ledger.execute(dating, (FUTURE, "dispatch/copy")).rowcount == 1
    desk = new_desk("released")
    desk.template = "dispatch"
    return desk


def test_settling_a_case_again_gives_no_new_revision(released):
    services, keys = released.services, ("dispatch#shipment", "dispatch/copy", "dispatch/original")
    before = [released.head(key).record for key in keys]
    assert settle_case(services, "dispatch", "shipment").document.documents == ["copy", "original"]
    settle(services, services.ledger.intake.current("dispatch/copy"))
    assert [released.head(key).record for key in keys] == before


@pytest.mark.parametrize("is_forgotten", [False, True])
def test_a_submission_that_was_dated_in_the_future_no_longer_blocks_its_id(released, is_forgotten):
    old = released.services.ledger.intake.current("dispatch/copy")
    if is_forgotten:
        forget(released.services, [old.key])
    record = released.extract(b"", document_id="copy")
    assert record.document.sha256 != old.sha256
    assert released.services.ledger.erasures.covers(old.submitted_at, old.key) is is_forgotten


def test_records_from_before_signatures_are_listed_and_counted_under_no_layout(released):
    ledger = released.services.ledger
    assert ledger.queue.page(Filter("dispatch", "validated"), "worth", 0, 5).items
    assert (ledger.lookalikes.arrivals("dispatch", 100), ledger.lookalikes.backlog("dispatch")) == ([], [])
    released.replay()
    assert ledger.lookalikes.arrivals("dispatch", 100)
