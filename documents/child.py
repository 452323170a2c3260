"""The parsing process: reads requests on standard input and answers on standard output, until that closes."""

import logging
import os
import signal
import sys
from multiprocessing.connection import Connection

from documents.errors import NeedsOcr, Unreadable
from documents.options import ReadOptions
from documents.parse import parse
from documents.tuning import collect_rarely


def _refuse_network(event: str, _: object) -> None:
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        raise PermissionError("Parsing opens no network connection.")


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
            data = requests.recv_bytes()
        except EOFError:
            return
        try:
            reply = b"D" + parse(data, name, options, lambda: replies.send_bytes(b"P")).to_json()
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
