"""`waveviz record` as the program's keeper: its streams, its status, its folder and its end."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.record.support import (
    CLANG,
    WAVEVIZ,
    call,
    counts,
    environment,
    needs_toolkit,
    said,
    waveviz,
)
from tests.support import needs
from waveviz.cli.main import main
from waveviz.profile.recording import read_folder

pytestmark = [needs(CLANG), needs_toolkit("cuda")]
RUN = Path("deep/my run")


def record(*words, **options):
    return waveviz("record", "-o", RUN, *words, **options)


def is_running(process):
    status = Path(f"/proc/{int(process)}/status")
    return status.exists() and "zombie" not in status.read_text()


def test_the_program_keeps_its_streams_and_status(steps):
    done = record(steps, "--", "launch", "echo", "--force", "--", "fail", stdin="x", status=3)
    assert done.stdout == "x"
    assert "`waveviz 'deep/my run'`" in done.stderr and "partial" not in done.stderr
    assert read_folder(RUN).processes[0].command[1:] == ("launch", "echo", "--force", "--", "fail")


@needs_toolkit("hip")
def test_sources_are_built_in_their_own_language(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("launch.cu").write_text("""
        #include <hip/hip_runtime.h>
        __global__ void kernel() {}
        extern "C" void launch(int n) { hipLaunchKernelGGL(kernel, n, LANES, 0, 0); }""")
    Path("launch.h").write_text("void launch(int);")
    Path("main.c").write_text('#include "launch.h"\nint main(int new, char **_) { launch(new); }')
    sources = [*sorted(Path().iterdir()), "main.c"]
    done = record("--on=cpu", *sources, "--cflags", "-DLANES=65", "--", "two", "arguments")
    assert len(said(done)) == 2 and "emulated counts" in done.stderr
    assert done.stderr.count("your sources and command lines") == 1
    assert counts(RUN, "kernel").waves == [3 * 2]


@pytest.mark.parametrize(
    ("condition", "wave_size"),
    [
        pytest.param("1", 64, marks=needs_toolkit("hip")),
        pytest.param("__HIP__", 32, marks=needs_toolkit("cuda")),
    ],
)
def test_a_header_can_make_the_sources_hip(tmp_path, monkeypatch, condition, wave_size):
    monkeypatch.chdir(tmp_path)
    Path("include").mkdir()
    Path("include/gpu.h").write_text(f"#if {condition}\n#include <hip/hip_runtime.h>\n#endif")
    Path("main.cu").write_text("""
        #include "gpu.h"
        __global__ void kernel() {}
        int main() { kernel<<<1, 1>>>(); }""")
    record("--on=cpu", "main.cu", "--cflags=-Iinclude")
    assert read_folder(RUN).wave_size == wave_size


def test_a_run_is_replaced_only_on_request_and_only_by_a_new_one(steps):
    record(steps, "--", "launch")
    (RUN / "notes.txt").write_text("mine")
    assert "--force" in record(steps, "--", "launch", status=2).stderr
    assert "nothing was recorded" in record("--force", steps, "--", "fail", status=3).stderr
    assert counts(RUN, "kernel").waves == [1]
    record("--force", steps, "--", "launch", "launch")
    assert counts(RUN, "kernel").waves == [2]
    assert sorted(os.listdir(RUN)) == ["counts", "notes.txt", "recording.json", "sources", "units"]


def test_a_crash_is_reported_as_a_shell_would(steps):
    done = record(steps, "--", "launch", "sync", "segv", status=128 + signal.SIGSEGV)
    assert "partial: the program crashed (SIGSEGV)" in done.stderr
    done = record("--force", steps, "--", "segv", status=128 + signal.SIGSEGV)
    assert "status 139 (Segmentation fault) before any kernel ran" in done.stderr


@pytest.mark.parametrize(("step", "plain", "status"), [("fail", "exit 3", 3), ("sync", ":", 2)])
def test_a_program_with_no_probes_is_told_from_one_that_launches_nothing(
    steps, step, plain, status
):
    assert "has no probes" in record("sh", "--", "-c", plain, status=status).stderr
    assert "has no probes" not in record("sh", "--", "-c", f"{steps} {step}", status=status).stderr


def test_the_time_limit_ends_every_process(steps):
    script = f"setsid {steps} launch sync hang & {steps} launch sync hang"
    done = record("--time-limit", "1", "sh", "--", "-c", script, status=124)
    assert [process.ending for process in read_folder(RUN).processes] == ["time-limit"] * 2
    assert counts(RUN, "kernel").waves == [2]
    assert [is_running(process) for process in done.stdout.split()] == [False, False]


def test_a_process_that_is_left_running_is_ended_and_might_have_launched_more(steps):
    done = record("sh", "--", "-c", f"setsid sleep 100 >&- 2>&- & echo $!; {steps} launch")
    assert not is_running(done.stdout) and "left running" in done.stderr
    assert "left running: sleep" in read_folder(RUN).why_partial


def test_a_child_that_the_shell_handed_down_is_not_the_programs(steps):
    script = 'sleep 100 >&- 2>&- & echo $!; exec "$@"'
    command = [*WAVEVIZ, "record", "-o", RUN, steps, "--", "launch", "fail"]
    done = call("sh", "-c", script, "sh", *command, status=3)
    assert is_running(done.stdout)
    os.kill(int(done.stdout), signal.SIGKILL)


@pytest.mark.parametrize(
    ("script", "signals", "ending"),
    [
        ("launch sync hang", [signal.SIGINT], "interrupt"),
        ("launch sync hang", [signal.SIGTERM], "interrupt"),
        ("deaf launch sync pause hang", [signal.SIGINT, signal.SIGTERM], "killed"),
    ],
)
def test_an_interrupt_keeps_the_counts(steps, script, signals, ending):
    with subprocess.Popen(
        [*WAVEVIZ, "record", "-o", RUN, steps, "--", *script.split()],
        env=environment(),
        stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as recorder:
        program = recorder.stdout.readline()
        for number in signals:
            recorder.send_signal(number)
        assert recorder.wait(60) > 128
    assert not is_running(program)
    assert (read_folder(RUN).processes[0].ending, counts(RUN, "kernel").waves) == (ending, [1])


@pytest.mark.parametrize(
    ("option", "message"),
    [("--on=cpu", "built with `--on gpu`"), ("--wave-size=64", "32 lanes, not 64")],
)
def test_a_built_program_cannot_be_recorded_another_way(steps, option, message):
    assert message in record(option, steps, "--", "launch", status=2).stderr
    assert not RUN.exists()


def test_a_program_without_probes_is_named_as_such(steps):
    assert "`waveviz cc`" in record("true", status=2).stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("-o run absent.cu", "absent.cu: does not exist"),
        ("-o run absent", "absent: does not exist"),
        ("-o run full/notes.txt", "neither a source nor a program"),
        ("-o run app.cu 1000", "arguments after `--`"),
        ("-o run app.cu -O3", "--cflags"),
        ("-o run true --cflags -O3", "built already"),
        ("-o run app.cu --compiler true", "is not clang"),
        ("-o full --force app.cu", "not a run"),
        ("-o app.cu app.cu", "not a folder"),
        ("-o - app.cu", "standard output"),
    ],
)
def test_mistakes_are_named_before_anything_is_written(
    words, message, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    Path("app.cu").write_text("int main() {}")
    Path("full").mkdir()
    Path("full/notes.txt").write_text("mine")
    assert main(["record", *words.split()]) == 2
    assert message in capsys.readouterr().err
    assert sorted(map(str, Path().rglob("*"))) == ["app.cu", "full", "full/notes.txt"]
