"""A page's fingerprint: hashes of its wording, each with its rough place, and no figures."""

import re
import zlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from documents.index import Index
from documents.model import Range
from embeddings.encoder import Vectors

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mark = tuple[int, int]  # a word, and the word that it follows on its line or that opens the line above
LINE_END, FIGURE, BLANK = 0, 1, 2  # stand in for words; a blank is a word that must not be kept
DIMENSIONS = 512  # of the vector that finds similar pages; their marks then give the exact likeness
HEAD, FOOT = 220, 60  # how many words count from the top and the bottom of a page, where its boilerplate is
STANDS_OUT, TITLE_CELLS, TITLE_LINES = 1.12, 2, 10  # how much larger than usual a title is, and how much of it counts
_TITLE = re.compile(
    r"(?:[^\s\d:,.]+ ){0,5}[^\s\d:,.]+"
)  # a few words, and neither a label with its value nor a sentence
_TOKEN = re.compile(r"[^\W\d_]{4,}|[^\W\d_]{0,3}\d[\w.,/:-]*(?<=\w)|[^\W\d_]+|\n")


def word_hash(folded: str) -> int:
    return (
        LINE_END if folded == "\n" else BLANK + 1 + zlib.crc32(folded.encode()) % 2**24 if folded.isalpha() else FIGURE
    )


@dataclass(frozen=True, eq=False)
class Tokens:
    """A document's words, figures and line ends as arrays. Places are in widths of its usual character."""

    index: Index
    hashes: Ints
    starts: Ints
    ends: Ints

    @classmethod
    def of(cls, index: Index) -> "Tokens":
        found = [(word_hash(token[0]), *token.span()) for token in _TOKEN.finditer(index.folded)]
        return cls(index, *np.array(found, np.int64).reshape(-1, 3).T)

    def without(self, ranges: Collection[Range]) -> "Tokens":
        """Return these tokens with the words in some ranges blanked out."""
        hashes = self.hashes.copy()
        for start, end in ranges:
            hashes[(self.starts < end) & (self.ends > start) & (hashes > BLANK)] = BLANK
        return Tokens(self.index, hashes, self.starts, self.ends)

    def locate(self, positions: Ints) -> tuple[Ints, Floats, Floats]:
        """Return the page, the x and the y of positions in the text."""
        word_starts, lengths, lefts, rights, middles, pages, unit = self._words
        at = np.maximum(np.searchsorted(word_starts, positions, "right") - 1, 0)
        share = np.clip((positions - word_starts[at]) / lengths[at], 0, 1)
        return pages[at], (lefts[at] + share * (rights[at] - lefts[at])) / unit, middles[at] / unit

    @cached_property
    def places(self) -> tuple[Ints, Floats, Floats]:
        return self.locate(self.starts)

    @cached_property
    def opens_label(self) -> NDArray[np.bool_]:
        """Whether each token is a word that opens its cell, its sentence, or a part that a bar or a semicolon sets off."""
        gaps = np.array([gap.start() for gap in re.finditer(r"[\t|;]|(?<=\w{4})[.!?] ", self.index.text)], np.int64)
        passed = np.searchsorted(gaps, self.starts)
        return (np.diff(passed, prepend=0) > 0) & (self.hashes >= BLANK)

    @cached_property
    def occurrences(self) -> dict[int, list[int]]:
        """The numbers of the tokens, by their hash."""
        found: dict[int, list[int]] = {}
        for number, own in enumerate(self.hashes.tolist()):
            found.setdefault(own, []).append(number)
        return found

    @cached_property
    def _words(self) -> tuple[Ints, Floats, Floats, Floats, Floats, Ints, float]:
        document = self.index.document
        rows = [(max(1, len(word.text)), word.left, word.right, word.middle) for word in document.words]
        lengths, lefts, rights, middles = np.array(rows or [(1, 0, 1, 0)], float).T
        starts = np.array(document.word_starts or [0], np.int64)
        lines = np.maximum(np.searchsorted(document.line_starts, starts, "right") - 1, 0)
        pages = np.array([line.page for line in document.lines] or [0], np.int64)[lines]
        return starts, lengths, lefts, rights, middles, pages, float(np.median((rights - lefts) / lengths)) or 1.0

    def marks(self, page: int) -> set[Mark]:
        """Return a page's fingerprint. It is the same whether the page is shifted, scaled or skewed."""
        hashes = self.hashes[self.places[0] == page].tolist()
        found, before, opener = list[Mark](), LINE_END, LINE_END
        for own in hashes:
            if own > BLANK:
                found.append((own, opener if before == LINE_END else before))
            opener, before = own if before == LINE_END else opener, own
        distinct = list(dict.fromkeys(found))
        kept = {*distinct[:HEAD], *distinct[-FOOT:]}
        return {mark for mark in kept if mark[1] != BLANK} | {(word, BLANK) for word, _ in kept}

    def title(self, page: int) -> set[int]:
        """Return the words of a page's largest cells or, where none stands out, of its first lines that hold no values.

        A scan gives both, since the sizes that an OCR reports are too rough to tell a title by.
        """
        document = self.index.document
        lines = [line for line in document.lines if line.page == page]
        worded = [cell for line in lines for cell in line.cells if document.text[cell.start].isalpha()]
        heights = [document.words[document.word_at(cell.start)].height / self.index.usual_size for cell in worded]
        largest = sorted((n for n, height in enumerate(heights) if height > STANDS_OUT), key=lambda n: -heights[n])
        cells = [worded[n] for n in largest[:TITLE_CELLS]]
        if not cells or document.pages[page].is_scanned:
            alone = (line.cells[0] for line in lines[:TITLE_LINES] if len(line.cells) == 1)
            cells += [cell for cell in alone if _TITLE.fullmatch(document.text_of(cell))]
        own = (self.hashes[(self.starts >= cell.start) & (self.starts < cell.end)].tolist() for cell in cells)
        return {word for words in own for word in words if word > BLANK}


def likeness(one: Collection[Mark], other: set[Mark]) -> float:
    """Return how much two fingerprints share, from 0 to 1. What only the longer has, such as more rows, counts less."""
    shorter, longer = sorted((len(one), len(other)))
    return float(len(other.intersection(one)) / max(1, shorter**3 * longer) ** 0.25)


def vectors_of(fingerprints: Sequence[Collection[Mark]]) -> Vectors:
    """Hash each fingerprint into a unit vector, so that a dot product estimates their likeness."""
    vectors = np.zeros((len(fingerprints), DIMENSIONS), np.float32)
    for vector, marks in zip(vectors, fingerprints, strict=True):
        words, others = np.array(list(marks), np.int64).reshape(-1, 2).T
        mixed = (words * 2_654_435_761 + others * 40_503) >> 7
        np.add.at(vector, mixed % DIMENSIONS, np.where(mixed // DIMENSIONS % 2, 1, -1))
    vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1)
    return vectors
