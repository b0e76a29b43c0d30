"""The captures that ship with waveviz."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout has them beside it.
SAMPLES = next(
    (
        folder
        for root in (_PACKAGE, _PACKAGE.parent)
        if (folder := root / "sample_profiles").is_dir()
    ),
    _PACKAGE / "sample_profiles",
)
SAMPLE_LOG = SAMPLES / "audit" / "O2.log.gz"
_TOOLCHAINS = ("dense", "sparse", "llvm23")


def sample_runs() -> dict[str, list[Path]]:
    """The inputs of each run, by label."""
    runs = {}
    for toolchain in _TOOLCHAINS:
        folder = SAMPLES / toolchain
        for run in sorted(path for path in folder.iterdir() if path.is_dir()):
            runs[f"{toolchain}/{run.name}"] = [run, folder, SAMPLES / "gallery.cu"]
        runs[f"{toolchain}/annotated.ll"] = [folder / "annotated.ll", SAMPLES / "gallery.cu"]
    return runs
