"""What each page shows about its place in a document."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from documents.folding import any_of, squash, words_of
from documents.model import Line
from embeddings.fingerprints import Mark, Tokens
from extraction.proposers.labels import Labels
from extraction.proposers.matching import Way, hits_of
from extraction.view import View
from records import languages
from records.duplicates import key_parts
from records.templates.spec import FieldSpec, Template

HEAD, UPPER_HALF, FOOT = 0.25, 0.6, 0.88  # of a page's height
EDGE_LINES = 6  # so many lines at either end are head or foot, wherever they stand
LONG_CELL, PROSE_SHARE, PROSE_WORDS = 8, 0.75, 120  # a page is prose with so many words, most of them in long cells
LARGE = 1.5  # times the usual height of a line
FEWEST_WORDS = 5  # a page with fewer is blank

_OF = rf"(?:{any_of(languages.words('page_of_words'))}|/|\()"
_NUMBERING = re.compile(
    rf"(?<![^\W\d]){any_of(languages.words('page_words'))}[ \t.:#]*(\d{{1,4}})(?![.,]\d)(?:[ \t]*{_OF}[ \t]*(\d{{1,4}}))?(?![\d/])"
)
_BARE_NUMBERING = re.compile(rf"(\d{{1,2}}) ?{_OF} ?(\d{{1,2}})\)?|[-–] (\d{{1,3}}) [-–]")
_CODE = re.compile(r"(?<![\w$€£.,/-])(?=[\w./-]*\d[\w./-]*\d[\w./-]*\d)\w[\w./-]{2,30}(?<=\w)(?![\w,:])")
_NUMBER_WORD = re.compile(rf"#|{any_of(languages.words('code_words'))}(?![a-z])")  # also as the end of a compound
_AMOUNT = re.compile(r"(?<![\d./-])\d+(?:[., ]\d{3})*[.,]\d\d(?![\d./]\d|\d)|[$€£¥] ?\d")
_POSTCODE = re.compile(
    r"(?<![\w.,/-])(?:\d{4,5}|\d{3} \d\d|\d{4} ?[A-Z]{2}),? [A-ZÀ-Ý][^\W\d]{2}"  # before its town
    r"|\b[A-Z]{2,3},? \d{4,5}\b(?![.,/]\d)|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]\d[A-Z] \d[A-Z]\d\b"
)
_TERMS = re.compile(rf"(?:\S+ ){{0,4}}{any_of(languages.words('terms_headings'))}(?: \S+){{0,6}}")
_CARRIED = re.compile(rf"\b{any_of(languages.words('continuation_words'))}\b")
_DATE = FieldSpec(type="date")


class Numbering(NamedTuple):
    page: int
    last: int | None


@dataclass
class Sheet:
    marks: set[Mark]
    text: str = ""
    head: set[str] = field(default_factory=set)  # its words
    numbering: Numbering | None = None
    keys: list[str] = field(default_factory=list)  # the values of the template's identifying field
    is_key_high: bool = False
    codes: dict[str, str] = field(default_factory=dict)  # the head's numbers, by their labels
    dates: dict[str, str] = field(default_factory=dict)
    has_date: bool = False
    has_title: bool = False  # in large type
    addresses: int = 0
    has_amounts: bool = False
    is_blank: bool = True
    is_prose: bool = False
    is_terms: bool = False  # it is headed as terms and conditions
    is_continued: bool = False  # its head says so

    @property
    def opens(self) -> bool:
        """Whether it has the heading of a business document: a date, with parties or with its number."""
        is_numbered = self.is_key_high or bool(self.codes)
        return self.has_date and self.addresses + is_numbered >= 2


def key_field(template: Template) -> str | None:
    """Return the field whose value tells one document from the next: the first identifier, of its key if it has one."""
    names = [*(name for part in key_parts(template) for name in part), *template.fields]
    return next((name for name in names if template.fields[name].type == "identifier"), None)


def sheets_of(view: View, template: Template) -> list[Sheet]:
    """Return a sheet for each of the document's pages, numbered or not."""
    tokens, document = Tokens.of(view), view.document
    sheets = [Sheet(tokens.marks(page)) for page in range(len(document.pages))]
    for page, lines in groupby(document.lines, key=lambda line: line.page):
        _describe(sheets[page], view, list(lines), document.pages[page].frame.height)
    for position, value in sorted(_keys(view, template)):
        line = view.place(position).line
        sheets[line.page].keys.append(value)
        sheets[line.page].is_key_high |= line.top < UPPER_HALF * document.pages[line.page].frame.height
    return sheets


def _keys(view: View, template: Template) -> Iterator[tuple[int, str]]:
    if name := key_field(template):
        labels = Labels(view, template)
        for rule in (rule for rule in template.rules(name) if rule.sure):
            for hit in hits_of(labels, template.fields[name], rule):
                if hit.way in (Way.LABEL, Way.PHRASE) and not hit.doubt:
                    yield hit.candidate.start, squash(str(hit.candidate.value))


def _describe(sheet: Sheet, view: View, lines: list[Line], height: float) -> None:
    def end_of(share: float) -> int:
        return max(line.end for n, line in enumerate(lines) if n < EDGE_LINES or line.top < share * height)

    start, end, head, upper = lines[0].start, lines[-1].end, end_of(HEAD), end_of(UPPER_HALF)
    cells = [view.folded[cell.start : cell.end] for line in lines for cell in line.cells]
    lengths, dates = [cell.count(" ") + 1 for cell in cells], view.typed_within(_DATE, start, upper)
    sheet.text, sheet.head = view.text[start:end], {word for word in words_of(view.text[start:head]) if word.isalpha()}
    sheet.numbering = _numbering(view, lines, height)
    dated = {one.start for one in dates}
    codes = (found for found in _CODE.finditer(view.text, start, head) if not _AMOUNT.fullmatch(found[0]))
    labelled = [(_label_of(view, found.start()), squash(found[0])) for found in codes if found.start() not in dated]
    sheet.codes = _unique([(label, code) for label, code in labelled if _NUMBER_WORD.search(label)])
    sheet.dates = _unique([(_label_of(view, one.start), str(one.value)) for one in dates if one.start < head])
    sheet.has_date, sheet.addresses = bool(dates), min(2, len(_POSTCODE.findall(view.text, start, upper)))
    words = (
        view.document.words[view.document.word_at(cell.start)]
        for line in lines
        if line.start < head
        for cell in line.cells
    )
    sheet.has_title = any(word.height >= LARGE * view.usual_size and word.text.isalpha() for word in words)
    amounts = len(_AMOUNT.findall(view.text, start, end))
    sheet.has_amounts, sheet.is_blank = amounts > 0, sum(lengths) < FEWEST_WORDS
    in_prose = sum(length for length in lengths if length >= LONG_CELL)
    sheet.is_prose = in_prose >= max(PROSE_WORDS, PROSE_SHARE * sum(lengths))
    openers = (view.folded[cell.start : cell.end] for line in lines[:EDGE_LINES] for cell in line.cells)
    sheet.is_terms = any(map(_TERMS.fullmatch, openers)) and (sheet.is_prose or not (amounts > 2 or sheet.opens))
    sheet.is_continued = bool(_CARRIED.search(view.folded, start, head))


def _numbering(view: View, lines: list[Line], height: float) -> Numbering | None:
    found = []
    for number, line in enumerate(lines):
        is_edge = number < EDGE_LINES or number >= len(lines) - EDGE_LINES
        if not is_edge and UPPER_HALF / 1.5 < line.top / height < FOOT:
            continue
        for one in _NUMBERING.finditer(view.folded, line.start, line.end):
            if one[2] or not view.is_prose(view.place(one.start())):  # not "see page 2"
                found.append(Numbering(int(one[1]), int(one[2]) if one[2] else None))
        for cell in line.cells if is_edge and not HEAD / 2 < line.top / height < FOOT else ():
            if bare := _BARE_NUMBERING.fullmatch(view.folded, cell.start, cell.end):
                found.append(Numbering(int(bare[1] or bare[3]), int(bare[2]) if bare[2] else None))
    possible = [one for one in found if 1 <= one.page <= (one.last or len(view.document.pages))]
    return max(possible, key=lambda one: one.last is not None, default=None)


def _label_of(view: View, position: int) -> str:
    """The last words before a value in its cell, or in the cell before, or else in the cell above."""
    place = view.place(position)
    before = view.folded[place.cell.start : position]
    if not re.search(r"[^\W\d]|#", before) and place.number:
        cell = place.line.cells[place.number - 1]
        before = view.folded[cell.start : cell.end]
    if not re.search(r"[^\W\d]|#", before) and (above := view.cell_above(place)):
        before = view.folded[above.start : above.end]
    return " ".join(re.findall(r"[^\W\d]+|#", before)[-2:])


def _unique(labelled: list[tuple[str, str]]) -> dict[str, str]:
    """A label with several values heads a column, and says nothing of the document."""
    values = defaultdict[str, Counter[str]](Counter)
    for label, value in labelled:
        values[label][value] += 1
    return {label: next(iter(own)) for label, own in values.items() if label and own.total() == 1}
