"""A report as one HTML file that works offline."""

from collections.abc import Mapping

from plotly.offline import get_plotlyjs

from waveviz.render.report import Report
from waveviz.render.view import View
from waveviz.render.web import assets
from waveviz.render.web.document import html_document
from waveviz.render.web.scene import build_scene

_MOST_ROWS = 2_000


def report_page(
    report: Report,
    views: Mapping[str, View],
    of_views: str,
    opening: Mapping[str, str | None],
    *,
    with_source: bool,
    unfolded: bool,
) -> str:
    """`of_views` is said above the graphs, and `opening` is the first one's selection."""
    scenes = [
        (key, build_scene(view, with_source=with_source, unfolded=unfolded))
        for key, view in views.items()
    ]
    figures = map(report.figure, report.shown_charts)
    charts = [figure.to_plotly_json() for figure in figures if figure]
    tables = [{"title": each.title, **each.to_page()} for each in report.short_tables(_MOST_ROWS)]
    diffs = report.diffs()
    has_source = bool(diffs) or any("files" in s for _, scene in scenes for s in scene["sources"])
    code = "SASS" if any(scene["irTitle"] == "SASS" for _, scene in scenes) else "IR"
    embeds = f"{code} and source lines" if has_source else f"{code}, but no source lines"
    if not with_source:
        embeds = f"names and line numbers, but no source text and no {code}"
    data = {
        "title": report.title,
        "findings": report.statements,
        "notes": [*report.notes, f"Made by waveviz from {', '.join(report.inputs)}."],
        "disclosure": f"{of_views} This file embeds {embeds}.".strip() if scenes else "",
        "opening": opening,
        "graphsFirst": report.leads_with_graphs,
        "tables": tables,
        "scenes": scenes,
        "charts": charts,
        "diffs": diffs,
    }
    style = assets.viewer_style() + assets.read("listing.css", "report.css")
    script = assets.script("render/web/report.js")
    return html_document(report.title, data, style, script, get_plotlyjs() if charts else "")
