"""Every error is JSON with a code and a message that names the cause."""

import structlog
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException

from documents.errors import Unreadable
from learning.versions import Refused
from ledger.blobs import BlobMissing
from pipeline.deciding import CorrectionError
from records.record import Failure
from records.templates.loading import TemplateError
from streams.faults import is_passing

_KNOWN: dict[type[Exception], tuple[int, str]] = {
    CorrectionError: (422, "bad_correction"),
    TemplateError: (422, "bad_template"),
    Refused: (409, "refused"),
    BlobMissing: (404, "missing_blob"),
}
log = structlog.get_logger()


class ErrorBody(BaseModel):
    error: Failure


class Problem(HTTPException):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(status, message)
        self.code = code


def explain(error: Exception) -> tuple[int, Failure]:
    """A library's own message may quote a document or a secret, so only its kind is told."""
    if isinstance(error, HTTPException):
        code = getattr(error, "code", error.detail.lower().replace(" ", "_"))
        return error.status_code, Failure(code=code, message=error.detail)
    if isinstance(error, RequestValidationError | ValidationError):
        details = (
            f"{'.'.join(map(str, one['loc']))}: {one['msg'].removeprefix('Value error, ')}".lstrip(": ")
            for one in error.errors()
        )
        return 422, Failure(code="bad_request", message="; ".join(details))
    if isinstance(error, Unreadable):
        return 422, Failure(code=error.code, message=error.message)
    if known := _KNOWN.get(type(error)):
        return known[0], Failure(code=known[1], message=str(error))
    log.error("a request failed", cause=type(error).__name__)
    if is_passing(error):
        return 503, Failure(
            code="unavailable",
            message=f"The ledger, the blob store or Kafka is away ({type(error).__name__}). Try again.",
        )
    return 500, Failure(code="internal_error", message=f"The server raised {type(error).__name__}.")


def response_to(error: Exception) -> JSONResponse:
    status, failure = explain(error)
    return JSONResponse(ErrorBody(error=failure).model_dump(), status)


def answer_in_json(app: FastAPI) -> None:
    def handle(_: Request, error: Exception) -> JSONResponse:
        return response_to(error)

    for kind in (HTTPException, RequestValidationError):
        app.add_exception_handler(kind, handle)
