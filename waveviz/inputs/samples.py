"""The captures that ship with waveviz."""

from dataclasses import replace
from pathlib import Path

from waveviz.inputs.recognise import Entry, open_entry
from waveviz.model.files import InputFile

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "sample_profiles").is_dir() else _PACKAGE.parent
_SAMPLES = _ROOT / "sample_profiles"
_TOOLCHAINS = ("dense", "sparse", "llvm23")


def _entry(path: Path) -> Entry:
    """Named as in a checkout, so that exports do not show where waveviz is installed."""
    return replace(open_entry(path), name=path.relative_to(_ROOT).as_posix())


def sample_runs() -> dict[str, list[Entry]]:
    """By label: the run's own entry, then those that it shares."""
    runs = {}
    source = _entry(_SAMPLES / "gallery.cu")
    for toolchain in _TOOLCHAINS:
        folder = _SAMPLES / toolchain
        ir = _entry(folder)
        for run in sorted(path for path in folder.iterdir() if path.is_dir()):
            runs[f"{toolchain}/{run.name}"] = [_entry(run), ir, source]
        runs[f"{toolchain}/annotated.ll"] = [_entry(folder / "annotated.ll"), source]
    return runs


def sample_log() -> InputFile:
    return InputFile("O2.log.gz", (_SAMPLES / "audit" / "O2.log.gz").read_bytes())
