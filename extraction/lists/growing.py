"""Grows a few sure answers into the series that holds them."""

from documents.folding import squash
from documents.model import Range
from extraction.lists.question import Question
from extraction.lists.ranking import Lists
from extraction.lists.series import Series

FEWEST_SCATTERED = 2  # answers, before their shape alone says what the others are


def grown(lists: Lists, question: Question, known: list[Range]) -> list[Range]:
    """Return the other items of the series that hold the known answers.

    Each answer takes the series that holds most of them: one that the layout makes before one of scattered values, and
    then the one in the rows that the question picks out, or else the shortest.
    """
    if not known:
        return []
    text, holding = lists.passages.text, list[tuple[Series, set[Range]]]()
    for series in lists.series(lists.matcher(question)):
        held = {own for own in known if any(start < own[1] and own[0] < end for start, end in series.items)}
        is_alike = all(
            text.count(" ", *item) <= text.count(" ", *own) + 2
            for own in held
            for item in series.items
            if item[0] < own[1] and own[0] < item[1]
        )
        if (
            held
            and is_alike
            and len(series.items) > 1
            and (series.form != "mentions" or (len(held) >= FEWEST_SCATTERED and len(series.items) > len(held)))
        ):
            holding.append((series, held))
    holding.sort(
        key=lambda pair: (
            -len(pair[1]),
            pair[0].form == "mentions",
            "picked" not in pair[0].signals,
            len(pair[0].items),
        )
    )
    said, placed, more = {squash(text[slice(*own)]) for own in known}, set[Range](), list[Range]()
    for series, held in holding:
        if not held <= placed:
            placed |= held
            more += (
                item for item in series.items if not any(item[0] < end and start < item[1] for start, end in known)
            )
    return [item for item in lists.distinct(more) if squash(text[slice(*item)]) not in said]
