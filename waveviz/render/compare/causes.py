"""The worst causes of one program at several sampling settings, side by side."""

from typing import NamedTuple

from waveviz.analysis.compare.comparison import Comparison
from waveviz.analysis.compare.run import RunComparison
from waveviz.analysis.coverage import Basis, find_coverage
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.ranking.causes import ProgramCauses
from waveviz.analysis.ranking.rank import rank_functions
from waveviz.analysis.ranking.summary import RankedCause
from waveviz.analysis.run import Run
from waveviz.render.safe_text import without_common_start
from waveviz.render.table import FUNCTION, LINE, Column, Row, Table, number, words
from waveviz.support.phrases import compact

_WORST_OF_EACH_RUN = 6
_HELP = "With callees. Another sampling setting is scaled to the base's. A dash: no such cause."


class _Place(NamedTuple):
    function: FunctionResult
    block: int
    call: int | None
    on_entry: bool


def cause_table(comparison: Comparison) -> Table:
    """Empty unless every run is a recording, or has wave counts for all its work."""
    tests: list[RunComparison | None] = [None, *comparison.tests]
    runs = comparison.runs
    if not all(run.recorded or _is_dense(run) for run in runs):
        return Table("Causes", [], [])
    ranked = [ProgramCauses(run, *rank_functions(run.functions)) for run in runs]
    # One more tells whether any is left out.
    tops = [causes.worst(_WORST_OF_EACH_RUN + 1) for causes in ranked]
    worst = {
        _place(row, test): None
        for top, test in zip(tops, tests, strict=True)
        for row in top[:_WORST_OF_EACH_RUN]
    }
    functions = {place.function for place in worst}
    found = [
        {_place(row, test): row for row in reversed(causes.within(_with_partners(functions, test)))}
        for causes, test in zip(ranked, tests, strict=True)
    ]
    scales = [(test and test.sampling.setting and test.sampling.share) or 1 for test in tests]
    slots = [
        {place: round(row.weight / scale) for place, row in causes.items()}
        for causes, scale in zip(found, scales, strict=True)
    ]
    rows = []
    for place in sorted(worst, key=lambda place: -max(each.get(place, 0) for each in slots)):
        first = next(causes[place] for causes in found if place in causes)
        function, cause = first.function, first.cause
        label = function.blocks[cause.block].label
        cells = [*map(words, (cause.location or label, function.short_name, cause.kind))]
        key = comparison.base.keys.get(function)
        link = {"function": key, "block": label} if key else None
        rows.append(Row([*cells, *(number(each.get(place), compact) for each in slots)], link))
    labels = without_common_start(comparison.labels)
    columns = [Column(f"run{at}", label, "number", _HELP) for at, label in enumerate(labels)]
    title = "Idle slots by cause"
    if any(len(top) > _WORST_OF_EACH_RUN for top in tops):
        title += f" (the worst {_WORST_OF_EACH_RUN} of each run)"
    return Table(title, [LINE, FUNCTION, Column("kind", "Kind"), *columns], rows)


def _is_dense(run: Run) -> bool:
    coverage = find_coverage(run)
    sized = all(function.idle_slots is not None for function in coverage.counted)
    return coverage.basis is Basis.WAVES and coverage.complete and sized


def _with_partners(
    functions: set[FunctionResult], test: RunComparison | None
) -> set[FunctionResult]:
    pairs = test.by_base if test else {}
    return functions | {pairs[each].test for each in functions if each in pairs}


def _place(row: RankedCause, test: RunComparison | None) -> _Place:
    """The base's function and block, if the cause's block has a partner there."""
    function, block = row.function, min(copy.cause.block for copy in row.copies)
    paired = next((f for f in test.functions if f.test is function), None) if test else None
    if paired and (pair := next((p for p in paired.pairs if p.test.index == block), None)):
        function, block = paired.base, pair.base.index
    return _Place(function, block, row.cause.call, row.cause.kind == "entry")
