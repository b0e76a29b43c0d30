from argparse import ArgumentParser, ArgumentTypeError, Namespace

from waveviz import api
from waveviz.analysis import gates
from waveviz.analysis.compare.cost import CostChange
from waveviz.api.answers import Answer
from waveviz.cli import options
from waveviz.cli.console import working
from waveviz.model.errors import WavevizError
from waveviz.render.compare.inlined import InlinedComparison
from waveviz.render.compare.report import CompareReport

_MOST_FAILURES = 5
_TOLERANCES = {
    "frequency_tolerance": "of a block's frequency (default 10)",
    "active_tolerance": "of the wave, on active lanes (default 5)",
    "min_work": "of its function's work that a block needs to count (default 1)",
}


def _settings(text: str) -> list[int]:
    try:
        return [int(word) for word in text.split(",")]
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not whole numbers with commas between") from None


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("runs", nargs="+", metavar="RUN", help="the base, then the tests: each a file or folder")
    add("--ir", action="append", default=[], help="IR for the runs that have none of their own")
    add("--label", action="append", default=[], metavar="TEXT", help="renames the runs, in order")
    options.add_function(parser)
    add("--against", metavar="NAME", help="the tests' function to compare --function with")
    options.add_inputs(parser)
    options.add_launches(parser)
    add("--sampling", type=_settings, default=[], metavar="N,N,...", help="a recording's settings")
    for name, about in _TOLERANCES.items():
        add(f"--{name.replace('_', '-')}", type=float, metavar="PCT", help=about)
    options.add_format(parser)
    add("--table", choices=("functions", "kernels", "lines"), help="which one CSV holds")
    options.add_output(parser, ("cost", "lines", "error", "scatter"))
    add("--difference", action="store_true", help="draw one graph: the last test less the base")
    gate = parser.add_argument_group("gates (exit 1)").add_argument
    gate("--max-growth", type=float, metavar="PCT", help="issued instructions grew by more")
    gate("--fail-on-differs", action="store_true", help="a function differs")
    gate("--min-active", type=float, metavar="PCT", help="active lanes are under this share")
    gate("--max-drop", type=float, metavar="PCT", help="active lanes fell by this share of a wave")


def run(arguments: Namespace) -> int:
    if arguments.against and not arguments.function:
        raise WavevizError("--against needs --function", fix="Name the base's function too.")
    # Two functions of one run need it named only once.
    runs = arguments.runs * 2 if arguments.against and len(arguments.runs) == 1 else arguments.runs
    given = {name: value for name in _TOLERANCES if (value := getattr(arguments, name)) is not None}
    with working("Reading"):
        answer = api.compare(
            *runs,
            ir=arguments.ir,
            labels=arguments.label,
            wave_size=arguments.wave_size,
            source_roots=arguments.source_root,
            sampling=arguments.sampling,
            library_lines=arguments.library_lines,
            kernel=arguments.kernel,
            launch=arguments.launch,
            **given,
        )
    answer = answer.function(arguments.function, arguments.against, difference=arguments.difference)
    results = _gates(answer.report, arguments)
    answer.report = answer.report.with_main_table(arguments.table)
    if arguments.no_source:
        answer.report = answer.report.without_source()
    if arguments.output:
        failed = [options.gate_sentence(result) for result in results if not result.passed]
        options.write_output(
            Answer(answer.report.with_remarks(failed[:_MOST_FAILURES]), answer.files), arguments
        )
    options.print_answer(answer.report, arguments.format)
    return options.gate_status(results)


def _gates(report: CompareReport, arguments: Namespace) -> list[gates.GateResult]:
    asked: dict[gates.Gate, bool] = {
        "max-growth": arguments.max_growth is not None,
        "differs": arguments.fail_on_differs,
        "max-drop": arguments.max_drop is not None,
        "min-active": arguments.min_active is not None,
    }
    wanted = [gate for gate, is_asked in asked.items() if is_asked]
    if not wanted:
        return []
    results = []
    for at, test in enumerate(report.comparison.tests):
        pair = report.functions[0][at] if arguments.against else None
        if pair is None or test.base.keys[pair.base] == test.test.keys[pair.test]:
            results += gates.check_is_another_run(test, wanted[0])
        if "max-growth" in wanted:
            results += _growth(report, at, arguments.max_growth)
    if wanted != ["max-growth"]:
        results += _gates_on_lanes(report, arguments)
    return results


def _growth(report: CompareReport, at: int, limit: float) -> list[gates.GateResult]:
    test = report.comparison.tests[at]
    if isinstance(report, InlinedComparison):
        return gates.check_max_growth(
            CostChange(test), limit, (report.name, *report.costs_with_callees(at))
        )
    if test not in report.costs:
        text = f"{test.label}: it has no function {report.subject}."
        return [gates.GateResult("max-growth", False, None, text)]
    return gates.check_max_growth(report.costs[test], limit)


def _gates_on_lanes(report: CompareReport, arguments: Namespace) -> list[gates.GateResult]:
    if isinstance(report, InlinedComparison):
        report = report.of_own_body()
    results = []
    for at, test in enumerate(report.comparison.tests):
        chosen = [one] if arguments.function and (one := report.functions[0][at]) else None
        if arguments.fail_on_differs:
            results += gates.check_differs(test, chosen)
        if arguments.max_drop is not None:
            results += gates.check_max_drop(test, arguments.max_drop, chosen)
        if arguments.min_active is not None:
            functions = [each.test for each in chosen] if chosen else None
            results += gates.check_min_active(
                test.test, arguments.min_active, functions, test.label
            )
    return results
