import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, cast

from waveviz.analysis.run import load_run
from waveviz.cli import options
from waveviz.cli.console import warn, working
from waveviz.inputs.entries import open_runs
from waveviz.inputs.plan import plan_sampling, plan_sum
from waveviz.ir.module import Module
from waveviz.mapping.annotate import annotate_module
from waveviz.mapping.annotate.summary import summary_of
from waveviz.model.errors import WavevizError
from waveviz.render.marks import marks_of
from waveviz.render.output import write_ir
from waveviz.support.phrases import plural

if TYPE_CHECKING:
    from waveviz.mapping.from_recording import RecordedProgram
    from waveviz.model.profile import Profile


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="a recording, or IR and the profiles to sum"
    )
    options.add_sampling(parser)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="OUT.ll", help="or - for stdout"
    )


def run(arguments: Namespace) -> int:
    with working("Annotating"):
        plan, sampling = plan_sum(open_runs(arguments.files)), arguments.sampling
        inputs = load_run(plan if sampling is None else plan_sampling(plan, sampling))
        # The only other counts are a report's, which has no IR.
        pairs = [
            (unit.ir[0], cast("Profile | RecordedProgram", source))
            for unit in inputs.units
            if unit.ir and (source := unit.profile or unit.recording)
        ]
        if not pairs:
            raise WavevizError(
                "annotate needs both IR and a profile", fix="Name both, or a recording."
            )
        summaries = {source: summary_of(source) for source in {source for _, source in pairs}}
        results = {
            module: annotate_module(module, source, summaries[source]) for module, source in pairs
        }
    for note in (*(mark.sentence for mark in marks_of(inputs.recorded)), *inputs.notes):
        warn(note)
    for result in results.values():
        for symbol, notes in result.notes.items():
            warn(f"{symbol}: {' '.join(notes)}")
        for symbol, reason in result.skipped.items():
            warn(f"Left {symbol} without counts. {reason}")
    if not any(result.annotated for result in results.values()):
        raise WavevizError(
            "the profile fits none of its functions",
            file=pairs[0][0].name,
            fix="Nothing was written.",
        )
    outputs = dict(zip(_paths(arguments.output, list(results)), results.values(), strict=True))
    texts = {path: result.text for path, result in outputs.items()}
    write_ir(texts, arguments.output, (file.path for file in inputs.files if file.path))
    for path, result in outputs.items():
        warn(f"Wrote {path}, with counts for {plural(len(result.annotated), 'function')}")
    return 0


def _paths(output: Path, modules: list[Module]) -> list[Path]:
    """LLVM's tools read one module a file, so several get a file each."""
    if len(modules) == 1:
        return [output]
    parts = [re.sub(r"[^\w.-]", "_", Path(module.source_filename).name) for module in modules]
    if len(set(parts)) < len(parts):
        parts = [f"{number}.{part}" for number, part in enumerate(parts, 1)]
    return [output.with_name(f"{output.stem}.{part}{output.suffix}") for part in parts]
