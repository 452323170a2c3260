"""The type `person-name`: a name as it is written, without its honorific."""

import re
from collections.abc import Iterator

from documents.folding import fold, words_of
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.templates.terms import is_term
from records.types.base import Reading
from records.types.organization import LEGAL_FORMS
from records.types.text import Text

PARTICLES = frozenset(languages.words("name_particles"))
HONORIFICS = frozenset(languages.words("honorifics"))
_NAME_WORD = re.compile(r"(?<![\w@.])(?:[^\W\d_]\.|[^\W\d_]+(?:['’-][^\W\d_]+)*(?![\w@]|\.\w+@))")


class PersonName(Text):
    template_keys = ()

    def scan(self, spec: FieldSpec, text: str, conventions: Conventions) -> Iterator[Reading]:
        """Runs of capitalised words, without their honorific. The field's `not_words` end a run."""
        run: list[re.Match[str]] = []
        for word in _NAME_WORD.finditer(text):
            folded = fold(word[0])
            if run and text[run[-1].end() : word.start()] not in (" ", ""):
                yield from _person(text, run)
                run = []
            if (
                (word[0][0].isupper() or (run and word[0] in PARTICLES))
                and folded not in HONORIFICS
                and not is_term(spec.not_words, folded)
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
