"""The little language of labels, headings and phrases.

Case, diacritics, spacing and punctuation never matter. `*` stands for the rest of a word, `#` for a number,
`...` for a few words, `(a|b)` for either, `[a]` for something optional and `{}` for the value in a phrase.
"""

import re
from functools import cache

from rapidfuzz.distance import Levenshtein

from records.values.text import fold, squash

_TOKEN = re.compile(r"\.\.\.|\((?=[^()]*\|)|[\[\]|)*]|(?<![^\s(\[|])#(?=[\s)\]|]|$)|[^\W_]+|%")
_GAP = r"[^\w\t\n%]{0,4}"
_PROSE_GAP = r"[^\w%]{0,4}"


def _expression(term: str, gap: str) -> str:
    """Raises re.error for unbalanced brackets."""
    pieces, groups = [], 0
    tokens = _TOKEN.findall(fold(term))
    for index, token in enumerate(tokens):
        if token == "(":
            groups += 1
        if token == ")" and (groups := groups - 1) < 0:  # an ordinary bracket
            groups = 0
            continue
        if token == "#" and index == len(tokens) - 1 and index:  # "Invoice #" means the sign itself
            pieces.append(rf"(?:\d+|(?<=#)|(?<=# )){gap}")
            continue
        words = r"[^\t\n]{0,70}?" if gap == _GAP else r"(?:[^.]|\.(?!\s)){0,90}?"
        special = {"...": words, "(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "*": rf"\w*{gap}"}
        joined = index + 1 < len(tokens) and tokens[index + 1] == "*" and f"{token}*" in fold(term)
        pieces.append(special.get(token) or (r"\d+" if token == "#" else re.escape(token)) + ("" if joined else gap))
    return "".join(pieces)


def _either(terms: tuple[str, ...], gap: str) -> str:
    """Gaps are lazy, so that a match ends on its last letter."""
    ordered = sorted(terms, key=len, reverse=True)
    return (
        "(?:" + ("|".join(_expression(term, gap) or "(?!)" for term in ordered) or "(?!)").replace(gap, gap + "?") + ")"
    )


@cache
def term_pattern(terms: tuple[str, ...]) -> re.Pattern[str]:
    """Finds any of the terms in folded text, within one cell and on the bounds of words."""
    return re.compile(rf"(?<![^\W_]){_either(terms, _GAP)}(?:(?![^\W\d_])(?<!\d)|(?![^\W_]))")


@cache
def _whole(terms: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile(rf"\W*{_either(terms, _GAP)}(?:\([^()]*\)|[^\w])*")


def is_term(terms: tuple[str, ...], folded: str) -> bool:
    """Whether the text is one of the terms, apart from a closing remark in brackets."""
    return len(folded) < 200 and bool(_whole(terms).fullmatch(folded))


@cache
def _plain_terms(terms: tuple[str, ...]) -> list[str]:
    return [squash(spelling) for term in terms for spelling in spellings(term) if "*" not in term]


def is_nearly_term(terms: tuple[str, ...], folded: str) -> bool:
    """Allows for the slips of OCR: one in a word of some length, and two in a long label."""
    text = squash(folded)
    slips = 0 if len(text) < 6 else 1 if len(text) < 16 else 2
    return any(Levenshtein.distance(text, term, score_cutoff=slips) <= slips for term in _plain_terms(terms))


def spellings(term: str) -> list[str]:
    """The plain texts that a term stands for, wildcards left out."""
    found = re.search(r"\(([^()\[\]]*\|[^()\[\]]*)\)|\[([^()\[\]]*)\]", term)
    if not found:
        return [" ".join(re.sub(r"\.\.\.|[*#]|\{\}", " ", term).split())]
    options = found[1].split("|") if found[1] else [*found[2].split("|"), ""]
    return [text for option in options for text in spellings(term[: found.start()] + option + term[found.end() :])][:64]


@cache
def phrase_patterns(phrase: str) -> tuple[re.Pattern[str] | None, re.Pattern[str] | None]:
    """What stands before the value, and what stands after it."""
    before, _, after = (side.strip() for side in phrase.partition("{}"))
    return (
        re.compile(rf"(?<![^\W_]){_either((before,), _PROSE_GAP)}(?![^\W\d_])") if before else None,
        re.compile(rf"[^\w\n]{{0,4}}?{_either((after,), _PROSE_GAP)}(?![^\W_])") if after else None,
    )
