from argparse import ArgumentParser, Namespace
from pathlib import Path

from waveviz.cli.console import warn, working
from waveviz.inputs.recognise import listed, open_entries
from waveviz.inputs.run import build_run
from waveviz.mapping.annotate import annotate_module
from waveviz.model.errors import WavevizError
from waveviz.render.output import write_files
from waveviz.render.text import plural


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="the IR, and the profiles to sum")
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.ll")


def run(arguments: Namespace) -> int:
    with working("Annotating"):
        inputs = build_run(open_entries(arguments.files))
        if len(inputs.units) != 1:
            names = [unit.forms[0].name for unit in inputs.units]
            raise WavevizError(
                f"annotate takes one module, not {len(names)}",
                fix=f"Name one: {listed(names)}." if names else "Add the IR.",
            )
        module, profile = inputs.units[0].forms[0], inputs.units[0].profile
        if profile is None:
            fix = " ".join(inputs.notes) or "Add its .profraw or .profdata file."
            raise WavevizError("has no profile to load", file=module.name, fix=fix)
        result = annotate_module(module, profile)
    for note in (*inputs.notes, *profile.warnings):
        warn(note)
    for symbol, notes in result.notes.items():
        warn(f"{symbol}: {' '.join(notes)}")
    for symbol, reason in result.skipped.items():
        warn(f"Left {symbol} without counts. {reason}")
    if not result.annotated:
        raise WavevizError(
            "the profile fits none of its functions", file=module.name, fix="Nothing was written."
        )
    write_files({arguments.output: result.text.encode()}, (f.path for f in inputs.files if f.path))
    warn(f"Wrote {arguments.output}, with counts for {plural(len(result.annotated), 'function')}")
    return 0
