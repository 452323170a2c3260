"""A page's rulings: joining their pieces, and asking what stands between two places."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from documents.raw import Box
from documents.tables.tuning import BRIDGED, SHORTEST_RULING, SNAP


class Ruling(NamedTuple):
    at: float  # a level one's y, an upright one's x
    start: float
    end: float


def joined(boxes: Iterable[Box]) -> list[Box]:
    """Return thin boxes as lines of no width, those in one line joined, and the short ones left out."""
    rulings = Rulings(boxes)
    level = [(start, at, end, at) for at, start, end in rulings.level]
    return level + [(at, start, at, end) for at, start, end in rulings.upright]


class Rulings:
    def __init__(self, boxes: Iterable[Box] = ()) -> None:
        level, upright = list[Ruling](), list[Ruling]()
        for left, top, right, bottom in boxes:
            if right - left >= bottom - top:
                level.append(Ruling((top + bottom) / 2, left, right))
            else:
                upright.append(Ruling((left + right) / 2, top, bottom))
        self.level, self.upright = _joined(level), _joined(upright)
        self._ys = [one.at for one in self.level]

    def crossing(self, y: float) -> list[float]:
        """Return where upright rulings cross a height, from the left."""
        return [at for at, start, end in self.upright if start < y < end]

    def between(self, top: float, bottom: float) -> list[Ruling]:
        """Return the level rulings between two heights."""
        return self.level[bisect_left(self._ys, top) : bisect_right(self._ys, bottom)]

    def divides(self, top: float, bottom: float, left: float, right: float) -> bool:
        """Say whether the level rulings between two heights run along most of a width."""
        covered = reach = 0.0
        for _, start, end in sorted(self.between(top, bottom), key=lambda one: one.start):
            covered += max(0, min(end, right) - max(start, left, reach))
            reach = max(reach, end)
        return covered > 0.75 * (right - left)

    def around(self, left: float, right: float, y: float, frame: Box) -> tuple[float, float]:
        """Return the heights of the nearest rulings above and below that run along a width, or else the frame's."""
        at, level, slack = bisect_left(self._ys, y), self.level, max(2 * BRIDGED, 0.1 * (right - left))

        def nearest(order: range) -> Iterator[float]:
            return (level[n].at for n in order if level[n].start < left + slack and right - slack < level[n].end)

        above, below = next(nearest(range(at - 1, -1, -1)), frame[1]), next(nearest(range(at, len(level))), frame[3])
        return max(above, frame[1]), min(below, frame[3])

    def without(self, unwanted: set[Ruling]) -> None:
        """Drop some level rulings."""
        self.level = [one for one in self.level if one not in unwanted]
        self._ys = [one.at for one in self.level]

    @cached_property
    def frames(self) -> list[Box]:
        """The boxes around rulings that meet, where an upright one parts the inside. The smallest come first."""
        groups: list[tuple[set[Ruling], list[Ruling]]] = []
        for upright in self.upright:
            near = self.between(upright.start - BRIDGED, upright.end + BRIDGED)
            met, own = {one for one in near if one.start - BRIDGED <= upright.at <= one.end + BRIDGED}, [upright]
            for group in [group for group in groups if not group[0].isdisjoint(met)]:
                groups.remove(group)
                met, own = met | group[0], own + group[1]
            groups += [(met, own)] if met else []
        frames = []
        for level, uprights in groups:
            left, right = min(one.start for one in level), max(one.end for one in level)
            ys = [*(one.at for one in level), *(end for one in uprights for end in one[1:])]
            if len(level) > 1 and any(left + 2 * BRIDGED < one.at < right - 2 * BRIDGED for one in uprights):
                frames.append((left, min(ys), right, max(ys)))
        return sorted(frames, key=lambda box: (box[2] - box[0]) * (box[3] - box[1]))


def _joined(pieces: list[Ruling]) -> list[Ruling]:
    lanes: list[list[Ruling]] = []
    for piece in sorted(pieces):
        if lanes and piece.at - lanes[-1][0].at <= SNAP:
            lanes[-1].append(piece)
        else:
            lanes.append([piece])
    found: list[Ruling] = []
    for lane in lanes:
        at, own = round((lane[0].at + lane[-1].at) / 2, 2), list[Ruling]()
        for _, start, end in sorted(lane, key=lambda piece: piece.start):
            if own and start <= own[-1].end + BRIDGED:
                own[-1] = Ruling(at, own[-1].start, max(own[-1].end, round(end, 2)))
            else:
                own.append(Ruling(at, round(start, 2), round(end, 2)))
        found += [one for one in own if one.end - one.start >= SHORTEST_RULING]
    return found
