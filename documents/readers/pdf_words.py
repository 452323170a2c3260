"""The words of a text layer, whichever library gave them, become an upright page."""

import math
import re
from collections import Counter
from typing import NamedTuple

from documents.decoding import clean
from documents.raw import Box, Frame, RawPage, Word, split_into_words

BOLD = re.compile(r"bold|black|heavy|demi|cmbx", re.IGNORECASE)


class Printed(NamedTuple):
    text: str
    box: Box  # in fractions of the displayed page
    angle: float  # radians clockwise of level
    bold: bool


def upright_page(number: int, width: float, height: float, printed: list[Printed]) -> RawPage:
    """Turned so that most of its words run level. Those outside the crop box are left out."""
    shown = [
        (word, round(word.angle / (math.pi / 8)) % 16)
        for word in printed
        if -0.02 <= word.box[0] + word.box[2] <= 2.02 and -0.02 <= word.box[1] + word.box[3] <= 2.02
    ]
    turns = Counter(turn for _, turn in shown)
    usual = max((0, 4, 8, 12), key=lambda turn: turns[turn])
    page = RawPage(number, "text", Frame.turned(width, height, usual * math.pi / 8))
    for (text, (left, top, right, bottom), _, bold), turn in shown:
        if usual:
            xs, ys = zip(page.frame.upright(left, top), page.frame.upright(right, bottom), strict=True)
            box = (min(xs), min(ys), max(xs), max(ys))
        else:
            box = (left * width, top * height, right * width, bottom * height)
        text = clean(text)
        words = [Word(text, *box, bold)] if text.split() == [text] else split_into_words(text, box, bold)
        (page.words if turn == usual else page.sideways).extend(words)
    return page
