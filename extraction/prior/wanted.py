"""What a field's name, labels and description say that it is."""

import math
import re
from collections import Counter
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from documents.folding import fold
from extraction.prior.words import Lexicon, Word, tokens_of
from records.languages.senses import values
from records.templates.spec import FieldSpec, Template
from records.templates.terms import spellings

Floats = NDArray[np.float32]
MOST_WORDS, MOST_LABELS, LONGEST_DESCRIPTION = 40, 12, 600
IMPLIED_WEIGHT = 0.3  # of "date" in the name of a date, which its label need not repeat
_QUOTED = re.compile(r"\(([^()]{1,80})\)|(?<!\w)['\"“„«]([^'\"“”»]{2,60})['\"”“»](?!\w)")
_CAPITALISED = re.compile(r"(?<=[a-z] )[A-ZÀ-Ý][\w/.]+(?:(?: [a-z]{1,3})? [A-ZÀ-Ý][\w/.]*)*")
_CLAUSE_END = re.compile(r"[,;:(]|\.(?= |$)| [-–—] ")


@dataclass
class Wanted:
    """`phrases` has a row of weights over `words` for each way to say the field: its name, its gist, and then the others."""

    spec: FieldSpec
    words: list[Word]
    phrases: Floats
    texts: list[str]  # of the phrases
    whole: Floats  # the weights of all its words together
    denied: list[Word]  # what the description says that it is not
    senses: frozenset[str]  # of its name and its gist
    named: frozenset[str]  # of its name alone
    hinted: frozenset[str]  # of all its words
    initials: set[str]
    looks: frozenset[str]  # what its type or its senses say that the value is: some of the keys of `senses.values`

    @property
    def is_named(self) -> bool:
        """Whether its value is a proper name."""
        return bool(self.looks) and self.looks <= {"person", "company", "place"}

    @property
    def may_be_company(self) -> bool:
        return "company" in self.looks or not self.hinted.isdisjoint(("company", "party"))


def wanted_by(template: Template, lexicon: Lexicon) -> dict[str, Wanted]:
    """Return what each field without columns asks for. A word that many fields share weighs less."""
    said = {name: _said(name, spec, lexicon) for name, spec in template.fields.items() if not spec.columns}
    shared = Counter(
        text for phrases, _, _ in said.values() for text in {w.text for p in phrases[:2] for w in lexicon.words(p)}
    )
    return {name: _wanted(template.fields[name], *own, lexicon, shared) for name, own in said.items()}


def wording_of(template: Template) -> list[str]:
    """Return the template's own words, as texts."""
    return [f"{name} {spec.description[:LONGEST_DESCRIPTION]}" for name, spec in template.fields.items()]


def own_texts(name: str, spec: FieldSpec) -> list[str]:
    """Return what a template calls a field: its labels, its phrases and its description, or else its name."""
    terms = [term for rule in spec.rules(name) for term in (*rule.labels, *rule.phrases)]
    return list(
        filter(None, dict.fromkeys([*(spellings(term)[0] for term in terms[:MOST_LABELS]), spec.description]))
    ) or [name]


def _said(name: str, spec: FieldSpec, lexicon: Lexicon) -> tuple[list[str], str, str]:
    """A field's phrases, all that its description says for it, and what it says against."""
    kept, denied = list[str](), list[str]()
    for clause in re.split(r"[;()]|\.(?= )", description := spec.description[:LONGEST_DESCRIPTION]):
        cut = found.start() if (found := lexicon.denials.search(fold(clause))) else len(clause)
        kept.append(clause[:cut])
        denied.append(clause[cut:])
    positive, spoken = "; ".join(kept), " ".join(tokens_of(name))
    first = _CLAUSE_END.split(kept[0])[0]
    cuts = (found.start() for found in lexicon.asides.finditer(fold(first)) if lexicon.words(first[: found.start()]))
    gist = first[: next(cuts, len(first))].strip()
    quoted = [part for found in _QUOTED.finditer(description) for part in (found[1] or found[2]).split(", ")[:1]]
    labels = [spellings(term)[0] for rule in spec.rules(name) * spec.has_words for term in rule.labels][:MOST_LABELS]
    others = [text for text in (*quoted, *_CAPITALISED.findall(positive)) if text in positive]
    phrases = [text for text in dict.fromkeys([*labels, *others]) if lexicon.words(text)]
    return [spoken, gist if lexicon.words(gist) else spoken, *phrases], positive, " ".join(denied)


def _wanted(
    spec: FieldSpec, texts: list[str], positive: str, denied: str, lexicon: Lexicon, shared: Counter[str]
) -> Wanted:
    phrases = [lexicon.words(text) for text in texts]
    words = list(dict.fromkeys([*(word for phrase in phrases for word in phrase), *lexicon.words(positive)]))[
        :MOST_WORDS
    ]

    def weight(word: Word) -> float:
        is_implied = not word.senses.isdisjoint(spec.kind.senses)
        return word.weight * (IMPLIED_WEIGHT if is_implied else 1) / math.sqrt(1 + 0.5 * max(0, shared[word.text] - 1))

    whole = np.array([weight(word) for word in words], np.float32)
    rows = np.array([[word in phrase for word in words] for phrase in phrases], np.float32) * whole
    senses = frozenset(
        sense for word in (*phrases[0], *phrases[1]) if _counts(word, phrases[0]) for sense in word.senses
    )
    return Wanted(
        spec,
        words,
        rows / np.maximum(rows.sum(axis=1, keepdims=True), 1e-6),
        texts,
        whole / max(whole.sum(), 1e-6),
        [word for word in lexicon.words(denied) if word not in words][:MOST_WORDS],
        senses,
        frozenset(sense for word in phrases[0] for sense in word.senses),
        senses.union(*(word.senses for word in words if word.weight == 1)),
        {initials for text in texts[:2] for initials in initials_of(text, lexicon)},
        _looks(spec, phrases[:2]),
    )


def _looks(spec: FieldSpec, phrases: list[list[Word]]) -> frozenset[str]:
    """A name's last telling word decides, unless one says "number" or "date", which may stand anywhere."""
    if spec.kind.is_verbatim and not spec.kind.is_worded:
        return frozenset(["code"])
    if not spec.kind.is_worded or spec.kind.senses:
        return frozenset(values()).intersection(spec.kind.senses)
    for words in phrases:
        for sense, look in (("number", "code"), ("date", "date")):
            if any(sense in word.senses for word in words) and words is phrases[0]:
                return frozenset([look])
        for word in reversed(words):
            if found := frozenset(look for look, own in values().items() if word.weight == 1 and own & word.senses):
                return found
    return frozenset()


def _counts(word: Word, name: list[Word]) -> bool:
    """ "To" has a sense in the name `valid_to`, and none in "the total to pay"."""
    return word.weight == 1 or word in name


def initials_of(text: str, lexicon: Lexicon) -> set[str]:
    """Return the abbreviations that a phrase's first letters make, with its small words and without."""
    tokens = tokens_of(text)
    spelt = ("".join(token[0] for token in own) for own in (tokens, [t for t in tokens if lexicon.words(t)]))
    return {fold(letters) for letters in spelt if 2 < len(letters) < 6}
