"""E-mail addresses, phone numbers, identifiers and the names of people."""

import re
from collections.abc import Iterator

from records.templates.terms import is_term
from records.values.conventions import LOCALE_DATA, Conventions, Reading
from records.values.text import fold, words_of

LEGAL_FORMS = frozenset(form.replace(" ", "") for form in LOCALE_DATA["legal_forms"])
PARTICLES = frozenset(LOCALE_DATA["name_particles"])
HONORIFICS = frozenset(LOCALE_DATA["honorifics"])
_EMAIL = re.compile(r"(?<![\w.+'-])[\w.+'-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_IDENTIFIER = re.compile(r"(?<![^\W_])[^\W_]+(?:[-/._][^\W_]+)*")
_NAME_WORD = re.compile(r"(?<![\w@.])(?:[^\W\d_]\.|[^\W\d_]+(?:['’-][^\W\d_]+)*(?![\w@]|\.\w+@))")


def find_emails(text: str) -> Iterator[Reading]:
    for found in _EMAIL.finditer(text):
        local, _, domain = found[0].partition("@")
        yield Reading(*found.span(), f"{local}@{domain.lower()}")


def find_phones(text: str, conventions: Conventions) -> Iterator[Reading]:
    """In E.164, or as its digits where neither the number nor the locale gives a country."""
    import phonenumbers

    taken = set[int]()
    for found in phonenumbers.PhoneNumberMatcher(text, conventions.territory, phonenumbers.Leniency.POSSIBLE):
        if sum(map(str.isdigit, found.raw_string)) >= 7 and not re.fullmatch(r"[\d,]+\.\d\d", found.raw_string):
            taken.update(range(found.start, found.end))
            yield Reading(found.start, found.end, phonenumbers.format_number(found.number, 0))
    for local in re.finditer(r"(?<![\w+])\(?\d[\d ()-]{6,16}\d\b", text) if conventions.territory is None else ():
        if local.start() not in taken and not re.fullmatch(r"\d{4}-\d\d-\d\d", local[0]):
            yield Reading(*local.span(), re.sub(r"\D", "", local[0]))


def find_identifiers(text: str) -> Iterator[Reading]:
    for found in _IDENTIFIER.finditer(text):
        if any(map(str.isdigit, found[0])) and len(found[0]) > 1:
            yield Reading(*found.span(), found[0])


def find_people(text: str, not_names: tuple[str, ...] = ()) -> Iterator[Reading]:
    """Runs of capitalised words, without their honorific. `not_names` holds the terms that end a run."""
    run: list[re.Match[str]] = []
    for word in _NAME_WORD.finditer(text):
        folded = fold(word[0])
        if run and text[run[-1].end() : word.start()] not in (" ", ""):
            yield from _person(text, run)
            run = []
        if (
            (word[0][0].isupper() or (run and word[0] in PARTICLES))
            and folded not in HONORIFICS
            and not is_term(not_names, folded)
        ):
            run.append(word)
        else:
            yield from _person(text, run)
            run = []
    yield from _person(text, run)


def _person(text: str, run: list[re.Match[str]]) -> Iterator[Reading]:
    while run and run[-1][0].islower():
        run = run[:-1]
    if 1 <= len(run) <= 6 and len(name := text[run[0].start() : run[-1].end()]) > 2:
        if words_of(name)[-1] not in LEGAL_FORMS:
            yield Reading(run[0].start(), run[-1].end(), name)
