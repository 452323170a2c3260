"""A model server that says what a test tells it to. It tests the protocol, and never yields an accuracy figure."""

import http.server
import json
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field

from openai.types.chat import ChatCompletion
from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming as Request
from pydantic import TypeAdapter, ValidationError

_REQUEST = TypeAdapter(Request)


@dataclass
class Fault:
    status: int
    message: str = "fault"
    headers: dict = field(default_factory=dict)
    details: dict = field(default_factory=dict)  # the error's `code`, `param` and `type`


@dataclass
class Said:
    content: str | None = None
    finish: str = "stop"
    refusal: str | None = None
    tool: tuple | None = None
    prompt_tokens: int = 100


def _exhaust(value):
    """The client's types check their iterables only as they are read."""
    if isinstance(value, dict | list | Iterator):
        for item in value.values() if isinstance(value, dict) else value:
            _exhaust(item)


class ScriptedServer(http.server.ThreadingHTTPServer):
    """`say` takes replies in order; the last one repeats. Each is text, JSON, Said, Fault, or a function of the request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.malformed, self.script = [], [], [Fault(500)]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def say(self, *replies):
        self.script = list(replies)

    def reply_to(self, request):
        self.requests.append(request)
        try:
            _exhaust(_REQUEST.validate_python(request))
            self.malformed += request.keys() - Request.__required_keys__ - Request.__optional_keys__
        except ValidationError as error:
            self.malformed.append(error)
        reply = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        reply = reply(request) if callable(reply) else reply
        return (
            reply if isinstance(reply, Said | Fault) else Said(reply if isinstance(reply, str) else json.dumps(reply))
        )

    def text(self, number, message=None):
        """Of one request: all its messages, or one of them."""
        messages = self.requests[number]["messages"]
        return "\n".join(str(one["content"]) for one in (messages if message is None else [messages[message]]))


class _Handler(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        reply = self.server.reply_to(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        if isinstance(reply, Fault):
            status, headers, body = (
                reply.status,
                {"retry-after-ms": "1"} if not reply.headers else reply.headers,
                {"error": {"message": reply.message, **reply.details}},
            )
        else:
            calls = reply.tool and [
                {
                    "id": "1",
                    "type": "function",
                    "function": {"name": reply.tool[0], "arguments": json.dumps(reply.tool[1])},
                }
            ]
            message = {"role": "assistant", "content": reply.content, "refusal": reply.refusal, "tool_calls": calls}
            body = {"id": "1", "object": "chat.completion", "created": 0, "model": "scripted"}
            body |= {"choices": [{"index": 0, "finish_reason": reply.finish, "message": message}]}
            body |= {
                "usage": {
                    "prompt_tokens": reply.prompt_tokens,
                    "completion_tokens": 10,
                    "total_tokens": reply.prompt_tokens + 10,
                }
            }
            ChatCompletion.model_validate(body)
            status, headers = 200, {}
        self.send_response(status)
        for name, value in (headers | {"Content-Type": "application/json"}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass
