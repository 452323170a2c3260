"""Every span that could be a field's value, by its shape and its bounds alone."""

import re
from collections.abc import Iterator

from documents.folding import squash
from documents.index import Place
from documents.layout.groups import lines_below
from documents.model import Range, Span
from extraction.view import Candidate, View
from records import languages
from records.templates.spec import FieldSpec
from records.types.organization import LEGAL_FORMS
from records.types.person_name import PARTICLES

Frame = tuple[str, str]  # the word before a value, and the word or mark after it
Found = Iterator[tuple[Span, str]]  # each span with how its ends were found

# Longer spans than these are not offered, so that the candidates grow in step with the text.
LONGEST_NAME = 10  # words
LONGEST_LINE, LONGEST_BLOCK, LONGEST_FRAMED = 90, 200, 400  # characters
MOST_LINES, MOST_WRAPS = 6, 2

_LINKS = frozenset([*languages.words("name_links"), *PARTICLES])
_WORD = re.compile(r"[^\s(\[“\"‘]\S*?(?=[,;:)\]”\"]*(?:\s|$)|\()|&")
_LETTER = re.compile(r"[^\W\d_]")
_BREAK = re.compile(r" ?\(| [-–|/] |[,;] | \S+ ?:| \S+ \S+:| \d")


def candidates_for(view: View, spec: FieldSpec, frames: tuple[Frame, ...] = ()) -> list[Candidate]:
    """Return the typed values and, for a field whose value is the document's own text, the spans that could be it."""
    found = {candidate.span: candidate for candidate in view.typed(spec)}
    if spec.kind.is_verbatim and not spec.pattern:
        own = _worded(view, bool(spec.kind.components)) if spec.kind.is_worded else _codes(view, spec)
        for span, source in (*own, *_framed(view, frames)):
            if span not in found:
                found[span] = view.worded(spec, span, source)
    return sorted(found.values(), key=lambda candidate: candidate.span)


def frame_around(view: View, start: int, end: int) -> Frame | None:
    before = re.search(r"([^\W\d]+)\W{0,3}$", view.folded[max(0, start - 30) : start])
    after = re.match(r"[ ”\"]*([.,;:(\n\t]|[^\W\d]+|$)", view.folded[end : end + 30])
    return (before[1], after[1] or "\n") if before and after else None


def _codes(view: View, spec: FieldSpec) -> Found:
    """A label's whole value where it is a code with gaps, and each code's part before its suffix."""
    for group in view.document.groups:
        if re.fullmatch(r"(?=.*\d)[A-Z\d /.-]{3,40}", view.document.read(group.value[:1])):
            yield group.value[:1], "cell"
    for code in view.typed(spec):
        if stem := re.match(r"\w{4,}(?=[-/])", view.text[code.start : code.end]):
            yield ((code.start, code.start + stem.end()),), "stem"


def _worded(view: View, whole_lines: bool) -> Found:
    """Pieces of cells, names in prose and, with `whole_lines`, runs of lines."""
    document = view.document
    prose: list[Range] = []
    for index, line in enumerate(document.lines):
        for number, cell in enumerate(line.cells):
            if not re.search(r"[^\W\d_]{2}", document.text_of(cell)):
                continue
            if view.is_prose(place := Place(index, line, number)):
                joins = prose and cell.start - prose[-1][1] == 1
                prose.append((prose.pop()[0] if joins else cell.start, cell.end))
            else:
                yield from _in_cell(view, place, whole_lines)
        if len(line.cells) > 1 and line.end - line.start < LONGEST_LINE:
            yield ((line.start, line.end),), "line"
        run = [other for other in document.lines[index : index + MOST_LINES * whole_lines] if other.page == line.page]
        for count in range(2, len(run) + 1):
            if run[count - 1].end - line.start < LONGEST_BLOCK:
                yield tuple((other.start, other.end) for other in run[:count]), "lines"
    yield from ((one.value[:1], "cell") for one in document.groups if _LETTER.search(document.read(one.value[:1])))
    yield from (((name,), "name") for start, end in prose for name in _names(view.text, start, end))


def _in_cell(view: View, place: Place, whole_lines: bool) -> Found:
    cell = place.cell
    text = view.document.text_of(cell)
    starts = [found.start() for found in re.finditer(r"(?:^|(?<=[\s:]))[^\s:]", text) if found[0].isalnum()] or [0]
    ends = [len(text), *(found.start() for found in _BREAK.finditer(text))]
    below = lines_below(view.document, place.index, cell)[: MOST_LINES - 1 if whole_lines else MOST_WRAPS]
    for start in dict.fromkeys([0, *starts]):
        opens = start == 0 or text[:start].rstrip().endswith(":")
        if whole_lines and not opens:
            continue
        for end in ends:
            if end > start + 1 and _LETTER.search(text, start, end):
                yield ((cell.start + start, cell.start + end),), "cell"
        for count in range(1, len(below) + 1) if opens or start in starts[:3] else ():
            yield ((cell.start + start, cell.end), *below[:count]), "wrapped"
    if not whole_lines:
        yield from (((name,), "cell") for name in _names(view.text, cell.start, cell.end))


def _names(text: str, start: int, end: int) -> Iterator[Range]:
    """Runs of capitalised words, cut wherever a link word, a comma or a legal form lets a name begin or end."""
    run: list[re.Match[str]] = []
    for word in _WORD.finditer(text, start, end):
        gap, written = text[run[-1].end() : word.start()] if run else "", word[0]
        capital = written[0].isupper() or bool(re.match(r"[a-z\d]+[A-Z]", written))
        is_form = 2 < len(written) < 5 and written.rstrip(".") in LEGAL_FORMS
        inner = written in _LINKS or is_form or (written.isdigit() and len(written) < 3)
        if run and (gap.strip() not in ("", ",") or _ends_sentence(run[-1][0]) or not (capital or inner)):
            yield from _cuts(text, run)
            run = []
        if capital or (run and inner):
            run.append(word)
    yield from _cuts(text, run)


def _ends_sentence(word: str) -> bool:
    return word.endswith(".") and len(word) > 4 and "." not in word[:-1] and squash(word) not in LEGAL_FORMS


def _cuts(text: str, run: list[re.Match[str]]) -> Iterator[Range]:
    links = [word[0].lower() in _LINKS for word in run]
    cut_after = [
        n + 1 == len(run) or links[n] or links[n + 1] or text[word.end()] != " " or word[0].endswith(".")
        or squash(word[0]) in LEGAL_FORMS or (word[0].isupper() != run[n + 1][0].isupper())
        for n, word in enumerate(run)
    ]  # fmt: skip
    for first in (n for n in range(len(run)) if n <= 1 or cut_after[n - 1]):
        for last in range(first, min(len(run), first + LONGEST_NAME)):
            if cut_after[last] and not links[last] and run[first][0] not in _LINKS:
                yield run[first].start(), run[last].end() - _ends_sentence(run[last][0])


def _framed(view: View, frames: tuple[Frame, ...]) -> Found:
    """Spans between words that examples have shown on either side of a value."""
    for before, after in frames:
        boundary = r"(?!\w)" if after.isalpha() or after == "." else ""
        closing = re.compile(rf"[ ”\"]*(?:{re.escape(after)}{boundary}|$)")
        for opening in re.finditer(rf"(?<!\w){re.escape(before)}\W{{1,3}}(?=\w)", view.folded):
            start, reach = opening.end(), opening.end() + LONGEST_FRAMED
            ends = (found.start() for found in closing.finditer(view.folded, start + 1, reach) if found.start() < reach)
            yield from ((((start, end),), "framed") for end in list(ends)[:3])
