"""A chart as an image file, drawn by a browser that is kept off the network."""

import os
import textwrap
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

import kaleido
from choreographer.browsers.chromium import Chromium

from waveviz.model.errors import WavevizError
from waveviz.render.formats.child import draw_in_child
from waveviz.render.palette import NAMED
from waveviz.render.report import Report
from waveviz.render.safe_text import markup, printable

NO_BROWSER = "no Chrome or Chromium was found, and chart images need one"
_EXPORT_WIDTH, _WIDE = 900, 1200


class _OfflineChromium(Chromium):
    def get_cli(self) -> Sequence[str]:
        offline = "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"
        return [*super().get_cli(), *offline]

    def get_popen_args(self) -> Mapping[str, Any]:
        # The browser stays in our child's process group, and so ends with it.
        return {**super().get_popen_args(), "start_new_session": False}


def has_browser() -> bool:
    return os.path.isfile(Chromium.find_browser(skip_local=False) or "")


def chart_image(report: Report, kind: str, format: str) -> bytes:
    figure = report.chart(kind)
    if not has_browser():
        fix = "Install one or set BROWSER_PATH. Graphs and .html reports need no browser."
        raise WavevizError(NO_BROWSER, fix=fix)
    about = [report.title, *report.chart_marks, *report.chart_captions(kind)]
    if (inputs := ", ".join(report.inputs)) != report.title:
        about.append(f"From {inputs}")
    lines = [line for text in about for line in textwrap.wrap(printable(text), 140, max_lines=3)]
    figure.update_layout(
        title={"subtitle_text": "<br>".join(map(markup, lines)), "pad_t": 16, "font_size": 17},
        font={"family": "Liberation Sans, Arial, sans-serif", "color": NAMED["ink"].light},
        margin_t=52 + 16 * len(lines),
    )
    is_wide = (figure.layout.meta or {}).get("wide")
    size = {"width": _WIDE if is_wide else _EXPORT_WIDTH, "height": figure.layout.height + 90}
    options = size | {"format": format, "scale": 2 if format == "png" else 1}
    # Kaleido's page would otherwise fetch MathJax from the web.
    browser = {"mathjax": False, "browser_cls": _OfflineChromium}
    draw = partial(kaleido.calc_fig_sync, figure.to_dict(), opts=options, kopts=browser)
    return draw_in_child(draw, "Check that Chrome or Chromium starts, or export an .html report.")
