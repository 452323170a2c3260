"""One request to an OpenAI-compatible server: cached, bounded, and in the plainest form that the server takes."""

import hashlib
import json
import os
import re
import threading
import time
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import BaseModel

from ledger.model_log import ModelLog
from records.observations import Usage

Message = dict[str, Any]
PAUSE_AFTER_OUTAGE = 30.0  # seconds in which no request is even tried, so that a dead endpoint stalls nothing
_OVERFLOW = re.compile(r"context.{0,12}(length|size|window)|too (long|large|many tokens)|maximum.{0,20}tokens", re.I)
# What a server may reject, how it says so, and the order in which it is given up when it does not say.
_FEATURES = {
    "temperature": "temperature",
    "max_tokens": "max_tokens",
    "images": "image|vision|multimodal",
    "tools": "tool|function",
    "json_schema": "response_format|schema|grammar|format",
    "json_object": "response_format|json|format",
}


@dataclass(frozen=True)
class ModelOptions:
    name: str
    stronger: str | None
    images: bool
    trusted: bool
    concurrency: int
    tokens: int  # for each document
    reply_tokens: int
    context_characters: int
    timeout: float


class ModelDown(Exception):
    """The message names the cause, and never quotes the server, which may echo a document or a key."""


class OutOfTokens(Exception):
    pass


class Reply(BaseModel):
    text: str = ""
    refusal: bool = False
    truncated: bool = False
    overflow: bool = False  # the request did not fit the model's context
    prompt_tokens: int = 0
    completion_tokens: int = 0


@dataclass
class Budget:
    """One document's spending. Cached replies count against it too, so that a replay takes the same path."""

    limit: int
    document: str = ""  # its hash, so that the replies about it can be erased with it
    cached_only: bool = False  # for a dry run, which counts the calls that it would have to make
    usage: Usage = field(default_factory=Usage)
    spent: int = 0
    lock: threading.Lock = field(default_factory=threading.Lock)

    def reserve(self, tokens: int) -> None:
        with self.lock:
            if self.spent + tokens > self.limit:
                raise OutOfTokens
            self.spent += tokens

    def settle(self, reserved: int, reply: Reply, cached: bool) -> None:
        with self.lock:
            self.spent += (0 if reply.overflow else reply.prompt_tokens + reply.completion_tokens) - reserved
            self.usage.cached += cached
            self.usage.calls += not cached
            self.usage.prompt_tokens += 0 if cached else reply.prompt_tokens
            self.usage.completion_tokens += 0 if cached else reply.completion_tokens


class ModelClient:
    def __init__(self, options: ModelOptions, log: ModelLog) -> None:
        self.options, self.log = options, log
        self._slots = threading.BoundedSemaphore(options.concurrency)
        self._rejected: dict[str, set[str]] = {}
        self._down: dict[str, tuple[float, str]] = {}

    @cached_property
    def _openai(self) -> Any:
        from openai import OpenAI

        # The client itself retries time-outs, 5xx and 429, and honours Retry-After. Local servers need no key.
        return OpenAI(api_key=os.environ.get("OPENAI_API_KEY") or "none", timeout=self.options.timeout, max_retries=2)

    def ask(
        self,
        model: str,
        messages: list[Message],
        budget: Budget,
        schema: dict[str, Any] | None = None,
        tools: list[dict[str, Any]] | None = None,
    ) -> Reply:
        """Raises ModelDown or OutOfTokens. A tool call comes back as text, however the server gave it."""
        key = hashlib.sha256(json.dumps([model, messages, schema, tools], sort_keys=True).encode()).hexdigest()
        estimate = sum(len(_text_of(message)) for message in messages) // 3
        budget.reserve(estimate)
        if stored := self.log.reply(key):
            reply = Reply.model_validate_json(stored)
        elif budget.cached_only:
            budget.settle(estimate, Reply(), cached=False)
            raise OutOfTokens
        else:
            with self._slots:
                reply = self._request(model, messages, schema, tools)
            reply.prompt_tokens = reply.prompt_tokens or (0 if reply.overflow else estimate)
            if reply.text or reply.refusal or reply.overflow or reply.truncated:  # an empty reply may be a hiccup
                self.log.add_reply(
                    key, reply.model_dump_json(), budget.document, reply.prompt_tokens + reply.completion_tokens
                )
        budget.settle(estimate, reply, cached=bool(stored))
        return reply

    def _request(
        self, model: str, messages: list[Message], schema: dict[str, Any] | None, tools: list[dict[str, Any]] | None
    ) -> Reply:
        import openai

        until, cause = self._down.get(model, (0.0, ""))
        if time.monotonic() < until:
            raise ModelDown(cause)
        rejected = set(self._rejected.get(model, ()))
        while True:
            request, used = self._shaped(model, messages, schema, tools, rejected)
            try:
                reply = _reply_of(self._openai.chat.completions.create(**request))
                self._rejected[model] = rejected
                return reply
            except openai.APIStatusError as error:
                said = f"{error.code} {error.message}"
                if error.status_code == 413 or (error.status_code != 429 and _OVERFLOW.search(said)):
                    return Reply(overflow=True)
                named = [feature for feature in used if re.search(_FEATURES[feature], said, re.IGNORECASE)]
                blamed = named or (used[::-1] if error.status_code in (400, 422) else [])
                if blamed and error.status_code in (400, 422, 500, 501):
                    rejected.add(blamed[0])
                    continue
                if error.status_code in (400, 422):  # this request's fault, so others may still get through
                    raise ModelDown(f"the model's server refused the request with {error.status_code}") from None
                cause = f"the model's server answered {error.status_code}"
            except openai.APITimeoutError:
                cause = f"the model did not answer within {self.options.timeout:g} s"
            except openai.OpenAIError:
                cause = "the model's server could not be reached"
            except (AttributeError, TypeError, ValueError):
                cause = "the model's server did not answer with a chat completion"
            self._down[model] = (time.monotonic() + PAUSE_AFTER_OUTAGE, cause)
            raise ModelDown(cause)

    def _shaped(
        self,
        model: str,
        messages: list[Message],
        schema: dict[str, Any] | None,
        tools: list[dict[str, Any]] | None,
        rejected: set[str],
    ) -> tuple[dict[str, Any], list[str]]:
        """The request, and the features that it uses. Prompts describe the schema and the tools in words too."""
        plain = [message | {"content": _text_of(message)} for message in messages]
        offers: dict[str, dict[str, Any] | None] = {
            "temperature": {"temperature": 0},
            "max_tokens": {"max_tokens": self.options.reply_tokens},
            "images": {"messages": messages} if plain != messages else None,
            "tools": {"tools": tools} if tools else None,
            "json_schema": schema
            and {"response_format": {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}},
            "json_object": {"response_format": {"type": "json_object"}}
            if schema and "json_schema" in rejected
            else None,
        }
        request: dict[str, Any] = {"model": model, "messages": plain}
        used = [feature for feature, keys in offers.items() if keys and feature not in rejected]
        for feature in used:
            request |= offers[feature] or {}
        if "max_tokens" in rejected:  # the older name comes first, since some servers silently ignore the newer
            request["max_completion_tokens"] = self.options.reply_tokens
        return request, used


def _text_of(message: Message) -> str:
    content = message["content"]
    return content if isinstance(content, str) else "\n".join(part.get("text", "") for part in content).strip()


def _reply_of(completion: Any) -> Reply:
    usage = completion.usage
    reply = Reply(
        prompt_tokens=(usage and usage.prompt_tokens) or 0, completion_tokens=(usage and usage.completion_tokens) or 0
    )
    for choice in (completion.choices or [])[:1]:
        calls = [
            json.dumps({"name": call.function.name, "arguments": call.function.arguments})
            for call in choice.message.tool_calls or []
        ]
        reply.text = (calls[0] if calls else choice.message.content or "").encode(errors="replace").decode()
        reply.refusal = bool(choice.message.refusal) or choice.finish_reason == "content_filter"
        reply.truncated = choice.finish_reason == "length"
    return reply
