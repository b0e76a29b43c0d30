"""One function across runs: side by side, or as one graph of the difference."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import log2

from waveviz.analysis import metrics
from waveviz.analysis.answers import BlockResult
from waveviz.analysis.compare.answers import ChangeKind
from waveviz.analysis.compare.blocks import BlockPair, Paired
from waveviz.analysis.compare.function import FunctionComparison, own_code
from waveviz.analysis.function import FunctionResult
from waveviz.inputs.sources import Sources
from waveviz.render.cells import metric_cell, place_cell
from waveviz.render.cfg.colouring import (
    ACROSS_RUNS,
    UNMEASURED,
    ZERO,
    Colouring,
    Shade,
    default_key,
)
from waveviz.render.compare.headline import severity
from waveviz.render.marks import Mark, marks_across
from waveviz.render.palette import DIVERGING
from waveviz.render.safe_text import without_common_start
from waveviz.render.single.wording import function_summary
from waveviz.render.table import BLOCK, Column, Row, Table, words
from waveviz.render.view import Detail, Item, Note, Pane, View, function_title, metric_detail
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import listed, plural

_FIGURES = (
    metrics.LANES,
    metrics.WAVES,
    metrics.ACTIVE_LANES,
    metrics.UNIFORMITY,
    metrics.LANE_FREQUENCY,
    metrics.WAVE_FREQUENCY,
)


def _titles(labels: Sequence[str], functions: Sequence[FunctionResult]) -> Sequence[str]:
    if len({function.symbol for function in functions}) == 1:
        return labels
    if len(functions) == 2:
        return [function.short_name for function in functions]
    runs = without_common_start(labels)
    return [f"{f.short_name} in {run}" for f, run in zip(functions, runs, strict=True)]


def _has_same_code(one: FunctionResult, other: FunctionResult) -> bool:
    ours, theirs = ([block.instructions for block in f.counts.blocks] for f in (one, other))
    # The same instructions can come from another folder, other lines or another version of a file.
    return ours == theirs and all(one.location(at) == other.location(at) for at in range(len(ours)))


class SideBySide(View):
    colour_keys: Sequence[str] = ACROSS_RUNS

    def __init__(
        self,
        labels: Sequence[str],
        tests: Sequence[FunctionComparison],
        captions: Sequence[str],
        sources: Sequence[Sources],
        *,
        costs: Sequence[str] = (),
    ) -> None:
        """`labels`, `sources` and a change's `costs` are the base's, then each test's."""
        base = tests[0].base
        self._tests = tests
        self._functions = [base, *(test.test for test in tests)]
        self._labels = _titles(labels, self._functions)
        self.title = " against ".join(dict.fromkeys(map(function_title, self._functions)))
        self.captions = captions
        self.sources = sources[0]
        verdicts = ["base", *(test.verdict if test.is_sample else "test" for test in tests)]
        summaries = costs or [function_summary(f, totals=False) for f in self._functions]
        self.panes = [
            Pane(
                function,
                label,
                " · ".join(filter(None, [verdict, summary])),
                None if _has_same_code(function, base) else own,
                run,
            )
            for function, label, verdict, summary, own, run in zip(
                self._functions, self._labels, verdicts, summaries, sources, labels, strict=True
            )
        ]
        self.default_colour = default_key(self._functions, ACROSS_RUNS)

    @property
    def marks(self) -> Sequence[Mark]:
        runs = zip(self._labels, self._functions, strict=True)
        return marks_across([(label, [function.recorded]) for label, function in runs])

    @property
    def columns(self) -> Sequence[str]:
        return without_common_start(self._labels)

    @lazy_property
    def _rows(self) -> list[Item]:
        partners = [{p.base.index: p.test.index for p in test.pairs} for test in self._tests]
        rows: list[Item] = [
            (block, *(partner.get(block) for partner in partners))
            for block in range(len(self._functions[0].blocks))
        ]
        for pane, test in enumerate(self._tests, 1):
            for extra in test.only_in_test:
                panes = range(len(self._functions))
                rows.append(tuple(extra.block.index if at == pane else None for at in panes))
        return rows

    @property
    def items(self) -> Sequence[Item]:
        return self._rows

    def _results(self, at: int) -> list[BlockResult | None]:
        pairs = zip(self._functions, self._rows[at], strict=True)
        return [None if block is None else function.blocks[block] for function, block in pairs]

    @lazy_property
    def _changes(self) -> dict[int | None, list[Note]]:
        notes: defaultdict[int | None, list[Note]] = defaultdict(list)
        for label, test in zip(self.columns[1:], self._tests, strict=True):
            if not test.is_sample:
                for change in (*test.changes, *test.minor_changes):
                    if change.kind is not ChangeKind.UNIFORMITY_FLIP:
                        note = Note("muted", change.kind, f"{label}: {change.sentence}")
                        notes[change.base_index].append(note)
                continue
            for change in test.changes:
                notes[change.base_index].append(
                    Note("bad", change.kind, f"{label}: {change.sentence}")
                )
            for change in test.minor_changes:
                notes[change.base_index].append(
                    Note("muted", "minor", f"{label}: {change.sentence}")
                )
        return notes

    def notes(self, at: int) -> Sequence[Note]:
        lacking = [
            label for label, b in zip(self._labels, self._rows[at], strict=True) if b is None
        ]
        unpaired = [Note("muted", "unpaired", f"No such block in {', '.join(lacking)}.")]
        block = self._rows[at][0]
        return [
            *(unpaired if lacking else []),
            *(self._changes[block] if block is not None else []),
        ]

    def _most_telling(self) -> int:
        worst_first = sorted(self._tests, key=lambda test: severity([test]), reverse=True)
        blocks = (change.base_index for test in worst_first for change in test.changes)
        return next((block for block in blocks if block is not None), 0)

    def figures(self, at: int) -> Sequence[Detail]:
        blocks = self._results(at)
        verdicts = [block.branch.verdict if block and block.branch else None for block in blocks]
        rows = [
            *(metric_detail(metric, blocks, short=True) for metric in _FIGURES),
            Detail("Branch", "verdict", "Whether the branch split waves.", verdicts),
        ]
        return [row for row in rows if any(row.values)]

    def table(self) -> Table:
        measured = self.default_colour == "active"
        metric = metrics.ACTIVE_LANES if measured else metrics.LANE_FREQUENCY
        columns = [
            BLOCK,
            *(
                Column(f"run{at}", label, "number", metric.name)
                for at, label in enumerate(self.columns)
            ),
        ]
        rows = []
        for at, (pane, block) in enumerate(map(self.home, range(len(self.items)))):
            changed = any(note.tone == "bad" for note in self.notes(at))
            values = (metric_cell(metric, b) if b else words(None) for b in self._results(at))
            place = place_cell(self._functions[pane], block, "bad" if changed else "")
            rows.append(Row([place, *values]))
        return Table(metric.name, columns, rows)


_MIDDLE = len(DIVERGING) // 2
_STEPS = tuple(f"d{step}" for step in range(len(DIVERGING)))
_VANISHED = Shade("gone", "vanished")
_APPEARED = Shade("new", "appeared")
_UNPAIRED = Shade("none", "unpaired")
_STATES = _VANISHED, _APPEARED, ZERO, UNMEASURED, _UNPAIRED


def _step(steps: float) -> str:
    return _STEPS[_MIDDLE + max(-_MIDDLE, min(round(steps), _MIDDLE))]


def _by_ratio(values: Paired) -> Shade | None:
    if not (ratio := values.ratio):
        return None
    text = (
        "same" if abs(ratio - 1) < 0.005 else f"{ratio:.2f}×" if ratio < 100 else f"{ratio:,.0f}×"
    )
    # The square root gives small errors a visible step, and ends the scale at 8 times.
    steps = _MIDDLE * (abs(log2(ratio)) / 3) ** 0.5
    return Shade(_step(steps if ratio > 1 else -steps), text)


def _by_share(values: Paired) -> Shade | None:
    if (gain := values.difference) is None:
        return None
    text = "same" if abs(gain) < 0.0005 else f"{'+' if gain > 0 else '−'}{abs(gain) * 100:.1f} pts"
    steps = _MIDDLE * abs(gain) ** 0.5
    return Shade(_step(steps if gain < 0 else -steps), text)


_RATIO_ENDS = "⅛ as often", "8× as often"
_DIFFERENCES: dict[str, tuple[str, tuple[str, str], Callable[[BlockPair], Paired]]] = {
    "lane-frequency": ("Lane frequency", _RATIO_ENDS, lambda pair: pair.frequency),
    "wave-frequency": ("Wave frequency", _RATIO_ENDS, lambda p: p.values(metrics.WAVE_FREQUENCY)),
    "active": ("Active lanes", ("fuller", "emptier"), lambda pair: pair.active_share),
    "uniformity": ("Uniformity", ("higher", "lower"), lambda pair: pair.values(metrics.UNIFORMITY)),
}


class Difference(SideBySide):
    """The base's graph, coloured by how one test differs from it."""

    colour_keys = tuple(_DIFFERENCES)
    shades_lines = False

    def __init__(
        self,
        labels: Sequence[str],
        tests: Sequence[FunctionComparison],
        captions: Sequence[str],
        sources: Sequence[Sources],
    ) -> None:
        super().__init__(labels[:2], tests[:1], captions, sources[:2])
        verdict = f"{tests[0].verdict} · " if tests[0].is_sample else ""
        subtitle = f"{verdict}bars, counts and marks are the base's"
        if new := own_code(tests[0].only_in_test):
            blocks = f"{plural(len(new), 'block')} that only {self._labels[1]} has"
            lines = dict.fromkeys(str(at) for b in new if (at := tests[0].test.location(b.index)))
            where = f", at {listed(list(lines), 4)}" if lines else ""
            self.left_out = f"Not drawn: {blocks}{where}. Side by side shows all."
            subtitle = f"not drawn: {blocks} · {subtitle}"
        title = " against ".join(self._labels[::-1])
        self.panes = [Pane(tests[0].base, title, subtitle, run=labels[0])]
        by_lanes, by_waves = tests[0].worst_frequency_error, tests[0].worst_active_error
        self.default_colour = "active" if (by_waves or 0) > (by_lanes or 0) else "lane-frequency"

    @lazy_property
    def items(self) -> Sequence[Item]:
        return [(block,) for block in range(len(self._functions[0].blocks))]

    def colouring(self, key: str) -> Colouring:
        name, ends, values = _DIFFERENCES[key]
        shade, how = _by_share, "Test less base, in percentage points."
        if ends is _RATIO_ENDS:
            shade, how = _by_ratio, "The test's over the base's."
        shades = [_UNPAIRED] * len(self.items)
        for pair in self._tests[0].pairs:
            state = _VANISHED if pair.vanished else _APPEARED if pair.appeared else None
            missing = ZERO if pair.base.never_ran else UNMEASURED
            shades[pair.base.index] = state or shade(values(pair)) or missing
        states = tuple(each for each in _STATES if each in shades)
        return Colouring(key, name, how, [shades], _STEPS, ends, states)
