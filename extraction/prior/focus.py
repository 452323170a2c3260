"""Which lines of a long document are worth a close look."""

from collections import defaultdict
from collections.abc import Iterable

from documents.folding import words_of
from extraction.prior.wanted import Wanted
from extraction.view import View

OPENING, CLOSING, MOST_LINES = 110, 40, 320  # lines
HOTTEST, BEFORE, AFTER = 8, 3, 6  # lines that have most of one field's words, and the lines around each
STEM = 5  # letters by which two words are taken for one


def lines_in_focus(view: View, fields: Iterable[Wanted]) -> list[int]:
    """Return all lines of a short document. Of a long one, its opening and close, and the places that have a field's words."""
    document, count = view.document, len(view.document.lines)
    if count <= MOST_LINES:
        return list(range(count))
    wanted = [{w.text[:STEM]: float(share) for w, share in zip(one.words, one.whole, strict=True)} for one in fields]
    stems, holding = {stem for own in wanted for stem in own}, defaultdict[str, list[int]](list)
    for index, line in enumerate(document.lines):
        for stem in stems.intersection(word[:STEM] for word in words_of(document.text_of(line))):
            holding[stem].append(index)
    chosen = {*range(OPENING), *range(count - CLOSING, count)}
    for own in wanted:
        heat = defaultdict[int, float](float)
        for stem, share in own.items():
            for index in holding[stem]:
                heat[index] += share / len(holding[stem]) ** 0.3
        for index in sorted(heat, key=lambda index: -heat[index])[:HOTTEST]:
            chosen.update(range(max(0, index - BEFORE), min(count, index + AFTER + 1)))
    return sorted(chosen)
