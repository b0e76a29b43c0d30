"""Lines of source with figures beside them, as SVG."""

from collections.abc import Iterable, Sequence

from waveviz.render.cfg.style import MONO, SANS
from waveviz.render.palette import ACTIVE, IDLE, NAMED
from waveviz.render.safe_text import markup, sentence_lines, text_width
from waveviz.render.source.columns import SIGNS
from waveviz.render.source.file_text import Tokens, as_markup
from waveviz.render.table import Cell

_MARGIN, _ROW, _NUMBER = 20, 19, 36
_CHARACTER, _FEWEST_CHARACTERS, _MOST_CHARACTERS = 7.23, 70, 120
_C = {name: colour.light for name, colour in NAMED.items()}
_BARS: dict[str, str] = {"active": ACTIVE, "good": _C["good"], "warn": _C["warn"]}
_STYLE = f"""
text {{ font-family: {SANS}; font-size: 12px; fill: {_C["ink"]} }}
.code {{ font-family: {MONO}; white-space: pre }}
.title {{ font-size: 16px; font-weight: bold }}
.head {{ font-weight: bold }}
.end {{ text-anchor: end }}
.muted, .c {{ fill: {_C["muted"]} }}
.cause {{ fill: {_C["bad"]} }}
.k {{ fill: {_C["accent"]} }} .s {{ fill: {_C["good"]} }} .m {{ fill: {_C["warn"]} }}
"""


class ListingDrawing:
    """Fills from the top."""

    def __init__(
        self, columns: int, column_width: int, lines: Iterable[Tokens], number_columns: int = 1
    ) -> None:
        """`lines` are all that it will show."""
        longest = max((sum(len(text) for _, text in tokens) for tokens in lines), default=0)
        self._characters = min(max(longest, _FEWEST_CHARACTERS), _MOST_CHARACTERS)
        self._column = column_width
        self._numbers_x = _MARGIN + column_width * columns
        self.code_x = self._numbers_x + _NUMBER * number_columns + 12
        self._width = round(self.code_x + self._characters * _CHARACTER) + _MARGIN
        self._y = _MARGIN
        self._marks: list[str] = []

    def svg(self) -> str:
        width, height = self._width, self._y + _MARGIN
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}"><style>{_STYLE}</style><rect width="{width}" '
            f'height="{height}" fill="{_C["page"]}"/>{"".join(self._marks)}</svg>'
        )

    def paragraph(self, text: str, style: str, character: float = 6, x: int = _MARGIN) -> None:
        for line in sentence_lines(text, int((self._width - _MARGIN - x) / character)):
            if style == "cause":
                self._band("bad-wash")
            self._text(x, line, style)
            self._y += _ROW + 4 if style == "title" else _ROW

    def space(self) -> None:
        self._y += _ROW // 2

    def heading(self, titles: Sequence[str], file: str, numbers: Sequence[str] = ()) -> None:
        self.space()
        self._band("panel")
        for at, title in enumerate(titles, 1):
            self._text(_MARGIN + at * self._column - 8, markup(title), "head end")
        self._numbers(numbers)
        self._text(self.code_x, markup(file), "head")
        self._y += _ROW + 2

    def gap(self) -> None:
        self._box(_MARGIN, 4, self._width - 2 * _MARGIN, 1, _C["line"])
        self._y += 9

    def mark_next_row(self) -> None:
        self._box(_MARGIN - 6, 0, 4, _ROW, _C["accent"])

    def row(
        self, cells: Sequence[Cell], numbers: Sequence[str], code: Tokens, band: str | None
    ) -> None:
        if band:
            self._band(band)
        for at, cell in enumerate(cells):
            self._cell(_MARGIN + at * self._column, cell)
        self._numbers(numbers)
        self._text(self.code_x, as_markup(_cut(code, self._characters), "tspan"), "code")
        self._y += _ROW

    def _numbers(self, numbers: Sequence[str]) -> None:
        for at, number in enumerate(numbers, 1):
            self._text(self._numbers_x + at * _NUMBER, markup(number), "muted end")

    def _cell(self, x: int, cell: Cell) -> None:
        if cell.bar is not None:
            colour, room = _BARS.get(cell.tone, IDLE), self._column - 16
            self._box(x + 8, _ROW - 3, room, 2.5, _C["line"])
            self._box(x + 8, _ROW - 3, round(room * min(cell.bar, 1), 1), 2.5, colour)
        # A sign that the font lacks would change the font of the figure too.
        sign = cell.text[:1] if cell.text[:1] in SIGNS.values() else ""
        figure = cell.text.removeprefix(sign).strip()
        self._text(x + self._column - 11 - round(text_width(figure, 12)), sign, "end")
        self._text(x + self._column - 8, markup(figure), f"end {cell.tone}")

    def _band(self, colour: str) -> None:
        self._box(_MARGIN, 0, self._width - 2 * _MARGIN, _ROW, _C[colour])

    def _box(self, x: float, down: float, width: float, height: float, fill: str) -> None:
        place = f'x="{x}" y="{self._y + down}" width="{width}" height="{height}"'
        self._marks.append(f'<rect {place} fill="{fill}"/>')

    def _text(self, x: float, content: str, style: str) -> None:
        if content:
            place = f'x="{x}" y="{self._y + 13}" xml:space="preserve"'
            self._marks.append(f'<text {place} class="{style}">{content}</text>')


def _cut(tokens: Tokens, room: int) -> Tokens:
    kept: Tokens = []
    for style, text in tokens:
        if len(text) > room:
            return [*kept, (style, text[:room]), ("c", "…")]
        kept.append((style, text))
        room -= len(text)
    return kept
