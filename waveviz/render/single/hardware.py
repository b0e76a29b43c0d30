"""A run's launches and times, and what only hardware counts, in tables and sentences."""

from collections.abc import Iterator, Sequence

from waveviz.analysis.cost import sum_costs
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.hardware import LEAST_SAMPLES, Samples, predicated_on_in
from waveviz.analysis.ranking.summary import RankedCause
from waveviz.analysis.run import Run
from waveviz.model.launches import total_time
from waveviz.render.table import Column
from waveviz.support.phrases import duration, lanes_of, percent

TIME = Column(
    "time_ns", "Time", "number", "Measured by Nsight Compute. A kernel's includes its callees'."
)
PREDICATED_ON = Column(
    "avg_predicated_on_lanes",
    "Predicated on",
    "number",
    "Avg. active lanes, less those that an instruction's predicate turned off. Nsight's Avg. "
    "Predicated-On Threads Executed.",
)
SAMPLES = Column(
    "share_of_samples",
    "Kernel's samples",
    "number",
    "The share of its kernel's warp samples that lie in the code that it idles, however few "
    "lanes it idles there. It shows where waves spent their time, and is not time to be saved. "
    f"A kernel with under {LEAST_SAMPLES} samples has no share.",
    needs_help=True,
)


def sample_sentences(run: Run, worst: RankedCause) -> Iterator[str]:
    if (share := Samples(run).in_code_idled_by(worst)) is not None:
        module = worst.function.forms[0].module
        kernel = next(f for f in run.functions if f.forms[0].module is module and f.launches)
        took = f", and that kernel took {duration(time)}" if (time := kernel.time_ns) else ""
        held = f"{percent(share)} of {kernel.short_name}'s samples"
        yield f"The code that it idles holds {held}{took}."


def measured_sentences(functions: Sequence[FunctionResult]) -> Iterator[str]:
    launches = [launch for function in functions for launch in function.launches]
    if (time := total_time(launches)) is not None:
        some = f"The {len(launches):,} launches that were counted" if launches[1:] else "The launch"
        yield f"{some} took {duration(time)}."
    if (on := predicated_on_in(functions)) is not None:
        cost = sum_costs(function.cost for function in functions)
        active = lanes_of(cost.avg_active_lanes or 0, cost.wave_size)
        yield f"On average {active} lanes were active, and {on:.1f} had their predicate on."
