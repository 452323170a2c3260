"""How well a table's header names a template's column, from 0 to 1."""

import re

from rapidfuzz import fuzz

from documents.folding import fold, squash, words_of
from embeddings.encoder import Encoder
from records import languages
from records.templates.spec import FieldSpec
from records.templates.terms import is_nearly_term, is_term, spellings, term_pattern

NAMED = 0.9  # from here on a header is the column's own name, and no guess
LATER_LABEL = 0.004  # by which each label counts less than the one before it
BY_MEANING, UNRELATED = 0.85, 0.3  # the weight of an embedding's similarity above that of unrelated words
MOST_SEEDS = 8


def labels_of(name: str, spec: FieldSpec) -> tuple[str, ...]:
    return tuple(label for rule in spec.rules(name) for label in rule.labels)


def is_said_to_be(kind: str, name: str, spec: FieldSpec) -> bool:
    """Say whether a column's name, or for a year also its description, has a word of the languages' `tables.<kind>`."""
    said = name.replace("_", " ") + f" {spec.description}".replace("-", " ") * (kind != "headings")
    return bool(term_pattern(languages.words(f"tables.{kind}")).search(fold(said)))


def is_barred(spec: FieldSpec, tiers: list[str]) -> bool:
    return bool(spec.not_column and term_pattern(spec.not_column).search(fold(" ".join(tiers))))


def by_words(name: str, spec: FieldSpec, tiers: list[str]) -> float:
    """Compare a header with the column's labels, its description and its name."""
    header, labels = fold(" ".join(tiers)), labels_of(name, spec)
    if not header or len(header) > 300:
        return 0
    if "".join(header.split()) == "".join(fold(spec.description).split()):
        return 1
    unbroken = re.sub(r"(?<=\w)- (?=\w)", "", header)
    if is_term(labels, header) or is_term(labels, unbroken):
        first = next((n for n, label in enumerate(labels) if is_term((label,), header)), len(labels))
        return max(NAMED + 0.02, 0.98 - LATER_LABEL * first)
    if squash(header) and squash(header) in (squash(spec.description), squash(name)):
        return 0.94
    scores = [_resemblance(header, fold(text)) for text in (spec.description, name.replace("_", " ")) if text]
    scores.append(_quoted(squash(header), spec.description))
    if labels and is_nearly_term(labels, header):
        scores.append(0.86)
    if labels and any(is_term(labels, fold(tier)) for tier in tiers):
        scores.append(0.82)
    if labels and (found := term_pattern(labels).search(header)):
        scores.append(0.55 + 0.3 * len(found[0]) / len(header))
    return max(scores)


def _quoted(header: str, description: str) -> float:
    """A description may cite the header, in brackets or among its words."""
    if header and header in map(squash, re.findall(r"[(\"“]([^()\"“”]+)[)\"”]", description)):
        return 0.91
    words = words_of(description)
    runs = ("".join(words[start : start + count]) for count in (1, 2, 3, 4) for start in range(len(words)))
    return min(0.7, 0.45 + 0.02 * len(header)) if len(header) > 3 and header in runs else 0


def _resemblance(header: str, text: str) -> float:
    """Short of the same words, as when a footnote's mark or a title has crept into a header."""
    ours, theirs = set(words_of(header)), set(words_of(text))
    by_word = 2 * len(ours & theirs) / (len(ours) + len(theirs) or 1)
    by_letter = fuzz.ratio(header.replace(" ", ""), text.replace(" ", "")) / 100
    best = max(by_word, by_letter if by_letter > 0.75 else 0)
    return 0.88 * (0.8 * best + 0.2 * min(by_word, by_letter)) if best >= 0.4 else 0


def by_meaning(encoder: Encoder, columns: dict[str, FieldSpec], headers: list[str]) -> dict[tuple[str, str], float]:
    """Compare each header with each column by their embeddings, which also tells headers in other languages."""
    found, vectors = {}, encoder.encode([header.lower() for header in headers])
    for name, spec in columns.items():
        labels = [spellings(label)[0] for label in labels_of(name, spec)[:MOST_SEEDS]]
        seeds = [text.lower() for text in dict.fromkeys([name.replace("_", " "), spec.description, *labels]) if text]
        for header, similarity in zip(headers, (vectors @ encoder.encode(seeds).T).max(axis=1), strict=True):
            found[name, header] = BY_MEANING * max(0.0, float(similarity) - UNRELATED)
    return found
