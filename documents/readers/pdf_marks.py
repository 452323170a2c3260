"""What is drawn on or beside the words of a page: strokes that cancel them, watermarks, and raised marks."""

from bisect import bisect_left, bisect_right
from statistics import median

import numpy as np

from documents.raw import Box, RawPage, Word
from documents.typography import is_mark, raised

STRIKE_BAND = (0.28, 0.70)  # of a word's height, from its top; the baseline is at 0.78, and an underline below that
LONGEST_OVERSHOOT = 1.0  # heights by which a stroke may pass the words that it cancels; a table's rule goes further
LEAST_STRUCK = 0.8  # of a word's width
LEAST_OVERLAY = 1.6  # a watermark's height over that of the words that it crosses
LARGEST_MARK = 0.85  # a footnote mark's height over that of its word
LEAST_RISE = 0.2  # of that word's height


def struck_words(words: list[Word], lines: list[Box]) -> set[Word]:
    """Return the words that a line runs through, where that line begins and ends with them."""
    ordered = sorted(words, key=lambda word: word.middle) if lines else []
    middles, struck = [word.middle for word in ordered], set[Word]()
    reach = max((word.height for word in ordered), default=0) / 4
    for left, top, right, bottom in _joined(lines):
        y = (top + bottom) / 2
        crossed = [
            word
            for word in ordered[bisect_left(middles, y - reach) : bisect_right(middles, y + reach)]
            if word.top + STRIKE_BAND[0] * word.height <= y <= word.top + STRIKE_BAND[1] * word.height
            and min(right, word.right) - max(left, word.left) >= LEAST_STRUCK * (word.right - word.left)
            and bottom - top < min(1.6 * word.height, right - left)
        ]
        if any(character.isalnum() for word in crossed for character in word.text):
            overshoot = max(min(word.left for word in crossed) - left, right - max(word.right for word in crossed))
            if overshoot <= LONGEST_OVERSHOOT * crossed[0].height:
                struck.update(crossed)
    return struck


def lift_overlays(page: RawPage, pale: list[Box]) -> None:
    """Move watermarks and stamps out of the lines: large words that lie on small ones, or are pale and level with them."""
    usual = median(word.height for word in page.words) if page.words else 0
    if not (large := [word for word in page.words if word.height >= LEAST_OVERLAY * usual]):
        return
    xs, ys, heights = np.array([((w.left + w.right) / 2, w.middle, w.height) for w in page.words]).T
    styles, overlays = {}, set()
    for word in large:
        level = (heights * LEAST_OVERLAY <= word.height) & (
            np.abs(ys - word.middle + 0.05 * word.height) < 0.3 * word.height
        )
        x = (word.left + word.right) / 2
        is_pale = any(a <= x <= c and b <= word.middle <= d and d - b > word.height / 3 for a, b, c, d in pale)
        styles[word] = (round(word.top), round(word.bottom), is_pale)
        among = is_pale and not any(map(str.isdigit, word.text)) and (level & (xs < x)).any()
        if among or (level & (word.left < xs) & (xs < word.right)).any():
            overlays.add(styles[word])
    lifted = [word for word in large if styles[word] in overlays]
    page.sideways += lifted
    page.words = [word for word in page.words if word not in lifted] if lifted else page.words


def with_marks_raised(words: list[Word]) -> list[Word]:
    """Join each small, raised number to the word before it, in superscript characters. One before a figure is dropped."""
    marks = [index for index, word in enumerate(words) if len(word.text) < 12 and is_mark(word.text)]
    if not marks:
        return words
    words, gone = list(words), set()
    lefts, tops, rights, bottoms = (np.fromiter((word[edge] for word in words), float) for edge in (1, 2, 3, 4))
    heights = bottoms - tops
    baselines, by_edge = bottoms - 0.22 * heights, np.argsort(rights)
    edges, starts = rights[by_edge].tolist(), lefts[by_start := np.argsort(lefts)].tolist()
    for index in marks:
        mark = words[index]
        near = by_edge[bisect_left(edges, mark.left - 0.6 * mark.height) : bisect_right(edges, mark.left + 2)]
        for host in near[np.abs(baselines[near] - mark.bottom) < heights[near]].tolist():
            if host not in gone and _is_raised(mark, words[host]):
                words[host] = words[host]._replace(text=words[host].text + raised(mark.text), right=mark.right)
                gone.add(index)
                break
        else:
            near = by_start[bisect_left(starts, mark.right - 2) : bisect_right(starts, mark.right + 2)]
            after = near[np.abs(baselines[near] - mark.bottom) < heights[near]].tolist()
            gone |= {index} if any(_opens_figure(mark, words[host]) for host in after) else set()
    return [word for index, word in enumerate(words) if index not in gone]


def _is_raised(mark: Word, word: Word) -> bool:
    rise = ((word.bottom - 0.22 * word.height) - (mark.bottom - 0.22 * mark.height)) / (word.height or 1)
    widest_gap = (0.4 if mark.height <= LARGEST_MARK * word.height else 0.1) * word.height
    return LEAST_RISE <= rise < 0.65 and mark.height < 1.05 * word.height and mark.left - word.right < widest_gap


def _opens_figure(mark: Word, word: Word) -> bool:
    return word.text[0].isdigit() and mark.height <= LARGEST_MARK * word.height and _is_raised(mark, word)


def _joined(lines: list[Box]) -> list[Box]:
    """A stroke may be drawn letter by letter, and a table's rule cell by cell."""
    joined: list[Box] = []
    level = (line for line in lines if line[2] - line[0] > line[3] - line[1])
    for line in sorted(level, key=lambda line: (round(line[1] + line[3]), line[0])):
        last = joined[-1] if joined else None
        if last and round(last[1] + last[3]) == round(line[1] + line[3]) and line[0] - last[2] < 2:
            joined[-1] = (last[0], last[1], max(last[2], line[2]), last[3])
        else:
            joined.append(line)
    return joined
