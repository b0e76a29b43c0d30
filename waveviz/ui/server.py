"""Starts the app, reachable from this machine only."""

import ipaddress
import os
import sys
import threading
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module
from typing import Any, NoReturn
from urllib.parse import urlsplit

import streamlit as st
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from waveviz.render.cfg.layout_pool import end_spares, start_spare
from waveviz.render.palette import NAMED
from waveviz.ui import cache, startup

_LOCAL_NAMES = ("127.0.0.1", "localhost", "::1")
# A click passes between threads dozens of times, and waits out a busy tab's turn each time.
_TURN_SECONDS = 0.0002
_THEME_COLOURS = {
    "primaryColor": "accent",
    "backgroundColor": "page",
    "secondaryBackgroundColor": "panel",
    "textColor": "ink",
    "borderColor": "line",
    "sidebar.backgroundColor": "canvas",
    "sidebar.secondaryBackgroundColor": "page",
}
# These outrank the user's config.toml files and STREAMLIT_ variables.
_SETTINGS: dict[str, Any] = {
    "server.address": "127.0.0.1",
    "server.allowedHosts": list(_LOCAL_NAMES),
    "server.baseUrlPath": "",
    # Otherwise Streamlit asks for an e-mail address, and updates files in the user's home.
    "server.headless": True,
    "server.fileWatcherType": "none",
    "server.enableAgentApi": False,
    "browser.gatherUsageStats": False,
    "client.toolbarMode": "viewer",
    "client.showErrorLinks": False,
    "runner.postScriptGC": False,  # cache.py says why
    # The browser keeps a graph for so many reruns, and is not sent it again on the way back.
    "global.maxCachedMessageAge": 8,
    "logger.hideWelcomeMessage": True,
    "theme.base": "light",
    "theme.font": "sans-serif",
    "theme.headingFont": "sans-serif",
    "theme.codeFont": "monospace",
    "theme.baseRadius": "medium",
    "theme.baseFontSize": 15,
    "theme.paddingTop": "0.4rem",
    "theme.paddingBottom": "2rem",
    "theme.headingFontSizes": ["1.5rem", "1.3rem", "1.1rem"],
    "theme.metricValueFontSize": "1.6rem",
    **{
        f"theme.{scheme}.{option}": getattr(NAMED[colour], scheme)
        for scheme in ("light", "dark")
        for option, colour in _THEME_COLOURS.items()
    },
    # Streamlit writes white on this colour.
    "theme.dark.primaryColor": "#3479e0",
}


class LocalOnly:
    """Refuses other machines, other sites' pages and rebound DNS names, on every route.

    Streamlit checks the host on its WebSocket only, and meets an unknown origin by asking an
    outside service for this machine's public address.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if scope["type"] != "lifespan" and not _is_local(scope):
            refusal = PlainTextResponse("waveviz answers on localhost only.", 403)
            answer = refusal if scope["type"] == "http" else WebSocketClose(1008)
        await answer(scope, receive, send)


def _is_local(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    host = headers.get("host", "")
    try:
        return (
            ipaddress.ip_address((scope.get("client") or [""])[0]).is_loopback
            and urlsplit(f"//{host}").hostname in _LOCAL_NAMES
            and headers.get("origin", f"//{host}").partition("//")[2] == host
        )
    except ValueError:
        return False


def show_page() -> None:
    from waveviz.ui.main import show

    show()


async def _receive_drop(request: Request) -> Response:
    from waveviz.ui.drops import receive

    return await receive(request)


def serve(started_with: startup.Startup, port: int | None, open_browser: bool) -> None:
    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        cache.collect_seldom()
        sys.setswitchinterval(_TURN_SECONDS)
        url = f"http://127.0.0.1:{st.get_option('server.port')}"
        print(f"waveviz is at {url} (Ctrl-C stops it)", flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        threading.Thread(target=_get_ready, daemon=True).start()
        yield
        end_spares()

    startup.current = started_with
    routes = [Route("/drop", _receive_drop, methods=["POST"])]
    app = st.App(show_page, routes=routes, middleware=[Middleware(LocalOnly)], lifespan=lifespan)
    app.run(config=_SETTINGS | {"server.port": port})


def _get_ready() -> None:
    """The browser takes a second to load the page; the imports happen meanwhile."""
    start_spare()
    for page in ("main", "overview", "explore"):
        import_module(f"waveviz.ui.{page}")


def hand_over(_: st.App) -> NoReturn:
    """Turns `streamlit run` into the `waveviz` command, before it has answered any request.

    It has already bound the address that the user's settings name, and those cannot be changed.
    """
    if (address := st.get_option("server.address")) != "127.0.0.1":
        asked = address or "every address"
        print(f"waveviz has no login, so it listens on 127.0.0.1, not on {asked}.", flush=True)
    options = [f"--port={st.get_option('server.port')}"]
    if st.get_option("server.headless"):
        options.append("--no-browser")
    # A clone need not be installed: Streamlit found the package beside app.py.
    program = f"import runpy, sys; sys.path = {sys.path!r}; runpy.run_module('waveviz')"
    os.closerange(3, os.sysconf("SC_OPEN_MAX"))
    os.execv(sys.executable, [sys.executable, "-c", program, *options, *sys.argv[1:]])
