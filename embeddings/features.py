"""What the ranker sees of a candidate: text, geometry, structure, value shape and document context.

A feature that holds the document's words is written `name=words`, so that learning can drop each one whose
words are not in the template's vocabulary. All others are written `name:class`.
"""

import math
import re
import sys
from collections import Counter
from decimal import Decimal
from functools import cache, lru_cache, partial
from itertools import groupby

from documents.folding import fold, squash, words_of
from documents.layout.groups import lines_below
from documents.model import Cell, Line
from embeddings.neighbourhoods import cell_above, is_prose, label_before
from embeddings.view import Candidate, View
from records import languages
from records.templates.spec import FieldSpec
from records.types import value_key
from records.types.organization import LEGAL_FORMS
from records.types.postal_address import STREET_WORDS, postcode_pattern

_TOKEN = re.compile(r"[^\W\d_]+|\d[\d.,/:-]*\d|\d|[\t\n]|[^\w\s]")
_LABEL_WORDS = frozenset(map(fold, languages.words("label_words")))
_FIGURES = re.compile(r"\d[^\s]*")
WINDOW = 14  # words on either side, in prose


class _Outlines(dict[int, str]):
    def __missing__(self, code: int) -> str:
        c = chr(code)
        self[code] = "0" if c.isdigit() else "A" if c.isupper() else "a" if c.isalpha() else " " if c.isspace() else c
        return self[code]


_OUTLINES = _Outlines()


class Features:
    """Each candidate's are made when they are first asked for, since most candidates are never looked at closely."""

    def __init__(self, view: View, spec: FieldSpec, candidates: list[Candidate]) -> None:
        self.view, self.spec, self.candidates = view, spec, candidates
        self._context = _Context(view, spec, candidates)
        self._made: dict[int, list[str]] = {}

    def of(self, index: int) -> list[str]:
        if index not in self._made:
            view, candidate = self.view, self.candidates[index]
            self._made[index] = [
                *view.remember(("before", candidate.start), partial(_before, view, candidate.start)),
                *view.remember(("after", candidate.end), partial(_after, view, candidate.end)),
                *map(sys.intern, [*_shape(view, self.spec, candidate), *self._context.of(index)]),
            ]
        return self._made[index]


def zones_of(view: View) -> list[str]:
    """For each line, a coarse kind of place, which is cheap to tell."""
    return view.remember("zones", lambda: [_zone(view, line) for line in view.document.lines])


def _zone(view: View, line: Line) -> str:
    text = view.document.text_of(line)
    is_long = len(line.cells) == 1 and text.count(" ") >= 11
    kind = "prose" if is_long else "figures" if line.row is not None and len(_FIGURES.findall(text)) >= 6 else "other"
    return f"{'first' if line.page == 0 else 'later'} {kind}"


def words_in(feature: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", feature.partition("=")[2]) if re.match(r"[\w.]+=", feature) else []


def _tokens(folded: str) -> list[str]:
    return ["0" if token[0].isdigit() else {"\t": "|", "\n": "¶"}.get(token, token) for token in _TOKEN.findall(folded)]


def _words(folded: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|#", folded)


def _bucket(value: float) -> int:
    return int(math.log2(value + 1) * 1.5) if value > 0 else 0


def _before(view: View, start: int) -> list[str]:
    document, folded = view.document, view.folded
    index, line, number = view.place(start)
    cell = line.cells[number]
    prose = is_prose(view, index, cell)
    tokens = ["¶"] * 3 + _tokens(folded[max(0, start - 140) if prose else line.start : start])
    words = [token for token in tokens if token[0].isalnum() or token == "#"]
    found = ["bias:", f"left1={tokens[-1]}", f"left2={' '.join(tokens[-2:])}", f"left3={' '.join(tokens[-3:])}"]
    found += [f"word{distance}={word}" for distance, word in enumerate(reversed(words[-3:]))]
    found += [f"words={' '.join(words[-2:])}", *(f"near={word}" for word in words[-4:])]
    found.append(f"opens:{start == cell.start}{_outline(view.text[max(cell.start, start - 12) : start])[-3:]}")
    if prose:
        found += ["prose:", *(f"earlier={word}" for word in words[-WINDOW:])]
        found += [f"paragraph={word}" for word in _words(folded[max(0, start - 320) : start + 160]) if len(word) > 4]
    else:
        label = _words(label_before(view, line, number, start).lower())
        found += [f"label={' '.join(label)}", *(f"inlabel={word}" for word in label), f"cell:{min(number, 4)}"]
        found += view.remember(("around", cell.start), partial(_surroundings, view, index, cell))
    page = document.pages[line.page]
    across, down = document.box(start, start + 1)[0] / page.frame.width, line.top / page.frame.height
    where = "first" if line.page == 0 else "last" if line.page == len(document.pages) - 1 else "inner"
    found += [f"page:{where}", f"offset:{_bucket(start / 100)}", f"line:{_bucket(index)}", f"kind:{line.kind}"]
    found += [f"through:{int(8 * start / len(folded))}", f"bold:{document.words[document.word_at(start)].bold}"]
    if not prose:
        found += [f"x:{int(across * 8)}", f"y:{where}{int(down * 10)}", f"xy:{where}{int(across * 4)},{int(down * 6)}"]
        found += [f"size:{min(8, round(4 * line.size / _usual_size(view)))}", f"top:{min(index, 8)}"]
        found.append(f"table:{'none' if line.table is None else 'header' if line.row is None else 'row'}")
    found += [f"heading={word}" for title in document.headings_over(index)[:1] for word in _words(title.lower())[:5]]
    found += [f"dom={' '.join(_words(line.path.rpartition('>')[2].lower()))}", f"repeated:{bool(line.repeat)}"] * bool(
        line.path
    )
    return [sys.intern(feature) for feature in dict.fromkeys(found)]


def _surroundings(view: View, index: int, cell: Cell) -> list[str]:
    document, folded = view.document, view.folded
    line, found = document.lines[index], []
    if above := cell_above(view, index, cell):
        words = _words(folded[above.start : above.end])[:6]
        found += [f"above={' '.join(words)}", *(f"inabove={word}" for word in words)]
        found += [
            f"abovelike:{_outline(document.text_of(above))[:4]}",
            *_classes(view.conventions.territory, "above", document.text_of(above)),
        ]
    if column := view.column_of(line, cell):
        found += [f"column={word}" for word in _words(column.header.lower())[:6]]
        found.append(f"columnfromend:{len(line.cells) - line.cells.index(cell)}")
    if (row := view.row_of(line)) and row.subtotal:
        found.append("subtotal:")
    for name, other in (("previous", index - 1), ("next", index + 1)):
        if 0 <= other < len(document.lines):
            beside = document.lines[other]
            found += [f"{name}={word}" for word in _words(folded[beside.start : beside.end])[:4]]
    return found


def _after(view: View, end: int) -> list[str]:
    document, folded = view.document, view.folded
    index, line, number = view.place(end - 1)
    cell = line.cells[number]
    prose = is_prose(view, index, cell)
    tokens = [*_tokens(folded[end : end + 140 if prose else line.end]), "¶", "¶"]
    words = [token for token in tokens if token[0].isalnum()]
    found = [f"right1={tokens[0]}", f"right2={' '.join(tokens[:2])}", *(f"then={word}" for word in words[:3])]
    found.append(f"closes:{end == cell.end}{_outline(view.text[end : min(cell.end, end + 12)])[:3]}")
    if prose:
        found += [f"later={word}" for word in words[:WINDOW]]
        found += [
            f"followed:{_outline(view.text[end : end + 40])[:6]}",
            *_classes(view.conventions.territory, "next", view.text[end : end + 8]),
        ]
    elif below := cell_above(view, index, cell, 1):
        text, under = document.text_of(below), document.lines[document.line_at(below.start)]
        hangs = (under.top - line.bottom < 0.5 * line.size and under.cells[0] is below) or len(under.cells) < len(
            line.cells
        )
        found += [f"below={word}" for word in _words(text.lower())[:2]] + _classes(
            view.conventions.territory, "below", text
        )
        found += [f"belowlike:{_outline(text)[:4]}", f"belowhangs:{hangs}{':' in text}{end == cell.end}"]
    return [sys.intern(feature) for feature in dict.fromkeys(found)]


@lru_cache(maxsize=50_000)
def _outline(text: str) -> str:
    """ "Sample Rd 18" is "Aa Aa 0"."""
    return "".join(character for character, _ in groupby(text.translate(_OUTLINES)))


@lru_cache(maxsize=50_000)
def _classes(territory: str | None, prefix: str, text: str) -> list[str]:
    words = [squash(word) for word in text.split()]
    classes = {
        "legal": not LEGAL_FORMS.isdisjoint(word for word in words if len(word) > 1),
        "street": not STREET_WORDS.isdisjoint(words),
        "postcode": bool(postcode_pattern(territory).search(text)),
        "colon": ":" in text,
        "longnumber": bool(re.search(r"\d{6}|\d{3}[- ]\d{4}", text)),
    }
    return [f"{prefix}has:{name}" for name, present in classes.items() if present]


def _shape(view: View, spec: FieldSpec, candidate: Candidate) -> list[str]:
    text = view.document.read(candidate.span)
    pieces, reading = text.split(), candidate.reading
    found = [f"source:{candidate.source}", f"length:{_bucket(len(text))}", f"count:{min(len(pieces), 9)}"]
    found += [f"lines:{len(candidate.span)}", f"outline:{_outline(text)[:9]}"]
    if spec.kind.is_worded:
        words = _words(" ".join(view.folded[start:end] for start, end in candidate.span))
        found += [f"inside={word}" for word in dict.fromkeys(words[:12])]
        found += [
            f"firstword={''.join(words[:1])}",
            f"lastword={''.join(words[-1:])}",
            *_classes(view.conventions.territory, "", text),
        ]
        found += [f"first:{_outline(pieces[0])[:4]}", f"last:{_outline(pieces[-1])[-4:]}", f"capitals:{text.isupper()}"]
        found += [f"endslegal:{squash(pieces[-1]) in LEGAL_FORMS}", f"brackets:{text.count('(') - text.count(')')}"]
        found += [f"commas:{min(text.count(','), 3)}", f"place:{squash(text) in _places()}"]
        found += [f"part:{name}" for name in candidate.parts] + _edges(view, candidate, text)
        found += (
            _classes(view.conventions.territory, "end", view.document.read(candidate.span[-1:]))
            if len(candidate.span) > 1
            else []
        )
        common = view.remember("lower", lambda: frozenset(re.findall(r"\b[a-z]{2,}\b", view.text)))
        found.append(f"ordinary:{round(3 * sum(word in common for word in words) / max(1, len(words)))}")
    elif spec.type == "identifier":
        found.append(f"characters:{min(len(text), 14)}")
    elif spec.type == "duration":
        found.append(f"unit:{candidate.value[-1]}")
    if reading:
        found += [f"currency:{bool(reading.currency)}", f"doubt:{bool(reading.doubt)}"]
    return found


def _edges(view: View, candidate: Candidate, text: str) -> list[str]:
    """Whether the span ends where the layout says that a value ends. These hold under any label."""
    document = view.document
    values = view.remember("group values", lambda: {group.value[0][0]: group.value for group in document.groups})
    labels = view.remember("group labels", lambda: {group.label[0] for group in document.groups})
    (first, line, number), (last, end_line, end_number) = view.place(candidate.start), view.place(candidate.end - 1)
    opens = (
        candidate.start == line.cells[number].start
        or view.text[max(0, candidate.start - 2) : candidate.start].strip() == ":"
    )
    closes = candidate.end == end_line.cells[end_number].end
    found = [f"fills:{opens}{closes}"]
    if candidate.start in labels or ":" in text:
        found.append("islabel:")
    if not _LABEL_WORDS.isdisjoint(words_of(text)):
        found.append("labelword:")
    under = cell_above(view, last, end_line.cells[end_number], 1) if opens and closes else None
    if under and re.match(r"\W?\d[\d,]*[./-]\d", document.text_of(under)):
        found.append("overfigure:")
    if text.count("(") != text.count(")"):
        found.append("unbalanced:")
    if closes and not is_prose(view, last, end_line.cells[end_number]):
        below = view.remember(("below", candidate.end), lambda: lines_below(document, last, end_line.cells[end_number]))
        found.append(f"leaves:{min(2, len(below))}{len(candidate.span) > 1}")
    if value := values.get(candidate.start):
        found.append(f"groupvalue:{candidate.span == value}{candidate.span == value[:1]}")
    if first != last:
        found += [
            f"joins:{_outline(document.read(candidate.span[-2:-1]))[-2:]}",
            f"tail:{_bucket(candidate.end - candidate.span[-1][0])}",
        ]
    return found


class _Context:
    """How a candidate stands among the document's other values of its type."""

    def __init__(self, view: View, spec: FieldSpec, candidates: list[Candidate]) -> None:
        self.view, self.spec, self.candidates = view, spec, candidates
        self.keys = [value_key(spec, candidate.value) for candidate in candidates]
        self.counts = Counter(self.keys)
        self.first = {key: index for index, key in reversed(list(enumerate(self.keys)))}
        self.order = {key: rank for rank, key in enumerate(dict.fromkeys(self.keys))}
        self.ranks: dict[tuple[str, str], int] = {}
        if spec.kind.is_numeric or spec.kind.is_date:
            self.shapes = [self._kind(candidate) for candidate in candidates]
            for shape in set(self.shapes):
                alike = {key for key, other in zip(self.keys, self.shapes, strict=True) if other == shape}
                ordered = sorted(alike, key=str if spec.type == "date" else Decimal, reverse=True)
                self.ranks |= {(shape, key): rank for rank, key in enumerate(ordered)}
                self.ranks[shape, ""] = len(ordered)

    def _kind(self, candidate: Candidate) -> str:
        return "decimal" if self.spec.kind.is_numeric and "." in str(candidate.value) else "whole"

    def of(self, index: int) -> list[str]:
        key, candidate = self.keys[index], self.candidates[index]
        found = [f"mentions:{_bucket(self.counts[key])}", f"firstmention:{self.first[key] == index}"]
        found.append(f"order:{_bucket(self.order[key])}")
        if self.ranks:
            shape = self.shapes[index]
            rank, total = self.ranks[shape, key], self.ranks[shape, ""]
            found += [
                f"largest:{shape}{min(rank, 4)}",
                f"smallest:{shape}{min(total - 1 - rank, 3)}",
                f"zero:{key == '0'}",
            ]
            found.append(f"negative:{key.startswith('-')}")
            gaps = [
                (side, abs(self.candidates[other].start - candidate.start) - (candidate.end - candidate.start))
                for side, other in (("opens", index + 1), ("closes", index - 1))
                if 0 <= other < len(self.candidates) and self.spec.type == "date"
            ]
            found += [f"range:{side}" for side, gap in gaps if gap < 8]
        if self.spec.kind.is_worded:
            spread = self.view.remember("spread", lambda: Counter(re.findall(r"[^\W_]+", self.view.folded)))
            words = re.findall(r"[^\W_]+", self.view.folded[candidate.span[0][0] : candidate.span[0][1]])
            found += (
                [f"rarest:{_bucket(min(spread[word] for word in words))}", f"leads:{_bucket(spread[words[0]])}"]
                if words
                else []
            )
        return found


def _usual_size(view: View) -> float:
    lines = view.document.lines
    return view.remember("size", lambda: sorted(line.size for line in lines)[len(lines) // 2] or 1.0)


@cache
def _places() -> frozenset[str]:
    import pycountry

    regions = (region.name for region in pycountry.subdivisions if region.parent_code is None)
    return frozenset(map(squash, [*regions, *(country.name for country in pycountry.countries)]))
