"""The type `person-name`: a name as it is written, without its honorific."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rapidfuzz import fuzz

from documents.folding import any_of, fold, words_of
from documents.model import Span
from records import languages
from records.conventions import Conventions
from records.templates.spec import FieldSpec
from records.templates.terms import is_term
from records.types.base import Reading, Region
from records.types.organization import LEGAL_FORMS
from records.types.text import Text

PARTICLES = frozenset(languages.words("name_particles"))
HONORIFICS = frozenset(languages.words("honorifics"))
LEAST_RESEMBLANCE = 80  # percent; it allows for a middle name or a slip of OCR
_JOINED = re.compile(rf" (?:{any_of(languages.words('list_links'))}|&) (\w{{2,4}}\.? )?")
_NAME_WORD = re.compile(r"(?<![\w@.])(?:[^\W\d_]\.|[^\W\d_]+(?:['’-][^\W\d_]+)*(?![\w@]|\.\w+@))")


class PersonName(Text):
    senses = ("name", "person")
    template_keys = ()
    has_shape = True
    box_labels = {part: languages.groups("name_boxes")[part] for part in ("given", "middle", "family")}

    def select(self, spec: FieldSpec, region: Region, conventions: Conventions) -> list[Span]:
        """Also takes a name in lower case or with its surname first. Two joined names are both given."""
        (start, end), spans = region.lines[0], super().select(spec, region, conventions)
        if not spans and not region.at_start and re.fullmatch(r"[a-zà-ÿ'-]+( [a-zà-ÿ'-]+){1,3}", region.first_line):
            return [region.lines[:1]]
        if not spec.is_list and len(found := [one for one in region.found if one.start < end]) > 1:
            joint = region.text[found[0].end : found[1].start]
            if joint == ", " and " " not in found[0].value and (found[0].start, found[1].end) == (start, end):
                return [region.lines[:1]]
            if _JOINED.fullmatch(joint):
                return [((one.start, one.end),) for one in found[:2]]
        return spans

    def compose(self, components: Mapping[str, str]) -> Any:
        return " ".join(components[part] for part in self.box_labels if part in components)

    def stands_alone(self, value: Any) -> bool:
        return " " in value  # one capitalised word is too little to take for a person

    def resembles(self, value: Any, other: Any) -> bool:
        return fuzz.token_set_ratio(fold(value), fold(other)) >= LEAST_RESEMBLANCE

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
