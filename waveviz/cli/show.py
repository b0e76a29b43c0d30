from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from waveviz import api
from waveviz.api.answers import Answer, RunAnswer
from waveviz.cli import options
from waveviz.cli.console import working
from waveviz.model.errors import WavevizError
from waveviz.render.counters import CountersReport
from waveviz.render.single.report import RunReport

if TYPE_CHECKING:
    from waveviz.analysis.gates import GateResult


def add_arguments(parser: ArgumentParser) -> None:
    add_run_arguments(parser)
    options.add_format(parser)
    parser.add_argument("--waves", action="store_true", help="list the waves that were kept")
    parser.add_argument(
        "--min-active", type=float, metavar="PCT",
        help="exit 1 if a function's active lanes are under this share of the wave",
    )  # fmt: skip
    parser.add_argument(
        "--min-work", type=float, default=0, metavar="PCT",
        help="--min-active spares functions with less than this share of the program's work",
    )  # fmt: skip


def add_run_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", metavar="FILE", help="recordings, reports, or IR, profiles or folders"
    )
    options.add_function(parser)
    options.add_inputs(parser)
    options.add_sampling(parser)
    options.add_launches(parser)
    parser.add_argument(
        "--table", choices=("causes", "functions", "blocks", "launches"), help="which one CSV holds"
    )
    add = parser.add_argument
    add("--lines", action="store_true", help="list the source, with figures on each line")
    add("--file", metavar="NAME", help="list the whole of this one source file")
    add("--all-functions", action="store_true", help="list the unused and the toolchain's too")


def load(arguments: Namespace, *, for_lanes: bool = False) -> RunAnswer:
    """For a grid or a wave, --launch chooses what to show, and every launch is counted."""
    with working("Reading"):
        whole = api.load(
            *arguments.files,
            wave_size=arguments.wave_size,
            source_roots=arguments.source_root,
            sampling=arguments.sampling,
            library_lines=arguments.library_lines,
            kernel=arguments.kernel,
            launch=None if for_lanes else arguments.launch,
        )
    chosen = whole if arguments.function is None else whole.function(arguments.function)
    return RunAnswer(chosen.report.with_main_table(arguments.table), whole.files)


def to_present(answer: RunAnswer, format: str, arguments: Namespace) -> Answer:
    """With no IR, the counters are all there is to show; JSON keeps its shape."""
    run = answer.report.run
    if run.units and (arguments.lines or arguments.file is not None):
        if arguments.table:
            raise WavevizError("--lines and --file have one table", fix="Leave out --table.")
        return answer.source(arguments.file)
    if run.units and arguments.all_functions:
        return Answer(answer.report.with_all_functions(), answer.files)
    if run.units or format == "json":
        return answer
    return Answer(CountersReport(run.profiles, run.inputs, run.notes), answer.files)


def run(arguments: Namespace) -> int:
    if arguments.min_work and arguments.min_active is None:
        raise WavevizError("--min-work is part of a gate", fix="Give --min-active too.")
    answer = load(arguments, for_lanes=arguments.waves)
    report = answer.report
    with working("Analysing") as status:
        report.summary(lambda done, total: status.report("Analysing", done / total))
    results = [] if arguments.min_active is None else _gate(report, arguments)
    if arguments.waves:
        shown = answer.lanes(arguments.launch)
    else:
        shown = to_present(answer, arguments.format, arguments)
    options.print_answer(shown.report, arguments.format)
    return options.gate_status(results)


def _gate(report: RunReport, arguments: Namespace) -> "list[GateResult]":
    from waveviz.analysis.gates import check_min_active

    chosen = report.functions[:1] if report.function else None
    if report.inlined and chosen == report.inlined.hosts[:1]:
        raise WavevizError(
            f"--min-active judges whole functions, and {report.inlined.name} was inlined",
            fix=f"Name {report.inlined.hosts[0].short_name} instead.",
        )
    return check_min_active(report.run, arguments.min_active, chosen, min_work=arguments.min_work)
