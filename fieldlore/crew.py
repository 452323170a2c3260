"""Processes that find documents' values side by side, since Python would do that on one core."""

import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from typing import Any

import psutil

from documents.sandbox import THREAD_COUNTS
from documents.tuning import collect_rarely
from fieldlore import logs
from fieldlore.settings import Settings
from fieldlore.wiring import open_services
from pipeline import stages
from pipeline.deadline import OutOfTime
from pipeline.embedded import Finder
from pipeline.services import Services

FILES_FOR_A_PROCESS = 16  # with fewer, starting it takes longer than it saves
_services: Services  # of a process of the crew


@contextmanager
def crew(settings: Settings, jobs: int, files: int) -> Iterator[Finder | None]:
    """Give a function that runs `stages.find` in another process, or None where there is too little work for two."""
    if (size := min(jobs, files // FILES_FOR_A_PROCESS)) < 2:
        yield None
        return
    from loky import ProcessPoolExecutor  # unlike Python's own, it does not run the user's script again

    given, one_core = (settings, os.getpid()), dict.fromkeys(THREAD_COUNTS, "1")
    pool: Any = ProcessPoolExecutor(size, initializer=_start, initargs=given, env=one_core)

    def find(job: stages.Job) -> stages.Found | None:
        try:
            found: stages.Found | None = pool.submit(_find, job).result()
        except BrokenExecutor:  # the machine ended one, perhaps for its memory
            return None
        return found

    try:
        yield find
    finally:
        pool.shutdown(kill_workers=True)


def _start(settings: Settings, parent: int) -> None:
    global _services

    def end_with_parent() -> None:
        psutil.Process(parent).wait()
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    collect_rarely()
    logs.configure(settings.secrets())
    _services = open_services(settings.model_copy(update={"model": None}))


def _find(job: stages.Job) -> stages.Found | None:
    try:
        return stages.find(_services, job)
    except OutOfTime as error:
        return stages.find(_services, job.model_copy(update={"parsed": None, "failure": error.failure}))
    except Exception:  # the parent then tries it, and knows what each error means
        return None
