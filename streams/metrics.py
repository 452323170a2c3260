"""A worker's Prometheus metrics, and the port on which it gives them with its health and readiness."""

import threading
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy.exc import SQLAlchemyError

from learning.health import acceptance_of
from learning.layouts import figures_of, summary_of
from pipeline.services import Services
from records.reasons import Reason

MOST_LAYOUTS = 10
REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)
_SECONDS = (0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1_000)
STAGE_SECONDS = Histogram(
    "fieldlore_stage_seconds", "Time for one message", ["stage"], buckets=_SECONDS, registry=REGISTRY
)
MESSAGES = Counter("fieldlore_messages", "Messages handled", ["stage", "outcome"], registry=REGISTRY)
DEAD_LETTERS = Counter("fieldlore_dead_letters", "Dead letters made", ["stage", "code"], registry=REGISTRY)
UNKNOWN_KEYS = Counter("fieldlore_unknown_keys", "Keys of events that mean nothing here", ["topic"], registry=REGISTRY)
WAITING = Gauge(
    "fieldlore_waiting_out_faults", "Tasks that wait for a service that is away", ["stage"], registry=REGISTRY
)
LAG = Gauge("fieldlore_lag", "Messages that a stage has yet to commit", ["stage"], registry=REGISTRY)


class LedgerFigures(Collector):
    """The same from every worker, so a query takes their `max`."""

    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterator[Metric]:
        try:
            yield from list(self._figures())
        except (SQLAlchemyError, OSError):  # the database or the blob store is away
            return

    def _figures(self) -> Iterator[Metric]:
        ledger = self._services.ledger
        records = GaugeMetricFamily("fieldlore_records", "Current records", labels=["template", "status"])
        for labels, count in ledger.revisions.counts().items():
            records.add_metric(labels, count)
        rate = GaugeMetricFamily(
            "fieldlore_acceptance_rate", "Share of the newest records that needed no review", labels=["template"]
        )
        drift = GaugeMetricFamily("fieldlore_drift", "1 while the acceptance rate has fallen", labels=["template"])
        for name in ledger.versions.names():
            if (found := acceptance_of(self._services, name)).acceptance_rate is not None:
                rate.add_metric([name], found.acceptance_rate)
                drift.add_metric([name], found.drift)
        calls, tokens = ledger.model_log.spend()
        yield from (records, rate, drift, *self._layouts())
        yield GaugeMetricFamily("fieldlore_model_calls", "Model replies in the ledger", calls)
        yield GaugeMetricFamily("fieldlore_model_tokens", "Their tokens", tokens)
        yield GaugeMetricFamily(
            "fieldlore_dead_letters_waiting", "Dead letters not yet retried", ledger.letters.count()
        )
        yield GaugeMetricFamily(
            "fieldlore_early_corrections", "Corrections that wait for their record", ledger.early_corrections.count()
        )
        yield GaugeMetricFamily("fieldlore_outbox", "Revisions not yet published", ledger.outbox.size())
        yield GaugeMetricFamily("fieldlore_webhooks_waiting", "Webhooks not yet delivered", ledger.webhooks.waiting())

    def _layouts(self) -> Iterator[Metric]:
        """A layout's id is a label only for each template's busiest, so that the number of series is bounded."""
        layouts = GaugeMetricFamily("fieldlore_layouts", "Layouts that the live version knows", labels=["template"])
        share = GaugeMetricFamily(
            "fieldlore_touchless", "Share of the newest documents that nobody opened", labels=["template", "layout"]
        )
        waiting = GaugeMetricFamily(
            "fieldlore_waiting_for_layout", "Waiting records of a new or changed layout", labels=["template", "reason"]
        )
        for name in self._services.ledger.versions.names():
            version = self._services.catalogue.pin(name).version
            summary, busiest = summary_of(self._services, version), figures_of(self._services, version, MOST_LAYOUTS)
            layouts.add_metric([name], summary.layouts)
            waiting.add_metric([name, Reason.NEW_LAYOUT], summary.new_layout)
            waiting.add_metric([name, Reason.LAYOUT_DRIFT], summary.layout_drift)
            for layout, touchless in [("all", summary.touchless), *((one.layout, one.touchless) for one in busiest)]:
                if touchless is not None:
                    share.add_metric([name, layout], touchless)
        yield from (layouts, share, waiting)


def is_waiting() -> bool:
    return any(sample.value for family in WAITING.collect() for sample in family.samples)


def serve(address: tuple[str, int], services: Services, probes: dict[str, Callable[[], bool]]) -> None:
    """On a thread of its own, so that it still answers when the event loop does not."""
    REGISTRY.register(LedgerFigures(services))

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            if self.path == "/metrics":
                status, body = 200, generate_latest(REGISTRY)
            elif probe := probes.get(self.path):
                status, body = (200, b"ok\n") if probe() else (503, b"no\n")
            else:
                status, body = 404, b"See /metrics, /healthz and /readyz.\n"
            self.send_response(status)
            self.send_header("Content-Type", CONTENT_TYPE_LATEST)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: Any) -> None:
            return

    threading.Thread(target=ThreadingHTTPServer(address, Handler).serve_forever, daemon=True).start()
