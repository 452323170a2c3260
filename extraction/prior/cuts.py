"""Where a worded value may start and end."""

import re
from collections.abc import Iterator

from documents.model import Range, Span
from extraction.prior.runs import Run, Runs
from extraction.prior.words import UNSPACED
from extraction.view import View
from records.types.person_name import HONORIFICS

FIRST_WORDS = 6  # of a run: a label without a colon may end after any of them
MOST_LINES, MOST_BREAKS, LONGEST = 6, 7, 300
_START = re.compile(
    rf"(?<![^\s(\[\"“„«/'])[^\s)\]\"“„«”»,;:/|•·–—☐☒☑-]|(?<=[{UNSPACED}])[\dA-Za-z(（]|(?<=[a-z]\.)(?=\d)"
)
_BREAK = re.compile(
    r"[,;](?=\s)| ?[(\[（]|[)\]\"”»]|\s[-–—|/•·☐☒☑]|(?<=\w\w)[.!?](?=\s[A-ZÀ-Ý]|\s*$)|\s(?=\S+(?: \S+){0,2} ?:(?:\s|$))"
)
_WORD = re.compile(r"\S+")


def starts_in(run: Run) -> Iterator[int]:
    """Yield the positions in a run at which a text may start."""
    yield run.start
    for number, found in enumerate(() if run.is_marked else _START.finditer(run.text, 1)):
        before, first = run.text[: found.start()].rstrip(), run.text[found.start() : found.start() + 1]
        last = before.rpartition(" ")[2]
        opens_name = not first.islower() and (not last[:1].isupper() or last.lower().rstrip(".") in HONORIFICS)
        follows_break = not before[-1:].isalnum()
        if first and (number < FIRST_WORDS or opens_name or follows_break or (last.islower() and len(last) < 4)):
            yield run.start + found.start()


def spans_from(view: View, runs: Runs, run: Run, start: int) -> Iterator[tuple[Span, str]]:
    """Yield the spans that a text from this position may have, each with how its end was found."""
    text = view.text
    stop = run.end
    if stop == run.line.end and text[stop : stop + 1] == " ":  # the sentence wraps
        stop = start + len(re.split(r"[\t\n]", text[start : start + LONGEST])[0])
    if start < run.end:
        yield ((start, run.end),), "run"
    breaks = [found.start() + (found[0] in ")]") for found in _BREAK.finditer(text, start + 1, stop)]
    if run.after and run.after.is_marked and run.after.cell is run.cell:  # its label may be longer or shorter
        words = list(_WORD.finditer(text, start, run.after.end))
        breaks += [word.end() for word in words[-5:-1]]
    yield from ((((start, end),), "break") for end in breaks[:MOST_BREAKS] if text[start:end].strip())
    yield from ((((start, end),), "words") for end in _word_ends(text, start, stop))
    if stop > run.end:
        yield ((start, stop),), "paragraph"
    own: list[Range] = [(start, run.end)]
    for other in _beside(run):
        yield (*own, *other), "cells"
    below, at = runs.next_to(run, 1), run
    if start < run.end and (not below or below.index > run.index + 2) and run.before:
        below = runs.next_to(run.before, 1)  # it wraps to under its label
    while (
        below and len(own) < MOST_LINES and not below.is_marked and below.line.top - at.line.bottom < 1.3 * at.line.size
    ):
        own.append((below.start, below.end))
        yield tuple(own), "lines"
        if below.after and below.after.left - below.right < 3 * below.line.size and not below.after.is_marked:
            own.append((below.after.start, below.after.end))
            yield tuple(own), "lines"
        at, below = below, runs.next_to(below, 1)


def _beside(run: Run) -> Iterator[list[Range]]:
    """The next one or two runs on the line, where only a small gap sets them apart."""
    found, at = list[Range](), run
    while at.after and len(found) < 2 and not at.after.is_marked and at.after.left - at.right < 4 * at.line.size:
        at = at.after
        found.append((at.start, at.end))
        yield list(found)


def _word_ends(text: str, start: int, stop: int) -> Iterator[int]:
    """After the first few words, and wherever capitals or figures give way to ordinary words."""
    words = list(_WORD.finditer(text, start, min(stop, start + LONGEST)))[:14]
    for number, (word, following) in enumerate(zip(words, [*words[1:], None], strict=False)):
        gives_way = following and following[0][0].islower() and not word[0][0].islower()
        if number < 3 or gives_way or (following and following[0][0].isdigit() != word[0][0].isdigit()):
            if bare := word[0].rstrip(",;:"):
                yield word.start() + len(bare)
