"""Writes the fictitious invoices of docs/invoices.md. Run it after changing them here."""

import io
from dataclasses import dataclass, replace
from decimal import Decimal
from email.message import EmailMessage
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

FOLDER = Path(__file__).resolve().parent.parent / "fieldlore" / "samples" / "invoices"
CUSTOMER = ["Specimen Bakery Ltd", "12 Trial Road", "Leeds LS1 1AA", "United Kingdom"]
ENGLISH = {
    "title": "Invoice",
    "head": ["Invoice number", "Invoice date", "Due date"],
    "to": "Bill to",
    "columns": ["Description", "Quantity", "Unit price", "Amount"],
    "totals": ["Total excl. VAT", "VAT 20%", "Total incl. VAT"],
    "vat": "VAT number",
}
GERMAN = {
    "title": "Rechnung",
    "head": ["Rechnungsnummer", "Rechnungsdatum", "Fällig am"],
    "to": "Rechnungsadresse",
    "columns": ["Beschreibung", "Menge", "Einzelpreis", "Betrag"],
    "totals": ["Nettobetrag", "MwSt. 19%", "Gesamtbetrag"],
    "vat": "USt-IdNr.",
}


@dataclass(frozen=True)
class Invoice:
    words: dict
    supplier: list[str]
    vat_id: str
    iban: str
    head: list[str]
    lines: list[tuple[str, int, str]]
    stamp: str = ""

    def money(self, amount: Decimal) -> str:
        figure = f"{amount:,.2f}"
        return f"{figure.translate(str.maketrans(',.', '.,'))} €" if self.words is GERMAN else f"£{figure}"

    def pdf(self) -> bytes:
        page = Canvas(file := io.BytesIO(), invariant=True)

        def write(y: float, cells: dict[int, str], size: int = 10, bold: bool = False) -> None:
            """A cell at a negative place is set flush right."""
            page.setFont("Helvetica-Bold" if bold else "Helvetica", size)
            for x, text in cells.items():
                (page.drawRightString if x < 0 else page.drawString)(abs(x), y, text)

        write(780, {60: self.supplier[0]}, 15, bold=True)
        write(780, {-535: self.words["title"]}, 20, bold=True)
        for n, line in enumerate([*self.supplier[1:], f"{self.words['vat']}: {self.vat_id}"]):
            write(762 - 14 * n, {60: line})
        for n, line in enumerate([self.words["to"], *CUSTOMER]):
            write(670 - 14 * n, {60: line}, bold=not n)
        for n, (label, value) in enumerate(zip(self.words["head"], self.head, strict=True)):
            write(670 - 14 * n, {340: f"{label}:", -535: value})
        places, y = (60, -340, -440, -535), 560
        write(y, dict(zip(places, self.words["columns"], strict=True)), bold=True)
        page.line(60, y - 6, 535, y - 6)
        for item, count, price in self.lines:
            cells = (item, str(count), self.money(Decimal(price)), self.money(count * Decimal(price)))
            write(y := y - 22, dict(zip(places, cells, strict=True)))
        page.line(60, y := y - 10, 535, y)
        net = sum(count * Decimal(price) for _, count, price in self.lines)
        tax = round(net * Decimal("0.19" if self.words is GERMAN else "0.20"), 2)
        for label, amount in zip(self.words["totals"], (net, tax, net + tax), strict=True):
            write(y := y - 20, {340: label, -535: self.money(amount)}, bold=amount > net)
        write(y - 60, {60: f"IBAN: {self.iban}"})
        write(y - 110, {60: self.stamp}, 16, bold=True)
        write(50, {60: "This document is a fictitious sample."}, 8)
        page.save()
        return file.getvalue()


FLOUR = Invoice(
    ENGLISH,
    ["Tarnwick Mills Ltd", "4 Fictional Wharf", "Hull HU1 1AA"],
    "GB999999973",
    "GB82 WEST 1234 5698 7654 32",
    ["TM-2041", "14 April 2031", "14 May 2031"],
    [("Strong white flour, sack", 40, "18.50"), ("Rye flour, sack", 12, "21.25")],
)
MORE_FLOUR = replace(
    FLOUR,
    head=["TM-2077", "15 May 2031", "14 June 2031"],
    lines=[("Strong white flour, sack", 55, "18.50"), ("Spelt flour, sack", 8, "34.00"), ("Pallet hire", 2, "6.75")],
)
PAPER = Invoice(
    GERMAN,
    ["Vellmoor Papier GmbH", "Beispielstraße 7", "50667 Köln"],
    "DE999999995",
    "DE89 3704 0044 0532 0130 00",
    ["R-2031-518", "16.05.2031", "30.05.2031"],
    [("Brottüten, Karton", 30, "42.90"), ("Backpapier, Rolle", 24, "7.35")],
)
NEW_ACCOUNT = replace(MORE_FLOUR, head=["TM-2102", "16 June 2031", "16 July 2031"], iban="GB29 NWBK 6016 1331 9268 19")


def mail(attachments: dict[str, Invoice]) -> bytes:
    message = EmailMessage()
    message["From"], message["To"] = "office@specimen.example", "invoices@specimen.example"
    message["Subject"], message["Date"] = "Post of 19 May", "Mon, 19 May 2031 09:00:00 +0100"
    message.set_content("Here is today's post. This message is a fictitious sample.")
    for name, invoice in attachments.items():
        message.add_attachment(invoice.pdf(), maintype="application", subtype="pdf", filename=name)
    message.set_boundary("between-the-parts")
    return message.as_bytes()


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    (FOLDER / "april.pdf").write_bytes(FLOUR.pdf())
    (FOLDER / "new-account.pdf").write_bytes(NEW_ACCOUNT.pdf())
    post = {"flour.pdf": MORE_FLOUR, "paper.pdf": PAPER, "copy.pdf": replace(FLOUR, stamp="COPY")}
    (FOLDER / "post.eml").write_bytes(mail(post))
    rows = [f"{n},{one.supplier[0]},{one.vat_id},{one.iban}" for n, one in enumerate((FLOUR, PAPER), 70001)]
    (FOLDER / "suppliers.csv").write_text("\n".join(["number,name,vat_id,iban", *rows, ""]))
