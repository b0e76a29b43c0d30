from argparse import ArgumentParser, Namespace

from waveviz.cli import options, show
from waveviz.cli.console import warn


def add_arguments(parser: ArgumentParser) -> None:
    show.add_run_arguments(parser)
    options.add_output(parser, ("causes", "functions", "frequency", "uniformity"), required=True)


def run(arguments: Namespace) -> int:
    answer = show.load(arguments)
    options.write_output(answer, arguments)
    function = answer.report.function
    for note in (*answer.report.run.notes, function.unmapped_reason if function else None):
        if note:
            warn(note)
    return 0
