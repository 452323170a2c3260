"""Waiting documents that look alike are grouped, and the queue offers one of each group first."""

import random
from collections import defaultdict

import pytest
from sqlalchemy import select

from bench import senders
from learning.forgetting import forget
from ledger.queue import Filter
from ledger.tables import heads
from records.signatures import resemblances, signature_of

OPEN = Filter(status="open")


def offered(ledger, wanted=OPEN, order="worth", offset=0, limit=100):
    return [(one.name.partition("-")[0], one.leads) for one in ledger.queue.page(wanted, order, offset, limit).items]


@pytest.mark.parametrize("shared", [0, 60, 150, 240, 300])
def test_signatures_estimate_the_share_that_two_fingerprints_have_in_common(shared):
    rng = random.Random(shared)
    marks = [(rng.getrandbits(24), rng.getrandbits(24)) for _ in range(300)]
    own = (300 - shared) // 2
    [[estimate]] = resemblances([signature_of(marks[own:])], [signature_of(marks[: 300 - own][::-1])])
    assert estimate == pytest.approx(shared / 300, abs=0.1)


def test_one_of_each_new_layout_comes_first_and_the_largest_group_first(post):
    post.use("{}")
    post.arrive(linde=2, harbour=5, mesa=3)
    ledger = post.desk.services.ledger
    whole = offered(ledger)
    assert (whole[:3], {leads for _, leads in whole[3:]}) == ([("harbour", 5), ("mesa", 3), ("linde", 2)], {0})
    pages = [ledger.queue.page(OPEN, "worth", offset, 2) for offset in range(0, 12, 2)]
    assert (len({one.key for page in pages for one in page.items}), {page.total for page in pages}) == (10, {10})
    assert [ledger.queue.take(OPEN, "worth", name, {}).partition("-")[0] for name in "abc"] == [
        "bills/harbour",
        "bills/mesa",
        "bills/linde",
    ]
    assert offered(ledger, order="oldest", limit=2) == [("linde", 0), ("linde", 0)]
    assert offered(ledger, Filter(status="open", search="linde")) == [("linde", 0), ("linde", 0)]
    assert offered(ledger, Filter(status="open", hidden=("bills",))) == []


def test_a_group_goes_behind_the_others_after_a_review_and_stops_leading_after_two(post):
    post.use("{}")
    post.arrive(harbour=6, mesa=2)
    post.review("harbour-01")
    assert offered(post.desk.services.ledger, limit=2) == [("mesa", 2), ("harbour", 5)]
    post.review("harbour-02")
    assert [one for one in offered(post.desk.services.ledger) if one[1]] == [("mesa", 2)]


@pytest.mark.parametrize("form", ["text", "pdf"])
def test_generated_senders_are_grouped_apart_in_spite_of_covers_and_tables(desk, form):
    desk.fields("unprinted: {type: email, required: true}")
    for sender, number in ((sender, number) for number in range(3) for sender in range(8)):
        name, data, _ = senders.document("contract-note", sender, number, form)
        desk.extract(data, name)
    groups = defaultdict(set)
    with desk.services.ledger.engine.connect() as connection:
        for name, group in connection.execute(select(heads.c.name, heads.c.group_id)):
            groups[group].add(name.split("-")[2])
    assert {len(members) for members in groups.values()} == {1}
    assert 8 <= len(groups) <= 10


def test_a_signature_depends_on_the_document_alone_and_goes_with_its_erasure(post, new_desk):
    post.use("{}")
    post.arrive(mesa=2)
    first, other = post.record("mesa-01"), new_desk("other")
    other.fields("total: {type: money}")
    assert other.extract(post.invoices["mesa-01"][0]).layout == first.layout
    assert post.desk.holders_of(first.layout.signature) != []
    forget(post.desk.services, [first.key])
    assert post.desk.holders_of(first.layout.signature) == []
    assert offered(post.desk.services.ledger) == [("mesa", 1)]
