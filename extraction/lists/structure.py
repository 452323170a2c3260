"""Finds the series that a document's layout makes: lists, sibling headings, repeated groups and labelled values."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from documents.model import Line, Range
from extraction.lists.passages import Paragraph, Passages
from extraction.lists.series import Context, Series, trimmed

SHORT_LINE, LONGEST_HEAD, LONGEST_ENTRY = 7, 6, 20  # words
_AFTER_HEAD = re.compile(r" ?:\s|\s[-–—]\s|\s\(|, |\t|\. ")
_NUMBERING = re.compile(r"(?:\d+(?:\.\d+)*\.|\d+\.\d+(?= \D{4})|\d{1,2}) (?=[^\W\d])")


def lists(passages: Passages) -> Iterator[Series]:
    """Yield each list, and all the lists under one heading together."""
    by_section, sections = defaultdict[int, list[Series]](list), passages.view.document.sections
    for first, entries, is_marked in _runs(passages):
        series = _entries(passages, first, entries, is_marked)
        yield series
        if parts := _split(passages, series):
            yield replace(series, items=parts, signals=series.signals | {"split": 1})
        if (section := entries[0].line.section) is not None and is_marked:
            for owner in {section, sections[section].parent} - {None}:
                by_section[owner or 0].append(series)
    for owner, own in by_section.items():
        if 1 < len(own) <= 8:
            titles = tuple(passages.view.document.headings_over(sections[owner].line))
            items = [item for one in own for item in one.items]
            yield Series("entries", items, [Context(sections[owner].title, "", titles)], {"several lists": 1})


def _split(passages: Passages, series: Series) -> list[Range]:
    """Return the items with each that is a short enumeration taken apart, or none where that changes nothing."""
    items = list[Range]()
    for start, end in series.items:
        cuts = [edge for cut in passages.wording.separator.finditer(passages.masked, start, end) for edge in cut.span()]
        parts = list(zip([start, *cuts[1::2]], [*cuts[::2], end], strict=True))
        items += parts if all(a < b and passages.text.count(" ", a, b) < 2 for a, b in parts) else [(start, end)]
    return items if len(items) > len(series.items) else []


def _runs(passages: Passages) -> Iterator[tuple[int, list[Paragraph], bool]]:
    """Yield the entries of each list, with the first one's number. Short lines in a row are a list without bullets."""
    paragraphs, open_lists = passages.paragraphs, dict[float, tuple[int, list[Paragraph]]]()
    for number, one in enumerate(paragraphs):
        depth, before = round(one.depth, 2), paragraphs[number - 1]
        is_inside = not depth and one.line.kind != "heading" and _goes_on(passages, number)
        for ended in [level for level in open_lists if level > depth and not is_inside]:
            yield *open_lists.pop(ended), True
        if depth:
            if depth in open_lists and not before.depth and passages.text[before.end - 1] == ":":
                yield *open_lists.pop(depth), True
            open_lists.setdefault(depth, (number, []))[1].append(one)
    yield from ((*one, True) for one in open_lists.values())

    def is_short(pair: tuple[int, Paragraph]) -> bool:
        one = pair[1]
        text = passages.text[one.start : one.end]
        is_plain = not one.depth and one.line.kind == "text" and one.line.markup is None and len(one.line.cells) <= 2
        return (
            is_plain and text[-1:] != ":" and len(_AFTER_HEAD.split(text)[0].split()) <= SHORT_LINE and len(text) < 160
        )

    for short, run in groupby(enumerate(paragraphs), is_short):
        own = list(run) if short else []
        starts = [n for n, (_, one) in enumerate(own) if not n or _is_apart(own[n - 1][1].line, one.line)]
        blocks = [own[start:end] for start, end in pairwise([*starts, len(own)])]
        for block in [own] * (len(blocks) == len(own)) + [part for whole in blocks for part in (whole, whole[1:])]:
            if len(block) > 1:  # the first of some lines may be their label
                yield block[0][0], [one for _, one in block], False


def _is_apart(above: Line, line: Line) -> bool:
    return line.top - above.bottom > 0.8 * line.size


def _goes_on(passages: Passages, number: int) -> bool:
    """Say whether a paragraph explains the entry above it, so that the list goes on after it."""
    paragraphs = passages.paragraphs
    if re.search(r"> (?:li|dd)\b", paragraphs[number].line.path):
        return True
    following = (one for one in paragraphs[number + 1 : number + 3] if one.depth or one.line.kind == "heading")
    return bool(after := next(following, None)) and bool(after and after.depth) and not paragraphs[number].line.path


def _entries(passages: Passages, first: int, entries: list[Paragraph], is_marked: bool) -> Series:
    text, heads = passages.text, [_head(passages, one) for one in entries]
    wholes = [trimmed(text, one.start, passages.sentence_at(one.start)[1]) for one in entries]
    is_long = any(text.count(" ", *whole) >= LONGEST_ENTRY for whole in wholes)
    has_heads = sum(map(bool, heads)) >= (0.3 if is_long else 0.6) * len(entries)
    items = [item for head, whole in zip(heads, wholes, strict=True) for item in (has_heads and head) or [whole]]
    above, titles = passages.paragraphs[max(0, first - 1)], tuple(passages.headings_at(entries[0].start))
    lead = text[slice(*passages.sentence_at(above.end - 1))] if first else ""
    is_introduced = lead.endswith(":") or above.line.kind == "heading" or len(lead.split()) <= SHORT_LINE
    context = Context(lead if is_introduced else next(iter(titles), ""), lead, titles)
    signals = {"no bullets": not is_marked, "introduced": is_introduced, "in code": entries[0].is_code}
    signals["under its first line"] = not is_marked and bool(first) and not _is_apart(above.line, entries[0].line)
    return Series("entries", items, [context], dict(signals))


def _head(passages: Passages, entry: Paragraph) -> list[Range]:
    """Return what an entry is about, where it has that in code font or bold, or before a colon or a dash."""
    text, heads, at = passages.text, list[Range](), entry.start
    for start, end in passages.marked(entry.start, entry.end):
        if start > at + 1 and not (heads and passages.wording.separator.fullmatch(passages.view.folded, at, start)):
            break
        heads.append(trimmed(text, start, end))
        at = end
    if heads and (at >= entry.end - 1 or _AFTER_HEAD.match(text, heads[-1][1]) or text.count(" ", at, entry.end) > 4):
        return heads
    cut = _AFTER_HEAD.search(text, entry.start, entry.end)
    is_short = cut and text.count(" ", entry.start, cut.start()) < LONGEST_HEAD
    return [trimmed(text, entry.start, cut.start())] if cut and is_short else []


def subheadings(passages: Passages) -> Iterator[Series]:
    """Yield the headings that stand directly under one heading."""
    document, children = passages.view.document, defaultdict[tuple[int | None, int], list[Range]](list)
    for section in document.sections:
        line = document.lines[section.line]
        number = _NUMBERING.match(passages.text, line.start, line.end)
        children[section.parent, section.level].append(
            trimmed(passages.text, number.end() if number else line.start, line.end)
        )
    for (parent, _), items in children.items():
        if len(items) > 1:
            titles = tuple(passages.headings_at(items[0][0]))
            is_top = parent is None or document.sections[parent].line == 0
            yield Series("headings", items, [Context(next(iter(titles), ""), "", titles)], {"outline": is_top})


def members(passages: Passages) -> Iterator[Series]:
    """Yield the same part of each member of a repeated group, as the name on each of a page's cards."""
    parts = defaultdict[tuple[str, str, int], dict[int, Range]](dict)
    tops: dict[str, int] = {}
    for line in passages.view.document.lines:
        if line.repeat and line.kind != "furniture" and line.markup is None and not line.item:
            tops.setdefault(line.repeat[0], line.start)
            for number, cell in enumerate(line.cells):
                parts[line.repeat[0], line.path, number].setdefault(line.repeat[1], (cell.start, cell.end))
    for (group, path, _), found in parts.items():
        items = [trimmed(passages.text, *one) for one in found.values()]
        if len(items) > 1 and all(passages.text.count(" ", *item) < LONGEST_ENTRY for item in items):
            titles, role = (
                tuple(passages.headings_at(tops[group])),
                " ".join(re.findall(r"\.(\S+)", " ".join(path.split(" > ")[-2:]))),
            )
            context = Context(f"{next(iter(titles), '')} {role}", "", titles)
            yield Series("members", items, [context], {"first part": items[0][0] <= tops[group] + 1})


def labelled(passages: Passages) -> Iterator[Series]:
    """Yield the values that stand by one label, wherever it recurs."""
    document, values = passages.view.document, defaultdict[str, list[Range]](list)
    for group in document.groups:
        start, end = group.value[0]
        if (
            passages.text.count(" ", *group.label) < LONGEST_HEAD
            and passages.text.count(" ", start, end) < LONGEST_ENTRY
        ):
            values[document.read((group.label,))].append(trimmed(passages.text, start, end))
    for label, items in values.items():
        context = Context(label, "", tuple(passages.headings_at(items[0][0])))
        is_list = any(passages.wording.separator.search(passages.view.folded, *item) for item in items)
        yield Series("labelled", items, [context], {"holds a list": is_list})
