"""Receives a drop. `st.file_uploader` would hold every file in memory until its tab is closed."""

import io
import shutil
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from operator import itemgetter
from typing import IO

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from waveviz.inputs.recordings import NEEDED_PARTS, parts_among
from waveviz.model.limits import MAX_ARCHIVE_MEMBERS, MAX_CACHE_BYTES
from waveviz.ui import cache, place, startup
from waveviz.ui.arrival import arrive
from waveviz.ui.uploads import NO_FILES, Spool, Upload
from waveviz.ui.workspace import Workspace, open_workspace

# An upload is held three times: on disk, as bytes and as text.
_MOST_BYTES = MAX_CACHE_BYTES // 3

_Member = tuple[str, IO[bytes]]
"""A dropped file, by its path from what was dropped."""


async def receive(request: Request) -> Response:
    """The request carries the tab's address. The answer is the move that shows the files."""
    files = cache.find(request.query_params.get("files", "")) or NO_FILES
    size = int(request.headers.get("content-length", 0)) + sum(u.size for u in files.uploads)
    if size > _MOST_BYTES:
        limit = f"a tab's uploads may total {_MOST_BYTES >> 20} MiB"
        return PlainTextResponse(f"{limit}. Remove some, or name them when you start waveviz.", 413)
    async with request.form(max_files=MAX_ARCHIVE_MEMBERS) as form:
        parts = [part for part in form.getlist("file") if isinstance(part, UploadFile)]
        page = str(form.get("page"))
        return JSONResponse(await run_in_threadpool(take, parts, page, request.query_params))


def take(parts: Sequence[UploadFile], page: str, address: Mapping[str, str]) -> dict[str, object]:
    before = open_workspace(cache.find(address.get("files", "")) or NO_FILES)
    spool, members = Spool(), [(part.filename or "file", part.file) for part in parts]
    loose = parts_among(path for path, _ in members)
    dropped = list(_spooled(spool, [each for each in members if _top(each) not in loose]))
    # A file that could not be used gives way to its next try.
    retried = {upload.name for upload in dropped}
    replaced = [name for name in before.problems if name.rpartition("/")[2] in retried]
    if loose:
        earlier = _awaiting(before, loose)
        dropped.append(_gathered(spool, [m for m in members if _top(m) in loose], earlier))
        replaced += [earlier.name] if earlier else []
    files, names = before.files.without(replaced).adding(
        dropped, taken=map(str, startup.current.files)
    )
    page, changes, news = arrive(before, open_workspace(files), names, page, address)
    cache.keep(replace(files, news=news))
    return {"page": page, "changes": {**changes, "files": files.token, place.NEWS: ""}}


def _top(member: _Member) -> str:
    return member[0].partition("/")[0]


def _spooled(spool: Spool, members: Sequence[_Member]) -> Iterator[Upload]:
    folders = defaultdict(list)
    for member in members:
        if "/" in member[0]:
            folders[_top(member)].append(member)
        else:
            yield spool.add(*member)
    for folder, inside in folders.items():
        yield _packed(spool, folder, inside)


def _packed(spool: Spool, name: str, members: Sequence[_Member]) -> Upload:
    """A folder is packed, since an archive already stands for one."""
    with tempfile.TemporaryFile() as packed:
        with zipfile.ZipFile(packed, "w") as archive:
            for path, content in sorted(members, key=itemgetter(0)):
                with archive.open(zipfile.ZipInfo(path), "w") as inside:
                    shutil.copyfileobj(content, inside)
        packed.seek(0)
        return spool.add(name, packed)


def _awaiting(workspace: Workspace, parts: frozenset[str]) -> Upload | None:
    """The newest gathering of a recording's parts, unless it opens and has one of these already."""
    for upload in (each for each in workspace.files.uploads[::-1] if each.parts):
        opens = not upload.waits_for and upload.name not in workspace.problems
        return None if opens and upload.parts & parts else upload
    return None


def _gathered(spool: Spool, members: list[_Member], earlier: Upload | None) -> Upload:
    """With the earlier parts that they do not replace. A browser does not tell their folder."""
    parts = frozenset(map(_top, members))
    if earlier:
        with zipfile.ZipFile(io.BytesIO(earlier.read().upload or b"")) as archive:
            held = [(path, io.BytesIO(archive.read(path))) for path in archive.namelist()]
        members = [*members, *(each for each in held if _top(each) not in parts)]
        parts |= earlier.parts
    name = "sources" if parts.isdisjoint(NEEDED_PARTS) else "recording"
    return replace(_packed(spool, name, members), parts=parts)
