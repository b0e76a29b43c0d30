"""Picks the subcommand, and turns errors into exit codes."""

import argparse
import errno
import gc
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from waveviz.cli.console import warn
from waveviz.model.errors import WavevizError
from waveviz.support.garbage import without_garbage_collection
from waveviz.support.setting_names import speaking_for

COMMANDS = {
    "record": "build and run a CUDA or HIP program, and count its waves",
    "cc": "compile or link with probes, as a launcher in front of the compiler",
    "show": "say where lanes idle, and why",
    "compare": "compare sampling settings, inputs or builds",
    "audit": "find the pass that lost or corrupted a profile",
    "export": "write a graph, chart, table or report",
    "counters": "print a profile's counters, with no IR",
    "annotate": "write a profile into IR as metadata",
    "dump-ir": "run a compile command so that it yields the IR that matches its profiles",
}
_BAD_INPUT = 2
_INTERRUPTED = 130
_BROKEN_PIPE = 141
_RESEND_SECONDS = 0.05


def main(argv: Sequence[str] | None = None) -> int:
    _replace_closed_streams()
    try:
        with _no_lost_interrupts():
            status = _run(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except WavevizError as error:
        warn(f"waveviz: {error}")
        return _BAD_INPUT
    except KeyboardInterrupt:
        warn("waveviz: interrupted")
        return _INTERRUPTED
    except MemoryError:
        warn("waveviz: out of memory. Cut the input down to the functions of interest.")
        return _BAD_INPUT
    except OSError as error:
        # Without this, Python would try the same write again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _BROKEN_PIPE
        closed = error.errno == errno.EBADF
        warn(f"waveviz: {'standard output is closed' if closed else error}")
        return _BAD_INPUT


def _run(argv: list[str]) -> int:
    if argv and argv[0] in COMMANDS:
        name = argv.pop(0)
        about = COMMANDS[name]
        parser = argparse.ArgumentParser(
            f"waveviz {name}", description=about[0].upper() + about[1:]
        )
    else:
        name = "app"
        listing = "\n".join(f"  {command:10}{about}" for command, about in COMMANDS.items())
        parser = argparse.ArgumentParser(
            "waveviz",
            description="See where a GPU program's lanes idle. Alone, it opens the app.",
            epilog=f"commands (each has its own --help):\n{listing}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    if name == "app":
        with speaking_for("app"):
            return _run_command(name, parser, argv)
    with speaking_for("command"), without_garbage_collection():
        try:
            return _run_command(name, parser, argv)
        finally:
            # Collecting it all on the way out would only take time as well.
            gc.freeze()


def _run_command(name: str, parser: argparse.ArgumentParser, argv: list[str]) -> int:
    command = import_module(f"waveviz.cli.{name.replace('-', '_')}")
    command.add_arguments(parser)
    # A command that passes words on to another program parses them in its own way.
    parse = getattr(command, "parse", argparse.ArgumentParser.parse_intermixed_args)
    return int(command.run(parse(parser, argv)))


@contextmanager
def _no_lost_interrupts() -> Iterator[None]:
    """Python prints and drops a Ctrl-C that lands in a finaliser, and every import runs one."""
    before = sys.unraisablehook

    def resend(lost: "sys.UnraisableHookArgs") -> None:
        if lost.exc_type is not KeyboardInterrupt:
            before(lost)
            return
        timer = threading.Timer(_RESEND_SECONDS, os.kill, (os.getpid(), signal.SIGINT))
        timer.daemon = True
        timer.start()

    sys.unraisablehook = resend
    try:
        yield
    finally:
        sys.unraisablehook = before


def _replace_closed_streams() -> None:
    """Python sets them to None. Results then fail to be written, and warnings are dropped."""
    sys.stdout = sys.stdout or os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    sys.stderr = sys.stderr or os.fdopen(os.open(os.devnull, os.O_WRONLY), "w")
