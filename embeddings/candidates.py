"""Every span that a ranker may choose for a field."""

import re
from collections.abc import Iterator

from documents.folding import squash
from documents.layout.groups import lines_below
from documents.model import Cell, Range, Span
from embeddings.neighbourhoods import is_prose
from embeddings.view import Candidate, View, shape_of
from records import languages
from records.templates.spec import FieldSpec
from records.types.organization import LEGAL_FORMS
from records.types.person_name import PARTICLES

Frame = tuple[str, str]  # the word before a value, and the word or mark after it
LONGEST_NAME = 10  # words
LONGEST_FRAMED = 400  # characters
_LINKS = frozenset([*languages.words("name_links"), *PARTICLES])
_WORD = re.compile(r"[^\s(\[“\"‘]\S*?(?=[,;:)\]”\"]*(?:\s|$)|\()|&")


def candidates_for(view: View, spec: FieldSpec, frames: tuple[Frame, ...] = ()) -> list[Candidate]:
    return view.remember(("candidates", shape_of(spec), frames), lambda: _candidates(view, spec, frames))


def frame_around(view: View, start: int, end: int) -> Frame | None:
    before = re.search(r"([^\W\d]+)\W{0,3}$", view.folded[max(0, start - 30) : start])
    after = re.match(r"[ ”\"]*([.,;:(\n\t]|[^\W\d]+|$)", view.folded[end : end + 30])
    return (before[1], after[1] or "\n") if before and after else None


def _candidates(view: View, spec: FieldSpec, frames: tuple[Frame, ...]) -> list[Candidate]:
    found = {candidate.span: candidate for candidate in view.typed(spec)}
    spans: list[tuple[Span, str]] = []
    if spec.kind.is_worded and not spec.pattern:
        spans = [*_worded_spans(view, spec.type == "postal-address"), *_framed(view, frames)]
    elif spec.type == "identifier" and not spec.pattern:
        values = [group.value[:1] for group in view.document.groups]
        spans = [
            (span, "cell") for span in values if re.fullmatch(r"(?=.*\d)[A-Z\d /.-]{3,40}", view.document.read(span))
        ]
        stems = (re.match(r"\w{4,}(?=[-/])", candidate.value) for candidate in view.typed(spec))
        spans += [(((c.start, c.start + s.end()),), "stem") for c, s in zip(view.typed(spec), stems, strict=True) if s]
        spans += _framed(view, frames)
    for span, source in spans:
        if span not in found:
            found[span] = view.worded(spec, span, source)
    return sorted(found.values(), key=lambda candidate: candidate.span)


def _worded_spans(view: View, whole_lines: bool) -> Iterator[tuple[Span, str]]:
    document = view.document
    prose: list[Range] = []
    for index, line in enumerate(document.lines):
        for cell in line.cells:
            if not re.search(r"[^\W\d_]{2}", document.text_of(cell)):
                continue
            if is_prose(view, index, cell):
                joins = prose and cell.start - prose[-1][1] == 1
                prose.append((prose.pop()[0] if joins else cell.start, cell.end))
            else:
                yield from _in_cell(view, index, cell, whole_lines)
        if len(line.cells) > 1 and line.end - line.start < 90:
            yield ((line.start, line.end),), "line"
        if whole_lines:
            following = [other for other in document.lines[index : index + 6] if other.page == line.page]
            for count in range(2, len(following) + 1):
                if following[count - 1].end - line.start < 200:
                    yield tuple((other.start, other.end) for other in following[:count]), "lines"
    yield from (
        (group.value[:1], "cell") for group in document.groups if re.search(r"[^\W\d_]", document.read(group.value[:1]))
    )
    for start, end in prose:
        yield from ((((first, last),), "name") for first, last in _names(view.text, start, end))


def _in_cell(view: View, index: int, cell: Cell, whole_lines: bool) -> Iterator[tuple[Span, str]]:
    text = view.document.text_of(cell)
    starts = [found.start() for found in re.finditer(r"(?:^|(?<=[\s:]))[^\s:]", text) if found[0].isalnum()] or [0]
    breaks = [found.start() for found in re.finditer(r" ?\(| [-–|/] |[,;] | \S+ ?:| \S+ \S+:| \d", text)]
    below = lines_below(view.document, index, cell)[: 5 if whole_lines else 2]
    for start in dict.fromkeys([0, *starts]):
        natural = start == 0 or text[:start].rstrip().endswith(":")
        if whole_lines and not natural:
            continue
        for end in (len(text), *breaks):
            if end > start + 1 and re.search(r"[^\W\d_]", text[start:end]):
                yield ((cell.start + start, cell.start + end),), "cell"
        for count in range(1, len(below) + 1) if natural or start in starts[:3] else ():
            yield ((cell.start + start, cell.end), *below[:count]), "wrapped"
    if not whole_lines:
        yield from ((((first, last),), "cell") for first, last in _names(view.text, cell.start, cell.end))


def _names(text: str, start: int, end: int) -> Iterator[Range]:
    """Runs of capitalised words, cut wherever a link word, a comma or a legal form lets a name begin or end."""
    run: list[re.Match[str]] = []
    for word in _WORD.finditer(text, start, end):
        gap = text[run[-1].end() : word.start()] if run else ""
        capital = word[0][0].isupper() or bool(re.match(r"[a-z\d]+[A-Z]", word[0]))
        inner = (
            word[0] in _LINKS
            or word[0].rstrip(".") in ("plc", "ltd", "inc")
            or (word[0].isdigit() and len(word[0]) < 3)
        )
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


def _framed(view: View, frames: tuple[Frame, ...]) -> Iterator[tuple[Span, str]]:
    """Spans between words that examples have shown on either side of a value."""
    for before, after in frames:
        boundary = r"(?!\w)" if after.isalpha() or after == "." else ""
        closing = re.compile(rf"[ ”\"]*(?:{re.escape(after)}{boundary}|$)")
        for opening in re.finditer(rf"(?<!\w){re.escape(before)}\W{{1,3}}(?=\w)", view.folded):
            start, reach = opening.end(), opening.end() + LONGEST_FRAMED
            ends = (found.start() for found in closing.finditer(view.folded, start + 1, reach) if found.start() < reach)
            for end in list(ends)[:3]:
                yield ((start, end),), "framed"
