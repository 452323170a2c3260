"""A frame of rulings around rows of words holds one table, where alignment alone would find pieces of it."""

from collections import defaultdict
from itertools import pairwise

from documents.tables.captions import title_over
from documents.tables.heads import is_form
from documents.tables.rulings import Rulings
from documents.tables.runs import Run
from documents.tables.strips import Strip, likeness
from documents.tables.tuning import ALIKE, DEEPEST_HEADER

FEWEST_ROWS = 4
MOSTLY = 0.7  # of a frame's rows hold no figure, and are in line with its fullest


def made_whole(runs: list[Run], strips: list[Strip], rulings: dict[int, Rulings]) -> list[Run]:
    """Return the runs, with one for each such frame in place of those that it held."""
    frames, inside = defaultdict[tuple[int, int], list[int]](list), defaultdict[tuple[int, int] | None, list[Run]](list)
    for number, strip in enumerate(strips):
        if strip.frame and strip.frame[1] >= 0:
            frames[strip.frame].append(number)
    for run in runs:
        for frame in {strip.frame for strip in (*run.header, *run.body)}:
            inside[frame].append(run)
    broken, mended = set[Run](), list[Run]()
    for frame, numbers in frames.items():
        own, held = [strips[number] for number in numbers], inside[frame]
        if not held or any(strip.frame != frame for run in held for strip in run.body):
            continue
        if (whole := _one_table(own, rulings[own[0].page])) and not (len(held) == 1 and _covers(held[0], whole)):
            whole.title = title_over(whole.header, strips[max(0, numbers[0] - DEEPEST_HEADER) : numbers[0]])
            broken.update(held)
            mended.append(whole)
    return [run for run in runs if run not in broken] + mended


def _one_table(strips: list[Strip], rulings: Rulings) -> Run | None:
    """Its body starts with the first label that a ruling across the whole frame sets off from what stands above."""
    rows = [strip for strip in strips if len(strip.pieces) > 1]
    if len(rows) < FEWEST_ROWS:
        return None
    fullest = max(rows[len(rows) // 2 :], key=lambda strip: len(strip.pieces))
    left, right = min(strip.left for strip in rows), max(strip.right for strip in rows)
    starts = (
        number
        for number, (above, strip) in enumerate(pairwise(strips[: DEEPEST_HEADER + 1]), 1)
        if strip.left < fullest.pieces[0].right and rulings.divides(above.bottom - 1, strip.top + 1, left, right)
        if any(one.right > fullest.pieces[1].left for one in strips[:number])
    )
    if (start := next(starts, None)) is None or any(map(is_form, strips[:start])):
        return None
    body = [strip for strip in strips[start:] if len(strip.pieces) > 1]
    labelled = [strip for strip in body if strip.left < fullest.pieces[0].right]
    alike = sum(likeness(strip, fullest, by_kind=False) >= ALIKE for strip in labelled)
    is_wordy = sum(not any(piece.is_figure for piece in strip.pieces[1:]) for strip in body) >= MOSTLY * len(body)
    is_table = is_wordy and alike >= max(FEWEST_ROWS - 1, MOSTLY * len(labelled))
    return Run(strips[:start], strips[start:]) if is_table else None


def _covers(run: Run, whole: Run) -> bool:
    """Whether a run has the frame's header, at least in part, and all its rows."""
    rows = {strip for strip in whole.body if len(strip.pieces) > 1}
    return not set(whole.header).isdisjoint(run.header) and rows <= {*run.header, *run.body}
