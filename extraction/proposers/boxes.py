"""A value whose components stand in separate boxes, as an address's street, town and postcode do."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from extraction.proposers.base import Request
from extraction.proposers.labels import Labels
from extraction.proposers.matching import Hit, Way
from records.reasons import Reason, because
from records.templates.spec import Rule

LINES_BETWEEN_BOXES = 3
COLUMN_WIDTH = 60  # points; boxes whose labels start within it stand in one column


def with_boxes(request: Request, labels: Labels, rule: Rule, hits: list[Hit]) -> list[Hit]:
    """Add to a rule's hits the blocks of boxes that stand in its sections or right under one of its labels."""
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
    taken = {hit.candidate.start for _, hit in boxes}
    partial = (hit for hit in labelled if hit.way is Way.LABEL and kind.closing_component not in hit.candidate.parts)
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
    main = request.spec.kind.main_component
    for component, terms in request.spec.kind.box_labels.items():
        for site in labels.sites(terms):
            for span in [*site.beside, *site.below][:1] if site.is_marked and not site.is_prose else []:
                box = request.view.worded(request.spec, span if component == main else span[:1])
                if component != main or main not in box.parts:
                    box = replace(box, span=span[:1], parts={component: span[:1]})
                if any(map(str.isalnum, box.value)):
                    yield component, Hit(box, Way.LABEL, site.label)
