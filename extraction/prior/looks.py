"""Signals of a candidate's own text, of where it ends, and of how it stands among its kind."""

import math
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from documents.folding import fold, squash, words_of
from documents.model import Span
from extraction.parties import lines as kinds
from extraction.prior.runs import Runs, offset
from extraction.prior.sums import roles_in_sums
from extraction.signals.shape import places
from extraction.view import Candidate, View
from records import languages
from records.templates.spec import FieldSpec
from records.types import value_key
from records.types.person_name import HONORIFICS, PARTICLES
from records.types.postal_address import STREET_WORDS, postcode_pattern

RANGE_GAP = 14  # characters between two values that make a range
_NOT_STATED = frozenset(["", *map(squash, languages.words("not_stated"))])
_DATE = FieldSpec(type="date")


class Looks:
    def __init__(self, view: View, runs: Runs) -> None:
        self._view, self._runs = view, runs
        self._known: dict[Span, dict[str, float]] = {}

    def of(self, span: Span) -> dict[str, float]:
        """Return the signals that hold for any field."""
        if span not in self._known:
            self._known[span] = self._of_text(span) | self._of_ends(span)
        return self._known[span]

    def among(self, spec: FieldSpec, values: Sequence[Candidate]) -> dict[Span, dict[str, float]]:
        """Return how each of a type's values stands among the others, which are in the order of the text."""
        keys = [value_key(spec, one.value) for one in values]
        counts, sizes = Counter(keys), [spec.kind.magnitude(one.value) for one in values]
        order = {key: rank for rank, key in enumerate(counts)}
        # Amounts with decimals are ranked apart from whole numbers, which are mostly counts and codes.
        forms = [
            spec.kind.is_numeric and ("." in str(one.value) or bool(one.reading and one.reading.currency))
            for one in values
        ]
        ranked = {
            f: sorted({s for s, own in zip(sizes, forms, strict=True) if s is not None and own == f})
            for f in set(forms)
        }
        amounts = (size for size, form in zip(sizes, forms, strict=True) if size and form)
        found, sums = {}, roles_in_sums(amounts) if spec.kind.has_currency else {}
        for n, (one, key, size, form) in enumerate(zip(values, keys, sizes, forms, strict=True)):
            below = 0 if size is None else bisect_right(ranked[form], size) - 1
            found[one.span] = {
                "typed": 1,
                "mentions": math.log(counts[key]),
                "order": math.log1p(order[key]),
                "of its type": math.log(len(counts)),
                "larger ones": min(max(0, len(ranked[form]) - 1 - below), 12),
                "smaller ones": min(below, 12),
                "zero": size == 0,
                "negative": size is not None and size < 0,
                "has currency": bool(one.reading and one.reading.currency),
                "like an amount": form,
                "doubted": bool(one.doubt),
                "opens range": n + 1 < len(values) and self._is_range(spec, one, values[n + 1]),
                "closes range": n > 0 and self._is_range(spec, values[n - 1], one),
            } | (sums.get(abs(size), {}) if size and form else {})
        return found

    def _is_range(self, spec: FieldSpec, one: Candidate, other: Candidate) -> bool:
        between, sizes = self._view.text[one.end : other.start], [spec.kind.magnitude(c.value) for c in (one, other)]
        is_rising = sizes[0] is None or sizes[1] is None or sizes[0] <= sizes[1]
        return len(between) < RANGE_GAP and "\n" not in between and is_rising

    def _of_text(self, span: Span) -> dict[str, float]:
        view, text = self._view, self._view.document.read(span)
        words, pieces = words_of(text), text.split() or [""]
        letters, digits = sum(map(str.isalpha, text)), sum(map(str.isdigit, text))
        lettered = [piece for piece in pieces if piece[:1].isalpha()]
        postcodes = list(postcode_pattern(view.conventions.territory).finditer(text)) if digits > 1 else []
        dates = view.typed_within(_DATE, max(0, span[0][0] - 25), span[-1][1]) if digits else []
        return {
            "length": math.log1p(len(text)),
            "words": min(len(pieces), 20),
            "lines": len(span),
            "digits": digits / max(len(text), 1),
            "digit count": min(digits, 16),
            "letters": letters / max(len(text), 1),
            "capitals": sum(map(str.isupper, text)) / max(letters, 1),
            "capitalised": sum(not piece[0].islower() for piece in lettered) / max(len(lettered), 1),
            "opens lower case": text[:1].islower(),
            "opens with figure": text[:1].isdigit(),
            "ends lower case": pieces[-1].islower(),
            "ends in short word": pieces[-1].islower() and len(pieces[-1]) < 4,
            "ends in figure": text[-1:].isdigit(),
            "ends in mark": text[-1:] in ",;:-–/&(",
            "ordinary": sum(word in view.lower_case_words for word in words) / max(len(words), 1),
            "rarest word": math.log1p(min((view.word_counts[word] for word in words), default=0)),
            "commas": min(text.count(","), 4),
            "has colon": bool(re.search(r"\D:", text)),
            "has separator": bool(re.search(r"[|•·;]| [-–] |\w{3}\. [A-Z]\w+ [a-z]", text)),
            "has box": bool(re.search(r"[☐☒☑]|\[.?\]", text)),
            "has brackets": "(" in text,
            "legal form": kinds.has_legal_form(view.text[slice(*span[0])][:120])
            or (len(words) < 12 and kinds.has_legal_form(text)),
            "ends in legal form": kinds.is_legal_form(pieces[-1]),
            "could be name": len(words) < 12 and kinds.could_be_name(text),
            "like a person": _is_like_a_person(text),
            "has honorific": bool(words) and words[0] in HONORIFICS,
            "street": not STREET_WORDS.isdisjoint(words) or any(word.endswith(kinds.STREET_ENDINGS) for word in words),
            "postcode": bool(postcodes),
            "after postcode": min(len(text[postcodes[-1].end() :].split()), 6) if postcodes else -1,
            "contact": bool(kinds.CONTACT.search(fold(text))),
            "like a phone": bool(re.fullmatch(r"\+?\(?\d[\d ()./-]{6,}\d", text)) and not text.isdigit(),
            "like a year": bool(re.fullmatch(r"(?:19|20)\d\d", text)),
            "has decimals": bool(re.search(r"\d[.,]\d\d?(?!\d)", text)),
            "is place": squash(text) in places(),
            "ends in place": squash(pieces[-1]) in places(),
            "not stated": squash(text) in _NOT_STATED,
            "in a date": any(one.start < span[-1][1] and span[0][0] < one.end for one in dates),
            "times printed": math.log1p(min(self._letters.count(squash(text)), 30)) if 3 < len(text) < 80 else 0,
        }

    def _of_ends(self, span: Span) -> dict[str, float]:
        view, start, end = self._view, span[0][0], span[-1][1]
        last, before, rest = self._runs.at(end - 1), view.text[max(0, start - 12) : start], view.text[end : end + 16]
        found: dict[str, float] = {
            "glued before": bool(re.search(r"\w[-/.,]?$", before)),
            "glued after": bool(re.match(r"[-/.,:]?\w", rest)),
            "after honorific": "".join(words_of(before)[-1:]) in HONORIFICS,
            "in brackets": before.endswith("(") and rest.startswith(")"),
            "in quotes": before[-1:] in tuple('"“„«') and rest[:1] in tuple('"”“»'),
            "percent follows": bool(re.match(r" ?%", rest)),
            "comma follows": rest.startswith(","),
            "stop follows": bool(re.match(r"[.;](?:\s|$)", rest)),
            "bracket follows": bool(re.match(r" ?[(（]", rest)),
            "separator follows": bool(re.match(r" [-–—|/•·] ", rest)),
            "lower case follows": bool(re.match(r" [a-zà-ÿ]", rest)),
            "capital follows": bool(re.match(r" [A-ZÀ-Ý]", rest)),
            "figure follows": bool(re.match(r" \d", rest)),
            "legal form follows": kinds.is_legal_form(
                "".join(rest.split()[:1] if rest[:1] == " " else rest.split()[1:2])
            )
            and "\n" not in rest[:2],
        }
        if not last:
            return found
        left_over, size = view.text[end : last.end], last.line.size
        found |= {"closes run": not re.search(r"\w", left_over), "words after": min(left_over.count(" "), 12)}
        found["gap after"] = min(12, abs(last.after.left - last.right) / size) if last.after else 15
        first = self._runs.at(start) or last
        found["takes a label"] = last.is_marked
        found["cut at a word"] = not found["closes run"] and (found["capital follows"] or found["figure follows"])
        if len(span) > 1 and (previous := self._runs.at(span[-2][0])):
            found |= self._of_joint("joint", previous.text, last.text)
            found["joint gap"] = (last.line.top - previous.line.bottom) / size
            found["joint offset"] = min(20, offset(last, first.left, first.right) / size)
            found["joint label"] = bool(last.before and first.before and last.before.left < first.before.right)
            found["joint size"] = size / first.line.size
            found["joint value"] = bool(last.after and last.after.left - last.right < 10 * size)
            found["joint bold"] = last.line.bold != first.line.bold
        below = self._runs.next_to(last, 1)
        found["next gap"] = min(5, (below.line.top - last.line.bottom) / size) if below and not below.is_marked else 6
        if below:
            found |= self._of_joint("next", last.text, below.text)
            found["next offset"] = min(20, offset(below, first.left, first.right) / size)
            found["next label"] = bool(below.before and first.before and below.before.left < first.before.right)
            found["next size"] = below.line.size / size
        return found

    def _of_joint(self, name: str, upper: str, lower: str) -> dict[str, float]:
        is_open = (
            upper[-1] in ",-&/" or lower[0].islower() or (upper.split()[-1].islower() and len(upper.split()[-1]) < 4)
        )
        return {
            f"{name} goes on": is_open,
            f"{name} postcode": kinds.has_postcode(lower[:80]),
            f"{name} contact": bool(kinds.CONTACT.search(fold(lower))),
            f"{name} upper length": math.log1p(len(upper)),
            f"{name} place": squash(lower) in places(),
        }

    @cached_property
    def _letters(self) -> str:
        return "".join(words_of(" ".join(run.text for own in self._runs.by_line.values() for run in own)))


def _is_like_a_person(text: str) -> bool:
    """A script without capitals shows only a name's length."""
    if text.lower() == text.upper():
        return 1 < len(text) < 25 and text.count(" ") < 4 and text.replace(" ", "").isalpha()
    words = [word for word in text.replace(",", "").split() if word not in PARTICLES]
    return 1 < len(words) < 5 and all(re.fullmatch(r"[^\W\d_a-z][^\W\d_]*(?:[-'’.][^\W\d_]*)*", word) for word in words)
