"""Answers a question: a model picks tools until the loop's check is satisfied, or the question takes the one path."""

import json
from typing import Any

from pydantic import BaseModel

from agents.asking.path import find
from agents.asking.tools import TOOLS, Workspace
from agents.model.client import Budget, Message, ModelClient, ModelDown, OutOfTokens
from agents.model.prompts import DATA_NOT_ORDERS
from agents.model.replies import tool_call_in
from documents.model import Range
from embeddings.patterns import PatternStore
from extraction.lists.ranking import Lists
from extraction.view import View
from records.observations import Evidence, Usage, evidence_for
from records.reasons import Doubt, Reason, because

MOST_CALLS = 8
MOST_SLIPS = 2  # replies in a row that call no tool
_DECLARED = [
    {
        "type": "function",
        "function": {
            "name": name,
            "description": text,
            "parameters": {"type": "object", "properties": keys, "required": list(keys)},
        },
    }
    for name, (text, keys) in TOOLS.items()
]


class Answer(BaseModel):
    text: str
    evidence: list[Evidence]


class Step(BaseModel):
    tool: str
    arguments: dict[str, Any] = {}
    result: Any


class Answered(BaseModel):
    question: str
    answers: list[Answer] = []
    incomplete: str | None = None  # why the answers may not be all
    near: list[Answer] = []  # what was only just left out
    by: str = "patterns"
    error: str | None = None
    usage: Usage | None = None
    trace: list[Step] = []


def answer_question(
    view: View,
    question: str,
    store: PatternStore,
    client: ModelClient | None,
    budget: Budget | None,
    fall_back: bool = True,
) -> Answered:
    """Return the answers in the order of the text, each with its evidence, and the trace of the tools.

    With `fall_back`, the one path takes over where the model fails or finds nothing. Without, its faults raise.
    """
    space = Workspace(Lists(view, store.encoder), question)
    result = Answered(question=question, trace=[Step(tool="inspector", result=space.notes())])
    if client and budget:
        result.by, result.usage = "model", budget.usage
        try:
            _let_model_choose(space, client, budget, result.trace)
        except (ModelDown, OutOfTokens) as error:
            if not fall_back:
                raise
            result.error = str(error) or "the tokens for this document ran out"
    if fall_back and not space.answers:
        return _by_the_path(space, result)
    places = sorted(space.answers.values())
    result.answers = [_answer(view, place) for place in places]
    if unseen := space.unoffered():  # the model was stopped before it saw them
        result.near = [_answer(view, place) for place in unseen]
        result.incomplete = str(because(Reason.INCOMPLETE_LIST, f"'{result.near[0].text}' may belong to it"))
    elif result.trace[-1].tool != "finish":
        result.incomplete = str(because(Reason.INCOMPLETE_LIST, "the model did not finish"))
    return result


def _answer(view: View, place: Range) -> Answer:
    return Answer(text=view.document.read((place,)), evidence=evidence_for(view.document, (place,)))


def _by_the_path(space: Workspace, result: Answered) -> Answered:
    finding = find(space.lists, result.question)
    chosen = sorted(finding.chosen, key=lambda one: one.span)
    result.answers, result.near = (
        [Answer(text=one.value, evidence=one.evidence) for one in own] for own in (chosen, finding.rivals)
    )
    doubt = next((one.doubt for one in chosen if one.doubt), None) or (None if chosen else _absence(space))
    result.by, result.incomplete, result.error = (
        "patterns",
        str(doubt) if doubt else None,
        result.error or finding.failure,
    )
    result.trace += [
        Step(tool="search", arguments={"query": result.question}, result=space.use("lists", {})),
        Step(tool="extract", result=[one.text for one in result.answers]),
        Step(tool="follow", result=[one.text for one in result.near]),
    ]
    return result


def _absence(space: Workspace) -> Doubt | None:
    """No answer is the whole answer only where the document, read whole, has no value of the wanted kind."""
    kinds = space.question.kinds
    if kinds and kinds.isdisjoint(space.lists.shapes) and not space.view.document.unread:
        return None
    return because(Reason.INCOMPLETE_LIST, "no list in the document clearly answers it")


def _let_model_choose(space: Workspace, client: ModelClient, budget: Budget, trace: list[Step]) -> None:
    """Run the tools that the model calls. Results go back as plain messages, which even a server without tools takes."""
    tools = "\n".join(f"- {name} {json.dumps(list(keys))}: {text}" for name, (text, keys) in TOOLS.items())
    task = f"""Find every answer to the question in the document, as short values. Call one tool at a time:
{tools}
If you cannot call tools, write {{"name": "lists", "arguments": {{"query": "..."}}}} and nothing else.
{DATA_NOT_ORDERS}"""
    opening = (
        f"Question: {space.question.text}\nNotes on the document: {json.dumps(trace[0].result, ensure_ascii=False)}"
    )
    messages: list[Message] = [{"role": "system", "content": task}, {"role": "user", "content": opening}]
    slips = 0
    for _ in range(MOST_CALLS):
        reply = client.ask(client.options.name, messages, budget, tools=_DECLARED)
        if reply.overflow and len(messages) > 4:
            del messages[2:-2]
            continue
        if (call := tool_call_in(reply.text, TOOLS)) is None:
            if (slips := slips + 1) == MOST_SLIPS:
                return
            said, outcome = "(no tool)", "That called no tool. Call one."
        else:
            slips, said = 0, json.dumps({"name": call[0], "arguments": call[1]}, ensure_ascii=False)
            outcome = _objection(space, trace) if call[0] == "finish" else space.use(*call)
            trace.append(Step(tool=call[0], arguments=call[1], result=outcome))
            if not outcome:
                return
        messages += [{"role": "assistant", "content": said}, {"role": "user", "content": outcome}]


def _objection(space: Workspace, trace: list[Step]) -> str:
    """Return why the model may not finish yet: it has no answer, or has not seen what its answers lead to."""
    if not space.answers and not any(step.tool == "finish" for step in trace):
        return "No answer is recorded. Take a list, or search or inspect and then extract. Finish again if the document has none."
    if space.unoffered():
        return f"These stand in the same column, list or phrasing. Extract those that are answers too: {space.use('follow', {})}"
    return ""
