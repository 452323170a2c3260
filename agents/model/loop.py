"""The validation loop. It stands outside the model, runs the checks itself, and says what was wrong."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from agents.model import prompts
from agents.model.client import Budget, Message, ModelClient
from agents.model.grounding import Ungrounded, grounded, observations_of
from agents.model.replies import object_in, without_thoughts
from extraction.checking import outcome_of
from extraction.proposers.quotes import Quoted
from extraction.search import Search
from records.checks import fields_in
from records.observations import Attempt, Observation
from records.templates.spec import Check

MOST_SPLITS = 3
STRONGER_ATTEMPTS = 2
MOST_HINTS = 12


@dataclass
class Loop:
    """One specialist's work on one document."""

    search: Search
    client: ModelClient
    budget: Budget
    specialist: str
    current: dict[str, list[Observation]]  # every field's reading so far, for the checks
    examples: list[str]
    pictures: Callable[[list[int]], list[bytes]]
    on_attempt: Callable[[Attempt], None]
    answers: dict[str, Quoted] = field(default_factory=dict)  # those that passed
    problems: dict[str, str] = field(default_factory=dict)
    attempts: list[Attempt] = field(default_factory=list)

    def run(self, names: list[str], lines: list[int]) -> None:
        """Raises ModelDown or OutOfTokens; what has passed by then stays in `answers`."""
        options, template = self.client.options, self.search.template
        hard = [len(names) > 1, any(template.fields[name].is_list for name in names), bool(self._checks_on(names))]
        models = [options.name] * (2 + sum(hard)) + ([options.stronger] * STRONGER_ATTEMPTS if options.stronger else [])
        history: list[Message] = []
        for number, model in enumerate(models, 1):
            if not (open_names := [name for name in names if name not in self.answers]):
                return
            self.attempts.append(Attempt(specialist=self.specialist, number=number, model=model, fields=open_names))
            self.attempts[-1].problems = dict.fromkeys(open_names, "no reply came")
            said, text = self._ask(model, open_names, lines, history, 0, briefed=names)
            self.problems = self.attempts[-1].problems = self._judge(open_names, said, lines)
            self.on_attempt(self.attempts[-1])
            hints = {name: self._hints(name, lines) for name in self.problems}
            history = [
                {"role": "assistant", "content": without_thoughts(text).strip()[:1_500] or "(nothing)"},
                {"role": "user", "content": prompts.feedback(self.problems, number, hints)},
            ]

    def offer(self, name: str, answer: Any, lines: list[int]) -> None:
        """An answer that came another way passes the same checks."""
        attempt = Attempt(
            specialist=self.specialist,
            number=len(self.attempts) + 1,
            model=self.client.options.name,
            fields=[name],
            with_tools=True,
        )
        attempt.problems = self._judge([name], {name: answer}, lines)
        self.attempts.append(attempt)
        self.on_attempt(attempt)

    def _ask(
        self,
        model: str,
        names: list[str],
        lines: list[int],
        history: list[Message],
        splits: int,
        briefed: Sequence[str] = (),
    ) -> tuple[dict[str, Any] | str, str]:
        """The answers, or what was wrong with the reply; and its text. Work that is too large is split.

        A further attempt keeps the `briefed` fields in its prompt, so that a server can reuse its work on the first.
        """
        template = self.search.template
        fields = {name: template.fields[name] for name in briefed or names}
        period = next((one.value for one in self.current.get(template.period or "", [])), None)
        shown = prompts.quoted_lines(self.search.view, lines)
        messages = prompts.specialist_prompt(
            template.team[self.specialist], fields, self.examples, period, shown, self.pictures(lines)
        )
        reply = self.client.ask(
            model, messages + history, self.budget, prompts.answer_schema({name: fields[name] for name in names})
        )
        said = object_in(reply.text, names)
        if reply.overflow or (reply.truncated and (said is None or len(said) < len(names))):
            halves = [(names, lines[: len(lines) // 2]), (names, lines[len(lines) // 2 :])] if len(lines) > 1 else []
            parts = [([name], lines) for name in names] if reply.truncated and len(names) > 1 else halves
            if parts and splits < MOST_SPLITS:
                return self._joined(
                    names, [self._ask(model, *part, history, splits + 1)[0] for part in parts]
                ), reply.text
            return "the request or the reply was too long. Be brief.", reply.text
        if reply.refusal:
            return "you refused. This is an ordinary document, and only quotes from it are wanted.", reply.text
        if said is None:
            return (
                "the reply was empty." if not reply.text.strip() else "the reply held no JSON object with this key."
            ), reply.text
        return said, reply.text

    def _joined(self, names: list[str], parts: list[dict[str, Any] | str]) -> dict[str, Any] | str:
        """A part that failed fails the whole, since a list would otherwise pass for complete."""
        if failure := next((part for part in parts if isinstance(part, str)), None):
            return failure
        joined = {}
        for name in names:
            given = [part[name] for part in parts if isinstance(part, dict) and part.get(name)]
            items = [item for answer in given for item in (answer if isinstance(answer, list) else [answer])]
            joined[name] = items if self.search.template.fields[name].is_list else items[:1]
        return joined

    def _judge(self, names: list[str], said: dict[str, Any] | str, lines: list[int]) -> dict[str, str]:
        if isinstance(said, str):
            return dict.fromkeys(names, said)
        template, problems, found = self.search.template, {}, {}
        for name in names:
            try:
                found[name] = grounded(self.search.view, template.fields[name], said.get(name), lines)
                if name not in said or (not found[name] and template.fields[name].required):
                    problems[name] = "this field is missing from your answer."
            except Ungrounded as error:
                problems[name] = str(error)
        stated = {name: quoted for name, quoted in found.items() if quoted}
        read = {
            n: observations_of(template.fields[n], quoted) for n, quoted in (self.answers | stated).items() if quoted
        }
        for check in self._checks_on(list(stated)):
            if outcome_of(check, template, self.current | read) is False:
                failure = f"the check '{check.name}' fails with this value: {check.message or check.holds}."
                problems |= {name: failure for name in fields_in(template, check.holds) if name in stated}
        self.answers |= {name: quoted for name, quoted in found.items() if name not in problems}
        return problems

    def _checks_on(self, names: list[str]) -> list[Check]:
        template = self.search.template
        return [
            c for c in template.checks if c.level == "error" and not set(names).isdisjoint(fields_in(template, c.holds))
        ]

    def _hints(self, name: str, lines: list[int]) -> list[str]:
        view, shown = self.search.view, set(lines)
        places = ((view.document.line_at(one.start), one) for one in view.typed(self.search.template.fields[name]))
        hints = [f"s{line} {view.document.read(one.span)!r}" for line, one in places if line in shown]
        return hints if len(hints) <= MOST_HINTS else []
