"""Counts from Nsight Compute's launches, on the SASS of their kernels."""

import os
from bisect import bisect_left
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from waveviz.ir.code import CodeFunction
from waveviz.ir.names import short_name
from waveviz.ir.sass.instruction import Control, parse_listing
from waveviz.ir.sass.module import SassModule
from waveviz.mapping.counts import FunctionCounts, Unmapped
from waveviz.mapping.program import CountedProgram, Omission
from waveviz.mapping.sass_blocks import WAVE_SIZE, Columns, count_blocks, count_work
from waveviz.model.launches import Launch
from waveviz.model.recorded import Recorded
from waveviz.profile.nsight.reader import NOT_COUNTED, ReportedLaunch, SassListing
from waveviz.support.phrases import listed, percent, plural

_PROFILE = "`ncu --set full --import-source on -o run1 ./app`"
_NO_COUNTERS = (
    "has no source counters",
    f"ncu collects them only on request. Profile again with {_PROFILE}, or add `--section "
    "SourceCounters` to your command.",
)
_NOT_MEASURED = (
    "has no measurements",
    f"The launch failed, or ncu was stopped. Profile again with {_PROFILE}.",
)
_NO_LANES = (
    "has no lane counts",
    f"The report is too old, or lacks thread_inst_executed_true. Profile again with {_PROFILE}.",
)
_UNDECODED = (
    "has SASS that could not be decoded",
    "NVIDIA's reader does not know the GPU, or the file is damaged. For Volta, `pip install "
    "ncu-report==2025.3.1`; for a new GPU, upgrade it. Older GPUs cannot be read.",
)
_UNFOLLOWED = "could not be put on blocks"
_NO_CALLEE = "calls code that the report lacks"
_UNACCOUNTED = "issued instructions that the report does not place"
# Nsight takes the total in another pass than the counts, and waves regroup otherwise in each.
_OTHER_PASS = 0.05


@dataclass(eq=False)
class _Kernel:
    module: SassModule
    launches: list[ReportedLaunch] = field(default_factory=list)


class ReportedProgram(CountedProgram):
    """Launches of the same code add up. A kernel is counted whole, or is among the omissions."""

    def __init__(self, launches: Sequence[ReportedLaunch], why_partial: str | None = None) -> None:
        self.recorded = Recorded("gpu", WAVE_SIZE, why_partial=why_partial, stage="machine")
        self._launches = {each: _with_totals(each) for each in launches}
        self.modules: list[SassModule] = []
        self._counts: dict[CodeFunction, FunctionCounts] = {}
        self._launches_of: dict[CodeFunction, list[Launch]] = {}
        self._all_issued = sum(map(_hardware_total, launches))
        self.omissions: list[Omission] = []
        kernels, unread = _by_code(launches)
        for (what, reason), some in unread.items():
            self._omit(some, what, reason)
        for kernel in kernels:
            try:
                self._add(kernel)
            except Unmapped as why:
                self._omit(kernel.launches, _UNFOLLOWED, f"In its SASS, {why}.")

    def counts(self, function: CodeFunction) -> FunctionCounts:
        return self._counts[function]

    @property
    def launches(self) -> Sequence[Launch]:
        return list(self._launches.values())

    def launches_of(self, kernel: CodeFunction) -> Sequence[Launch]:
        return self._launches_of.get(kernel, ())

    def _add(self, kernel: _Kernel) -> None:
        module, columns = kernel.module, _summed([each.columns for each in kernel.launches])
        counts = {f: count_blocks(f, columns) for f in module.functions.values()}
        self._counts.update(counts.items())
        for each, work in _derived_work(kernel):
            self._launches[each] = replace(self._launches[each], work=work)
        self._launches_of[module.kernel] = [self._launches[each] for each in kernel.launches]
        self.modules.append(module)
        total = sum(map(_hardware_total, kernel.launches))
        missing = total - sum(columns["waves"])
        size = f"{percent(missing / total)} of its issued instructions" if missing > 0 else None
        arrived = sum(own.flow.blocks[0] or 0 for f, own in counts.items() if not f.is_kernel)
        if calls := _calls_to_missing_code(module, columns, arrived):
            reason = (
                f"The call is at {listed(calls, most=3)}. ncu leaves out the driver's functions, "
                f"such as printf and malloc{f': here {size}' if size else ''}. To judge the "
                "kernel, profile a build without the call."
            )
            self._omit(kernel.launches, _NO_CALLEE, reason, max(missing, 0))
        elif missing > _OTHER_PASS * total:
            reason = f"{size} are on no address. It may do other work each time ncu replays it."
            self._omit(kernel.launches, _UNACCOUNTED, reason, missing)

    def _omit(
        self, launches: Sequence[ReportedLaunch], what: str, reason: str, issued: int | None = None
    ) -> None:
        """All of these launches, or only so many of the instructions that they `issued`."""
        symbols = dict.fromkeys(each.launch.kernel for each in launches)
        names = list(dict.fromkeys(map(short_name, symbols)))
        name, what = listed(names, most=3), what.replace("has ", "have ") if names[1:] else what
        if issued is None:
            numbers = listed([str(each.launch.index) for each in launches], most=4)
            noun = plural(len(launches), "launch").partition(" ")[2]
            name, totals = f"{name} ({noun} {numbers})", list(map(_hardware_total, launches))
            issued = sum(totals) if all(totals) else None
        share = None if issued is None or not self._all_issued else issued / self._all_issued
        self.omissions.append(Omission(f"{name} {what}", reason, share, frozenset(symbols)))


def _by_code(
    launches: Sequence[ReportedLaunch],
) -> tuple[list[_Kernel], dict[tuple[str, str], list[ReportedLaunch]]]:
    """The same code has other addresses in each process, and one name can have several codes."""
    kernels: dict[Hashable, _Kernel] = {}
    by_listing: dict[SassListing, _Kernel | None] = {}
    unread: dict[tuple[str, str], list[ReportedLaunch]] = {}
    for each in launches:
        if each.listing and each.listing not in by_listing:
            module = _module(each.report, each.launch.kernel, each.listing)
            by_listing[each.listing] = None
            if module:
                key = module.text, *each.listing.places
                by_listing[each.listing] = kernels.setdefault(key, _Kernel(module))
        if each.listing is None or not any(each.columns["waves"]):
            is_measured = each.launch.grid or each.launch.time_ns
            why = _NO_COUNTERS if is_measured and not each.listing else _NOT_MEASURED
            unread.setdefault(why, []).append(each)
        elif (kernel := by_listing[each.listing]) is None:
            unread.setdefault(_UNDECODED, []).append(each)
        elif NOT_COUNTED in each.columns.get("true_lanes", [NOT_COUNTED]):
            unread.setdefault(_NO_LANES, []).append(each)
        else:
            kernel.launches.append(each)
    for kernel in kernels.values():
        if len(reports := dict.fromkeys(each.report for each in kernel.launches)) > 1:
            kernel.module.name = listed(list(map(os.path.basename, reports)), most=3)
    return [kernel for kernel in kernels.values() if kernel.launches], unread


def _module(name: str, kernel: str, listing: SassListing) -> SassModule | None:
    addresses = listing.addresses
    if not (instructions := parse_listing(addresses, listing.texts)):
        return None
    entries = [bisect_left(addresses, at) for at in listing.entries if at <= addresses[-1]]
    return SassModule(name, kernel, instructions, listing.places, entries)


def _summed(launches: Sequence[Columns]) -> Columns:
    """A count that any launch lacks is unknown. An address with no samples had none."""
    if len(launches) == 1:
        return launches[0]
    sums = {}
    for key in set(launches[0]).intersection(*launches):
        rows = zip(*(columns[key] for columns in launches), strict=True)
        if key == "samples":
            sums[key] = [sum(row) - NOT_COUNTED * row.count(NOT_COUNTED) for row in rows]
        else:
            sums[key] = [NOT_COUNTED if NOT_COUNTED in row else sum(row) for row in rows]
    return sums


def _with_totals(reported: ReportedLaunch) -> Launch:
    """Those of its instructions, so that the launches add up to the program."""
    waves, lanes = (reported.columns.get(key) for key in ("waves", "lanes"))
    if waves is None:
        return reported.launch
    return replace(reported.launch, issued=sum(waves), work=sum(lanes) if lanes else None)


def _derived_work(kernel: _Kernel) -> Iterator[tuple[ReportedLaunch, int | None]]:
    """Of the launches that are too old to count it. Those with equal counts are solved once."""
    solved: dict[Hashable, int | None] = {}
    for each in (each for each in kernel.launches if "lanes" not in each.columns):
        key = tuple(each.columns["waves"]), tuple(each.columns["true_lanes"])
        if key not in solved:
            try:
                functions = kernel.module.functions.values()
                solved[key] = sum(count_work(function, each.columns) for function in functions)
            except Unmapped:
                solved[key] = None
        yield each, solved[key]


def _hardware_total(reported: ReportedLaunch) -> int:
    return reported.launch.issued or sum(reported.columns.get("waves", ()))


def _calls_to_missing_code(module: SassModule, columns: Columns, arrived: int) -> list[str]:
    """The places of the calls with no known target, if more lanes called than `arrived`."""
    lanes = columns["true_lanes"]
    calls = [at for at, each in enumerate(module.instructions) if each.control is Control.CALL]
    if sum(lanes[at] for at in calls) <= arrived:
        return []
    unknown = (at for at in calls if lanes[at] and module.instructions[at].target is None)
    places = (module.locations.line_of(module.lines[at]) or module.label(at) for at in unknown)
    return list(dict.fromkeys(map(str, places)))
