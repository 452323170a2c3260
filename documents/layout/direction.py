"""Text that runs from right to left, put in the order in which it is read.

A page that mostly runs so is mirrored, and its columns, labels and tables are then found as on any other.
"""

import re
from dataclasses import replace

from documents.raw import Frame, RawPage, Word
from documents.typography import RIGHT_TO_LEFT, turned_over

_LEFT_TO_RIGHT = re.compile(r"[^\W\d_\u0590-\u08ff]")
_SENTENCE_MARK = re.compile(r"^([.,:;!?،؛]+)(\w.*)")


def has_right_to_left(page: RawPage) -> bool:
    return bool(RIGHT_TO_LEFT.search("".join(word.text for word in page.words)))


def runs_leftwards(words: list[Word]) -> bool:
    text = "".join(word.text for word in words)
    return len(RIGHT_TO_LEFT.findall(text)) > len(_LEFT_TO_RIGHT.findall(text))


def mirrored(page: RawPage) -> RawPage:
    """Return the page as seen from behind. Its frame still leads back to the page as it is displayed."""
    width, (a, b, c, d, e, f) = page.frame.width, page.frame.to_display
    words, sideways = (
        [word._replace(left=width - word.right, right=width - word.left) for word in some]
        for some in (page.words, page.sideways)
    )
    frame = Frame(width, page.frame.height, (-a, b, c + a * width, -d, e, f + d * width))
    headings, rulings = (
        [(width - right, top, width - left, bottom) for left, top, right, bottom in boxes]
        for boxes in (page.headings, page.rulings)
    )
    return replace(page, frame=frame, words=words, sideways=sideways, headings=headings, rulings=rulings)


def as_printed(word: Word, is_mirrored: bool) -> Word:
    """Spell the word in the direction of the page's frame, so that layout can join its pieces as any others."""
    return word._replace(text=turned_over(word.text)[:: -1 if is_mirrored else 1])


def in_logical_order(cell: list[Word], is_mirrored: bool) -> list[Word]:
    """Return a cell's words, which come `as_printed`, as they are read. Runs of the other direction keep their own order."""
    cell = [word._replace(text=turned_over(word.text[:: -1 if is_mirrored else 1])) for word in cell]
    printed = cell[::-1] if is_mirrored else cell
    if not any(RIGHT_TO_LEFT.search(word.text) for word in cell):
        return printed
    if is_mirrored or runs_leftwards(cell) or _is_label(printed[-1]):
        return _turn_runs([_mark_last(word) for word in printed[::-1]], _LEFT_TO_RIGHT, RIGHT_TO_LEFT)
    return _turn_runs(printed, RIGHT_TO_LEFT, _LEFT_TO_RIGHT)


def _is_label(word: Word) -> bool:
    return word.text.endswith(":") and bool(RIGHT_TO_LEFT.search(word.text))


def _mark_last(word: Word) -> Word:
    """The full stop after a figure is printed on its left, where it would pass for a decimal point."""
    return word._replace(text=_SENTENCE_MARK.sub(r"\2\1", word.text))


def _turn_runs(words: list[Word], inner: re.Pattern[str], outer: re.Pattern[str]) -> list[Word]:
    """Reverse each stretch between words of the outer direction, as far as its last word of the inner one."""
    ordered: list[Word] = []
    start = 0
    for end in [*(index for index, word in enumerate(words) if outer.search(word.text)), len(words)]:
        own = [index for index in range(start, end) if inner.search(words[index].text)]
        last = own[-1] + 1 if own else start
        first = own[0] if own and inner is RIGHT_TO_LEFT else start
        ordered += [*words[start:first], *words[first:last][::-1], *words[last : end + 1]]
        start = end + 1
    return ordered
