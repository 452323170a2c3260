"""Makes series of things that lie scattered: those of one shape, in the places that a question's words point to."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import cache

from documents.folding import squash
from documents.model import Range
from extraction.lists.passages import Passages
from extraction.lists.series import Context, Series
from extraction.lists.shapes import families

BEFORE, AFTER = 4, 3  # words beside a mention, which are its label
REACH = 160  # characters on either side, within its sentence, that are near it
NEARLY_AS_APT = (0.95, 0.6, 0.01)  # of the aptest mention, which others must reach; each gives a series
MOST_GROUPS = 2  # of the aptest sentences, paragraphs, sections or phrasings, for each shape
MOST_FAMILIES = 12  # of each shape

Aptness = Callable[[str], float]  # how much of the question a text holds


class Mentions:
    def __init__(self, passages: Passages, aptness: Aptness) -> None:
        self.passages, self._aptness = passages, cache(aptness)
        self.context, self._sides = cache(self._context), cache(self._words_around)

    def series(self, shape: str, places: list[Range]) -> Iterator[Series]:
        """Yield the ways to choose among the places of one shape, and among each of its families."""
        apt = {place: self._apt(place) for place in places}
        narrower = sorted(
            families(self.passages, shape, places), key=lambda own: (-max(map(apt.__getitem__, own)), -len(own))
        )
        for own in (places, *narrower[:MOST_FAMILIES]):
            for chosen, scope in {tuple(c): scope for scope, c in reversed(list(self._choices(own, apt)))}.items():
                inside = {squash(self.passages.text[slice(*place)]) for place in chosen}
                outside = (apt[place] for place in own if squash(self.passages.text[slice(*place)]) not in inside)
                ordered = sorted(chosen, key=lambda place: -apt[place])
                items = sorted(
                    {squash(self.passages.text[slice(*place)]): place for place in reversed(ordered)}.values()
                )
                signals = {f"scope:{scope}": 1.0, "family": own is not places, "apt outside": max(outside, default=0.0)}
                signals["weak items"] = 1 - (min(map(apt.__getitem__, items)) + 0.01) / (apt[ordered[0]] + 0.01)
                signals["least apt"] = min(apt[place] for place in items)
                yield Series("mentions", items, list(map(self.context, items[:: 1 + len(items) // 8])), signals, shape)

    def _choices(self, places: list[Range], apt: dict[Range, float]) -> Iterator[tuple[str, list[Range]]]:
        passages, best = self.passages, max(map(apt.__getitem__, places))
        yield "all", places
        if not best:
            return
        for share in NEARLY_AS_APT:
            yield "apt", [place for place in places if apt[place] >= share * best]
        for before, after in ((1, 0), (0, 1), (2, 0), (0, 3)):
            own = {place: self._aptness(self._beside(place, before, after)) for place in places}
            if most := max(own.values()):
                yield "beside", [place for place in places if own[place] >= NEARLY_AS_APT[0] * most]
        lines, line_at = passages.view.document.lines, passages.view.document.line_at
        keys: dict[str, Callable[[Range], Hashable]] = {
            "sentence": lambda place: passages.sentence_at(place[0]),
            "paragraph": lambda place: passages.paragraph_at(place[0]),
            "section": lambda place: lines[line_at(place[0])].section,
            "phrase": lambda place: self._beside(place, 0, 1).lower() or place,
            "lead": lambda place: self._beside(place, 1, 0).lower() or place,
        }
        for scope, key in keys.items():
            groups = defaultdict[Hashable, list[Range]](list)
            for place in places:
                groups[key(place)].append(place)
            several = (own for own in groups.values() if len(own) > 1)
            ranked = sorted(several, key=lambda own: (-max(map(apt.__getitem__, own)), -len(own)))
            yield from ((scope, own) for own in ranked[:MOST_GROUPS])

    def _apt(self, place: Range) -> float:
        one = self.context(place)
        return (
            self._aptness(one.label) + self._aptness(one.near) + self._aptness(" ".join(one.headings[:1])) / 2
        ) / 2.5

    def _around(self, place: Range) -> tuple[str, str]:
        (start, end), text = self.passages.sentence_at(place[0]), self.passages.text
        return text[max(start, place[0] - REACH) : place[0]], text[place[1] : min(end, place[1] + REACH)]

    def _words_around(self, place: Range) -> list[list[str]]:
        return [re.findall(r"[^\W\d_]+", side) for side in self._around(place)]

    def _beside(self, place: Range, before: int, after: int) -> str:
        left, right = self._sides(place)
        return " ".join([*left[len(left) - before if len(left) > before else 0 :], *right[:after]])

    def _context(self, place: Range) -> Context:
        view, (left, right) = self.passages.view, self._around(place)
        line, header = view.place(place[0]).line, view.header_at(place[0])
        row = view.text[line.start : min(line.end, line.start + REACH)] if len(line.cells) > 1 else ""
        unit = re.sub(r"^[\d.,]+|^\D.*", "", view.text[slice(*place)])
        label = f"{header} {self._beside(place, BEFORE, 0)} {unit} {self._beside(place, 0, AFTER)}"
        return Context(
            " ".join(label.split()), f"{row} {left}{unit} … {right}".strip(), tuple(self.passages.headings_at(place[0]))
        )
