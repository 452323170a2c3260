"""The values that stand at the `{}` of a template's phrase."""

import re
from collections.abc import Callable, Iterator

from documents.model import Range
from extraction.view import Candidate, View
from records import languages
from records.templates.spec import FieldSpec
from records.templates.terms import phrase_patterns
from records.types.text import LIST_SEPARATOR

LONGEST_LIST = 300  # characters
_REST_OF_SENTENCE = re.compile(r"(?:[^.\n]|\.(?!\s)){0,90}")
_FREE_TEXT = re.compile(r"(?:[^.;\t\n]|\.(?!\s|$)|(?<=\b[A-Z])\.){1,400}")
_MARKS = re.compile(r"[^\w\n]{0,4}")


def in_phrase(view: View, spec: FieldSpec, phrase: str, lists: bool = False) -> Iterator[tuple[Candidate, Range]]:
    """Yield each value in the phrase, with the phrase's own words. With `lists`, also the values listed after it."""
    before, after = phrase_patterns(phrase)
    opening_words = phrase.partition("{}")[0].strip()
    is_free = spec.kind.is_worded and not spec.kind.has_shape and not spec.pattern

    def closes(candidate: Candidate) -> bool:
        return after is None or bool(after.match(view.folded, candidate.end))

    if before is None:
        closings = ((one, after and after.match(view.folded, one.end)) for one in view.typed(spec))
        yield from ((one, (one.start, closing.end())) for one, closing in closings if closing)
        return
    for opening in view.matches(before, (opening_words,)):
        if opening_words.endswith("...") and not is_free:
            later = view.typed_within(spec, opening.end(), _end_of(_REST_OF_SENTENCE, view, opening.end()))
            yield from [(one, opening.span()) for one in later if closes(one)][:1]
            continue
        start = _end_of(_MARKS, view, opening.end())
        found = _free_text(view, spec, start, after) if is_free else view.typed_within(spec, opening.end(), start + 5)
        first = next((one for one in found if _is_no_gap(view.folded[start : one.start])), None)
        if first and closes(first):
            yield from ((one, opening.span()) for one in (first, *(_listed_after(view, spec, first) if lists else ())))


def phrase_test(view: View, spec: FieldSpec, phrase: str) -> Callable[[Candidate], bool]:
    """Return a test of whether a candidate stands in the phrase, or in a list after it."""
    before, after = phrase_patterns(phrase)
    if before or not after:
        spans = {found.span for found, _ in in_phrase(view, spec, phrase, lists=True)}
        return lambda one: one.span in spans

    def is_closed(one: Candidate) -> bool:  # so that not every value of the type is tried
        is_typed = any(typed.span == one.span for typed in view.typed_within(spec, one.start, one.start + 1))
        return is_typed and bool(after.match(view.folded, one.end))

    return is_closed


def _end_of(pattern: re.Pattern[str], view: View, start: int) -> int:
    return found.end() if (found := pattern.match(view.text, start)) else start


def _is_no_gap(between: str) -> bool:
    return not re.search(r"[\w\n]", between) or between.strip(". ") in languages.words("honorifics")


def _listed_after(view: View, spec: FieldSpec, first: Candidate) -> Iterator[Candidate]:
    end = first.end
    for candidate in view.typed_within(spec, end, end + LONGEST_LIST):
        if not LIST_SEPARATOR.fullmatch(view.text, end, candidate.start):
            break
        end = candidate.end
        yield candidate


def _free_text(view: View, spec: FieldSpec, start: int, after: re.Pattern[str] | None) -> list[Candidate]:
    """The words up to the phrase's closing ones, or else to the end of the sentence."""
    end = _end_of(_FREE_TEXT, view, start)
    closing = after.search(view.folded, start + 1, end + 60) if after else None
    if end == start or (after and (not closing or closing.start() > end + 1)):
        return []
    return [view.worded(spec, ((start, closing.start() if closing else end),), "framed")]
