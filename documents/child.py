"""The parsing process: reads requests on standard input and answers on standard output, until that closes."""

import logging
import os
import signal
import sys
from collections.abc import Callable
from multiprocessing.connection import Connection

from documents.errors import NeedsOcr, Unreadable
from documents.options import ReadOptions
from documents.parse import parse
from documents.pieces import Attachment, Task, attachments_in, packed, parse_ranges
from documents.reader import File
from documents.tuning import collect_rarely


def _refuse_network(event: str, _: object) -> None:
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        raise PermissionError("Parsing opens no network connection.")


def _carry_out(task: Task, data: bytes, name: str, options: ReadOptions, on_page: Callable[[], None]) -> bytes:
    if task.attachments:
        return packed(attachments_in(File(data, name, options)))
    if task.ranges:
        return packed(Attachment("", parsed) for parsed in parse_ranges(data, name, options, task.ranges, on_page))
    return parse(data, name, options, on_page).to_json()


def main() -> None:
    requests, replies = Connection(os.dup(0), writable=False), Connection(os.dup(1), readable=False)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    collect_rarely()
    logging.disable()  # libraries log document content
    sys.addaudithook(_refuse_network)
    while True:
        try:
            name, options = requests.recv_bytes().decode(), ReadOptions.model_validate_json(requests.recv_bytes())
            task, data = Task.model_validate_json(requests.recv_bytes()), requests.recv_bytes()
        except EOFError:
            return
        try:
            reply = b"D" + _carry_out(task, data, name, options, lambda: replies.send_bytes(b"P"))
        except Unreadable as error:
            reply = f"U{error.code} {error.message}".encode(errors="replace")
        except NeedsOcr:
            reply = b"O"
        except MemoryError:
            reply = b"Uout_of_memory Reading the file used up the machine's memory."
        except (OSError, ImportError) as error:
            reply = f"E{error}".encode(errors="replace")
        replies.send_bytes(reply)


if __name__ == "__main__":
    main()
