"""For the processes that are Fieldlore's own: the command, and the one that parses."""

import atexit
import ctypes
import gc
import platform

_M_ARENA_MAX = -8  # of malloc.h


def collect_rarely() -> None:
    """A document is a great many small objects and few cycles, so the default collector only slows the work."""
    gc.set_threshold(50_000, 20, 20)
    atexit.register(gc.freeze)  # the last collections, of what the system frees anyway, take half a second


def share_heaps() -> None:
    """Let threads share two heaps. glibc would give each its own, and each would keep what its largest document took."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)
