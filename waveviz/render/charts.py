"""What all charts share: their look, and turning one into an image."""

import textwrap
from collections.abc import Sequence

from plotly.graph_objects import Figure

from waveviz.model.errors import WavevizError
from waveviz.render.palette import GUIDE, NAMED
from waveviz.render.text import markup, printable, shorten

_GRID = "rgba(134, 144, 163, 0.22)"
_EXPORT_WIDTH = 900


def label(text: str, most: int = 44) -> str:
    """Plotly reads HTML in its labels."""
    return markup(shorten(text, most))


def new_chart(title: str, x: str, y: str, height: int = 360) -> Figure:
    axis = {"gridcolor": _GRID, "zerolinecolor": _GRID, "automargin": True}
    return Figure(
        layout={
            "template": "none",
            "title": {"text": markup(title), "x": 0.01, "xanchor": "left", "font": {"size": 15}},
            "xaxis": axis | {"title": {"text": x, "standoff": 8}},
            "yaxis": axis | {"title": {"text": y, "standoff": 8}},
            "legend": {
                "orientation": "h",
                "yref": "container",
                "y": 0,
                "yanchor": "bottom",
                "x": 0,
            },
            "showlegend": True,
            "height": height,
            "margin": {"l": 10, "r": 16, "t": 44, "b": 10},
            "hovermode": "closest",
        }
    )


def add_guide(figure: Figure, name: str, xs: Sequence[object], ys: Sequence[float]) -> None:
    line = {"color": GUIDE, "width": 1, "dash": "dash"}
    figure.add_scatter(x=xs, y=ys, name=name, mode="lines", line=line, hoverinfo="skip")


def chart_image(figure: Figure, inputs: Sequence[str], format: str) -> bytes:
    import kaleido
    from kaleido.errors import ChromeNotFoundError

    lines = textwrap.wrap(printable(f"From {', '.join(inputs)}"), 140, max_lines=2)
    titled = Figure(figure).update_layout(
        title={
            "subtitle": {"text": "<br>".join(map(markup, lines))},
            "y": 1,
            "yanchor": "top",
            "pad": {"t": 16},
            "font_size": 17,
        },
        font={"family": "Liberation Sans, Arial, sans-serif", "color": NAMED["ink"].light},
        margin={"t": 64 + 14 * len(lines)},
    )
    size = {"width": _EXPORT_WIDTH, "height": figure.layout.height + 90}
    options = size | {"format": format, "scale": 2 if format == "png" else 1}
    try:
        # Kaleido's page would otherwise fetch MathJax from the web.
        return bytes(kaleido.calc_fig_sync(titled, opts=options, kopts={"mathjax": False}))
    except ChromeNotFoundError:
        raise WavevizError(
            "chart images need Chrome or Chromium, and none was found",
            fix="Install one or set BROWSER_PATH. Graphs and .html reports need no browser.",
        ) from None
