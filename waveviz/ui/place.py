"""Where a tab is. The URL is the only record of it, and drawing a page never changes it.

A move adds one entry to the history. The browser makes most moves itself (address.js), and keeps
the selection in the entry that it is on. Streamlit's `bind="query-params"` does not serve: it adds
no entry, and cannot change several keys at once.
"""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit

import streamlit as st

Changes = Mapping[str, object]
"""None removes a key."""

NEWS = "new"
"""Present from a drop until the next move."""
SOURCE = "source"
"""Is 0 while exports leave out the source text."""
IN_A_FUNCTION = "block", "cause", "line", "pane", "upper"
GRAPHS = "graphs"
"""The key of Compare's graphs, if they set the selection's function beside one not its partner."""
SELECTION = (*IN_A_FUNCTION, "lower", "colour")


@dataclass(frozen=True)
class Place:
    """The keys of the URL that start with `prefix`."""

    prefix: str

    def get(self, key: str) -> str | None:
        return st.query_params.get(self.prefix + key)

    def number(self, key: str) -> int | None:
        text = self.get(key) or ""
        return int(text) if text.isdecimal() and len(text) < 10 else None

    def percentage(self, key: str, default: float) -> float:
        text = self.get(key) or ""
        return float(text) if re.fullmatch(r"\d{1,6}(\.\d+)?", text) else default

    @property
    def unfolded(self) -> bool:
        return self.get("unfolded") == "1"

    def changing(self, /, **values: object) -> dict[str, object]:
        return {self.prefix + key: value for key, value in values.items()}

    def leaving(self, /, **values: object) -> dict[str, object]:
        """Changes that also give up what was selected in the function."""
        return self.changing(**dict.fromkeys((*IN_A_FUNCTION, GRAPHS)) | values)


RUNS = Place("")
"""All pages but Audit share one selection: see selection.py."""
AUDIT = Place("audit.")


def path() -> str:
    return urlsplit(st.context.url or "").path or "/"


def with_source() -> bool:
    """A tab starts as its URL says. From then on the URL follows the tab, or Back would leak."""
    return bool(st.session_state.setdefault(SOURCE, st.query_params.get(SOURCE) != "0"))


def set_with_source(is_on: bool) -> None:
    st.session_state[SOURCE] = is_on


def lasting() -> Changes:
    """What is written into every entry of the history that the tab comes to."""
    return {SOURCE: None if with_source() else 0}


def move(changes: Changes) -> None:
    """For a widget's callback: stays on the page."""
    merged = {**st.query_params.to_dict(), NEWS: None, **changes, **lasting()}
    st.query_params.from_dict({k: str(v) for k, v in merged.items() if v is not None})


@dataclass(frozen=True)
class Links:
    """Where the links of a table's rows or a chart's points lead."""

    place: Place
    page: str | None = None
    dropping: tuple[str, ...] = ()
    setting: tuple[tuple[str, str], ...] = ()

    @property
    def changes(self) -> Changes:
        """What every link changes, besides its own keys. `against` goes with the old function."""
        return self.place.leaving(**dict.fromkeys(("against", *self.dropping)) | dict(self.setting))

    def to_page(self) -> dict[str, object]:
        return {"page": self.page, "prefix": self.place.prefix, "changes": self.changes}

    def follow(self, link: Changes) -> None:
        """Asks the browser to, since Python cannot change the page."""
        st.session_state["follow"] = {
            "id": secrets.token_hex(4),
            "to": self.to_page(),
            "link": link,
        }


TO_EXPLORE = Links(RUNS, "explore")


def link_to_follow() -> object:
    return st.session_state.pop("follow", None)
