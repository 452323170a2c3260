"""Draws fictitious tables of random shape into PDFs, each with a template and the rows that it must give."""

import io
import random
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from reportlab.lib import colors
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Paragraph, SimpleDocTemplate, Spacer, Table

FONTS = {"Helvetica": "Helvetica-Bold", "Times-Roman": "Times-Bold", "Courier": "Courier-Bold"}
RULINGS = ("none", "grid", "grid", "header", "header", "rows", "columns", "stripes")
NOUNS = [
    "hinge",
    "bracket",
    "valve",
    "timber",
    "gasket",
    "pump",
    "cable",
    "lamp",
    "filter",
    "panel",
    "anchor",
    "ladder",
    "barrel",
    "nozzle",
]
WORDS = [
    "with",
    "for",
    "and",
    "spare",
    "coated",
    "northern",
    "weekly",
    "the",
    "small",
    "repaired",
    "outer",
    "sealed",
    "of",
    "kit",
]
HEADS = [
    "Weight",
    "Stock",
    "Margin",
    "Freight",
    "Length",
    "Budget",
    "Orders",
    "Yield",
    "Volume",
    "Levy",
    "Returns",
    "Depth",
]
PROSE = (
    "The figures in this fictitious report were gathered during the spring, and they are shown here as they were "
    "given to us. Nothing in them was checked against the 12 earlier reports, so they should be read with some care."
)


@dataclass
class Drawn:
    data: bytes
    fields: dict[str, Any]  # of the template
    rows: list[dict[str, Any]]
    shape: dict[str, Any] = field(default_factory=dict)


def shape_of(rng: random.Random) -> dict[str, Any]:
    ruling = rng.choice(RULINGS)
    return {
        "font": rng.choice(list(FONTS)),
        "size": rng.choice((8, 9, 10)),
        "ruling": ruling,
        "rows": rng.choice((2, 3, 5, 8, 14, 70)),
        "figures": rng.randint(1, 5),
        "align": rng.choice(("RIGHT", "RIGHT", "CENTER", "LEFT")),
        "valign": rng.choice(("TOP", "TOP", "BOTTOM", "MIDDLE")),
        "padding": rng.choice((1, 3, 4)),
        "header": rng.choice(("plain", "plain", "wrapped", "tiers", "years")),
        **{key: rng.random() < share for key, share in _SHARES.items()},
        "heads": rng.choice(("", "", "LEFT", "CENTER")),  # where the headers are not aligned as their figures
        "slack": rng.choice((0, 0, 25, 70)),  # points by which columns are wider than they need be
        "indent": rng.choice((0, 0, 0, 12, 45)),  # of every second row
    }


_SHARES = {"bold": 0.6, "stub": 0.8, "wraps": 0.4, "gaps": 0.3, "sections": 0.2, "total": 0.5, "repeats": 0.6}
_SHARES |= {"numbered": 0.2, "dated": 0.3, "prose": 0.6, "caption": 0.5}


def draw(seed: int, **fixed: Any) -> Drawn:
    """Return one table. `fixed` sets parts of its shape."""
    rng = random.Random(seed)
    shape = shape_of(rng) | fixed
    shape["figures"] = rng.choice((2, 4)) if shape["header"] == "tiers" else shape["figures"]
    lead = ["No"] * shape["numbered"] + ["Date"] * shape["dated"]
    lead.append("Article" if shape["stub"] or lead else "")
    tiers = _header(rng, shape, lead)
    columns = {"article": {"type": "text", "description": lead[-1] or "Article"}}
    columns |= {"date": {"type": "date", "description": "Date"}} if shape["dated"] else {}
    for n in range(len(lead), len(tiers[0])):
        upper = tiers[0][n] or tiers[0][n - 1]
        columns[f"figure_{n}"] = {
            "type": "number",
            "description": " ".join([upper, *(t[n] for t in tiers[1:])]).replace("\n", " "),
        }
    cells, rows, headings = _body(rng, shape, len(lead))
    data = _pdf(shape, tiers, cells, headings, len(lead))
    return Drawn(data, {"table": {"type": "rows", "columns": columns}}, rows, shape)


def _header(rng: random.Random, shape: dict[str, Any], lead: list[str]) -> list[list[str]]:
    count, names = shape["figures"], rng.sample(HEADS, 10)
    if shape["header"] == "tiers":
        lower = [names[4], names[5]] * 2 if rng.random() < 0.6 else names[4:8]
        return [[""] * len(lead) + [names[0], "", names[1], ""][:count], [*lead, *lower[:count]]]
    if shape["header"] == "years":
        return [[*lead, *(str(2026 + n) for n in range(count))]]
    lines = [[name, *rng.sample(("per unit", "in May", "(kg)"), rng.randint(0, 2))] for name in names[:count]]
    return [[*lead, *("\n".join(own if shape["header"] == "wrapped" else own[:1]) for own in lines)]]


def _body(
    rng: random.Random, shape: dict[str, Any], lead: int
) -> tuple[list[list[str]], list[dict[str, Any]], list[int]]:
    cells, rows, headings = list[list[str]](), list[dict[str, Any]](), list[int]()
    places = [rng.choice((0, 1, 2)) for _ in range(shape["figures"])]
    for number in range(shape["rows"]):
        if shape["sections"] and number % 4 == 0:
            headings.append(len(cells))
            cells.append([f"Section of {rng.choice(NOUNS)}s", *[""] * (lead - 1 + len(places))])
        length = rng.choice((0, 1, 6, 10)) if shape["wraps"] else rng.randint(0, 1)
        name, day = " ".join([rng.choice(NOUNS).title(), *rng.choices(WORDS, k=length)]), rng.randint(13, 28)
        figures: list[Decimal | None] = [
            Decimal(rng.randint(1, 10 ** rng.randint(2, 5))).scaleb(-own) for own in places
        ]
        if shape["gaps"] and len(places) > 1 and rng.random() < 0.3:
            figures[rng.randrange(len(places))] = None
        printed = [rng.choice(("", "-", "n/a")) if one is None else f"{one:,}" for one in figures]
        cells.append([str(number + 1)] * shape["numbered"] + [f"{day}/03/2031"] * shape["dated"] + [name, *printed])
        row = {"article": name} | ({"date": f"2031-03-{day}"} if shape["dated"] else {})
        rows.append(row | {f"figure_{n}": one and str(one) for n, one in enumerate(figures, lead)})
    if shape["total"]:
        sums = (sum(Decimal(row[f"figure_{lead + n}"] or 0) for row in rows) for n in range(len(places)))
        cells.append([*[""] * (lead - 1), "Total", *(f"{one:,}" for one in sums)])
    return cells, rows, headings


def _pdf(
    shape: dict[str, Any], tiers: list[list[str]], cells: list[list[str]], headings: list[int], lead: int
) -> bytes:
    font, size, top = shape["font"], shape["size"], len(tiers)
    bold, text = FONTS[font], ParagraphStyle("text", fontName=font, fontSize=size, leading=1.2 * size)
    plain = [row for n, row in enumerate(cells) if n not in headings]
    widths = [
        16
        + shape["slack"]
        + max(stringWidth(line, bold, size) for row in (*tiers, *plain) for line in row[n].split("\n"))
        for n in range(len(tiers[0]))
    ]
    widths[lead - 1] = max(110, min(widths[lead - 1], 170)) + shape["indent"]
    body = [
        [Paragraph(cell, text) if at == lead - 1 and n not in headings else cell for at, cell in enumerate(row)]
        for n, row in enumerate(cells)
    ]
    style = [
        ("FONT", (0, 0), (-1, -1), font, size, 1.2 * size),
        ("FONTNAME", (0, 0), (-1, top - 1), bold if shape["bold"] else font),
        ("ALIGN", (lead, 0), (-1, -1), shape["align"]),
        ("ALIGN", (lead, 0), (-1, top - 1), shape["heads"] or shape["align"]),
        *(
            ("LEFTPADDING", (lead - 1, n), (lead - 1, n), 6 + shape["indent"])
            for n in range(top + 1, top + len(cells), 2)
        ),
        ("VALIGN", (0, top), (-1, -1), shape["valign"]),
        *((side, (0, 0), (-1, -1), shape["padding"]) for side in ("TOPPADDING", "BOTTOMPADDING")),
        *(
            rule
            for n in headings
            for rule in (("FONTNAME", (0, top + n), (-1, top + n), bold), ("SPAN", (0, top + n), (-1, top + n)))
        ),
        *_rulings(shape["ruling"], top),
    ]
    for n in range(lead, len(widths), 2) if top > 1 else ():
        style += [("SPAN", (n, 0), (n + 1, 0)), ("ALIGN", (n, 0), (n + 1, 0), "CENTER")]
    table = Table([*tiers, *body], widths, style=style, repeatRows=top * shape["repeats"], hAlign="LEFT")
    around = [Paragraph(PROSE, text), Spacer(1, size)] * shape["prose"]
    caption = [
        Paragraph("Table 4. Goods in the fictitious store", ParagraphStyle("c", text, fontName=bold)),
        Spacer(1, 6),
    ]

    def number_page(canvas: Any, document: Any) -> None:
        canvas.setFont(font, 8)
        canvas.drawString(40, 25, "Fictitious Stores Ltd")
        canvas.drawRightString(550, 25, f"Page {document.page}")

    size_of_page = (max(A4[0], sum(widths) + 100), A4[1])
    pdf = SimpleDocTemplate(
        buffer := io.BytesIO(), pagesize=size_of_page, leftMargin=40, rightMargin=40, invariant=True
    )
    pdf.build([*around, *caption * shape["caption"], table, Spacer(1, size), *around], number_page, number_page)
    return buffer.getvalue()


def _rulings(kind: str, top: int) -> list[tuple[Any, ...]]:
    every, ink = ((0, 0), (-1, -1)), (0.5, colors.black)
    header = [("LINEABOVE", (0, 0), (-1, 0), *ink), ("LINEBELOW", (0, top - 1), (-1, top - 1), *ink)]
    kinds: dict[str, list[tuple[Any, ...]]] = {
        "none": [],
        "grid": [("GRID", *every, *ink)],
        "header": [*header, ("LINEBELOW", (0, -1), (-1, -1), *ink)],
        "rows": [("LINEBELOW", (0, top - 1), (-1, -1), *ink)],
        "columns": [*header, ("BOX", *every, *ink), ("LINEAFTER", (0, top - 1), (-1, -1), *ink)],
        "stripes": [("ROWBACKGROUNDS", (0, top), (-1, -1), [colors.Color(0.9, 0.9, 0.95), colors.white])],
    }
    return kinds[kind]
