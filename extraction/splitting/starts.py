"""The chance that each page starts a document, from the weights of a few signals."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from documents.folding import squash
from embeddings.fingerprints import likeness
from extraction.splitting.sheets import Numbering, Sheet, sheets_of
from extraction.version import Learned, Version
from extraction.view import View

# Log odds. One plain sign makes a boundary sure, and one weak sign, or two that disagree, sends it to review.
WEIGHTS = {
    "bias": -3.0,
    "numbered_first": 6.0,
    "numbered_next": -9.0,
    "numbered_later": -3.0,  # but not as the next of the pages before it
    "after_last": 3.0,  # the page before was "3 of 3"
    "pages_missing": -2.0,  # it was "2 of 3"
    "key_changed": 6.0,
    "key_same": -4.0,
    "code_changed": 4.0,  # another number of the head, under the same label
    "date_changed": 2.0,
    "head_repeated": -2.0,
    "first_page_again": 10.0,  # word for word: a second copy
    "opens": 5.5,
    "opens_alike": 1.5,  # as the document's first page does, which running heads do too
    "new_number": 2.5,  # an unlike head with a date, and with a number that the document has not had
    "new_title": 2.0,  # an unlike head with a date, and with a title in large type
    "appendix": -9.0,  # it has none of the numbers, parties and amounts that the document has
    "after_cover": -9.0,
    "terms": -10.0,
    "blank": -12.0,
    "continued": -5.0,
    "known_first": 2.5,  # it is like a reviewed document
    "taught_first": 9.0,
    "taught_later": -12.0,
}
ALIKE_HEADS = 0.6  # the share of words that two heads of one layout have in common
ALIKE_PAGES, CLEARLY_LIKER = 0.7, 0.05  # of fingerprints


@dataclass
class _Open:
    """The document that the pages so far belong to."""

    first: Sheet
    last: Sheet
    keys: set[str]
    numbering: Numbering | None
    has_amounts: bool
    length: int = 1


def start_chances(view: View, version: Version) -> list[float]:
    """Return for each numbered page the chance that it is a document's first."""
    return [round(1 / (1 + math.exp(-_score(signals))), 4) for signals in signals_by_page(view, version)]


def signals_by_page(view: View, version: Version) -> Iterator[list[str]]:
    sheets = sheets_of(view, version.template)
    has_money = any(spec.kind.has_currency for spec in version.template.fields.values())
    current: _Open | None = None
    for sheet in (sheet for sheet, page in zip(sheets, view.document.pages, strict=True) if page.number):
        if current is None or current.first.is_blank:
            signals = ["first_page_again"] if current is None else ["blank"]
        else:
            signals = [*_by_numbering(sheet, current), *_by_content(sheet, current, has_money)]
            signals += _by_examples(sheet, signals, version.learned)
        yield signals
        if current is None or current.first.is_blank or _score(signals) >= 0:
            current = _Open(sheet, sheet, set(sheet.keys), sheet.numbering, sheet.has_amounts)
        elif not sheet.is_blank:
            current.first = sheet if "after_cover" in signals else current.first
            current.last, current.length = sheet, current.length + 1
            current.keys, current.has_amounts = (
                current.keys or set(sheet.keys),
                current.has_amounts or sheet.has_amounts,
            )
            current.numbering = sheet.numbering or _one_further(current.numbering)


def _score(signals: list[str]) -> float:
    return WEIGHTS["bias"] + sum(WEIGHTS[name] for name in signals)


def _one_further(before: Numbering | None) -> Numbering | None:
    """A page whose number is missing or misread still counts."""
    return before._replace(page=before.page + 1) if before and before.last and before.page < before.last else before


def _by_numbering(sheet: Sheet, current: _Open) -> Iterator[str]:
    own, before = sheet.numbering, current.numbering
    if own and own.page > 1:
        page, last = before or (current.length, None)
        yield "numbered_next" if own.page == page + 1 and last in (None, own.last or last) else "numbered_later"
    elif own:
        yield "numbered_first"
    if before and before.last:
        yield "after_last" if before.page == before.last else "pages_missing"


def _by_content(sheet: Sheet, current: _Open, has_money: bool) -> Iterator[str]:
    first = current.first
    if sheet.is_blank:
        yield "blank"
        return
    if sheet.text == first.text:
        yield "first_page_again"
        return
    is_alike = len(sheet.head & first.head) >= ALIKE_HEADS * max(len(sheet.head), len(first.head), 1)
    changes = [
        name
        for name, ours, theirs in (
            ("code_changed", sheet.codes, first.codes),
            ("date_changed", sheet.dates, first.dates),
        )
        if any(theirs.get(label, value) != value for label, value in ours.items())
    ]
    if sheet.keys and current.keys and current.keys.isdisjoint(sheet.keys):
        changes += ["key_changed"] * sheet.is_key_high
    elif sheet.keys and current.keys and not (sheet.opens and (changes or not is_alike)):
        yield "key_same"
    yield from changes
    if is_alike and not changes and (sheet.codes or sheet.keys):
        yield "head_repeated"
    if sheet.opens:
        yield "opens_alike" if is_alike else "opens"
    elif (
        sheet.has_date
        and sheet.codes
        and not is_alike
        and not any(code in squash(first.text) for code in sheet.codes.values())
    ):
        yield "new_number"
    if sheet.has_title and sheet.has_date and not (is_alike or sheet.opens):
        yield "new_title"
    if current.has_amounts and not (sheet.has_amounts or sheet.codes or sheet.keys or sheet.addresses):
        yield "appendix"
    if sheet.is_terms or (sheet.is_prose and not first.is_prose and not sheet.opens and not sheet.is_key_high):
        yield "terms"
    if sheet.is_continued:
        yield "continued"
    is_cover = has_money and current.length == 1 and not current.has_amounts and not first.numbering
    if is_cover and sheet.has_amounts and current.keys <= set(sheet.keys):
        yield "after_cover"


def _by_examples(sheet: Sheet, signals: list[str], learned: Learned) -> list[str]:
    """A page's looks never outweigh its values, since the first and the later pages of a layout may look the same."""
    nearest = {
        starts: max((likeness(one.marks, sheet.marks) for one in learned.pages if one.starts == starts), default=0)
        for starts in (True, False)
    }
    may_start, may_follow = "head_repeated" not in signals, not {"key_changed", "code_changed"} & set(signals)
    if nearest[False] >= max(ALIKE_PAGES, nearest[True] + CLEARLY_LIKER):
        return ["taught_later"] * may_follow
    if nearest[True] >= max(ALIKE_PAGES, nearest[False] + CLEARLY_LIKER):
        return ["taught_first"] * may_start
    known = (learned.fingerprints[documents[0]] for documents in learned.layouts.values())
    return ["known_first"] * (may_start and any(likeness(marks, sheet.marks) >= ALIKE_PAGES for marks in known))
