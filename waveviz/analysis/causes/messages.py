"""Plain words for a cause: where it is, what was measured, and what usually helps."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import prod

from waveviz.analysis.answers import BlockResult, CauseKind, Mention, Message, Verdict
from waveviz.analysis.branches.trips import Trips
from waveviz.analysis.causes.conditions import Conditions, Pattern
from waveviz.analysis.causes.copies import BranchCopies
from waveviz.analysis.causes.nodes import CauseSite
from waveviz.analysis.causes.remedies import branch_remedy
from waveviz.analysis.causes.tree import executed
from waveviz.analysis.stacks import nearest_line, site_stack
from waveviz.ir.body import Body
from waveviz.ir.locations import Location
from waveviz.ir.names import block_name
from waveviz.mapping.counts import FunctionCounts
from waveviz.model.launches import Launch
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import count, lanes_of, listed, percent, plural

KernelLaunches = Callable[[], Sequence[Launch]]
"""There may be very many, and few causes ask for them."""

_MOST_SHAPES = 3
_SWITCH = (
    "A wave runs every case that any of its lanes needs. Sort or bin the items by case, or give "
    "each heavy case a kernel of its own."
)
_INDIRECT_CALL = (
    "A wave runs every function that any of its lanes calls. Sort or bin the items by callee, or "
    "move work that the callees share out of them."
)
_LOOP_TAIL = (
    "A wave stays until its last lane is done. Give neighbouring lanes similar trip counts, let "
    "a whole wave share one long item, or have finished lanes fetch new work."
)
_KERNEL_ENTRY = "Make the workgroup size a multiple of the wave size."
_CALLEE_ENTRY = "The waves are emptied in its callers: look at the causes round its call sites."
_RECONVERGENCE = (
    "Give the paths one meeting point: avoid a return, break or call between the split and the "
    "join, or add a wave barrier, such as __syncwarp(), where they meet."
)
_UNEXPLAINED = (
    "Check that the profile belongs to this IR and that the wave size is right. A wave count for "
    "every block would narrow it down."
)


class Messages:
    def __init__(
        self,
        counts: FunctionCounts,
        blocks: Sequence[BlockResult],
        copies: BranchCopies,
        launches: KernelLaunches,
    ) -> None:
        self._launches = launches
        self._copies = copies
        self._counts = counts
        self._blocks = blocks
        self._lacks_waves = any(block.waves is None and block.weight for block in blocks)

    @lazy_property
    def _trips(self) -> Trips:
        return Trips(self._counts, executed(self._counts)[0])

    def _location(self, site: CauseSite) -> Location | None:
        return self._counts.locations.chosen(site_stack(self._counts, *site))

    def describe(self, site: CauseSite, example: int | None, origin: int | None = None) -> Message:
        """`example` is a measured block that shows the effect. `origin` is as in `Cause`."""
        block = site.block
        if site.call is not None:
            return Message(self._location(site), *self._indirect_call(block, site.call))
        state, effect, blame = None, "waves are emptier after it", ""
        if example is not None and (state := _state(self._blocks[example])):
            effect = self._effect(state, example, site)
        if site.kind is CauseKind.ENTRY:
            doubt = "" if _state(self._blocks[0]) else "probably "
            subject, finding = "on entry", f"Waves {doubt}arrived partly empty"
            blame = self._launches_to_blame()
            remedy = _KERNEL_ENTRY if self._counts.function.is_kernel else _CALLEE_ENTRY
        elif site.kind is CauseKind.RECONVERGENCE:
            subject, remedy = "late reconvergence", _RECONVERGENCE
            doubt = "probably " if self._lacks_waves else ""
            cut = self._origin(origin)
            finding = f"Waves that were cut {cut} {doubt}did not rejoin here"
        elif site.kind is CauseKind.LOOP:
            subject, remedy = "this loop", _LOOP_TAIL
            finding = self._loop_finding(block)
        elif site.kind is CauseKind.BRANCH:
            is_switch = self._counts.body.is_switch(block)
            subject = f"this {kind_name(self._counts, site.kind, block)}"
            finding = self._branch_finding(block)
            remedy = _SWITCH if is_switch else self._branch_remedy(block, example)
        else:
            subject, remedy = "unexplained", _UNEXPLAINED
            finding = "No split accounts for these partial waves"
        headline = f"{subject}: {state or 'lanes idle after it'}"
        return Message(self._location(site), headline, finding, remedy, effect, blame)

    def _launches_to_blame(self) -> str:
        """Those whose workgroups do not fill their last wave, the worst shape first."""
        launches, size = self._launches(), self._counts.wave_size or 1
        by_lanes: defaultdict[int, list[Launch]] = defaultdict(list)
        for launch in launches:
            if (lanes := prod(launch.block or (0,))) % size:
                by_lanes[lanes].append(launch)
        shapes = sorted(
            by_lanes.items(), key=lambda shape: -sum(n.entry_idle or 0 for n in shape[1])
        )
        clauses = []
        for lanes, own in shapes[:_MOST_SHAPES]:
            numbers = listed([str(launch.index) for launch in own], most=4)
            noun = "launches" if own[1:] else "launch"
            clauses.append(f"{noun} {numbers}, with workgroups of {plural(lanes, 'lane')}")
        more = (
            f"; and {plural(len(shapes) - _MOST_SHAPES, 'other size')}"
            if shapes[_MOST_SHAPES:]
            else ""
        )
        return f"To blame: {'; '.join(clauses)}{more}." if clauses else ""

    def _indirect_call(self, block: int, call: int) -> tuple[str, str, str]:
        if (block, call) not in self._counts.indirect_calls:
            is_typed = isinstance(self._counts.body, Body)
            return (
                "this indirect call: its callees' waves are emptier",
                "Lanes probably call different functions here. Its targets are inferred from "
                + ("signatures and vtables" if is_typed else "lane counts"),
                _INDIRECT_CALL,
            )
        _, visits, splits = self._counts.indirect_calls[block, call]
        return (
            f"this indirect call: {percent(splits / (visits or 1))} of visits split",
            f"Lanes called different functions on {count(splits)} of {count(visits)} visits",
            _INDIRECT_CALL,
        )

    def _branch_remedy(self, block: int, example: int | None) -> str:
        after = None if example is None else self._blocks[example]
        return branch_remedy(self._pattern(block), self._blocks[block], after)

    def _pattern(self, block: int) -> Pattern:
        """Unrolling gives each copy of a test its own constants, and the last a single lane."""
        body = self._counts.body
        # At -O0 every test comes from a load or a call, even one of the lane's number.
        if not isinstance(body, Body) or self._counts.ir.is_unoptimised:
            return Pattern.OTHER
        conditions = Conditions(body)
        own = conditions.pattern(block)
        if own is not Pattern.ONE_LANE:
            return own
        patterns = map(conditions.pattern, self._copies.of(block))
        return next((pattern for pattern in patterns if pattern is not own), own)

    def _effect(self, state: str, block: int, site: CauseSite) -> str:
        """Inside an inlined call, the line of the call is the one that stands near the cause."""
        if cause := self._location(site):
            for frame in self._counts.locations.block_stack(self._counts.blocks[block]):
                if (frame.file, frame.function) == (cause.file, cause.function):
                    return f"{state} in a block on line {frame.line}"
        mention = Mention(self._counts, block)
        return f"{state} {'in a block ' if mention.line else ''}{mention.where}"

    def _origin(self, origin: int | None) -> str:
        if origin is None:
            return "earlier"
        line = nearest_line(self._counts, origin)
        return f"at {line}" if line else f"in {block_name(self._blocks[origin].label)}"

    def _branch_finding(self, block: int) -> str:
        branch, waves = self._blocks[block].branch, self._blocks[block].waves
        if branch is None or branch.verdict is not Verdict.DIVERGENT:
            likely = branch is not None and branch.flagged
            return "It probably splits waves" if likely else "It may split waves"
        splits = count(branch.fewest_splits)
        if branch.fewest_splits != branch.most_splits:
            splits = f"at least {splits}"
        if waves is not None and waves >= branch.fewest_splits:
            return f"It split the wave on {splits} of {count(waves)} visits"
        return f"It split the wave on {splits} of its visits"

    def _loop_finding(self, block: int) -> str:
        branch, cfg = self._blocks[block].branch, self._trips.cfg
        proved = branch is not None and branch.verdict is Verdict.DIVERGENT
        verb = "leave" if proved else "probably leave" if branch and branch.flagged else "may leave"
        finding = f"Lanes {verb} the loop at different times"
        # The trips of a rotated or unrolled loop are not those of the source.
        loop = None if self._copies.of(block)[1:] else cfg.loop_of[block]
        if loop and (by_lane := self._trips.per_lane(loop)):
            finding += f" ({'' if self._counts.flow.exact else 'about '}{by_lane:,.1f} trips a lane"
            by_wave = self._trips.per_wave(loop)
            finding += f", {by_wave:,.1f} a wave)" if by_wave and by_wave >= by_lane else ")"
        return finding


def kind_name(counts: FunctionCounts, kind: CauseKind, block: int) -> str:
    """A switch's kind is `branch`, but people know it as a switch."""
    return "switch" if kind is CauseKind.BRANCH and counts.body.is_switch(block) else kind


def _state(block: BlockResult) -> str | None:
    """How full a block's waves were, by the best measure that it has."""
    about = "" if block.lanes_exact else "about "
    if active := block.active_lanes:
        if block.wave_size and 0 < block.wave_size - active < 0.05:
            # Rounding would show a full wave.
            about, active = about or "over ", block.wave_size - 0.1
        return f"{about}{lanes_of(active, block.wave_size)} lanes active"
    if block.lanes and block.uniform is not None:
        return f"{about}{percent(1 - block.uniform / block.lanes)} of lanes in partial waves"
    if block.uniform_hint is False:
        return "waves often partial"
    return None
