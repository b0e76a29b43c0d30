from argparse import ArgumentParser, Namespace
from importlib.metadata import version
from pathlib import Path

from waveviz.cli.options import add_inputs
from waveviz.model.errors import WavevizError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE",
        help="recordings, reports, IR, profiles, sources, logs or folders; with none, the samples",
    )  # fmt: skip
    parser.add_argument("--port", type=int, metavar="N", help="default: the first free from 8501")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    add_inputs(parser)
    parser.add_argument("--version", action="store_true", help="print the version")


def run(arguments: Namespace) -> int:
    if arguments.version:
        print(f"waveviz {version('waveviz')}")
        return 0
    for path in (*arguments.files, *arguments.source_root):
        if not path.exists():
            fix = "Check the path; `waveviz --help` lists the commands."
            raise WavevizError("no such file, folder or command", file=str(path), fix=fix)
    if not 0 <= (arguments.port or 0) <= 65535:
        raise WavevizError(f"there is no port {arguments.port}", fix="Choose one up to 65535.")
    from waveviz.ui.server import serve
    from waveviz.ui.startup import Startup

    named = tuple(arguments.files), tuple(arguments.source_root)
    startup = Startup(*named, arguments.wave_size, arguments.library_lines)
    serve(startup, arguments.port, open_browser=not arguments.no_browser)
    return 0
