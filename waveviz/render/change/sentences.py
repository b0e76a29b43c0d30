"""A change's cost in sentences, the answer first."""

from collections.abc import Iterator

from waveviz.analysis.compare.blocks import Paired
from waveviz.analysis.compare.cost import CostChange
from waveviz.analysis.compare.line_costs import LineChange
from waveviz.analysis.compare.versions import place_of
from waveviz.analysis.cost import Cost
from waveviz.analysis.gaps import clauses
from waveviz.render.change.time import time_sentences
from waveviz.render.single.insights import shared_clause
from waveviz.support import setting_names
from waveviz.support.phrases import compact, count, lanes_of, listed, percent, plural

TERMS = (
    "Each issued instruction has a slot for every lane of the wave: work if the lane is active, "
    "and else idle. An effect is a share of all the base's slots."
)
NOT_TIME = "None of this is time: only a GPU can tell whether a change is faster."
# A smaller move of the avg. active lanes, as a share of the wave, is not worth a word.
_NOTABLE = 0.02
NEGLIGIBLE = 0.0001
"""A share of the base's cost."""
# A line that pulls the other way is named from this share of the top line's effect.
_RIVAL = 0.2


def sentences(change: CostChange) -> list[str]:
    if reason := change.mismatch:
        after, before = subjects(change)
        return [f"The cost of {after} cannot be set against that of {before}. {reason}"]
    if change.is_incomplete:
        missing = [change.runs.failure, *(clause for clause, _ in clauses(change.gaps))]
        if change.lacks_callees:
            missing.append(shared_clause(change.shared_callees.values()))
        left_out = "; ".join(filter(None, missing))
        return [f"Not judged: {left_out}. {_as_counted(change)}", *_spared(change)]
    if not all(cost.work or cost.issued for cost in change.costs):
        return [_as_counted(change), *_spared(change)]
    answer, *parts = _with_slots(change) if change.has_slots else _without_slots(change)
    if change.runs.has_other_arguments:
        answer += " The programs were given different arguments."
    if builds := [f"{listed(old)} to {listed(new)}" for old, new in change.runs.build_differences]:
        answer += f" The device code's build changed from {', and from '.join(builds)}."
    parts[:0] = time_sentences(change)
    return [
        answer,
        *parts,
        *_where(change),
        *_same_code(change),
        *_replaced_kernel(change),
        *_without_lines(change),
        *_entering(change),
        *_spared(change),
    ]


def subjects(change: CostChange) -> tuple[str, str]:
    """What the test and the base are called."""
    runs, pair = change.runs, change.only
    if pair is None:
        return runs.label, runs.base_label
    if runs.is_one_run:
        return pair.test.short_name, pair.base.short_name
    before = runs.base_label
    if pair.base.short_name != pair.test.short_name:
        before = f"{pair.base.short_name} in {before}"
    return f"{pair.test.short_name} in {runs.label}", before


def signed(share: float) -> str:
    """Such as "+4.3%" or "−22%"."""
    if abs(share) < NEGLIGIBLE:
        return _size(share) if share else "0%"
    return f"{'+' if share > 0 else '−'}{_size(share)}"


def _size(share: float) -> str:
    if abs(share) < 0.001:
        return f"{abs(share):.2%}" if abs(share) >= NEGLIGIBLE else "<0.01%"
    return f"{abs(share):,.0%}" if abs(share) > 1 else percent(abs(share))


def ends(amounts: Paired, about: str = "", scaled: str = "") -> tuple[str, str]:
    """Two amounts, with enough digits to tell them apart."""
    before, after = round(amounts.base or 0), round(amounts.test or 0)
    format = count if before != after and compact(before) == compact(after) else compact
    return about + format(before), (scaled or about) + format(after)


def _span(change: CostChange, figure: str) -> str:
    inexact = figure != "issued" and not all(cost.exact for cost in change.costs)
    about = "≈" if inexact else ""
    return "{} to {}".format(*ends(change.paired(figure), about, scale_mark(change)))


def scale_mark(change: CostChange) -> str:
    return "" if change.scale == 1 else "≈"


def _how_many(growth: float, what: str, base: str, less: str = "fewer") -> str:
    if growth >= 1:
        return f"{growth + 1:,.1f} times the {what} of {base}"
    if not growth:
        return f"as {'many' if less == 'fewer' else 'much'} {what} as {base}"
    return f"{_size(growth)} {'more' if growth > 0 else less} {what} than {base}"


def _with_slots(change: CostChange) -> Iterator[str]:
    (after, before), growth = subjects(change), change.growth or 0
    callees = ", with callees" if change.includes_callees else ""
    if change.across_wave_sizes:
        sizes = " and ".join(str(cost.wave_size or "mixed") for cost in change.costs)
        yield (
            f"{after} takes {_how_many(growth, 'slots', before)}: {_span(change, 'slots')}, in "
            f"{_span(change, 'issued')} instructions issued{callees}."
        )
        yield f"Their waves have {sizes} lanes, so slots (issued × wave size) are what is compared."
    elif growth:
        how_many = _how_many(growth, "instructions", before)
        yield f"{after} issues {how_many}: {_span(change, 'issued')}{callees}."
    else:
        issued = compact(change.costs[0].issued or 0)
        yield f"{after} issues as many instructions as {before}: {issued} in both{callees}."
    if change.scale != 1:
        yield (
            f"Their sampling settings differ, so the counts of {change.runs.label} are scaled by "
            f"{change.scale:g}, and marked ≈."
        )
    moved = any(change.paired(figure).difference for figure in ("work", "idle_slots"))
    if moved or change.across_wave_sizes:
        yield f"{_moved(change, 'work', 'Work')}; {_moved(change, 'idle_slots', 'idle slots')}."
        yield _lanes(change)


def _moved(change: CostChange, figure: str, name: str) -> str:
    amounts = change.paired(figure)
    effect = change.effect(amounts.difference) or 0
    if abs(effect) < NEGLIGIBLE:
        return f"{name} stayed {'near' if effect else 'at'} {compact(amounts.base or 0)}"
    verb, outcome = ("rose", "adds") if effect > 0 else ("fell", "saves")
    return (
        f"{name} {verb} from {_span(change, figure)}, which {outcome} {_size(effect)} of the cost"
    )


def _lanes(change: CostChange) -> str:
    before, after = change.costs
    was, now = map(active_lanes, change.costs)
    text = (
        f"Active lanes stayed at {was}" if was == now else f"Active lanes went from {was} to {now}"
    )
    fuller = (before.share_of_slots or 0) - (after.share_of_slots or 0)
    idle = change.paired("idle_slots").difference or 0
    if fuller > _NOTABLE and idle < 0 < (change.growth or 0):
        return f"{text}: waves are fuller, but their lanes do more work than that saves."
    if fuller < -_NOTABLE and (change.growth or 0) < 0 < idle:
        return f"{text}: waves are emptier, but their lanes skip more work than that costs."
    return f"{text}."


def active_lanes(cost: Cost) -> str:
    return cost.about + lanes_of(cost.avg_active_lanes or 0, cost.wave_size)


def _without_slots(change: CostChange) -> Iterator[str]:
    (after, before), work = subjects(change), change.paired("work")
    on_host = all(f.on_host for version in (change.base, change.test) for f in version.functions)
    if None not in change.paired("issued"):
        yield f"Issued instructions went from {_span(change, 'issued')}, from {before} to {after}."
    elif not (on_host and work.base and work.test):
        costs = zip((before, after), change.costs, strict=True)
        lacking = " and ".join(name for name, cost in costs if cost.issued is None)
        yield f"Issued instructions are unknown, for want of wave counts in {lacking}."
    if work.base and work.test:
        how_much = _how_many(work.test / work.base - 1, "work", before, less="less")
        yield f"{after} does {how_much}: {_span(change, 'work')} instructions, summed over lanes."
    if None not in (shares := change.uniformity) and shares.difference:
        was, now = (percent(share or 0) for share in shares)
        yield f"Of the work that shows it, {was} was in full waves, and now {now} is."


def _as_counted(change: CostChange) -> str:
    """With no percentage, which would read as a verdict."""

    def amount(cost: Cost) -> str:
        if cost.issued:
            return f"{compact(cost.issued)} instructions issued"
        return f"{cost.about}{compact(cost.work)} of work" if cost.work else "nothing"

    (after, before), (was, now) = subjects(change), map(amount, change.costs)
    return f"What was counted comes to {was} for {before}, and {now} for {after}."


def _where(change: CostChange) -> Iterator[str]:
    """The line that did most for the outcome, and the one that did most against it."""
    moved = change.moved_lines if change.growth else []
    rows = [row for row in moved if row.difference and row.either.location]
    top = change.effect(abs(rows[0].difference)) if rows else None
    # A line would seem to explain a change that another function made.
    if (top or 0) < _RIVAL * abs(change.outside_effect or 0):
        return
    parts: list[str] = []
    for adds in (True, False) if (change.growth or 0) > 0 else (False, True):
        row = next((row for row in rows if (row.difference > 0) == adds), None)
        if row and (not parts or abs(row.difference) >= _RIVAL * abs(rows[0].difference)):
            size = _size(change.effect(row.difference) or 0)
            name = _how_edited(change, row) + _line_name(change, row)
            parts.append(f"{name} {'adds' if adds else 'saves'} {size}")
    if parts:
        yield f"By source line: {', and '.join(parts)}."


def _how_edited(change: CostChange, row: LineChange) -> str:
    """A line that both versions have may have code, or be a cause, in only one."""
    at = row.either.location
    if not at or (row.base and row.test) or change.runs.is_one_run:
        return ""
    if change.sources.is_in_both(place_of(at), of_test=bool(row.test)):
        return ""
    if row.test:
        return "the new "
    return "replacing " if change.sources.was_replaced(place_of(at)) else "deleting "


def _same_code(change: CostChange) -> Iterator[str]:
    """An edit to the host's code is in no diff, and the lines above would seem to be the edit."""
    alike = change.sources is change.runs.versions and change.sources.same_ir
    if alike and change.growth and change.scale == 1 and not change.across_wave_sizes:
        yield "The device code is the same in both, so its input or its launches made the change."


def _replaced_kernel(change: CostChange) -> Iterator[str]:
    if change.only is not None:
        return
    runs, base, test = change.runs, change.base.kernels, change.test.kernels
    gone = [kernel for kernel in base if runs.partners.get(kernel) not in test]
    new = test.difference(map(runs.partners.get, base))
    if len(gone) == len(new) == 1:
        yield (
            f"{gone[0].short_name} is gone and {new.pop().short_name} is new. To pair their lines, "
            f"name them with {setting_names.AGAINST}."
        )


def _without_lines(change: CostChange) -> Iterator[str]:
    if unread := change.unread_files:
        yield (
            f"Lines of {listed(unread, most=4)} could not be paired, which takes the source as it "
            f"was in each run. Together their effect is {signed(change.unpaired_effect or 0)}."
        )
    if shared := [callee.short_name for callee in change.shared_callees.values()]:
        yield f"The lines of {listed(shared, most=4)} are left out: other functions run them too."
    if name := outside_name(change):
        yield f"The effect of {name} is {signed(change.outside_effect or 0)}."


def outside_name(change: CostChange) -> str | None:
    """What has the part of a function's change that is on none of its lines, if any is."""
    if change.lacks_callees or abs(change.outside_effect or 0) < NEGLIGIBLE:
        return None
    names = ["its callers"] if change.has_callers else []
    if change.shared_callees:
        names.append(plural(len(change.shared_callees), "shared callee"))
    return " and ".join(names)


def line_and_version(change: CostChange, row: LineChange) -> list[str]:
    """Where the line is and, if that needs saying, the version that its number is from."""
    runs, line = change.runs, row.either
    if line.location is None:
        return [f"code without lines in {line.block[0].short_name}"]
    if runs.is_one_run:
        return [str(line.location)]
    return [str(line.location), runs.label if row.test else runs.base_label]


def _line_name(change: CostChange, row: LineChange) -> str:
    """With its number in the base too, if that is another."""
    runs, name = change.runs, " of ".join(line_and_version(change, row))
    if row.base and str(row.base.location) != str(row.either.location) and not runs.is_one_run:
        return f"{name} ({row.base.location} of {runs.base_label})"
    return name


def _entering(change: CostChange) -> Iterator[str]:
    """Another input, or an unknown sampling setting, would look like a change of cost."""
    lanes = Paired(change.base.entering_lanes, change.test.entering_lanes * change.scale)
    if lanes.difference and all(lanes):
        was, now = ends(lanes, scaled=scale_mark(change))
        what = "it" if change.only else "the kernels"
        yield f"The number of lanes that entered {what} went from {was} to {now}."


def _spared(change: CostChange) -> Iterator[str]:
    if names := [function.short_name for function in change.spared]:
        yield f"This leaves out {listed(names)}, whose lanes spun for an arbitrary time."
