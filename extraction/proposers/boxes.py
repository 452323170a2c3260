"""A value whose components stand in separate boxes, as an address's street and town do, or a first name and a surname."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from documents.folding import fold
from documents.model import Range, Span
from extraction.proposers.base import Request
from extraction.proposers.labels import Labels
from extraction.proposers.matching import Hit, Way
from records.reasons import Reason, because
from records.templates.spec import Rule
from records.templates.terms import is_term

LINES_BETWEEN_BOXES = 3
COLUMN_WIDTH = 60  # points; boxes whose labels start within it stand in one column


def with_boxes(request: Request, labels: Labels, rule: Rule, hits: list[Hit]) -> list[Hit]:
    """Add to a rule's hits the blocks of boxes that stand in its sections or right under one of its labels."""
    kind = request.spec.kind
    named = [part for part, terms in kind.box_labels.items() if any(is_term(terms, fold(one)) for one in rule.labels)]
    if len(named) == 1 and not kind.components:  # a surname is a name too
        return hits
    line_at, boxed = request.view.document.line_at, list[Hit]()
    heads = {line_at(site.label[0]) for site in labels.sites(rule.labels) if not site.is_prose}
    for block in _blocks(request, labels, hits):
        first = block[0].anchor[0]
        if len(block) > 1 and (rule.sections or heads & {line_at(first), line_at(first) - 1}):
            boxed += [replace(hit, block=str(first)) for hit in block]
    taken = [hit.candidate for hit in boxed]
    apart = (hit for hit in hits if not any(c.start < hit.candidate.end and hit.candidate.start < c.end for c in taken))
    return [*apart, *boxed]


def _blocks(request: Request, labels: Labels, labelled: list[Hit]) -> list[list[Hit]]:
    """Group the boxes that stand together in one section. A value under the field's own label may be one of them."""
    document, kind = request.view.document, request.spec.kind
    boxes = list(_boxes(request, labels))
    taken = {start for _, hit in boxes for start, _ in hit.candidate.span}
    labelled = [hit for hit in labelled if hit.way is Way.LABEL and kind.closing_component]
    partial = (hit for hit in labelled if kind.closing_component not in hit.candidate.parts)
    boxes += [(kind.main_component, hit) for hit in partial if hit.candidate.start not in taken]
    on_line = Counter((component, document.line_at(hit.anchor[0])) for component, hit in boxes)
    doubt = because(Reason.SEVERAL_VALUES) if max(on_line.values(), default=0) > 1 else None

    def order(hit: Hit) -> tuple[int, int]:
        return round(document.box(*hit.anchor)[0] / COLUMN_WIDTH) if doubt else 0, hit.anchor[0]

    blocks, last = list[list[Hit]](), 0
    for hit in sorted((hit for _, hit in boxes), key=order):
        line = document.line_at(hit.anchor[0])
        sections = {(request.sections.at(one), document.lines[one].section) for one in (line, last)}
        goes_on = blocks and 0 <= line - last <= LINES_BETWEEN_BOXES and len(sections) == 1
        if not goes_on or any(hit.candidate.parts.keys() & other.candidate.parts.keys() for other in blocks[-1]):
            blocks.append([])
        blocks[-1].append(replace(hit, doubt=doubt))
        last = document.line_at(hit.candidate.end - 1)
    return blocks


def _boxes(request: Request, labels: Labels) -> Iterator[tuple[str, Hit]]:
    view, kind = request.view, request.spec.kind
    for component, terms in kind.box_labels.items():
        for label, span in _filled(request, labels, terms, component == kind.main_component):
            box = view.worded(request.spec, span)
            if component != kind.main_component or component not in box.parts:
                box = replace(box, span=span[:1], parts={component: span[:1]})
            if any(map(str.isalnum, box.value)):
                yield component, Hit(box, Way.LABEL, label)


def _filled(request: Request, labels: Labels, terms: tuple[str, ...], is_main: bool) -> list[tuple[Range, Span]]:
    """Each of these labels with its box's lines. Numbered boxes that follow each other, as lines 1 and 2, are one."""
    found, line_at = list[tuple[Range, Span]](), request.view.document.line_at
    for site in labels.sites(terms):
        for span in [*site.beside, *site.below][:1] if site.is_marked and not site.is_prose else []:
            is_further = is_main and found and request.view.text[site.label[1] - 1] in "23"
            if is_further and line_at(site.label[0]) - line_at(found[-1][1][-1][0]) <= 1:
                found[-1] = found[-1][0], (*found[-1][1], *span[:1])
            else:
                found.append((site.label, span if is_main else span[:1]))
    return found
