"""The browser code and styles, joined so that they need no server and no build step."""

import posixpath
import re
from functools import cache
from importlib.resources import files

from waveviz.render.cfg.style import MONO, either, graph_css
from waveviz.render.palette import ACTIVE, FILLS, IDLE, NAMED, STRONG_FILLS

_IMPORT = re.compile(r'^import \{[^}]*\} from "(.+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)


def read(*names: str, package: str = __package__) -> str:
    return "\n".join(files(package).joinpath(name).read_text("utf-8") for name in names)


@cache
def script(path: str) -> str:
    """A module, by its path in waveviz, after all that it imports. They share one scope."""
    joined: dict[str, str] = {}

    def add(module: str) -> None:
        if module in joined:
            return
        text = read(module, package="waveviz")
        for imported in _IMPORT.findall(text):
            add(posixpath.normpath(posixpath.join(module, "..", imported)))
        joined[module] = _EXPORT.sub("", _IMPORT.sub("", text))

    add(path)
    return "\n".join(joined.values())


@cache
def table_style() -> str:
    colours = "".join(f"--{name}: {either(colour)};" for name, colour in NAMED.items())
    fonts = f"--sans: var(--st-font, system-ui, sans-serif); --mono: var(--st-code-font, {MONO});"
    return f":host, :root {{ {colours} --bar: {IDLE}; --active: {ACTIVE}; {fonts} }}\n" + read(
        "table.css"
    )


@cache
def viewer_style() -> str:
    gutters = "".join(
        f".gutter.{name} {{ background: {either(colour)}; "
        f"color: var({'--inverse' if name in STRONG_FILLS else '--ink'}) }}\n"
        for name, colour in FILLS.items()
    )
    return table_style() + graph_css(either) + gutters + read("viewer.css")
