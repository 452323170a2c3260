from contextlib import ExitStack

import pytest

from bench.browsing import LAPTOP, chromium, serving
from fieldlore.settings import Settings
from tests.needs import real


@pytest.fixture
def serve(desk):
    with ExitStack() as exits:
        yield lambda **settings: exits.enter_context(serving(desk.services, Settings(**settings)))


@pytest.fixture(scope="module")
def browser():
    with real("The workbench", chromium()) as started:
        yield started


@pytest.fixture
def new_page(browser):
    """Each has its own cookies. None may raise, or ask anything of another host."""
    pages, faults = [], []

    def make(address):
        pages.append(page := browser.new_context(viewport=LAPTOP, locale="en-GB").new_page())
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: request.url.startswith(address) or faults.append(request.url))
        page.goto(address)
        return page

    yield make
    for page in pages:
        page.context.close()
    assert faults == []
