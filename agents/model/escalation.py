"""The unsure fields of one document go to their specialists' models, all at once."""

import sys
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

from agents.asking.orchestrator import answer_question
from agents.model.client import Budget, ModelClient, ModelDown, OutOfTokens
from agents.model.context import route_by_model, routed_lines
from agents.model.grounding import observations_of
from agents.model.loop import Loop
from embeddings.fingerprints import Tokens
from embeddings.patterns import PatternStore
from extraction import extractor
from extraction.layouts.recall import recall
from extraction.proposers.quotes import Quoted, QuoteProposer
from extraction.search import Search
from extraction.sections import Standing
from extraction.version import Version
from extraction.view import View
from records.observations import Attempt, Extraction, Finding
from records.reasons import Doubt, Reason, because
from records.templates.spec import FieldSpec, Template
from records.types import value_key

MOST_PICTURES = 3
MOST_EXAMPLES = 3
LEAST_SECONDING = 0.5  # a weaker guess confirms nothing: what misleads it, such as a lone name, misleads a model too
MOST_TOGETHER = 12  # fields in one request


@dataclass
class Escalation:
    view: View
    version: Version
    store: PatternStore
    client: ModelClient
    budget: Budget
    picture: Callable[[int], bytes | None]
    on_attempt: Callable[[Attempt], None]

    def __post_init__(self) -> None:
        if (learned := self.version.learned).memories:  # a quote is read as its sender writes
            recalled = recall(Tokens.of(self.view), self.version.template.name, learned, self.store)
            self.view = self.view.with_habits(recalled.habits(learned))
        self.search = Search(self.view, self.version.template, self.store)
        self._seen_in_part: set[str] = set()  # the fields whose lines did not all fit into a prompt

    def run(self, extraction: Extraction, names: Collection[str]) -> Extraction:
        """Never raises for the model's sake: its faults end in the findings of the fields that it was asked for."""
        template, result = self.version.template, extraction.model_copy(deep=True)
        work = requests_for(template, names)
        wanted = {
            owner: [s for name in fields for rule in template.rules(name) for s in rule.sections]
            for owner, fields in work.items()
        }
        with suppress(ModelDown, OutOfTokens):  # the specialists meet the same fault, and report it
            route_by_model(
                self.search,
                list(dict.fromkeys(s for sections in wanted.values() for s in sections)),
                self.client,
                self.budget,
            )
        with ThreadPoolExecutor(self.client.options.concurrency) as pool:
            outcomes = list(pool.map(lambda owner: self._consult(owner, work[owner], extraction), work))
        answers = {name: quoted for loop, _ in outcomes for name, quoted in loop.answers.items() if quoted}
        if answers:  # they take the same path as any proposal, so the template's rules hold for them too
            doubts = {name: self._doubt(name, extraction.findings[name], quoted) for name, quoted in answers.items()}
            retrieved = extractor.retrieve(self.view, self.version, self.store, [QuoteProposer(answers, doubts)])
            again = extractor.extract(self.version, retrieved).findings
            result.findings |= {name: again[name] for name in answers if again[name].chosen}
        for owner, (loop, findings) in zip(work, outcomes, strict=True):
            result.findings |= findings
            result.attempts += loop.attempts
            by_model = [
                route
                for name, route in self.search.sections.routes.items()
                if route.layer == "model" and name in wanted[owner]
            ]
            result.routes |= {owner: result.routes.get(owner, []) + by_model} if by_model else {}
        result.usage = self.budget.usage
        return result

    def _consult(self, owner: str, names: list[str], extraction: Extraction) -> tuple[Loop, dict[str, Finding]]:
        fields, before = self.version.template.fields, {name: extraction.findings[name] for name in names}
        current = {name: finding.chosen for name, finding in extraction.findings.items()}
        loop = Loop(
            self.search,
            self.client,
            self.budget,
            owner,
            current,
            self._examples(before),
            self._pictures,
            self.on_attempt,
        )
        failure, lines = None, routed_lines(self.search, before, self.client.options.context_characters)
        if len(lines) < len(routed_lines(self.search, before, sys.maxsize)):
            self._seen_in_part.update(names)
        try:
            loop.run(names, lines)
            for name in (
                name
                for name in names
                if name not in loop.answers and fields[name].required and not fields[name].columns
            ):
                self._last_resort(loop, name)
        except ModelDown as error:
            failure = str(error)
        except OutOfTokens:
            loop.problems = dict.fromkeys(names, "the document's tokens ran out.")
        for name in self._seen_in_part.intersection(name for name, quoted in loop.answers.items() if not quoted):
            next(one for one in reversed(loop.attempts) if name in one.fields).problems[name] = (
                "it found none, but was shown only a part of the document."
            )
        findings = {}
        for name, finding in (pair for pair in before.items() if pair[0] not in loop.answers):
            if failure:
                findings[name] = finding.model_copy(update={"failure": failure})
            else:
                question = f"{_question(name, fields[name])} A model could not settle it: {loop.problems.get(name, '')}"
                findings[name] = finding.model_copy(update={"doubt": because(Reason.MODEL_UNSURE, question)})
        return loop, findings

    def _last_resort(self, loop: Loop, name: str) -> None:
        """Tools can reach what the routed lines left out, but not what the field excludes."""
        spec, rule = self.version.template.fields[name], self.version.template.rules(name)[0]
        answers = answer_question(
            self.view, _question(name, spec), self.store, self.client, self.budget, fall_back=False
        ).answers
        lines = [
            n
            for n in range(len(self.view.document.lines))
            if self.search.sections.standing(name, rule, n)[0] is not Standing.BARRED
        ]
        loop.offer(name, [answer.text for answer in answers], lines)

    def _doubt(self, name: str, finding: Finding, quoted: Quoted) -> Doubt | None:
        """An answer is sure where the other proposers read the same, or where the operator trusts the model."""
        spec = self.version.template.fields[name]
        said, read = (
            {value_key(spec, o.value) for o in found} for found in (observations_of(spec, quoted), finding.chosen)
        )
        if said != read and spec.is_list and name in self._seen_in_part:
            return because(Reason.INCOMPLETE_LIST, "a model was shown only a part of the document")
        is_likely = all(one.confidence is None or one.confidence >= LEAST_SECONDING for one in finding.chosen)
        is_sure = (said == read and is_likely) or self.client.options.trusted
        return None if is_sure else because(Reason.UNCONFIRMED_MODEL)

    def _examples(self, findings: dict[str, Finding]) -> list[str]:
        """The reviewed layouts nearest to this document's. They hold no values, so none can leak."""
        examples = []
        for name, finding in findings.items():
            model = self.version.learned.fields.get(name)
            variants = [variant for slot in model.slots.values() for variant in slot.variants] if model else []
            here = next((one.neighbourhood.text for one in (*finding.chosen, *finding.rivals)), name)
            for index, _ in self.store.nearest([variant.texts for variant in variants], [here])[0][:MOST_EXAMPLES]:
                place = {"below": "below", "prose": "in the words"}.get(variants[index].relation, "beside")
                examples.append(f"In a reviewed document, {name} stood {place} '{variants[index].texts[0]}'.")
        return examples

    def _pictures(self, lines: list[int]) -> list[bytes]:
        document = self.view.document
        pages = [document.pages[document.lines[index].page] for index in lines] if self.client.options.images else []
        numbers = list(dict.fromkeys(page.number for page in pages if page.number and not page.part))
        return [picture for number in numbers[:MOST_PICTURES] if (picture := self.picture(number))]


def requests_for(template: Template, names: Collection[str]) -> dict[str, list[str]]:
    """Return the fields of each request, by their specialist.

    Single values that no specialist owns share a request where they read the same sections, so that the document is sent
    once and not once for each. The first of them names it.
    """
    work, open_requests = dict[str, list[str]](), dict[object, str]()
    for owner, specialist in template.team.items():
        own = [name for name in specialist.fields if name in names]
        if own and owner not in template.specialists and not template.fields[own[0]].columns:
            where = frozenset((rule.sections, rule.not_sections) for rule in template.rules(own[0]))
            if where not in open_requests or len(work[open_requests[where]]) == MOST_TOGETHER:
                open_requests[where] = owner
            owner = open_requests[where]
        if own:
            work.setdefault(owner, []).extend(own)
    return work


def _question(name: str, spec: FieldSpec) -> str:
    return f"What is '{name}'{f' ({spec.description})' if spec.description else ''}?"
