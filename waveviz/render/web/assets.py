"""The browser code and styles, joined so that they need no server and no build step."""

from functools import cache
from importlib.resources import files

from waveviz.render.cfg.style import MONO, either, graph_css
from waveviz.render.palette import ACTIVE, HEAT, IDLE, NAMED, STRONG_HEAT


def read(*names: str) -> str:
    return "\n".join(files(__package__).joinpath(name).read_text("utf-8") for name in names)


@cache
def table_script() -> str:
    return read("dom.js", "table.js")


@cache
def viewer_script() -> str:
    return table_script() + read("graph.js", "panels.js", "viewer.js")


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
        f".gutter.h{step} {{ background: {either(colour)}; "
        f"color: var({'--inverse' if step in STRONG_HEAT else '--ink'}) }}\n"
        for step, colour in enumerate(HEAT)
    )
    return table_style() + graph_css(either) + gutters + read("viewer.css")
