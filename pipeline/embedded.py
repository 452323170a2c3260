"""The embedded runner: a pool of parsing processes feeds the other stages, with no broker."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import structlog

from ledger.database import is_passing
from pipeline import splitting, stages
from pipeline.deadline import OutOfTime
from pipeline.erasing import Erased
from pipeline.services import Services
from records.record import Failure, Record
from records.submission import Submission

T = TypeVar("T")
R = TypeVar("R")
Finder = Callable[[stages.Job], stages.Found | None]  # None leaves the job to this process
log = structlog.get_logger()


def run(
    services: Services, submissions: Iterable[Submission], jobs: int, find: Finder | None = None
) -> Iterator[Record]:
    """Each submission's records, in order. A bad document gives a failed record; a fault of the machine raises.

    With `find`, values are found ahead too, elsewhere. Records are still settled in order, as business keys need.
    """

    def queued() -> Iterator[Submission]:
        for submission in submissions:
            yield submission
            if not find:  # this takes most of a second, which the first document spends being parsed
                services.patterns.vectors.open()

    def prepared(submission: Submission) -> list[tuple[stages.Job, stages.Found | None]]:
        return [(job, find(job) if find else None) for job in documents_in(services, submission)]

    for own in ahead(services, prepared, queued(), jobs):
        yield from [finish(services, *one) for one in own]  # all of a file's, also for a caller that takes only one


def documents_in(services: Services, submission: Submission, allow_ocr: bool = True) -> list[stages.Job]:
    """Parse a file, and return a job for each of its documents."""
    return splitting.documents_of(services, stages.parse(services, submission, allow_ocr=allow_ocr))


def finish(services: Services, job: stages.Job, found: stages.Found | None = None) -> Record:
    try:
        return stages.finish(services, job, found)
    except OutOfTime as error:
        return fail(services, job, error.failure)
    except Exception as error:
        is_exiting = not threading.main_thread().is_alive()  # libraries then refuse to start threads
        if isinstance(error, OSError | Erased) or is_passing(error) or is_exiting:
            raise
        log.error("stage failed", document=job.submission.document_id, cause=type(error).__name__)
        failure = Failure(code="internal_error", message=f"A stage raised {type(error).__name__} on this document.")
        return fail(services, job, failure)


def fail(services: Services, job: stages.Job, failure: Failure) -> Record:
    """Ends the job in a failed record."""
    return stages.finish(services, job.model_copy(update={"parsed": None, "failure": failure}))


def ahead(services: Services, work: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[R]:
    """Results in order, with a few items in the works. Each thread only waits for its own parsing process."""
    waiting: deque[Future[R]] = deque()
    with ThreadPoolExecutor(jobs) as pool:
        try:
            for item in items:
                waiting.append(pool.submit(work, item))
                if len(waiting) > 4 * jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        except BaseException as stop:
            pool.shutdown(wait=False, cancel_futures=True)
            if (
                not isinstance(stop, GeneratorExit) or waiting
            ):  # a caller that took its last record leaves nothing to stop
                services.sandbox.close()
            raise
