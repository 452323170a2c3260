import pytest

from learning import forgetting
from tests.kafka.cluster import until
from tests.making import pdf
from tests.splitting.bills import ITEMS, TEMPLATE, bill, mail, split

pytestmark = pytest.mark.xdist_group("kafka")


def test_workers_split_as_the_embedded_run_does_and_a_moved_boundary_retracts(cluster, desk, new_desk):
    template = TEMPLATE.replace("split: true", "")
    desk.use(template)
    cluster.worker()
    data = mail({"a.pdf": pdf(bill("B-101")), "b.pdf": pdf(bill("B-102"), ITEMS, bill("B-103"))})
    (path := desk.folder / "mail.eml").write_bytes(data)
    cluster.command("submit", "-t", "bills", "--split", "--id", "f", path)
    (embedded := new_desk("embedded")).use(template)
    expected = {r.document.id: r.model_dump(mode="json") for r in split(embedded, data, "mail.eml", split=True)}
    assert cluster.wait_for(3) == expected
    cluster.command("correct", "-t", "bills", "f:a2p3", "--pages", "2-3")
    wanted = {"f:a1": [1, 1], "f:a2p1": [1, 1], "f:a2p2": [2, 3]}
    until(lambda: {name: record["document"]["pages"] for name, record in cluster.records().items()} == wanted)


def test_on_postgresql_a_file_is_split_cut_again_and_one_piece_is_erased(postgres, monkeypatch, new_desk):
    monkeypatch.setenv("FIELDLORE_DATABASE_URL", postgres.new_database("pieces"))
    (desk := new_desk("on-postgresql")).use(TEMPLATE)
    first, second, third = split(desk, pdf(bill("B-101"), ITEMS, bill("B-777", word="Zithers"), bill("B-103")))
    desk.correct(first, "cut", pages=(1, 1))
    forgetting.forget(desk.services, [second.key])
    kept = sorted(record.document.pages for record in desk.services.ledger.revisions.current("bills"))
    assert (desk.services.ledger.engine.name, kept) == ("postgresql", [(1, 1), (2, 2), (4, 4)])
    assert desk.head(third).record.values == third.values
