"""Makes a user's compile command yield the IR that matches its profiles.

The command itself runs only with `-###`, which makes clang list its jobs and run none. The
compile jobs are then run without their output files, and made to print the instrumented module.
"""

import os
import re
import shlex
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile, decode_text

_NOT_COMPILERS = {"sh", "bash", "dash", "zsh", "make", "gmake", "ninja", "cmake"}
_JOB_ARGUMENT = re.compile(r'"((?:[^"\\]|\\.)*)"')
_SHOWN_LINES = 12
_GIVE_A_COMMAND = "Give the clang or hipcc command line of the profiled build, after `--`."

# Each pattern is matched against an option, a space and the next argument. Where it spans that
# space, the next argument goes too.
_DRIVER_OPTIONS = re.compile(
    # The driver touches the files of the first two even in a dry run.
    r"(?:-MJ|--?serialize-diagnostics) \S*|-MJ\S+"
    r"|(?:-Xarch_\S+ )?(?:--?save-temps|-fprofile(?:-instr)?-use|-fcs-profile-generate)\S*"
)
_OUTPUT_OPTIONS = re.compile(
    r"-(?:o|dependency-file|dependency-dot|MT|header-include-file|module-dependency-dir"
    r"|split-dwarf-(?:file|output)|opt-record-\w+|serialize-diagnostic-file|diagnostic-log-file"
    r"|stack-usage-file|coverage-(?:notes|data)-file) \S*"
    r"|-(?:ftime-trace|stats-file|coverage-(?:notes|data)-file|fthin-link-bitcode|fmodule-output"
    r"|save-temps|MP\b|sys-header-deps)\S*"
    r"|-mllvm --?(?:print-|filter-|ir-dump-)\S*"
)
_OVERRIDDEN_OPTIONS = re.compile(
    r"-(?:S|E|fsyntax-only|emit-(?:obj|llvm\S*)|disable-llvm-passes|discard-value-names"
    r"|gno-column-info|debug-info-kind=line-directives-only|fprofile-instrument=\S*)(?= )"
)
# Clang 22 and 23 know the instrumentation pass by the second name.
_DUMP_INSTRUMENTED = (
    "-w", "-emit-llvm-only", "-fprofile-instrument=llvm",
    "-mllvm", "-print-after=pgo-instr-gen,ctx-instr-gen",
)  # fmt: skip


@dataclass(frozen=True)
class Dump:
    path: Path
    """Where it should be written."""
    text: str
    architecture: str | None
    """Such as `gfx942`; None for host code."""


@dataclass(frozen=True)
class _Job:
    arguments: list[str]

    def values(self, option: str) -> list[str]:
        pairs = zip(self.arguments, self.arguments[1:], strict=False)
        return [value for name, value in pairs if name == option]

    @property
    def source(self) -> str:
        return self.arguments[-1]

    @property
    def architecture(self) -> str | None:
        triple = self.values("-triple")[0]
        offloaded = {"-fcuda-is-device", "-fopenmp-is-target-device"}.intersection(self.arguments)
        if not offloaded and not triple.startswith(("amdg", "nvptx", "spirv")):
            return None
        modes = (f for f in self.values("-target-feature") if f[1:] in ("xnack", "sramecc"))
        processor = (self.values("-target-cpu") or [triple])[-1]
        return processor + "".join(f":{mode[1:]}{mode[0]}" for mode in sorted(modes))


def dump_ir(command: Sequence[str], output: Path) -> list[Dump]:
    """One dump for each GPU architecture or, if the command has no device side, for the host."""
    with tempfile.TemporaryDirectory(prefix="waveviz-") as scratch:
        jobs = _list_jobs(command, scratch)
        producers = {path: job for job in jobs for path in job.values("-o")}
        compiles = [job for job in jobs if job.source not in producers]
        modules: dict[str | None, list[tuple[str, str]]] = {}
        for job in [job for job in compiles if job.architecture] or compiles:
            text = _instrumented_module(job, producers, Path(tempfile.mkdtemp(dir=scratch)))
            modules.setdefault(job.architecture, []).append((job.source, text))
    return [
        Dump(output if len(modules) == 1 else _named_for(output, target), _joined(parts), target)
        for target, parts in modules.items()
    ]


def _list_jobs(command: Sequence[str], scratch: str) -> list[_Job]:
    if not command or Path(command[0]).name in _NOT_COMPILERS:
        raise WavevizError("this is not a compile command", fix=_GIVE_A_COMMAND)
    arguments = _without(_DRIVER_OPTIONS, list(_with_response_files(command)))
    arguments.insert(arguments.index("--") if "--" in arguments else len(arguments), "-###")
    listed = (
        [re.sub(r"\\(.)", r"\1", word) for word in _JOB_ARGUMENT.findall(line)]
        for line in _run(arguments, scratch).splitlines()
        if line.startswith(' "')
    )
    jobs = [_Job(words) for words in listed if words[1:2] == ["-cc1"]]
    if not jobs:
        raise WavevizError("the command has clang compile no source file", fix=_GIVE_A_COMMAND)
    if any("-fprofile-instrument=clang" in job.arguments for job in jobs):
        raise WavevizError(
            "-fprofile-instr-generate counts source regions, not blocks",
            fix="Build and profile with -fprofile-generate instead.",
        )
    return jobs


def _with_response_files(command: Sequence[str]) -> Iterable[str]:
    for argument in command:
        if not (argument.startswith("@") and os.path.isfile(argument[1:])):
            yield argument
            continue
        try:
            yield from shlex.split(decode_text(InputFile(argument[1:]).read()))
        except ValueError as error:
            raise WavevizError(str(error).lower(), file=argument[1:], fix=_GIVE_A_COMMAND) from None


def _instrumented_module(job: _Job, producers: dict[str, _Job], folder: Path) -> str:
    arguments = _without(_OVERRIDDEN_OPTIONS, _without(_OUTPUT_OPTIONS, job.arguments))
    # OpenMP's device side takes its list of kernels from the host's IR.
    for path in producers.keys() & job.values("-fopenmp-host-ir-file-path"):
        host_ir = str(folder / "host.bc")
        host_job = _without(_OUTPUT_OPTIONS, producers[path].arguments)
        _run([*host_job, "-w", "-o", host_ir], str(folder))
        arguments[arguments.index(path)] = host_ir
    if not any(argument.startswith("-debug-info-kind=") for argument in arguments):
        arguments.append("-debug-info-kind=line-tables-only")
    _run([*arguments, *_DUMP_INSTRUMENTED, "-mllvm", f"-ir-dump-directory={folder}"], str(folder))
    dumps = sorted(folder.glob("*.ll"))
    if not dumps:
        raise WavevizError(
            "the compiler printed no instrumented IR",
            file=job.source,
            fix="Use the compiler that built the profiled program, clang 18 or later.",
        )
    return decode_text(InputFile(str(dumps[0])).read())


def _without(options: re.Pattern[str], arguments: Sequence[str]) -> list[str]:
    kept, at = [], 0
    while at < len(arguments):
        option, following = arguments[at], "".join(arguments[at + 1 : at + 2])
        match = options.match(f"{option} {following}")
        if not match:
            kept.append(option)
        at += 2 if match and match.end() > len(option) else 1
    return kept


def _run(arguments: Sequence[str], scratch: str) -> str:
    """What the program printed."""
    try:
        done = subprocess.run(
            arguments,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"TMPDIR": scratch},
        )
    except OSError as error:
        raise WavevizError(
            f"cannot be run ({error.strerror})", file=arguments[0], fix=_GIVE_A_COMMAND
        ) from None
    printed = os.fsdecode(done.stdout)
    if done.returncode:
        messages = [line for line in decode_text(done.stdout).splitlines() if line[:2] != ' "']
        raise WavevizError(
            "the compiler failed:\n" + "\n".join(messages[-_SHOWN_LINES:]).rstrip("."),
            fix="Check that the command works on its own, from this folder.",
        )
    return printed


def _named_for(output: Path, architecture: str | None) -> Path:
    return output.with_name(f"{output.stem}.{str(architecture).replace(':', '_')}{output.suffix}")


def _joined(parts: Sequence[tuple[str, str]]) -> str:
    """Several modules share a file as the parts of an LLVM `split-file` test do."""
    if len(parts) == 1:
        return parts[0][1]
    return "".join(f"\n;--- {'_'.join(source.split())}.ll\n{text}" for source, text in parts)
