import os
from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path

from waveviz.cli.console import warn, working
from waveviz.inputs.compile_commands import dump_project, read_compilations
from waveviz.inputs.dump_ir import dump_ir
from waveviz.inputs.jobs import GIVE_A_COMMAND
from waveviz.model.errors import WavevizError
from waveviz.render.output import STANDARD_OUTPUT, write_ir
from waveviz.support.phrases import listed, plural

_MOST_FAILURES = 5


def add_arguments(parser: ArgumentParser) -> None:
    parser.usage = "%(prog)s -o OUT.ll -- COMPILER ARG...\n       %(prog)s -o FOLDER -p BUILD"
    add = parser.add_argument
    add(
        "-o", "--output", type=Path, required=True, metavar="OUT",
        help="with several architectures, each gets a file named after this one; with -p, a folder",
    )  # fmt: skip
    add("-p", dest="build", type=Path, help="a compile_commands.json or its folder: dump all of it")
    add("-j", dest="jobs", type=int, metavar="N", help="compiles at once (default: one a core)")
    add("command", nargs="*", help="the compile command of the profiled build")


parse = ArgumentParser.parse_args


def run(arguments: Namespace) -> int:
    if bool(arguments.command) == bool(arguments.build):
        raise WavevizError("dump-ir takes either a command or -p BUILD", fix=GIVE_A_COMMAND)
    if arguments.build:
        return _whole_project(arguments.build, arguments.output, arguments.jobs)
    output, notes = arguments.output, list[str]()
    with working("Compiling"):
        dumps = dump_ir(arguments.command, output, notes.append)
    with suppress(OSError):  # writing then fails, and says why
        output.parent.mkdir(parents=True, exist_ok=True)
    named = (Path(word) for word in arguments.command if not word.startswith("-"))
    write_ir({dump.path: dump.text for dump in dumps}, output, named)
    if output != STANDARD_OUTPUT:
        warn(f"Wrote {', '.join(str(dump.path) for dump in dumps)}")
    for note in notes:
        warn(f"waveviz: {note}")
    return 0


def _whole_project(build: Path, folder: Path, jobs: int | None) -> int:
    if folder == STANDARD_OUTPUT or (folder.exists() and not folder.is_dir()):
        raise WavevizError("is no folder", file=str(folder), fix="With -p, give -o a folder.")
    if jobs is not None and jobs < 1:
        raise WavevizError(f"-j {jobs} would compile nothing", fix="Give 1 or more.")
    compilations = read_compilations(build)
    with working("Compiling") as status:
        project = dump_project(
            compilations,
            folder,
            jobs or os.cpu_count() or 1,
            lambda share: status.report("Compiling", share),
        )
    if project.texts:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        write_ir(project.texts, folder, (Path(each.file) for each in compilations))
        skipped = f" Skipped {plural(len(project.host_only), 'unit')} with no device code."
        written = f"Wrote {plural(len(project.texts), 'file')} to {folder}."
        warn(written + skipped if project.host_only else written)
        if others := sorted(path.name for path in folder.glob("*.ll") if path not in project.texts):
            warn(f"waveviz: {folder} also holds {listed(others, 4)}, which `show` reads too.")
    for message in (*dict.fromkeys(project.notes), *project.failures[:_MOST_FAILURES]):
        warn(f"waveviz: {message}")
    if project.failures:
        failed = f"{len(project.failures):,} of {plural(len(compilations), 'unit')} gave no IR"
        raise WavevizError(failed, fix="Build the project first if it generates headers.")
    if not project.texts:
        fix = "For host code, give dump-ir its command."
        raise WavevizError("has no unit with device code for clang", file=str(build), fix=fix)
    return 0
