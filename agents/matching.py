"""The candidates that one rule of a template points at."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from agents import doubts
from agents.labels import Site, fuzzy_sites_of, sites_of
from documents.folding import fold, squash
from documents.model import Cell, Range, Span
from embeddings.neighbourhoods import cell_above
from embeddings.view import Candidate, View
from records import languages
from records.templates.spec import FieldSpec, Rule
from records.templates.terms import is_term, phrase_patterns, term_pattern
from records.types.postal_address import postcode_pattern

Kind = Literal["label", "phrase", "caption", "total", "any", "fuzzy", "prose"]
_NOT_STATED = frozenset(["", *map(squash, languages.words("not_stated"))])
_REST_OF_SENTENCE = re.compile(r"(?:[^.\n]|\.(?!\s)){0,90}")
_LIST_SEPARATOR = re.compile(r"[;,]\s|\s(?:and|och|und|en|et)\s|^[-•*]\s")


@dataclass(slots=True)
class Hit:
    candidate: Candidate
    kind: Kind
    anchor: Range  # the words that pointed at it
    doubt: str | None = None
    siblings: int = 1  # how many figures its label has


@dataclass
class Matcher:
    view: View
    every_label: tuple[str, ...]

    def hits(self, spec: FieldSpec, rule: Rule) -> Iterator[Hit]:
        for site in sites_of(self.view, rule.labels, self.every_label) if rule.labels else []:
            yield from self.at_site(spec, site)
        for phrase in rule.phrases:
            yield from self.in_phrase(spec, phrase, spec.is_list or rule.combine == "join")
        if rule.captions:
            yield from self._over_captions(spec, rule.captions)
        if rule.totals:
            yield from self._totals(spec, rule.totals)
        if rule.any_value:
            for candidate in self.view.typed(spec):
                if not _is_lone_name(spec, candidate):
                    yield Hit(candidate, "any", candidate.span[0])

    def fuzzy_hits(self, spec: FieldSpec, rule: Rule) -> Iterator[Hit]:
        for site in fuzzy_sites_of(self.view, rule.labels, self.every_label) if rule.labels else []:
            yield from self.at_site(spec, site)

    def unreadable(self, spec: FieldSpec, rule: Rule) -> Iterator[Span]:
        """Text beside one of the rule's labels, or figures below it, that is no value of the field's type."""
        read = self.view.document.read
        for site in sites_of(self.view, rule.labels, self.every_label) if rule.labels else []:
            is_heading = self.view.place(site.label[0])[1].kind == "heading"
            regions = site.beside or [span for span in site.below if re.fullmatch(r"\S*\d\S*", read(span[:1]))]
            if site.kind == "label" and site.is_marked and regions and not is_heading and not self.at_site(spec, site):
                if squash(read(regions[0][:1])) not in _NOT_STATED:
                    yield regions[0][:1]

    def at_site(self, spec: FieldSpec, site: Site) -> list[Hit]:
        if site.kind == "prose":
            shaped = spec.type not in ("text", "organization", "boolean") or spec.pattern
            found = [c for span in site.beside if shaped for c in self.view.typed_within(spec, *span[0])][:1]
            unlabelled = (one for one in found if not re.search(r"\w ?:", self.view.text[site.label[1] : one.start]))
            return [Hit(one, "prose", site.label, doubts.in_sentence(self.view, spec, site, one)) for one in unlabelled]
        found = self._beside(spec, site)
        siblings = len(found) if spec.kind.is_numeric and not spec.is_list else 1
        found = found or [candidate for span in site.below for candidate in self.values_in(spec, span, strict=True)]
        if not site.is_marked and _is_worded(spec):
            return [Hit(one, "prose", site.label, "nothing sets it apart from its label") for one in found]
        return [
            Hit(one, site.kind, site.label, doubts.beside_label(self.view, spec, site, one, _is_worded(spec)), siblings)
            for one in found
        ]

    def values_in(self, spec: FieldSpec, span: Span, strict: bool = False) -> list[Candidate]:
        """The field's value in a region, or all of them for a list. `strict` wants it at the region's start."""
        view = self.view
        if squash(view.document.read(span[:1])) in _NOT_STATED and spec.type != "boolean":
            return []
        if spec.type == "postal-address":
            return self._address_in(spec, span)
        if _is_worded(spec) and spec.type != "person-name":
            texts = [view.worded(spec, piece, "cell") for piece in self._texts_in(spec, span)]
            return [text for text in texts if spec.type == "text" or any(map(str.isalpha, text.value))]
        lines = span if spec.is_list or spec.type in ("email", "phone", "choice", "boolean") else span[:1]
        found = [candidate for start, end in lines for candidate in view.typed_within(spec, start, end)]
        if (
            spec.type == "person-name"
            and not found
            and re.fullmatch(r"[a-zà-ÿ'-]+( [a-zà-ÿ'-]+){1,3}", view.document.read(span[:1]))
            and not strict
        ):
            return [view.worded(spec, span[:1], "cell")]  # typed in lower case
        if spec.type == "person-name" and len(found) > 1 and not spec.is_list:
            joint = view.text[found[0].end : found[1].start]
            if (
                joint == ", "
                and " " not in found[0].value
                and found[0].start == span[0][0]
                and found[1].end == span[0][1]
            ):
                return [view.worded(spec, span[:1], "cell")]  # the surname comes first
            if re.fullmatch(r" (and|&) (\w{2,4}\.? )?", joint):
                return found[:2]  # a conflict, where one is wanted
        if (
            spec.type == "boolean"
            and {one.value for one in found} == {True, False}
            and re.fullmatch(r"\w+ ?(/|or) ?\w+", view.document.read(span[:1]))
        ):
            return []  # a choice that nobody has made
        if spec.type == "identifier" and not spec.pattern and not spec.is_list:
            if code := re.fullmatch(r"[A-Z\d]+(?:[ /.-][A-Z\d]+)*", view.text[slice(*span[0])]):
                return [Candidate(span[:1], code[0])]
        if (
            strict
            and found
            and (spec.pattern or spec.kind.is_numeric or spec.type == "identifier")
            and found[0].start > span[0][0] + 4
        ):
            return []
        return found if spec.is_list or spec.choices else found[:1]

    def _beside(self, spec: FieldSpec, site: Site) -> list[Candidate]:
        """A row's label has a figure in each column; any other label has one value."""
        if not spec.kind.is_numeric:
            regions = site.beside if spec.choices or spec.type in ("boolean", "email", "phone") else site.beside[:1]
            found = [candidate for span in regions for candidate in self.values_in(spec, span, not site.is_marked)]
            return found if spec.is_list or spec.choices or spec.type == "person-name" else found[:1]
        figures: list[Candidate] = []
        for span in site.beside:
            found = self.values_in(spec, span if spec.is_list else span[:1], bool(figures) or not site.is_marked)
            if not found and re.search(r"[^\W\d]{5}", self.view.text[slice(*span[0])]):
                break
            figures += found
        return figures

    def _texts_in(self, spec: FieldSpec, span: Span) -> Iterator[Span]:
        text = self.view.text
        if spec.is_list:
            for start, end in span:
                edges = [
                    start,
                    *(start + edge for cut in _LIST_SEPARATOR.finditer(text[start:end]) for edge in cut.span()),
                    end,
                ]
                yield from (((a, b),) for a, b in zip(edges[::2], edges[1::2], strict=True) if squash(text[a:b]))
            return
        count = 1
        while count < len(span) and (
            text[span[count - 1][1] - 1] in ",-&" or text[span[count - 1][1]] == " " or text[span[count][0]].islower()
        ):
            count += 1
        yield span[:count]

    def _address_in(self, spec: FieldSpec, span: Span) -> list[Candidate]:
        view = self.view
        postcode = postcode_pattern(view.conventions.territory)
        lines: list[Range] = []
        for start, end in span:
            contact = re.search(r",? ?(\S+@\S+|\+?\d[\d ]{9,})", view.text[start:end])
            if contact and not contact.start():
                break
            lines.append((start, start + contact.start() if contact else end))
            if contact or ((len(lines) > 1 or "," in view.text[start:end]) and postcode.search(view.text, start, end)):
                break
        if not lines:
            return []
        inside = view.typed_within(spec, lines[0][0], lines[-1][1])
        written = view.document.read(tuple(lines))
        if len(re.findall(r"\b[a-z]{2,}\b", written)) > 2 and not written.islower():  # a sentence
            return inside[:1]
        whole = view.worded(spec, tuple(lines), "cell")
        return [whole] if "street" in whole.parts or len(whole.parts) > 1 else []

    def in_phrase(self, spec: FieldSpec, phrase: str, lists: bool = False) -> Iterator[Hit]:
        view = self.view
        before, after = phrase_patterns(phrase)
        free_text = _is_worded(spec) and spec.type in ("text", "organization")
        if before is None:
            assert after
            for candidate in view.typed(spec):
                if closing := after.match(view.folded, candidate.end):
                    yield Hit(candidate, "phrase", (candidate.start, closing.end()))
            return
        for opening in view.matches(before, (phrase.partition("{}")[0].strip(),)):
            if phrase.partition("{}")[0].rstrip().endswith("...") and not free_text:
                reach = _REST_OF_SENTENCE.match(view.text, opening.end())
                later = view.typed_within(spec, opening.end(), reach.end()) if reach else []
                yield from [
                    Hit(c, "phrase", opening.span()) for c in later if after is None or after.match(view.folded, c.end)
                ][:1]
                continue
            gap = re.compile(r"[^\w\n]{0,4}").match(view.text, opening.end())
            start = gap.end() if gap else opening.end()
            found = (
                self._free_text(spec, start, after) if free_text else view.typed_within(spec, opening.end(), start + 5)
            )
            for candidate in found:
                lead = view.folded[start : candidate.start]
                if not re.search(r"[\w\n]", lead) or (
                    spec.type == "person-name" and lead.strip(". ") in languages.words("honorifics")
                ):
                    if after is None or after.match(view.folded, candidate.end):
                        yield Hit(candidate, "phrase", opening.span())
                        yield from self._rest_of_list(spec, candidate, opening.span()) if lists else ()
                    break

    def _rest_of_list(self, spec: FieldSpec, first: Candidate, anchor: Range) -> Iterator[Hit]:
        end = first.end
        for candidate in self.view.typed_within(spec, end, end + 300):
            if not _LIST_SEPARATOR.fullmatch(self.view.text, end, candidate.start):
                break
            end = candidate.end
            yield Hit(candidate, "phrase", anchor)

    def _free_text(self, spec: FieldSpec, start: int, after: re.Pattern[str] | None) -> list[Candidate]:
        """Up to the phrase's closing words, or else to the end of the sentence."""
        sentence = re.compile(r"(?:[^.;\t\n]|\.(?!\s|$)|(?<=\b[A-Z])\.){1,400}").match(self.view.text, start)
        if not sentence:
            return []
        closing = after.search(self.view.folded, start + 1, sentence.end() + 60) if after else None
        if after and (not closing or closing.start() > sentence.end() + 1):
            return []
        return [self.view.worded(spec, ((start, closing.start() if closing else sentence.end()),), "framed")]

    def _over_captions(self, spec: FieldSpec, captions: tuple[str, ...]) -> Iterator[Hit]:
        """The nearest value above a caption, as a name stands above its title under a signature."""
        view = self.view
        for found in view.matches(term_pattern(captions), captions):
            index, line, number = view.place(found.start())
            cell: Cell | None = line.cells[number]
            if not is_term(captions, view.folded[line.cells[number].start : line.cells[number].end]):
                continue
            for _ in range(2):
                if cell := cell and cell_above(view, index, cell):
                    index, values = (
                        view.document.line_at(cell.start),
                        self.values_in(spec, ((cell.start, cell.end),), strict=True),
                    )
                    if whole := [
                        one
                        for one in values
                        if 2 * (one.end - one.start) > cell.end - cell.start and not _is_lone_name(spec, one)
                    ]:
                        yield Hit(whole[0], "caption", found.span())
                        break

    def _totals(self, spec: FieldSpec, subheadings: tuple[str, ...]) -> Iterator[Hit]:
        """The first subtotal under a subheading, where that row has no label or a bare one such as "Total"."""
        for table in self.view.document.tables:
            done = None
            for row in table.rows:
                bare = not row.label or (row.subtotal and len(row.label.split()) == 1)
                if bare and row.under != done and is_term(subheadings, fold(row.under)):
                    done = row.under
                    found = [
                        c for _, span in sorted(row.cells.items()) for c in self.values_in(spec, span, strict=True)
                    ]
                    yield from (Hit(candidate, "total", found[0].span[0], siblings=len(found)) for candidate in found)


def _is_worded(spec: FieldSpec) -> bool:
    return spec.kind.is_worded and not spec.pattern


def _is_lone_name(spec: FieldSpec, candidate: Candidate) -> bool:
    """Without a label, one capitalised word is too little to take for a person."""
    return spec.type == "person-name" and " " not in candidate.value
