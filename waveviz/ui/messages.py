"""Errors, notes and progress on a page. Streamlit reads Markdown, so text is escaped."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import streamlit as st

from waveviz.render.safe_text import prose

_QUIET_SECONDS = 0.5


def error(message: object) -> None:
    st.error(prose(str(message)), icon=":material/error:")


def warning(message: str) -> None:
    st.warning(prose(message), icon=":material/warning:")


def advice(message: str) -> None:
    st.info(prose(message), icon=":material/lightbulb:")


def notes(messages: Iterable[str]) -> None:
    for message in messages:
        st.caption(f":material/info: {prose(message)}")


@contextmanager
def progress(text: str) -> Iterator[Callable[[int, int], None]]:
    """A bar that appears only if the work is slow."""
    slot = st.empty()
    next_update = time.monotonic() + _QUIET_SECONDS

    def update(done: int, total: int) -> None:
        nonlocal next_update
        if time.monotonic() > next_update:
            next_update = time.monotonic() + 0.2
            slot.progress(min(done / (total or 1), 1.0), text)

    try:
        yield update
    finally:
        slot.empty()
