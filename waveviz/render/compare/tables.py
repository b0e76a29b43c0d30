"""A comparison as tables."""

from collections.abc import Callable, Sequence

from waveviz.analysis.compare.answers import Agreement
from waveviz.analysis.compare.blocks import Paired
from waveviz.analysis.compare.comparison import Comparison
from waveviz.analysis.compare.function import FunctionComparison
from waveviz.render.cells import label_cell
from waveviz.render.table import (
    BLOCK,
    FUNCTION,
    LINE,
    Cell,
    Column,
    Row,
    Table,
    Tone,
    number,
    words,
)
from waveviz.support.phrases import compact, count, percent

TONES: dict[Agreement, Tone] = {
    Agreement.AGREES: "good",
    Agreement.DIFFERS: "bad",
    Agreement.NO_DATA: "muted",
}
Across = Sequence[FunctionComparison | None]
"""One function against each test."""

_OVERLAP = "LLVM's overlap score. It can be high while a block has vanished."


def _score(share: float) -> str:
    return percent(share) if 0.999 < share < 1 else f"{share:.1%}"


def first_test(across: Across) -> FunctionComparison:
    return next(test for test in across if test)


def subject(test: FunctionComparison) -> str:
    """The function, or both if the test's is another."""
    name = test.base.short_name
    return (
        name if test.test.symbol == test.base.symbol else f"{test.test.short_name} against {name}"
    )


def _link(comparison: Comparison, test: FunctionComparison) -> dict[str, str]:
    return {"function": comparison.base.keys[test.base]}


def run_table(comparison: Comparison, chosen: Across | None = None) -> Table:
    """With a `chosen` function, the verdicts and overlaps are that function's."""
    known = comparison.known_sampling is not None
    columns = [
        Column("run", "Run"),
        Column("verdict", "Verdict"),
        Column("entry_share", "Entry counts", "number", "Observed: the run's over the base's."),
        Column("sampling", "Sampling", "number", "As LLVM's -offload-pgo-sampling.")
        if known
        else Column(
            "inferred_sampling",
            "Sampling (inferred)",
            "number",
            "The likely -offload-pgo-sampling, less the base's. No profile records it.",
        ),
        Column("lane_overlap", "Lane overlap", "number", _OVERLAP),
        Column("uniform_overlap", "Uniform overlap", "number", _OVERLAP),
        Column("wave_overlap", "Wave overlap", "number", _OVERLAP),
    ]
    rows = []
    for run, judged in zip(comparison.tests, chosen or comparison.tests, strict=True):
        if judged:
            overlaps = judged.overlap.lanes, judged.overlap.uniform, judged.overlap.waves
            cells = [
                words(run.label),
                words(judged.verdict, TONES[judged.verdict]),
                number(run.sampling.share, _score),
                number(run.test.recorded[0].sampling, str)
                if known
                else number(run.sampling.setting, "base {:+}".format),
                *(number(share, _score) for share in overlaps),
            ]
            rows.append(Row(cells))
    return Table(f"Runs against {comparison.base_label}", columns, rows)


def verdict_table(comparison: Comparison, functions: Sequence[Across]) -> Table:
    columns = [
        FUNCTION,
        *(Column(f"run{at}", test.label) for at, test in enumerate(comparison.tests, 1)),
        Column("recommended", "Sparsest that agrees"),
    ]
    rows = []
    for across in functions:
        base = first_test(across).base
        advice = comparison.recommendation_for(base)
        verdicts = [words(t.verdict, TONES[t.verdict]) if t else words(None) for t in across]
        cells = [words(base.short_name), *verdicts, words(advice.label if advice else None)]
        rows.append(Row(cells, _link(comparison, first_test(across))))
    return Table("Verdicts", columns, rows).known()


def change_table(comparison: Comparison, functions: Sequence[Across]) -> Table:
    columns = [
        FUNCTION,
        Column("run", "Run"),
        Column("kind", "Change"),
        BLOCK,
        Column("what", "What changed", "prose"),
    ]
    rows = [
        Row(
            [
                *map(words, (subject(test), run.label, change.kind)),
                label_cell(change.block),
                words(change.sentence),
            ],
            {**_link(comparison, test), "block": change.block},
        )
        for across in functions
        for run, test in zip(comparison.tests, across, strict=True)
        if test
        for change in test.changes
    ]
    return Table("Changes", columns, rows)


def totals_table(comparison: Comparison, functions: Sequence[Across]) -> Table:
    counted = "Over the blocks that have a counter."
    scaled = "The test's are scaled to the base's entry count. An estimate of waste, never of time."
    columns = [
        FUNCTION,
        Column("run", "Run"),
        Column("verdict", "Verdict"),
        Column("base_avg_active_lanes", "Active lanes, base", "number"),
        Column("avg_active_lanes", "test", "number"),
        Column("base_issued", "Issued, base", "number"),
        Column("issued", "test", "number"),
        Column("base_idle_slots", "Idle slots, base", "number", scaled),
        Column("idle_slots", "test", "number"),
        Column("scaled_idle_slots", "test", "number", scaled),
        Column("base_uniformity", "Uniformity, base", "number", counted),
        Column("uniformity", "test", "number", counted),
        Column("worst_frequency_error", "Worst frequency error", "number"),
        Column("lane_overlap", "Lane overlap", "number", _OVERLAP),
        Column("changes", "Changes", "number"),
        Column("base_function", "Base's function", "code"),
        Column("base", "Base"),
    ]

    def both(values: Paired, format: Callable[[float], str]) -> list[Cell]:
        return [number(values.base, format), number(values.test, format)]

    rows = [
        Row(
            [
                words(test.test.short_name),
                words(run.label),
                words(test.verdict, TONES[test.verdict]),
                *both(test.totals.active_lanes, "{:.1f}".format),
                *both(Paired(test.base.cost.issued, test.test.cost.issued), compact),
                *both(test.totals.idle_slots, compact),
                number(test.totals.scaled_idle_slots, compact),
                *both(test.totals.uniformity, percent),
                number(test.worst_frequency_error, percent),
                number(test.overlap.lanes, _score),
                number(len(test.changes), count),
                words(test.base.short_name),
                words(comparison.base_label),
            ],
            _link(comparison, test),
        )
        for across in functions
        for run, test in zip(comparison.tests, across, strict=True)
        if test
    ]
    return Table("Before and after", columns, rows)


def unpaired_table(comparison: Comparison, functions: Sequence[Across]) -> Table:
    columns = [
        FUNCTION,
        BLOCK,
        LINE,
        Column("only_in", "Only in"),
        Column("work_share", "Share of the work", "number"),
    ]
    rows = [
        Row(
            [
                words(f.short_name),
                label_cell(extra.block.label),
                *map(words, (f.location(extra.block.index), label)),
                number(extra.work_share, percent),
            ]
        )
        for across in functions
        for run, test in zip(comparison.tests, across, strict=True)
        if test
        for f, label, extras in (
            (test.base, f"{comparison.base_label}, not {run.label}", test.only_in_base),
            (test.test, run.label, test.only_in_test),
        )
        for extra in extras
    ]
    return Table("Unpaired blocks", columns, rows)


def function_list(comparison: Comparison, functions: Sequence[Across]) -> Table:
    """For choosing from, each with its worst verdict."""
    rows = []
    for across in functions:
        verdicts = {test.verdict for test in across if test}
        worst = next(v for v in (Agreement.DIFFERS, *Agreement) if v in verdicts)
        cells = [words(first_test(across).base.short_name), words(worst, TONES[worst])]
        rows.append(Row(cells, _link(comparison, first_test(across))))
    return Table("Functions", [FUNCTION, Column("verdict", "Verdict", "number")], rows)
