"""The Export menu and charts of a page. A file is made only when its button is pressed."""

from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

import streamlit as st

from waveviz.render.formats import FORMATS, Options
from waveviz.render.report import Report
from waveviz.render.safe_text import markdown, shorten
from waveviz.ui.cache import cached
from waveviz.ui.place import Links, Place, set_with_source, with_source
from waveviz.ui.screen import Part, Screen, chart_stem, downloads

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

BLOCK_CHARTS = "frequency", "uniformity"


@st.fragment
def export_menu(screen: Screen, place: Place) -> None:
    """Reads the URL now: a download is made on a thread that belongs to no tab."""
    menu = st.popover("Export", icon=":material/download:", key="export-menu", on_change="rerun")
    if not menu.open:
        return
    from waveviz.render.formats.chart_images import has_browser

    with menu, st.container(gap="xsmall", width=350):
        options, buttons = screen.options(place.get), st.container(gap="xsmall")
        with st.container(horizontal=True):
            was_on = with_source()
            help = "And the IR. Names and line numbers stay."
            source = st.toggle("Source text", was_on, key="export-source", help=help)
            if source != was_on:
                set_with_source(source)
                # The frame, which is outside this fragment, writes it to the URL.
                st.rerun()
            whole = bool(options.selection) and st.toggle(
                "The whole graph",
                place.unfolded,
                help="Else a large one is cropped to the selection, or folded.",
            )
        with buttons:
            for at, part in enumerate(screen.parts):
                kinds = tuple(kind for kind in part.charts if _figure(part.report, kind))
                drawable = part._replace(charts=kinds if has_browser() else ())
                _buttons(at, drawable, replace(options, with_source=source, whole=whole))
        if any(part.charts for part in screen.parts) and not has_browser():
            st.caption("Chart files need Chrome or Chromium. A chart's camera button saves an SVG.")


def _buttons(at: int, part: Part, options: Options) -> None:
    st.markdown(f"**{markdown(shorten(part.scope, 52))}**")
    for row, files in groupby(downloads(part, options), lambda file: file.row):
        key = f"export-{at}-{row.split()[0].lower()}"
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key=key):
            st.markdown(row, width=120)
            for file in files:
                title, own = FORMATS[file.suffix].title, f"{key}-{file.suffix}"
                st.download_button(title, file.make, file.name, key=own, on_click="ignore")


@cached()
def _themed_figure(report: Report, kind: str, is_dark: bool) -> "Figure | None":
    figure = report.figure(kind)
    if figure and is_dark:
        from waveviz.render.launches.grid_chart import on_dark_page

        return on_dark_page(figure)
    return figure


def _figure(report: Report, kind: str) -> "Figure | None":
    """All charts but the grid have colours that suit both themes."""
    return _themed_figure(report, kind, kind == "grid" and st.context.theme.type == "dark")


def charts(part: Part, links: Links, among: slice = slice(None)) -> None:
    """Those that have data, two to a row."""
    report, kinds = part.report, part.charts[among]
    figures = {kind: figure for kind in kinds if (figure := _figure(report, kind))}
    cells = [cell for _ in range(0, len(figures), 2) for cell in st.columns(min(len(figures), 2))]
    for (kind, figure), cell in zip(figures.items(), cells, strict=False):
        # A new key clears the selection, so that the same point can be clicked again.
        key = f"chart-{kind}-{st.session_state.setdefault('chart-clicks', 0)}"
        cell.plotly_chart(
            figure,
            key=key,
            on_select=partial(_picked, key, figure, links),
            selection_mode="points",
            config={
                "displaylogo": False,
                "modeBarButtonsToRemove": ["sendChartToCloud", "lasso2d", "select2d"],
                "toImageButtonOptions": {"format": "svg", "filename": chart_stem(report, kind)},
            },
        )


def block_charts(part: Part, links: Links) -> None:
    """The last two. Drawn only once asked for: they take longer than all the rest of a page."""
    title = "Charts of blocks: wave against lane frequency, and active lanes against uniformity"
    section = st.expander(title, key="block-charts", on_change="rerun")
    if section.open:
        with section:
            charts(part, links, slice(-2, None))


def _picked(key: str, figure: "Figure", links: Links) -> None:
    st.session_state["chart-clicks"] += 1
    for point in st.session_state[key]["selection"]["points"][:1]:
        # Streamlit leaves the data out of a click on an icicle.
        trace = figure.data[point["curve_number"]]
        values = trace.customdata[point["point_number"]] if trace.customdata else ()
        keys = (trace.meta or {}).get("link", ())
        # A sum, such as the rest of the lines, stands for no one place.
        if link := {k: v for k, v in zip(keys, values, strict=False) if v is not None}:
            links.follow(link)
