"""Why a value that stands by its label may still not be the label's value."""

import re

from agents.labels import Site
from documents.folding import fold, words_of
from embeddings.view import Candidate, View
from records import languages
from records.templates.spec import FieldSpec

_LABEL_WORDS, _LINKING, QUALIFYING = (
    frozenset(map(fold, languages.words(key))) for key in ("label_words", "linking_words", "qualifying_words")
)
RIVAL_REACH = 8  # characters: "£150 - £175", "£50 to £1,000"


def in_sentence(view: View, spec: FieldSpec, site: Site, candidate: Candidate) -> str | None:
    between = words_of(view.text[site.label[1] : candidate.start])
    belongs_to_another = re.search(r"\bof (the |a )?$", view.folded[max(0, site.label[0] - 8) : site.label[0]])
    if len(between) > 4 or not _LINKING.issuperset(between) or belongs_to_another:
        return "it only follows the label in a sentence"
    return _one_of_two(view, spec, candidate)


def beside_label(view: View, spec: FieldSpec, site: Site, candidate: Candidate, is_worded: bool) -> str | None:
    remark = re.search(
        r"\(([^()]*)\)", view.folded[site.label[0] : min(candidate.start, site.label[1] + 40)].partition("\n")[0]
    )
    if remark and not QUALIFYING.isdisjoint(words_of(remark[1])):
        return f"its label is qualified as '{remark[1]}'"
    _, line, _ = view.place(site.label[0])
    if view.text[line.start] == ">":
        return "it is quoted from an earlier message"
    region = next((span for span in (*site.beside, *site.below) if span[0][0] <= candidate.start < span[0][1]), ())
    if spec.is_list or not region:
        return None
    if spec.kind.is_quantity:
        lead = words_of(view.text[region[0][0] : candidate.start])
        if len([word for word in lead if word not in _LINKING]) > 1 or (
            spec.kind.is_numeric and any(map(str.isdigit, lead))
        ):
            return "other words stand between it and its label"
        return _one_of_two(view, spec, candidate)
    if not is_worded or spec.type == "postal-address":
        return None
    # Any words can be a text, so only the layout says that these are the value, and all of it.
    has_colon = ":" in view.text[site.label[1] - 1 : site.label[1] + 3]
    is_in_grid = len(line.cells) > 2 and line.row is not None
    if not has_colon and (is_in_grid or not _LABEL_WORDS.isdisjoint(words_of(candidate.value))):
        return "it may be another label, or another label's value"
    if spec.type != "person-name" and len(line.cells) > 1 and len(region) > len(candidate.span):
        return "it may go on in the line below"
    return None


def _one_of_two(view: View, spec: FieldSpec, candidate: Candidate) -> str | None:
    following = (
        view.typed_within(spec, candidate.end, candidate.end + RIVAL_REACH)
        if spec.kind.is_quantity and not spec.is_list
        else []
    )
    is_joined = following and re.fullmatch(r" ?(?:[-–—/+]|[a-z]{2,4}) ?", view.text[candidate.end : following[0].start])
    return (
        "another value follows it at once, as in a range"
        if is_joined and following[0].value != candidate.value
        else None
    )
