"""An address written in separate boxes for street, town and postcode."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from agents.labels import Site, sites_of
from agents.matching import Hit, Matcher
from agents.routing import Routing
from embeddings.view import Candidate
from records.templates.spec import FieldSpec
from records.types.postal_address import BOX_LABELS

LINES_BETWEEN_BOXES = 3
COLUMN_WIDTH = 60  # points
Box = tuple[str, Site, Candidate]


def box_blocks(matcher: Matcher, spec: FieldSpec, routing: Routing, labelled: list[Hit]) -> Iterator[list[Hit]]:
    """Boxes that stand together in one section. A value under the field's own label may be the street's box."""
    document = matcher.view.document
    boxes = list(_boxes(matcher, spec))
    taken = {candidate.start for _, _, candidate in boxes}
    streets = [hit for hit in labelled if "postcode" not in hit.candidate.parts and hit.candidate.start not in taken]
    boxes += [("street", Site(hit.anchor, "label"), hit.candidate) for hit in streets if hit.kind == "label"]
    blocks: list[list[Box]] = []
    last = 0
    lines = Counter((component, document.line_at(site.label[0])) for component, site, _ in boxes)
    doubt = "two addresses stand side by side here" if max(lines.values(), default=0) > 1 else None
    for box in sorted(
        boxes, key=lambda box: (round(document.box(*box[1].label)[0] / COLUMN_WIDTH) if doubt else 0, box[1].label)
    ):
        line = document.line_at(box[1].label[0])
        together = 0 <= line - last <= LINES_BETWEEN_BOXES and routing.at(line) == routing.at(last)
        together = together and document.lines[line].section == document.lines[last].section
        if not blocks or not together or any(set(box[2].parts) & set(other[2].parts) for other in blocks[-1]):
            blocks.append([])
        blocks[-1].append(box)
        last = document.line_at(box[2].end - 1)
    for block in blocks:
        if len(block) > 1:
            yield [Hit(candidate, "label", site.label, doubt) for _, site, candidate in block]


def _boxes(matcher: Matcher, spec: FieldSpec) -> Iterator[Box]:
    view = matcher.view
    for component, labels in BOX_LABELS.items():
        for site in sites_of(view, labels, matcher.every_label):
            for span in [*site.beside, *site.below][:1] if site.kind == "label" and site.is_marked else []:
                candidate = view.worded(spec, span if component == "street" else span[:1], "cell")
                if component != "street" or "street" not in candidate.parts:
                    candidate = replace(candidate, span=span[:1], parts={component: span[:1]})
                if any(map(str.isalnum, candidate.value)):
                    yield component, site, candidate
