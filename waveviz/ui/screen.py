"""What a page shows, as one value: the page is drawn from it, and so are its exports."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from waveviz.render.formats import FORMATS, IMAGE_FORMATS, Options, Selection, export, suffixes
from waveviz.render.report import Report
from waveviz.render.source.report import SourceReport
from waveviz.render.view import View

if TYPE_CHECKING:
    from waveviz.render.change.section import ChosenLines

ALL_FUNCTIONS = "All functions"
_LONGEST_TITLE, _LONGEST_LABEL = 150, 40


class Part(NamedTuple):
    """What a page shows of one scope."""

    scope: str
    report: Report
    charts: tuple[str, ...] = ()
    view: View | None = None


class Download(NamedTuple):
    row: str
    suffix: str
    stem: str
    report: Report
    options: Options

    @property
    def name(self) -> str:
        """Markdown that has graphs comes with their images."""
        return f"{self.stem}.{'zip' if self._is_zipped else self.suffix}"

    @property
    def _is_zipped(self) -> bool:
        return self.suffix == "md" and bool(self.report.view_makers)

    def make(self) -> bytes:
        files = export(self.report, f"{self.stem}.{self.suffix}", self.options)
        if not self._is_zipped:
            return files[self.name]
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, content in files.items():
                archive.writestr(name, content)
        return packed.getvalue()


@dataclass(frozen=True)
class Screen:
    headline: str
    lines: Sequence[str]
    parts: Sequence[Part]
    """The narrowest first. Only that one has a graph."""
    line: int | None = None
    """The one that is marked in a listing."""
    opening: Callable[[], Mapping[str, str | None] | None] = lambda: None
    """The selection in its graph's terms, if the URL's is of another function or run."""
    diff_lines: Callable[[], "ChosenLines"] = dict

    def options(self, address: Callable[[str], str | None]) -> Options:
        """The viewer's colouring and selection, which `address` reads from the URL as it does."""
        if not (view := self.parts[0].view):
            return Options(line=self.line, diff_lines=self.diff_lines())
        colour = address("colour")
        if not (colour and colour in view.colour_keys and view.colouring(colour).has_data):
            colour = view.default_colour
        read = address if (opening := self.opening()) is None else opening.get
        item, cause, pane = view.choice(read("block"), read("cause"), read("pane"))
        run = view.panes[pane].run
        label = (run and view.labels_in(pane)[item]) or view.labels[item]
        selection = Selection(view, label, cause.key if cause else None, read("line"), run)
        return Options(colour, selection=selection, diff_lines=self.diff_lines())


def downloads(part: Part, options: Options) -> Iterator[Download]:
    report = part.report
    if not part.view:
        options = replace(options, selection=None)
    is_listing = isinstance(report, SourceReport)
    if isinstance(report, SourceReport) and not report.is_one_file:
        options = replace(options, line=None)
    for suffix in suffixes(report, "graph") if part.view or is_listing else ():
        yield _download("Picture" if is_listing else "Graph", suffix, report, options)
    for kind in part.charts:
        for suffix in IMAGE_FORMATS:
            row, stem = f"{kind.capitalize()} chart", chart_stem(report, kind)
            yield Download(row, suffix, stem, report, Options(chart=kind))
    for holding in ("table", "report"):
        for suffix in suffixes(report, holding):
            yield _download(holding.capitalize(), suffix, report, options)


def _download(row: str, suffix: str, report: Report, options: Options) -> Download:
    """With those options that the format takes, which its name then states."""
    takes = FORMATS[suffix].options
    colour = options.colour if "colour" in takes else None
    whole = options.whole and "whole" in takes
    words = [_slug(report.graph_title if colour else report.title, _LONGEST_TITLE)]
    if isinstance(report, SourceReport):
        words.append("lines")
    if colour:
        words.append(f"by-{colour}")
    if whole:
        words.append("whole")
    elif colour and options.selection and suffix != "dot":
        words.append(f"at-{_slug(options.selection.block, _LONGEST_LABEL)}")
    elif options.line and suffix in (*IMAGE_FORMATS, "html"):
        words.append(f"at-{options.line}")
    own = replace(options, colour=colour, whole=whole)
    return Download(row, suffix, "-".join(words), report, own)


def chart_stem(report: Report, kind: str) -> str:
    return f"{_slug(report.title, _LONGEST_TITLE)}-{kind}"


def _slug(text: str, most: int) -> str:
    """A long title loses its middle: it starts with the function and ends with the base."""
    slug = re.sub(r"[^\w.]+", "-", text, flags=re.ASCII).strip("-.") or "waveviz"
    return slug if len(slug) <= most else f"{slug[: most // 2]}--{slug[-most // 2 :]}"
