"""Files that were dropped in. A secret in the URL finds them again after a reload."""

import secrets
import threading
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import cast

import streamlit as st

from waveviz.model.files import InputFile
from waveviz.model.limits import MAX_KEPT_UPLOAD_BYTES
from waveviz.ui.place import current_place

_MOST_KEPT = 64


@dataclass
class Uploads:
    files: list[InputFile] = field(default_factory=list)
    merges: list[tuple[str, ...]] = field(default_factory=list)
    """The labels of runs to sum."""
    token: str = field(default_factory=secrets.token_urlsafe)

    def unique(self, name: str, content: bytes) -> InputFile | None:
        """Runs often leave files of one name, so a namesake gets a folder. None for a repeat."""
        namesakes = [file for file in self.files if file.basename == name]
        if any(file.upload == content for file in namesakes):
            return None
        taken = {file.name for file in namesakes}
        names = (f"upload {number}/{name}" for number in range(2, len(taken) + 3))
        return InputFile(next(n for n in (name, *names) if n not in taken), content)


_kept: OrderedDict[str, Uploads] = OrderedDict()
_lock = threading.Lock()


def current_uploads() -> Uploads:
    if "uploads" not in st.session_state:
        token = current_place().get("files")
        with _lock:
            st.session_state["uploads"] = _kept.get(token or "") or Uploads()
        if token and st.session_state["uploads"].token != token:
            st.session_state["problems"] = ["The files of this link are gone. Upload them again."]
    return cast(Uploads, st.session_state["uploads"])


def keep(uploads: Uploads) -> None:
    """The oldest are forgotten first. An open tab still holds its own."""
    current_place().set(files=uploads.token if uploads.files or uploads.merges else None)
    if not (uploads.files or uploads.merges):
        return
    with _lock:
        _kept[uploads.token] = uploads
        _kept.move_to_end(uploads.token)
        while len(_kept) > _MOST_KEPT or (len(_kept) > 1 and _bytes_kept() > MAX_KEPT_UPLOAD_BYTES):
            _kept.popitem(last=False)


def _bytes_kept() -> int:
    return sum(len(file.upload or b"") for uploads in _kept.values() for file in uploads.files)
