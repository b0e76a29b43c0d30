"""Walks a sequence of modules and keeps only what the timeline needs."""

from dataclasses import dataclass, field

from waveviz.analysis.audit.answers import Finding, Severity, Usable, still_usable
from waveviz.analysis.audit.blame import Blame, Culprit
from waveviz.analysis.audit.check_waves import paused_ids
from waveviz.analysis.audit.function import FunctionAudit
from waveviz.analysis.audit.modules import PassAudit
from waveviz.analysis.audit.pipeline import Audit, Change, FunctionHistory, Step
from waveviz.analysis.audit.side import Side
from waveviz.analysis.audit.text import Fingerprint
from waveviz.analysis.lookup import function_keys
from waveviz.ir.module import Module
from waveviz.ir.names import distinct_names
from waveviz.ir.pass_log import Dump, PassLog
from waveviz.mapping.from_metadata import SAMPLED

Prints = dict[str, Fingerprint]
"""A module's functions, by symbol."""

_NO_PROFILE = (
    "The IR holds no profile metadata, so there is nothing to audit. Compile with -fprofile-use, "
    "or add counts with `waveviz annotate`."
)


@dataclass
class _Trail:
    """One function so far."""

    measured: dict[int, int]
    start: Usable
    usable: Usable
    paused: frozenset[int] = frozenset()
    changes: list[Change] = field(default_factory=list)


@dataclass
class _Compilation:
    label: str
    first_step: int
    blame: Blame
    trails: dict[str, _Trail] = field(default_factory=dict)
    usable: Usable = field(default_factory=Usable)


class Recorder:
    def __init__(self, name: str, log: PassLog | None) -> None:
        self._name, self._log = name, log
        self._steps: list[Step] = []
        self._compilations: list[_Compilation] = []
        self._prints: Prints = {}
        self._approximate = False
        self.notes: list[str] = []

    def begin(self, module: Module, prints: Prints, label: str) -> None:
        """Starts on a module that does not follow from the last one."""
        blame = Blame(self._log.filtered_out if self._log else frozenset())
        compilation = _Compilation(label, len(self._steps), blame)
        self._compilations.append(compilation)
        self._prints = prints
        self._approximate |= module.profile_format == "SampleProfile"
        for symbol, function in module.functions.items():
            if prints[symbol].profile is not None:
                measured = Side(function).accepted
                usable = still_usable(measured, measured)
                compilation.trails[symbol] = _Trail(measured, usable, usable)
                compilation.usable = compilation.usable.plus(usable)

    def advance(
        self, before: Module, after: Module, prints: Prints, dumps: tuple[Dump, Dump] | None
    ) -> None:
        compilation, earlier, self._prints = self._compilations[-1], self._prints, prints
        changed = [
            symbol
            for symbol in {**prints, **earlier}
            if (was := earlier.get(symbol)) != (now := prints.get(symbol))
            and any(each and each.profile is not None for each in (was, now))
        ]
        culprit = compilation.blame.assign(dumps[1], changed, before, after) if dumps else Culprit()
        trails = compilation.trails
        audit = PassAudit(
            before,
            after,
            culprit.pass_name,
            len(self._steps),
            {s: trails[s].paused for s in changed if s in trails and trails[s].paused},
            culprit.other_passes,
        )
        merging: dict[str, list[Finding]] = {}
        for region in audit.merged_regions:
            merging.setdefault(region.wrapper.symbol, [])
            for finding in region.findings:
                merging.setdefault(finding.function, []).append(finding)
        symbols = tuple(dict.fromkeys([*changed, *merging]))
        if dumps and not symbols:
            return
        changes = [self._change(audit.audit_function(s), merging.get(s, [])) for s in symbols]
        findings = (finding for change in changes for finding in change.findings)
        self._approximate |= audit.approximate
        self._steps.append(
            Step(
                audit.step,
                audit.pass_name,
                culprit.unit,
                compilation.label,
                culprit.caveat,
                symbols,
                compilation.usable,
                any(change.loses for change in changes),
                tuple(sorted(findings, key=lambda finding: finding.severity.rank)),
                dumps or (before, after),
                audit.paused,
                audit.other_passes,
            )
        )

    def _change(self, audit: FunctionAudit, merging: list[Finding]) -> Change:
        compilation = self._compilations[-1]
        trail = compilation.trails.setdefault(audit.symbol, _Trail({}, Usable(), Usable()))
        before, after = audit.sides
        accepted = after.accepted if after else {}
        loaded = bool(after) and (audit.loads_profile or not (before and before.wave.table))
        if loaded and (accepted or not trail.measured):
            trail.measured = accepted
        trail.paused = paused_ids(before, after, trail.paused) if before and after else frozenset()
        usable = still_usable(trail.measured, accepted)
        compilation.usable = compilation.usable.plus(trail.usable, -1).plus(usable)
        trail.usable = usable
        findings = (*audit.findings, *merging)
        if trail.measured:
            loses = not loaded and audit.usable.blocks < audit.usable.measured_blocks
        else:
            loses = any(finding.severity is Severity.LOST for finding in findings)
        unmoved = audit.forward == audit.backward == tuple(range(len(audit.forward)))
        moves = (None, None) if unmoved else (audit.forward, audit.backward)
        trail.changes.append(Change(audit.step, usable, loses, findings, *moves))
        return trail.changes[-1]

    def finish(self, passes_run: int) -> Audit:
        ends = [compilation.first_step for compilation in self._compilations[1:]]
        everyone = [(symbol, c.label) for c in self._compilations for symbol in c.trails]
        keys = iter(function_keys([symbol for symbol, _ in everyone]))
        names = iter(distinct_names(everyone))
        functions = [
            FunctionHistory(
                symbol,
                next(keys),
                next(names),
                compilation.label,
                range(compilation.first_step, end),
                trail.start,
                tuple(trail.changes),
            )
            for compilation, end in zip(self._compilations, [*ends, len(self._steps)], strict=False)
            for symbol, trail in compilation.trails.items()
        ]
        notes = [*self.notes, *[SAMPLED] * self._approximate, *[_NO_PROFILE] * (not functions)]
        return Audit(
            self._name,
            tuple(self._steps),
            tuple(functions),
            max(passes_run, len(self._steps)),
            self._approximate,
            tuple(dict.fromkeys(notes)),
            self._log,
        )
