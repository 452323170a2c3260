"""What the OCR cannot read. Its model knows Latin, Greek, Chinese and Japanese, and makes noise of other scripts."""

import re
from typing import NamedTuple

from documents.raw import Box

UNREAD = (
    "Much of page {} could not be read: it is illegible, handwritten, or in a script that the OCR has no model for"
    " (see FIELDLORE_OCR_MODELS)."
)
LEGIBLE_SCORE = 0.8
FEWEST_CHARACTERS = 0.5  # for each height of a line's length; the model leaves out the letters that it lacks
MOST_LOST = 0.3  # of the lines' length: worn receipts lose under 0.1, and other scripts over 0.6
LEAST_LOST = 12  # heights, so that a signature or a logo is no lost page
# Cyrillic to Khmer and Mongolian, and Korean.
_OTHER_SCRIPT = re.compile(r"[\u0400-\u1cff\u3130-\u318f\uac00-\ud7af]")


class Recognised(NamedTuple):
    box: Box
    text: str
    score: float

    @property
    def length(self) -> float:
        """In heights."""
        return (self.box[2] - self.box[0]) / max(1.0, self.box[3] - self.box[1])

    @property
    def is_legible(self) -> bool:
        return self.score >= LEGIBLE_SCORE and len(self.text) >= FEWEST_CHARACTERS * self.length - 1


def lost_width(lines: list[Recognised]) -> float:
    return sum(line.length for line in lines if not line.is_legible)


def is_lost(lines: list[Recognised]) -> bool:
    return lost_width(lines) > max(LEAST_LOST, MOST_LOST * sum(line.length for line in lines))


def is_in_other_script(text: str) -> bool:
    """Whether a fair part of the letters are of a script that the OCR lacks."""
    return not text.isascii() and len(_OTHER_SCRIPT.findall(text)) > 0.2 * sum(map(str.isalpha, text))
