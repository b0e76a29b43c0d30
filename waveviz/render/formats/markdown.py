"""A report as a summary for a review."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from pathlib import Path
from urllib.parse import quote

from waveviz.model.files import InputFile, decode_text
from waveviz.render.report import Report
from waveviz.render.safe_text import markdown, prose

_MOST_ROWS = 30
_SIGNATURE = "Made by waveviz from "


def as_markdown(report: Report, images: Mapping[str, str] | None = None, about: str = "") -> str:
    """`images` has each picture's title by its file name. `about` is said above them."""
    first, *others = report.statements
    parts = [f"## {markdown(report.title)}", f"**{prose(first)}**"]
    parts.append("\n".join(f"- {prose(finding)}" for finding in others))
    parts.append(prose(about))
    parts += [f"![{markdown(title)}]{_link(name)}" for name, title in (images or {}).items()]
    for table in report.short_tables(_MOST_ROWS):
        parts += [f"### {markdown(table.title)}", table.to_markdown().rstrip()]
    parts += map(prose, [*report.notes, f"{_SIGNATURE}{', '.join(report.inputs)}."])
    return "\n\n".join(filter(None, parts)) + "\n"


def image_names(stem: str, taken: Collection[str]) -> Iterator[str]:
    return (name for number in count(1) if (name := f"{stem}-{number}.png") not in taken)


def images_beside(summary: Path) -> tuple[list[Path], list[str]]:
    """Files named as a summary's pictures: those of the one that it replaces, and the others."""
    if summary.suffix.lower() != ".md" or not summary.parent.is_dir():
        return [], []
    name = re.compile(rf"{re.escape(summary.stem)}-\d+\.png")
    found = [path for path in summary.parent.iterdir() if name.fullmatch(path.name)]
    earlier = decode_text(InputFile(str(summary)).read()) if found and summary.is_file() else ""
    own = [path for path in found if _SIGNATURE in earlier and _link(path.name) in earlier]
    return own, [path.name for path in found if path not in own]


def _link(name: str) -> str:
    return f"({quote(os.fsencode(name))})"
