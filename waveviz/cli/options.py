"""Options and output that the commands share."""

import sys
from argparse import Action, ArgumentError, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from waveviz.cli.console import warn, working
from waveviz.model.counters import WAVE_SIZES

if TYPE_CHECKING:
    from waveviz.analysis.gates import GateResult
    from waveviz.api.answers import Answer
    from waveviz.render.report import Report

GATE_FAILED = 1


class _Once(Action):
    """argparse would keep the last of several values, and say nothing."""

    def __call__(
        self,
        parser: ArgumentParser,
        namespace: Namespace,
        values: object,
        option: str | None = None,
    ) -> None:
        if getattr(namespace, self.dest) is not None:
            raise ArgumentError(self, "give it only once")
        setattr(namespace, self.dest, values)


def add_inputs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--wave-size", type=int, choices=WAVE_SIZES, help="used if neither profile nor IR gives it"
    )
    parser.add_argument(
        "--source-root", type=Path, action="append", default=[], metavar="DIR",
        help="a folder to look for sources in, besides those of the inputs",
    )  # fmt: skip
    parser.add_argument(
        "--library-lines", action="store_true",
        help="name lines inside inlined library code, in place of your calls to it",
    )  # fmt: skip


def add_sampling(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--sampling", type=int, metavar="N",
        help="count only one of a recording's workgroups in 2^N, as LLVM's sampling does",
    )  # fmt: skip


def add_launches(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--kernel",
        action=_Once,
        metavar="REGEX",
        help="count only an Nsight Compute report's kernel of this name, or else those that match",
    )
    add(
        "--launch",
        action=_Once,
        type=int,
        metavar="N",
        help="count only this launch of it; or the one whose grid or wave to show",
    )


def add_function(parser: ArgumentParser) -> None:
    parser.add_argument("--function", metavar="NAME", help="a symbol, demangled or short name")


def add_format(parser: ArgumentParser) -> None:
    parser.add_argument("--format", choices=("text", "json", "csv", "markdown"), default="text")


def add_output(parser: ArgumentParser, charts: Sequence[str], *, required: bool = False) -> None:
    from waveviz.render.formats import FORMATS

    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT", required=required,
        help=f"the file to write: .{', .'.join(FORMATS)}",
    )  # fmt: skip
    parser.add_argument("--chart", choices=charts, help="draw this chart, not the graph")
    parser.add_argument(
        "--colour",
        "--color",
        metavar="BY",
        help="what colours the graph; for a grid, issued or idle",
    )
    parser.add_argument("--crop", metavar="BLOCK", help="draw only the region that it governs")
    parser.add_argument("--whole", action="store_true", help="draw all of a large graph")
    parser.add_argument(
        "--no-source", action="store_true", help="leave out source text, IR and SASS"
    )


def write_output(answer: "Answer", arguments: Namespace) -> None:
    with working(f"Writing {arguments.output}"):
        written = answer.export(
            arguments.output,
            chart=arguments.chart,
            colour=arguments.colour,
            crop=arguments.crop,
            whole=arguments.whole,
            source=not arguments.no_source,
        )
    warn(f"Wrote {', '.join(map(str, written))}")


def print_answer(report: "Report", format: str) -> None:
    from waveviz.render.formats import as_csv, as_json
    from waveviz.render.formats.markdown import as_markdown

    printer: Callable[[Report], str]
    if format == "text":
        from waveviz.render.formats.terminal import as_text as printer
    else:
        printer = {"json": as_json, "csv": as_csv, "markdown": as_markdown}[format]
    with working("Analysing"):
        text = printer(report)
    sys.stdout.buffer.write(text.encode())
    sys.stdout.flush()
    for note in report.notes:
        warn(note)


def gate_sentence(failure: "GateResult") -> str:
    return f"Gate {failure.gate} failed. {failure.message}"


def gate_status(results: Sequence["GateResult"]) -> int:
    failures = [result for result in results if not result.passed]
    for result in results:
        if result.spared:
            warn(f"Spared by gate {result.gate}. {result.message}")
    for failure in failures:
        warn(gate_sentence(failure))
    return GATE_FAILED if failures else 0
