"""The candidates that the prior chooses among: typed values, and for a worded field the texts from likely starts."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from documents.model import Span
from extraction.prior.cuts import spans_from
from extraction.prior.implied import as_written, implied_types, takes_any_words
from extraction.prior.likeness import literal_likeness
from extraction.prior.looks import Looks
from extraction.prior.runs import Runs
from extraction.prior.wanted import Wanted
from extraction.prior.words import Lexicon
from extraction.proposers.labels import Labels
from extraction.proposers.matching import hits_of, values_in
from extraction.view import Candidate, Shape, View, shape_of
from records.templates.spec import FieldSpec, Template
from records.types import value_key

LONGEST_CODE, LONGEST_CHOICE = 6, 4  # words
MOST_ITEMS = 12  # of a list from one start
LEAST_CHOICE = 0.6  # the likeness of a choice and the words that may say it
_TICK = re.compile(r"[☐☒☑✓✔✗✘]|\[[ xX]\]")


@dataclass
class Offer:
    candidate: Candidate
    signals: dict[str, float] = field(default_factory=dict)


class Offers:
    def __init__(self, view: View, template: Template, runs: Runs, lexicon: Lexicon) -> None:
        self._template, self._labels = template, Labels(view, template)
        self._view, self._runs, self._lexicon = view, runs, lexicon
        self.looks = Looks(view, runs)
        self._typed: dict[Shape, list[Offer]] = {}
        self._selections: dict[tuple[Shape, bool, int], list[Span]] = {}
        self._spans: dict[int, dict[Span, str]] = {}

    def shaped(self, wanted: Wanted) -> list[Offer]:
        """Return the values of the field's type, and for a text those of the types that its name implies."""
        spec, found = wanted.spec, list(self._of_type(wanted.spec))
        for name in implied_types(spec, wanted.senses):
            for one in self._of_type(FieldSpec(type=name)):
                found.append(Offer(as_written(self._view, spec, name, one.candidate), one.signals | {"implied": 1}))
        for look, name in (("person", "person-name"), ("code", "identifier")):
            if look in wanted.looks and takes_any_words(spec):
                found += self._of_type(FieldSpec(type=name))
        return found

    def named(self, name: str) -> list[Offer]:
        """Return what stands by a label that is exactly the name of a field without words of its own."""
        spec, found = self._template.fields[name], list[Offer]()
        for rule in () if spec.has_words else self._template.rules(name):
            hits = list(hits_of(self._labels, spec, rule))
            plain = {value_key(spec, hit.candidate.value) for hit in hits if not hit.doubt}
            for hit in hits[:MOST_ITEMS]:
                sureness = (1 + rule.sure + (not hit.doubt) + (not hit.doubt and len(plain) == 1)) / 4
                found.append(Offer(hit.candidate, {"named agrees": sureness}))
        return found

    def is_worded(self, spec: FieldSpec) -> bool:
        """Say whether a field's value may be words that have no shape."""
        return not spec.pattern and (spec.kind.is_verbatim or bool(spec.choices))

    def worded(self, wanted: Wanted, starts: Iterable[int]) -> Iterator[Offer]:
        """Yield the texts from these starts that could be the field's value."""
        view, spec = self._view, wanted.spec
        found = [(span, end) for start in starts for span, end in self._spans_from(start).items()]
        if spec.choices:
            yield from self._said_otherwise(spec, [span for span, _ in found])
            return
        if wanted.is_named:
            found = [(span, end) for span, end in found if self._could_be_name(span)]
        selected = {cut for start in {span[0][0] for span, _ in found} for cut in self._selected(spec, start)}
        for span, end in [*((span, "type") for span in sorted(selected)), *found]:
            words = view.document.read(span).split()
            is_code = (
                len(words) <= LONGEST_CODE and len(span) < 3 and not any(w.isalpha() and w.islower() for w in words)
            )
            text = "".join(words)
            if any(map(str.isalnum, text)) and text.count("(") == text.count(")") and (spec.kind.is_worded or is_code):
                yield Offer(view.worded(spec, span), {f"ends at {end}": 1})

    def _could_be_name(self, span: Span) -> bool:
        """In a sentence only capitals set a name apart. A script without them leaves it open."""
        words = [word for word in self._view.document.read(span).split() if word[0].isalpha()]
        is_ordinary = words and (
            words[0].islower() or words[-1].islower() or 2 * sum(map(str.islower, words)) > len(words)
        )
        return not (is_ordinary and self._view.is_prose(self._view.place(span[0][0])))

    def _selected(self, spec: FieldSpec, start: int) -> list[Span]:
        """What the type itself would take for the value, if a label pointed here."""
        if (key := (shape_of(spec), spec.is_list, start)) not in self._selections:
            lines = [span for span, end in self._spans_from(start).items() if end in ("run", "lines")]
            values = values_in(self._view, spec, max(lines, key=len), at_start=True) if lines else []
            self._selections[key] = [one.span for one in values[: MOST_ITEMS if spec.is_list else 1]]
        return self._selections[key]

    def _spans_from(self, start: int) -> dict[Span, str]:
        if start not in self._spans:
            run = self._runs.at(start)
            self._spans[start] = dict(reversed(list(spans_from(self._view, self._runs, run, start)))) if run else {}
        return self._spans[start]

    def _said_otherwise(self, spec: FieldSpec, spans: list[Span]) -> Iterator[Offer]:
        """The short texts that mean one of the choices, as "männlich" and "M" mean "male"."""
        read, choices = self._view.document.read, list(spec.choices)
        named = [self._lexicon.words(" ".join([name, *spec.choices[name][:1]])) for name in choices]
        for span in (span for span in spans if read(span).count(" ") < LONGEST_CHOICE and not _TICK.search(read(span))):
            if said := self._lexicon.words(text := read(span)):
                fits = [
                    float(
                        max(
                            literal_likeness(own, said).max(axis=1).mean(),
                            LEAST_CHOICE * (own[0].text[0] == text.lower()),
                        )
                    )
                    if own
                    else 0.0
                    for own in named
                ]
                if (best := max(fits)) >= LEAST_CHOICE and fits.count(best) == 1:
                    yield Offer(Candidate(span, choices[fits.index(best)], source="cell"), {"choice fit": best})

    def _of_type(self, spec: FieldSpec) -> list[Offer]:
        if (shape := shape_of(spec)) not in self._typed:
            line_at, values = self._view.document.line_at, self._view.typed(spec)
            seen = [one for one in values if line_at(one.start) in self._runs.by_line]
            among = self.looks.among(spec, seen)
            self._typed[shape] = [Offer(one, among[one.span]) for one in seen]
        return self._typed[shape]
