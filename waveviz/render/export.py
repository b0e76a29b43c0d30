"""A report as the files of any format."""

import json
import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import quote

from waveviz.model.errors import WavevizError
from waveviz.render.output import IMAGE_FORMATS, convert_svg
from waveviz.render.report import Report
from waveviz.render.text import markdown, prose

if TYPE_CHECKING:
    from waveviz.render.view import View

GRAPH_FORMATS = (*IMAGE_FORMATS, "dot")
FORMATS = (*GRAPH_FORMATS, "html", "md", "csv", "json")
_GRAPHS_IN_A_SUMMARY = 3
_ROWS_IN_A_SUMMARY = 30


@dataclass(frozen=True)
class Options:
    colour: str | None = None
    crop: str | None = None
    """A block's label: the picture keeps the region that it governs."""
    chart: str | None = None
    with_source: bool = True


def export(report: Report, name: str, options: Options) -> dict[str, bytes]:
    """File names and contents. The suffix of `name` picks the format; Markdown brings images."""
    stem, _, format = name.rpartition(".")
    format = format.lower()
    allowed = IMAGE_FORMATS if options.chart else FORMATS
    if format not in allowed or not stem:
        endings = ", ".join(f".{each}" for each in allowed)
        raise WavevizError("has no suffix that fits", file=name, fix=f"Use one of {endings}.")
    is_graph = format in GRAPH_FORMATS and not options.chart
    if (options.crop and not is_graph) or (options.colour and not is_graph and format != "md"):
        raise WavevizError(
            "is no picture of a graph", file=name, fix="Leave out --crop and --colour."
        )
    if options.chart:
        from waveviz.render.chart_images import chart_image

        return {name: chart_image(report.chart(options.chart), report.inputs, format)}
    if format in GRAPH_FORMATS:
        view = next(iter(report.views(1).values()), None)
        if view is None:
            raise WavevizError("there is no graph to draw", fix="Add the IR of the profiled build.")
        crop = view.region(options.crop) if options.crop else ()
        return {name: graph_file(view, format, options.colour, crop)}
    if format == "html":
        from waveviz.render.web.page import report_page

        return {name: report_page(report, with_source=options.with_source).encode()}
    if format == "md":
        views = enumerate(report.views(_GRAPHS_IN_A_SUMMARY).values(), 1)
        images = {f"{stem}-{number}.png": view for number, view in views}
        files = {image: graph_file(view, "png", options.colour) for image, view in images.items()}
        return {name: as_markdown(report, images).encode(), **files}
    return {name: (as_json(report) if format == "json" else report.main_table().to_csv()).encode()}


def graph_file(view: "View", format: str, colour: str | None, crop: Collection[int] = ()) -> bytes:
    if format == "dot":
        return view.dot(colour).encode()
    return convert_svg(view.svg(colour, crop), format)


def as_json(report: Report) -> str:
    return json.dumps(report.data(), allow_nan=False) + "\n"


def as_markdown(report: Report, images: Mapping[str, "View"] | None = None) -> str:
    first, *others = report.findings
    parts = [f"## {markdown(report.title)}", f"**{prose(first)}**"]
    parts.append("\n".join(f"- {prose(finding)}" for finding in others))
    parts += [
        f"![{markdown(v.title)}]({quote(os.fsencode(name))})" for name, v in (images or {}).items()
    ]
    for table in report.tables():
        if table.rows:
            shown = table.first(_ROWS_IN_A_SUMMARY)
            parts += [f"### {markdown(shown.title)}", shown.to_markdown().rstrip()]
    parts += map(prose, [*report.notes, f"Made by waveviz from {', '.join(report.inputs)}."])
    return "\n\n".join(filter(None, parts)) + "\n"
