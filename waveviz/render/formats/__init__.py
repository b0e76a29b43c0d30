"""Every file format that a report is written in: one table, for the commands and the app."""

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeGuard

from waveviz.model.errors import WavevizError
from waveviz.render.formats.images import convert_svg
from waveviz.render.formats.markdown import as_markdown, image_names
from waveviz.render.report import Report
from waveviz.support import setting_names

if TYPE_CHECKING:
    from waveviz.render.change.section import ChosenLines
    from waveviz.render.source.report import SourceReport
    from waveviz.render.view import View

_GRAPHS_IN_A_SUMMARY, _GRAPHS_IN_A_PAGE = 3, 12

Files = dict[str, bytes]
Holds = Literal["graph", "table", "report"]


class Selection(NamedTuple):
    """A graph on screen, which stands in for the report's first, and what is chosen in it."""

    view: "View"
    block: str
    cause: str | None = None
    line: str | None = None
    pane: str | None = None
    """The run whose label and line these are, where runs are compared."""


@dataclass(frozen=True)
class Options:
    colour: str | None = None
    crop: str | None = None
    """A block's label: the picture keeps the region that it governs."""
    chart: str | None = None
    with_source: bool = True
    whole: bool = False
    """Else a large graph is cropped to its worst cause or, in the viewer, folded."""
    taken: Collection[str] = ()
    """Names that further files must not have."""
    selection: Selection | None = None
    line: int | None = None
    """The one chosen in a listing of one file."""
    diff_lines: "ChosenLines" = field(default_factory=dict)


class Format(NamedTuple):
    title: str
    holds: Holds
    write: Callable[[Report, str, Options], Files]
    options: tuple[str, ...] = ()
    """Which of `chart`, `colour`, `crop` and `whole` apply."""


def export(report: Report, name: str, options: Options) -> Files:
    """File names and contents. The suffix of `name` picks the format; Markdown brings images."""
    allowed = IMAGE_FORMATS if options.chart else FORMATS
    if _suffix(name) not in allowed:
        endings = ", ".join(f".{each}" for each in allowed)
        raise WavevizError("has no suffix that fits", file=name, fix=f"Use one of {endings}.")
    if options.diff_lines:
        report = report.marking(options.diff_lines)
    if not options.with_source:
        report = report.without_source()
    if _is_listing(report):
        return _listing(report, name, options)
    format = FORMATS[_suffix(name)]
    for option in ("colour", "crop", "whole"):
        if getattr(options, option) and (options.chart or option not in format.options):
            fix = f"Leave out {setting_names.export_setting(option)}."
            raise WavevizError("is no picture of a graph", file=name, fix=fix)
    if options.whole and options.crop:
        raise WavevizError("cannot be both whole and cropped", file=name, fix="Leave out one.")
    return format.write(report, name, options)


def _is_listing(report: Report) -> TypeGuard["SourceReport"]:
    # It brings in all the analysis, which `counters` does without.
    from waveviz.render.source.report import SourceReport

    return isinstance(report, SourceReport)


def _listing(report: "SourceReport", name: str, options: Options) -> Files:
    from waveviz.render.source.page import listing_page
    from waveviz.render.source.picture import listing_svg

    suffix = _suffix(name)
    if options.chart or options.colour or options.crop or options.whole or suffix == "dot":
        fix = f"Leave out {setting_names.LISTING}, or the options for graphs and charts."
        raise WavevizError("cannot be both a listing and a graph", file=name, fix=fix)
    if suffix in IMAGE_FORMATS:
        return {name: convert_svg(listing_svg(report, options.line), suffix)}
    if suffix == "html":
        return {name: listing_page(report, options.line).encode()}
    return FORMATS[suffix].write(report, name, options)


def suffixes(report: Report, holding: Holds) -> list[str]:
    """A listing's picture takes the place of a graph."""
    among = IMAGE_FORMATS if holding == "graph" and _is_listing(report) else FORMATS
    return [suffix for suffix in among if FORMATS[suffix].holds == holding]


def _views(report: Report, most: int, options: Options) -> Mapping[str, "View"]:
    views = dict(report.views(most))
    if options.selection:
        views[next(iter(views))] = options.selection.view
    return views


def _about(views: Mapping[str, "View"], report: Report, options: Options) -> str:
    """Which graphs a report holds, and how they are coloured."""
    total, sentences = len(report.view_makers), []
    if len(views) < total:
        sentences.append(f"Graphs are drawn for the worst {len(views)} of {total:,} functions.")
    if views and options.colour:
        colouring = next(iter(views.values())).chosen_colouring(options.colour)
        sentences.append(f"Colour: {colouring.name}.")
    return " ".join(sentences)


def _graph_svg(view: "View", options: Options) -> str:
    from waveviz.render.formats.graph_images import graph_svg

    chosen = options.selection
    centre = view.choice(chosen.block, chosen.cause, chosen.pane) if chosen else None
    return graph_svg(
        view,
        options.colour,
        options.crop,
        centre=centre,
        whole=options.whole,
        with_source=options.with_source,
    )


def _graph_file(view: "View", format: str, options: Options) -> bytes:
    from waveviz.render.formats.graph_images import graph_dot

    if format == "dot":
        return graph_dot(view, options.colour, options.crop).encode()
    return convert_svg(_graph_svg(view, options), format)


def as_json(report: Report) -> str:
    return json.dumps(report.to_dict(), allow_nan=False) + "\n"


def as_csv(report: Report) -> str:
    return report.spreadsheet(report.main_table()).to_csv()


def _suffix(name: str) -> str:
    stem, _, suffix = name.rpartition(".")
    return suffix.lower() if stem else ""


def _picture(report: Report, name: str, options: Options) -> Files:
    if options.chart:
        from waveviz.render.formats.chart_images import chart_image

        return {name: chart_image(report, options.chart, _suffix(name))}
    view = next(iter(_views(report, 1, options).values()), None)
    if view is None:
        raise WavevizError("there is no graph to draw", fix="Add the IR of the profiled build.")
    return {name: _graph_file(view, _suffix(name), options)}


def _page(report: Report, name: str, options: Options) -> Files:
    from waveviz.render.web.page import report_page

    views = _views(report, _GRAPHS_IN_A_PAGE, options)
    opening = {"colour": options.colour}
    if chosen := options.selection:
        opening |= {"block": chosen.block, "cause": chosen.cause}
        opening |= {"line": chosen.line, "pane": chosen.pane}
    about = _about(views, report, options)
    page = report_page(
        report, views, about, opening, with_source=options.with_source, unfolded=options.whole
    )
    return {name: page.encode()}


def _summary(report: Report, name: str, options: Options) -> Files:
    # A block is of one graph.
    of_others = replace(options, crop=None, selection=None)
    pictures, about = None, ""
    if options == of_others:
        pictures = report.pictures(_GRAPHS_IN_A_SUMMARY, partial(_graph_svg, options=options))
    if pictures is None:
        views = _views(report, _GRAPHS_IN_A_SUMMARY, options)
        about = _about(views, report, options)
        pictures = [
            (view.title, _graph_svg(view, of_others if at else options))
            for at, view in enumerate(views.values())
        ]
    named = dict(zip(image_names(name.rpartition(".")[0], options.taken), pictures, strict=False))
    titles = {image: title for image, (title, _) in named.items()}
    images = {image: convert_svg(drawn, "png") for image, (_, drawn) in named.items()}
    return {name: as_markdown(report, titles, about).encode(), **images}


def _text(make: Callable[[Report], str]) -> Callable[[Report, str, Options], Files]:
    return lambda report, name, _: {name: make(report).encode()}


_IMAGE_OPTIONS = "chart", "colour", "crop", "whole"
FORMATS = {
    "svg": Format("SVG", "graph", _picture, _IMAGE_OPTIONS),
    "png": Format("PNG", "graph", _picture, _IMAGE_OPTIONS),
    "pdf": Format("PDF", "graph", _picture, _IMAGE_OPTIONS),
    "dot": Format("DOT", "graph", _picture, ("colour", "crop", "whole")),
    "html": Format("HTML", "report", _page, ("colour", "whole")),
    "md": Format("Markdown", "report", _summary, ("colour", "crop", "whole")),
    "csv": Format("CSV", "table", _text(as_csv)),
    "json": Format("JSON", "table", _text(as_json)),
}
IMAGE_FORMATS = [suffix for suffix, format in FORMATS.items() if "chart" in format.options]
