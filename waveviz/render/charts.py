"""The look that all charts share."""

from collections.abc import Mapping, Sequence

from plotly.graph_objects import Figure

from waveviz.render.palette import GUIDE
from waveviz.render.safe_text import markup, shorten

LOG_AXIS = {"type": "log", "dtick": 1, "exponentformat": "none"}
SYMBOLS = ("circle", "square", "diamond", "triangle-up", "star", "hexagon", "pentagon", "bowtie")
_GRID = "rgba(134, 144, 163, 0.22)"


def label(text: str, most: int = 44) -> str:
    """Plotly reads HTML in its labels."""
    return markup(shorten(text, most))


def linked(links: Sequence[Mapping[str, object]]) -> dict[str, object]:
    """The part of a trace that says where a click on each point goes. All have the same keys."""
    if not links:
        return {}
    return {"customdata": [list(link.values()) for link in links], "meta": {"link": list(links[0])}}


def part_of(shown: int, total: int, noun: str, which: str = "worst") -> str:
    """For the end of a title, if the chart leaves anything out."""
    return f" (the {which} {shown:,} of {total:,} {noun})" if shown < total else ""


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


def add_bars(
    figure: Figure,
    name: str,
    colour: str,
    amounts: Sequence[float],
    details: Sequence[str],
    links: Sequence[Mapping[str, object]] = (),
) -> None:
    """One series of horizontal bars, for `as_bars` to name."""
    figure.add_bar(
        x=list(map(float, amounts)),
        y=list(range(len(amounts))),
        name=name,
        orientation="h",
        marker_color=colour,
        hovertext=details,
        hoverinfo="text",
        **linked(links),
    )


def as_bars(figure: Figure, names: Sequence[str], fewest: int = 4) -> Figure:
    """Horizontal, with room for `fewest`. Positions key the bars, as two may read the same."""
    return figure.update_yaxes(
        tickvals=list(range(len(names))),
        ticktext=[f"{name}  " for name in names],
        range=[max(len(names), fewest) - 0.5, -0.5],
        showgrid=False,
        zeroline=False,
    )
