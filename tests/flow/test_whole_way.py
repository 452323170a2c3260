"""The manual's walk from a mailbox to the bookkeeping system, by its own commands."""

import subprocess
import sys

from openpyxl import load_workbook

from infra.broker import free_port, is_listening
from tests.commands.test_docs import ROOT, commands
from tests.flow.bills import KEYED, bill
from tests.kafka.cluster import until

SAMPLES = ROOT / "fieldlore" / "samples" / "invoices"


def test_two_invoices_in_a_message_are_sent_on_and_a_repeat_waits(desk, fieldlore, receiver, mailbox, monkeypatch):
    load, earlier, watch, new_account, _, export = commands("docs/invoices.md")
    monkeypatch.chdir(ROOT)
    with monkeypatch.context() as before_the_receiver:
        for name in receiver.environment:
            before_the_receiver.delenv(name)
        fieldlore(*load)
        [first] = fieldlore(*earlier).rows
    mailbox.deliver((SAMPLES / "post.eml").read_bytes())
    watch = [mailbox.url if word.startswith("imap:") else word for word in watch]
    assert (len(fieldlore(*watch).rows), fieldlore(*watch).rows) == (3, [])

    shown = ("invoice_number", "supplier_number", "total_amount", "currency")
    sent = [(event["type"], *map(event["data"]["record"]["values"].get, shown)) for event in receiver.attempts]
    assert sorted(sent) == [
        ("record.validated", "R-2031-518", "70002", "1741.45", "EUR"),
        ("record.validated", "TM-2077", "70001", "1563.60", "GBP"),
    ]
    [repeat] = desk.services.ledger.revisions.current("invoice", "needs_review")
    assert (repeat.document.attachment, repeat.duplicate_of) == ("copy.pdf", f"invoice/{first['document']['id']}")
    assert (first["status"], first["values"]["total_amount"], len(first["values"]["lines"])) == (
        "validated",
        "1194.00",
        2,
    )

    [held] = fieldlore(*new_account).rows
    assert (held["status"], held["fields"]["iban"]["reason_code"]) == ("needs_review", "differs_from_table")
    fieldlore("correct", "-t", "invoice", repeat.document.id, "--reject-document")
    fieldlore("correct", "-t", "invoice", "new-account.pdf", "--approve")
    assert [event["data"]["record"]["values"]["invoice_number"] for event in receiver.attempts[2:]] == ["TM-2102"]
    [written] = fieldlore(*(word.replace("$FIELDLORE_HOME", str(desk.folder)) for word in export)).rows
    assert (written["records"], load_workbook(written["file"])["lines"].max_row) == (4, 11)


def test_the_example_receiver_prints_what_is_signed_and_refuses_the_rest(desk, fieldlore, receiver, monkeypatch):
    monkeypatch.setenv("FIELDLORE_WEBHOOK_URL", f"http://127.0.0.1:{(port := free_port())}/")
    command, template = [sys.executable, ROOT / "examples" / "receive.py", str(port)], desk.write("bills.yaml", KEYED)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as example:
        try:
            until(lambda: is_listening(port))
            fieldlore("extract", "-t", template, desk.write("a.txt", bill("A-1")))
            monkeypatch.setenv("FIELDLORE_WEBHOOK_SECRET", f"whsec_{'A' * 44}")
            refused = fieldlore("extract", "-t", template, desk.write("b.txt", bill("A-2")))
        finally:
            example.kill()
        [line] = example.stdout
    assert ('"number": "A-1"' in line, "answered 401" in refused.err) == (True, True)
