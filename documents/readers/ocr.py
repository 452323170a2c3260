"""Words from pixels, with the models that RapidOCR's wheel brings."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from documents.decoding import clean
from documents.options import ReadOptions
from documents.raw import Box, Frame, RawPage, split_into_words
from documents.readers.scripts import UNREAD, Recognised, is_lost, lost_width
from documents.typography import turned_over

Pixels = NDArray[Any]  # grey, as displayed
LEAST_SCORE = 0.5
SHORTEST_RULING = {"level": 3.0, "upright": 1.3}  # in heights of a word, so that no letter's stroke is one
DETECTION_SIDE = 1_184  # finding lines takes fewer pixels than reading them


@cache
def _engine(threads: int, model: Path | None) -> Any:
    from onnxruntime import get_available_providers
    from rapidocr import RapidOCR

    engine = RapidOCR(
        params={
            "Global.log_level": "critical",
            "Det.limit_side_len": 64,
            "EngineConfig.onnxruntime.intra_op_num_threads": threads,
            "EngineConfig.onnxruntime.inter_op_num_threads": 1,
            "EngineConfig.onnxruntime.use_cuda": "CUDAExecutionProvider" in get_available_providers(),
            "Rec.rec_batch_num": 1,  # on a CPU, batches are slower
            "Rec.rec_img_shape": [3, 48, 112],  # short texts are padded to this width, and most cells are short
        }
        | ({"Rec.model_path": str(model)} if model else {})
    )
    # Its two steps are called apart, since turning and deskewing come between them.
    try:
        engine._load_det_model()
        engine._load_rec_model()
    except Exception as error:  # the installation is at fault, not the file
        raise ImportError(f"The OCR model {model or 'of RapidOCR'} does not load: {error}") from error
    return engine


def recognise(crops: Sequence[Pixels], threads: int, model: Path | None = None) -> list[tuple[str, float]]:
    """The text and the score of each picture of one upright line."""
    from rapidocr.ch_ppocr_rec import TextRecInput

    if not crops:
        return []
    result = _engine(threads, model).text_rec(
        TextRecInput(img=[cv2.cvtColor(crop, cv2.COLOR_GRAY2BGR) for crop in crops])
    )
    return [(clean(text).strip(), float(score)) for text, score in zip(result.txts, result.scores, strict=True)]


def read_pixels(pixels: Pixels, number: int, options: ReadOptions) -> RawPage:
    """Turn and deskew the page, then read it. Its frame leads back to the page as displayed.

    Where much of it cannot be read, the models for other scripts are tried, and failing those the page says so.
    """
    threads = options.threads
    height, width = pixels.shape
    quads = _detect(pixels, threads)
    angle = _slope(quads)
    frame, upright, boxes = _straighten(pixels, quads, angle)
    if _is_upside_down(upright, boxes, threads):
        frame, upright, boxes = _straighten(pixels, quads, angle + math.pi)
    readings = [_read_lines(upright, boxes, threads)]
    for model in sorted(options.ocr_models.glob("*.onnx")) if options.ocr_models and is_lost(readings[0]) else []:
        readings.append(_read_lines(upright, boxes, threads, model))
    lines = min(readings, key=lost_width)
    page = RawPage(number, "ocr", frame if boxes else Frame.turned(width, height))
    if is_lost(lines):
        page.unread, lines = UNREAD.format(number), [line for line in lines if line.is_legible]
    for line in lines:
        if line.score >= LEAST_SCORE:
            words = split_into_words(line.text, _inked(upright, line.box))  # spelled from the left, in any script
            sureness = round(100 * line.score)
            page.words += [word._replace(text=turned_over(word.text), sureness=sureness) for word in words]
    page.rulings = _inked_rulings(upright, median(word.height for word in page.words)) if page.words else []
    return page


def _inked_rulings(upright: Pixels, height: float) -> list[Box]:
    """Return the long, thin strokes that are darker than the paper around them."""
    ink = cv2.adaptiveThreshold(upright, 1, cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY_INV, 25, 20)
    rulings: list[Box] = []
    for way, heights in SHORTEST_RULING.items():
        along, across = (
            ((1, int(heights * height) + 1), (3, 1)) if way == "level" else ((int(heights * height) + 1, 1), (1, 3))
        )
        strokes = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones(along, np.uint8))
        stats = cv2.connectedComponentsWithStats(cv2.dilate(strokes, np.ones(across, np.uint8)))[2]
        for x, y, width, tall, _ in stats[1:].tolist():
            if min(width, tall) < 0.6 * height:
                middle = (x, y + tall / 2, x + width, y + tall / 2), (x + width / 2, y, x + width / 2, y + tall)
                rulings.append(middle[way == "upright"])
    return rulings


def _read_lines(upright: Pixels, boxes: list[Box], threads: int, *model: Path) -> list[Recognised]:
    level = [piece for box in boxes if not _is_tall(box) for piece in _split_at_gaps(upright, box)]
    readings = recognise([crop(upright, box) for box in level], threads, *model)
    return [Recognised(box, *reading) for box, reading in zip(level, readings, strict=True)]


def crop(pixels: Pixels, box: Box) -> Pixels:
    left, top = max(0, int(box[0])), max(0, int(box[1]))
    piece = pixels[top : max(top + 1, math.ceil(box[3])), left : max(left + 1, math.ceil(box[2]))]
    return piece if piece.size else np.full((8, 8), 255, np.uint8)


def _detect(pixels: Pixels, threads: int) -> Pixels:
    scale = min(2.0, DETECTION_SIDE / math.sqrt(pixels.size * 1.41))
    size = (max(32, round(pixels.shape[1] * scale)), max(32, round(pixels.shape[0] * scale)))
    small = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
    if int(small.max()) - int(small.min()) < 16:
        return np.empty((0, 4, 2))
    found = _engine(threads, None).text_det(cv2.cvtColor(small, cv2.COLOR_GRAY2BGR)).boxes
    if found is None:
        return np.empty((0, 4, 2))
    return np.asarray(found * (pixels.shape[1] / size[0], pixels.shape[0] / size[1]), float)


def _slope(quads: Pixels) -> float:
    """The direction of the long lines, give or take half a turn."""
    sides = []
    for quad in quads:
        short, long = sorted((quad[1] - quad[0], quad[3] - quad[0]), key=lambda side: math.hypot(*side))
        if math.hypot(*long) > 3 * math.hypot(*short):
            sides.append(((math.atan2(long[1], long[0]) + math.pi / 4) % math.pi - math.pi / 4, math.hypot(*long) ** 2))
    sides.sort()
    remaining = sum(weight for _, weight in sides) / 2
    for angle, weight in sides:
        if (remaining := remaining - weight) <= 0:
            return angle
    return 0.0


def _straighten(pixels: Pixels, quads: Pixels, angle: float) -> tuple[Frame, Pixels, list[Box]]:
    height, width = pixels.shape
    frame = Frame.turned(width, height, angle)
    to_pixels = np.array(frame.to_display).reshape(2, 3) * [[width], [height]]
    size = (round(frame.width), round(frame.height))
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_CUBIC
    upright = cv2.warpAffine(pixels, to_pixels, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    boxes = []
    for quad in quads:
        xs, ys = zip(*(frame.upright(x / width, y / height) for x, y in quad), strict=True)
        boxes.append((float(min(xs)), float(min(ys)), float(max(xs)), float(max(ys))))
    return frame, upright, boxes


def _is_tall(box: Box) -> bool:
    return box[3] - box[1] > 3 * (box[2] - box[0])


def _is_upside_down(upright: Pixels, boxes: list[Box], threads: int) -> bool:
    widest = sorted(boxes, key=lambda box: (box[0] - box[2]) / max(1.0, box[3] - box[1]))[:5]
    crops = [crop(upright, (left, top, min(right, left + 10 * (low - top)), low)) for left, top, right, low in widest]
    as_is = [score for _, score in recognise(crops, threads)]
    if not as_is or min(as_is) > 0.97:
        return False
    turned = recognise([np.rot90(piece, 2).copy() for piece in crops], threads)
    lines = [
        Recognised((0, 0, piece.shape[1], len(piece)), *reading) for piece, reading in zip(crops, turned, strict=True)
    ]
    # A script that the model lacks is noise either way up.
    return sum(line.score for line in lines) > sum(as_is) and sum(line.is_legible for line in lines) >= len(lines) / 2


def _ink(pixels: Pixels, box: Box) -> Pixels:
    _, ink = cv2.threshold(crop(pixels, box), 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
    return ink if ink.mean() < 0.5 else 1 - ink


def _split_at_gaps(pixels: Pixels, box: Box) -> list[Box]:
    """Recognition drops wide gaps, which are what tells two figures from one."""
    left, top, right, bottom = box
    inked = np.flatnonzero(_ink(pixels, box).sum(axis=0) > 0)
    margin = (bottom - top) / 5
    wide = np.flatnonzero(np.diff(inked) > 0.9 * (bottom - top))
    gaps = [(max(0, left) + inked[i] + margin, max(0, left) + inked[i + 1] - margin) for i in wide]
    edges = [(left, left), *gaps, (right, right)]
    return [(float(before[1]), top, float(after[0]), bottom) for before, after in pairwise(edges)]


def _inked(pixels: Pixels, box: Box) -> Box:
    """Detection pads its boxes; layout needs the text's own extent."""
    left, top, right, bottom = box
    inked = np.flatnonzero(_ink(pixels, box).sum(axis=0) > 0)
    if inked.size:
        left, right = max(0, left) + float(inked[0]), max(0, left) + float(inked[-1]) + 1
    padding = (bottom - top) * 0.1
    return left, top + padding, right, bottom - padding
