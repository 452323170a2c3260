"""Takes labels and descriptions apart into words, each with its senses."""

import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from documents.folding import any_of, fold
from records.languages import senses

LONGEST_PHRASE = 3  # words that count as one
LONGEST_COMPOUND = 40  # letters in which a joint is looked for
LONGEST_ENDING, SHORTEST_STEM, SHORTEST_PART = 3, 4, 4  # letters
SMALL_WEIGHT = 0.15  # of a word such as "to", which has a sense only in some places
LEAST_SHARE = 0.35  # of the best language's words in a text, from which another language counts too
UNSPACED = "぀-ヿ㐀-鿿가-힯"
_TOKEN = re.compile(rf"[{UNSPACED}]+(?: [{UNSPACED}](?![{UNSPACED}]))*|(?:(?![{UNSPACED}])[^\W\d_])+\d?(?!\d)|[#№%♂♀]")
_IS_UNSPACED = re.compile(rf"[{UNSPACED}]")
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_DOTTED = re.compile(r"(?<=\b[^\W\d])[./](?=[^\W\d]\b)|(?<=[א-ת])[\"״](?=[א-ת])")


class Word(NamedTuple):
    text: str  # folded
    senses: frozenset[str] = frozenset()
    weight: float = 1.0
    written: str = ""  # with its diacritics, for the encoder


def tokens_of(text: str) -> list[str]:
    """Return a text's words in lower case. Figures are no words, and "D.O.B." and "dueDate" are "dob" and "due date"."""
    return [token.replace(" ", "") for token in _TOKEN.findall(_CAMEL.sub(" ", _DOTTED.sub("", text)).lower())]


class Lexicon:
    """The senses of some languages. `names` are a template's own words, at which compounds are cut too."""

    def __init__(self, languages: Collection[str], names: Iterable[str] = ()) -> None:
        self._meanings: dict[str, list[str]] = {}
        for language in languages:
            for entry, meanings in _entries(language).items():
                self._meanings.setdefault(entry, []).extend(meanings)

        def listed(key: str) -> list[str]:
            return [fold(word) for language in languages for word in senses.words(key, language)]

        self._small, self._idle, self._prefixes = set(listed("small")), set(listed("idle")), listed("prefixes")
        self.asides, self.denials = (re.compile(rf"\b{any_of(listed(key))}\b") for key in ("asides", "denials"))
        self._stems = {
            entry[:-1]: entry for entry in self._meanings if len(entry) > SHORTEST_STEM and entry[-1] in "aeoy"
        }
        self._names = {fold(token) for name in names for token in tokens_of(name)} - self._small - self._idle
        self._joints = listed("joints")
        self._phrase_openers = {entry.partition(" ")[0] for entry in self._meanings if " " in entry}
        self._known: dict[str, list[Word]] = {}

    def words(self, text: str) -> list[Word]:
        """Return the words that say something, with phrases joined and compounds taken apart."""
        tokens, found, at = tokens_of(text), list[Word](), 0
        while at < len(tokens):
            size = (
                self._phrase_size(tokens[at : at + LONGEST_PHRASE]) if fold(tokens[at]) in self._phrase_openers else 1
            )
            if (token := " ".join(tokens[at : at + size])) not in self._known:
                self._known[token] = self._of_phrase(token) if size > 1 else self._of_token(token)
            found += self._known[token]
            at += size
        return found

    def is_small(self, token: str) -> bool:
        return fold(token) in self._small

    def _phrase_size(self, tokens: list[str]) -> int:
        """How many of these tokens, from the first on, make the longest listed phrase."""
        return next((n for n in range(len(tokens), 1, -1) if fold(" ".join(tokens[:n])) in self._meanings), 1)

    def _of_token(self, token: str) -> list[Word]:
        """A compound's parts all get the senses that it has as a whole."""
        parts = self._parts(token)
        whole = {sense for sense in self._meanings.get(fold(token), ()) if len(parts) > 1 and "+" not in sense}
        return [word._replace(senses=word.senses | whole) for part in parts for word in self._meant(part)]

    def _of_phrase(self, phrase: str) -> list[Word]:
        """Its words all get its senses. They keep their own too, unless it turns on a small word, as "before tax" does."""
        whole, tokens = list(self._meant(phrase)), phrase.split()
        parts = [word for token in tokens for word in self._of_token(token)]
        is_idiom = len(whole) > 1 or len(parts) != len(tokens) or any(word.weight < 1 for word in parts)
        is_idiom = is_idiom or not whole[0].senses.isdisjoint(("net", "gross"))
        return whole if is_idiom else [word._replace(senses=word.senses | whole[0].senses) for word in parts]

    def _meant(self, token: str) -> Iterator[Word]:
        text = fold(token)
        meanings = self._meanings.get(self._entry(text), [])
        weight = SMALL_WEIGHT if text in self._small else 1.0
        if joint := next((one for one in meanings if "+" in one), None):
            yield from (Word(text, frozenset([sense]), weight, token) for sense in joint.split("+"))
        elif meanings or not (text in self._small or text in self._idle):
            yield Word(text, frozenset(meanings), weight, token)

    def _entry(self, text: str) -> str:
        """The listed word of which this is a form."""
        if text in self._meanings:
            return text
        stems = (text[: len(text) - n] for n in range(LONGEST_ENDING + 1) if len(text) - n >= SHORTEST_STEM + (n > 2))
        bare = (text[len(prefix) :] for prefix in self._prefixes if text.startswith(prefix))
        forms = (self._stems.get(stem, stem) for stem in (*stems, *bare))
        return next((form for form in forms if form in self._meanings), "")

    def _is_known(self, token: str) -> bool:
        return (text := fold(token)) in self._meanings or text in self._names

    def _parts(self, token: str) -> list[str]:
        """A compound's parts. Two known ones go before all else, and one will do where the language makes compounds."""
        is_unspaced, halves = bool(_IS_UNSPACED.match(token)), list[tuple[str, str]]()
        if is_unspaced and self._is_known(token) and len(token) < 4:
            return [token]
        for cut in range(1, min(len(token), LONGEST_COMPOUND)):
            first, last = token[:cut], token[cut:]
            if is_unspaced or (cut >= SHORTEST_PART - 1 and (len(last) >= SHORTEST_PART or last == "nr")):
                halves.append((first, last))
                halves += [(first.removesuffix(joint), last) for joint in self._joints if first.endswith(joint)]
        is_listed = bool(self._entry(fold(token)))
        if both := [pair for pair in halves if all(map(self._is_known, pair)) and (self._joints or not is_listed)]:
            return list(max(both, key=lambda pair: min(map(len, pair))))
        sizes = {
            (first, last): max(len(part) * self._is_known(part) for part in (first, last))
            for first, last in (halves if (is_unspaced or self._joints) and not is_listed else ())
            if is_unspaced or len(first) >= SHORTEST_PART
        }
        best = max(sizes, key=sizes.__getitem__, default=None)
        if not (best and sizes[best]):
            return [token]
        return [piece for part in best for piece in ([part] if self._is_known(part) else self._parts(part))]


def languages_of(text: str) -> set[str]:
    """Return the languages whose listed words a text mostly has."""
    tokens = set(map(fold, tokens_of(text)))
    unspaced = " ".join(token for token in tokens if _IS_UNSPACED.match(token))
    counts = {
        language: len(tokens & _telling(language)) + sum(word in unspaced for word in _telling(language) if unspaced)
        for language in senses.codes()
    }
    return {language for language, count in counts.items() if count >= max(2, LEAST_SHARE * max(counts.values()))}


@cache
def _entries(language: str) -> dict[str, list[str]]:
    entries: dict[str, list[str]] = {}
    for word, sense in senses.senses(language):
        tokens = tokens_of(word)
        entries.setdefault(fold(("" if max(map(len, tokens), default=0) == 1 else " ").join(tokens)), []).append(sense)
    return {entry: meanings for entry, meanings in entries.items() if entry}


@cache
def _telling(language: str) -> frozenset[str]:
    """The words that show a language: English ones turn up in every other's list."""
    own = frozenset(
        word for word in (*_entries(language), *map(fold, senses.words("small", language))) if len(word) > 1
    )
    return own if language == "en" else own - _telling("en")
