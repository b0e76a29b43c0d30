"""Makes a user's compile command yield the IR that matches its profiles.

The command itself runs only with `-###`. Its compile jobs are then run without their output
files, and made to print the instrumented module.
"""

import re
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from waveviz.inputs.jobs import (
    GIVE_A_COMMAND,
    CompilerError,
    Job,
    check_compiler,
    list_jobs,
    run,
    with_response_files,
    without,
)
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile, decode_text

_RECORD_INSTEAD = "To get counts, use `waveviz record -o RUN SOURCE...`."
_DRIVER_OPTIONS = re.compile(
    # The driver touches the files of the first two even in a dry run.
    r"(?:-MJ|--?serialize-diagnostics) \S*|-MJ\S+"
    r"|(?:-Xarch_\S+ )?(?:--?save-temps|-fprofile(?:-instr)?-use|-fcs-profile-generate)\S*"
)
OUTPUT_OPTIONS = re.compile(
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
_LINK_TIME_OPTIONS = re.compile(r"-f(?:lto|whole-program-vtables|split-lto-unit|fat-lto)\S*")
# Clang 22 and 23 know the instrumentation pass by the second name.
_DUMP_INSTRUMENTED = (
    "-emit-llvm-only", "-fprofile-instrument=llvm",
    "-mllvm", "-print-after=pgo-instr-gen,ctx-instr-gen",
)  # fmt: skip


@dataclass(frozen=True)
class Dump:
    path: Path
    """Where it should be written."""
    text: str
    architecture: str | None
    """Such as `gfx942`; None for host code."""


def dump_ir(
    command: Sequence[str],
    output: Path,
    note: Callable[[str], object] = lambda text: None,
    directory: str | None = None,
    *,
    device_only: bool = False,
) -> list[Dump]:
    """One dump for each GPU architecture or, if the command has no device side, for the host."""
    with tempfile.TemporaryDirectory(prefix="waveviz-") as name:
        scratch = Path(name)
        jobs = _compile_jobs(command, scratch, directory)
        if device_only and not any(job.architecture for job in jobs):
            return []
        _require_dumpable(jobs)
        producers = {path: job for job in jobs for path in job.values("-o")}
        compiles = [job for job in jobs if job.source not in producers]
        modules: dict[str | None, list[tuple[str, str]]] = {}
        for job in _worth_dumping([job for job in compiles if job.architecture] or compiles, note):
            text = instrumented_module(_with_host_ir(job, producers, scratch), scratch)
            modules.setdefault(job.architecture, []).append((job.source, text))
    return [
        Dump(output if len(modules) == 1 else _named_for(output, target), _joined(parts), target)
        for target, parts in modules.items()
    ]


def _worth_dumping(jobs: list[Job], note: Callable[[str], object]) -> list[Job]:
    """LLVM has no profile runtime for NVIDIA or SPIR-V, and need not even instrument SPIR-V."""
    kept = [job for job in jobs if not job.triple.startswith("spirv")]
    if not kept:
        raise WavevizError("a build for SPIR-V never writes a profile", fix=_RECORD_INSTEAD)
    if len(kept) < len(jobs):
        note(f"SPIR-V is left out, as a build for it never writes a profile. {_RECORD_INSTEAD}")
    if any(job.triple.startswith("nvptx") for job in kept):
        note(f"a build for an NVIDIA GPU never writes a profile. {_RECORD_INSTEAD}")
    return kept


def instrumented_module(job: Job, scratch: Path, options: Sequence[str] = ()) -> str:
    """The module as LLVM's profile instrumentation leaves it. Only `options` can write a file."""
    job = _for_reading(job)
    folder = Path(tempfile.mkdtemp(dir=scratch))
    dumping = (*_DUMP_INSTRUMENTED, "-mllvm", f"-ir-dump-directory={folder}")
    try:
        run(job.adding(*dumping, *options).arguments, scratch, job.directory)
    except CompilerError as error:
        if "Unknown command line argument '-ir-dump-directory" not in error.messages:
            raise
        raise WavevizError(
            "is too old: the command runs this clang, and dumping IR needs 18 or later",
            file=job.arguments[0],
            fix=f"Profile a newer clang's build. {_RECORD_INSTEAD}",
        ) from None
    dumps = sorted(folder.glob("*.ll"))
    if not dumps:
        raise WavevizError(
            "the compiler printed no instrumented IR", file=job.source, fix="Use clang 18 or later."
        )
    return decode_text(InputFile(str(dumps[0])).read())


def optimised_module(job: Job, scratch: Path, options: Sequence[str] = ()) -> str:
    """The module as the back end gets it. Only `options` can write a file."""
    # Under LTO the job would leave some passes, such as unrolling, to the linker.
    job = _for_reading(job).without(_LINK_TIME_OPTIONS)
    path = Path(tempfile.mkdtemp(dir=scratch), "optimised.ll")
    run(job.adding("-emit-llvm", "-o", str(path), *options).arguments, scratch, job.directory)
    return decode_text(InputFile(str(path)).read())


def _for_reading(job: Job) -> Job:
    """With value names and line tables, and no output. DWARF 5 brings the sources' checksums."""
    job = job.without(OUTPUT_OPTIONS).without(_OVERRIDDEN_OPTIONS)
    if not any(argument.startswith("-debug-info-kind=") for argument in job.arguments):
        job = job.adding("-debug-info-kind=line-tables-only")
    return job.adding("-w", "-dwarf-version=5")


def _compile_jobs(command: Sequence[str], scratch: Path, directory: str | None) -> list[Job]:
    check_compiler(command)
    arguments = without(_DRIVER_OPTIONS, list(with_response_files(command, directory)))
    return [job for job in list_jobs(arguments, scratch, directory) if job.is_compile]


def _require_dumpable(jobs: Sequence[Job]) -> None:
    if not jobs:
        raise WavevizError("the command has clang compile no source file", fix=GIVE_A_COMMAND)
    if any("-fprofile-instrument=clang" in job.arguments for job in jobs):
        raise WavevizError(
            "-fprofile-instr-generate counts source regions, not blocks",
            fix="Build and profile with -fprofile-generate instead.",
        )


def _with_host_ir(job: Job, producers: dict[str, Job], scratch: Path) -> Job:
    """OpenMP's device side takes its list of kernels from the host's IR."""
    for path in producers.keys() & job.values("-fopenmp-host-ir-file-path"):
        host_ir = str(scratch / "host.bc")
        host = producers[path].without(OUTPUT_OPTIONS).adding("-w", "-o", host_ir)
        run(host.arguments, scratch, host.directory)
        job = Job([host_ir if word == path else word for word in job.arguments], job.directory)
    return job


def _named_for(output: Path, architecture: str | None) -> Path:
    return output.with_name(f"{output.stem}.{str(architecture).replace(':', '_')}{output.suffix}")


def _joined(parts: Sequence[tuple[str, str]]) -> str:
    """Several modules share a file as the parts of an LLVM `split-file` test do."""
    if len(parts) == 1:
        return parts[0][1]
    return "".join(f"\n;--- {'_'.join(source.split())}.ll\n{text}" for source, text in parts)
