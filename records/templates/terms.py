"""The little language of labels, headings and phrases.

Case, diacritics, spacing and punctuation never matter. `*` stands for the rest of a word, `#` for a number,
`...` for a few words, `(a|b)` for either, `[a]` for something optional and `{}` for the value in a phrase.
"""

import re
from functools import cache

from rapidfuzz.distance import Levenshtein

from records.values.text import fold, squash

_TOKEN = re.compile(r"\.\.\.|\((?=[^()]*\|)|[\[\]|)]|(?<![^\s(\[|])#(?=[\s)\]|]|$)|(?:[^\W_]|\*)+|%")
_WORD_START = r"(?<![^\W_])(?=[\w%])"
_LOOK_ALIKE = str.maketrans("l10", "iio")
_GAP = r"[^\w\t\n%]{0,4}"
_PROSE_GAP = r"[^\w%]{0,4}"


def _expression(term: str, gap: str) -> str:
    """Each word brings the gap before it, so a match ends on its last letter. Raises re.error for unpaired brackets."""
    words = r"[^\t\n]{0,70}?" if gap == _GAP else r"(?:[^.\n]|\.(?!\s)){0,90}?"
    special = {"...": words, "(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|"}
    special |= {"*": rf"{gap}[^\W_]+(?![^\W_])", "#": rf"{gap}\d+(?!\d)"}
    pieces, groups = [], 0
    tokens = _TOKEN.findall(fold(term))
    for index, token in enumerate(tokens):
        groups += (token == "(") - (token == ")")
        if groups < 0:  # an ordinary bracket
            groups = 0
        elif token == "#" and 0 < index == len(tokens) - 1:  # "Invoice #" may mean the sign itself
            pieces.append(rf"(?:{special[token]}| ?#)")
        else:
            pieces.append(special.get(token) or gap + re.escape(token).replace(r"\*", r"\w*"))
    return "".join(pieces)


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
def _plain_terms(terms: tuple[str, ...]) -> list[tuple[str, bool]]:
    """Each spelling without a number in it, and whether more words may follow it."""
    spelt = ((spelling, term.endswith("...")) for term in terms for spelling in spellings(term.replace("#", "\0")))
    return [(squash(text).translate(_LOOK_ALIKE), is_open) for text, is_open in spelt if "\0" not in text]


def is_nearly_term(terms: tuple[str, ...], folded: str) -> bool:
    """Allows for the slips of OCR: one in a word of some length, and two in a long label."""
    text = squash(folded).translate(_LOOK_ALIKE)
    for term, is_open in _plain_terms(terms):
        slips = 0 if len(term) < 6 else 1 if len(term) < 16 else 2
        starts = [text[: len(term) + extra] for extra in (-1, 0, 1)] if is_open and len(term) >= 12 else []
        if any(Levenshtein.distance(one, term, score_cutoff=slips) <= slips for one in (text, *starts)):
            return True
    return False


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
        re.compile(rf"{_WORD_START}{_either((before,), _PROSE_GAP)}(?![^\W\d_])") if before else None,
        re.compile(rf"(?![^\w\n]*\n){_either((after,), _PROSE_GAP)}(?![^\W_])") if after else None,
    )
