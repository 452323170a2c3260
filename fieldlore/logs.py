"""The command's logs: JSON on standard error, with the document, stage and version on every line and never a secret."""

import logging
import sys
from collections.abc import Sequence
from typing import Any

import structlog


def redacted(text: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "***")
    return text


class LibraryLines(logging.Handler):
    """A library's own words may quote a message, so only its name and the kind of error are passed on."""

    def emit(self, record: logging.LogRecord) -> None:
        cause = record.exc_info[0].__name__ if record.exc_info and record.exc_info[0] else None
        structlog.get_logger().warning("a library complained", library=record.name, cause=cause)


def configure(secrets: Sequence[str]) -> None:
    def complete(_: Any, __: str, line: Any) -> Any:
        return dict.fromkeys(("document", "stage", "version")) | {
            key: redacted(value, secrets) if isinstance(value, str) else value for key, value in line.items()
        }

    renderer = structlog.dev.ConsoleRenderer() if sys.stderr.isatty() else structlog.processors.JSONRenderer()
    structlog.configure(
        processors=[
            structlog.contextvars.merge_contextvars,
            structlog.processors.add_log_level,
            structlog.processors.TimeStamper("iso"),
            complete,
            renderer,
        ],
        logger_factory=lambda *_: structlog.WriteLogger(sys.stderr),
    )
