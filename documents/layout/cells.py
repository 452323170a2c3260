"""Words become rows, and a row's words become cells."""

import re
from itertools import groupby, pairwise
from operator import attrgetter

from documents.raw import Word

_DIGITS = re.compile(r"[-−–(]?\d[\d.,]*\)?")
FEWEST_SPACED = 4  # letters in a row, which are then a word and no list of initials
WIDEST_SPACING = 0.8  # of the height; the letters of a table's header stand further apart


def rows_of(words: list[Word]) -> list[list[Word]]:
    rows: list[list[Word]] = []
    middle = height = 0.0
    middles = [(word.top + word.bottom) / 2 for word in words]
    keys = [(round(own, 1), word.left) for own, word in zip(middles, words, strict=True)]
    for index in sorted(range(len(words)), key=keys.__getitem__):
        word, own = words[index], middles[index]
        tall = word.bottom - word.top
        lower, higher = (tall, height) if tall < height else (height, tall)
        if rows and abs(own - middle) <= 0.55 * min(higher, 1.5 * lower):
            row = rows[-1]
            for other in row[-3:]:
                if other.text == word.text and _overprints(word, other):
                    break
            else:
                row.append(word)
                middle += (own - middle) / len(row)
                height += (tall - height) / len(row)
        else:
            rows.append([word])
            middle, height = own, tall
    return [sorted(row, key=attrgetter("left")) for row in rows]


def _overprints(word: Word, other: Word) -> bool:
    return abs(word.left - other.left) < 0.3 * (word.right - word.left) / len(word.text)


def cells_of(row: list[Word]) -> list[list[Word]]:
    row = _closed_up(row) if sum(len(word.text.rstrip(".:")) <= 1 for word in row) >= FEWEST_SPACED else row
    cells = [[row[0]]]
    justified = len(row) >= 6 and sum(word.text[0].islower() for word in row) > 0.6 * len(row)
    for word in row[1:]:
        before = cells[-1][-1]
        gap, height = word.left - before.right, max(before.bottom - before.top, word.bottom - word.top)
        character = (before.right - before.left + word.right - word.left) / (len(before.text) + len(word.text))
        figures = _DIGITS.fullmatch(before.text) and _DIGITS.fullmatch(word.text)
        if gap > (1.25 * character if figures else max(1.6 * character, (1.7 if justified else 0.85) * height)):
            cells.append([word])
        elif -0.5 * character < gap < 0.12 * character:  # a change of font inside one word
            cells[-1][-1] = before._replace(text=before.text + word.text, right=word.right)
        else:
            cells[-1].append(word)
    return cells


def _closed_up(row: list[Word]) -> list[Word]:
    """Join the letters of words that are set with wide, even spacing."""
    words: list[Word] = []
    for is_single, group in groupby(row, lambda word: len(word.text.rstrip(".:")) <= 1):
        run = list(group)
        letters = [word for word in run if word.text[0].isalpha()]
        if not is_single or len(letters) < FEWEST_SPACED:
            words += run
            continue
        gaps = [after.left - one.right for one, after in pairwise(run)]
        usual, height = sorted(gaps)[len(gaps) // 3], run[0].height
        joins = [gap <= min(usual + 0.15 * height, WIDEST_SPACING * height) for gap in gaps]
        if "1" * (FEWEST_SPACED - 1) not in "".join(str(int(join)) for join in joins):
            joins = [False] * len(gaps)
        for word, join in zip(run, [False, *joins], strict=True):
            words.append(word._replace(text=(last := words.pop()).text + word.text, left=last.left) if join else word)
    return words
