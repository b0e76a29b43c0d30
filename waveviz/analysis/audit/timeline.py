"""Walks a sequence of modules and keeps only what the timeline needs."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from waveviz.analysis.audit.answers import Finding, Severity, Usable, still_usable
from waveviz.analysis.audit.blame import BlamedPass, blame
from waveviz.analysis.audit.check_waves import recoverable_ids
from waveviz.analysis.audit.fingerprints import Fingerprint
from waveviz.analysis.audit.function_audit import FunctionAudit
from waveviz.analysis.audit.function_profile import FunctionProfile
from waveviz.analysis.audit.pass_audit import PassAudit
from waveviz.analysis.audit.pipeline import Audit, FunctionChange, FunctionHistory, PassSummary
from waveviz.analysis.lookup import function_keys
from waveviz.ir.distinct_names import distinct_names
from waveviz.ir.log_gaps import LogGap
from waveviz.ir.module import Module
from waveviz.ir.pass_log import IrDump, PassLog
from waveviz.mapping.from_metadata import SAMPLED
from waveviz.mapping.recorded_metadata import read_recorded
from waveviz.mapping.wave_metadata import has_wave_table
from waveviz.model.recorded import Recorded
from waveviz.support.phrases import listed, plural

_NO_PROFILE = (
    "The IR holds no profile, so nothing was judged. Compile with -fprofile-use, "
    "or add counts with `waveviz annotate`."
)


@dataclass
class _FunctionState:
    """One function so far."""

    measured: dict[int, int]
    start: Usable
    recoverable: frozenset[int] = frozenset()
    changes: list[FunctionChange] = field(default_factory=list)
    losses: dict[Finding, dict[Hashable, Hashable]] = field(default_factory=dict)
    """What each loss took, until it is restored."""


@dataclass
class _Compilation:
    label: str
    first_step: int
    states: dict[str, _FunctionState] = field(default_factory=dict)


class TimelineBuilder:
    def __init__(self, name: str, log: PassLog | None) -> None:
        self._name, self._log = name, log
        self._steps: list[PassSummary] = []
        self._compilations: list[_Compilation] = []
        self._fingerprints: dict[str, Fingerprint] = {}
        self._approximate = False
        self._recorded: list[Recorded | None] = []
        self._restored_by: dict[Finding, str] = {}
        self.gaps: list[LogGap] = [*log.gaps] if log else []
        self.notes: list[str] = []
        self.backwards: str | None = None

    def begin(self, module: Module, fingerprints: dict[str, Fingerprint], label: str) -> None:
        """Starts on a module that does not follow from the last one."""
        compilation = _Compilation(label, len(self._steps))
        self._compilations.append(compilation)
        self._fingerprints = fingerprints
        self._approximate |= module.profile_format == "SampleProfile"
        self._recorded.append(read_recorded(module))
        for symbol, function in module.functions.items():
            if fingerprints[symbol].profile is not None:
                measured = FunctionProfile(function).accepted if has_wave_table(function) else {}
                start = still_usable(measured, measured)
                compilation.states[symbol] = _FunctionState(measured, start)

    def advance(
        self,
        before: Module,
        after: Module,
        fingerprints: dict[str, Fingerprint],
        dumps: tuple[IrDump, IrDump] | None,
    ) -> None:
        earlier, self._fingerprints = self._fingerprints, fingerprints
        changed = [
            symbol
            for symbol in {**fingerprints, **earlier}
            if (was := earlier.get(symbol)) != (now := fingerprints.get(symbol))
            and any(each and each.profile is not None for each in (was, now))
        ]
        blamed = BlamedPass()
        if self._log and dumps:
            blamed = blame(self._log, dumps[1], changed, before, after)
        states = self._compilations[-1].states
        audit = PassAudit(
            before,
            after,
            blamed.pass_name,
            len(self._steps),
            {s: states[s].recoverable for s in changed if s in states and states[s].recoverable},
            blamed.other_passes,
        )
        merging: dict[str, list[Finding]] = {}
        for region in audit.merged_regions:
            merging.setdefault(region.wrapper.symbol, [])
            for finding in region.findings:
                merging.setdefault(finding.function, []).append(finding)
        symbols = tuple(dict.fromkeys([*changed, *merging]))
        if dumps and not symbols:
            return
        audits = (audit.audit_function(s, (earlier.get(s), fingerprints.get(s))) for s in symbols)
        changes = [self._change(each, merging.get(each.symbol, [])) for each in audits]
        findings = (finding for change in changes for finding in change.findings)
        self._approximate |= "SampleProfile" in (before.profile_format, after.profile_format)
        self._steps.append(
            PassSummary(
                audit.step,
                audit.pass_name,
                blamed.unit,
                blamed.caveat,
                tuple(sorted(findings, key=lambda finding: finding.severity.rank)),
                bool(audit.merged_regions),
                dumps or (before, after),
                audit.recoverable,
                audit.other_passes,
            )
        )

    def _change(self, audit: FunctionAudit, merging: list[Finding]) -> FunctionChange:
        state = self._compilations[-1].states.setdefault(audit.symbol, _FunctionState({}, Usable()))
        before, after = audit.profiles
        accepted = after.accepted if after else {}
        loaded = bool(after) and (audit.loads_profile or not (before and before.wave.table))
        if loaded and (accepted or not state.measured):
            state.measured = accepted
        state.recoverable = (
            recoverable_ids(before, after, state.recoverable) if before and after else frozenset()
        )
        usable = still_usable(state.measured, accepted)
        findings = (*audit.findings, *merging)
        if state.measured:
            loses = not loaded and audit.usable.blocks < audit.usable.measured_blocks
        else:
            loses = any(finding.severity is Severity.LOST for finding in findings)
        unmoved = audit.forward == audit.backward == tuple(range(len(audit.forward)))
        moves = (None, None) if unmoved else (audit.forward, audit.backward)
        if before and after:
            self._track_losses(state, audit, before, after)
        change = FunctionChange(audit.step, usable, audit.pass_name, loses, findings, *moves)
        state.changes.append(change)
        return change

    def _track_losses(
        self,
        state: _FunctionState,
        audit: FunctionAudit,
        old: FunctionProfile,
        new: FunctionProfile,
    ) -> None:
        # A count that comes back with no right to is a fault, and restores nothing.
        if not any(finding.rule == "revived" for finding in audit.findings):
            for loss, taken in list(state.losses.items()):
                if taken.items() <= new.contents.items():
                    self._restored_by[loss] = audit.pass_name or ""
                    del state.losses[loss]
        for finding in audit.findings:
            if finding.lost and all(key in old.contents for key in finding.lost):
                state.losses[finding] = {key: old.contents[key] for key in finding.lost}

    def finish(self) -> Audit:
        ends = [compilation.first_step for compilation in self._compilations[1:]]
        labelled = [(symbol, c.label) for c in self._compilations for symbol in c.states]
        keys = iter(function_keys([symbol for symbol, _ in labelled]))
        names = iter(distinct_names(labelled))
        followed = self._log.followed if self._log and not self._log.is_quiet else None
        is_whole = not any(gap.fails for gap in self.gaps)
        functions = [
            FunctionHistory(
                symbol,
                next(keys),
                next(names),
                range(compilation.first_step, end),
                state.start,
                tuple(state.changes),
                filtered_out=(hidden := followed is not None and symbol not in followed),
                judged_in_full=is_whole and not hidden,
            )
            for compilation, end in zip(self._compilations, [*ends, len(self._steps)], strict=False)
            for symbol, state in compilation.states.items()
        ]
        gaps = [*self.gaps, *_filter_gaps(functions)]
        if self._compilations and not functions:
            gaps.append(LogGap(_NO_PROFILE))
        notes = [*self.notes, SAMPLED] if self._approximate else self.notes
        return Audit(
            self._name,
            tuple(self._steps),
            tuple(functions),
            self._approximate,
            tuple(sorted(dict.fromkeys(gaps), key=lambda gap: not gap.fails)),
            self.backwards,
            self._restored_by,
            tuple(dict.fromkeys(notes)),
            self._log,
            tuple(filter(None, self._recorded)),
        )


def _filter_gaps(functions: list[FunctionHistory]) -> list[LogGap]:
    shown = [function.short_name for function in functions if not function.filtered_out]
    if len(shown) == len(functions):
        return []
    if not shown:
        return [LogGap("The log was filtered to nothing: it shows no function that has a profile.")]
    hidden = plural(len(functions) - len(shown), "other function")
    message = f"The log shows the passes on {listed(shown, 3)}, and leaves out those on {hidden}."
    return [LogGap(message, fails=False)]
