"""Work that takes too long for one request: it is started, and then asked after."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal

from pydantic import BaseModel, Field

from fieldlore.web.errors import Problem, explain
from records.corrections import new_id
from records.record import Failure

KEPT = 50


class Task(BaseModel):
    id: str = Field(default_factory=new_id)
    state: Literal["running", "done", "failed"] = "running"
    done: int = 0
    total: int = 0
    result: Any = None
    error: Failure | None = None


class Tasks:
    def __init__(self) -> None:
        self._pool, self._known = ThreadPoolExecutor(1), dict[str, Task]()

    def start(self, work: Callable[[Task], Any]) -> Task:
        def run() -> None:
            try:
                task.result, task.state = work(task), "done"
            except Exception as error:
                task.error, task.state = explain(error)[1], "failed"

        task = Task()
        self._known = dict(list(self._known.items())[-KEPT:]) | {task.id: task}
        self._pool.submit(run)
        return task

    def get(self, identifier: str) -> Task:
        if identifier not in self._known:
            raise Problem(404, "not_found", "There is no such task. Tasks end with the server that ran them.")
        return self._known[identifier]

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
