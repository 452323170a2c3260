"""One request to an OpenAI-compatible server: cached, bounded, and in the plainest form that the server takes."""

import hashlib
import json
import os
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from agents.model.features import Message, Support, shaped, text_of
from agents.model.outcomes import BAD_REQUEST, Reply, reply_of, reply_to_error, suspect_of
from ledger.model_log import ModelLog
from records.observations import Usage

__all__ = ["Budget", "Message", "ModelClient", "ModelDown", "ModelOptions", "OutOfTokens", "Reply"]

OPENAI = "https://api.openai.com/v1"
PAUSE_AFTER_OUTAGE = 30.0  # seconds in which no request is even tried, so that a dead endpoint stalls nothing
MORE_ROOM = (4, 16)  # times the usual limit on a reply, for a model that has spent it on thinking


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
    reasoning_effort: str | None = None


class ModelDown(Exception):
    """The message names the cause, and never quotes the server, which may echo a document or a key."""


class OutOfTokens(Exception):
    pass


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
        self._support: defaultdict[str, Support] = defaultdict(Support)
        self._down: dict[str, tuple[float, str]] = {}
        self._url, self._key = os.environ.get("OPENAI_BASE_URL") or OPENAI, os.environ.get("OPENAI_API_KEY")

    @property
    def destination(self) -> str:
        """The host that documents' text is sent to."""
        return urlsplit(self._url).netloc.rpartition("@")[2]

    @property
    def lacks_key(self) -> bool:
        """OpenAI would refuse a request without one, but only after it has received the document."""
        return not self._key and urlsplit(self._url).hostname == urlsplit(OPENAI).hostname

    @cached_property
    def server(self) -> Any:
        """Raises ModelDown. The client itself retries time-outs, 5xx and 429, and honours Retry-After."""
        from openai import OpenAI

        if self.lacks_key:
            raise ModelDown("nothing was sent to OpenAI: set OPENAI_API_KEY, or OPENAI_BASE_URL for another server")
        return OpenAI(base_url=self._url, api_key=self._key or "none", timeout=self.options.timeout, max_retries=2)

    def ask(
        self,
        model: str,
        messages: list[Message],
        budget: Budget,
        schema: dict[str, Any] | None = None,
        tools: list[dict[str, Any]] | None = None,
    ) -> Reply:
        """Raises ModelDown or OutOfTokens. A tool call comes back as text, however the server gave it."""
        asked = [model, messages, schema, tools, *filter(None, [self.options.reasoning_effort])]
        key = hashlib.sha256(json.dumps(asked, sort_keys=True).encode()).hexdigest()
        estimate = sum(len(text_of(message)) for message in messages) // 3
        budget.reserve(estimate)
        stored = self.log.reply(key)
        if stored and not (reply := Reply.model_validate_json(stored)).is_failure:
            budget.settle(estimate, reply, cached=True)
            return reply
        if budget.cached_only:
            budget.settle(estimate, Reply(), cached=False)
            raise OutOfTokens
        room, more = self.options.reply_tokens, (times * self.options.reply_tokens for times in MORE_ROOM)
        while True:
            with self._slots:
                reply = self._request(model, messages, schema, tools, room)
            reply.prompt_tokens = reply.prompt_tokens or (0 if reply.overflow else estimate)
            tokens = reply.prompt_tokens + reply.completion_tokens
            if reply.is_failure:  # it may go otherwise with more room, a larger context or another try
                self.log.add_spend(budget.document, tokens)
            else:
                self.log.add_reply(key, reply.model_dump_json(), budget.document, tokens)
            budget.settle(estimate, reply, cached=False)
            larger = min(next(more, 0), budget.limit - budget.spent - estimate)
            if not reply.only_thought or larger <= room:
                return reply
            budget.reserve(estimate)
            room = larger

    def _request(
        self,
        model: str,
        messages: list[Message],
        schema: dict[str, Any] | None,
        tools: list[dict[str, Any]] | None,
        room: int,
    ) -> Reply:
        import openai

        until, cause = self._down.get(model, (0.0, ""))
        if time.monotonic() < until:
            raise ModelDown(cause)
        support, dropped = self._support[model], None
        without = support.lacking()
        while True:
            request, used = shaped(messages, schema, tools, room, self.options.reasoning_effort, without)
            try:
                reply = reply_of(self.server.chat.completions.create(model=model, **request), messages)
                support.note_success(used, dropped)
                return reply
            except openai.APIStatusError as error:
                if answered := reply_to_error(error):
                    return answered
                if suspect := suspect_of(error, used):
                    dropped, is_unsupported = suspect
                    without.add(dropped)
                    if is_unsupported:
                        support.give_up(dropped)
                    continue
                if error.status_code in BAD_REQUEST:  # this request's fault, so others may still get through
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
