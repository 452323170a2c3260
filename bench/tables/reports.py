"""Fictitious tables in the styles of statistical reports, as HTML, each with a template and the rows that it must give."""

import random
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import matplotlib
import yaml

from bench.tables.drawing import PROSE

WORDS = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
_LINE = "0.6pt solid"
_OPEN = f"table{{border-top:{_LINE};border-bottom:{_LINE}}} thead{{border-bottom:{_LINE}}}"
RULINGS = {
    "none": "",
    "header": f"thead{{border-bottom:{_LINE}}}",
    "open": f"{_OPEN} th[colspan] div{{border-bottom:{_LINE}}}",
    "plain": _OPEN,
    "grid": f"td,th{{border:{_LINE}}}",
    "boxed": f"td,th{{border:{_LINE}}} th{{background:#ccc}}",
    "rows": f"td,th{{border-bottom:{_LINE}}}",
    "columns": f"{_OPEN} th,td+td{{border-left:{_LINE}}} th{{border-bottom:{_LINE}}} th.stub{{border-left:0}}",
    "stripes": "th{background:#246;color:#fff} tbody tr:nth-child(even){background:#dde}",
}
KINDS = {"text": "text", "pair": "text", "percent": "percent"}
_SHARES = {"bold": 0.6, "stub": 0.75, "sections": 0.3, "leaders": 0.2, "marks": 0.25, "blanks": 0.4, "gaps": 0.2}
_SHARES |= {"units": 0.15, "wide": 0.6, "remark": 0.2, "groups": 0.12, "twin": 0.15, "hangs": 0.4, "headnote": 0.25}
_SHARES |= {"reworded": 0.25, "errors": 0.1, "numbered": 0.06, "centred_sections": 0.25, "prose": 0.7}
_SHARES |= {
    "beside": 0.15,
    "commas": 0.15,
    "shaded": 0.12,
    "justified": 0.15,
    "signs": 0.1,
    "wordy": 0.1,
    "pairs": 0.15,
}


@dataclass
class Report:
    html: str
    fields: dict[str, Any]  # of the template
    rows: list[dict[str, Any]]  # without the cells that hold a sign in place of a figure
    shape: dict[str, Any]


def report(seed: int, **fixed: Any) -> Report:
    """Return one page. `fixed` sets parts of its shape."""
    rng = random.Random(seed)
    shape = {key: rng.random() < share for key, share in _SHARES.items()} | {
        "font": rng.choice(
            ("STIX", "STIX", "DejaVu Sans Condensed", "DejaVu Sans Condensed", "DejaVu Serif", "DejaVu Sans Mono")
        ),
        "size": rng.choice((7, 8, 9)),
        "ruling": rng.choice([*RULINGS, "grid", "open"]),
        "padding": rng.choice((0, 1, 1, 3)),
        "header": rng.choice(("words", "words", "series", "tiers", "tiers", "uneven", "deep")),
        "labels": rng.choice(("names", "names", "labels", "labels", "series")),
        "align": rng.choice(("right", "right", "center")),
        "heads": rng.choice(("center", "center", "right")),
        "head_valign": rng.choice(("bottom", "bottom", "middle", "top")),
        "valign": rng.choice(("bottom", "middle", "top")),
        "total": rng.choice(("", "", "first", "last", "last")),
        "rows": rng.choice((3, 5, 8, 12, 12, 21, 60)),
        "thousands": rng.choice((",", ",", " ", "")),
    }
    shape |= fixed
    paths = _header_paths(rng, shape)
    forms = [rng.choice(("count", "count", "decimal", "percent", "signed", "dollars")) for _ in paths]
    forms = ["error" if shape["errors"] and n % 2 else form for n, form in enumerate(forms)]
    forms = ["pair" if shape["pairs"] and n % 2 else "text" if shape["wordy"] else form for n, form in enumerate(forms)]
    if shape["wordy"] or shape["beside"]:
        paths, forms = paths[:3], forms[:3]
    if shape["remark"]:
        paths, forms = [*paths, ("Source of data",)], [*forms, "text"]
    stubs = ["Group"] * shape["groups"] + [rng.choice(WORDS["stubs"]) if shape["stub"] or shape["groups"] else ""]
    columns = {name_for(stub or "label"): {"type": "text", "description": stub or "Category"} for stub in stubs}
    for path, form in zip(paths, forms, strict=True):
        said = [WORDS["heads"].get(one, one) for one in path[::-1]] if shape["reworded"] else path
        description = (", " if shape["reworded"] else " ").join(said)
        kind = {"type": KINDS[form]} if form in KINDS else {"type": "number", "scaled": False}
        columns[name_for(description)] = kind | {"description": description}
    titles, head = rng.sample(WORDS["titles"], 2), _head(rng, shape, stubs, paths)
    body, rows = _body(rng, shape, forms)
    tables = [_captioned(rng, shape, f"Table 4. {titles[0]}", head + body)]
    if shape["twin"]:
        tables.insert(
            0, _captioned(rng, shape, f"Table 3. {titles[1]}", head + _body(rng, shape | {"rows": 4}, forms)[0])
        )
    field = {"type": "rows", "description": f"{titles[0][:40]}; every row, totals too", "columns": columns}
    prose = f"<p>{PROSE}</p>" * shape["prose"]
    beside = f"<aside>{f'<p>{PROSE}' * 5}</aside>" * shape["beside"]
    html = f"<!doctype html><meta charset=utf-8><style>{style_of(shape)}</style>{prose}<main>{beside}<div>{''.join(tables)}</div></main>{prose}"
    named = [{name: value for name, value in zip(columns, row, strict=True) if value is not ...} for row in rows]
    return Report(html, {"table": field}, named, shape)


def name_for(text: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", f"{'column ' * (not text[0].isalpha())}{text.lower()}"))[:60]


def _header_paths(rng: random.Random, shape: dict[str, Any]) -> list[tuple[str, ...]]:
    """Each column of figures, as its headers from the top down."""
    words, upper = rng.sample(list(WORDS["heads"]), 8), rng.sample(WORDS["spanners"], 3)
    series = rng.choice(WORDS["series"])
    leaves = (series if rng.random() < 0.4 else words)[: rng.randint(2, 3)]
    paths: list[tuple[str, ...]] = {
        "words": [(word,) for word in words[: rng.randint(1, 6)]],
        "series": [(*upper[: shape["bold"]], one) for one in series[: rng.randint(2, 8)]],
        "tiers": [
            (top, leaf)
            for top in (upper if leaves[0] in series else rng.choice((upper, series)))[:2]
            for leaf in leaves
        ],
        "uneven": [
            (words[7],),
            *((upper[0], one) for one in leaves),
            *((upper[1], one) for one in words[3:5]),
            (words[6],),
        ][rng.randint(0, 1) : rng.randint(-1, 0) or None],
        "deep": [(top, year, leaf) for top in upper[:2] for year in ("2010", "2014") for leaf in ("Number", "Rate")],
    }[shape["header"]]
    return [(*path, rng.choice(WORDS["units"])) for path in paths] if shape["units"] else paths


def _head(rng: random.Random, shape: dict[str, Any], stubs: list[str], paths: list[tuple[str, ...]]) -> str:
    depth, lines = max(map(len, paths)), []
    for tier in range(depth):
        cells = [f"<th class=stub rowspan={depth}>{stub}" for stub in stubs if not tier]
        for n, path in enumerate(paths):
            if tier < len(path) and (not n or paths[n - 1][: tier + 1] != path[: tier + 1]):
                across = sum(other[: tier + 1] == path[: tier + 1] for other in paths)
                span = f"colspan={across}" if across > 1 else f"rowspan={depth - tier if tier + 1 == len(path) else 1}"
                cells.append(f"<th {span}><div>{path[tier]}</div>")
        lines.append("".join(cells))
    if shape["numbered"]:
        lines.append("".join(f"<th>({n + 1})" for n in range(len(stubs) + len(paths))))
    return f"<thead>{''.join(f'<tr>{line}' for line in lines)}</thead>"


def _body(rng: random.Random, shape: dict[str, Any], forms: list[str]) -> tuple[str, list[list[Any]]]:
    pool = rng.choice(WORDS["series"][:5]) if shape["labels"] == "series" else rng.sample(WORDS[shape["labels"]], 21)
    labels, sections = (pool * 8)[: shape["rows"]], rng.sample(WORDS["sections"], 7) * 3
    sizes, remarks = [10 ** rng.randint(2, 6) for _ in forms], [rng.choice(WORDS["remarks"]) for _ in forms]
    figures = [[rng.randint(size // 30, size) for size in sizes] for _ in labels]
    lines = list(zip(labels, figures, strict=True))
    total = [("Total", [sum(column) for column in zip(*figures, strict=True)])] * (not shape["groups"])
    lines = {"first": total + lines, "last": lines + total, "": lines}[shape["total"]]
    html, rows, blank = [], [], rng.choice(WORDS["blanks"])
    for n, (label, numbers) in enumerate(lines):
        is_item, row, cells = label != "Total", list[Any](), ""
        if shape["groups"]:
            row = [WORDS["names"][n // 3 % 20] if n % 3 == 0 else ...]
            cells = f"<td class=stub rowspan=3>{row[0]}" * (n % 3 == 0)
        elif shape["sections"] and is_item and (n - (shape["total"] == "first")) % 4 == 0:
            lead = "<td><td class=centred" if shape["centred_sections"] and len(forms) > 2 else "<td class=stub"
            html.append(f"<tr class=section>{lead} colspan={len(forms) + ('stub' in lead)}>{sections[n // 4]}")
        mark = rng.choice(("1", "2", "a")) if shape["marks"] and rng.random() < 0.2 else ""
        cells += f"<td class='stub{' item' * is_item}'><div><span>{label}<sup>{mark}</sup></span></div>"
        row.append(label + mark * mark.isalpha())
        for at, (form, number) in enumerate(zip(forms, numbers, strict=True)):
            text, value = _figure(form, number, shape, not n) if form != "text" else [rng.choice(remarks[at])] * 2
            if is_item and at and shape["gaps"] and rng.random() < 0.15:
                text, value = "", None
            elif is_item and form not in ("text", "pair") and shape["blanks"] and rng.random() < 0.12:
                text, value = blank.replace("<", "&lt;"), ...
            elif form not in ("text", "pair") and shape["marks"] and rng.random() < 0.05:
                text, value = rng.choice((f"{text}*", f"<sup>3</sup>{text}", f"{text} !")), ...
            cells += f"<td class={'text' if form == 'text' else 'figure'}>{text}"
            row.append(value)
        html.append(f"<tr class={'item' if is_item else 'total'}>{cells}")
        rows.append(row)
    return f"<tbody>{''.join(html)}</tbody>", rows


def _figure(form: str, number: int, shape: dict[str, Any], is_first: bool) -> tuple[str, float | str]:
    """A figure as it is printed, and its value."""
    share = number % 997 / 10
    sign = ("<span style=float:left>$&ensp;</span>" if shape["signs"] else "$") * (form == "dollars" and is_first)
    if form in ("count", "dollars"):
        return sign + f"{number:,}".replace(",", " " if shape["commas"] else shape["thousands"]), number
    text, value = {
        "signed": (f"{share - 50:.1f}".replace("-", "−"), round(share - 50, 1)),
        "error": (f"({share / 10:.2f})", round(share / 10, 2)),
        "percent": (f"{share}%", round(share / 100, 3)),
        "pair": (f"{number % 900} ({share}–{share + 2:.1f})", None),
    }.get(form, (str(share), share))
    text = text.replace(".", ",") if shape["commas"] else text
    return text, text if value is None else value


def _captioned(rng: random.Random, shape: dict[str, Any], title: str, table: str) -> str:
    headnote = f"<div class=headnote>{rng.choice(WORDS['headnotes'])}</div>" * shape["headnote"]
    notes = "".join(f"<div class=note>{note}</div>" for note in rng.sample(WORDS["notes"], rng.randint(0, 3)))
    return f"<h4>{title}</h4>{headnote}<table>{table}</table>{notes}"


def style_of(shape: dict[str, Any]) -> str:
    faces = "".join(
        f"@font-face{{font-family:STIX;font-weight:{weight};src:url({(_FONTS / file).as_uri()})}}"
        for weight, file in (("normal", "STIXGeneral.ttf"), ("bold", "STIXGeneralBol.ttf"))
    )
    leaders = "td.stub div{overflow:hidden} td.stub span:after{display:inline-block;width:0;white-space:nowrap;"
    leaders += f"text-indent:0;content:' {'. ' * 90}'}}"
    return f"""{faces} body{{font:{shape["size"]}pt/1.2 '{shape["font"]}'}} p{{font-size:10pt}} h4{{margin:14pt 0 3pt}}
    table{{border-collapse:collapse;font-size:inherit;width:{"100%" if shape["wide"] else "auto"}}}
    td,th{{padding:{shape["padding"]}pt 4pt}} td{{vertical-align:{shape["valign"]}}} sup{{line-height:0}}
    th{{font-weight:{"bold" if shape["bold"] else "normal"};text-align:{shape["heads"]};max-width:60pt;
    vertical-align:{shape["head_valign"]}}} th[colspan]{{text-align:center;max-width:none}} th.stub{{text-align:left}}
    .figure{{text-align:{shape["align"]};white-space:nowrap}} .stub,.text{{max-width:130pt}}
    main{{display:flex;gap:16pt;flex-direction:{"row" if shape["bold"] else "row-reverse"}}} main>*{{flex:1}}
    {".text,.stub,p{text-align:justify}" * shape["justified"]} {"th,th div,td.stub,td.stub span{background:#ddd}" * shape["shaded"]}
    .centred,.headnote{{text-align:center}} .note{{font-size:90%;margin-top:2pt}}
    .section,.total{{font-weight:{"bold" if shape["bold"] else "normal"}}}
    td.stub span{{display:block;{"padding-left:8pt;text-indent:-8pt" * shape["hangs"]}}}
    {"td.item{padding-left:12pt}" * shape["sections"]} {leaders * shape["leaders"]} {RULINGS[shape["ruling"]]}"""
