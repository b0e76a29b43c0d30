"""Does a large program's slow steps on several cores, ahead of their use.

Nothing depends on it: what it leaves is worked out when first asked for, and is the same.
"""

from collections.abc import Iterable, Sequence
from dataclasses import fields
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from waveviz.analysis.cost import Cost
from waveviz.analysis.function import FunctionResult
from waveviz.ir.module import as_ir
from waveviz.mapping.counts import FunctionCounts
from waveviz.support.forking import chunks_of_text, map_chunks

if TYPE_CHECKING:
    from waveviz.analysis.causes.attribution import Attribution

# The function would bring its whole module along.
_SENT = [field.name for field in fields(FunctionCounts) if field.name != "function"]


class _Prepared(NamedTuple):
    form: int
    """Which one has the counts."""
    parsed: dict[str, Any]
    counts: dict[str, Any]
    cost: Cost
    attribution: "Attribution | None"


def prepare(functions: Iterable[FunctionResult], *, with_estimates: bool = False) -> None:
    """Parses those that ran, and puts a profile's or the metadata's counts on them.

    `with_estimates` also traces the waste of those whose idle slots must be estimated.
    """

    def work(chunk: Sequence[FunctionResult]) -> list[_Prepared]:
        return [_prepared(function, with_estimates) for function in chunk]

    unread = (f for f in functions if f.ir and not (f.mapper.recording or f.ir.parsed))
    pending = [function for function in unread if not function.is_cold]
    chunks = chunks_of_text(pending, lambda function: function.forms[0].length)
    if len(chunks) > 1:
        # The first chunk is worked on in this process, and so has its results already.
        _, *sent = map_chunks(work, chunks)
        for function, prepared in zip(chain(*chunks[1:]), chain(*sent), strict=True):
            _take_over(function, prepared)


def _prepared(function: FunctionResult, with_estimates: bool) -> _Prepared:
    counts, attribution = function.counts, None
    is_estimated = with_estimates and function.idle_slots is None and function.has_uniformity
    if is_estimated and function.inferred_causes.has_waste:
        attribution = function.inferred_causes.attribution
    sent = {name: getattr(counts, name) for name in _SENT}
    form = function.forms.index(counts.function)
    return _Prepared(form, counts.ir.parsed, sent, function.cost, attribution)


def _take_over(function: FunctionResult, prepared: _Prepared) -> None:
    form = as_ir(function.forms[prepared.form])
    vars(form).update(prepared.parsed)
    vars(function).update(counts=FunctionCounts(form, **prepared.counts), cost=prepared.cost)
    if prepared.attribution:
        function.inferred_causes.attribution = prepared.attribution
