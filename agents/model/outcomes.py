"""What a server's answer or error means."""

import json
from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel

from agents.model.features import FEATURES, Message, text_of
from agents.model.replies import without_thoughts

BAD_REQUEST = (400, 422)
_OVERFLOW_CODES = {
    "context_length_exceeded",  # OpenAI's code
    "string_above_max_length",
    "exceed_context_size_error",  # llama.cpp's type
    "input_tokens",  # vLLM's parameter
}
_VLLM_OVERFLOW = ("maximum context length", "maximum model length")  # older releases give no code, only these words
_FILTER_CODES = {"content_filter", "content_policy_violation", "invalid_prompt"}
_UNSUPPORTED_CODES = {"unsupported_parameter", "unsupported_value", "unknown_parameter"}
_FAILS_WITH_500 = ("images", "tools")  # as llama.cpp and Ollama answer for a model that lacks them

# Ollama cuts a prompt to its context and answers as usual. Only the count of the prompt's tokens shows it.
FEWEST_TOKENS_CUT = 200  # no context is smaller, so a lower count is only a proxy's or a cache's
SHORTEST_SHED = 400  # tokens at the least, in a conversation that Ollama leaves the middle messages out of
CONTEXT_STEP, CONTEXT_SLACK = 1_024, 2  # contexts are multiples of this, and a cut prompt fills one this closely
LONGEST_TOKEN = 8  # characters, averaged over a prompt


class Reply(BaseModel):
    text: str = ""
    refusal: bool = False
    truncated: bool = False
    overflow: bool = False  # the request did not fit the model's context
    only_thought: bool = False  # its room went on thinking
    prompt_tokens: int = 0
    completion_tokens: int = 0

    @property
    def is_failure(self) -> bool:
        return self.refusal or self.truncated or self.overflow or not without_thoughts(self.text).strip()


def reply_of(completion: Any, messages: Sequence[Message]) -> Reply:
    usage = completion.usage
    reply = Reply(
        prompt_tokens=(usage and usage.prompt_tokens) or 0, completion_tokens=(usage and usage.completion_tokens) or 0
    )
    if _was_cut(messages, reply.prompt_tokens):  # what it says is about a part of the document
        return reply.model_copy(update={"overflow": True})
    for choice in (completion.choices or [])[:1]:
        message = choice.message
        calls = [
            json.dumps({"name": call.function.name, "arguments": call.function.arguments})
            for call in message.tool_calls or []
        ]
        text = (calls[0] if calls else message.content or "").encode(errors="replace").decode()
        reply.refusal = bool(message.refusal) or choice.finish_reason == "content_filter"
        reply.text = "" if reply.refusal else text
        reply.truncated = choice.finish_reason == "length"
        reply.only_thought = reply.truncated and not without_thoughts(text).strip()
    return reply


def reply_to_error(error: Any) -> Reply | None:
    """The reply that an error about this one prompt stands for."""
    codes = {str(error.code), str(error.type), str(error.param)}
    if error.status_code == 413 or codes & _OVERFLOW_CODES:
        return Reply(overflow=True)
    if error.status_code not in BAD_REQUEST:
        return None
    if any(words in error.message for words in _VLLM_OVERFLOW):
        return Reply(overflow=True)
    return Reply(refusal=True) if codes & _FILTER_CODES else None


def suspect_of(error: Any, used: Sequence[str]) -> tuple[str, bool] | None:
    """The feature to try without, and whether the server has said that it does not support it."""
    if error.status_code in (500, 501):
        return next(((feature, False) for feature in used if feature in _FAILS_WITH_500), None)
    if error.status_code not in BAD_REQUEST:
        return None
    for feature in used:
        if str(error.param).startswith(FEATURES[feature]):
            return feature, error.code in _UNSUPPORTED_CODES
    return (used[0], False) if used else None


def _was_cut(messages: Sequence[Message], tokens: int) -> bool:
    """Whether the count is too low for this text, or just fills a context. A false alarm only splits the work."""
    fewest = _fewest_tokens(messages)
    if len(messages) > 2 and fewest >= SHORTEST_SHED and _fewest_tokens([messages[0], messages[-1]]) <= tokens < fewest:
        return True
    fills_a_context = (tokens + CONTEXT_SLACK) % CONTEXT_STEP <= 2 * CONTEXT_SLACK
    return tokens >= FEWEST_TOKENS_CUT and (tokens < fewest or fills_a_context)


def _fewest_tokens(messages: Sequence[Message]) -> int:
    text = "\n".join(map(text_of, messages))
    return max(len(text.split()), len(text) // LONGEST_TOKEN)
