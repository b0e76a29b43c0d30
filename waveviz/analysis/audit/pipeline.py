"""The audit of a sequence of passes. A before and after pair is a sequence of one."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field

from waveviz.analysis.audit.answers import Finding, Severity, Usable, worst
from waveviz.analysis.audit.pass_audit import PassAudit
from waveviz.ir.log_gaps import LogGap
from waveviz.ir.module import Module
from waveviz.ir.names import demangle
from waveviz.ir.pass_log import IrDump, PassLog
from waveviz.model.recorded import Recorded
from waveviz.support.lazy import lazy_property


@dataclass(frozen=True, slots=True)
class PassSummary:
    """A pass that changed a function with a profile."""

    index: int
    pass_name: str | None
    """None for a before and after pair."""
    unit: str
    """What the pass ran on, in plain words."""
    caveat: str | None
    """Why the change may be another pass's work."""
    findings: tuple[Finding, ...]
    merges_regions: bool
    ends: tuple[IrDump, IrDump] | tuple[Module, Module] = field(repr=False)
    recoverable: Mapping[str, frozenset[int]] = field(repr=False)
    other_passes: Mapping[str, str] = field(repr=False)


@dataclass(frozen=True, slots=True)
class FunctionChange:
    """What one step did to one function."""

    step: int
    usable: Usable
    """After the step, of what was measured when the profile was loaded."""
    pass_name: str | None
    """The step's, unless the log shows that this change is another's."""
    loses: bool
    findings: tuple[Finding, ...]
    forward: tuple[int | None, ...] | None = field(repr=False)
    backward: tuple[int | None, ...] | None = field(repr=False)
    """Where the blocks went and came from; None if each stayed in its place."""

    @property
    def severity(self) -> Severity | None:
        return worst(self.findings)


@dataclass(frozen=True, eq=False)
class FunctionHistory:
    symbol: str
    key: str
    """The symbol, numbered if several modules have it."""
    short_name: str
    steps: range
    """The steps of its module."""
    start: Usable
    changes: tuple[FunctionChange, ...]
    """Its timeline: only the steps that changed it."""
    filtered_out: bool
    """The log shows no pass on it."""
    judged_in_full: bool
    """No filter and no gap may hide a pass on it."""

    @property
    def name(self) -> str:
        return demangle(self.symbol)

    @property
    def usable(self) -> Usable | None:
        """After the last pass seen. None is unknown: only every pass shows that none lost any."""
        last = self.usable_after(self.steps.stop)
        return None if last.share == 1 and not self.judged_in_full else last

    @property
    def usable_share(self) -> float | None:
        return self.usable.share if self.usable else None

    @property
    def lost_visits(self) -> int:
        """As far as was seen."""
        return self.usable.measured_visits - self.usable.visits if self.usable else 0

    @property
    def first_loss(self) -> int | None:
        return next((change.step for change in self.changes if change.loses), None)

    @property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(finding for change in self.changes for finding in change.findings)

    def pass_at(self, step: int) -> str | None:
        """The pass that changed it in one of its steps."""
        return self.changes[self._done(step) - 1].pass_name

    def usable_after(self, step: int) -> Usable:
        done = self._done(step)
        return self.changes[done - 1].usable if done else self.start

    def follow(self, block: int, from_step: int, to_step: int) -> int | None:
        """A block's position after one step, from its position after another, in either direction.

        Before step N is after step N - 1. None if the block is gone, or not yet made.
        """
        start, end = self._done(from_step), self._done(to_step)
        moves = [change.forward for change in self.changes[start:end]]
        moves += [change.backward for change in reversed(self.changes[end:start])]
        position: int | None = block
        for move in moves:
            if move is not None and position is not None:
                position = move[position] if position < len(move) else None
        return position

    def _done(self, step: int) -> int:
        return bisect_right(self.changes, step, key=lambda change: change.step)


@dataclass(frozen=True, eq=False)
class Audit:
    name: str
    steps: tuple[PassSummary, ...]
    """The timeline. It is empty if no pass in a log changed a function with a profile."""
    functions: tuple[FunctionHistory, ...]
    """Those with profile metadata, and OpenMP wrappers that lack it."""
    approximate: bool
    """Entry counts and weights come from a sample profile."""
    gaps: tuple[LogGap, ...]
    """What was not judged."""
    backwards: str | None
    """A warning that the two files seem to be in the wrong order."""
    restored_by: Mapping[Finding, str]
    """For a loss, the later pass that undid it."""
    notes: tuple[str, ...]
    log: PassLog | None = field(repr=False)
    recorded: tuple[Recorded, ...]
    """Of the modules that a recording annotated."""

    @lazy_property
    def findings(self) -> tuple[Finding, ...]:
        """In the order of the passes, and worst first within one."""
        return tuple(finding for step in self.steps for finding in step.findings)

    @lazy_property
    def usable(self) -> Usable:
        """Over the functions, of every module, for which it is known."""
        known = (function.usable for function in self.functions if function.usable)
        return Usable(*map(sum, zip(*known, strict=True)))

    @property
    def usable_share(self) -> float | None:
        return self.usable.share

    @property
    def first_loss(self) -> int | None:
        """The first step that loses wave counts or, if none does, anything."""
        losers = [f for f in self.functions if f.first_loss is not None]
        counted = [f for f in losers if f.usable_after(f.steps.stop).measured_blocks]
        return min((f.first_loss or 0 for f in counted or losers), default=None)

    def gaps_for(self, function: FunctionHistory | None) -> tuple[LogGap, ...]:
        if not function or not function.filtered_out:
            return self.gaps
        own = LogGap(f"The passes on {function.short_name} were filtered out of the log.")
        return own, *(gap for gap in self.gaps if gap.fails)

    def fails(self, severity: Severity | str, function: FunctionHistory | None = None) -> bool:
        """The gate: a finding is this bad or worse, or something could not be judged."""
        found, limit = worst((function or self).findings), Severity(severity).rank
        unjudged = any(gap.fails for gap in self.gaps_for(function))
        return unjudged or (found is not None and found.rank <= limit)

    def step(self, index: int) -> PassAudit:
        """Loads the step's two modules."""
        step = self.steps[index]
        dumps = [end for end in step.ends if isinstance(end, IrDump)]
        modules = [end for end in step.ends if isinstance(end, Module)]
        before, after = self.log.modules(dumps) if self.log else modules
        return PassAudit(
            before, after, step.pass_name, step.index, step.recoverable, step.other_passes
        )
