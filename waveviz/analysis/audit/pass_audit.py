"""What one pass did to a module's profile."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from waveviz.analysis.audit.fingerprints import Fingerprint
from waveviz.analysis.audit.function_audit import FunctionAudit
from waveviz.analysis.audit.openmp import MergedRegion, merged_regions
from waveviz.analysis.function import FunctionResult
from waveviz.ir.module import Module
from waveviz.support.lazy import lazy_property


@dataclass(frozen=True, eq=False)
class PassAudit:
    before: Module
    after: Module
    pass_name: str | None = None
    step: int = 0
    recoverable: Mapping[str, frozenset[int]] = field(default_factory=dict)
    """By symbol: see `FunctionAudit.recoverable`."""
    other_passes: Mapping[str, str] = field(default_factory=dict)
    """By symbol, where a log shows that the change is not `pass_name`'s."""

    def audit_function(
        self, symbol: str, fingerprints: Sequence[Fingerprint | None] = ()
    ) -> FunctionAudit:
        before, after = (
            FunctionResult((module.functions[symbol],)) if symbol in module.functions else None
            for module in (self.before, self.after)
        )
        name = self.other_passes.get(symbol, self.pass_name)
        recoverable = self.recoverable.get(symbol, frozenset())
        return FunctionAudit(symbol, before, after, name, self.step, recoverable, fingerprints)

    @lazy_property
    def merged_regions(self) -> tuple[MergedRegion, ...]:
        return merged_regions(self.before, self.after, self.pass_name, self.step)
