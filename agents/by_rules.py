"""A field's shortlist by what its template says: labels, phrases, sections and exclusions."""

from dataclasses import replace
from functools import partial

from agents.address_boxes import box_blocks
from agents.labels import sites_of
from agents.matching import Hit, Matcher
from agents.options import Option, observe, period_of
from agents.routing import Routing
from documents.folding import fold
from documents.model import Span
from embeddings.view import View
from records.observations import Evidence, Scope, evidence_for
from records.templates.spec import FieldSpec, Rule, Template
from records.templates.terms import is_term, term_pattern
from records.types.postal_address import BOX_LABELS

MOST_EXCLUDED = 6  # kept as rivals
NEARBY = 90  # characters, in a long line
OUTSIDE = "it stands outside the field's sections"
_REASONS = {
    "label": "it has the label '{}'",
    "fuzzy": "its label '{}' is nearly one of the field's",
    "prose": "it follows '{}' in a sentence",
    "phrase": "it stands in the phrase '{}'",
    "caption": "it stands above the caption '{}'",
    "total": "it is the total under the field's subheading",
    "any": "it is a value of this type in the field's section",
}


class RuleSearch:
    def __init__(self, view: View, template: Template, routing: Routing) -> None:
        self.view, self.template, self.routing = view, template, routing
        self._verdicts: dict[tuple[object, ...], str] = {}
        labels = [label for name in template.fields for rule in template.rules(name) for label in rule.labels]
        if any(field.type == "postal-address" for field in template.fields.values()):
            labels += [label for box in BOX_LABELS.values() for label in box]
        self.matcher = Matcher(view, tuple(dict.fromkeys(labels)))

    def options(self, name: str) -> list[Option]:
        spec, rules = self.template.fields[name], self.template.rules(name)
        found = [pair for number, rule in enumerate(rules) for pair in self._exact(name, spec, number, rule)]
        if not any(not verdict and hit.kind != "prose" for _, hit, verdict, _ in found):
            for number, rule in enumerate(rules):
                found += [
                    (number, hit, self.verdict(name, rule, hit), "") for hit in self.matcher.fuzzy_hits(spec, rule)
                ]
        kept = [entry for entry in found if not entry[2]]
        outside = [entry for entry in found if entry[2] == OUTSIDE and spec.widen and entry[1].kind != "any"]
        refused = [
            entry for entry in found if entry[2] and entry[1].kind not in ("any", "prose") and entry not in outside
        ]
        entries = [*kept, *outside[: None if not kept else MOST_EXCLUDED], *refused[:MOST_EXCLUDED]]
        return [self._option(name, spec, *entry) for entry in entries]

    def unreadable(self, name: str) -> list[Evidence]:
        spec = self.template.fields[name]
        spans = [
            span
            for rule in self.template.rules(name)
            for span in self.matcher.unreadable(spec, rule)
            if not self.place_verdict(name, rule, self.view.document.line_at(span[0][0]))
        ]
        return evidence_for(self.view.document, spans[0]) if spans else []

    def scope_at(self, name: str, position: int) -> Scope:
        sections = self.routing.at(self.view.document.line_at(position))
        return Scope.usual(
            name, [self.template.fields[name].scope, *(self.template.all_sections[s].scope for s in sections)]
        )

    def place_verdict(self, name: str, rule: Rule, line: int) -> str:
        """Why the rule does not apply on this line, or nothing where it does."""
        key = (name, rule.sections, rule.not_sections, sections := self.routing.at(line))
        if key not in self._verdicts:
            self._verdicts[key] = self._verdict_in(name, rule, sections)
        return self._verdicts[key]

    def _verdict_in(self, name: str, rule: Rule, sections: tuple[str, ...]) -> str:
        if barred := [section for section in sections if section in rule.not_sections]:
            return f"it stands in the section '{barred[0]}', which excludes this field"
        if not rule.sections or not set(sections).isdisjoint(rule.sections):
            return ""
        if sections and (owner := self._competitor(name, sections[-1])):
            return f"it stands in the section '{sections[-1]}', which belongs to '{owner}'"
        return OUTSIDE

    def verdict(self, name: str, rule: Rule, hit: Hit) -> str:
        view, candidate = self.view, hit.candidate
        index, line, _ = view.place(candidate.start)
        place = self.place_verdict(name, rule, index)
        if place and place != OUTSIDE:
            return place
        if hit.kind == "any" and rule.sections and line.kind == "furniture":
            return "it is in a running header or footer"
        start = max(
            view.place(min(hit.anchor[0], candidate.start))[1].start, min(hit.anchor[0], candidate.start) - NEARBY
        )
        if rule.not_near and (
            near := term_pattern(rule.not_near).search(view.folded, start, min(line.end, candidate.end + NEARBY))
        ):
            return f"it stands near '{view.text[near.start() : near.end()]}'"
        for phrase in rule.not_phrases:
            if candidate.span in view.remember(("barred", name, phrase), partial(self._spans_in, name, phrase)):
                return f"it stands in the phrase '{phrase}', which excludes it"
        header = fold(view.header_at(candidate.start))
        if rule.not_column and term_pattern(rule.not_column).search(header):
            return "its column is ruled out"
        if rule.column and not term_pattern(rule.column).search(header):
            return "it is not in the wanted column"
        cell = line.cells[view.place(candidate.start)[2]]
        if rule.whole_cell and any(
            map(str.isalnum, view.text[cell.start : candidate.start] + view.text[candidate.end : cell.end])
        ):
            return "it is only part of its cell"
        if rule.dated and not period_of(view, header):
            return "its column names no period"
        row = view.row_of(line)
        if rule.under and not (row and is_term(rule.under, fold(row.under))):
            return "it is not under the wanted subheading"
        return place

    def _exact(self, name: str, spec: FieldSpec, number: int, rule: Rule) -> list[tuple[int, Hit, str, str]]:
        hits = list(self.matcher.hits(spec, rule))
        boxed: list[tuple[Hit, str]] = []
        if spec.type == "postal-address":
            document = self.view.document
            sites = sites_of(self.view, rule.labels, self.matcher.every_label) if rule.labels else []
            heads = {document.line_at(site.label[0]) for site in sites if site.kind == "label"}
            for block in box_blocks(self.matcher, spec, self.routing, hits):
                first = document.line_at(block[0].anchor[0])
                if rule.sections or heads & {first, first - 1}:
                    boxed += [(hit, str(block[0].anchor[0])) for hit in block]
            in_boxes = [hit.candidate for hit, _ in boxed]
            hits = [
                hit
                for hit in hits
                if not any(c.start < hit.candidate.end and hit.candidate.start < c.end for c in in_boxes)
            ]
        if rule.sections or self.template.fields[name].phrases:  # the template has said more exactly where it stands
            hits = [
                replace(hit, doubt=hit.doubt or "its label is inside a sentence") if hit.kind == "prose" else hit
                for hit in hits
            ]
        return [
            (number, hit, self.verdict(name, rule, hit), block) for hit, block in [*((hit, "") for hit in hits), *boxed]
        ]

    def _spans_in(self, name: str, phrase: str) -> set[Span]:
        return {hit.candidate.span for hit in self.matcher.in_phrase(self.template.fields[name], phrase, lists=True)}

    def _competitor(self, name: str, section: str) -> str | None:
        fields = self.template.fields
        alike = (other for other in fields if other != name and fields[other].type == fields[name].type)
        return next(
            (other for other in alike if any(section in rule.sections for rule in self.template.rules(other))), None
        )

    def _option(self, name: str, spec: FieldSpec, number: int, hit: Hit, verdict: str, block: str) -> Option:
        view, rule = self.view, self.template.rules(name)[number]
        observation = observe(view, spec, hit.candidate, self.scope_at(name, hit.candidate.start))
        widened = verdict == OUTSIDE and spec.widen
        guessed = self.routing.is_guessed(view.document.line_at(hit.candidate.start), rule.sections)
        doubts = [
            observation.doubt,
            hit.doubt,
            OUTSIDE if widened else None,
            "its section was recognised only by likeness" if guessed else None,
            None if rule.sure else "the template marks this way of finding it as unsure",
        ]
        observation.doubt, observation.block = next(filter(None, doubts), None), block
        anchor = view.document.read((hit.anchor,))
        observation.reason = _REASONS[hit.kind].format(anchor)
        return Option(
            observation=observation,
            rule=number,
            kind=hit.kind,
            excluded="" if widened else verdict,
            widened=widened,
            anchor=hit.anchor[0],
            siblings=hit.siblings,
            period=period_of(view, view.header_at(hit.candidate.start))
            if hit.kind != "phrase" and spec.kind.is_numeric
            else "",
        )
