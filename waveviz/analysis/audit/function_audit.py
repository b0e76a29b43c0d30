"""What one pass did to one function's profile."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from waveviz.analysis.audit.answers import (
    AuditedBlock,
    Fate,
    Fault,
    Finding,
    Severity,
    Usable,
    still_usable,
)
from waveviz.analysis.audit.block_diff import DiffLine, block_lines, diff_lines
from waveviz.analysis.audit.check_executions import check_executions
from waveviz.analysis.audit.check_hints import check_hints, misplaced_branch_hints
from waveviz.analysis.audit.check_selects import check_selects
from waveviz.analysis.audit.check_waves import check_acceptance, check_losses, check_table, visits
from waveviz.analysis.audit.check_weights import check_weights, miscounted_weights
from waveviz.analysis.audit.fates import fate
from waveviz.analysis.audit.fingerprints import Fingerprint, fingerprint
from waveviz.analysis.audit.function_profile import FunctionProfile
from waveviz.analysis.audit.origins import Origins
from waveviz.analysis.audit.pass_pairing import PassPairing
from waveviz.analysis.function import FunctionResult
from waveviz.ir.module import Function
from waveviz.ir.names import demangle
from waveviz.support.lazy import lazy_property

_PROFILE_LOADERS = ("PGOInstrumentationUse", "pgo-instr-use", "SampleProfileLoader")


@dataclass(frozen=True, eq=False)
class FunctionAudit:
    """`before` or `after` is None for a function that the pass made or deleted."""

    symbol: str
    before: FunctionResult | None
    after: FunctionResult | None
    pass_name: str | None = None
    step: int = 0
    recoverable: frozenset[int] = frozenset()
    """Rejected ids whose counts earlier dumps show to be still true."""
    known_fingerprints: Sequence[Fingerprint | None] = ()
    """Before and after, if the caller has them."""

    @property
    def name(self) -> str:
        return demangle(self.symbol)

    @property
    def approximate(self) -> bool:
        """Its entry count and weights come from a sample profile."""
        return any(f and f.module.profile_format == "SampleProfile" for f in self._functions)

    @property
    def changed(self) -> bool:
        return self._fingerprints[0] != self._fingerprints[1]

    @property
    def has_profile(self) -> bool:
        return any(each and each.profile is not None for each in self._fingerprints)

    @property
    def loads_profile(self) -> bool:
        """The pass attached a profile, so nothing before it is a standard to hold it to."""
        old = self._fingerprints[0]
        return (self.pass_name or "").startswith(_PROFILE_LOADERS) or not old or old.profile is None

    @lazy_property
    def usable(self) -> Usable:
        """Of the counts that LLVM accepted before the pass."""
        before, after = self.profiles if self.has_profile else (None, None)
        return still_usable(before.accepted if before else {}, after.accepted if after else {})

    @lazy_property
    def findings(self) -> tuple[Finding, ...]:
        """Worst first."""
        faults = sorted(self._faults() if self.changed else (), key=lambda f: f.severity.rank)
        return tuple(map(self._finding, faults))

    @lazy_property
    def pairs(self) -> tuple[AuditedBlock, ...]:
        """The blocks after the pass, in order, so pair N is block N; then the removed ones."""
        before, after = self.profiles
        by_pair: dict[int | None, list[Finding]] = {}
        for finding in self.findings:
            by_pair.setdefault(finding.pair, []).append(finding)
        sources = self.backward
        ends: list[tuple[int | None, int | None]] = [(old, new) for new, old in enumerate(sources)]
        ends += [(old, None) for old in sorted(set(range(len(before or ()))) - set(sources))]
        pairs = []
        for at, (old, new) in enumerate(ends):
            was = before.block_profile(old) if before and old is not None else None
            now = after.block_profile(new) if after and new is not None else None
            findings = tuple(by_pair.get(at, ()))
            pairs.append(AuditedBlock(old, new, *fate(was, now, findings), was, now, findings))
        return tuple(pairs)

    @property
    def fates(self) -> dict[Fate, int]:
        """How many pairs have each fate that occurs."""
        counts = Counter(pair.fate for pair in self.pairs)
        return {fate: counts[fate] for fate in Fate if counts[fate]}

    def pair_of_before(self, block: int) -> int:
        """The position in `pairs` of a block before the pass; of a cloned one, the original."""
        own = self.pairing.forward[block] if self.pairing else None
        others = (at for at, pair in enumerate(self.pairs) if pair.before == block)
        return next(others) if own is None else own

    def diff(self, pair: AuditedBlock) -> tuple[DiffLine, ...]:
        old, new = (
            block_lines(function, block) if function and block is not None else []
            for function, block in zip(self._functions, (pair.before, pair.after), strict=True)
        )
        return diff_lines(old, new)

    @lazy_property
    def backward(self) -> tuple[int | None, ...]:
        """For each block after the pass, the block that it was or was cloned from."""
        if not self.pairing:
            return (None,) * len(self.profiles[1] or ())
        before, after = self.pairing.before, self.pairing.after
        return tuple(
            self._origins.of[new] if old is None and after.ids[new] in before.blocks_by_id else old
            for new, old in enumerate(self.pairing.backward)
        )

    @lazy_property
    def forward(self) -> tuple[int | None, ...]:
        """For each block before the pass, the block that it is or was merged into."""
        if not self.pairing:
            return (None,) * len(self.profiles[0] or ())
        before, after = self.pairing.before, self.pairing.after
        copies = self._origins.copies
        return tuple(
            after.named.get(before.label(old), copies.get(old, [None])[0]) if new is None else new
            for old, new in enumerate(self.pairing.forward)
        )

    @property
    def _functions(self) -> tuple[Function | None, Function | None]:
        return (
            self.before.ir if self.before else None,
            self.after.ir if self.after else None,
        )

    @lazy_property
    def _fingerprints(self) -> Sequence[Fingerprint | None]:
        return self.known_fingerprints or [fingerprint(f) if f else None for f in self._functions]

    @lazy_property
    def profiles(self) -> tuple[FunctionProfile | None, FunctionProfile | None]:
        old, new = self._functions
        return FunctionProfile(old) if old else None, FunctionProfile(new) if new else None

    @lazy_property
    def pairing(self) -> PassPairing | None:
        before, after = self.profiles
        return PassPairing(before, after) if before and after else None

    @lazy_property
    def _origins(self) -> Origins:
        assert self.pairing
        return Origins(self.pairing)

    def _faults(self) -> Iterator[Fault]:
        if not self.has_profile:
            return
        before, after = self.profiles
        if after and not after.is_emptied:
            yield from self._malformed(after)
        elif before and before.accepted:
            total = visits(sum(before.accepted.values()))
            message = f"The function was deleted or renamed, and its {total} went with it."
            yield Fault(Severity.LOST, "function-removed", message)
        if (pairing := self.pairing) and not self.loads_profile and not pairing.after.is_emptied:
            yield from check_table(pairing)
            yield from check_acceptance(pairing, self.recoverable)
            yield from check_executions(pairing)
            yield from check_losses(pairing)
            yield from check_hints(pairing, self._origins, one_pass=self.pass_name is not None)
            yield from check_weights(pairing, self._origins)
            yield from check_selects(pairing)

    def _malformed(self, after: FunctionProfile) -> Iterator[Fault]:
        """Faults that show without a comparison, less those that the pass found there."""
        before = self.profiles[0]
        for check in (misplaced_branch_hints, miscounted_weights):
            if faults := list(check(after)):
                known = {fault.after for fault in check(before)} if before else set()
                for fault in faults:
                    if not known or self._origins.of[fault.after or 0] not in known:
                        yield fault

    def _finding(self, fault: Fault) -> Finding:
        after = self.profiles[1]
        label = after.label(fault.after) if after and fault.after is not None else None
        message = fault.message
        if fault.rule.startswith(("weights", "switch")) and self.approximate:
            message += " The weights are approximate (sample profile)."
        return Finding(
            fault.severity,
            self.symbol,
            label,
            self.pass_name,
            message,
            fault.rule,
            fault.after,
            self.step,
            fault.lost,
        )
