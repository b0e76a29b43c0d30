import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.servers import chromium, serve_waveviz

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("not installed: chromium")
    with chromium() as started:
        yield started


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    log = tmp_path_factory.mktemp("server") / "log"
    with log.open("w") as output, serve_waveviz(log=output) as started:
        yield started
    assert "Traceback" not in log.read_text(), log.read_text()


@pytest.fixture
def open_page(browser, server):
    """Opens tabs that may reach nothing but the server, and must raise no error."""
    faults = []
    with ExitStack() as stack:

        def opened(url, at=server):
            context = stack.enter_context(
                browser.new_context(viewport={"width": 1280, "height": 720}, base_url=at.url)
            )

            def is_foreign(address):
                return not address.startswith((at.url, "file:", "blob:", "data:"))

            context.route(
                is_foreign, lambda route: (faults.append(route.request.url), route.abort())
            )
            page = context.new_page()
            page.set_default_timeout(30_000)
            page.on("pageerror", lambda error: faults.append(error))
            page.goto(url)
            return page

        yield opened
    assert not faults
