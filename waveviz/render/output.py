"""Writes files so that nothing of the user's is lost."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from waveviz.inputs.recognise import FileKind, recognise
from waveviz.inputs.recordings import require_no_part_of_a_recording
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.support.phrases import listed

STANDARD_OUTPUT = Path("-")


def write_ir(texts: Mapping[Path, str], output: Path, inputs: Iterable[Path]) -> None:
    """`output` is what the user asked for, and the paths are named after it."""
    if output == STANDARD_OUTPUT:
        if len(texts) > 1:
            fix = f"Give `-o OUT.ll`, to get {listed([f'OUT{p.name[1:]}.ll' for p in texts])}."
            raise WavevizError("standard output cannot take several modules", fix=fix)
        sys.stdout.buffer.write("".join(texts.values()).encode())
        return
    for path in texts:
        # No suffix picks the format here, so a slip such as `-o kernel.cu` is easy.
        target = InputFile(os.path.realpath(path))
        if path.is_file() and recognise(target) not in (FileKind.IR, FileKind.EMPTY):
            fix = "Write to another name, or delete it first."
            raise WavevizError("exists, and is not LLVM IR", file=str(path), fix=fix)
    write_files({path: text.encode() for path, text in texts.items()}, inputs)


def write_files(files: Mapping[Path, bytes], inputs: Iterable[Path]) -> None:
    """Nothing is replaced until every file is written in full, and never an input."""
    for path in files:
        require_no_part_of_a_recording(path)
    existing = {InputFile(str(path)).identity: path for path in files if path.exists()}
    for given in inputs if existing else ():
        if given.exists() and (same := existing.get(InputFile(str(given)).identity)):
            raise WavevizError("is an input", file=str(same), fix="Write to another name.")
    staged: dict[Path, Path] = {}
    folders: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            target = path.resolve()
            if target.exists() and not target.is_file():
                raise OSError(0, "it is not a regular file")
            if target.parent not in folders:
                folders[target.parent] = Path(
                    tempfile.mkdtemp(prefix=".waveviz-", dir=target.parent)
                )
            staged[target] = folders[target.parent] / target.name
            staged[target].write_bytes(content)
            if target.exists():
                shutil.copymode(target, staged[target])
        for path, temporary in staged.items():
            os.replace(temporary, path)
    except OSError as error:
        raise WavevizError(
            f"cannot be written ({error.strerror})",
            file=str(path),
            fix="Check that its folder exists, is writable and has room.",
        ) from error
    finally:
        for temporary in staged.values():
            temporary.unlink(missing_ok=True)
        for folder in folders.values():
            folder.rmdir()
