"""The source lines of a function, highlighted and tied to its blocks."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from waveviz.analysis.figures import BlockPart, Figures, parts_of
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.source_lines import SourceLine, source_lines
from waveviz.inputs.sources import Sources
from waveviz.ir.locations import Location
from waveviz.render.cfg.colouring import HEAT_CLASSES, UNMEASURED, ZERO, Shade, colour_by, shortfall
from waveviz.render.source import columns
from waveviz.render.source.file_text import as_markup, highlight, read_text, with_context
from waveviz.render.web.code import line_key

_CONTEXT = 4
# For each colouring, the figure of the Source page that stands beside a line, and its unit.
_FIGURES = {
    "active": (columns.ACTIVE, ""),
    "uniformity": (columns.UNIFORMITY, " full"),
    "waves": (columns.ISSUED, " issued"),
    "lanes": (columns.WORK, " work"),
    "idle": (columns.SUFFERED, " idle"),
}

BlockShades = Mapping[str, Sequence[Shade]]
"""By colouring."""


def source_view(function: FunctionResult, sources: Sources) -> dict[str, Any]:
    """It lists the line of every frame. Only those that are named as lines have figures."""
    lines = {(at.location.file, at.location.line): at for at in source_lines([function]).lines}
    frames: defaultdict[str, dict[int, Location]] = defaultdict(dict)
    for stack in {part.stack: None for part in parts_of(function)}:
        for frame in stack:
            frames[frame.file][frame.line] = frame
    if not frames:
        return {"message": function.counts.language.no_lines}
    if home := function.home:
        frames[home.file] = {home.line: home} | frames[home.file]
    named = {file for file, _ in lines}
    names = sorted(frames, key=lambda name: (name != function.home_file, name not in named))
    shades = {key: colour_by(key, [function]).shades[0] for key in _FIGURES}
    files = [_file(name, frames[name], lines, shades, sources) for name in names]
    files = [file for file in files if file["lines"] or file["name"] in named]
    if not any(file["lines"] for file in files):
        return {"message": files[0]["problem"]}
    return {"files": files, "libraryLines": function.counts.locations.library_lines}


def _file(
    name: str,
    frames: Mapping[int, Location],
    lines: Mapping[tuple[str, int], SourceLine],
    shades: BlockShades,
    sources: Sources,
) -> dict[str, Any]:
    text, problem = read_text(sources, frames.values())
    shown = with_context(frames, _CONTEXT, len(text))
    tokens = highlight(name, _narrowed([text[number - 1] for number in shown]), shown)
    rows: list[list[Any] | None] = []
    for at, number in enumerate(shown):
        if at and number != shown[at - 1] + 1:
            rows.append(None)
        line = lines.get((name, number))
        figures = line.figures if line else Figures([])
        blocks = _blocks(line) if line else []
        rows.append([number, as_markup(tokens[at]), blocks, _sign(line), _shades(figures, shades)])
    library = any(frame.library for frame in frames.values())
    return {"name": name, "library": library, "problem": problem, "lines": rows}


def _blocks(line: SourceLine) -> list[int]:
    """In the order that clicks step through them: worst first, after those whose cards name it."""

    def names_another(part: BlockPart) -> bool:
        own = part.function.location(part.block.index)
        return part.block.never_ran or line_key(own) != line_key(line.location)

    parts = sorted(line.figures.worst_first, key=names_another)
    return list(dict.fromkeys(part.block.index for part in parts))


def _narrowed(lines: list[str]) -> list[str]:
    """The panel is narrow, so each step of indentation takes one column."""
    lines = [line.expandtabs(4) for line in lines]
    depths = [len(line) - len(line.lstrip()) for line in lines]
    steps = {depth: step for step, depth in enumerate(sorted(set(depths)))}
    return [" " * steps[depth] + line.lstrip() for depth, line in zip(depths, lines, strict=True)]


def _sign(line: SourceLine | None) -> tuple[str, str]:
    verdict = line.verdict if line else None
    sign = columns.SIGNS.get(verdict) if verdict else None
    return (sign, f"{verdict} branch") if sign else ("", "")


def _shades(figures: Figures, of_blocks: BlockShades) -> dict[str, Shade]:
    """By colouring. The legend's amounts are of blocks, so the heaviest lends its colour."""
    if not figures.parts:
        return {}
    if figures.never_ran:
        return dict.fromkeys(_FIGURES, ZERO)
    cells = columns.figure_cells(figures)
    blocks = [part.block.index for part in figures.parts if not part.block.never_ran]
    shades = {}
    for key, (column, unit) in _FIGURES.items():
        cell, own = cells[column], {of_blocks[key][block] for block in blocks}
        if cell.value is None:
            # All its blocks may be stale, or have one hint.
            shades[key] = own.pop() if len(own) == 1 else UNMEASURED
        elif cell.bar is not None:
            shades[key] = Shade(shortfall(cell.bar), cell.text + unit)
        else:
            heat = [shade.style for shade in own if shade.style in HEAT_CLASSES]
            shades[key] = Shade(max(heat, key=HEAT_CLASSES.index, default=""), cell.text + unit)
    return shades
