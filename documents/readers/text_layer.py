"""Find out whether a page's text layer tells the truth, and mend it from the pixels where it does not."""

import re
from typing import NamedTuple
from unicodedata import category

import cv2
import numpy as np
from rapidfuzz import fuzz

from documents.raw import Box, RawPage, Word, split_into_words
from documents.readers.ocr import Pixels, crop, recognise
from documents.readers.scripts import UNREAD, is_in_other_script

_LOST_GLYPH = re.compile(r"[\x00-\x1f\ue000-\uf8ff\ufffd\ufffe]|GLYPH<[^>]*>|\(cid:\d+\)|/(?:g|gid|uni|c)[0-9A-F]{2,}")
_PUNCTUATION_FOR_LETTER = re.compile(r'[^\W\d_][!"#$%*^{}|~][a-z]')
_SYMBOL = re.compile(r"[^\w .,:/$%()-]")
MOST_PATCHES = 25
SAMPLED_WORDS = 8
LEAST_PATCH_SCORE = 0.9


class Ink(NamedTuple):
    """Something on the page that looks like a line of text. The box is in fractions of the displayed page."""

    box: Box
    marks: int


def is_useless(page: RawPage, unread: list[Ink]) -> bool:
    """Whether the whole page needs OCR."""
    words = [word.text for word in page.words]
    if not words:
        return bool(unread) or bool(page.sideways)
    text = " ".join(words)
    misspelt = len(_PUNCTUATION_FOR_LETTER.findall(" ".join(word for word in words if "/" not in word)))
    lost, symbols = (
        sum(map(len, _LOST_GLYPH.findall(text))),
        sum(category(one)[0] != "M" for one in _SYMBOL.findall(text)),
    )
    letters = len(text) - len(words) + 1
    return (
        misspelt >= max(2, len(words) / 100)
        or lost > letters / 4
        or (letters > 100 and symbols > letters / 2)
        or len(unread) > MOST_PATCHES
        or sum(ink.marks for ink in unread) > max(40, letters)
    )


def disagrees_with_pixels(page: RawPage, pixels: Pixels, threads: int) -> bool:
    """Reads a few words again, for a scan whose text layer an earlier OCR may have made upside down."""
    if is_in_other_script(" ".join(word.text for word in page.words)):
        return False
    long = [word for word in page.words if len(word.text) >= 5]
    sample = long[:: max(1, len(long) // SAMPLED_WORDS)][:SAMPLED_WORDS]
    agreeing = 0
    for count, word in enumerate(sample, 1):
        [(text, _)] = recognise([_upright_crop(page, pixels, page.frame.displayed(_padded(word)))], threads)
        agreeing += fuzz.ratio(word.text.lower(), text.lower()) >= 70
        if agreeing == count == 3:
            return False
    return agreeing < len(sample) / 2


def has_broken_words(page: RawPage) -> bool:
    return bool(_LOST_GLYPH.search(" ".join(word.text for word in page.words if len(word.text) > 1)))


def unread_ink(page: RawPage, pixels: Pixels, regions: list[Box]) -> list[Ink]:
    """Rows of letter-sized marks that no word of the text layer covers, level with one of the regions."""
    height, width = pixels.shape
    wanted = np.zeros((height, 1), np.uint8)
    for region in regions:
        wanted[max(0, int(region[1] * height) - 8) : max(0, int(region[3] * height) + 8)] = 1
    if not (rows := np.flatnonzero(wanted)).size:
        return []
    first, last = int(rows[0]), int(rows[-1]) + 1
    ink = (pixels < min(170, int(np.median(pixels[::8, ::8])) - 30)).astype(np.uint8) * wanted
    if words := page.words + page.sideways:
        a, b, c, d, e, f = page.frame.to_display
        corners = np.array([word[1:5] for word in words]).reshape(-1, 2, 2)
        xs = np.sort((a * corners[..., 0] + b * corners[..., 1] + c) * width).astype(int) + np.array([-2, 3])
        ys = np.sort((d * corners[..., 0] + e * corners[..., 1] + f) * height).astype(int) + np.array([-3, 4])
        for left, right, top, bottom in np.hstack([xs, ys]).clip(0).tolist():
            ink[top:bottom, left:right] = 0
    if not page.words:
        return [Ink((0, 0, 1, 1), int(ink.sum()))] if ink.sum() > 30 or pixels.mean() < 128 else []
    _, labels, stats, _ = cv2.connectedComponentsWithStats(ink[first:last])
    tall, wide = stats[:, cv2.CC_STAT_HEIGHT], stats[:, cv2.CC_STAT_WIDTH]
    is_letter = (tall >= 4) & (tall <= 45) & (wide <= 6 * tall)
    is_letter[0] = False
    if is_letter.sum() < 2:
        return []
    letters = is_letter[np.asarray(labels, np.intp)].astype(np.uint8)
    _, _, runs, _ = cv2.connectedComponentsWithStats(cv2.dilate(letters, np.ones((1, 13), np.uint8)))
    found = []
    for x, y, w, h, _ in runs[1:].tolist():
        strokes = int((np.diff(letters[y + h // 2, x : x + w].astype(np.int8)) == 1).sum())
        if 5 <= h <= 50 and w - 12 >= 1.5 * h and strokes >= 4:
            box = (
                (x + 3) / width,
                (first + y - h * 0.25) / height,
                (x + w - 3) / width,
                (first + y + h * 1.25) / height,
            )
            found.append(Ink(box, strokes // 2))
    return found


def mend(page: RawPage, pixels: Pixels, unread: list[Ink], known: dict[str, str], threads: int) -> None:
    """Read again only the broken words and the unread ink, so the text layer's figures stay exact."""
    for word in (
        word for word in page.words if _is_broken(word) and is_in_other_script(_LOST_GLYPH.sub("", word.text))
    ):
        known[word.text], page.unread = _LOST_GLYPH.sub("\ufffd", word.text), UNREAD.format(page.number)
    broken = {word.text: word for word in page.words if _is_broken(word) and word.text not in known}
    boxes = [page.frame.displayed(_padded(word)) for word in broken.values()] + [ink.box for ink in unread]
    readings = recognise([_upright_crop(page, pixels, box) for box in boxes], threads)
    for text, (reading, _) in zip(broken, readings, strict=False):
        known[text] = _fill_in(text, reading)
    page.words = [word._replace(text=known.get(word.text, word.text)) for word in page.words]
    for ink, (reading, score) in zip(unread, readings[len(broken) :], strict=True):
        if score >= LEAST_PATCH_SCORE and len(reading) >= 2:
            left, top, right, bottom = page.frame.upright_box(ink.box)
            margin = (bottom - top) * 0.12
            page.words += split_into_words(reading, (left, top + margin, right, bottom - margin))
    page.source = "mended"


def _is_broken(word: Word) -> bool:
    """A lone unknown glyph is a bullet or a symbol, not a word."""
    return len(word.text) > 1 and bool(_LOST_GLYPH.search(word.text))


def _padded(word: Word) -> Box:
    margin = word.height * 0.2
    return word.left - margin, word.top - margin, word.right + margin, word.bottom + margin


def _upright_crop(page: RawPage, pixels: Pixels, box: Box) -> Pixels:
    height, width = pixels.shape
    a, _, _, d, _, _ = page.frame.to_display
    turns = round(float(np.arctan2(d, a)) / (np.pi / 2))
    return np.rot90(crop(pixels, (box[0] * width, box[1] * height, box[2] * width, box[3] * height)), turns).copy()


def _fill_in(broken: str, reading: str) -> str:
    """Take only the lost glyphs from OCR where the rest lines up, since OCR drops diacritics."""
    pieces, reading = _LOST_GLYPH.split(broken), reading.replace(" ", "")
    loose = "(.{1,3}?)".join(r"\W?".join(c if c.isascii() and c.isalnum() else ".?" for c in p) for p in pieces)
    if len(pieces) < 6 and (found := re.fullmatch(rf"\W?{loose}\W?", reading, re.IGNORECASE)):
        return "".join(piece + glyph for piece, glyph in zip(pieces, (*found.groups(), ""), strict=True))
    return reading or "\ufffd".join(pieces)
