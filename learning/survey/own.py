"""Finds a document's own number and date: those whose labels have a word of its title, as "Order no." under "ORDER"."""

import re

from documents.folding import any_of, words_of
from extraction.lists.wording import kinship
from extraction.parties.lines import has_legal_form
from extraction.view import View
from learning.survey.pairs import Pair
from records import languages

TITLE_LINES, LARGER = 25, 1.15  # how far down a title may stand, and how much larger than the usual its type is
_GENERIC = re.compile(rf"s?(?:{any_of(languages.words('number_labels'))}|{any_of(languages.words('day_labels'))})$")


def core_of(label: str) -> list[str]:
    """Return a label's words without those, or the ends of compounds, that only say "number" or "date"."""
    return [core for word in words_of(label) if len(core := _GENERIC.sub("", word)) > 2]


def mark_own(view: View, pairs: list[Pair]) -> None:
    document, titles = view.document, set[str]()
    for line in document.lines[:TITLE_LINES]:
        for text in map(document.text_of, line.cells):
            is_shouted = text.isupper() and len(text.split()) <= 2 and text.strip(".").replace(" ", "").isalpha()
            is_large = line.kind == "heading" or line.size > LARGER * view.usual_size
            if (is_shouted or is_large) and not has_legal_form(text):
                titles.update(word for word in words_of(text)[:2] if len(word) > 3 and word.isalpha())

    def is_titled(pair: Pair) -> bool:
        return len(core := core_of(pair.label)) == 1 and any(kinship(core[0], title) for title in titles)

    number = next((one for one in pairs if one.type == "identifier" and is_titled(one)), None)
    dates = [one for one in pairs if one.type == "date"]
    beside = (
        one
        for one in dates
        if number and document.line_at(one.start) == document.line_at(number.start) and one.is_phrase
    )
    day = next(
        (
            one
            for own in (
                filter(is_titled, dates),
                (d for d in dates if not core_of(d.label) and not d.is_phrase),
                beside,
            )
            for one in own
        ),
        None,
    )
    for role, pair in (("own number", number), ("own date", day)):
        if pair:
            pair.role = role
