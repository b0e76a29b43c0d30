"""What `record` itself knows about a run: a program may end cleanly though it was cut short."""

import json
import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from waveviz.model.recorded import MANIFEST
from waveviz.profile.process import Ending
from waveviz.profile.recording import Recording, read_folder
from waveviz.record.destination import unwritable


class RunningMark:
    """An empty counts file, which keeps the run partial for as long as the command runs."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._path = folder / "counts" / f"record-{secrets.token_hex(8)}.json"
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch()
        except OSError as error:
            raise unwritable(folder, error) from None
        with suppress(OSError):
            os.utime(self._path.parent, (0, 0))

    def saw_probes(self) -> bool:
        """A process with probes makes its file as it starts. If it then launches nothing, it
        takes the file away, and only the folder's date tells."""
        try:
            return self._path.parent.stat().st_mtime != 0
        except OSError:
            return True

    def settle(self, command: Sequence[str], ending: Ending, detail: str) -> Recording | None:
        """The run, if a kernel was launched. The mark stays if it says what no process does."""
        if not (self._folder / MANIFEST).exists():
            return None
        run = read_folder(self._folder)
        others = [process for process in run.processes if process.file != str(self._path)]
        said = {process.ending for process in others} - {Ending.WHOLE}
        launched = any(each.functions or each.rejected or each.passed_over for each in others)
        if not run.units or not (launched or said - {Ending.REFUSED}):
            return None
        if ending is Ending.WHOLE or ending in said or (said and ending is Ending.CRASH):
            self._path.unlink(missing_ok=True)
        else:
            self._write(command, ending, detail)
        return read_folder(self._folder)

    def is_explained(self) -> bool:
        """For a command that left no run: whether one of its processes has said why."""
        return any(path.stat().st_size for path in self._path.parent.glob("*.json"))

    def _write(self, command: Sequence[str], ending: Ending, detail: str) -> None:
        document = {
            "device": "", "wave_size": None, "command": list(command), "ending": ending,
            "detail": detail, "functions": [], "causes": [],
        }  # fmt: skip
        draft = self._path.with_name(f".{self._path.name}")
        # On a full disk the empty file stays, and says less.
        with suppress(OSError):
            draft.write_text(json.dumps(document) + "\n")
            draft.replace(self._path)
        draft.unlink(missing_ok=True)
