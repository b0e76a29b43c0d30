"""The lines that moved a change's cost as one SVG, for a review."""

from waveviz.analysis.compare.line_costs import LineChange
from waveviz.render.change import tables
from waveviz.render.change.diff import MARKS
from waveviz.render.change.section import ChangeSection
from waveviz.render.source.drawing import ListingDrawing
from waveviz.support.phrases import listed

_MOST_LINES = 44
_COLUMN = 108
_BANDS = {"−": "warn-wash", "+": "accent-wash"}


def diff_svg(section: ChangeSection, caveats: list[str], chosen: LineChange | None) -> str | None:
    change = section.change
    if not (hunks := section.hunks(_MOST_LINES, chosen)):
        return None
    columns = tables.figure_columns(change)
    names = tables.version_names(change)
    tokens = [each.tokens for _, shown in hunks for each in shown]
    drawing = ListingDrawing(len(columns), _COLUMN, tokens, number_columns=3)
    drawing.paragraph(section.sentences[0], "title", 9)
    for sentence in caveats:
        drawing.paragraph(sentence, "muted")
    legend = MARKS.replace("↕", "~")
    for file, shown in hunks:
        drawing.heading([column.title for column in columns], file.name, ["base", "test", ""])
        for line, code, follows_gap in shown:
            if follows_gap:
                drawing.gap()
            row = line.change
            if row and row is chosen:
                drawing.mark_next_row()
                legend += " The blue bar in the margin marks the selected line."
            cells = tables.figure_cells(change, row) if row and any(row.work) else []
            numbers = [str(line.base or ""), str(line.test or ""), line.mark.replace("↕", "~")]
            drawing.row(cells, numbers, code, _BANDS.get(line.mark))
    drawing.space()
    versions = listed(
        [f"{role}: {name}" for role, name in zip(("Base", "test"), names, strict=True)]
    )
    drawing.paragraph(f"{versions}. {legend}", "muted")
    drawing.paragraph(f"{columns[-1].title}: {columns[-1].help}", "muted")
    return drawing.svg()
