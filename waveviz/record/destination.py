"""The folder that a run goes to. Only a run is ever replaced, and only by one as good."""

import os
import re
import shutil
import signal
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

from waveviz.inputs.recordings import require_no_part_of_a_recording
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.model.recorded import MANIFEST, TOP_NAMES
from waveviz.profile.process import Ending
from waveviz.profile.recording import Recording, is_manifest, read_folder

_ANOTHER = "Give -o a new folder."
_ID = "[0-9a-f]{16}"
_OWN_FILE = re.compile(
    rf"{re.escape(MANIFEST)}|units/{_ID}\.(?:json|ll)|sources/{_ID}/[^/]+"
    rf"|counts/(?:record-)?{_ID}\.json|(?:units|counts)/\.(?:record-)?{_ID}(?:\.json)?"
)


class Destination:
    def __init__(self, folder: Path, force: bool) -> None:
        self._folder = folder
        self._replaces = _holds_a_run(folder, force)
        self._made: list[Path] = []
        self._new = folder

    def open(self) -> Path:
        """Where the program should write."""
        folder = self._folder
        self._made = [path for path in (folder, *folder.parents) if not os.path.lexists(path)]
        if self._replaces:
            try:
                self._new = Path(tempfile.mkdtemp(prefix=".new-", dir=folder))
            except OSError as error:
                raise unwritable(folder, error) from None
            self._new.chmod(folder.stat().st_mode)
        return self._new

    def discard(self) -> None:
        """For a command that launched no kernel."""
        if self._replaces:
            shutil.rmtree(self._new, ignore_errors=True)
            return
        for path in _files(self._folder):
            if _is_own(path, self._folder):
                path.unlink()
        inner = [self._folder / name for name in TOP_NAMES]
        for path in (*self._folder.glob("sources/*"), *inner, *self._made):
            with suppress(OSError):
                path.rmdir()

    def keep(self, new: Recording) -> Path:
        """Where the run lies from now on: beside the old one, if it may not replace that."""
        if not self._replaces:
            return self._folder
        if new.why_partial and not _is_as_good(new, self._folder):
            return self._set_aside()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        try:
            # The program may have added to the folder.
            _require_only_own_files(self._folder)
            _replace(self._folder, self._new)
        except (OSError, WavevizError):
            return self._set_aside()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
        shutil.rmtree(self._new, ignore_errors=True)
        return self._folder

    def _set_aside(self) -> Path:
        beside = (Path(f"{os.path.abspath(self._folder)}.{number}") for number in count(1))
        free = next(path for path in beside if not os.path.lexists(path))
        with suppress(OSError):
            return self._new.rename(free if self._folder.is_absolute() else os.path.relpath(free))
        return self._new


def unwritable(folder: Path, error: OSError) -> WavevizError:
    return WavevizError(f"cannot be written ({error.strerror})", file=str(folder), fix=_ANOTHER)


def _holds_a_run(folder: Path, force: bool) -> bool:
    """Refuses a folder that may not be written."""
    name = str(folder)
    if name == "-":
        raise WavevizError("a run is a folder, and cannot go to standard output", fix=_ANOTHER)
    require_no_part_of_a_recording(folder)
    manifest = folder / MANIFEST
    if manifest.is_file():
        holds = is_manifest(InputFile(str(manifest)))
    else:
        # All that is left of a run that was killed before its first kernel.
        holds = any(_is_own(path, folder) for path in folder.glob("counts/*"))
    if holds:
        _require_only_own_files(folder)
        if not force:
            fix = "Give -o a new folder, or add --force."
            raise WavevizError("already holds a run", file=name, fix=fix)
    elif folder.is_dir() and any(folder.iterdir()):
        raise WavevizError("holds files that are not a run", file=name, fix=_ANOTHER)
    nearest = next(path for path in (folder, *folder.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise WavevizError("is not a folder", file=str(nearest), fix=_ANOTHER)
    if not os.access(nearest, os.W_OK):
        raise WavevizError("cannot be written", file=str(nearest), fix=_ANOTHER)
    return holds


def _files(folder: Path) -> list[Path]:
    """All that lie under the names that a run uses."""
    paths = (path for name in TOP_NAMES for path in (folder / name, *(folder / name).rglob("*")))
    return [path for path in paths if path.is_symlink() or (path.exists() and not path.is_dir())]


def _is_own(path: Path, folder: Path) -> bool:
    return bool(_OWN_FILE.fullmatch(path.relative_to(folder).as_posix()))


def _require_only_own_files(folder: Path) -> None:
    for path in _files(folder):
        if not _is_own(path, folder):
            raise WavevizError(
                "is no part of the run, but would be deleted with it",
                file=str(path),
                fix="Move it, or give -o a new folder.",
            )


def _is_as_good(partial: Recording, old: Path) -> bool:
    """If the old run is partial too, and each of the new one's processes wrote all that it had."""
    if any(process.ending in (Ending.KILLED, Ending.REFUSED) for process in partial.processes):
        return False
    with suppress(WavevizError):
        return bool(read_folder(old).why_partial)
    return False


def _replace(folder: Path, new: Path) -> None:
    """Files that the user has put beside the run stay. After a failure, both runs are as before."""
    for path in (*_files(new), *(path for path in new.rglob("*") if path.is_dir())):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    old = Path(tempfile.mkdtemp(prefix=".old-", dir=new))
    # The manifest leaves first and comes last, so that no mixture of the two can be read.
    moves = [(folder / name, old / name) for name in TOP_NAMES]
    moves += [(new / name, folder / name) for name in reversed(TOP_NAMES)]
    done = []
    try:
        for source, target in moves:
            if os.path.lexists(source):
                done.append((source.rename(target), source))
    except OSError:
        for target, source in reversed(done):
            target.rename(source)
        raise
