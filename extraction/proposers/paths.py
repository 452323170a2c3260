"""Proposes what a template's `paths` point at in a file's XML or JSON, and compares it with the file's pages.

It is asked last, since data that the template knows is read by its paths alone and overrules what else was proposed.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from documents.folding import squash
from documents.model import Span
from documents.trees import Tree, trees_of
from documents.typography import plain_number
from extraction.proposers.base import Proposal, Proposer, Request
from extraction.view import Candidate, View
from records.conventions import Conventions
from records.reasons import Reason, because
from records.templates.paths import ROOT, compiled
from records.templates.spec import FieldSpec, Template
from records.types import value_key
from records.types.base import ReadingDoubt

_OF_DATA = Conventions(decimal=".", date_order="ymd", groups_by_space=False)
_NUMBER = re.compile(r"([-+]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30}))( [A-Z]{3})?")
_DAY = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)(?:\d{4,6}|[T Z+-][\d:.Z+-]*)?")


class PathProposer(Proposer):
    turn = 90
    _trees: list[Tree] | None = None

    def propose(self, request: Request) -> Iterator[Proposal]:
        if self._trees is None:
            self._trees = known_trees(request.view, request.template)
        if not request.whole.paths or not (trees := self._trees):
            return
        found = [one for tree in trees for one in _in_tree(request, tree)]
        others = [one for one in request.proposals.values() if not one.excluded]
        printed = [one for one in others if not any(tree.start <= one.candidate.start < tree.end for tree in trees)]
        is_stated = bool(found) or bool(request.column and any(_nodes(request.whole, tree.root) for tree in trees))
        for one in others:
            # A note in the data may say in words what no element does.
            is_in_words = one.tiers and not one.doubt and any(name.endswith("phrase") for name in one.signals)
            if is_stated or not (is_in_words or any(one is other for other in printed)):
                del request.proposals[one.candidate.span]
        if is_stated or any(tree.start <= start < tree.end for tree in trees for start, _ in request.unreadable):
            request.unreadable = ()
        read = [one for one in found if one.candidate.value is not None]
        for unread in (one for one in found if one.candidate.value is None):
            request.unreadable = unread.candidate.span
            for one in read:
                one.candidate.flaw = because(
                    Reason.UNREAD_CELL, f"'{request.column or request.name}' is no {request.spec.type}"
                )
        for one in read:
            request.proposals.pop(one.candidate.span, None)
        yield from _compared(request, read, [one for one in printed if one.tiers], trees)


def known_trees(view: View, template: Template) -> list[Tree]:
    """Return the document's data in which some path of the template finds anything. Other data is read by labels."""
    fields = [spec for spec in template.fields.values() if spec.paths]
    every = trees_of(view.document, ROOT) if fields else ()
    return [tree for tree in every if any(_nodes(spec, tree.root) for spec in fields)]


def _nodes(spec: FieldSpec, context: Any) -> list[tuple[Any, list[Any]]]:
    """What the first path that finds anything finds, each with its parts."""
    for whole, parts in map(compiled, spec.paths):
        if found := [node for node in whole(context) if not parts or not isinstance(node, str)]:  # text has no parts
            return [(node, [inner for part in parts for inner in part(node)] if parts else [node]) for node in found]
    return []


def _in_tree(request: Request, tree: Tree) -> Iterator[Proposal]:
    rows = [node for node, _ in _nodes(request.whole, tree.root)] if request.column else [tree.root]
    document = request.view.document
    for number, row in enumerate(row for row in rows if not isinstance(row, str)):
        for _, parts in _nodes(request.spec, row)[: 1 if request.column else None]:
            if span := tuple(piece for part in parts for piece in tree.ranges_of(part)):
                reason = f"it is at {document.lines[document.line_at(span[0][0])].path}"
                found = Proposal(_read(request.view, request.spec, span), reason, {"path:": 1.0}, is_stated=True)
                yield replace(found, tiers=(0,), row=f"data {tree.start}:{number}" if request.column else "")


def _read(view: View, spec: FieldSpec, span: Span) -> Candidate:
    """Data writes numbers and dates in one way, whatever its language. The value is None where it is of another type."""
    kind, text = spec.kind, view.document.read(span)
    text = next((meant for meant, codes in spec.codes.items() if text in codes), text)
    if spec.choices and text in spec.choices:
        return Candidate(span, text, source="path")
    if kind.is_verbatim and not spec.pattern:
        return replace(view.worded(spec, span), source="path")
    if kind.is_numeric and (number := _NUMBER.fullmatch(text)):
        text = plain_number(Decimal(number[1])) + (number[2] or "")
    elif kind.is_date and (day := _DAY.fullmatch(text)):
        text = "-".join(day.groups())
    if not (readings := kind.find(spec, text, _OF_DATA)):
        typed = kind.read_typed(spec, text, _OF_DATA) if spec.trust_data else []
        return Candidate(span, typed[0] if typed else None, source="path")
    reading, code = readings[0], readings[0].doubt_code
    if code is ReadingDoubt.NO_PERCENT_SIGN or (code is ReadingDoubt.CHECK_DIGIT and spec.trust_data):
        reading = reading.undoubted()
    return Candidate(span, reading.value, reading, "path")


def _compared(request: Request, data: list[Proposal], printed: list[Proposal], trees: list[Tree]) -> Iterator[Proposal]:
    """Yield the data's proposals, doubted where the page says something else, and then what the page says."""
    view, spec = request.view, request.spec
    best = min((tier for one in printed for tier in one.tiers), default=0)  # a better one may have read the data
    preferred = [one for one in printed if best in one.tiers]
    for one in preferred:
        one.is_stated = True
    if not preferred or (request.column and not (spec.required and spec.kind.is_numeric)):
        yield from data
        return

    def key(value: Any) -> str:  # a credit note's page may print as negative what its data has as positive
        return value_key(spec, value).lstrip("-")

    ends = [0, *(edge for tree in trees for edge in (tree.start, tree.end)), len(view.text)]
    pages = list(zip(ends[::2], ends[1::2], strict=True))
    anywhere = {key(one.value) for piece in pages for one in view.typed_within(spec, *piece)}
    words = squash(" ".join(view.text[start:end] for start, end in pages))
    is_sure = not request.column and any(not (one.doubt or one.candidate.doubt) for one in preferred)
    readings = {key(one.candidate.value) for one in printed}

    def is_printed(one: Candidate) -> bool:
        if spec.kind.is_worded:  # where a text begins and ends on a page is too unsure to contradict data
            return all(squash(view.text[start:end]) in words for start, end in one.span[:1])
        return key(one.value) in readings or (not is_sure and key(one.value) in anywhere)

    stated = {key(one.candidate.value) for one in data}
    other = next((one for one in preferred if key(one.candidate.value) not in stated), None)
    differing = [one for one in data if other and not is_printed(one.candidate)]
    for one in differing if other else ():
        one.candidate.flaw = because(Reason.PAGE_DISAGREES, other and other.candidate.value)
    yield from data
    if other and differing and not request.column:
        yield replace(other, excluded="the page says this, and the file's data says otherwise", tiers=())
