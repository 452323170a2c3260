"""Fictitious bills, and the files that hold several."""

from email.message import EmailMessage

from pipeline import embedded

TEMPLATE = """
schema: bills
locale: en_GB
split: true
fields:
  number: {type: identifier, labels: [Bill number], required: true}
  total: {type: money, currency: GBP, labels: [Total]}
"""
TERMS = "# Terms and conditions\n" + "The buyer shall pay for the goods within thirty days of their delivery.\n" * 12
ITEMS = "Further items\nHinges | 12.00\nBrass screws and other small parts | 3.00"


def bill(number, total="10.00", foot="", word="Nails"):
    return f"""
    # Tarnwick Tools Ltd
    4 Anvil Row, Ferrow LS1 4AB
    Bill number: {number}
    Date: 3 May 2031
    {word} | {total}
    Total: £{total}
    {foot}
    """


def mail(attachments, body="Please find our bills attached."):
    message = EmailMessage()
    message["From"], message["To"], message["Subject"] = "a@tarnwick.example", "b@harbour.example", "Bills"
    message.set_content(body)
    for name, data in attachments.items():
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    return message.as_bytes()


def split(desk, data, name="scans.pdf", **details):
    return list(embedded.run(desk.services, [desk.submission(data, name, **{"document_id": "f"} | details)], 1))


def present(desk):
    """The pages of each record that stands, by its id."""
    return {one.document.id: one.document.pages for one in desk.services.ledger.revisions.current(desk.template)}
