"""What colour and figure each block gets, and the legend that explains them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import log
from typing import NamedTuple

from waveviz.analysis import metrics
from waveviz.analysis.answers import BlockResult
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.metrics import Metric
from waveviz.mapping.counts import WaveStatus
from waveviz.render.palette import HEAT
from waveviz.support.phrases import compact, lanes_of, percent

_TOP = len(HEAT) - 1
HEAT_CLASSES = tuple(f"h{level}" for level in range(len(HEAT)))


class Shade(NamedTuple):
    style: str
    """A CSS class: a step of a scale, or a state."""
    text: str


UNMEASURED = Shade("none", "unmeasured")
STALE = Shade("stale", "stale")
ZERO = Shade("zero", "never ran")
_LEFT = Shade("zero", "lanes leave")
_HINTED = {True: Shade("h0", "≥ 90% full"), False: Shade("h6", "< 90% full")}
_STATES = (ZERO, UNMEASURED)
# Else counts that differ by a hair would span the whole scale.
_LEAST_SPAN = 10


@dataclass(frozen=True)
class Colouring:
    key: str
    name: str
    help: str
    shades: list[list[Shade]]
    """For each pane, a shade for each block."""
    scale: tuple[str, ...] = ()
    ends: tuple[str, str] = ("", "")
    swatches: tuple[Shade, ...] = _STATES
    shades_folds: bool = False
    """Whether it colours by the avg. active lanes, which is what a fold shows."""

    @property
    def has_data(self) -> bool:
        return any(shade not in (UNMEASURED, ZERO, _LEFT) for pane in self.shades for shade in pane)


Panes = Sequence[Sequence[BlockResult]]


def _missing(block: BlockResult, needs_waves: bool) -> Shade:
    if needs_waves and block.wave_status is WaveStatus.STALE:
        return STALE
    return ZERO if block.never_ran else UNMEASURED if block.weight else _LEFT


def _states(shades: list[list[Shade]]) -> tuple[Shade, ...]:
    """Only LLVM's passes make counts stale, so other legends do without the word."""
    return (*_STATES, STALE) if any(STALE in pane for pane in shades) else _STATES


def shortfall(share: float) -> str:
    """The first step is kept for blocks that lose next to nothing."""
    return HEAT_CLASSES[0 if share >= 0.995 else min(1 + int((1 - share) * _TOP), _TOP)]


def _active(panes: Panes) -> Colouring:
    metric = metrics.ACTIVE_SHARE

    def shade(block: BlockResult) -> Shade:
        active, size = metrics.ACTIVE_LANES.value(block), block.wave_size
        if active is None or size is None:
            return _missing(block, needs_waves=True)
        return Shade(shortfall(active / size), metric.about(block) + lanes_of(active, size))

    shades = [[shade(block) for block in pane] for pane in panes]
    ends = "full waves", "nearly empty"
    name, about = "Active lanes", metric.help
    return Colouring(
        "active", name, about, shades, HEAT_CLASSES, ends, _states(shades), shades_folds=True
    )


def _uniformity(panes: Panes) -> Colouring:
    metric = metrics.UNIFORMITY

    def shade(block: BlockResult) -> Shade:
        if (share := metric.value(block)) is not None:
            return Shade(shortfall(share), f"{percent(share)} full")
        if block.uniform_hint is not None:
            return _HINTED[block.uniform_hint]
        return _missing(block, needs_waves=False)

    shades = [[shade(block) for block in pane] for pane in panes]
    counted = any(block.uniform is not None for pane in panes for block in pane)
    hinted = tuple(s for s in _HINTED.values() if any(s in pane for pane in shades))
    return Colouring(
        "uniformity",
        metric.name,
        metric.help,
        shades,
        HEAT_CLASSES if counted else (),
        ("100% in full waves", "0%"),
        (*hinted, *_STATES),
    )


def _amount(
    key: str, metric: Metric, unit: str, *, needs_waves: bool, logarithmic: bool = True
) -> Callable[[Panes], Colouring]:
    def colouring(panes: Panes) -> Colouring:
        values = [[metric.value(block) for block in pane] for pane in panes]
        positive = [value for pane in values for value in pane if value] or [1]
        high = max(positive)
        low = min(*positive, high / _LEAST_SPAN) if logarithmic else 0

        def shade(block: BlockResult, value: float | None) -> Shade:
            if value is None:
                return _missing(block, needs_waves)
            if not value and block.never_ran:
                return ZERO
            place = value / high
            if logarithmic:
                place = log(value / low) / log(high / low) if value > low else 0
            text = f"{metric.about(block)}{compact(value)}{unit}"
            return Shade(HEAT_CLASSES[round(place * _TOP)], text)

        shades = [list(map(shade, *pane)) for pane in zip(panes, values, strict=True)]
        scale_note = ", log scale" if logarithmic else ""
        ends = compact(low) + unit, compact(high) + unit + scale_note
        states = _states(shades)
        return Colouring(key, metric.name, metric.help, shades, HEAT_CLASSES, ends, states)

    return colouring


COLOURINGS: dict[str, Callable[[Panes], Colouring]] = {
    "active": _active,
    "uniformity": _uniformity,
    "waves": _amount("waves", metrics.WAVES, " waves", needs_waves=True),
    "lanes": _amount("lanes", metrics.LANES, " lanes", needs_waves=False),
    "idle": _amount("idle", metrics.IDLE_SLOTS, " idle", needs_waves=True, logarithmic=False),
    "wave-frequency": _amount("wave-frequency", metrics.WAVE_FREQUENCY, "×", needs_waves=True),
    "lane-frequency": _amount("lane-frequency", metrics.LANE_FREQUENCY, "×", needs_waves=False),
}
ONE_RUN = ("active", "uniformity", "waves", "lanes", "idle")
# Raw counts would only show how much of the grid each run sampled.
ACROSS_RUNS = ("active", "uniformity", "wave-frequency", "lane-frequency")


def colour_by(key: str, functions: Sequence[FunctionResult]) -> Colouring:
    """The functions share one scale."""
    return COLOURINGS[key]([function.blocks for function in functions])


def default_key(functions: Sequence[FunctionResult], keys: Sequence[str] = ONE_RUN) -> str:
    """The colouring that says most with what was measured."""
    waves, lanes = keys[2:4]
    if all(function.has_waves for function in functions):
        complete = all(f.wave_size and f.work is not None for f in functions)
        return "active" if complete else waves
    if all(function.has_uniformity for function in functions):
        return "uniformity"
    stale = any(block.wave_status is WaveStatus.STALE for block in functions[0].blocks)
    return waves if stale else lanes
