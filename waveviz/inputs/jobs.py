"""The steps that clang takes for a command, which `-###` lists without running any."""

import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile, decode_text

GIVE_A_COMMAND = "Give a clang or hipcc command line."
_BUILD_TOOLS = {"sh", "bash", "dash", "zsh", "make", "gmake", "ninja", "cmake", "ar", "ld"}
_JOB_ARGUMENT = re.compile(r'"((?:[^"\\]|\\.)*)"')
_LISTING = re.compile(
    r'^(?: "| \(in-process|.*clang version '
    r"|Target:|Thread model:|InstalledDir:|Configuration file:).*\n",
    re.MULTILINE,
)
_SHOWN_LINES = 12


class CompilerError(WavevizError):
    """A compiler or linker failed. A launcher passes on its words and its status."""

    def __init__(self, printed: str, status: int) -> None:
        self.messages = _LISTING.sub("", printed)
        self.names_clang = "clang version" in printed
        self.status = status
        shown = "\n".join(self.messages.splitlines()[-_SHOWN_LINES:]).rstrip(".")
        super().__init__(
            f"the compiler failed:\n{shown}",
            fix="Check that the command works on its own, from this folder.",
        )


class RunsNvccError(WavevizError):
    def __init__(self) -> None:
        super().__init__(
            "nvcc is not supported here, as it does not show its IR",
            fix="Give the sources to `waveviz record`, or start the command with "
            "`waveviz cc nvcc`. If hipcc chose nvcc, set HIP_PLATFORM=amd.",
        )


@dataclass(frozen=True)
class Job:
    arguments: list[str]
    directory: str | None = None
    """Where it runs, if not here."""

    def values(self, option: str) -> list[str]:
        pairs = zip(self.arguments, self.arguments[1:], strict=False)
        return [value for name, value in pairs if name == option]

    def without(self, options: re.Pattern[str]) -> "Job":
        return Job(without(options, self.arguments), self.directory)

    def adding(self, *options: str) -> "Job":
        """For a compile job. Its last three arguments stay `-x LANGUAGE SOURCE`."""
        return Job([*self.arguments[:-3], *options, *self.arguments[-3:]], self.directory)

    @property
    def is_compile(self) -> bool:
        return self.arguments[1:2] == ["-cc1"]

    @property
    def source(self) -> str:
        return self.arguments[-1]

    @property
    def output(self) -> str:
        """Of a compile job, or of the bundler that joins a host and a device object."""
        bundles = [word[8:] for word in self.arguments if word.startswith("-output=")]
        return (self.values("-o") or bundles)[-1]

    @property
    def language(self) -> str:
        return self.arguments[-2]

    @property
    def triple(self) -> str:
        return self.values("-triple")[0]

    @property
    def architecture(self) -> str | None:
        """Such as `gfx90a:xnack+`; None for host code."""
        offloaded = {"-fcuda-is-device", "-fopenmp-is-target-device"}.intersection(self.arguments)
        if not offloaded and not self.triple.startswith(("amdg", "nvptx", "spirv")):
            return None
        modes = (f for f in self.values("-target-feature") if f[1:] in ("xnack", "sramecc"))
        processor = (self.values("-target-cpu") or [self.triple])[-1]
        return processor + "".join(f":{mode[1:]}{mode[0]}" for mode in sorted(modes))


def check_compiler(command: Sequence[str]) -> None:
    if not command or Path(command[0]).name in _BUILD_TOOLS:
        raise WavevizError("this is not a compile command", fix=GIVE_A_COMMAND)
    if any(Path(word).name == "nvcc" for word in command[:2]):
        raise RunsNvccError


def list_jobs(command: Sequence[str], scratch: Path, directory: str | None = None) -> list[Job]:
    """The jobs' temporary files lie in `scratch`."""
    arguments = list(command)
    arguments.insert(arguments.index("--") if "--" in arguments else len(arguments), "-###")
    return [
        Job([re.sub(r"\\(.)", r"\1", word) for word in _JOB_ARGUMENT.findall(line)], directory)
        for line in run(arguments, scratch, directory).splitlines()
        if line.startswith(' "')
    ]


def with_response_files(command: Sequence[str], directory: str | None = None) -> Iterable[str]:
    for argument in command:
        path = os.path.join(directory or "", argument[1:])
        if not (argument.startswith("@") and os.path.isfile(path)):
            yield argument
            continue
        try:
            yield from shlex.split(decode_text(InputFile(path).read()))
        except ValueError as error:
            raise WavevizError(str(error).lower(), file=path, fix=GIVE_A_COMMAND) from None


def without(options: re.Pattern[str], arguments: Sequence[str]) -> list[str]:
    """`options` is matched against each option, a space and the next argument.

    Where it spans that space, the next argument goes too.
    """
    kept, at = [], 0
    while at < len(arguments):
        option, following = arguments[at], "".join(arguments[at + 1 : at + 2])
        match = options.match(f"{option} {following}")
        if not match:
            kept.append(option)
        at += 2 if match and match.end() > len(option) else 1
    return kept


def run(arguments: Sequence[str], scratch: Path, directory: str | None = None) -> str:
    """What the program printed."""
    try:
        done = subprocess.run(
            arguments,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            cwd=directory,
            env=os.environ | {"TMPDIR": str(scratch)},
        )
    except OSError as error:
        if directory and not os.path.isdir(directory):
            fix = "Configure the build again, on this machine."
            raise WavevizError("is no folder", file=directory, fix=fix) from None
        raise WavevizError(
            f"cannot be run ({error.strerror})",
            file=arguments[0],
            fix="Check that it is installed, and on the PATH.",
        ) from None
    except ValueError as error:
        raise WavevizError(f"the command cannot be run ({error})", fix=GIVE_A_COMMAND) from None
    if done.returncode and b"nvcc fatal" in done.stdout:
        raise RunsNvccError
    if done.returncode:
        raise CompilerError(decode_text(done.stdout), done.returncode)
    return os.fsdecode(done.stdout)
