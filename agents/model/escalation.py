"""The unsure fields of one document go to their specialists' models, all at once."""

from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass

from agents.asking.orchestrator import answer_question
from agents.model.client import Budget, ModelClient, ModelDown, OutOfTokens
from agents.model.context import route_by_model, routed_lines
from agents.model.loop import Loop
from agents.retrieval import search_in
from embeddings.learned import Version
from embeddings.patterns import PatternStore
from embeddings.view import View
from records.observations import Attempt, Extraction, Finding, Observation
from records.templates.spec import FieldSpec
from records.types import value_key

MOST_PICTURES = 3
MOST_EXAMPLES = 3
UNCONFIRMED = "a model read it, and nothing else confirms that"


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
        self.search = search_in(self.view, self.version.template, self.store)

    def run(self, extraction: Extraction, names: Collection[str]) -> Extraction:
        """Never raises for the model's sake: its faults end in the findings of the fields that it was asked for."""
        template, result = self.version.template, extraction.model_copy(deep=True)
        work = {
            owner: found for owner, one in template.team.items() if (found := [n for n in one.fields if n in names])
        }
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
        for owner, (loop, findings) in zip(work, outcomes, strict=True):
            result.findings |= findings
            result.attempts += loop.attempts
            by_model = [
                route
                for name, route in self.search.routing.routes.items()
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
        failure = None
        try:
            loop.run(names, routed_lines(self.search, before, self.client.options.context_characters))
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
        findings = {}
        for name, finding in before.items():
            if name in loop.answers:
                findings[name] = self._with_answer(fields[name], finding, loop.answers[name])
            elif failure:
                findings[name] = finding.model_copy(update={"failure": failure})
            else:
                question = f"{_question(name, fields[name])} A model could not settle it: {loop.problems.get(name, '')}"
                findings[name] = finding.model_copy(update={"doubt": question})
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
            if "excludes" not in self.search.place_verdict(name, rule, n)
        ]
        loop.offer(name, [answer.text for answer in answers], lines)

    def _with_answer(self, spec: FieldSpec, finding: Finding, answer: list[Observation]) -> Finding:
        """Accepted where the patterns read the same, or where the operator trusts the model."""
        if not answer:
            return finding
        said, read = ({value_key(spec, one.value) for one in found} for found in (answer, finding.chosen))
        rivals = [
            one.model_copy(update={"reason": "a model chose another value"})
            for one in finding.chosen
            if value_key(spec, one.value) not in said
        ]
        doubt = None if said == read or self.client.options.trusted else UNCONFIRMED
        chosen = [one.model_copy(update={"doubt": one.doubt or doubt}) for one in answer]
        return Finding(
            chosen=chosen, rivals=rivals + [one for one in finding.rivals if value_key(spec, one.value) not in said]
        )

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


def _question(name: str, spec: FieldSpec) -> str:
    return f"What is '{name}'{f' ({spec.description})' if spec.description else ''}?"
