"""Where the user is in the app. The URL mirrors it, so a reload or a link comes back there."""

import re
from typing import cast

import streamlit as st


class Place:
    def __init__(self) -> None:
        self._values: dict[str, str] = {}
        self._in_url: dict[str, str] | None = None
        self.jumps = 0
        """Counts the moves that the viewer did not make itself, and so must be told of."""
        self.page = ""
        self.next_page: str | None = None

    def get(self, key: str) -> str | None:
        return self._values.get(key)

    def number(self, key: str) -> int | None:
        text = self._values.get(key, "")
        return int(text) if text.isdecimal() and len(text) < 10 else None

    def percentage(self, key: str, default: float) -> float:
        text = self._values.get(key, "")
        return float(text) if re.fullmatch(r"\d{1,6}(\.\d+)?", text) else default

    def set(self, /, **values: object) -> None:
        """None removes a key."""
        merged = self._values | values
        self._values = {key: str(value) for key, value in merged.items() if value is not None}

    def clear(self) -> None:
        self._values = {}

    def jump(self, page: str | None = None, /, **values: object) -> None:
        self.set(**{"block": None, "cause": None} | values)
        self.jumps += 1
        self.next_page = page

    def read_url(self, page: str) -> None:
        """Follow the browser's back and forward buttons. A change of page empties the URL."""
        url = st.query_params.to_dict()
        if url != self._in_url and (url or page == self.page):
            self._values = url
            self.jumps += 1
        self.jumps += page != self.page
        self._in_url = url
        self.page = page

    def write_url(self) -> None:
        if self._values != self._in_url:
            st.query_params.from_dict(self._values)
            self._in_url = dict(self._values)


def current_place() -> Place:
    return cast(Place, st.session_state.setdefault("place", Place()))
