"""What lies in a run's folder and is not read, and whether it may hold counts."""

import os
import re
from collections.abc import Iterable
from itertools import islice

from waveviz.inputs.recognise import SOURCE_SUFFIXES, FileKind, kind_by_suffix
from waveviz.inputs.unused import Unused
from waveviz.model.files import InputFile
from waveviz.model.recorded import MANIFEST

_PROFILES = FileKind.RAW_PROFILE, FileKind.MERGED_PROFILE, FileKind.REPORT
_PACKED = re.compile(r"\.(?:zip|tar(?:\.\w+)?|t[gx]z|tbz2?|zst|lz4|7z|rar)$", re.IGNORECASE)
_MOST_FOLDERS_WALKED = 200
_NOT_SEARCHED = "subfolders are not searched"
_OWN_RUN = "a recording is a run of its own, and is opened only if it is named"


def is_recording(names: Iterable[str]) -> bool:
    """By the names at the top of a folder. One that has lost a part is told so when it is read."""
    return len({MANIFEST, "units", "counts"}.intersection(names)) > 1


def is_named_as_profile(name: str) -> bool:
    return kind_by_suffix(InputFile(name)) in _PROFILES


def may_hold_counts(name: str) -> bool:
    """By its name: a profile or an archive."""
    base = os.path.basename(name)
    # macOS puts a `._NAME` beside each file that it copies.
    if base.startswith("._"):
        return False
    packed = _PACKED.search(base)
    return bool(packed) or is_named_as_profile(base)


def holds_sources(folder: str) -> bool:
    walked = islice(os.walk(folder), _MOST_FOLDERS_WALKED)
    names = (name for _, _, names in walked for name in names)
    return any(os.path.splitext(name)[1].lower() in SOURCE_SUFFIXES for name in names)


def subfolder(path: str, *, profiles_count: bool = True) -> list[Unused]:
    """The folders in it that may hold counts, as `node1/rank0` may; if none does, itself."""
    found = []
    for folder, subfolders, names in islice(os.walk(path), _MOST_FOLDERS_WALKED):
        subfolders.sort()
        if is_recording([*subfolders, *names]):
            found.append(Unused(folder + os.sep, _OWN_RUN, hides_counts=True))
            subfolders.clear()
        elif held := list(filter(may_hold_counts, names)):
            hides = profiles_count or not all(map(is_named_as_profile, held))
            found.append(Unused(folder + os.sep, _NOT_SEARCHED, hides))
            subfolders.clear()
    return found or [Unused(path + os.sep, _NOT_SEARCHED)]
