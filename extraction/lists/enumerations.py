"""Finds the enumerations in sentences. The items in the middle show where the first begins and the last ends."""

import re
from collections.abc import Iterator
from statistics import mode

from documents.folding import any_of, fold
from documents.model import Range
from extraction.lists.passages import Passages
from extraction.lists.series import Context, Series, trimmed
from extraction.lists.wording import Wording

LONGEST_ITEM = 6  # words; more make a clause
LEAD_WORDS = 12  # before an enumeration, which are taken to introduce it
_ASIDE = re.compile(r"\([^()]{0,200}\)|\[[^\[\]]{0,60}\]")
_LETTERED = re.compile(r"(?<!\w)\((?:[a-z]|[ivx]{1,4}|\d{1,2})\) ")
_QUOTES = "\"“„«'‘`"


def enumerations(passages: Passages) -> Iterator[Series]:
    for start, end in passages.sentences:
        if passages.paragraphs[passages.paragraph_at(start)].is_code:
            continue
        yield from _lettered(passages, start, end)
        yield from _within(passages, start, end, (start, end))
        for aside in _ASIDE.finditer(passages.text, start, end):
            yield from _within(passages, aside.start() + 1, aside.end() - 1, (start, end))


def _lettered(passages: Passages, start: int, end: int) -> Iterator[Series]:
    """Yield the items of "(a) this; (b) that", each as far as its first comma."""
    if len(letters := list(_LETTERED.finditer(passages.text, start, end))) > 1:
        items = []
        for letter, stop in zip(letters, [*(one.start() for one in letters[1:]), end], strict=True):
            tail = rf"[,;]| {any_of(passages.wording.words('conjunctions'))} $|$"
            cut = re.compile(tail).search(passages.view.folded, letter.end(), stop)
            items.append(trimmed(passages.text, letter.end(), cut.start() if cut else stop))
        yield _series(passages, items, (start, end), {"lettered": 1})


def _within(passages: Passages, start: int, end: int, sentence: Range) -> Iterator[Series]:
    """Yield each run of short pieces between separators. A conjunction ends one."""
    masked = _ASIDE.sub(lambda aside: "\0" * len(aside[0]), passages.masked[start:end])
    cuts = list(passages.wording.separator.finditer(masked))
    edges = [0, *(edge for cut in cuts for edge in cut.span()), len(masked)]
    pieces = [_words(masked, a, b, start) for a, b in zip(edges[::2], edges[1::2], strict=True)]
    first = 0
    while first < len(cuts):
        last = first + 1
        while last < len(cuts) and not cuts[last - 1][1] and _is_item(passages, pieces[last]):
            if cuts[last][0][0] == ";" != cuts[first][0][0]:
                break
            last += 1
        is_closed = bool(cuts[last - 1][1])
        has_comma, goes_on = cuts[last - 1][0][0] != " ", last < len(cuts) and cuts[last][0][0] == " "
        if is_closed and has_comma and goes_on and last - first > 1 and _is_item(passages, pieces[last]):
            last += 1  # "a, b, and c and d"
        first += (
            last - first > 2
            and _opens_with_verb(passages, pieces[first + 1])
            and not _opens_with_verb(passages, pieces[first + 2])
        )
        if all(pieces[first : last + 1]) and (items := _items(passages, pieces[first : last + 1], is_closed)):
            is_loose = len(items) < 3 and (has_comma or not is_closed)
            yield _series(passages, items, sentence, {"closed": is_closed, "loose pair": is_loose})
        first = last


def _words(masked: str, start: int, end: int, offset: int) -> list[Range]:
    found = re.compile(r"[^\s\0]+").finditer(masked, start, end)
    return [(offset + one.start(), offset + one.end()) for one in found if one[0].strip(".:")]


def _is_item(passages: Passages, words: list[Range]) -> bool:
    said = [passages.view.folded[start:end] for start, end in words]
    if said and passages.text[words[0][0]] in _QUOTES:
        return len(said) <= LONGEST_ITEM
    is_clause = any(word[-1] == ":" or word in passages.wording.words("clause_words") for word in said)
    return 0 < len(said) <= LONGEST_ITEM and not is_clause and not _opens_examples(passages.wording, " ".join(said))


def _opens_with_verb(passages: Passages, words: list[Range]) -> bool:
    """In "they set out, hauling tents, rope and food" the list begins after the first comma."""
    return len(words) > 1 and passages.view.folded[slice(*words[0])].endswith(
        tuple(passages.wording.words("verb_endings"))
    )


def _opens_examples(wording: Wording, text: str) -> bool:
    return text.startswith(tuple(f"{one} " for one in wording.words("list_openers")))


def _items(passages: Passages, pieces: list[list[Range]], is_closed: bool) -> list[Range]:
    """Return the items, of which the first and the last are cut out of their clauses."""
    text, wording = passages.text, passages.wording
    if not is_closed and len(pieces) > 2 and not _is_item(passages, pieces[-1][:2]):
        pieces = pieces[:-1]
    opener, inside = text[slice(*pieces[-1][0])], [text[slice(*word)] for word in pieces[-2][1:]]
    if len(pieces) > 2 and opener in wording.words("prepositions") and opener in inside:
        pieces = pieces[:-1]  # "fever, hives and colds in adults and in children"
    middle = [_bare(passages, words) for words in pieces[1:-1]]
    last = _bare(passages, pieces[-1])
    if not last or not all(middle):
        return []
    styles = [_pattern(passages, words if middle else words[:2]) for words in middle or [last]]
    style, longest = mode(styles), max(map(len, middle), default=2)
    is_uniform = all(_style(passages, words[-1]) == style for words in middle)
    inner = {fold(text[start:end]) for words in middle for start, end in words} & wording.small
    tail = _reach(passages, last, style, is_uniform, longest + 1, inner, 1)
    room = longest + 1 if middle else len(tail) + 1
    head = _reach(passages, pieces[0][::-1], style, is_uniform, max(room, len(tail)), inner, -1)[::-1]
    spans = [trimmed(text, words[0][0], words[-1][1]) for words in (head, *middle, tail) if words]
    spans = [
        one
        for one in spans
        if one[0] < one[1] and fold(text[slice(*one)]).split(" — ")[0] not in wording.words("and_so_on")
    ]
    if (
        len(middle) > 1
        and is_uniform
        and style != "plain"
        and spans
        and _style(passages, head[-1] if head else pieces[0][-1]) != style
    ):
        spans = spans[bool(head) :]  # the words before the first comma only lead up to the list
    return spans if len(spans) > 1 else []


def _bare(passages: Passages, words: list[Range]) -> list[Range]:
    """Return an item's words without the articles and prepositions that open it."""
    opening = passages.wording.words("articles") | passages.wording.words("prepositions")
    skipped = next((n for n, (a, b) in enumerate(words) if passages.text[a:b] not in opening), len(words))
    return words[skipped:]


def _pattern(passages: Passages, words: list[Range]) -> str:
    """Return the style of an item's first word, or `designation` for a name with its number, as in "Apollo 13"."""
    styles = [_style(passages, word) for word in words[:3]]
    return "designation" if styles == ["capital", "figure"] else styles[0]


def _style(passages: Passages, word: Range) -> str:
    start, end = word
    first, marks = passages.text[start], passages.marked(max(0, start - 40), end + 40)
    if passages.masked[start] == "0" != passages.text[start] or first.isdigit():
        return "figure"
    if any(a < end and start < b for a, b in marks):
        return "marked"
    if first in _QUOTES or passages.text[start:end].rstrip(".,")[-1:] in '"”»`':
        return "quoted"
    return "capital" if any(map(str.isupper, passages.text[start:end])) else "plain"


def _reach(
    passages: Passages, words: list[Range], style: str, is_uniform: bool, room: int, inner: set[str], step: int
) -> list[Range]:
    """Return the words, from the separator outwards, that look like the other items."""
    wording, text = passages.wording, passages.text
    said = [fold(text[start:end]) for start, end in words]
    colon = next((n for n, word in enumerate(said) if n and step < 0 and word[-1] == ":"), 0)
    if 0 < colon <= LONGEST_ITEM:
        return words[:colon]
    if style == "designation" and len(words) > 1:
        return words[:2] if _pattern(passages, words[:2][::step]) == style else words[:1]
    if style != "plain" and is_uniform and _style(passages, words[0]) == style:
        taken = 1
        while taken < min(len(words), LONGEST_ITEM):
            is_link = said[taken] in wording.words("name_links") and taken + 1 < len(words)
            if _style(passages, words[taken + is_link]) != style or said[taken + is_link] in wording.small:
                break
            taken += 1 + is_link
        return words[:taken]
    ends = (
        n
        for n, word in enumerate(said)
        if n and (word in wording.small - inner or wording.is_past(text[slice(*words[n])]))
    )
    count = next(ends, len(words))
    if step < 0 and 1 < count < len(said) and said[count] in wording.words("before_verbs"):
        count -= 1
    kept = words[: count if count <= room + (step > 0) else max(1, room - 1)]
    return _bare(passages, kept[::-1])[::-1] if step < 0 else kept


def _series(passages: Passages, items: list[Range], sentence: Range, signals: dict[str, float]) -> Series:
    text, (start, end), wording = passages.text, sentence, passages.wording
    before, after = text[start : items[0][0]], text[items[-1][1] : end]
    clause = re.split(r";|, (?=(?:\S+ ){3})", before)[-1]
    label = " ".join(clause.split()[-LEAD_WORDS:])
    if not wording.content(label):  # they are the sentence's subject, and what follows says what they are
        label = " ".join([*label.split(), *re.split("[,;]", after)[0].split()[:LEAD_WORDS]])
    rest = f"{' '.join(before.split()[-3 * LEAD_WORDS :])} … {' '.join(after.split()[:LEAD_WORDS])}"
    around = fold(f" {' '.join(before.split()[-3:])} … {' '.join(after.split()[:4])} ")
    hedges = (*sorted(wording.words("example_words")), *sorted(wording.words("and_so_on")))
    opening = next((one for one in hedges if re.search(rf"\W{re.escape(one)}\W", around)), "")
    signals |= {"after colon": before.rstrip(' "“').endswith(":")}
    context = Context(label, rest, tuple(passages.headings_at(start)))
    return Series("enumeration", items, [context], signals, opening=opening)
