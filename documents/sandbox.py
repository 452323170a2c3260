"""Parsing in processes that are watched, killed when they pass a limit, and recycled."""

import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import cast

import psutil

from documents.errors import Code, NeedsOcr, Unreadable
from documents.model import Document
from documents.options import MEGABYTE, Limits, ReadOptions
from documents.pieces import Attachment, Task, unpacked

THREAD_COUNTS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM")  # each process gets one core
DOCUMENTS_PER_PROCESS = 200
LARGEST_REPLY = 5 * MEGABYTE  # after more, the process is ended, since it keeps the memory that it took


class Sandbox:
    """Safe to call from many threads; each call in flight has a process of its own."""

    def __init__(self) -> None:
        self._idle: list[_Child] = []
        self._busy: set[_Child] = set()
        self._lock = threading.Lock()

    def parse(self, data: bytes, name: str, options: ReadOptions) -> Document:
        return Document.from_json(self.parse_to_json(data, name, options))

    def parse_to_json(self, data: bytes, name: str, options: ReadOptions) -> bytes:
        return self._ask(Task(), data, name, options)

    def parse_ranges(self, data: bytes, name: str, options: ReadOptions, ranges: list[tuple[int, int]]) -> list[bytes]:
        """Return the document of each range of pages as JSON, or nothing for a range without text."""
        return [one.data for one in unpacked(self._ask(Task(ranges=ranges), data, name, options))]

    def attachments(self, data: bytes, name: str, options: ReadOptions) -> list[Attachment]:
        """Return what a message or an archive holds."""
        return unpacked(self._ask(Task(attachments=True), data, name, options))

    def _ask(self, task: Task, data: bytes, name: str, options: ReadOptions) -> bytes:
        """A crash is tried once more, since the machine may have ended the process rather than the file."""
        try:
            return self._parse(task, data, name, options)
        except Unreadable as error:
            if error.code != "reader_crashed":
                raise
        return self._parse(task, data, name, options)

    def _parse(self, task: Task, data: bytes, name: str, options: ReadOptions) -> bytes:
        """Raises Unreadable or NeedsOcr as `parse` does, and OSError where the machine is at fault."""
        options.limits.check_size(len(data))
        child = self._take()
        reusable = False
        try:
            reply = child.ask(task, data, name, options)
            swollen = child.memory() > options.limits.memory_megabytes * MEGABYTE / 2 or len(reply) > LARGEST_REPLY
            reusable = child.served < DOCUMENTS_PER_PROCESS and not swollen
        finally:
            with self._lock:
                self._busy.discard(child)
                if reusable:
                    self._idle.append(child)
            if not reusable:
                child.close()
        kind, body = reply[:1], reply[1:]
        if kind == b"D":
            return body
        if kind == b"O":
            raise NeedsOcr
        if kind == b"E":
            raise OSError(body.decode())
        code, _, message = body.decode().partition(" ")
        raise Unreadable(cast(Code, code), message)

    def close(self) -> None:
        with self._lock:
            idle, self._idle = self._idle, []
            for child in self._busy:
                child.interrupt()
        for child in idle:
            child.close()

    def _take(self) -> "_Child":
        with self._lock:
            while self._idle and self._idle[-1].process.poll() is not None:
                self._idle.pop().close()
            child = self._idle.pop() if self._idle else _Child()
            self._busy.add(child)
            return child


class _Child:
    def __init__(self) -> None:
        (child_reads, we_write), (we_read, child_writes) = os.pipe(), os.pipe()
        # -P keeps the working folder off the path, where a user's own `documents` folder would shadow ours.
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", "documents.child"],
            stdin=child_reads,
            stdout=child_writes,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"HF_HUB_OFFLINE": "1", **dict.fromkeys(THREAD_COUNTS, "1")},
            start_new_session=True,  # a signal for the worker's group must not look like a crash on this file
        )
        os.close(child_reads)
        os.close(child_writes)
        self.requests, self.replies = Connection(we_write, readable=False), Connection(we_read, writable=False)
        self.served = 0
        self.interrupted = False

    def ask(self, task: Task, data: bytes, name: str, options: ReadOptions) -> bytes:
        self.served += 1
        started = last_page = time.monotonic()
        try:
            asked = (one.model_dump_json().encode() for one in (options, task))
            for part in (name.encode(errors="replace"), *asked, data):
                self.requests.send_bytes(part)
            while True:
                if self.replies.poll(0.05):
                    if (reply := self.replies.recv_bytes()) != b"P":
                        return reply
                    last_page = time.monotonic()
                self._hold_to(options.limits, started, last_page)
        except (EOFError, BrokenPipeError):
            if self.interrupted:
                raise InterruptedError("Parsing was stopped.") from None
            status = self.process.wait()
            raise Unreadable("reader_crashed", f"The reader crashed on this file (status {status}).") from None

    def _hold_to(self, limits: Limits, started: float, last_page: float) -> None:
        now = time.monotonic()
        if now - started > limits.seconds:
            raise Unreadable("timeout", f"Reading took longer than the limit of {limits.seconds} s.")
        if now - last_page > limits.page_seconds:
            raise Unreadable("timeout", f"One page took longer than the limit of {limits.page_seconds} s.")
        if self.memory() > limits.memory_megabytes * MEGABYTE:
            raise Unreadable(
                "out_of_memory", f"Reading took more memory than the limit of {limits.memory_megabytes} MB."
            )

    def memory(self) -> int:
        with suppress(psutil.Error):
            return psutil.Process(self.process.pid).memory_info().rss
        return 0

    def interrupt(self) -> None:
        self.interrupted = True
        self.process.kill()

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.requests.close()
        self.replies.close()
