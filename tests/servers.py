"""Starts the app and a browser, for tests and benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import time
from collections import namedtuple
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parent.parent
Server = namedtuple("Server", "url port pid")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def serve(arguments, port, cwd=ROOT, log=None, **variables):
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | variables
    command = [sys.executable, *map(str, arguments)]
    output = log or subprocess.DEVNULL
    process = subprocess.Popen(command, cwd=cwd, env=environment, stdout=output, stderr=output)
    try:
        wait_for_answer(process, port, "/_stcore/health")
        yield Server(f"http://127.0.0.1:{port}", port, process.pid)
    finally:
        process.terminate()
        process.wait(30)


def wait_for_answer(process, port, path):
    deadline = time.monotonic() + 60
    while not _answers(port, path):
        assert process.poll() is None, "the server exited"
        assert time.monotonic() < deadline, "the server did not start"
        time.sleep(0.01)


def _answers(port, path):
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            connection.request("GET", path)
            return connection.getresponse().status == 200
    except OSError:
        return False


def serve_waveviz(*files, log=None):
    port = free_port()
    return serve(["-m", "waveviz", "--no-browser", "--port", port, *files], port, log=log)


@contextmanager
def chromium(program="chromium"):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which(program),
            args=["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
        )
