"""`waveviz record`: builds the sources if there are any, runs the program, and keeps the run."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from waveviz.inputs.jobs import without
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.model.recorded import DEFAULT_STAGE, Stage
from waveviz.profile.choice import ALL_LAUNCHES, Choice
from waveviz.profile.recording import Recording
from waveviz.record.backend import Processor
from waveviz.record.build import LANGUAGE_OPTION, build
from waveviz.record.destination import Destination
from waveviz.record.machine import has_gpu
from waveviz.record.nvcc_translation import mixed_for_clang
from waveviz.record.outcome import RunningMark
from waveviz.record.process import run_program
from waveviz.record.toolchain import Clang, Language, named_clang, newest_clang

DEFAULT_OPTIMISATION = "-O2"
_LINKED = (".o", ".a", ".so")
_SUFFIXES = (".cu", ".hip", ".cpp", ".cc", ".cxx", ".C", ".c", *_LINKED)
_HEADERS = (".h", ".hpp", ".hh", ".cuh")
_HIP_NAMES = re.compile(rb"\bhip[A-Z/]")
_CUDA_NAMES = re.compile(rb"\bcuda[A-Z_]")
_GIVE_SOURCES = "Give .cu, .hip or .cpp files, or a program built with `waveviz cc`."


@dataclass(frozen=True)
class Request:
    folder: Path
    targets: Sequence[str]
    """Sources, or one program."""
    arguments: Sequence[str]
    on: Processor | None
    wave_size: int | None
    time_limit: float | None
    cflags: Sequence[str]
    compiler: str | None
    force: bool
    stage: Stage | None
    choice: Choice = ALL_LAUNCHES

    @property
    def is_built(self) -> bool:
        return len(self.targets) == 1 and Path(self.targets[0]).suffix not in _SUFFIXES


class Outcome(NamedTuple):
    status: int
    """The program's."""
    recording: Recording | None
    folder: Path
    """Not the one that was asked for, if the run there had to stay."""
    is_explained: bool = False
    """With no recording: whether the program has said why."""
    has_probes: bool = True
    """Whether any of its processes loaded code with probes."""


def record(request: Request, say: Callable[[str], None]) -> Outcome:
    if request.wave_size:
        os.environ["WAVEVIZ_WAVE_SIZE"] = str(request.wave_size)
    destination = Destination(request.folder, request.force)
    with tempfile.TemporaryDirectory(prefix="waveviz-") as scratch:
        if request.is_built:
            program = _built_program(request)
        else:
            program = os.path.join(scratch, Path(request.targets[0]).stem)
            _build(request, program, say)
        command = [program, *request.arguments]
        folder = destination.open()
        try:
            mark = RunningMark(folder)
            end = run_program(command, _settings(request, folder), request.time_limit, say)
        except WavevizError:
            destination.discard()
            raise
    if recording := mark.settle(command, end.ending, end.detail):
        try:
            recording.require_a_chosen_launch()
        except WavevizError as error:
            destination.discard()
            if not end.status:
                raise
            say(f"waveviz: {error}")
            return Outcome(end.status, None, request.folder, is_explained=True)
        return Outcome(end.status, recording, destination.keep(recording))
    is_explained, has_probes = mark.is_explained(), mark.saw_probes()
    destination.discard()
    return Outcome(end.status, None, request.folder, is_explained, has_probes)


def _settings(request: Request, folder: Path) -> dict[str, str]:
    asked = {
        "WAVEVIZ_ON": request.on,
        "WAVEVIZ_STAGE": request.stage,
        "WAVEVIZ_KERNEL": request.choice.kernel,
        "WAVEVIZ_LAUNCH_SKIP": request.choice.skip,
        "WAVEVIZ_LAUNCH_COUNT": request.choice.limit,
        "WAVEVIZ_PROFILE_FROM_START": None if request.choice.from_start else "off",
    }
    settings = {"WAVEVIZ_RUN": str(folder.absolute()), "WAVEVIZ_RECORDER": "1"}
    return settings | {name: str(value) for name, value in asked.items() if value}


def _built_program(request: Request) -> str:
    (name,) = request.targets
    if request.cflags or request.compiler:
        raise WavevizError(
            "is built already, so --cflags and --compiler do not apply",
            file=name,
            fix="Give its sources, or leave them out.",
        )
    program = shutil.which(os.path.join(".", name)) or shutil.which(name)
    if not program:
        raise WavevizError(
            "is neither a source nor a program" if os.path.exists(name) else "does not exist",
            file=name,
            fix=_GIVE_SOURCES,
        )
    return program


def _build(request: Request, program: str, say: Callable[[str], None]) -> None:
    # A pattern such as src/* brings headers too.
    names = [name for name in dict.fromkeys(request.targets) if not name.endswith(_HEADERS)]
    for name in names:
        if Path(name).suffix not in _SUFFIXES:
            raise WavevizError(
                "is not a source file", file=name, fix="Put the program's arguments after `--`."
            )
        if not os.path.isfile(name):
            raise WavevizError("does not exist", file=name, fix=_GIVE_SOURCES)
    clang = named_clang(request.compiler) if request.compiler else newest_clang()
    language = _language(request, clang)
    on = _processor(request, language)
    cflags = mixed_for_clang(request.cflags, on, say)
    command = [clang.path, DEFAULT_OPTIMISATION, *_inputs(names, language), "-x", "none"]
    command += [*without(LANGUAGE_OPTION, cflags), "-o", program]
    if language == "cuda":
        command.append("-lcudart")
    where = "the GPU" if on == "gpu" else "the CPU, which emulates the waves"
    say(f"Building {language.upper()} with clang {clang.version} for {where}.")
    if build(command, on, request.stage or DEFAULT_STAGE):
        raise WavevizError(
            "the build failed", fix='Give it any options that it needs with --cflags "...".'
        )


def _language(request: Request, clang: Clang) -> Language:
    """HIP sources are often named .cu or .cpp, so the runtime that they call decides."""
    if named := re.search(r"(?<!\S)-x ?(cuda|cu|hip)\b", " ".join(request.cflags)):
        return "hip" if named[1] == "hip" else "cuda"
    sources = [Path(name) for name in request.targets if not name.endswith(_LINKED)]
    text = b"".join(InputFile(str(path)).read() for path in sources)
    calls_hip = len(_HIP_NAMES.findall(text)) > len(_CUDA_NAMES.findall(text))
    if calls_hip or any(path.suffix == ".hip" for path in sources):
        return "hip"
    cflags = mixed_for_clang(request.cflags, "cpu", lambda note: None)
    return "hip" if _include_hip(sources, cflags, clang) else "cuda"


def _include_hip(sources: Sequence[Path], cflags: Sequence[str], clang: Clang) -> bool:
    """Read as plain C++, so that a header which serves both vendors does not count."""
    options = ["-nostdinc", "-M", "-MG", "-x", "c++"]
    command = [clang.path, *cflags, *options, *map(str, sources)]
    # Headers are listed even after an #error.
    listed = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).stdout
    return b"hip/hip_runtime" in listed


def _inputs(targets: Sequence[str], language: Language) -> Iterator[str]:
    """As nvcc and hipcc would take them."""
    has_cu = any(name.endswith(".cu") for name in targets)
    for name in targets:
        if name.endswith(_LINKED):
            kind = "none"
        elif name.endswith(".c"):
            kind = "c"
        else:
            kind = "c++" if language == "cuda" and has_cu and not name.endswith(".cu") else language
        yield from ("-x", kind, name)


def _processor(request: Request, language: Language) -> Processor:
    vendor = "NVIDIA" if language == "cuda" else "AMD"
    if request.on == "gpu" and not has_gpu(language):
        raise WavevizError(
            f"this machine has no {vendor} GPU",
            fix="Use `--on cpu`, or build for another machine with `waveviz cc --on gpu`.",
        )
    # Another wave size than the hardware's can only be emulated.
    return request.on or ("gpu" if has_gpu(language) and not request.wave_size else "cpu")
