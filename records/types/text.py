"""The type `text`: any words. The other types whose values are the document's own text build on it."""

import re
from itertools import pairwise
from typing import Any

from documents.folding import any_of, squash, words_of
from documents.model import Span
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.types.base import Region, ValueType

LIST_SEPARATOR = re.compile(rf"[;,]\s|\s{any_of(languages.words('list_links'))}\s|^[-•*]\s")
_BULLET = re.compile(r"(?:[-–•*·▪●]|\(?(?:\d\d?|[a-z])[.)])[ \t](?P<item>[^\t\n]+)")


class Text(ValueType):
    is_worded = is_verbatim = True
    template_keys: tuple[str, ...] = ("pattern",)
    has_shape = False

    def select(self, spec: FieldSpec, region: Region, conventions: Conventions) -> list[Span]:
        """A text takes its first line, and those that plainly continue it. A list's is split into its items."""
        text, lines = region.text, region.lines
        if spec.pattern or self.has_shape:
            return super().select(spec, region, conventions)
        if spec.is_list and (bulleted := _bulleted(text, lines)):
            return bulleted
        if spec.is_list:
            items: list[Span] = []
            for start, end in lines:
                cuts = (start + edge for cut in LIST_SEPARATOR.finditer(text[start:end]) for edge in cut.span())
                edges = [start, *cuts, end]
                items += [((a, b),) for a, b in zip(edges[::2], edges[1::2], strict=True) if squash(text[a:b])]
            return items
        joints = [
            text[end - 1] in ",-&" or text[end] == " " or text[start].islower()
            for (_, end), (start, _) in pairwise(lines)
        ]
        return [lines[: [*joints, False].index(False) + 1]]

    def key(self, spec: FieldSpec, value: Any) -> str:
        if not spec.ignore:
            return squash(value) or str(value)
        ignored = set(map(squash, spec.ignore))
        return "".join(word for word in words_of(value) if word not in ignored) or str(value)


def _bulleted(text: str, lines: Span) -> list[Span]:
    """One item for each bullet or number, with the lines onto which it wraps. The list goes on as far as its bullets.

    Returns none unless the first line has a bullet.
    """
    items: list[Span] = []
    for (start, end), limit in zip(lines, [*(start for start, _ in lines[1:]), len(text)], strict=True):
        if bullet := _BULLET.match(text, start, limit):
            items.append(((bullet.start("item"), end if end > bullet.start("item") else bullet.end()),))
        elif items:
            items[-1] += ((start, end),)
        else:
            return []
    while (line_end := text.find("\n", items[-1][-1][1])) > 0 and (bullet := _BULLET.match(text, line_end + 1)):
        items.append((bullet.span("item"),))
    return items
