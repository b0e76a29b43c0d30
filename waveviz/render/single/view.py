"""One function of one run."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from waveviz.analysis import metrics
from waveviz.analysis.answers import BlockResult, Branch, Cause
from waveviz.analysis.branches.verdicts import counted_branch
from waveviz.analysis.cost import avg_predicated_on, cost_of
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.hardware import Samples, instructions_of, samples_in
from waveviz.analysis.ranking.rank import own_causes
from waveviz.analysis.ranking.summary import RankedCause, Summary
from waveviz.analysis.run import Run
from waveviz.mapping.counts import WAVE_REASONS, Route, WaveStatus
from waveviz.render.cells import VERDICT_TONES
from waveviz.render.cfg.colouring import ONE_RUN, default_key
from waveviz.render.cfg.drawing import active_range
from waveviz.render.single.hardware import PREDICATED_ON, SAMPLES
from waveviz.render.single.tables import brief_block_table, cause_figure
from waveviz.render.single.wording import function_summary, provenance
from waveviz.render.table import Table
from waveviz.render.view import (
    Detail,
    Item,
    Note,
    Pane,
    ShownCause,
    View,
    function_title,
    metric_detail,
)
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import compact, count, listed, percent, plural


def branch_note(branch: Branch, prefix: str = "") -> Note:
    low, high = branch.fewest_splits, branch.most_splits
    splits = ""
    if low == high:
        splits = f"Split {plural(low, 'wave visit')}. " if low else ""
    elif high is not None:
        splits = f"Split {count(low)} to {count(high)} wave visits. "
    return Note(VERDICT_TONES[branch.verdict], branch.verdict, prefix + splits + branch.evidence)


def wave_note(block: BlockResult) -> Note | None:
    if block.wave_reason is None:
        return None
    stale = block.wave_status is WaveStatus.STALE
    reason = WAVE_REASONS[block.wave_reason]
    return Note("warn" if stale else "muted", f"waves {block.wave_status}", f"{reason}.")


def _of_all_copies(row: RankedCause) -> Cause:
    region = {at: share for copy in row.copies for at, share in copy.cause.region.items()}
    return replace(row.cause, region=region)


class FunctionView(View):
    colour_keys = ONE_RUN

    def __init__(self, function: FunctionResult, run: Run, summary: Summary | None = None) -> None:
        """With a `summary`, its causes have the figures that they have there."""
        self._run = run
        self._samples = Samples(run)
        self._causes_in = summary.causes_in if summary else partial(own_causes, run)
        self.function = function
        self.title = function_title(function)
        self.panes = [Pane(function)]
        self.sources = run.sources
        self.default_colour = default_key([function])
        captions = function_summary(function), f"From {listed(list(run.inputs))}"
        self.captions = [*filter(None, captions), provenance(function), *function.counts.notes]

    @lazy_property
    def causes(self) -> Sequence[ShownCause]:
        return self._all_causes()

    def _all_causes(self) -> list[ShownCause]:
        rows = self._causes_in(self.function)
        total = sum(row.weight for row in rows) or 1
        return [
            ShownCause(
                _of_all_copies(row), row.weight / total, partial(cause_figure, self._run, row)
            )
            for row in rows
        ]

    @lazy_property
    def items(self) -> Sequence[Item]:
        return [(block,) for block in range(len(self.function.blocks))]

    def table(self) -> Table:
        return brief_block_table(self.function)

    def notes(self, at: int) -> Sequence[Note]:
        block = self.function.blocks[at]
        branch = branch_note(block.branch) if block.branch else None
        zero = Note("muted", "never ran", "No counted lane reached this block.")
        calls = (
            branch_note(counted_branch(call.splits, call.visits), "Its indirect call: ")
            for call in block.indirect_calls
        )
        return [
            *filter(None, (*calls, branch, zero if block.never_ran else None, wave_note(block)))
        ]

    def figures(self, at: int) -> Sequence[Detail]:
        block = self.function.blocks[at]
        origins = self._origins(block)
        shown = [
            metric_detail(metric, [block], origins.get(metric, ""))
            for metric in metrics.METRICS
            if metric in _ALWAYS_SHOWN or metric.value(block) is not None
        ]
        size, language = [str(block.size)], self.function.counts.language
        instructions = Detail("Instructions", "", language.counted, size, f"in the {language.name}")
        return [*shown, *_bounds(block), *self._hint(block), *self._hardware(at), instructions]

    def _hardware(self, at: int) -> list[Detail]:
        counted, details = instructions_of(self.function, [at]), []
        if (on := avg_predicated_on(cost_of(self.function.counts, [at]), counted)) is not None:
            details.append(Detail(PREDICATED_ON.title, "", PREDICATED_ON.help, [f"{on:.1f}"]))
        if (share := self._samples.share(self.function, samples_in(counted))) is not None:
            details.append(Detail(SAMPLES.title, "", _SAMPLES, [percent(share)], "sampled"))
        return details

    def _origins(self, block: BlockResult) -> dict[metrics.Metric, str]:
        counts = self.function.counts
        slot = counts.slots[block.index]
        origins = dict.fromkeys(metrics.COUNTS.values(), f"counter {slot}")
        if counts.route is Route.RECORDING:
            emulated = (recorded := self.function.recorded) and recorded.is_emulated
            origins = dict.fromkeys(origins, "emulated" if emulated else "recorded")
        elif counts.route is Route.REPORT:
            origins = dict.fromkeys(origins, "measured")
        elif counts.route is Route.METADATA:
            weights = "branch weights" if block.lanes_exact else "estimated from weights"
            origins[metrics.LANES] = "entry count" if block.index == 0 else weights
            origins[metrics.WAVES] = "!wave.profile"
        elif slot is None:
            origins |= {metrics.LANES: "by flow from counters", metrics.WAVES: "dense counter"}
        return {
            metric: "not measured" if metric.value(block) is None else origin
            for metric, origin in origins.items()
        }

    def _hint(self, block: BlockResult) -> list[Detail]:
        if block.uniform_hint is None:
            return []
        value = "uniform" if block.uniform_hint else "not uniform"
        origin = "hint in the IR" if self.function.counts.route is Route.METADATA else ""
        return [Detail("LLVM's cut", "U / L ≥ 90%", metrics.UNIFORMITY.help, [value], origin)]


_ALWAYS_SHOWN = metrics.LANES, metrics.WAVES, metrics.UNIFORM
_SAMPLES = "The share of the kernel's warp samples that lie in this block, stalled or not."
_BOUNDS = "A wave that is not full has between 1 and S − 1 active lanes."


def _bounds(block: BlockResult) -> list[Detail]:
    if not (active := active_range(block)) or not (waves := metrics.wave_bounds(block)):
        return []
    few, many = waves
    visits = f"{compact(few)} to {compact(many)}" if few != many else count(few)
    lanes = " to ".join(f"{end:.1f}" for end in dict.fromkeys(active))
    return [
        Detail("Waves, bounds", "from L, U and S", _BOUNDS, [visits]),
        Detail("Active lanes, bounds", "L / W", _BOUNDS, [lanes]),
    ]
