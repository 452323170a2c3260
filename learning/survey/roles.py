"""Gives pairs the roles that join them across layouts: the parts of a sum, and the document's own number and date."""

import re

from documents.folding import any_of, fold, words_of
from extraction.lists.wording import kinship
from extraction.parties.lines import has_legal_form
from extraction.view import View
from learning.survey.pairs import Pair
from records import languages
from records.templates.spec import FieldSpec

TITLE_LINES, LARGER = 25, 1.15  # how far down a title may stand, and how much larger than the usual its type is
MOST_SUMMED = 12  # of the largest amounts
_MONEY, _TOTAL = FieldSpec(type="money"), re.compile(any_of(languages.words("tables.sums")))
_GENERIC = re.compile(rf"s?(?:{any_of(languages.words('number_labels'))}|{any_of(languages.words('day_labels'))})$")


def core_of(label: str) -> list[str]:
    """Return a label's words without those, or the ends of compounds, that only say "number" or "date"."""
    return [core for word in words_of(label) if len(core := _GENERIC.sub("", word)) > 2]


def mark_sum(view: View, pairs: list[Pair]) -> None:
    """Mark the largest amount that two before it add up to, and those two; or else the largest that is called a total."""
    amounts = dict[int, list[Pair]]()  # by hundredths
    for pair in (pair for pair in pairs if pair.type == "money" and not pair.is_phrase):
        for read in list(_MONEY.kind.find(_MONEY, pair.text, view.conventions))[:1]:
            amounts.setdefault(round(100 * abs(float(read.value))), []).append(pair)
    largest = sorted(amounts, reverse=True)[:MOST_SUMMED]

    def is_sum(whole: int, larger: int) -> bool:
        if not whole > larger > whole / 2 or whole - larger not in amounts:
            return False
        total, first, second = amounts[whole][-1], amounts[larger][0], amounts[whole - larger]
        return first.start < second[-1].start and (
            second[0].start < total.start or bool(_TOTAL.search(fold(total.label)))
        )

    three = next(((whole, part, whole - part) for whole in largest for part in largest if is_sum(whole, part)), ())
    for role, amount in zip(("sum", "larger part", "smaller part"), three, strict=False):
        amounts[amount][-1].role = role
    totals = (pair for amount in largest for pair in reversed(amounts[amount]) if _TOTAL.search(fold(pair.label)))
    if not three and (total := next(totals, None)):
        total.role = "sum"


def mark_own(view: View, pairs: list[Pair]) -> None:
    """Mark the number and the date whose labels have a word of the title, as "Order no." has under "ORDER"."""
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
    dates = [one for one in pairs if one.type == "date" and not one.end]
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
