"""Counts from annotated IR alone."""

from collections.abc import Mapping, Sequence

from waveviz.ir.module import Form, Function, PipelinePoint
from waveviz.ir.syntax import attachment, opcode
from waveviz.ir.weights import MAX_WEIGHT, branch_weights, entry_count, measured_weights
from waveviz.mapping.advice import DUMP_IR
from waveviz.mapping.counts import Flow, FunctionCounts, Route, Select, Unmapped
from waveviz.mapping.flow import balanced_flow, estimate_flow, lanes_leaving, unknown_flow
from waveviz.mapping.hints import MISPLACED_HINTS, block_hints, hints_may_be_misplaced
from waveviz.mapping.wave_metadata import WaveMetadata, read_wave_metadata
from waveviz.model.channels import WAVES

_APPROXIMATE = (
    "Lane counts are approximate: after further passes, branch weights are only ratios. "
    "For exact ones, dump the IR right after pgo-instr-use."
)
SAMPLED = "Counts are approximate: they come from a sample profile."


def counts_from_metadata(function: Function) -> FunctionCounts:
    waves = read_wave_metadata(function)
    flow = lanes_from_weights(function)
    if not flow.exact or waves.status not in ("ok", "no-table"):
        _require_definitions(function)
    has_lanes = flow.blocks[0] is not None
    # Passes invent weights that balance: loop rotation gives its guard 1 and N - 1.
    if flow.exact and flow.blocks[0] and _rewritten_since_profile_use(function, waves):
        flow = flow._replace(exact=False)
    hints = block_hints(function)
    has_hints = hints.count(None) < len(hints)
    notes = []
    if has_lanes and not flow.exact:
        sampled = function.module.profile_format == "SampleProfile"
        notes.append(SAMPLED if sampled else _APPROXIMATE)
    # A pass may have removed the split edge that would have given misplaced hints away.
    rewritten = has_lanes and not flow.exact and not waves.untouched
    if has_hints and (rewritten or hints_may_be_misplaced(function)):
        hints = [None] * len(hints)
        notes.append(MISPLACED_HINTS)
    elif has_hints:
        hints = [None if n == 0 else hint for hint, n in zip(hints, flow.blocks, strict=True)]
    has_counts = has_lanes or has_hints or waves.status != "no-table"
    return FunctionCounts(
        function,
        function.body,
        Route.METADATA if has_counts else Route.NONE,
        flow,
        slots=[None] * len(hints),
        measured={WAVES: waves.waves},
        uniform_hints=hints,
        wave_reasons=waves.reasons,
        entry_waves=waves.anchor,
        selects=_selects(function, flow, reliable=waves.status != "no-table") if flow.exact else (),
        unmapped_reason=None if has_counts else _why_no_counts(function),
        notes=tuple(notes),
    )


def _rewritten_since_profile_use(function: Function, waves: WaveMetadata) -> bool:
    if waves.status != "no-table":
        return not waves.untouched
    rotated = any(".lr.ph" in block.label for block in function.blocks)
    return rotated or function.module.stage is PipelinePoint.OPTIMISED


def _require_definitions(function: Function) -> None:
    for line in (function.header, *(block.terminator for block in function.blocks)):
        for kind in ("prof", "wave.profile", "wave.profile.block"):
            if (node := attachment(line, kind)) and not function.module.metadata.definition(node):
                raise Unmapped(
                    f"Its metadata {node} is not defined. The file is cut short, or is a dump "
                    "of one function made without -print-module-scope."
                )


def never_entered(function: Function) -> bool:
    """Told from the `define` line alone."""
    return entry_count(function) == (0, False) and function.module.profile_format != "SampleProfile"


def lanes_from_weights(function: Function) -> Flow:
    cfg, entry = function.cfg, entry_count(function)
    if entry is None:
        return unknown_flow(cfg)
    if not entry.lanes and never_entered(function):
        return Flow([0] * len(cfg), [[0] * len(to) for to in cfg.successors], exact=True)
    weights = measured_weights(function)
    counted = not entry.synthetic and function.module.profile_format != "SampleProfile"
    exact = balanced_flow(cfg, entry.lanes, weights) if counted else None
    if counted and not exact and function.module.profile_format == "InstrProf":
        exact = _flow_despite_fixed_entry(function, entry.lanes, weights)
    return exact or estimate_flow(cfg, entry.lanes, weights)


def _flow_despite_fixed_entry(
    function: Function, entry_lanes: int, weights: Mapping[int, Sequence[int]]
) -> Flow | None:
    """-pgo-fix-entry-count rescales the entry count alone to suit BlockFrequencyInfo.

    Scaled or inlined weights can also balance among themselves, so they replace the entry count
    only where that analysis errs: in irreducible loops, before `unreachable`, and by rounding.
    """
    cfg = function.cfg
    leaving = lanes_leaving(cfg, weights)
    flow = balanced_flow(cfg, leaving, weights) if leaving else None
    if not leaving or not flow or any(max(each) > MAX_WEIGHT // 2 for each in weights.values()):
        return None
    misjudged = [at for loop in cfg.loops if not loop.reducible for at in loop.entries]
    misjudged += [
        at for at, it in enumerate(function.blocks) if opcode(it.terminator) == "unreachable"
    ]
    explained = abs(leaving - entry_lanes) == 1 or any(flow.blocks[at] for at in misjudged)
    return flow if explained else None


def _selects(function: Function, flow: Flow, reliable: bool) -> tuple[Select, ...]:
    selects = []
    for at, block in enumerate(function.blocks):
        for line in block.instructions:
            if " select " in line and opcode(line) == "select":
                weights = branch_weights(function.module.metadata, line)
                counts = weights.values if weights and not weights.expected else ()
                # Weights that do not add up to the block's lanes are only a ratio.
                if len(counts) == 2 and sum(counts) == flow.blocks[at]:
                    selects.append(Select(at, line, counts[0], reliable))
    return tuple(selects)


def _why_no_counts(function: Function) -> str:
    metadata = function.module.metadata
    remarks = metadata.operands(attachment(function.header, "annotation")) or []
    if '!"instr_prof_hash_mismatch"' in remarks:
        return f"LLVM rejected this function's profile: its control flow has changed. {DUMP_IR}"
    if function.module.form is Form.ANNOTATED:
        return "The profile that annotated this IR had no record of the function."
    return "No profile is loaded, and the IR holds no counts. Add its .profraw or .profdata file."
