"""`watch` onto a real broker, with workers on PostgreSQL that look up, hold repeats and send webhooks."""

import subprocess
import sys

import pytest

from infra import mail
from infra.receiver import Receiver
from tests.flow.bills import LOOKED_UP, SUPPLIERS, VAT, bill
from tests.kafka.cluster import until
from tests.needs import real
from tests.splitting.bills import mail as message

pytestmark = pytest.mark.xdist_group("kafka")
KILLED_BEFORE_ITS_MARK = """
import os, signal
from fieldlore.cli import main
from ledger.taken import Taken
Taken.finish = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
main()
"""


def test_a_killed_watch_of_a_mailbox_gives_each_record_and_webhook_once(cluster, postgres, desk, monkeypatch, new_desk):
    monkeypatch.setenv("FIELDLORE_DATABASE_URL", url := postgres.new_database("watched"))
    monkeypatch.setenv("FIELDLORE_BLOBS", str(desk.folder / "home" / "blobs"))
    ledger = (own := new_desk("on-postgresql")).services.ledger
    own.use(f"{LOOKED_UP}business_key: [number, account]\n")
    columns, *rows = (line.split(",") for line in SUPPLIERS.splitlines())
    ledger.lookup_tables.put("suppliers", columns, rows)
    with real("IMAP", mail.dovecot()) as mailbox, Receiver() as receiver:
        cluster.environment |= receiver.environment | {
            "FIELDLORE_DATABASE_URL": url,
            "FIELDLORE_IMAP_PASSWORD": mail.PASSWORD,
        }
        bills = {
            "a.txt": bill("A-1", vat=VAT),
            "b.txt": bill("A-2", vat=VAT),
            "c.txt": bill("A-1", supplier="Vellmoor Paper"),
        }
        mailbox.deliver(message({name: text.encode() for name, text in bills.items()}))
        watch = ["watch", "-t", "bills", mailbox.url, "--split", "--once", "--delete"]
        killed = subprocess.run(
            [sys.executable, "-c", KILLED_BEFORE_ITS_MARK, *watch], env=cluster.environment, timeout=120
        )
        [submitted] = cluster.command(*watch)
        once, twice = cluster.events("documents.submitted")
        assert (killed.returncode, once, once["id"]) == (-9, twice, submitted["id"])

        cluster.worker()
        validated, [repeat] = cluster.wait_for(2), cluster.wait_for(1, "records.review").values()
        until(lambda: len(receiver.taken) >= 2)
        assert receiver.records() == {f"bills/{name}": record for name, record in validated.items()}
        assert sorted((one["values"]["number"], one["revision"]) for one in validated.values()) == [
            ("A-1", 1),
            ("A-2", 1),
        ]
        assert (repeat["values"]["account"], len(receiver.attempts)) == ("0041", 2)

        first = repeat["duplicate_of"]
        about = {"template": "bills", "document_id": first.removeprefix("bills/"), "author": {"name": "kim"}}
        cluster.send("corrections", about | {"action": "reject-document"}, first)
        until(lambda: f"bills/{repeat['document']['id']}" in receiver.records() and first not in receiver.records())
        with mailbox.client() as client:
            assert client.select()[1] == [b"0"]
