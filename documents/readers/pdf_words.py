"""The words of a text layer, whichever library gave them, become an upright page."""

import math
import re
from collections import Counter
from statistics import median_low
from typing import NamedTuple

from documents.decoding import clean
from documents.raw import Box, Frame, RawPage, Word, split_into_words

BOLD = re.compile(r"bold|black|heavy|demi|cmbx", re.IGNORECASE)
LEAST_TILT = 0.07  # radians off the page's own lines, which makes a large word a stamp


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
    level = [word for word, turn in shown if turn == usual]
    slope = median_low(word.angle for word in level) if level else 0
    size = (
        median_low((w.box[3] - w.box[1]) * height if usual % 8 == 0 else (w.box[2] - w.box[0]) * width for w in level)
        if level
        else 0
    )
    for (text, (left, top, right, bottom), angle, bold), turn in shown:
        box = (left * width, top * height, right * width, bottom * height)
        if usual:
            box = page.frame.upright_box((left, top, right, bottom))
        text = clean(text)
        words = [Word(text, *box, bold)] if text.split() == [text] else split_into_words(text, box, bold)
        tilted = abs(math.sin(angle - slope)) > LEAST_TILT and box[3] - box[1] > 1.5 * size
        (page.words if turn == usual and not tilted else page.sideways).extend(words)
    return page
