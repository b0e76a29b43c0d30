"""Runs a compile or link command so that the program counts its waves."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import cast

from waveviz.inputs.jobs import (
    CompilerError,
    Job,
    RunsNvccError,
    check_compiler,
    list_jobs,
    run,
    with_response_files,
    without,
)
from waveviz.model.errors import WavevizError
from waveviz.model.files import decode_text
from waveviz.model.recorded import DEFAULT_STAGE, Stage
from waveviz.record import cache
from waveviz.record.backend import USE_NSIGHT, Processor, SourceBuild, load_backend
from waveviz.record.corrections import Corrections
from waveviz.record.toolchain import (
    Clang,
    Language,
    clang_at,
    instead_of,
    newest_clang,
    recent_enough,
)
from waveviz.record.toolkits import host_options, toolkit_options
from waveviz.record.units import embed, read_unit

_PREPROCESSES = {"-E", "-M", "-MM", "-###"}
_MAKES_NO_OBJECT = {*_PREPROCESSES, "-S", "-fsyntax-only", "--analyze"}
_ONE_SIDE = re.compile(r"--(?:cuda|offload)-(?:device|host)-only|--genco")
_OUTPUT = re.compile(r"(?:-o|--output) \S*|(?:-o(?!bj)|--output=)\S+")
LANGUAGE_OPTION = re.compile(r"-x \S*|-x\S+")
_HOST_SOURCE = re.compile(r"[^-].*\.(?:c|cc|cpp|cxx|c\+\+|C)")
_ARCHIVER = re.compile(r"(?:.*-)?(?:ar|ranlib)(?:-\d+)?|nvlink|fatbinary")
_SAVE_TEMPS = re.compile(r"--?save-temps\S*")
_NO_TOOLKIT = ("-nogpuinc", "-nogpulib", "--no-cuda-version-check", "-w")
_QUIET = "-Wno-unused-command-line-argument"
_ADVICE = {
    "fatbinary fatal.*'-image'": "CUDA 13 needs a newer clang, such as 22, to build for a GPU.",
    r"unable to execute command: \S*-arch|cannot determine \w+ architecture": (
        "Clang could not tell which GPU this is. Name it, such as --offload-arch=sm_90 or gfx942: "
        "`nvidia-smi --query-gpu=compute_cap --format=csv` or rocminfo shows it."
    ),
    "ptxas fatal.*'gpu-name'": "Name a GPU that this CUDA knows, such as --offload-arch=sm_90.",
    "unknown argument:? '--?(?:arch=|gencode|rdc|use_fast_math|lineinfo|expt-|extended-)": (
        "That is nvcc's option. `waveviz cc nvcc` takes those."
    ),
    "initialization is not supported for __shared__": (
        "Declare that __shared__ variable by itself, inside a function and outside any macro."
    ),
    "deleted constructor of '__cuda_builtin_": "Name the type, as in `uint3 t = threadIdx;`.",
    "__host__ function '.*' cannot overload __host__ __device__": (
        "Clang needs `__host__ __device__` on the definition too."
    ),
    r"'omp\.h' file not found|cannot find (?:-l|\S*lib)omp": (
        "Clang needs an OpenMP library of its own, such as `apt install libomp-22-dev`."
    ),
    r"lld: error: .*(?:Invalid record|Producer: 'LLVM)": (
        "This lld is older than the clang. Install the lld of the same version."
    ),
    "Unresolved extern function|undefined hidden symbol": (
        "Device code that calls into another source file needs -fgpu-rdc."
    ),
}
_UNDEFINED = "undefined (?:reference to .|symbol: )"
_LINK_ADVICE = {
    _UNDEFINED + r"device\.": "Device code uses something that none of the linked files defines.",
    _UNDEFINED + "__cudaRegister(?:FatBinary|LinkedBinary)": (
        "One of the linked files was not compiled by `waveviz cc`, or with another --on."
    ),
}


def build(command: Sequence[str], on: Processor, stage: Stage = DEFAULT_STAGE) -> int:
    """The exit status of the compiler or linker, whose messages go to stderr."""
    if _ARCHIVER.fullmatch(Path(command[0]).name):
        # CMake puts the launcher for links in front of these too.
        return run_aloud(list(command))
    check_compiler(command)
    with tempfile.TemporaryDirectory(prefix="waveviz-") as scratch:
        try:
            command = without(_SAVE_TEMPS, list(with_response_files(command)))
            return _Build(command, on, stage, Path(scratch)).run()
        except CompilerError as error:
            sys.stderr.write(error.messages)
            _advise(_ADVICE, error.messages)
            return error.status if error.status > 0 else 1


def _advise(advice: Mapping[str, str], messages: str) -> None:
    for symptom, text in advice.items():
        if re.search(symptom, messages):
            print(f"waveviz: {text}", file=sys.stderr)


def run_aloud(command: list[str]) -> int:
    return _finished(command, None)[0]


def _finished(command: list[str], stderr: int | None) -> tuple[int, str]:
    try:
        done = subprocess.run(command, stderr=stderr)
    except OSError as error:
        raise WavevizError(f"cannot be run ({error.strerror})", file=command[0]) from None
    return done.returncode if done.returncode >= 0 else 1, decode_text(done.stderr or b"")


class _Build:
    def __init__(self, command: list[str], on: Processor, stage: Stage, scratch: Path) -> None:
        self._command = command
        self._on = on
        self._stage = stage
        self._backend = load_backend(on)
        self._scratch = scratch
        self._compiles = self._survey()
        made = {path for job in self._compiles for path in job.values("-o")}
        self._languages = {
            job.source: cast(Language, job.language) if job.language in ("cuda", "hip") else None
            for job in self._compiles
            if job.source not in made
        }
        self._offloaded = {language for language in self._languages.values() if language}
        if any(_HOST_SOURCE.fullmatch(word) and not self._languages.get(word) for word in command):
            self._command = [*command, *host_options(self._offloaded or ("cuda", "hip"), command)]

    def run(self) -> int:
        command, offloaded = self._command, self._offloaded
        if _MAKES_NO_OBJECT.intersection(command) or any(map(_ONE_SIDE.fullmatch, command)):
            return self._run_without_probes(offloaded)
        if any("-fopenmp-is-target-device" in job.arguments for job in self._compiles):
            raise WavevizError(
                "OpenMP offload cannot be recorded: only CUDA and HIP kernels get probes",
                fix=f"Build it without `waveviz cc`. Then, {USE_NSIGHT}",
            )
        if offloaded and "-" in self._languages:
            raise WavevizError("standard input cannot be compiled with probes", fix="Name a file.")
        if "-c" in command and offloaded:
            self._compile_all(dict.fromkeys(self._languages))
            return 0
        if {"-c", "-r"}.intersection(command) or not any(map(os.path.isfile, command[1:])):
            return run_aloud(command)
        if offloaded:
            objects = {s: str(self._scratch / f"{n}.o") for n, s in enumerate(self._languages)}
            self._compile_all(objects)
            command = [objects.get(word, word) for word in without(LANGUAGE_OPTION, command)]
            # The driver would link the device side unasked, had it seen the sources.
            command += [_QUIET, *self._toolkit_options(offloaded)]
            if "hip" in offloaded or "-fgpu-rdc" in command:
                command.append("--hip-link" if "hip" in offloaded else "--offload-link")
        return self._link(command)

    def _run_without_probes(self, languages: set[Language]) -> int:
        command = [*self._command, *self._toolkit_options(languages)]
        for language in languages:
            command += self._backend.compile_options(language, self._command)
        if not languages or "-" in self._languages or _PREPROCESSES.intersection(command):
            return run_aloud(command)
        corrections = Corrections(self._scratch)
        checking = [*without(_OUTPUT, command), "-fsyntax-only", "-w"]
        with suppress(CompilerError):
            corrections.retrying(
                self._languages, lambda: run([*checking, *corrections.options], self._scratch)
            )
        return run_aloud([*command, *corrections.options])

    def _link(self, command: list[str]) -> int:
        clang = self._clang()
        writer = cache.library(clang, sorted(cache.RUNTIME.glob("*.cpp")))
        if without(LANGUAGE_OPTION, command) != command:
            command = [*command, "-x", "none"]
        runtime = [str(writer), "-lstdc++", "-lm", "-lpthread", "-ldl"]
        if "-shared" in command:
            # The run is written at exit, from data and by code in the library.
            runtime.append("-Wl,-z,nodelete")
        added: list[str] = []
        undefined = ""
        while True:
            linking = self._backend.link_command(command, added, clang)
            status, messages = _finished([*linking, *runtime], subprocess.PIPE)
            undefined += messages if status else self._undefined_in_library()
            more = self._backend.for_undefined(undefined, command, clang)
            if more == added:
                sys.stderr.write(messages)
                _advise(_ADVICE | _LINK_ADVICE, messages)
                return status
            added = more

    def _undefined_in_library(self) -> str:
        """A library links though symbols are missing."""
        library = self._product()
        return run(["nm", "-Du", library], self._scratch) if os.path.isfile(library) else ""

    def _survey(self) -> list[Job]:
        """The compile jobs, listed with no toolkit. Only clang has any."""
        try:
            jobs = list_jobs([*self._command, *_NO_TOOLKIT], self._scratch)
        except RunsNvccError:
            raise self._unfit("runs nvcc, and only clang can put probes in") from None
        except CompilerError as error:
            if error.names_clang:
                raise
            if any(word.endswith((".cu", ".hip")) for word in self._command):
                raise self._unfit("does not run clang, so it cannot put probes in") from None
            return []
        return [job for job in jobs if job.arguments[1:2] in (["-cc1"], ["-cc1as"])]

    def _unfit(self, cause: str) -> WavevizError:
        return WavevizError(cause, file=self._command[0], fix=instead_of(self._command[0]))

    def _clang(self) -> Clang:
        clang = clang_at(self._compiles[0].arguments[0] if self._compiles else self._command[0])
        return recent_enough(clang, self._command[0]) if clang else newest_clang()

    def _toolkit_options(self, languages: set[Language]) -> list[str]:
        return [option for each in languages for option in toolkit_options(each, self._command)]

    def _compile_all(self, objects: Mapping[str, str | None]) -> None:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            for warnings in pool.map(self._compile, objects, objects.values()):
                sys.stderr.write(warnings)

    def _compile(self, path: str, output: str | None) -> str:
        """Compiles one source to `output`, or to where the command says. Returns the warnings."""
        command = [word for word in self._command if word == path or word not in self._languages]
        if output:
            command = [*without(_OUTPUT, command), "-c", _QUIET, "-o", output]
            command += self._dependency_options(path)
        scratch = Path(tempfile.mkdtemp(dir=self._scratch))
        language = self._languages[path]
        if not language:
            return run(command, scratch)
        corrections = Corrections(scratch)
        return corrections.retrying(
            [path], lambda: self._with_probes(command, path, language, output, scratch, corrections)
        )

    def _with_probes(
        self,
        command: list[str],
        path: str,
        language: Language,
        output: str | None,
        scratch: Path,
        corrections: Corrections,
    ) -> str:
        clang = self._clang()
        options = [
            *corrections.options,
            *toolkit_options(language, command),
            *self._backend.compile_options(language, command),
        ]
        if output:
            # Names of static kernels hold this. By default it would depend on our temporary path.
            options.append(f"-cuid={path}")
        listed = list_jobs([*command, *options], scratch)
        compiles = [job for job in listed if job.is_compile and job.source == path]
        (host,) = [job for job in compiles if not job.architecture]
        device_jobs = self._backend.choose_units([job for job in compiles if job is not host])
        product = self._product() if output else listed[-1].output
        units = [
            read_unit(
                job, self._command, clang, self._on, self._stage, product, scratch, corrections
            )
            for job in device_jobs
        ]
        embedding = embed(units, host, scratch)
        jobs = [embedding if job is host else job for job in listed]
        source = SourceBuild(language, clang, scratch, units, jobs, embedding, listed[-1].output)
        # CMake learns the default architecture from what -v shows.
        shown = "".join(f" {shlex.join(job.arguments)}\n" for job in listed if "-v" in command)
        return shown + self._backend.compile(source)

    def _product(self) -> str:
        """Of a command that compiles and links: the library, or "" for a program."""
        if "-shared" not in self._command:
            return ""
        named = Job(self._command).values("-o") or [w[2:] for w in self._command if w[:2] == "-o"]
        return (named or ["a.out"])[-1]

    def _dependency_options(self, path: str) -> list[str]:
        """Left to itself, the driver would name the dependency file after our temporary object."""
        job = [job for job in self._compiles if job.source == path][-1]
        options = [word for file in job.values("-dependency-file") for word in ("-MF", file)]
        if not any(word.startswith(("-MT", "-MQ")) for word in self._command):
            options += [word for target in job.values("-MT") for word in ("-MT", target)]
        return options
