"""A served workbench and a real Chromium, for the tests, the benchmark and the README's picture."""

import os
import shutil
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from fieldlore.settings import Settings
from fieldlore.web import server
from fieldlore.web.access import Gate
from fieldlore.wiring import broker_of
from infra.servers import NoServer
from pipeline.services import Services

LAPTOP = {"width": 1366, "height": 768}
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]


@contextmanager
def serving(services: Services, settings: Settings) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        web = server.server(services, broker_of(settings), Gate.of(settings, "127.0.0.1", "kim"))
        (thread := threading.Thread(target=web.run, args=([listener],))).start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            web.should_exit = True
            thread.join()


@contextmanager
def chromium() -> Iterator[Browser]:
    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        raise NoServer("Chromium is not on the PATH. Install it, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET)
