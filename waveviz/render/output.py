"""Turns SVG into other image formats, and writes files safely."""

import os
import re
import tempfile
from collections.abc import Iterable, Mapping
from math import sqrt
from pathlib import Path

from waveviz.model.errors import WavevizError

IMAGE_FORMATS = ("svg", "png", "pdf")
_PNG_SCALE = 2
_MOST_PIXELS = 100_000_000
_LONGEST_SIDE = 32_000
_SIZE = re.compile(r'width="([\d.]+)" height="([\d.]+)"')


def convert_svg(svg: str, format: str) -> bytes:
    if format == "svg":
        return svg.encode()
    import vl_convert

    if format == "pdf":
        return vl_convert.svg_to_pdf(svg)
    size = _SIZE.search(svg)
    width, height = map(float, size.groups()) if size else (1, 1)
    limit = min(sqrt(_MOST_PIXELS / (width * height)), _LONGEST_SIDE / max(width, height))
    return vl_convert.svg_to_png(svg, scale=min(_PNG_SCALE, limit))


def write_files(files: Mapping[Path, bytes], inputs: Iterable[Path]) -> None:
    """Nothing is replaced until every file is written in full, and never an input."""
    existing = [path for path in files if path.exists()]
    for given in inputs if existing else ():
        for path in existing:
            if given.exists() and path.samefile(given):
                raise WavevizError("is an input", file=str(path), fix="Write to another name.")
    staged: dict[Path, Path] = {}
    try:
        for path, content in files.items():
            target = path.resolve()
            if target.exists() and not target.is_file():
                raise OSError(0, "it is not a regular file")
            folder = tempfile.mkdtemp(prefix=".waveviz-", dir=target.parent)
            staged[target] = Path(folder, target.name)
            staged[target].write_bytes(content)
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
            temporary.parent.rmdir()
