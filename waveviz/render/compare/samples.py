"""Which tables a comparison of sampling settings shows, and how much of each."""

from collections.abc import Sequence
from dataclasses import replace

from waveviz.analysis.compare.answers import Agreement
from waveviz.analysis.compare.comparison import Comparison
from waveviz.render.compare import tables
from waveviz.render.compare.causes import cause_table
from waveviz.render.compare.tables import Across
from waveviz.render.table import Table
from waveviz.support.phrases import plural


def sample_tables(
    samples: Comparison, functions: Sequence[Across], most: int | None, *, of_one_function: bool
) -> list[Table]:
    one_test = len(samples.tests) == 1
    shown = functions[: most and most + 1]
    if one_test or of_one_function:
        hidden = ["worst_frequency_error", "lane_overlap", "changes", "base", "base_function"]
        hidden += ["base_issued", "issued", "idle_slots", *(["run"] if one_test else [])]
        by_function = tables.totals_table(samples, shown).without(*hidden).known()
    else:
        by_function = tables.verdict_table(samples, shown)
    if len(shown) < len(functions):
        by_function = replace(by_function, cut_from=f"{len(functions):,}")
    changes = _first_changes(samples, functions, most)
    return [
        tables.run_table(samples, functions[0] if of_one_function and functions else None).known(),
        *([] if of_one_function else [cause_table(samples)]),
        by_function,
        changes.without("run") if one_test else changes,
        tables.unpaired_table(samples, functions).known(),
    ]


def _first_changes(samples: Comparison, functions: Sequence[Across], most: int | None) -> Table:
    """A verdict takes one change. Finding them all takes the function's whole analysis."""
    differing = [
        across
        for across in functions
        if any(test and test.verdict is Agreement.DIFFERS for test in across)
    ]
    changes = 0
    for at, across in enumerate(differing):
        if most and changes > most:
            first = tables.change_table(samples, differing[:at])
            return replace(first, cut_from=f"those in {plural(len(differing), 'function')}")
        changes += sum(len(test.changes) for test in across if test)
    return tables.change_table(samples, differing)
