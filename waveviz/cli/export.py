from argparse import ArgumentParser, Namespace

from waveviz.cli import options, show
from waveviz.cli.console import warn
from waveviz.model.errors import WavevizError
from waveviz.render.cfg.layout_pool import start_spare
from waveviz.render.launches import CHARTS as LAUNCH_CHARTS


def add_arguments(parser: ArgumentParser) -> None:
    show.add_run_arguments(parser)
    charts = "causes", "functions", "calls", "frequency", "uniformity", *LAUNCH_CHARTS
    options.add_output(parser, charts, required=True)
    parser.add_argument(
        "--wave", type=int, metavar="N", help="the kept wave to draw, as `show --waves` lists them"
    )


def run(arguments: Namespace) -> int:
    if arguments.output.suffix not in (".csv", ".json", ".dot") and not arguments.chart:
        start_spare()
    if arguments.chart in ("grid", "wave"):
        answer = show.load(arguments, for_lanes=True)
        shown = answer.lanes(arguments.launch, arguments.wave, arguments.colour)
        # It has coloured the grid, and there is no graph for it to colour.
        arguments.colour = None
    elif arguments.wave is not None:
        raise WavevizError("--wave chooses what --chart wave draws", fix="Give that too.")
    else:
        answer = show.load(arguments)
        shown = show.to_present(answer, arguments.output.suffix[1:], arguments)
    options.write_output(shown, arguments)
    function = answer.report.function
    for note in (
        *answer.report.caveats,
        *answer.report.run.notes,
        function.unmapped_reason if function else None,
    ):
        if note:
            warn(note)
    return 0
