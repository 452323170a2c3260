"""Finds the samples' real tables, and joins those that hold the same thing under different headers."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import permutations
from statistics import fmean
from typing import Any

from rapidfuzz import fuzz

from documents.folding import squash
from documents.tables.model import Table
from embeddings.encoder import Encoder
from extraction.tables.reading import Tables
from extraction.view import View
from learning.survey.words import NUMBERS, as_term, common_type, name_for, type_of_texts
from records.templates.spec import FieldSpec

ROWS_READ, LONGEST_HEADER = 30, 8  # rows that give a column its type, and words
LEAST_LIKENESS = 0.6  # of two headers, for their columns to be one
SAME_TABLE = 0.6  # of two tables' headers that are the same
MOST_TABLES = 3
_NUMBER = FieldSpec(type="number")


@dataclass
class Column:
    header: str
    type: str
    role: str = ""  # `text` for the wordiest, or its part in factor × rate = product


@dataclass
class Real:
    table: Table
    columns: list[Column]
    weight: float  # how much of the sample it is

    @property
    def headers(self) -> set[str]:
        return {squash(column.header) for column in self.columns}


def real_tables(view: View) -> list[Real]:
    """Return the tables with a header of words over rows of like things, the weightiest first. Forms are none."""
    found: list[Real] = []
    for table in Tables(view).found:
        rows = [
            row for row in table.items if 2 * len(row.cells) > len({column.header for column in table.columns}) - 2
        ][:ROWS_READ]
        headers = [column.header for column in table.columns]
        worded = [n for n, header in enumerate(headers) if _is_header(header) and header not in headers[:n]]
        texts = {n: own for n in worded if (own := [row.cells[n].texts[0] for row in rows if n in row.cells])}
        if len(texts) < max(2, 0.6 * len(set(headers))) or any(re.search(r":\s*$|: \w", header) for header in headers):
            continue
        texts = {
            n: own for n, own in texts.items() if len(texts) < 4 or n or own != [str(k + 1) for k in range(len(own))]
        }  # not the rows' numbers
        columns = {n: Column(headers[n], _type_of(view, headers[n], own)) for n, own in texts.items()}
        is_typed = any(one.type not in ("text", "organization", "phone", "postal-address") for one in columns.values())
        is_form = 4 * sum(text.endswith(":") for own in texts.values() for text in own) > len(rows) * len(texts)
        if is_form or not (is_typed or (table.is_closed and len(rows) > 1)) or (len(columns) == 2 and len(rows) < 2):
            continue
        _give_roles(view, table, columns, texts)
        has_product = any(one.role == "product" for one in columns.values())
        weight = math.log(1 + len(table.items)) * math.sqrt(len(columns)) * (1 + has_product)
        real = Real(
            table, list(columns.values()), weight * (1.5 if any(one.role == "text" for one in columns.values()) else 1)
        )
        found.append(real)
    return sorted(found, key=lambda one: -one.weight)


def _is_header(text: str) -> bool:
    return bool(name_for(text)) and len(text.split()) <= LONGEST_HEADER and 3 * sum(map(str.isdigit, text)) < len(text)


def _type_of(view: View, header: str, texts: list[str]) -> str:
    """A figure with a unit beside it is a number, and one under a percent sign a percentage."""
    bare = [re.sub(r"(?<=\d) [^\W\d]{1,6}[^\d]{0,4}(?: :.*)?$", "", text) for text in texts]
    kinds = [type_of_texts([text], view.conventions) for text in texts]
    kinds = [
        type_of_texts([figure], view.conventions) if kind in ("text", "duration") else kind
        for kind, figure in zip(kinds, bare, strict=True)
    ]
    kind = common_type(kinds)
    return "percent" if kind in NUMBERS and "%" in header else kind


def _give_roles(view: View, table: Table, columns: dict[int, Column], texts: dict[int, list[str]]) -> None:
    letters = {
        n: fmean(sum(map(str.isalpha, text)) for text in own) for n, own in texts.items() if columns[n].type == "text"
    }
    if letters and max(letters.values()) > 6:
        columns[max(letters, key=letters.__getitem__)].role = "text"
    numeric = [n for n, one in columns.items() if one.type in NUMBERS - {"percent"}][-7:]
    rows = [
        {
            n: float(read.value)
            for n in numeric
            if n in row.cells
            for read in list(_NUMBER.kind.find(_NUMBER, row.cells[n].texts[0], view.conventions))[:1]
        }
        for row in table.items[:ROWS_READ]
    ]

    def fit(a: int, b: int, c: int) -> tuple[float, ...]:
        own = [row for row in rows if {a, b, c} <= row.keys() and row[c]]
        holding = [row for row in own if abs(abs(row[a] * row[b]) - abs(row[c])) <= 0.011 + 0.001 * abs(row[c])]
        telling = sum(1 not in (row[a], row[b]) for row in holding)
        return len(holding), telling, c, columns[a].type != "money", sum(row[a].is_integer() for row in own), b

    best = max(permutations(numeric, 3), key=lambda three: fit(*three), default=None)
    if best and 2 * fit(*best)[0] >= len(rows):
        for n, role in zip(best, ("factor", "rate", "product"), strict=True):
            columns[n].role = role
        columns[best[1]].type = columns[best[2]].type = common_type(
            ["money" if "money" in (columns[best[1]].type, columns[best[2]].type) else "number"]
        )
        columns[best[0]].type = "number"


def joined(samples: list[list[Real]]) -> list[list[Real]]:
    """Return the tables that the draft keeps: the samples' main ones as one, and others that most samples share."""
    mains = [own[0] for own in samples if own]
    groups = [mains] if mains and 3 * len(mains) >= len(samples) else []
    others: list[list[tuple[int, Real]]] = []
    for sample, own in enumerate(samples):
        for real in (one for one in own[1:] if not any(_are_alike(one, main) for main in mains)):
            home = next((group for group in others if _are_alike(group[0][1], real)), None)
            home.append((sample, real)) if home else others.append([(sample, real)])
    for group in others:
        is_common = 3 * len({sample for sample, _ in group}) > 2 * len(samples)
        if is_common and max(len(real.table.items) for _, real in group) > 1 + (len(samples) == 1):
            groups.append([real for _, real in group])
    return groups[:MOST_TABLES]


def _are_alike(one: Real, other: Real) -> bool:
    return len(one.headers & other.headers) >= SAME_TABLE * min(len(one.headers), len(other.headers))


def rows_field(tables: list[Real], encoder: Encoder) -> dict[str, Any]:
    """Return a field whose columns half the tables have, each with the headers that they give it."""
    groups: list[list[Column]] = []
    tables = (
        list({frozenset(one.headers): one for one in tables}.values())
        if len({frozenset(one.headers) for one in tables}) > 2
        else tables
    )
    for real in sorted(tables, key=lambda one: -sum(_are_alike(one, other) for other in tables)):
        links = [
            (_likeness(column, group, encoder), n, at)
            for n, column in enumerate(real.columns)
            for at, group in enumerate(groups)
        ]
        homes: dict[int, int] = {}
        for _, n, at in sorted((link for link in links if link[0] >= LEAST_LIKENESS), reverse=True):
            if n not in homes and at not in homes.values():
                homes[n] = at
        for n, column in enumerate(real.columns):
            groups[homes[n]].append(column) if n in homes else groups.append([column])
    columns, roles = dict[str, Any](), dict[str, str]()
    for group in (group for group in groups if 2 * len(group) > len(tables) - (len(tables) > 2)):
        headers = [header for header, _ in Counter(one.header for one in group).most_common()]
        name = name_for(min(headers, key=lambda header: len(header.split()) > 2))
        if name not in columns:
            labels = [term for term in dict.fromkeys(map(as_term, headers)) if squash(term)]
            columns[name] = {"type": common_type(one.type for one in group)} | (
                {"labels": labels} if labels else {"description": headers[0]}
            )
            roles[Counter(one.role for one in group).most_common(1)[0][0]] = name
    is_checked = {"factor", "rate", "product"} <= roles.keys() and all(
        roles[role].isascii() for role in ("factor", "rate", "product")
    )
    for role in ("rate", "product") if is_checked else ():
        columns[roles[role]]["type"] = "money" if columns[roles["product"]]["type"] == "money" else "number"
    return {"type": "rows", "columns": columns}


def _likeness(column: Column, group: list[Column], encoder: Encoder) -> float:
    def to(other: Column) -> float:
        if squash(column.header) == squash(other.header):
            return 3
        if (column.type in NUMBERS) != (other.type in NUMBERS):
            return 0
        ours, theirs = encoder.encode([column.header, other.header])
        roles = 0 if not (column.role and other.role) else 1 if column.role == other.role else -1
        return (
            0.75 * float(ours @ theirs)
            + 0.25 * fuzz.ratio(column.header, other.header) / 100
            + roles
            + 0.1 * (column.type == other.type)
            - 0.1
        )

    return max(map(to, group))
