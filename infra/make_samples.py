"""Writes the two binary samples that the demo ships. Run it after changing them here."""

from pathlib import Path

import docx
from reportlab.pdfgen.canvas import Canvas

FOLDER = Path(__file__).resolve().parent.parent / "fieldlore" / "samples" / "applications"
NOTICE = "This document is a fictitious sample. No real person or property is described."
FORM = {
    "1. Applicant details": {
        "Full name": "Alex Sample",
        "Email": "alex.sample@example.com",
        "Telephone": "01632 960001",
    },
    "2. Current address": {"Street": "4 Fictional Gardens", "Town": "Edinburgh", "Postcode": "EH1 1AA"},
    "3. Correspondence address": {"Street": "21 Invented Way", "Town": "Leeds", "Postcode": "LS1 1AA"},
    "4. Property to be mortgaged": {"Street": "18 Sample Rd", "Town": "Dundee", "Postcode": "DD1 4HN"},
    "5. Loan details": {"Purchase price": "£320,000.00", "Loan amount": "£250,000.00", "Term": "25 years"},
}


def write_form() -> None:
    page = Canvas(str(FOLDER / "application-form.pdf"), invariant=True)
    page.setFont("Helvetica-Bold", 18)
    page.drawString(60, 780, "Mortgage application")
    page.setFont("Helvetica", 9)
    page.drawString(60, 762, NOTICE)
    y = 745
    for heading, boxes in FORM.items():
        page.setFont("Helvetica-Bold", 13)
        page.drawString(60, y := y - 40, heading)
        page.setFont("Helvetica", 11)
        for label, value in boxes.items():
            page.drawString(60, y := y - 26, label)
            page.rect(180, y - 6, 320, 20)
            page.drawString(186, y, value)
    page.save()


def write_valuation() -> None:
    report = docx.Document()
    report.core_properties.author = report.core_properties.comments = ""
    report.add_heading("Valuation report", 0)
    report.add_paragraph(NOTICE)
    rows = {
        "Borrower": "Alex Sample",
        "Subject property": "18 Sample Road, Dundee, DD14HN",
        "Market value": "£325,000",
        "Advance requested": "£250,000",
    }
    table = report.add_table(0, 2, "Table Grid")
    for label, value in rows.items():
        left, right = table.add_row().cells
        left.text, right.text = label, value
    report.add_heading("Valuer", 1)
    report.add_paragraph("Name: Chris Makebelieve")
    report.add_paragraph("Address: 1 Pretend Square, Dundee, DD1 1AA")
    report.save(str(FOLDER / "valuation-report.docx"))


if __name__ == "__main__":
    write_form()
    write_valuation()
