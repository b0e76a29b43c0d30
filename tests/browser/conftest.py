import shutil
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.servers import chromium, serve_waveviz

expect.set_options(timeout=30_000)
# The whole browser draws its own toolbars for each tab, which takes over a third of its time.
BROWSER = "chromium-headless-shell"


@pytest.fixture(scope="package")
def window():
    """One for all tests, so that Streamlit's scripts are fetched and compiled once."""
    if not shutil.which(BROWSER):
        pytest.skip(f"not installed: {BROWSER}")
    with chromium(BROWSER) as browser:
        yield browser.new_context(viewport={"width": 1280, "height": 720})


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    log = tmp_path_factory.mktemp("server") / "log"
    with log.open("w") as output, serve_waveviz(log=output) as started:
        yield started
    assert "Traceback" not in log.read_text(), log.read_text()


@pytest.fixture
def open_page(window, server):
    """Opens tabs that must ask for nothing but the server, and must raise no error."""
    faults = []

    def opened(url, at=server):
        def check(request):
            if not request.url.startswith((at.url, "file:", "blob:", "data:")):
                faults.append(request.url)

        page = window.new_page()
        page.on("request", check)
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(urljoin(at.url, url))
        return page

    yield opened
    for page in window.pages:
        page.close()
    assert not faults
