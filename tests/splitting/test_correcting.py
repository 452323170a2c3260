import pytest
from hypothesis import given
from hypothesis import strategies as st

from learning import forgetting
from pipeline import embedded, stages
from pipeline.deciding import CorrectionError
from pipeline.erasing import Erased
from pipeline.pictures import picture_of
from records.pieces import Extent, Source, segments_of
from tests.making import pdf
from tests.splitting.bills import ITEMS, TEMPLATE, bill, mail, present, split

SLIP = "Delivery docket\nSigned for at the gate by the keeper\nHinges and brass screws in three crates | {}.00"
THREE = pdf(bill("B-101", word="Anvils"), ITEMS, bill("B-777", word="Zithers"), bill("B-103", word="Lanterns"))


@pytest.fixture(autouse=True)
def _bills(desk):
    desk.use(TEMPLATE)


def unsure(desk):
    return split(desk, pdf(bill("B-101", foot="Page 1 of 1"), SLIP.format(4), bill("B-102")))


def test_an_unsure_boundary_holds_both_sides_in_review_until_either_is_approved(desk):
    first, second, third = unsure(desk)
    assert [(r.status, r.document.unsure_pages) for r in (first, second, third)] == [
        ("needs_review", [2]),
        ("needs_review", [2]),
        ("validated", []),
    ]
    assert "page 2" in first.checks[-1].message
    desk.correct(second, "approve")
    assert (desk.head(first).record.status, desk.head(first).record.document.unsure_pages) == ("validated", [])


def test_moving_a_boundary_retracts_and_republishes_only_what_it_touches_and_can_be_withdrawn(desk):
    first, second, third = split(desk, THREE)
    moved = desk.correct(second, "cut", pages=(2, 3))
    assert (moved.document.id, moved.values["number"]) == ("f:p2", "B-777")
    assert present(desk) == {"f:p1": (1, 1), "f:p2": (2, 3), "f:p4": (4, 4)}
    assert [(desk.head(r).state, desk.head(r).record.revision) for r in (first, second, third)] == [
        ("present", 2),
        ("retracted", 2),
        ("present", 1),
    ]
    desk.correct(desk.head(second).record, "withdraw", withdraws=desk.last_correction)
    assert present(desk) == {"f:p1": (1, 2), "f:p3": (3, 3), "f:p4": (4, 4)}


def test_a_boundary_outlives_replays_and_the_files_return(desk):
    first, *_ = split(desk, THREE)
    desk.correct(first, "cut", pages=(1, 3))
    desk.learn()
    for again in (desk.replay, lambda: desk.replay(reparse=True), lambda: split(desk, THREE)):
        again()
        assert present(desk) == {"f:p1": (1, 3), "f:p4": (4, 4)}


def test_a_file_that_was_never_split_can_be_cut_and_joined_again(desk):
    [whole] = split(desk, THREE, split=False)
    first = desk.correct(whole, "cut", pages=(1, 2))
    assert present(desk) == {"f:p1": (1, 2), "f:p3": (3, 4)}
    desk.correct(first, "cut", pages=(1, 4))
    assert present(desk) == {"f": (1, 4)}


def test_a_moved_boundary_teaches_once_its_version_is_adopted_and_a_replay_mends_other_files(desk):
    first, *_ = unsure(desk)
    other = pdf(bill("B-201", foot="Page 1 of 1"), SLIP.format(7), bill("B-202"))
    assert len(split(desk, other, document_id="g")) == 3
    desk.correct(first, "cut", pages=(1, 2))
    desk.learn()
    desk.replay()
    assert present(desk) == {"f:p1": (1, 2), "f:p3": (3, 3), "g:p1": (1, 2), "g:p3": (3, 3)}
    assert desk.head("bills/g:p1").record.status == "validated"
    forgetting.forget(desk.services, ["bills/f"])
    assert desk.live.learned.pages == []


@pytest.mark.parametrize(("pages", "said"), [((1, 5), "no page 5"), ((3, 4), "keep at least one")])
def test_pages_that_cannot_be_this_document_are_refused(desk, pages, said):
    with pytest.raises(CorrectionError, match=said):
        desk.correct(split(desk, THREE)[0], "cut", pages=pages)


@given(st.lists(st.floats(0, 1), min_size=1, max_size=9), st.lists(st.tuples(st.integers(1, 9), st.integers(1, 9))))
def test_segments_cover_each_page_once_and_the_last_word_holds(chances, said):
    ranges = [(min(pair), max(pair)) for pair in said if max(pair) <= len(chances)]
    found = segments_of(Source(sha256="s", chances=chances), [Extent(source="s", pages=own) for own in ranges])
    assert [page for one in found for page in range(one.pages[0], one.pages[1] + 1)] == list(range(1, len(chances) + 1))
    assert not ranges or (ranges[-1], []) in [(one.pages, one.unsure) for one in found]


def test_erasing_one_piece_takes_the_files_bytes_and_leaves_the_others_whole(desk):
    first, second, _ = split(desk, THREE)
    desk.correct(first, "cut", pages=(1, 3))  # so that its earlier revision and text hold the erased page
    desk.correct(desk.head(first).record, "cut", pages=(1, 2))
    assert desk.holders_of("Zithers")
    forgetting.forget(desk.services, [second.key])
    assert (desk.holders_of("Zithers"), desk.holders_of("B-777"), desk.holders_of("%PDF")) == ([], [], [])
    desk.replay(reparse=True)
    assert present(desk) == {"f:p1": (1, 2), "f:p4": (4, 4)}
    assert desk.head(first).record.values["number"] == "B-101"
    own = desk.services.ledger.intake.current(first.key)
    assert (picture_of(desk.services, own, 2)[:2], picture_of(desk.services, own, 3)) == (b"\xff\xd8", None)
    with pytest.raises(CorrectionError, match="has been erased"):
        desk.correct(desk.head(first).record, "cut", pages=(1, 1))
    forgetting.forget(desk.services, ["bills/f"])
    assert (present(desk), desk.holders_of("Anvils"), desk.holders_of("JFIF")) == ({}, [], [])


def test_erasing_one_attachment_leaves_the_other_and_erasing_the_message_leaves_nothing(desk):
    files = {
        "a.txt": bill("B-101", word="Anvils").encode(),
        "b.pdf": pdf(*(bill(f"B-20{n}", word="Gimlets") for n in range(2))),
    }
    data = mail(files)
    first, *_ = split(desk, data, "mail.eml")
    forgetting.forget(desk.services, [first.key])
    assert (list(present(desk)), desk.holders_of("tarnwick.example")) == (["f:a2p1", "f:a2p2"], [])
    forgetting.forget(desk.services, [], [first.document.file.sha256])
    assert (present(desk), desk.holders_of("Gimlets"), desk.holders_of("%PDF")) == ({}, [], [])


def test_a_piece_on_its_way_cannot_bring_an_erased_file_back(desk):
    jobs = embedded.documents_in(desk.services, desk.submission(THREE, "scans.pdf", document_id="f"))
    job, retrieved = stages.retrieve(desk.services, jobs[1])
    extraction = stages.extract(desk.services, job, retrieved)
    forgetting.forget(desk.services, ["bills/f"])
    with pytest.raises(Erased):
        stages.validate(desk.services, job, extraction, None)
    assert (present(desk), desk.holders_of("B-777")) == ({}, [])
