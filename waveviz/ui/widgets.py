"""The links to the pages, the clickable table and the viewer, as Streamlit components."""

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any

import streamlit as st
import xxhash

from waveviz.render.table import Table, Value
from waveviz.render.view import View
from waveviz.render.web import assets
from waveviz.render.web.scene import build_scene
from waveviz.ui.cache import cached
from waveviz.ui.place import (
    AUDIT,
    NEWS,
    SELECTION,
    SOURCE,
    Links,
    Place,
    lasting,
    link_to_follow,
    path,
)

_FRAME_STYLE = assets.read("frame.css", package=__package__)


@cache
def _component(mount: str, module: str, style: str) -> Callable[..., Any]:
    return st.components.v2.component(
        f"waveviz_{mount}",
        html='<div class="host"></div>\n',
        css=style,
        js=f"{assets.script(module)}\nexport default {mount};\n",
    )


def _packed(payload: bytes) -> bytes:
    return xxhash.xxh3_64_hexdigest(payload).encode() + b"\n" + payload


def _encoded(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def listing(function: str, module: str, key: str, data: bytes) -> None:
    """Source lines with figures: `function` is in `module`, and draws `data`, which is JSON."""
    style = assets.table_style() + assets.read("listing.css")
    _component(function, module, style)(key=key, data=_packed(data))


def frame(pages: Sequence[tuple[str, str, bool]], shown: str) -> None:
    """Each page has a name, an icon, and whether there is anything to show on it."""
    data = _encoded(
        {"pages": pages, "shown": shown, "following": link_to_follow(), "lasting": lasting()}
    )
    _component("mountFrame", "ui/frame.js", assets.table_style() + _FRAME_STYLE)(
        key="pages", data=_packed(data)
    )


def is_painted(key: str) -> bool:
    """False until the browser has shown the page, which it then runs again."""
    signal = _component("reportPainted", "ui/widgets.js", "")
    with st.container(key="unseen"):
        return bool(signal(key=key, on_painted_change=lambda: None).get("painted"))


@cached()
def _table(shown: Table) -> bytes:
    return _encoded(shown.to_page())


def table(
    shown: Table,
    key: str,
    links: Links | Callable[[Mapping[str, Value]], None],
    *,
    chosen: Mapping[str, Value] | None = None,
    height: str = "360px",
    search: str | None = None,
    further: tuple[str, str] | None = None,
) -> None:
    """`links` is a callback only if the browser cannot tell where a row leads.

    If the search matches no row, `further` offers it to the page: a link's key, and its text.
    """

    def picked() -> None:
        if callable(links) and isinstance(link := st.session_state[key].get("picked"), Mapping):
            links(link)

    to = None if callable(links) else links.to_page()
    settings = _encoded(
        {"to": to, "chosen": chosen, "height": height, "searchable": search, "further": further}
    )
    data = b"[%b,%b]" % (_table(shown), settings)
    _component("mountTable", "ui/widgets.js", assets.table_style())(
        key=key, data=_packed(data), on_picked_change=picked
    )


@cached()
def _scene(view: View, unfolded: bool) -> bytes:
    return _encoded(build_scene(view, unfolded=unfolded))


def viewer(
    view: View,
    key: str,
    place: Place,
    opening: Mapping[str, str | None] | None = None,
    by_pane: Mapping[str, Mapping[str, Value]] | None = None,
    *,
    is_stand_in: bool = False,
    **subject: Value,
) -> None:
    """`subject` is what was drawn, and the URL is made to say so. Zoom lasts as long as it does.

    `by_pane` has, by its run's label, what the URL says instead while the selection is in a pane.
    The viewer reads the selection from the URL itself, so a change of it sends nothing again. But
    if that is of nothing drawn, it takes `opening`. A stand-in, drawn for want of the URL's
    function or run, leaves the URL alone until it is clicked in.
    """
    subjects = {
        pane: {k: None if v is None else str(v) for k, v in place.changing(**own).items()}
        for pane, own in (by_pane or {"": subject}).items()
    }
    ignored = [NEWS, SOURCE, *SELECTION, *(AUDIT.prefix + name for name in SELECTION)]
    at = subjects.get("", {}) | st.query_params.to_dict()
    address = {
        "prefix": place.prefix,
        "path": path(),
        "subjects": subjects,
        "at": {name: value for name, value in sorted(at.items()) if name not in ignored},
        "selection": SELECTION,
        "opening": opening,
        "isStandIn": is_stand_in,
        "ignored": ignored,
    }
    rest = _encoded({"subject": f"{subject['function']} {len(view.panes)}", "address": address})
    with st.spinner("Laying out the graph…"):
        data = b"[%b,%b]" % (_scene(view, place.unfolded), rest)
    _component("mountViewer", "ui/graphs.js", assets.viewer_style())(key=key, data=_packed(data))
