"""The candidates that one rule of a template points at, by its labels, phrases, captions and totals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum

from documents.folding import fold, squash
from documents.model import Range, Span
from extraction.proposers import doubts
from extraction.proposers.labels import Labels
from extraction.proposers.pairs import Site
from extraction.proposers.phrases import in_phrase
from extraction.view import Candidate, View
from records import languages
from records.reasons import Doubt, Reason, because
from records.templates.spec import FieldSpec, Rule
from records.templates.terms import is_term, term_pattern
from records.types.base import Region

_NOT_STATED = frozenset(["", *map(squash, languages.words("not_stated"))])
_PLACE = re.compile(
    rf"[A-ZÀ-Ý][^\W\d]+(?:[ -][^\W\d]+){{0,2}}, (?:(?:{'|'.join(languages.words('dateline_words'))}) )?"
)


class Way(Enum):
    """How a rule found a value, with the sentence that says so."""

    LABEL = "it has the label '{}'"
    FUZZY = "its label '{}' is nearly one of the field's"
    PROSE = "it follows '{}' in a sentence"
    PHRASE = "it stands in the phrase '{}'"
    CAPTION = "it stands above the caption '{}'"
    TOTAL = "it is the total under the field's subheading"
    PARTY = "it stands in the block of '{}'"
    ANY = "it is a value of this type in the field's section"


@dataclass(slots=True)
class Hit:
    candidate: Candidate
    way: Way
    anchor: Range  # the words that pointed at it; the figures of one row share it
    doubt: Doubt | None = None
    is_one_of_row: bool = False  # its label has several figures
    block: str = ""


def hits_of(labels: Labels, spec: FieldSpec, rule: Rule) -> Iterator[Hit]:
    """Yield what a rule points at. `party` alone points at that party's name or address, and otherwise limits the rest."""
    if rule.party and not any((rule.labels, rule.phrases, rule.captions, rule.totals, rule.any_value)):
        yield from _of_party(labels, spec, rule.party)
    yield from (hit for hit in _pointed_at(labels, spec, rule) if labels.allows(rule, hit.candidate.start))


def _of_party(labels: Labels, spec: FieldSpec, name: str) -> Iterator[Hit]:
    party = labels.parties.found[name]
    spans = (block.address if spec.kind.components else block.name for block in party.blocks)
    if span := next(filter(None, spans), None):
        doubt = None if party.is_sure else because(Reason.UNSURE_PARTY, name)
        yield Hit(labels.view.worded(spec, span), Way.PARTY, party.heading or span[0], doubt)


def _pointed_at(labels: Labels, spec: FieldSpec, rule: Rule) -> Iterator[Hit]:
    view = labels.view
    spec = spec.model_copy(update={"cardinality": "many"}) if rule.combine == "join" and spec.pattern else spec
    for site in labels.sites_of(rule):
        hits = _of_pair(view, spec, site) if rule.whole_label else hits_at(view, spec, site)
        if rule.figure and spec.kind.is_numeric and hits and hits[0].is_one_of_row:
            hits = [replace(hits[0 if rule.figure == "first" else -1], is_one_of_row=False)]
        yield from hits
    for phrase in rule.phrases:
        found = in_phrase(view, spec, phrase, lists=spec.is_list or rule.combine == "join")
        yield from (
            Hit(candidate, Way.PHRASE, words)
            for candidate, words in found
            if not rule.whole_label
            or (labels.pairs.opens_cell(words[0]) and "\t" not in view.text[words[0] : candidate.start])
        )
    if rule.captions:
        yield from _over_captions(view, spec, rule.captions)
    if rule.totals:
        yield from _totals(view, spec, rule.totals)
    for one in view.typed(spec) if rule.any_value else ():
        if spec.kind.stands_alone(one.value) and (not rule.dateline or _is_dateline(view, one)):
            yield Hit(one, Way.ANY, one.span[0], doubts.in_passing(view, spec, one))


def _is_dateline(view: View, value: Candidate) -> bool:
    """Whether a value ends a cell that opens with a place, as a letter's date does."""
    cell = view.place(value.start).cell
    return cell.end - value.end <= 1 and bool(_PLACE.fullmatch(view.text, cell.start, value.start))


def _of_pair(view: View, spec: FieldSpec, site: Site) -> list[Hit]:
    """The cell beside a label may be the next label, which the template need not know. A code must have a digit."""
    is_code = spec.kind.is_verbatim and not spec.kind.is_worded
    for one in (
        replace(site, below=[]),
        replace(site, beside=[], below=site.below[: None if spec.kind.is_numeric else 1]),
    ):
        hits = [
            hit
            for hit in hits_at(view, spec, one)
            if not is_code
            or any(map(str.isdigit, hit.candidate.value if site.is_marked else hit.candidate.value.split()[0]))
        ]
        if hits := [
            hit
            for hit in hits
            if site.is_marked or not any(map(str.isalpha, view.text[site.beside[0][0][0] : hit.candidate.start]))
        ]:
            return hits
    return []


def hits_at(view: View, spec: FieldSpec, site: Site, way: Way = Way.LABEL) -> list[Hit]:
    """Return the values of one label."""
    if site.is_prose and way is Way.LABEL:
        shaped = site.beside if spec.kind.has_shape or spec.pattern else []
        first = [one for span in shaped for one in view.typed_within(spec, *span[0])][:1]
        unlabelled = (one for one in first if not re.search(r"\w ?:", view.text[site.label[1] : one.start]))
        return [Hit(one, Way.PROSE, site.label, doubts.in_sentence(view, spec, site, one)) for one in unlabelled]
    found = _beside(view, spec, site)
    is_row = len(found) > 1 and spec.kind.is_numeric and not spec.is_list
    found = found or [one for span in site.below for one in values_in(view, spec, span, at_start=True)]
    if not site.is_marked and spec.kind.is_worded and not spec.pattern:
        return [Hit(one, Way.PROSE, site.label, because(Reason.LOOSE_LABEL)) for one in found]
    return [Hit(one, way, site.label, doubts.beside_label(view, spec, site, one), is_row) for one in found]


def unreadable_at(view: View, spec: FieldSpec, site: Site) -> Span:
    """Return the text beside a label, or the figure below it, where that is no value of the field's type."""
    read = view.document.read
    regions = site.beside or [
        span for span in site.below if re.fullmatch(r"\S*\d\S*", read(span[:1])) or view.shows_error(span[:1])
    ]
    is_label = site.is_marked and not site.is_prose and view.place(site.label[0]).line.kind != "heading"
    is_unread = is_label and regions and (not _says_none(read(regions[0][:1])) or view.shows_error(regions[0][:1]))
    return regions[0][:1] if is_unread and not hits_at(view, spec, site) else ()


def is_left_blank(view: View, site: Site) -> bool:
    """Say whether a label's box is empty, or says that there is no value."""
    return not site.is_prose and (_says_none(view.document.read(site.beside[0][:1])) if site.beside else site.has_box)


def _says_none(text: str) -> bool:
    """A dash or a blank line says that there is no value. Other marks, such as "####", hide one."""
    return squash(text) in _NOT_STATED and bool(squash(text) or re.fullmatch(r"[-–—_./…:()\[\]☐\s€$£%]*", text))


def values_in(view: View, spec: FieldSpec, lines: Span, at_start: bool = False) -> list[Candidate]:
    """Return the field's value in a region, or all of them for a list. `at_start` wants nothing in front of it."""
    typed = {one.span: one for piece in lines for one in view.typed_within(spec, *piece)}
    if squash(view.document.read(lines[:1])) in _NOT_STATED and (spec.kind.has_shape or not typed):
        return []
    region = Region(view.text, lines, [one.reading for one in typed.values() if one.reading], at_start)
    spans = spec.kind.select(spec, region, view.conventions)
    return [typed.get(span) or view.worded(spec, span) for span in spans if spec.is_list or not view.shows_error(span)]


def _beside(view: View, spec: FieldSpec, site: Site) -> list[Candidate]:
    """A row's label has a figure in each column; any other label has one value."""
    if not spec.kind.is_numeric:
        regions = site.beside[: None if spec.kind.stands_anywhere else 1]
        found = [one for span in regions for one in values_in(view, spec, span, not site.is_marked)]
        return found[:1] if spec.kind.stands_anywhere and not (spec.is_list or spec.choices) else found
    figures: list[Candidate] = []
    for span in site.beside:
        found = values_in(view, spec, span, bool(figures) or not site.is_marked)
        if not found and re.search(r"[^\W\d]{5}", view.text[slice(*span[0])]):  # another label
            break
        figures += found
    return figures


def _over_captions(view: View, spec: FieldSpec, captions: tuple[str, ...]) -> Iterator[Hit]:
    """The nearest value that fills most of a cell above a caption, as a name stands above its title."""
    for found in view.matches(term_pattern(captions), captions):
        place = view.place(found.start())
        for _ in range(2) if is_term(captions, view.folded[place.cell.start : place.cell.end]) else ():
            if (cell := view.cell_above(place)) is None:
                break
            place, values = view.place(cell.start), values_in(view, spec, ((cell.start, cell.end),), at_start=True)
            filling = [one for one in values if 2 * (one.end - one.start) > cell.end - cell.start]
            if whole := [one for one in filling if spec.kind.stands_alone(one.value)]:
                yield Hit(whole[0], Way.CAPTION, found.span())
                break


def _totals(view: View, spec: FieldSpec, subheadings: tuple[str, ...]) -> Iterator[Hit]:
    """The first subtotal under a subheading, where that row has no label or a bare one such as "Total"."""
    for table in view.document.tables:
        done = None
        for row in table.rows:
            is_bare = not row.label or (row.subtotal and len(row.label.split()) == 1)
            if is_bare and row.under != done and is_term(subheadings, fold(row.under)):
                done = row.under
                found = [one for _, span in sorted(row.cells.items()) for one in values_in(view, spec, span, True)]
                yield from (Hit(one, Way.TOTAL, found[0].span[0], is_one_of_row=len(found) > 1) for one in found)
