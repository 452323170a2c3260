"""The command's logs: JSON on standard error, with the document, stage and version on every line and never a secret."""

import sys
from collections.abc import Sequence
from typing import Any

import structlog


def redacted(text: str, secrets: Sequence[str]) -> str:
    for secret in secrets:
        text = text.replace(secret, "***")
    return text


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
