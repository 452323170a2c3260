"""Receives Fieldlore's webhooks on loopback, verifies them and prints them. It needs only `standardwebhooks`.

Usage: FIELDLORE_WEBHOOK_SECRET=whsec_… python examples/receive.py [PORT]
"""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer

from standardwebhooks import Webhook, WebhookVerificationError

webhook = Webhook(os.environ["FIELDLORE_WEBHOOK_SECRET"])


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        try:
            event = webhook.verify(body, dict(self.headers))
        except WebhookVerificationError:
            self.send_response(401)
        else:
            values = (event["data"]["record"] or {}).get("values", {})
            plain = {name: value for name, value in values.items() if isinstance(value, str)}
            print(event["type"], event["data"]["key"], json.dumps(plain), flush=True)
            self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


HTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8766), Handler).serve_forever()
