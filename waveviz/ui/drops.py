"""Receives a drop. `st.file_uploader` would hold every file in memory until its tab is closed."""

import shutil
import tempfile
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from waveviz.model.limits import MAX_ARCHIVE_MEMBERS, MAX_CACHE_BYTES
from waveviz.ui import cache, place, startup
from waveviz.ui.arrival import arrive
from waveviz.ui.uploads import NO_FILES, Spool, Upload
from waveviz.ui.workspace import open_workspace

# An upload is held three times: on disk, as bytes and as text.
_MOST_BYTES = MAX_CACHE_BYTES // 3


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
    dropped = list(_spooled(parts))
    # A file that could not be used gives way to its next try.
    retried = {upload.name for upload in dropped}
    files, names = before.files.without(
        name for name in before.problems if name.rpartition("/")[2] in retried
    ).adding(dropped, taken=map(str, startup.current.files))
    page, changes, news = arrive(before, open_workspace(files), names, page, address)
    cache.keep(replace(files, news=news))
    return {"page": page, "changes": {**changes, "files": files.token, place.NEWS: ""}}


def _spooled(parts: Sequence[UploadFile]) -> Iterator[Upload]:
    """A folder is packed, since an archive already stands for one."""
    spool, folders = Spool(), defaultdict(list)
    for part in parts:
        top, is_inside, _ = (part.filename or "file").partition("/")
        if is_inside:
            folders[top].append(part)
        else:
            yield spool.add(top, part.file)
    for folder, members in folders.items():
        with tempfile.TemporaryFile() as packed:
            with zipfile.ZipFile(packed, "w") as archive:
                for member in members:
                    with archive.open(zipfile.ZipInfo(member.filename or ""), "w") as inside:
                        shutil.copyfileobj(member.file, inside)
            packed.seek(0)
            yield spool.add(folder, packed)
