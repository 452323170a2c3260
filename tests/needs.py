import os
from contextlib import ExitStack, contextmanager

import pytest

from infra.broker import NoBroker
from infra.servers import NoServer


@contextmanager
def real(what, starting):
    """A real server or browser. Where none can run the test skips loudly, except in CI."""
    with ExitStack() as exits:
        try:
            started = exits.enter_context(starting)
        except (NoBroker, NoServer) as error:
            if os.environ.get("CI"):
                raise
            pytest.skip(f"{what.upper()} WAS NOT TESTED, because it cannot run here: {error}")
        yield started
