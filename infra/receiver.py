"""A receiver of webhooks on loopback, for tests and trials. It checks signatures with no code of the sender's."""

import base64
import hmac
import json
import threading
import time
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

SECRET = "whsec_" + base64.b64encode(b"for tests only, and long enough").decode()
Answer = tuple[int, dict[str, str]]


class Receiver:
    """`answer` gives the status and headers for an event. Only events that were answered with 2xx are `taken`."""

    def __init__(self) -> None:
        self.attempts: list[dict[str, Any]] = []  # each event, with its `id`
        self.taken: list[dict[str, Any]] = []
        self.forged = 0
        self.answer: Callable[[dict[str, Any]], Answer] = lambda _: (204, {})
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                body = self.rfile.read(length := int(self.headers["content-length"]))
                if len(body) == length:  # or its sender was killed
                    status, headers = receiver._receive(self.headers, body)
                    self.send_response(status)
                    for header in (headers | {"content-length": "0"}).items():
                        self.send_header(*header)
                    self.end_headers()

            def log_message(self, *_: Any) -> None:
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        url = f"http://127.0.0.1:{self._server.server_port}/hooks/for-tests-only"
        self.environment = {"FIELDLORE_WEBHOOK_URL": url, "FIELDLORE_WEBHOOK_SECRET": SECRET}

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def records(self) -> dict[str, dict[str, Any]]:
        """As a receiver should keep them: the highest revision of each key, unless that is retracted or erased."""
        ordered = sorted(self.taken, key=lambda event: (event["data"]["revision"], event["type"] == "record.erased"))
        last = {event["data"]["key"]: event["data"]["record"] for event in ordered}
        return {key: record for key, record in last.items() if record}

    def _receive(self, headers: Any, body: bytes) -> Answer:
        signed = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
        signature = base64.b64encode(hmac.digest(base64.b64decode(SECRET[6:]), signed, "sha256")).decode()
        is_fresh = abs(time.time() - int(headers["webhook-timestamp"])) < 300
        if not is_fresh or f"v1,{signature}" not in headers["webhook-signature"].split(" "):
            self.forged += 1
            return 401, {}
        self.attempts.append(event := json.loads(body) | {"id": headers["webhook-id"]})
        if (answer := self.answer(event))[0] < 300:
            self.taken.append(event)
        return answer
