"""Why a value that stands by its label may still not be the label's value."""

import re

from documents.folding import any_of, fold, words_of
from extraction.proposers.pairs import Site
from extraction.view import Candidate, View
from records import languages
from records.reasons import Doubt, Reason, because
from records.templates.spec import FieldSpec

LABEL_WORDS, QUALIFYING, _LINKING = (
    frozenset(map(fold, languages.words(key))) for key in ("label_words", "qualifying_words", "linking_words")
)
_OWNED = re.compile(rf"\b{any_of(languages.words('owning_words'))} $")  # "five weeks of the rent"
_DATE = FieldSpec(type="date")
MOST_LINKING_WORDS = 4
RANGE_REACH = 8  # characters from one end of a range to the other: "£150 - £175", "£50 to £1,000"


def in_sentence(view: View, spec: FieldSpec, site: Site, candidate: Candidate) -> Doubt | None:
    """Doubt a value in a sentence unless only linking words, such as "is", stand between its label and it."""
    between, before = (
        words_of(view.text[site.label[1] : candidate.start]),
        view.folded[max(0, site.label[0] - 12) : site.label[0]],
    )
    if len(between) > MOST_LINKING_WORDS or not _LINKING.issuperset(between) or _OWNED.search(before):
        return because(Reason.LABEL_IN_SENTENCE)
    return _in_range(view, spec, candidate)


def beside_label(view: View, spec: FieldSpec, site: Site, candidate: Candidate) -> Doubt | None:
    """Doubt a labelled value whose label is qualified or quoted, or that is not plainly all of what follows it."""
    start, end = site.label
    remark = re.search(r"\(([^()]*)\)", view.folded[start : min(candidate.start, end + 40)].partition("\n")[0])
    if remark and not QUALIFYING.isdisjoint(words_of(remark[1])):
        return because(Reason.QUALIFIED_LABEL, remark[1])
    line = view.place(start).line
    if view.text[line.start] == ">":
        return because(Reason.QUOTED_TEXT)
    region = next((span for span in (*site.beside, *site.below) if span[0][0] <= candidate.start < span[0][1]), ())
    if spec.is_list or not region:
        return None
    if spec.kind.is_quantity:
        lead = [word for word in words_of(view.text[region[0][0] : candidate.start]) if word not in _LINKING]
        is_apart = len(lead) > 1 or (spec.kind.is_numeric and any(map(str.isdigit, lead)))
        return because(Reason.LOOSE_LABEL) if is_apart else _in_range(view, spec, candidate)
    if not spec.kind.is_worded or spec.pattern or spec.kind.components:
        return None
    # Any words can be a text, so only the layout says that these are the value, and all of it.
    is_in_grid = len(line.cells) > 2 and line.row is not None
    if ":" not in view.text[end - 1 : end + 3] and (is_in_grid or LABEL_WORDS & set(words_of(candidate.value))):
        return because(Reason.LOOSE_LABEL)
    may_continue = not spec.kind.has_shape and len(line.cells) > 1 and len(region) > len(candidate.span)
    return because(Reason.MAY_CONTINUE) if may_continue else None


def in_passing(view: View, spec: FieldSpec, candidate: Candidate) -> Doubt | None:
    """Doubt an unlabelled name in running text, which may be anyone that the sentence mentions."""
    is_name = spec.kind.is_worded and not (spec.pattern or spec.kind.components)
    return because(Reason.LOOSE_LABEL) if is_name and view.is_prose(view.place(candidate.start)) else None


def as_another_type(view: View, spec: FieldSpec, candidate: Candidate) -> Doubt | None:
    """Doubt an identifier that is a date, which is what often stands beside a title."""
    if not spec.kind.is_verbatim or spec.kind.is_worded or spec.pattern:
        return None
    dates = view.typed_within(_DATE, candidate.start, candidate.end)
    dates = [one for one in dates if one.start == candidate.start or view.text[one.start - 1] == " "]
    is_date = any(one.end >= candidate.end and not view.text[one.start : one.end].isdigit() for one in dates)
    return because(Reason.LOOSE_LABEL) if is_date else None


def _in_range(view: View, spec: FieldSpec, candidate: Candidate) -> Doubt | None:
    if spec.kind.is_quantity and not spec.is_list:
        for other in view.typed_within(spec, candidate.end, candidate.end + RANGE_REACH)[:1]:
            joint = view.text[candidate.end : other.start]
            if other.value != candidate.value and re.fullmatch(r" ?(?:[-–—/+]|[a-z]{2,4}) ?", joint):
                return because(Reason.SEVERAL_VALUES)
    return None
