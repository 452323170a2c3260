"""The shipped template with no example, beside invoice2data. Usage: python -m bench.invoices DATA [SET ...] [--open]

The sets are `invoices`, `e-invoices` and `generated`. invoice2data runs with the templates that it ships, one for each
supplier that it knows. A sealed part guides no development, so only its totals are printed.
"""

import argparse
import logging
import tempfile
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from typing import Any

from bench import accuracy
from bench.accuracy import Part, Row, in_words, is_sealed, lines_of
from bench.common import scratch, show
from bench.invoices.drawing import invoice
from documents.folding import squash

TEMPLATE = str(files("fieldlore") / "templates" / "invoice.yaml")
TUNED_ON, GENERATED = 310, 140  # the seeds that guided development, and how many later ones are scored
THEIR_NAMES = {
    "invoice_number": "invoice_number",
    "invoice_date": "date",
    "due_date": "date_due",
    "supplier_name": "issuer",
    "supplier_vat_id": "vat",
    "iban": "iban",
    "currency": "currency",
    "net_amount": "amount_untaxed",
    "tax_amount": "amount_tax",
    "total_amount": "amount",
}


def parts_of(name: str, folder: Path) -> dict[str, list[Row]]:
    if name == "invoices":
        return {"train": lines_of(folder / "train.jsonl"), "sealed": lines_of(folder / "dev.jsonl")}
    if name == "generated":
        return {"open": list(_generate(folder))}
    rows = lines_of(folder / "labels.jsonl")
    return {kind: [r for r in rows if is_sealed(name, r["file"]) == (kind == "sealed")] for kind in ("open", "sealed")}


def _generate(folder: Path) -> Iterator[Row]:
    for seed in range(TUNED_ON, TUNED_ON + GENERATED):
        data, labels = invoice(seed)
        (folder / f"{seed}.pdf").write_bytes(data)
        yield {"file": f"{seed}.pdf", "fields": labels}


def by_invoice2data(folder: Path, rows: list[Row]) -> Row:
    """Score the header fields that it has a name for."""
    from invoice2data import extract_data
    from invoice2data.extract.loader import read_templates
    from invoice2data.input import pdfium

    logging.disable()
    templates, read, labelled, found, right = read_templates(), 0, 0, 0, 0
    for row in rows:
        theirs = (row["file"].endswith(".pdf") and extract_data(str(folder / row["file"]), templates, pdfium)) or {}
        read += bool(theirs)
        for name in THEIR_NAMES.keys() & row["fields"].keys():
            truth, value = row["fields"][name], theirs.get(THEIR_NAMES[name])
            labelled, found = labelled + (truth is not None), found + (value is not None)
            right += truth is not None and value is not None and _is_same(truth, value)
    return {"documents": len(rows), "with_a_template": read, "f1": round(200 * right / (labelled + found), 1)}


def _is_same(truth: Any, value: Any) -> bool:
    if isinstance(truth, int | float):
        return bool(isinstance(value, int | float) and abs(truth - value) < 0.001)
    return squash(truth) == squash(value.date().isoformat() if hasattr(value, "date") else str(value))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder of the sets")
    parser.add_argument("sets", nargs="*", default=["invoices", "e-invoices", "generated"])
    parser.add_argument("--errors", action="store_true", help="list each error and each field's figures, unless sealed")
    parser.add_argument("--open", action="store_true", help="skip the sealed parts")
    options = parser.parse_intermixed_args(namespace=argparse.Namespace(records=None))
    for name in options.sets:
        with scratch() as services, tempfile.TemporaryDirectory() as own:
            folder = Path(own) if name == "generated" else options.data / name
            for kind, rows in parts_of(name, folder).items():
                if kind == "sealed" and options.open:
                    continue
                header = [r | {"fields": {k: v for k, v in r["fields"].items() if k != "lines"}} for r in rows]
                for title, scored in ((name, rows), (f"{name}, header", header)):
                    accuracy.extract(services, folder, [row | {"template": TEMPLATE} for row in scored], part := Part())
                    accuracy.report(title, kind, part, options)
                show(f"{name}, {kind}, invoice2data", in_words(by_invoice2data(folder, rows)))


if __name__ == "__main__":
    main()
