from argparse import ArgumentParser, Namespace

from waveviz import api
from waveviz.cli import options
from waveviz.cli.console import working
from waveviz.render.counters import CountersReport


def add_arguments(parser: ArgumentParser) -> None:
    add_run_arguments(parser)
    options.add_format(parser)
    parser.add_argument(
        "--min-active", type=float, metavar="PCT",
        help="exit 1 if a function's active lanes are under this share of the wave",
    )  # fmt: skip


def add_run_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="IR, profiles or folders")
    options.add_function(parser)
    options.add_inputs(parser)
    parser.add_argument(
        "--table", choices=("causes", "functions", "blocks"), help="which one CSV holds"
    )


def load(arguments: Namespace) -> api.Run:
    with working("Reading"):
        answer = api.load(
            *arguments.files, wave_size=arguments.wave_size, source_roots=arguments.source_root
        )
        if arguments.function is not None:
            answer = answer.function(arguments.function)
    answer.report.main_table_name = arguments.table
    return answer


def run(arguments: Namespace) -> int:
    report = load(arguments).report
    with working("Analysing") as status:
        report.summary(lambda done, total: status.report("Analysing", done / total))
    inputs = report.run.run
    if inputs.units or arguments.format == "json":
        options.print_answer(report, arguments.format)
    else:
        counters = CountersReport(inputs.profiles, inputs.inputs, inputs.notes)
        options.print_answer(counters, arguments.format)
    if arguments.min_active is None:
        return 0
    from waveviz.analysis.gates import check_min_active

    chosen = [report.function] if report.function else None
    return options.gate_status(check_min_active(report.run, arguments.min_active, chosen))
