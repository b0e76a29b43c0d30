"""Launches, grids and waves in words."""

from collections import Counter
from itertools import groupby

from waveviz.analysis.answers import CauseKind
from waveviz.analysis.causes.messages import kind_name
from waveviz.analysis.launches.grid import Grid
from waveviz.analysis.launches.launches import Launches
from waveviz.analysis.launches.wave import IdleCause, Wave
from waveviz.model.launches import Launch, Shape
from waveviz.render.cells import place_cell
from waveviz.support.phrases import compact, count, lanes_of, percent, plural

_RECORD = "`waveviz record --on cpu`"
GRID_COLOURINGS = {"issued": "Instructions issued", "idle": "Share of slots idle"}
_MOST_RANGES = 6
ROLES = (
    "A kernel's worst wave is the one with the most idle slots. Its typical ones are drawn by "
    "lot from their places, so they are the same every time, whatever they cost."
)


def why_no_launches(launches: Launches) -> str:
    run = launches.run
    if any(each.sampling for each in run.recorded):
        return "Launches are not sampled: show this recording at sampling 0 to see them."
    if run.launches:
        return "None of this report's launches has counts: profile again with `ncu --set full`."
    return (
        "These counts are sums over the program: for its launches, grids and waves, record it "
        f"anew with {_RECORD}, or open an Nsight Compute report for its launches."
    )


def why_no_lanes(launches: Launches) -> str:
    if not launches.counted:
        return why_no_launches(launches)
    if not launches.has_lanes:
        return f"A GPU does not tell of single workgroups or waves: only {_RECORD} does."
    return "This launch was among too many to keep: choose it with `waveviz record --launch-skip`."


def launch_sentence(launches: Launches, launch: Launch) -> str:
    cost, program = launches.cost(launch), launches.run.cost
    name = f"Launch {launch.index}, of {launches.kernels[launch.index].short_name},"
    text = f"{name} issues {compact(launch.issued or 0)} instructions"
    if cost.share_of_slots is not None:
        text += f" and idles {percent(cost.share_of_slots)} of its slots"
    if launch is launches.worst and cost.idle_slots and launches.counted[1:]:
        share = percent(min(cost.idle_slots / (program.idle_slots or 1), 1))
        every = count(len(launches.counted) + launches.left_out)
        text += f". Of the {every} launches it has the most idle slots: {share} of them"
    return f"{text}."


def grid_caption(launches: Launches, grid: Grid) -> str:
    block = grid.launch.block or (1, 1, 1)
    lanes = " × ".join(map(str, _used(block, block, grid.shape)))
    idle = percent(launches.cost(grid.launch).share_of_slots or 0)
    return (
        f"{plural(grid.workgroups, 'workgroup')} of {lanes} lanes: "
        f"{compact(grid.launch.issued or 0)} issued, {idle} of the slots idle"
    )


def grid_sentence(grid: Grid) -> str | None:
    if not (few := grid.concentration):
        return None
    verb = "issues" if few.workgroups == 1 else "issue"
    heaviest = grid.stored.heaviest[0]
    times = heaviest.issued * grid.workgroups / (grid.launch.issued or 1)
    return (
        f"{count(few.workgroups)} of its {count(grid.workgroups)} workgroups {verb} "
        f"{percent(few.share)} of the launch's instructions, and workgroup "
        f"{place(heaviest.at, grid.shape)} issues {times:,.0f} times the mean. "
        "A GPU waits for its last workgroup, so fuller waves may still be slower."
    )


def wave_name(launches: Launches, wave: Wave) -> str:
    role = "The worst wave" if wave.role == "worst" else "A typical wave"
    return f"{role} of {wave.kernel.short_name}: {wave_place(launches, wave)}"


def wave_place(launches: Launches, wave: Wave) -> str:
    workgroup = place(wave.workgroup, launches.by_index[wave.launch].grid)
    return f"launch {wave.launch}, workgroup {workgroup}, wave {wave.stored.wave}"


def wave_sentence(wave: Wave) -> str:
    cost = wave.cost
    text = (
        f"It issues {compact(cost.issued or 0)} instructions, with "
        f"{lanes_of(cost.avg_active_lanes or 0, wave.size)} lanes active."
    )
    if wave.is_cut:
        kept = f"{len(wave.steps):,} of its {plural(wave.stored.step_count, 'step')}"
        text += f" Only the first {kept} were kept"
        if cost.idle_slots:
            share = percent(sum(wave.idle_slots.values()) / cost.idle_slots)
            text += f", which hold {share} of its idle slots"
        return f"{text}."
    for name, slots in idle_by_name(wave).most_common(1):
        text += f" {percent(slots / (cost.slots or 1))} of its slots are {name}."
    return text


def idle_by_name(wave: Wave) -> Counter[str]:
    """Copies of one test have one name."""
    slots = Counter[str]()
    for cause, amount in wave.idle_slots.items():
        slots[cause_name(cause)] += amount
    return slots


def cause_name(cause: IdleCause) -> str:
    if cause.kind is CauseKind.ENTRY:
        return "never given a thread"
    where = cause.location or place_cell(cause.function, cause.block).text
    return f"idled by the {kind_name(cause.function.counts, cause.kind, cause.block)} at {where}"


def place(workgroup: Shape, grid: Shape | None) -> str:
    used = _used(workgroup, grid or (2, 2, 2))
    return f"({', '.join(map(str, used))})" if used[1:] else str(used[0])


def _used(values: Shape, *shapes: Shape) -> tuple[int, ...]:
    """Without the last dimensions, if none of the shapes has them."""
    sizes = (at for shape in shapes for at, size in enumerate(shape, 1) if size > 1)
    return values[: max(sizes, default=1)]


def lane_ranges(mask: int) -> str:
    """Such as "0–3, 8"."""
    lanes = [lane for lane in range(mask.bit_length()) if mask >> lane & 1]
    runs = [
        [lane for _, lane in run] for _, run in groupby(enumerate(lanes), lambda p: p[1] - p[0])
    ]
    texts = [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return ", ".join(texts[:_MOST_RANGES]) + (", …" if texts[_MOST_RANGES:] else "")
