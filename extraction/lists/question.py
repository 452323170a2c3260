"""Reads what a question or a description asks for."""

import re
from dataclasses import dataclass
from itertools import dropwhile

from documents.folding import fold
from extraction.lists.wording import Wording, wording_of
from records import languages

LONGEST_FOCUS = 4  # words


@dataclass(frozen=True)
class Question:
    text: str
    words: tuple[str, ...]  # those that carry meaning
    focus: tuple[str, ...]  # those of them that name what is wanted
    head: str  # the noun among those
    kinds: frozenset[str]  # of value, where its words say
    kind_words: frozenset[str]  # the words that say so
    hints: frozenset[str]  # shapes that such things often have
    is_negated: bool
    is_plural: bool
    is_singular: bool
    wants_all: bool
    wants_surnames: bool


def understand(text: str, document: Wording) -> Question:
    """Find the noun that says what is wanted, and the kind of value that it names."""
    wording = wording_of(text, document)
    for spelling, usual in languages.mapping("question.spellings").items():
        text = text.replace(spelling, usual).replace(spelling.capitalize(), usual)
    said, words = (
        re.findall(r"[^\W_]+(?:-[^\W_]{2,}(?= [^\W_]+s\b))?", fold(text)),
        tuple(dict.fromkeys(wording.content(text))),
    )
    kinds = {kind: set(map(fold, signs)) for kind, signs in languages.groups("question.kinds", (wording.code,)).items()}
    asking = next((word for word in said[:2] if word in wording.words("asking_words")), "")
    focus, head = _focus(said, wording, bool(asking))
    counted = [word for word in said[:3] if word in wording.words("counting_words")]
    ways = (
        [asking],
        counted,
        focus[:-1] * _is_generic(head, kinds),
        [head],
        wording.words("kind_verbs") & set(said[-1:]),
    )
    signs = next((list(own) for own in ways if _named(list(own), kinds)), [])
    hints = {shape: set(map(fold, own)) for shape, own in languages.groups("question.hints", (wording.code,)).items()}
    surnames = wording.words("surnames").intersection(said)
    named = _named(signs, kinds) | ({"person"} if surnames else set())
    endings = tuple(wording.words("plural_endings"))
    return Question(
        text,
        tuple(word for word in words if word not in surnames),
        tuple(focus),
        head,
        frozenset(named),
        frozenset(signs),
        frozenset(_named([asking, head], hints) or _named(said[-1:], hints)),
        is_negated=not wording.words("negations").isdisjoint(said),
        is_plural=head.endswith(endings) or not wording.words("plural_words").isdisjoint(said),
        is_singular=bool(head)
        and not head.endswith(endings)
        and not wording.words("singular_words").isdisjoint(said[:3]),
        wants_all=not wording.words("all_words").isdisjoint(said),
        wants_surnames=bool(surnames),
    )


def _named(words: list[str], kinds: dict[str, set[str]]) -> set[str]:
    return {kind for kind, signs in kinds.items() if not signs.isdisjoint(words)}


def _is_generic(head: str, kinds: dict[str, set[str]]) -> bool:
    """In "phone numbers" and "e-mail addresses" the first word names the kind."""
    return head in kinds.get("code", ()) or head in kinds.get("postal-address", ())


def _focus(said: list[str], wording: Wording, is_asking: bool) -> tuple[list[str], str]:
    """Return the first noun phrase after the opener, and its noun. After "who", a verb comes first and there is none."""
    opening = next((n + 1 for n, word in enumerate(said) if word in wording.words("openers")), 0)
    rest = list(dropwhile(wording.small.__contains__, said[opening:]))
    if is_asking and wording.words("articles").isdisjoint(said[: len(said) - len(rest)]):
        return [], ""
    plural, past, focus = tuple(wording.words("plural_endings")), tuple(wording.words("past_endings")), list[str]()
    for word in rest[:LONGEST_FOCUS]:
        if word in wording.small or (focus and word.endswith(past)):
            break
        focus.append(word)
        if word.endswith(plural) and not word.endswith(tuple(wording.words("singular_endings"))):
            break
    return focus, focus[-1] if focus else ""
