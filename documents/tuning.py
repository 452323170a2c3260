"""For the processes that are Fieldlore's own: the command, and the one that parses."""

import atexit
import gc


def collect_rarely() -> None:
    """A document is a great many small objects and few cycles, so the default collector only slows the work."""
    gc.set_threshold(50_000, 20, 20)
    atexit.register(gc.freeze)  # the last collections, of what the system frees anyway, take half a second
