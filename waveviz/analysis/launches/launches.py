"""A run's launches, with the grids and the waves that were kept of them."""

from itertools import pairwise

from waveviz.analysis.cost import Cost, counted_cost
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.launches.grid import Grid
from waveviz.analysis.launches.wave import Wave
from waveviz.analysis.run import Run
from waveviz.model.launches import Launch
from waveviz.support.lazy import lazy_property

_MOST_TYPICAL = 3


class Launches:
    def __init__(self, run: Run) -> None:
        self.run = run
        self._kept = next((each.kept for each in run.programs), None)

    @lazy_property
    def kernels(self) -> dict[int, FunctionResult]:
        """By the launch's index. A launch that was not counted has none."""
        return {launch.index: kernel for kernel in self.run.counted for launch in kernel.launches}

    @lazy_property
    def by_index(self) -> dict[int, Launch]:
        return {launch.index: launch for launch in self.run.launches}

    @lazy_property
    def counted(self) -> list[Launch]:
        return [each for each in self.run.launches if each.index in self.kernels and each.issued]

    @property
    def left_out(self) -> int:
        """How many more launches are in the program's counts than in the list."""
        return self._kept.count - len(self.run.launches) if self._kept else 0

    @lazy_property
    def gaps(self) -> list[tuple[int, int]]:
        """Each first launch that was left out, and the next that was not."""
        if not self._kept:
            return []
        edges = [-1, *self.by_index, self._kept.count]
        return [(before + 1, after) for before, after in pairwise(edges) if after > before + 1]

    def cost(self, launch: Launch) -> Cost:
        kernel = self.kernels.get(launch.index)
        if not (kernel and kernel.wave_size) or launch.issued is None or launch.work is None:
            return Cost(launch.work, launch.issued)
        return counted_cost(launch.issued, launch.work, kernel.wave_size)

    def badness(self, launch: Launch) -> tuple[int, int]:
        return self.cost(launch).idle_slots or 0, launch.issued or 0

    @lazy_property
    def worst(self) -> Launch | None:
        """The one with the most idle slots."""
        return max(self.counted, key=self.badness, default=None)

    @property
    def has_lanes(self) -> bool:
        """Whether the input can hold grids and waves at all."""
        return self._kept is not None

    def grid(self, launch: Launch) -> Grid | None:
        stored = self._kept.grid(launch.index) if self._kept else None
        return Grid(launch, stored, self.kernels[launch.index].wave_size or 0) if stored else None

    @lazy_property
    def waves(self) -> list[Wave]:
        """By kernel, the costliest first. A kernel's worst wave comes before its typical ones."""
        if self._kept is None:
            return []
        results = {function.forms[0]: function for function in self.run.functions}
        functions = {key: results[function] for key, function in self._kept.functions.items()}
        by_kernel: dict[FunctionResult, list[Wave]] = {}
        for each in self._kept.waves:
            wave = Wave(each, self.kernels[each.launch], functions)
            by_kernel.setdefault(wave.kernel, []).append(wave)
        totals = self._kept.totals
        kernels = sorted(by_kernel, key=lambda kernel: -totals[kernel.forms[0]][0])
        return [wave for kernel in kernels for wave in _of_all_processes(by_kernel[kernel])]

    def wave_of(self, launch: Launch) -> Wave | None:
        """One that was kept of it or, else, of its kernel."""
        own = [wave for wave in self.waves if wave.kernel is self.kernels.get(launch.index)]
        return min(own, key=lambda wave: wave.launch != launch.index, default=None)

    def wave_showing(self, function: FunctionResult, blocks: set[int]) -> Wave | None:
        """The one in which the cause in these blocks idles most."""

        def idled(wave: Wave) -> int:
            causes = wave.idle_slots.items()
            return sum(n for at, n in causes if at.function is function and at.block in blocks)

        wave = max(self.waves, key=idled, default=None)
        return wave if wave and idled(wave) else None


def _of_all_processes(waves: list[Wave]) -> list[Wave]:
    """Each process keeps its own of a kernel. The typical ones are taken evenly from them."""
    worst = max(
        (wave for wave in waves if wave.role == "worst"),
        key=lambda wave: (wave.cost.idle_slots or 0, wave.cost.issued or 0),
    )
    typical = [wave for wave in waves if wave.role != "worst"]
    return [worst, *typical[:: len(typical) // _MOST_TYPICAL or 1][:_MOST_TYPICAL]]
