"""The little language of labels, headings and phrases.

Case, diacritics, spacing and punctuation never matter. `*` stands for the rest of a word, `#` for a number,
`...` for a few words, `(a|b)` for either, `[a]` for something optional and `{}` for the value in a phrase.
"""

import re
from functools import cache, lru_cache
from itertools import groupby

from rapidfuzz.distance import Levenshtein

from documents.folding import fold, squash

OPENING = 3  # letters
_TOKEN = re.compile(r"\.\.\.|[(\[\]|)]|(?<![^\s(\[|])#(?=[\s)\]|]|$)|(?:[^\W_]|\*)+|%")
_REPEATABLE = re.compile(r"([^)].*)\{0,(\d+)\}(\??)")
_CHOICE = re.compile(r"\(([^()\[\]]*\|[^()\[\]]*)\)|\[([^()\[\]]*)\]")
_MOST_SPELLINGS = 1_000  # each choice in a term multiplies them
_WORD_START = r"(?<![^\W_])(?=[\w%])"
_LOOK_ALIKE = str.maketrans("l10", "iio")
_GAP = r"[^\w\t\n%]{0,4}"
_PROSE_GAP = r"[^\w%]{0,4}"


def _expression(term: str, gap: str) -> str:
    """Each word brings the gap before it, so a match ends on its last letter. Raises re.error for unpaired brackets."""
    words = r"[^\t\n]{0,70}?" if gap == _GAP else r"(?![^\W\d_])(?:[^.\n]|\.(?!\s)){0,90}?"
    special = {"...": words, "(": "(?:", ")": ")", "[": "(?:", "]": "){0,1}", "|": "|"}
    special |= {"*": rf"{gap}[^\W_]+(?![^\W_])", "#": rf"{gap}\d+(?!\d)"}
    levels: list[list[str]] = [[]]  # the pieces so far, within each open bracket
    tokens = _without_ordinary_brackets(_TOKEN.findall(fold(term)))
    for index, token in enumerate(tokens):
        if token == "#" and 0 < index == len(tokens) - 1:  # "Invoice #" may mean the sign itself
            levels[-1].append(rf"(?:{special[token]}| ?#)")
        elif token in ("(", "["):
            levels.append([special[token]])
        elif token in (")", "]") and len(levels) > 1:
            inner = _joined(levels.pop())
            levels[-1].append(inner + special[token])
        else:
            levels[-1].append(special.get(token) or gap + r"\w*".join(map(re.escape, re.split(r"\*+", token))))
    return "".join(map(_joined, levels))


def _without_ordinary_brackets(tokens: list[str]) -> list[str]:
    """Round brackets make a choice only where a bar stands in them, at whatever depth they are."""
    opened, choices, ordinary = list[int](), set[int](), set[int]()
    for index, token in enumerate(tokens):
        if token == "(":
            opened.append(index)
        elif token == "|" and opened:
            choices.add(opened[-1])
        elif token == ")" and (start := opened.pop() if opened else index) not in choices:
            ordinary |= {start, index}
    ordinary |= set(opened) - choices
    return [token for index, token in enumerate(tokens) if index not in ordinary]


def _joined(pieces: list[str]) -> str:
    """Join pieces, with a run of one optional piece as a count: each repeat would multiply the ways to fail."""
    joined = ""
    for piece, run in groupby(pieces):
        times, optional = len(list(run)), _REPEATABLE.fullmatch(piece)
        joined += f"{optional[1]}{{0,{int(optional[2]) * times}}}{optional[3]}" if optional else piece * times
    return joined


def _either(terms: tuple[str, ...], gap: str) -> str:
    ordered = sorted(terms, key=len, reverse=True)
    return "(?:" + ("|".join(_expression(term, gap) or "(?!)" for term in ordered) or "(?!)") + ")"


@cache
def term_pattern(terms: tuple[str, ...]) -> re.Pattern[str]:
    """Finds any of the terms in folded text, within one cell and on the bounds of words."""
    return re.compile(rf"{_WORD_START}{_either(terms, _GAP)}(?:(?![^\W\d_])(?<!\d)|(?![^\W_]))")


@cache
def _whole(terms: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\W*+{_either(terms, _GAP)}(?:\([^()]*\)|[^\w])*")


def is_term(terms: tuple[str, ...], folded: str) -> bool:
    """Whether the text is one of the terms, apart from a closing remark in brackets."""
    return len(folded) < 200 and bool(_whole(terms).fullmatch(folded))


@cache
def _plain_terms(terms: tuple[str, ...]) -> tuple[dict[int, list[tuple[str, int]]], list[tuple[str, int]]]:
    """Each spelling without a number in it, with the slips that it allows: by the lengths that it can match, and those that more words may follow."""
    by_length: dict[int, list[tuple[str, int]]] = {}
    open_ended = []
    for term in terms:
        for spelling in (spelling for spelling in spellings(term.replace("#", "\0")) if "\0" not in spelling):
            text = squash(spelling).translate(_LOOK_ALIKE)
            slips = 0 if len(text) < 6 else 1 if len(text) < 16 else 2
            for length in range(len(text) - slips, len(text) + slips + 1):
                by_length.setdefault(length, []).append((text, slips))
            open_ended += [(text, slips)] if term.endswith("...") and len(text) >= 12 else []
    return by_length, open_ended


@lru_cache(maxsize=20_000)
def _as_read(folded: str) -> str:
    return squash(folded).translate(_LOOK_ALIKE)


def is_nearly_term(terms: tuple[str, ...], folded: str) -> bool:
    """Allows for the slips of OCR: one in a word of some length, and two in a long label."""
    text, (by_length, open_ended) = _as_read(folded), _plain_terms(terms)
    for term, slips in by_length.get(len(text), ()):
        if Levenshtein.distance(text, term, score_cutoff=slips) <= slips:
            return True
    for term, slips in open_ended:
        if (
            len(text) >= len(term)
            and Levenshtein.distance(text[: len(term)], term, score_cutoff=slips + 1) <= slips + 1
        ):
            if any(Levenshtein.distance(text[: len(term) + extra], term) <= slips for extra in (-1, 0, 1)):
                return True
    return False


@cache
def openings(terms: tuple[str, ...]) -> frozenset[str] | None:
    """The first letters of any match, or None where a wildcard may come first. They spare most of a search."""
    found = set()
    for term in terms:
        spelt = spellings(re.sub(r"\.\.\.|[*#]", "\0", term), _MOST_SPELLINGS)
        if len(spelt) == _MOST_SPELLINGS:
            return None
        for spelling in spelt:
            first = re.match(r"[^\w%\0]*([^\W_]*)", fold(spelling))
            if not first or not first[1]:
                return None
            found.add(first[1][:OPENING])
    return frozenset(found)


def spellings(term: str, most: int = 64) -> list[str]:
    """The first of the plain texts that a term stands for, wildcards left out."""
    texts: list[str] = []
    waiting = [term]
    while waiting and len(texts) < most:
        text = waiting.pop()
        if found := _CHOICE.search(text):
            options = found[1].split("|") if found[1] else [*found[2].split("|"), ""]
            waiting += [text[: found.start()] + option + text[found.end() :] for option in reversed(options)]
        else:
            texts.append(" ".join(re.sub(r"\.\.\.|[*#]|\{\}", " ", text).split()))
    return texts


@cache
def phrase_patterns(phrase: str) -> tuple[re.Pattern[str] | None, re.Pattern[str] | None]:
    """What stands before the value, and what stands after it."""
    before, _, after = (side.strip() for side in phrase.partition("{}"))
    return (
        re.compile(rf"{_WORD_START}{_either((before,), _PROSE_GAP)}(?![^\W\d_])") if before else None,
        re.compile(rf"(?![^\w\n]*\n){_either((after,), _PROSE_GAP)}(?![^\W_])") if after else None,
    )
