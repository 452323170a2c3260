"""Finds answers without a model, and follows found ones along their column, their list or their phrasing."""

import re

from agents.asking.passages import Passage, Passages, stems_of
from agents.asking.question import Question, values_in
from documents.folding import any_of
from documents.model import Range, Row
from extraction.view import View
from records import languages

NEARLY_AS_GOOD = 0.8  # of the best value's score, which another must reach to be an answer too
LONGEST_ITEM = 6  # words; more make a clause
LONGEST_LIST = 40  # lines
ITEM_WEIGHT = 0.05  # so that of two lists that fit as well, the longer wins
REACH = {"quantity": 22, "code": 70}  # characters around a value that say what it is; less for the commonest shapes
USUAL_REACH = 150
_OPENER = re.compile(rf"(?:\b{any_of(languages.words('question.list_openers'))}\b:?|:) ?")
_CONJUNCTION = any_of(languages.words("question.conjunctions"))
_SEPARATOR = re.compile(rf"[,;] (?:{_CONJUNCTION} )?| {_CONJUNCTION} ")


def first_answers(passages: Passages, question: Question, found: list[Passage]) -> list[Range]:
    """Return the answers of the first way that gives any: a label, list, column or section, or values of the kind."""
    return (
        _labelled(passages.view, question)
        or _named_list(passages, question)
        or _named_column(passages.view, question)
        or _named_section(passages.view, question)
        or _typed(passages, question, found)
    )


def follow(passages: Passages, question: Question, known: list[Range]) -> list[Range]:
    """Return what stands in the same list, column or phrasing as a known answer, and overlaps none."""
    view, more = passages.view, []
    for start, end in known:
        more += (
            _same_list(view, passages, start, end)
            + _same_column(view, question, start, end)
            + _same_phrasing(view, start, end)
        )
    return [one for one in dict.fromkeys(more) if not any(one[0] < end and start < one[1] for start, end in known)]


def _labelled(view: View, question: Question) -> list[Range]:
    """Return the values whose label says all that the question does."""
    asked, found = question.focus | question.topic, []
    for group in view.document.groups:
        label, whole = set(stems_of(view.text[slice(*group.label)])), (group.value[0][0], group.value[-1][1])
        if asked and asked <= label and len(view.place(group.label[0])[1].cells) <= 2:
            found += (values_in(view, question, *whole) if question.kind != "term" else []) or [group.value[0]]
    return found


def _items(view: View, start: int, end: int) -> list[Range]:
    """Return the items of an enumeration that starts here. It ends after a conjunction, or at the first long stretch."""
    stop = re.compile(r"[.:)](?:\s|$)|[\n\t]|$").search(view.text, start, end)
    end, items, is_last = stop.start() if stop else end, [], False
    for separator in [*_SEPARATOR.finditer(view.text, start, end), None]:
        last = separator.start() if separator else end
        if not 0 < len(view.text[start:last].split()) <= LONGEST_ITEM:
            break
        items.append((start, last))
        if separator is None or is_last:
            break
        start, is_last = separator.end(), bool(re.search(_CONJUNCTION, separator[0]))
    return items


def _named_list(passages: Passages, question: Question) -> list[Range]:
    """Return the items of the best list that the question's noun introduces."""
    view, lists = passages.view, []
    for passage in (one for one in passages.all if one.stems & question.focus):
        for opener in _OPENER.finditer(view.folded, passage.start, passage.end):
            lead = stems_of(view.text[max(passage.start, opener.start() - 40) : opener.start()])[-2:]
            if question.focus.isdisjoint(lead):
                continue
            items = _items(view, opener.end(), passage.end) or _lines_below(view, opener.end())
            if question.kind != "term":
                items = [value for item in items for value in values_in(view, question, *item)[:1]]
            if len(items) > 1:
                lists.append(
                    (passages.coverage(passage, set(question.focus | question.topic)) + ITEM_WEIGHT * len(items), items)
                )
    return max(lists, key=lambda pair: pair[0])[1] if lists else []


def _lines_below(view: View, position: int) -> list[Range]:
    """Return the short lines after one that ends in a colon."""
    index = view.document.line_at(position - 1)
    items: list[Range] = []
    for line in (
        view.document.lines[index + 1 : index + LONGEST_LIST] if position >= view.document.lines[index].end else []
    ):
        if line.kind != "text" or len(view.document.text_of(line).split()) > LONGEST_ITEM:
            break
        items.append((line.start + (2 if view.text[line.start] in "-•*" else 0), line.cells[0].end))
    return items


def _named_column(view: View, question: Question) -> list[Range]:
    """Return the column whose header shares most with the question, in the rows that its other words pick out."""
    words, best = question.focus | question.topic, (0.0, list[Range]())
    for table in view.document.tables:
        for number, column in enumerate(table.columns):
            header = set(stems_of(column.header))
            fit = (len(header & words) + len(header & question.focus) / 2) / len(header) if header else 0
            rows = [row for row in table.rows if number in row.cells]
            texts = [
                set(stems_of(" ".join(view.document.read(span) for c, span in row.cells.items() if c != number)))
                for row in rows
            ]
            picks = [
                [n for n, text in enumerate(texts) if any(w[:6] == word[:6] for w in text)]
                for word in sorted(question.topic - header)
            ]
            picks = [pick for pick in picks if 1 < len(pick) < len(rows)]
            in_all = [n for n in range(len(rows)) if all(n in pick for pick in picks)]
            picked = in_all if len(in_all) > 1 else max(picks, key=len, default=in_all)
            cells = [rows[n].cells[number][0] for n in picked]
            if question.kind != "term":
                cells = [value for cell in cells for value in values_in(view, question, *cell)[:1]]
            if cells and fit > 0.5 and (score := fit + len(header & words)) > best[0]:
                best = (score, cells)
    return best[1]


def _named_section(view: View, question: Question) -> list[Range]:
    """Return the short lines under a heading that is little more than the question's noun."""
    for section in view.document.sections if question.kind == "term" else []:
        title = set(stems_of(section.title))
        if title & question.focus and 2 * len(title & (question.focus | question.topic)) > len(title):
            if len(items := _lines_below(view, view.document.lines[section.line].end)) > 1:
                return items
    return []


def _typed(passages: Passages, question: Question, found: list[Passage]) -> list[Range]:
    """Return values of the question's kind, in the passages that have its words nearest to them."""
    view, words = passages.view, set(question.topic or question.focus - question.signs) - {question.unit}
    if question.kind == "term":
        names = [(rank, name) for rank, passage in enumerate(found) for name in _capitalised(view, passage, question)]
        # In "the Saturn rocket" the question's noun says what the name is.
        classed = [(a, b) for _, (a, b) in names if not question.focus.isdisjoint(stems_of(view.text[a : b + 14])[-2:])]
        return classed or [name for rank, name in names if rank == 0]
    reach = REACH.get(question.kind, USUAL_REACH)
    scored = []
    for passage in passages.all:
        for start, end in (
            values_in(view, question, passage.start, passage.end) if passage.stems & (words | question.focus) else []
        ):
            near = frozenset(stems_of(view.text[max(passage.start, start - reach) : min(passage.end, end + reach)]))
            scored.append((passages.coverage(Passage(start, end, near), words), near, (start, end)))
    if not scored or (best := max(scored, key=lambda one: one[0]))[0] == 0:
        every = values_in(view, question, 0, len(view.text))
        if not words:  # the question asks only for a kind of value
            sums = [one for one in every if not view.text[one[0]].isalnum()] if question.kind == "quantity" else []
            return sums or every
        nearest = ([one for one in every if passage.start <= one[0] < passage.end] for passage in found)
        return next(filter(None, nearest), every if len(every) == 1 else [])
    subject = {word for word in stems_of(question.text) if word in words and word in best[1]}
    first = next(
        (word for word in stems_of(question.text) if word in words and any(word in near for _, near, _ in scored)), None
    )
    if question.kind in ("quantity", "code") and first:  # "amounts of salt": the first word says what is measured
        return [place for _, near, place in scored if first in near]
    return [place for score, near, place in scored if score >= NEARLY_AS_GOOD * best[0] and near & subject]


def _capitalised(view: View, passage: Passage, question: Question) -> list[Range]:
    names = re.compile(r"(?<=[a-z,] )[A-Z][\w.-]*\w(?: [A-Z\d][\w-]*)*").finditer(view.text, passage.start, passage.end)
    return [name.span() for name in names if not set(stems_of(name[0])) <= question.focus | question.topic]


def _same_list(view: View, passages: Passages, start: int, end: int) -> list[Range]:
    passage = next((one for one in passages.all if one.start <= start < one.end), None)
    openers = _OPENER.finditer(view.folded, passage.start, start) if passage else ()
    lists = (_items(view, opener.end(), passage.end) for opener in openers if passage)
    return next((items for items in lists if (start, end) in items), [])


def _same_column(view: View, question: Question, start: int, end: int) -> list[Range]:
    """Return the rest of a column, among the rows that start as this one does, or all of them where none does."""
    _, line, number = view.place(start)
    cell, row = line.cells[number], view.row_of(line)
    if row is None or line.table is None or cell.column is None or (cell.start, cell.end) != (start, end):
        return []
    rows = [
        other for other in view.document.tables[line.table].rows if cell.column in other.cells and not other.subtotal
    ]
    alike = [other for other in rows if other.label == row.label]
    columns = view.document.tables[line.table].columns
    is_form = len(columns) == 2 and cell.column == 1 and not columns[1].header  # each row has a label of its own

    def asked_in(other: Row) -> set[str]:
        texts = (view.document.read(span) for column, span in other.cells.items() if column != cell.column)
        return set(stems_of(" ".join(texts))) & question.topic

    is_picked_out = is_form or (cell.column and not question.topic.isdisjoint(stems_of(row.label)))
    wanted = asked_in(row)
    return [
        other.cells[cell.column][0]
        for other in (alike if len(alike) > 1 or is_picked_out else rows)
        if wanted <= asked_in(other)
    ]


def _same_phrasing(view: View, start: int, end: int) -> list[Range]:
    """Return the figures of the same shape that stand beside the same two words."""
    value = view.folded[start:end]
    if not re.search(r"\d", value):
        return []
    shape = re.sub(
        r"\d+", lambda digits: r"\d+" if len(digits[0]) < 4 else rf"\d{{{len(digits[0])}}}", re.escape(value)
    )
    before, after = (
        re.search(r"(?:[^\W\d]+[^\w\n]+){2}$", view.folded[max(0, start - 40) : start]),
        re.match(r"(?: [^\W\d]+){2}", view.folded[end:]),
    )
    if not before and not after:
        return []
    pattern = rf"{re.escape(before[0]) if before and not after else ''}(?<![\w.])({shape})(?!\w){re.escape(after[0]) if after else ''}"
    return [found.span(1) for found in re.finditer(pattern, view.folded)]
