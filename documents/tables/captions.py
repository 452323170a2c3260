"""A table's title."""

import re

from documents.tables.strips import Strip
from documents.tables.tuning import FAR

BESIDE = 60  # lines of text that may stand beside a table, and so come between it and its title


def title_over(header: list[Strip], above: list[Strip]) -> str:
    """Return the caption or the last line that stands just above a header."""
    right = max((strip.right for strip in header), default=0)
    above = [one for one in above[-BESIDE:] if one.left < right]  # the others stand beside the table
    near = [one for one in above[-4:] if header and one.gap_to(header[0]) < FAR + 3 and len(one.pieces) < 3]
    numbered = [n for n, one in enumerate(near) if caption_number(one.text)]
    return " ".join(one.text for one in near[numbered[-1] if numbered else -1 :])


def caption_number(title: str) -> tuple[str, str] | None:
    """Return the word and the number that open a caption, such as "Table 3.1"."""
    found = re.match(r"([^\W\d]{3,})\.? ([A-Z]{0,3}[-.]?\d[\w.-]*)", title)
    return (found[1].lower(), found[2].rstrip(".")) if found else None


def is_another_caption(title: str, other: str) -> bool:
    """Say whether two titles are numbered captions of different tables."""
    one, two = caption_number(title), caption_number(other)
    return bool(one and two and one[0] == two[0] and one[1] != two[1] and is_caption(title))


def is_caption(title: str) -> bool:
    """Say whether a title numbers a table and then names it, unlike "Week 12" over one part of a table."""
    words = title.split()
    is_named = len(words) > 4 or (
        len(words) > 2 and bool(re.search(r"[.:–—-]$", f"{words[1]}\n{words[2]}", re.MULTILINE))
    )
    return is_named and bool(caption_number(title))
