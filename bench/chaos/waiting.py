"""Waiting for the workers, for as long as they get anywhere."""

import os
import time
from collections.abc import Callable

from bench.stack import Stack, patiently

STALLED_SECONDS = 150  # and longer by as much as the machine is overloaded


class Stalled(Exception):
    pass


def wait(what: str, left: Callable[[], int]) -> None:
    """Until nothing is left, for as long as what is left keeps changing."""
    last, since = -1, time.monotonic()
    while (now := patiently(left)) > 0:
        if now != last:
            last, since = now, time.monotonic()
        elif time.monotonic() - since > STALLED_SECONDS * max(1, os.getloadavg()[1] / (os.cpu_count() or 1)):
            raise Stalled(f"{what} stalled with {now} left")
        time.sleep(1)


def drain(stack: Stack) -> None:
    for _ in range(2):  # a message may pass between two topics while they are counted
        wait("the backlog", stack.backlog)
