"""When the machine fails: a clear message, no partial output, no process left."""

import errno
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.support import ROOT, SAMPLES, needs
from waveviz.render.cfg import layout_pool

ANNOTATED = SAMPLES / "dense/annotated.ll"


def test_a_full_disk_leaves_the_old_file(waveviz, tmp_path, monkeypatch):
    out = tmp_path / "graph.svg"
    out.write_text("old")

    def fill_up(path, content):
        with path.open("wb") as file:
            file.write(content[:10])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    result = waveviz("export", ANNOTATED, "-o", out)
    assert (result.status, "No space left" in result.err) == (2, True)
    assert (list(tmp_path.iterdir()), out.read_text()) == ([out], "old")


def test_a_missed_deadline_is_reported(waveviz, tmp_path, monkeypatch):
    (tmp_path / "silent.py").write_text("import signal; signal.pause()")
    layout_pool.end_spares()
    monkeypatch.setattr(layout_pool, "_WORKER", tmp_path / "silent.py")
    monkeypatch.setattr(layout_pool, "DEADLINE_SECONDS", 0.001)
    (tmp_path / "k.ll").write_text(ladder(77))
    result = waveviz("export", tmp_path / "k.ll", "-o", tmp_path / "x.svg")
    assert (result.status, "did not lay out" in result.err) == (2, True)
    assert not workers(psutil.Process())


def ladder(blocks):
    rungs = "".join(
        f"b{n}:\n  br i1 %c, label %b{n + 1}, label %b{min(n + 3, blocks)}\n" for n in range(blocks)
    )
    return f"define void @f(i1 %c) {{\n{rungs}b{blocks}:\n  ret void\n}}\n"


def workers(process):
    return [child for child in process.children() if "layout_worker" in " ".join(child.cmdline())]


@pytest.mark.parametrize(
    ("victim", "status", "said"), [("worker", 2, "killed"), ("command", 130, "interrupted")]
)
def test_a_killed_worker_and_ctrl_c(tmp_path, victim, status, said):
    (tmp_path / "k.ll").write_text(ladder(900))
    arguments = [
        sys.executable,
        "-m",
        "waveviz",
        "export",
        tmp_path / "k.ll",
        "-o",
        tmp_path / "x.svg",
    ]
    with psutil.Popen(
        arguments, cwd=ROOT, stderr=subprocess.PIPE, text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:  # fmt: skip
        while not (found := workers(command)):
            assert command.poll() is None
            time.sleep(0.002)
        found[0].suspend()
        time.sleep(0.3)
        if victim == "worker":
            found[0].kill()
        else:
            command.send_signal(signal.SIGINT)
        message = command.communicate(timeout=30)[1]
    assert (command.returncode, said in message, "Traceback" in message) == (status, True, False)
    assert not found[0].is_running() or found[0].status() == psutil.STATUS_ZOMBIE
    assert [path.name for path in tmp_path.iterdir()] == ["k.ll"]


def is_at_work(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE


def helpers(command, word):
    """All that it has started, once one of them has `word` in its command line."""
    with suppress(psutil.NoSuchProcess):
        started = command.children(recursive=True)
        return started if any(word in " ".join(each.cmdline()) for each in started) else None


@pytest.mark.parametrize(
    ("options", "word"),
    [([], "pickle"), pytest.param(["--chart=causes"], "--type=", marks=needs("chromium"))],
    ids=["graph", "chart"],
)
def test_ctrl_c_does_not_wait_for_an_image(tmp_path, options, word):
    arguments = ["export", ANNOTATED, *options, "-o", tmp_path / "x.png"]
    with (
        tempfile.TemporaryDirectory() as scratch,
        psutil.Popen(
            [sys.executable, "-m", "waveviz", *arguments], cwd=ROOT, stderr=subprocess.PIPE,
            env=os.environ | {"TMPDIR": scratch},
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as command,
    ):  # fmt: skip
        while not (started := helpers(command, word)):
            assert command.poll() is None
            time.sleep(0.002)
        # Stopped, they never finish the image.
        for process in started:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        time.sleep(0.3)
        command.send_signal(signal.SIGINT)
        assert b"Traceback" not in command.communicate(timeout=30)[1]
        assert (command.returncode, os.listdir(scratch), os.listdir(tmp_path)) == (130, [], [])
    psutil.wait_procs(filter(is_at_work, started), timeout=2)
    assert not any(map(is_at_work, started))


IN_A_FINALISER = """
import signal, time
from waveviz.cli import counters, main

class Doomed:
    def __del__(self):
        signal.raise_signal(signal.SIGINT)

def run(arguments):
    Doomed()
    time.sleep(20)
    return 0

signal.signal(signal.SIGINT, signal.default_int_handler)
counters.run = run
raise SystemExit(main.main(["counters", "any"]))
"""


def test_ctrl_c_in_a_finaliser_is_not_lost():
    done = subprocess.run([sys.executable, "-c", IN_A_FINALISER], cwd=ROOT, capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"waveviz: interrupted\n")
