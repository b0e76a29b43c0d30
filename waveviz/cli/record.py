import re
import shlex
import signal
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial
from pathlib import Path

from waveviz.cli.console import warn
from waveviz.mapping.from_recording import rejected_launches
from waveviz.model.errors import WavevizError
from waveviz.model.recorded import DEFAULT_STAGE, STAGES
from waveviz.profile.choice import Choice
from waveviz.profile.process import Ending
from waveviz.profile.recording import Recording
from waveviz.record.backend import USE_NSIGHT
from waveviz.record.process import TIMED_OUT
from waveviz.record.session import DEFAULT_OPTIMISATION, Request, record

_REBUILD = (
    "It has no probes, or never loaded the code that has them. Build all of it anew with "
    '`waveviz cc`, as in `make clean && make NVCC="waveviz cc nvcc"`.'
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s -o RUN [options] SOURCE...|PROGRAM [-- ARG...]"
    parser.description = "Build and run a CUDA or HIP program, and count its waves."
    parser.epilog = "What follows `--` goes to the program."
    parser.add_argument(
        "targets", nargs="+", metavar="SOURCE|PROGRAM",
        help="CUDA or HIP sources, or a program built with `waveviz cc`",
    )  # fmt: skip
    add = parser.add_argument
    add("-o", "--output", type=Path, required=True, metavar="RUN", help="the folder to write")
    add("--on", choices=("gpu", "cpu"), help="where kernels run (default: a GPU, if present)")
    add("--stage", choices=STAGES, help=f"which IR is counted (default: {DEFAULT_STAGE})")
    add("--wave-size", type=int, choices=(32, 64), help="lanes in a wave, emulated on the CPU")
    add("--time-limit", type=_seconds, metavar="S", help="stop the program after S seconds")
    add("--cflags", type=_options, action="extend", default=[], metavar='"..."',
        help="compile and link options, clang's or nvcc's; unless they name a level, sources get "
        f"{DEFAULT_OPTIMISATION}, where nvcc and hipcc give device code -O3")  # fmt: skip
    add("--compiler", metavar="CLANG", help="the clang++ to build with (default: the newest)")
    add("--force", action="store_true", help="replace the run that RUN holds")
    add = parser.add_argument_group("which launches are counted; the others still run").add_argument
    add("--kernel", type=_pattern, metavar="REGEX", help="those of kernels whose name matches")
    add("--launch-skip", type=partial(_number, least=0), default=0, metavar="N",
        help="not the first N that match")  # fmt: skip
    add("--launch-count", type=partial(_number, least=1), metavar="N",
        help="only N; the program is then ended")  # fmt: skip
    add("--profile-from-start", choices=("on", "off"), default="on",
        help="off: only those between cudaProfilerStart and cudaProfilerStop")  # fmt: skip


def parse(parser: ArgumentParser, words: list[str]) -> Namespace:
    """argparse can neither keep what follows `--` apart, nor take `--cflags -O3`."""
    end = words.index("--") if "--" in words else len(words)
    rest = iter(words[:end])
    own = [f"{word}={next(rest, '')}" if word == "--cflags" else word for word in rest]
    arguments, unknown = parser.parse_known_intermixed_args(own)
    if unknown:
        raise WavevizError(
            f"record has no option {unknown[0]}",
            fix="Put the compiler's options in --cflags \"...\", and the program's after `--`.",
        )
    arguments.arguments = words[end + 1 :]
    return arguments


def _options(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error).lower()) from None


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise ArgumentTypeError("give a number of seconds above 0")
    return float(text)


def _pattern(text: str) -> str:
    """The program would find out too, but only after the build."""
    try:
        return re.compile(text).pattern
    except (re.error, OverflowError) as error:
        raise ArgumentTypeError(f"give a regular expression ({error})") from None


def _number(text: str, least: int) -> int:
    if not text.isdecimal() or not least <= int(text) < 1 << 63:
        raise ArgumentTypeError(f"give a whole number, from {least} up")
    return int(text)


def run(arguments: Namespace) -> int:
    from_start = arguments.profile_from_start == "on"
    choice = Choice(arguments.kernel, arguments.launch_skip, arguments.launch_count, from_start)
    request = Request(
        arguments.output, arguments.targets, arguments.arguments, arguments.on,
        arguments.wave_size, arguments.time_limit, arguments.cflags, arguments.compiler,
        arguments.force, arguments.stage, choice,
    )  # fmt: skip
    status, recording, folder, is_explained, has_probes = record(request, warn)
    if recording:
        _summarise(recording, folder)
        if folder == request.folder:
            return status
        why = "the new one is partial" if recording.why_partial else "it could not be replaced"
        warn(f"waveviz: {request.folder} still holds the earlier run, as {why}.")
        return status or 2
    if status == 0 and is_explained:
        warn("waveviz: nothing was recorded.")
        return 2
    # Sources were built with probes just now, though they may have no device code.
    lacks_probes = not has_probes and request.is_built
    if status == 0:
        raise WavevizError(
            "nothing was recorded: the program ran no kernel that has probes",
            fix=f"{_REBUILD if lacks_probes else 'Check its arguments.'} "
            "A library's kernels, OpenMP's, OpenCL's and those of a JIT such as Numba or Triton "
            f"get no probes: {USE_NSIGHT} An OpenCL kernel must first be ported to CUDA or HIP.",
        )
    ended = "reached its time limit" if status == TIMED_OUT else f"ended with status {status}"
    if status - 128 in list(signal.Signals):
        ended += f" ({signal.strsignal(status - 128)})"
    if lacks_probes:
        warn(f"waveviz: nothing was recorded: the program {ended}. {_REBUILD}")
        return status
    if not (is_explained and choice.clause):
        ended += " before any kernel ran"
    warn(f"waveviz: nothing was recorded: the program {ended}.")
    return status


def _summarise(recording: Recording, folder: Path) -> None:
    for why in dict.fromkeys(filter(None, (each.why_partial for each in recording.processes))):
        warn(f"waveviz: the counts are partial: {why}.")
    if any(process.ending is Ending.TIME_LIMIT for process in recording.processes):
        warn(
            "waveviz: for a whole run in less time, give --launch-count N, which ends the program "
            "after N launches. --kernel, --launch-skip and --profile-from-start choose which."
        )
    if chosen := recording.choice.clause:
        warn(f"waveviz: the counts cover {chosen}.")
    if rejected := rejected_launches(recording):
        warn(f"waveviz: {rejected}.")
    counts = "emulated counts" if recording.recorded_on == "cpu" else "counts"
    if not any(process.functions for process in recording.processes):
        counts = "a run with no counts"
    warn(
        f"Wrote {counts} to {folder}, with your sources and command lines. "
        f"See them with `waveviz {shlex.quote(str(folder))}`."
    )
