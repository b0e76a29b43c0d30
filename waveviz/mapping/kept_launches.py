"""The launches, grids and waves that a recording's processes kept, as those of one run."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, chain

from waveviz.ir.code import CodeFunction
from waveviz.model.launches import Launch
from waveviz.profile.launches import StoredGrid, StoredLaunches, StoredWave
from waveviz.profile.stored import FunctionKey
from waveviz.support.lazy import lazy_property


class KeptLaunches:
    """Each process's launches follow those of the one before."""

    def __init__(
        self, processes: Sequence[StoredLaunches], functions: Mapping[FunctionKey, CodeFunction]
    ) -> None:
        self._processes = processes
        self.functions = functions
        *self._firsts, self.count = accumulate((each.count for each in processes), initial=0)

    @lazy_property
    def by_kernel(self) -> dict[CodeFunction, list[Launch]]:
        """They are fewer than `count` if the list was cut."""
        found: dict[CodeFunction, list[Launch]] = {kernel: [] for kernel in self.totals}
        for first, process in zip(self._firsts, self._processes, strict=True):
            for index, kernel, grid, block, issued, work, entry_idle in process.launches:
                found[self.functions[kernel]].append(
                    Launch(
                        first + index,
                        kernel.symbol,
                        grid,
                        block,
                        issued,
                        work,
                        entry_idle=entry_idle,
                    )
                )
        return found

    @lazy_property
    def launches(self) -> list[Launch]:
        return sorted(chain(*self.by_kernel.values()), key=lambda launch: launch.index)

    @lazy_property
    def totals(self) -> dict[CodeFunction, tuple[int, int]]:
        """What each kernel issued, and its work, with its callees and over all its launches."""
        totals: dict[CodeFunction, tuple[int, int]] = {}
        for each in (kernel for process in self._processes for kernel in process.kernels):
            issued, work = totals.get(kernel := self.functions[each.kernel], (0, 0))
            totals[kernel] = issued + each.issued, work + each.work
        return totals

    def grid(self, launch: int) -> StoredGrid | None:
        process, index = self._within(launch)
        return replace(process.grids[index], launch=launch) if index in process.grids else None

    @lazy_property
    def waves(self) -> list[StoredWave]:
        pairs = zip(self._firsts, self._processes, strict=True)
        return [replace(w, launch=first + w.launch) for first, each in pairs for w in each.waves]

    def _within(self, launch: int) -> tuple[StoredLaunches, int]:
        at = bisect_right(self._firsts, launch) - 1
        return self._processes[at], launch - self._firsts[at]
