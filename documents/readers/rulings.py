"""The rulings that a PDF page draws: its level and upright lines, and the edges of its fills."""

from collections import defaultdict

from documents.raw import Affine, Box, Frame, edges_of
from documents.readers.pdf_objects import THICKEST_LINE, Colour, Drawn, Kind, lightness
from documents.readers.pdf_pdfium import displayed
from documents.tables.rulings import joined

PAPER = 0.99  # a fill this light has no edge to be seen
TOUCHING = 0.3  # points; fills of one colour that are this close are one
MOST_DRAWN = 20_000  # a page with more is a map or a chart
MOST_FILLS = 1_000  # of one colour


def drawn_rulings(drawn: list[Drawn], affine: Affine, frame: Frame) -> list[Box]:
    """Return the page's rulings in its upright frame, with the pieces of each one joined."""
    lines, fills = list[Box](), defaultdict[Colour, list[Box]](list)
    for one in drawn:
        if one.kind in (Kind.LINE, Kind.EDGE):
            lines += [one.box] if min(one.box[2] - one.box[0], one.box[3] - one.box[1]) <= 2 * THICKEST_LINE else []
        elif one.kind is Kind.BOX and lightness(*one.colour) < PAPER:
            fills[one.colour].append(one.box)
    for boxes in (boxes for boxes in fills.values() if len(boxes) <= MOST_FILLS):
        lines += [edge for box in _areas(boxes) for edge in edges_of(box)]
    return joined(frame.upright_box(displayed(line, affine)) for line in lines) if len(lines) <= MOST_DRAWN else []


def _areas(boxes: list[Box]) -> list[Box]:
    """Word processors paint a cell's fill line by line, and again inside itself. Return what the eye sees as one."""
    stacked: list[Box] = []
    for box in sorted(boxes, key=lambda box: (round(box[0]), round(box[2]), box[1])):
        last = stacked[-1] if stacked else None
        if last and abs(last[0] - box[0]) + abs(last[2] - box[2]) < 1 and last[1] <= box[1] <= last[3] + TOUCHING:
            stacked[-1] = (*last[:3], max(last[3], box[3]))
        else:
            stacked.append(box)
    padded = [box for box in stacked if not any(other is not box and _holds(other, box) for other in stacked)]
    return padded or stacked[:1]


def _holds(outer: Box, inner: Box) -> bool:
    return (
        outer[0] - TOUCHING <= inner[0]
        and outer[1] - TOUCHING <= inner[1]
        and inner[2] <= outer[2] + TOUCHING
        and inner[3] <= outer[3] + TOUCHING
    )
