"""Finds the pass that lost or corrupted a profile."""

from waveviz.analysis.audit.answers import (
    CANNOT_PROVE,
    FATE_MEANINGS,
    SEVERITY_MEANINGS,
    BlockPair,
    BlockProfile,
    Fate,
    Finding,
    Severity,
    Usable,
)
from waveviz.analysis.audit.function import FunctionAudit
from waveviz.analysis.audit.modules import PassAudit, audit_modules
from waveviz.analysis.audit.opening import audit_pipeline, open_audit
from waveviz.analysis.audit.openmp import CallEdge, CallNode, MergedRegion
from waveviz.analysis.audit.pipeline import Audit, Change, FunctionHistory, Step
from waveviz.analysis.audit.text import DiffLine

__all__ = [
    "CANNOT_PROVE",
    "FATE_MEANINGS",
    "SEVERITY_MEANINGS",
    "Audit",
    "BlockPair",
    "BlockProfile",
    "CallEdge",
    "CallNode",
    "Change",
    "DiffLine",
    "Fate",
    "Finding",
    "FunctionAudit",
    "FunctionHistory",
    "MergedRegion",
    "PassAudit",
    "Severity",
    "Step",
    "Usable",
    "audit_modules",
    "audit_pipeline",
    "open_audit",
]
