"""Finds the things in a text that show their sort by their shape: typed values, names, codes and marked words."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from documents.folding import any_of, fold
from documents.model import Range
from extraction.lists.passages import TYPES, Passages
from extraction.lists.series import trimmed

_PATTERNS = {
    "url": r"\bhttps?://[^\s<>\"]*[\w/]",
    "year": r"(?<![\w.,/-])(?:1[5-9]|20)\d\d(?![\w/-]|[.,]\d)",
    "version": r"(?<![\w#/.-])(?:v?\d+(?:\.\d+)+(?:[a-z]+\d*)?|\d{8})(?![\w/-]|\.\d)",
    "flag": r"(?<![\w-])--?[A-Za-z][\w-]*",
    "handle": r"(?<![\w.])@[\w-]+",
    "constant": r"(?<![\w-])[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b",
    "code": r"(?<![\w./#-])(?:(?=[\w-]*\d)[A-Za-z]\w*(?:[-/]\w+)*|#\d+|\d{3,}(?:-\w+)*)(?![\w/-]|[.,]\d)",
    "designation": r"(?<![\w-])[A-Z][A-Za-z]+ \d+[A-Z]?(?![\w/:-]|[.,]\d)",  # as ISO 9001
    "identifier": r"(?<![\w./-])(?:[A-Za-z]\w*_\w+|[A-Za-z][a-z]+(?:[A-Z][a-z\d]+)+)\b",
    "file": r"(?<![\w@/.:-])(?:[~.]?/?[\w.-]+/)*[\w-]*\.[a-z][a-z\d]{0,4}\b(?![@/(]|\.\w)",
    "abbreviation": r"(?<![\w-])[A-Z]{2,}[A-Z\d-]*[A-Z\d](?![\w-])",
    "quantity": r"(?<![\w.,:\[#/-])\d+(?:[.,]\d+)*(?: ?(?:%|°[CF]?|[^\W\d_]{1,12}\b))?(?![\w\]:/-]|[.,]\d)",
    "number": r"(?<![\w.,:\[#/£$€-])\d+(?:[.,]\d+)*(?![\w\]:/%-]|[.,]\d)",
    "quoted": r"(?<=[\"“„«‘])(?<!\w.)\w[^\"“”«»‘’\n\t]{0,50}(?=[\"”“»’](?!\w))",
    "bracketed": r"(?<= \()[^\W\d][^(),;\n\t]{1,40}(?=\))",
}
_CAPITALISED = re.compile(r"(?<![\w@./'’-])[^\W\d_a-zß-ÿ](?:\.|[\w'’-]*\w)")
LONGEST_NAME = 6  # words


def shaped(passages: Passages) -> dict[str, list[Range]]:
    """Return the places of each shape, in the order of the text."""
    view, text = passages.view, passages.text
    found = dict(passages.values)
    taken = {at for name in TYPES if name != "duration" for place in found[name] for at in range(*place)}
    for name, pattern in _PATTERNS.items():
        places = (trimmed(text, *one.span()) for one in re.finditer(pattern, text))
        found[name] = [
            place
            for place in places
            if taken.isdisjoint((place[0], place[1] - 1)) or name == "year" or _is_day_stamp(name, text[slice(*place)])
        ]
    measured = (one for one in found["quantity"] if _has_unit(passages, text[slice(*one)]))
    found["quantity"] = sorted([*measured, *found["money"], *found["percent"]])
    for start, end, kind in passages.marks:
        if not passages.paragraphs[passages.paragraph_at(start)].is_code:
            found.setdefault(f"in {kind}", []).append(trimmed(text, start, end))
    countries = _countries(passages.wording.code).finditer(view.folded)
    found["country"] = [one.span() for one in countries if text[one.start()].isupper()]
    found["name"] = [one for one in _names(passages) if one[0] not in taken and text[one[1] : one[1] + 1] != ":"]
    lands = set(found["country"])
    found["person"] = [one for one in found["name"] if one not in lands and _is_personal(passages, text[slice(*one)])]
    return {name: own for name, places in found.items() if (own := [one for one in places if one[0] < one[1]])}


def families(passages: Passages, name: str, places: list[Range]) -> Iterator[list[Range]]:
    """Yield the narrower sets within one shape: figures of one unit, codes of one pattern, names with one ending."""
    groups = defaultdict[str, list[Range]](list)
    for place in places:
        text = passages.text[slice(*place)]
        if name == "quantity":
            groups[re.sub(r"[\d.,\s]+", "", fold(text))[:4]].append(place)
        elif name in ("code", "version", "flag"):
            groups[re.sub(r"\d+", "9", re.sub(r"[A-Z]+", "A", re.sub(r"[a-z][a-z-]*", "a", text)))].append(place)
        elif name in ("identifier", "in code", "file", "name", "designation"):
            parts = re.findall(r"[A-Z]+[a-z\d]*|[a-z\d]+|^\.", text)
            for key in (f"{parts[0]}…", f"…{parts[-1]}") if len(parts) > 1 else ():
                groups[key].append(place)
    yield from (own for own in groups.values() if 1 < len(own) < len(places))


def _is_day_stamp(shape: str, text: str) -> bool:
    return shape == "version" and text.isdigit()


def _has_unit(passages: Passages, quantity: str) -> bool:
    unit = fold(quantity.lstrip("0123456789., "))
    return bool(unit) and unit not in passages.wording.small


def _names(passages: Passages) -> Iterator[Range]:
    """Yield the runs of capitalised words. One that opens a sentence counts unless it also stands in lower case."""
    text, wording, ordinary = passages.text, passages.wording, passages.view.lower_case_words
    links, titles = wording.words("name_links"), wording.words("honorifics")
    for start, end in passages.sentences:
        runs = list[list[re.Match[str]]]()
        for word in _CAPITALISED.finditer(text, start, end):
            said = fold(word[0])
            if said in titles or said in wording.small or (word.start() == start and said in ordinary):
                continue
            gap = text[runs[-1][-1].end() : word.start()] if runs else "."
            if gap in (" ", "\n") or (gap[:1] == gap[-1:] == " " and links.issuperset(gap.split())):
                runs[-1].append(word)
            else:
                runs.append([word])
        for run in runs:
            if len(run) <= LONGEST_NAME and (
                len(run) > 1 or run[0].start() > start or run[0].end() >= end - 1 or fold(run[0][0]) not in ordinary
            ):
                yield run[0].start(), run[-1].end() - 2 * text.endswith(("'s", "’s"), 0, run[-1].end())


def _is_personal(passages: Passages, name: str) -> bool:
    words = name.split()
    capitals = [word for word in words if word[0].isupper()]
    is_written_so = all(len(word) <= 2 or not word.isupper() for word in capitals) and not any(map(str.isdigit, name))
    is_ordinary = sum(word.lower() in passages.view.lower_case_words for word in capitals) > (len(capitals) - 1) // 2
    return (
        2 <= len(capitals) <= 4
        and is_written_so
        and not is_ordinary
        and passages.wording.small.isdisjoint(set(words) - passages.wording.words("name_particles"))
    )


@cache
def _countries(language: str) -> re.Pattern[str]:
    from babel import Locale

    return re.compile(rf"\b{any_of(name for code, name in Locale(language).territories.items() if code.isalpha())}\b")
