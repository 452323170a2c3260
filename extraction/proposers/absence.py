"""Says what it means that a known layout has nothing at a field's place: an absence, unreadable text, or drift."""

from collections.abc import Iterable

from documents.folding import words_of
from embeddings.fingerprints import Tokens, word_hash
from extraction.layouts.memory import Spot
from extraction.layouts.spots import is_label_there
from extraction.neighbourhoods import neighbourhood
from extraction.proposers.base import Proposal, Proposer, Request
from extraction.view import Candidate, View
from records.templates.spec import FieldSpec

_DATE = FieldSpec(type="date")


class AbsenceProposer(Proposer):
    """A field is absent if some example lacked it, its label is gone, and no new label could be its own."""

    turn = 45  # after the layout has placed every other field

    def propose(self, request: Request) -> Iterable[Proposal]:
        testimony, tokens = request.testimony, request.recall.tokens
        if not (tokens and request.learned and testimony.voices) or testimony.is_found:
            return ()
        own = (memory for memory in request.recall.memories if memory.document not in request.recall.retitled)
        spots = [spot for memory in own for spot in memory.spots_of(request.names)]
        for end in filter(None, (is_label_there(tokens, spot) for spot in spots)):
            line = request.view.place(end - 1).line
            request.unreadable = ((min(end, line.end - 1), line.end),)
        is_usual = 0 < testimony.absent < testimony.voices  # the layout has been seen both with its label and without
        may_be_absent = testimony.absent or request.learned.is_optional
        is_gone = bool(may_be_absent) and (is_usual or not _has_new_label(request, tokens))
        is_gone = is_gone and not _has_its_heading(request, tokens, spots)
        testimony.absent = testimony.voices * is_gone
        return ()


def _has_its_heading(request: Request, tokens: Tokens, spots: list[Spot]) -> bool:
    """Whether the words are there that headed the field in every example with it, and that none without it had."""
    lacking = (memory.words for memory in request.recall.memories if not request.names.isdisjoint(memory.absent))
    headings = [spot.heading for spot in spots]
    telling = set.intersection(*headings).difference(*lacking) if headings else set()
    return bool(telling) and all(word in tokens.occurrences for word in telling)


def _has_new_label(request: Request, tokens: Tokens) -> bool:
    """Whether a value of the field's type stands by wording that no reviewed document of the layout had."""
    view, spec, recall = request.view, request.spec, request.recall
    outside_values = set(tokens.without(request.placed).hashes.tolist())
    new = ({word for word, _ in recall.marks} & outside_values).difference(
        *(memory.words for memory in recall.memories)
    )
    marked = (group.label for group in view.document.groups if ":" in view.text[group.label[1] : group.label[1] + 2])
    labels = [(start, view.text[start:end]) for start, end in marked]
    labels = labels if spec.kind.is_worded else [(one.start, _label_of(view, one)) for one in view.typed(spec)]
    # A value that runs over several cells may have swallowed this field's.
    taken = [(start, end) for start, end in request.placed if "\t" not in view.text[start:end]]
    labels = [(at, label) for at, label in labels if not any(start <= at < end for start, end in taken)]
    strange = (at for at, label in labels if any(word_hash(word) in new for word in words_of(label)))
    lines = {view.document.line_at(at) for at in strange}
    # New words on line after line, with no colon, are the items of a list.
    return any(":" in view.document.text_of(view.document.lines[n]) or lines.isdisjoint((n - 1, n + 1)) for n in lines)


def _label_of(view: View, value: Candidate) -> str:
    """The words that introduce a value, but not a name in a sentence or a part of a date."""
    place, around = view.place(value.start), neighbourhood(view, value.start, value.end)
    before = view.text[place.cell.start : value.start].strip()
    dates = view.typed_within(_DATE, max(0, value.start - 25), value.start)
    if any(date.end > value.start for date in dates):
        return ""
    if around.relation == "prose" or (before and before[-1].isalpha()):
        return " ".join(word for word in around.label.split()[-4:] if word.islower())
    above = view.cell_above(place)
    is_item = around.relation == "row" and len(view.document.tables[place.line.table or 0].header_lines) > 0
    return f"{around.label * (not is_item)} {view.header_at(value.start)} {view.document.text_of(above) if above and not before else ''}"
