"""A limit of time on a stage that runs in this process, outside the parser's sandbox."""

import contextvars
import ctypes
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from embeddings import runtime
from pipeline.services import Services
from records.record import Failure

P = ParamSpec("P")
R = TypeVar("R")


class OutOfTime(Exception):
    def __init__(self, stage: str, seconds: int) -> None:
        message = f"The stage '{stage}' took longer than the limit of {seconds} s (FIELDLORE_MAX_STAGE_SECONDS)."
        super().__init__(message)
        self.failure = Failure(code="timeout", message=message)


class _Stop(BaseException):
    """No `except Exception` in a stage can swallow it."""


def within_limit(stage: Callable[Concatenate[Services, P], R]) -> Callable[Concatenate[Services, P], R]:
    """Raises OutOfTime, and stops the stage at its next line of Python. For stages that write no record."""

    @wraps(stage)
    def limited(services: Services, /, *given: P.args, **named: P.kwargs) -> R:
        outcome, seconds = Future[R](), services.reading.limits.stage_seconds

        def work() -> None:
            try:
                outcome.set_result(stage(services, *given, **named))
            except _Stop:
                pass
            except BaseException as error:
                outcome.set_exception(error)

        thread = threading.Thread(target=contextvars.copy_context().run, args=(work,), daemon=True)
        thread.start()
        while True:  # a model's first download is no fault of this document
            began = time.monotonic()
            if wait([outcome], seconds).done:
                return outcome.result()
            if not runtime.converted_since(began):
                break
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(_Stop))
        raise OutOfTime(stage.__name__, seconds)

    return limited
