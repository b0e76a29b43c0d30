"""Which function of the base is which function of the test."""

from collections.abc import Callable, Hashable, Iterable

from waveviz.analysis.block_pairing import match_unique
from waveviz.analysis.compare.line_diff import Place
from waveviz.analysis.compare.versions import Versions, place_of
from waveviz.analysis.figures import parts_of
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.run import Run
from waveviz.ir.names import short_name

Partners = dict[FunctionResult, FunctionResult]


def pair_functions(base: Run, test: Run, versions: Versions) -> Partners:
    """By symbol, then by name whatever the parameters, and then by their lines."""
    keys: list[Callable[[Run, FunctionResult], Hashable]] = [
        lambda run, f: f.symbol,
        lambda run, f: (f.symbol, f.module, f.forms[0].module.triple),
        lambda run, f: run.keys[f],
        lambda run, f: short_name(f.symbol, templates=True) if f.ran else None,
    ]
    partners: Partners = {}
    olds, news = list(base.functions), list(test.functions)
    for key in keys:
        partners |= match_unique({f: key(base, f) for f in olds}, {f: key(test, f) for f in news})
        paired = {*partners.values()}
        olds, news = [f for f in olds if f not in partners], [f for f in news if f not in paired]
    olds, news = ([f for f in each if f.ran and f.home] for each in (olds, news))
    return partners | (_renamed(olds, news, versions) if olds and news else {})


def _renamed(
    olds: Iterable[FunctionResult], news: Iterable[FunctionResult], versions: Versions
) -> Partners:
    """Those that kept most of their lines, and neither gave any to another nor took any."""
    before = {f: [versions.partner(place) for place in _own_lines(f)] for f in olds}
    after: dict[FunctionResult, list[Place | None]] = {f: [*_own_lines(f)] for f in news}
    in_before, in_after = ({p for ps in each.values() for p in ps} for each in (before, after))

    def key(function: FunctionResult, lines: list[Place | None]) -> Hashable:
        kept = frozenset(place for place in lines if place in in_before and place in in_after)
        return (kept, function.forms[0].is_kernel) if 2 * len(kept) > len(lines) else None

    keys = [{f: key(f, places) for f, places in each.items()} for each in (before, after)]
    # The instances of a template have the same lines.
    of_instances = (
        {f: own and (own, f.short_name.partition("<")[2]) for f, own in each.items()}
        for each in keys
    )
    return match_unique(*keys) | match_unique(*of_instances)


def _own_lines(function: FunctionResult) -> set[Place]:
    """Without those of what was inlined into it."""
    return {place_of(part.stack[-1]) for part in parts_of(function) if part.stack}
