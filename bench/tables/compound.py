"""Fictitious tables whose cells have several parts, such as "14.1 (0.8)", in columns that may stand tight."""

import random
from collections.abc import Callable

from bench.tables.reports import WORDS, Report, name_for, report, style_of

_MONTHS = ("Jan.", "March", "July", "Sept.")
LABELS: dict[str, Callable[[int], str]] = {
    "years": lambda n: f"{1988 + n}",
    "named years": lambda n: f"FY {1988 + n}",
    "quarters": lambda n: f"{2005 + n // 4} Q{1 + n % 4}",
    "dates": lambda n: f"{1 + n} March 2011",
    "ages": lambda n: f"{5 * n}–{5 * n + 4}",
    "spans": lambda n: f"{5 * n} to {5 * n + 4} years",
    "incomes": lambda n: f"${5000 * n + 5000:,} to ${5000 * n + 9999:,}",
    "ranks": lambda n: f"{1 + n}. {WORDS['names'][n]}",
    "codes": lambda n: f"{7 * n + 18} {WORDS['names'][n]}",
    "doses": lambda n: f"{25 * n} ppm",
}
CELLS: dict[str, Callable[[random.Random], str]] = {
    "count": lambda rng: f"{rng.randint(100, 99_999):,}",
    "year": lambda rng: str(rng.randint(1990, 2012)),
    "spread": lambda rng: f"{rng.uniform(0, 99):.1f} ± {rng.uniform(0, 9):.1f}",
    "error": lambda rng: f"{rng.uniform(0, 99):.1f} ({rng.uniform(0, 9):.2f})",
    "share": lambda rng: f"{rng.randint(1, 999)} ({rng.randint(1, 99)}%)",
    "range": lambda rng: f"{rng.uniform(0, 50):.1f} – {rng.uniform(50, 99):.1f}",
    "interval": lambda rng: f"({rng.uniform(0, 50):.1f}, {rng.uniform(50, 99):.1f})",
    "fraction": lambda rng: f"{rng.randint(1, 49)}{rng.choice(('/', ' / '))}{rng.randint(50, 99)}",
    "unit": lambda rng: f"{rng.randint(1, 999)} mg/kg",
    "money": lambda rng: f"${rng.uniform(0, 99):.1f} million",
    "date": lambda rng: f"{rng.choice(_MONTHS)} {rng.randint(1, 28)}, {rng.randint(1995, 2010)}",
    "tick": lambda rng: rng.choice(("X", "X", "")),
    "name": lambda rng: str(rng.choice(WORDS["names"])),
}


def compound(seed: int) -> Report:
    """Return one page, with a template whose columns are all text, so that any lost part is an error."""
    rng = random.Random(seed)
    shape = report(seed, justified=False, shaded=False, sections=False).shape
    labels, kinds = rng.choice(list(LABELS)), rng.sample(list(CELLS), rng.randint(1, 3))
    forms = [rng.choice([*kinds, "count"]) for _ in range(rng.randint(2, 6))]
    heads = [rng.choice([*WORDS["stubs"], ""]), *rng.sample(list(WORDS["heads"]), len(forms))]
    rows = [[LABELS[labels](n), *(CELLS[form](rng) for form in forms)] for n in range(rng.choice((5, 9, 21)))]
    padding, spacing = rng.choice((1.5, 2.5, 4, 6)), rng.choice((0, 0, 0, 0.15, 0.3))
    align = rng.choice(("right", "center", "left"))
    style = f"{style_of(shape)} td,th{{padding-inline:{padding}pt}} td{{word-spacing:{spacing}em}}"
    style += f".figure{{text-align:{align}}}" + "th{text-align:left}" * (align == "left")
    head = f"<thead><tr><th class=stub>{'<th>'.join(heads)}</thead>"
    body = "".join(
        f"<tr><td class=stub><div><span>{label}</span></div>" + "".join(f"<td class=figure>{one}" for one in cells)
        for label, *cells in rows
    )
    columns = {name_for(head or "label"): {"type": "text", "description": head or "Category"} for head in heads}
    return Report(
        f"<!doctype html><meta charset=utf-8><style>{style}</style><h4>Table 4. Cases</h4><table>{head}{body}</table>",
        {"table": {"type": "rows", "description": "Cases; every row", "columns": columns}},
        [{name: text or None for name, text in zip(columns, row, strict=True)} for row in rows],
        shape | {"labels": labels, "forms": forms, "padding": padding, "spacing": spacing, "align": align},
    )
