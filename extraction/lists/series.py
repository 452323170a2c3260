"""A series: things that a document presents as being of one sort, with the words that say which sort."""

import re
from dataclasses import dataclass, field

from documents.model import Range

_CITED = re.compile(r"\[[\d, –-]+\][.,]?$")


@dataclass(frozen=True, slots=True)
class Context:
    label: str = ""  # what names the items: a column's header, the words that introduce a list
    near: str = ""  # the rest of the sentence, a table's title
    headings: tuple[str, ...] = ()  # innermost first


@dataclass(slots=True)
class Series:
    form: str  # enumeration, entries, headings, column, row, labelled, members, or mentions
    items: list[Range]
    contexts: list[Context]  # one for all the items, or one for each
    signals: dict[str, float] = field(default_factory=dict)  # what its finder knows of it
    shape: str = ""  # of mentions: the kind of value, or the pattern, that they share
    opening: str = ""  # words which say that the document gives only some, as "such as" does


def trimmed(text: str, start: int, end: int) -> Range:
    """Return a range without the spaces, quotes and stops at its ends."""
    while start < end and text[start] in " \t\n\"“”„«»'‘’`*:":
        start += 1
    end = cited.start() if (cited := _CITED.search(text, max(start + 1, end - 20), end)) else end
    while start < end:
        last = text[end - 1]
        if last not in " \t\n\"“”«»'’`*:.,;" and not (last == ")" and "(" not in text[start:end]):
            break
        end -= 1
    return start, end
