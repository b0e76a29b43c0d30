"""The colours of graphs, charts and tables. Scales vary in lightness, so hue is never needed."""

from typing import NamedTuple


class Colour(NamedTuple):
    light: str
    dark: str


def _scale(light: str, dark: str) -> tuple[Colour, ...]:
    return tuple(Colour(*pair) for pair in zip(light.split(), dark.split(), strict=True))


# In both themes the first step is the quietest against the page.
HEAT = _scale(
    "#fdf9f0 #fdeccb #fddba3 #fcc47f #faa863 #f48852 #e5674b #c9484c #a5334f #782350",
    "#272c38 #3b3336 #523834 #6d3f32 #8a4630 #a84e2f #c0562e #e8763c #f69154 #ffb478",
)
DIVERGING = _scale(
    "#1f5fa8 #5b97cf #a3c7e6 #d8e8f4 #f6f6f4 #fde3c8 #fbb987 #ec824e #b8402f",
    "#7cbcff #3f7fc4 #2d5685 #283c57 #272c38 #523834 #8a4630 #c0562e #ffa566",
)

NAMED = {
    "page": Colour("#ffffff", "#12151c"),
    "canvas": Colour("#f8f9fb", "#161a22"),
    "panel": Colour("#f1f3f7", "#1e232e"),
    "ink": Colour("#1c2230", "#e9ecf2"),
    "inverse": Colour("#ffffff", "#17130f"),
    "muted": Colour("#5d6678", "#9aa3b5"),
    "line": Colour("#dde1e9", "#303746"),
    "edge": Colour("#8690a3", "#717c92"),
    "zero": Colour("#e8ebf0", "#222733"),
    "hatch": Colour("#d5dae3", "#333b4b"),
    "stale": Colour("#7a4fc4", "#b79bf0"),
    "stale-hatch": Colour("#e0d3f6", "#3d3160"),
    "accent": Colour("#1f66d1", "#6aa9ff"),
    "accent-wash": Colour("#e3edfc", "#1e3050"),
    "bad": Colour("#b3202c", "#ff8a80"),
    "bad-wash": Colour("#fdeaea", "#43232a"),
    "warn": Colour("#8f5600", "#f2bd62"),
    "warn-wash": Colour("#fdf1d8", "#3d3220"),
    "good": Colour("#12705a", "#62d0b0"),
    "good-wash": Colour("#e1f4ee", "#1a3833"),
}

# A block's background, by the name of its style. Text on a strong one is inverted.
FILLS = {
    **{f"h{step}": colour for step, colour in enumerate(HEAT)},
    **{f"d{step}": colour for step, colour in enumerate(DIVERGING)},
    "kept": NAMED["good-wash"],
    "new": NAMED["accent-wash"],
    "gone": NAMED["bad-wash"],
    "plain": NAMED["panel"],
}
STRONG_FILLS = ("h7", "h8", "h9", "d0", "d8")

# Charts keep one set of colours, which reads on both backgrounds.
ACTIVE = DIVERGING[1].light
IDLE = HEAT[6].light
GUIDE = NAMED["edge"].light
SERIES = (ACTIVE, IDLE, "#2fa58a", "#9b74dd", "#d9a521", "#d565a8", "#7f8ba0", "#45b5d6")

# A wave's active cells are cool and solid. Its idle cells are warm and let the page through, so
# the two differ in lightness on either background. So does each from all the others, which leaves
# room for only these few. The last of each is for all the rest.
LINES = ("#2a5fd6", "#16a05e", "#62d6ea", "#ad8cf2", "#808ca1")
IDLE_TINTS = (
    "rgba(229, 103, 75, 0.18)",
    "rgba(180, 148, 0, 0.3)",
    "rgba(213, 85, 190, 0.4)",
    "rgba(140, 140, 140, 0.07)",
)
