"""Reads the launches, grids and waves that a process on the CPU has kept."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal, NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from waveviz.model.launches import Shape
from waveviz.model.recorded import PartingKind
from waveviz.profile.stored import (
    PARTING_KINDS,
    FunctionKey,
    check,
    integer_rows,
    table,
    typed,
)
from waveviz.support.lazy import lazy_property

_Table = NDArray[np.int64]
_HEAVIEST = 32
_MAX_WORKGROUP_LANES = 1024


class KernelTotal(NamedTuple):
    """Exact, with callees, over all its counted launches that ended."""

    kernel: FunctionKey
    launches: int
    issued: int
    work: int


class StoredLaunch(NamedTuple):
    index: int  # type: ignore[assignment]
    """Among the process's counted launches, from 0."""
    kernel: FunctionKey
    grid: Shape
    block: Shape
    issued: int
    work: int
    entry_idle: int
    """The idle slots of lanes that never existed, callees included."""


class Workgroup(NamedTuple):
    at: Shape
    issued: int
    work: int


@dataclass(frozen=True, eq=False)
class StoredGrid:
    """A workgroup's column is x // cell[0], and its row is (z * grid_y + y) // cell[1]."""

    launch: int
    cell: tuple[int, int]
    issued: _Table
    """By row and column."""
    work: _Table
    heaviest: list[Workgroup]
    """The single workgroups that issued most, most first. They are exact whatever the cell."""


class IdleChange(NamedTuple):
    """From this step on, these lanes are idle for this cause, whenever they are idle."""

    step: int
    lanes: int
    kind: PartingKind
    function: FunctionKey
    block: int
    call: int | None


@dataclass(frozen=True)
class StoredWave:
    launch: int
    workgroup: Shape
    wave: int
    role: Literal["worst", "typical"]
    issued: int
    """Like `work` and `step_count`, of the whole wave, even if its steps were cut."""
    work: int
    step_count: int
    causes: list[IdleChange] = field(repr=False)
    visits: list[tuple[FunctionKey, int]] = field(repr=False)
    masks: list[tuple[int, int]] = field(repr=False)
    """Each with the step from which it holds."""

    @lazy_property
    def steps(self) -> list[tuple[FunctionKey, int, int]]:
        """The function, block and mask of its first visits to blocks. Bit 0 is lane 0."""
        spans = pairwise([*self.masks, (len(self.visits), 0)])
        return [(*at, mask) for (start, mask), (end, _) in spans for at in self.visits[start:end]]


@dataclass(frozen=True)
class StoredLaunches:
    count: int
    """All that were counted and ended. `launches` has fewer if the list was cut."""
    kernels: list[KernelTotal]
    launches: Sequence[StoredLaunch]
    grids: Mapping[int, StoredGrid]
    """By the launch's index."""
    waves: Sequence[StoredWave]


def read_launches(
    stored: Any, blocks: Mapping[FunctionKey, _Table], causes: _Table, wave_size: int
) -> StoredLaunches:
    """`blocks` and `causes` are the process's counts, which must hold all that these refer to."""
    functions = list(blocks)
    totals = table(stored["kernels"], width=4)
    _check_costs(totals[:, 2:], wave_size)
    kernels = [KernelTotal(functions[function], *rest) for function, *rest in totals.tolist()]
    check(len({each.kernel for each in kernels}) == len(kernels) and totals[:, 1].all())
    launches = _Launches(table(stored["list"], width=11), kernels, wave_size)
    grids = _Grids(stored, launches, wave_size)
    reader = _WaveReader(blocks, causes, grids, wave_size)
    waves = [reader.read(wave) for wave in typed(stored["waves"], list)]
    return StoredLaunches(launches.total, kernels, launches, grids, waves)


def _check_costs(costs: _Table, wave_size: int) -> None:
    issued, work = costs.T
    check(((issued <= work) & (-(-work // wave_size) <= issued)).all())


class _Launches(Sequence[StoredLaunch]):
    def __init__(self, rows: _Table, kernels: list[KernelTotal], wave_size: int) -> None:
        self.rows, self._kernels = rows, kernels
        self.total = sum(kernel.launches for kernel in kernels)
        index, kernel, (issued, work, entry_idle) = rows[:, 0], rows[:, 1], rows[:, 8:].T
        check((np.diff(index) > 0).all() and int(index[-1]) < self.total)
        check(kernel.max() < len(kernels))
        check(rows[:, 2:9].min() > 0 and rows[:, 2:8].max() < 1 << 32)
        check(rows[:, 5:8].prod(axis=1, dtype=float).max() <= _MAX_WORKGROUP_LANES)
        check(rows[:, 2:5].prod(axis=1, dtype=float).max() < 1 << 62)
        _check_costs(rows[:, 8:10], wave_size)
        check((entry_idle <= issued * wave_size - work).all())
        listed = np.zeros((len(kernels), 3), np.int64)
        np.add.at(listed, kernel, np.column_stack([np.ones_like(issued), issued, work]))
        left_out = np.array([each[1:] for each in kernels]) - listed
        check(left_out.min() >= 0 and not left_out[left_out[:, 0] == 0].any())

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[StoredLaunch]:
        return map(self._launch, self.rows.tolist())

    @overload
    def __getitem__(self, at: int) -> StoredLaunch: ...
    @overload
    def __getitem__(self, at: slice) -> list[StoredLaunch]: ...
    def __getitem__(self, at: int | slice) -> StoredLaunch | list[StoredLaunch]:
        found = self.rows[at].tolist()
        return list(map(self._launch, found)) if isinstance(at, slice) else self._launch(found)

    def _launch(self, row: list[int]) -> StoredLaunch:
        grid, block = (row[2], row[3], row[4]), (row[5], row[6], row[7])
        return StoredLaunch(row[0], self._kernels[row[1]].kernel, grid, block, *row[8:])


class _Grids(Mapping[int, StoredGrid]):
    def __init__(self, stored: Any, launches: _Launches, wave_size: int) -> None:
        self._heads = table(stored["grids"], width=3)
        index, width, height = self._heads.T
        check((np.diff(index) > 0).all() and self._heads[:, 1:].all())
        self._positions = {launch: at for at, launch in enumerate(index.tolist())}
        self._launches = launches.rows[np.searchsorted(launches.rows[:, 0], index)]
        check((self._launches[:, 0] == index).all())
        x, y, z = self._launches[:, 2:5].T
        self._columns = -(-x // width)
        sizes = self._columns * -(-y * z // height)
        self._cells = table([stored["cells"]], len(stored["cells"])).reshape(-1, 2)
        check(sum(sizes.tolist()) == len(self._cells))
        _check_costs(self._cells, wave_size)
        self._starts = np.concatenate([[0], sizes.cumsum()])
        check((np.add.reduceat(self._cells, self._starts[:-1]) == self._launches[:, 8:10]).all())
        self._heaviest = table(stored["heaviest"], width=6)
        owners = [self._positions[launch] for launch in self._heaviest[:, 0].tolist()]
        check((self._heaviest[:, 1:4] < self._launches[owners, 2:5]).all())
        check(set(owners) == set(np.flatnonzero((width > 1) | (height > 1)).tolist()))
        _check_costs(self._heaviest[:, 4:], wave_size)

    def __len__(self) -> int:
        return len(self._positions)

    def __iter__(self) -> Iterator[int]:
        return iter(self._positions)

    def __contains__(self, launch: object) -> bool:
        return launch in self._positions

    def __getitem__(self, launch: int) -> StoredGrid:
        at = self._positions[launch]
        cells = self._cells[self._starts[at] : self._starts[at + 1]]
        _, width, height = self._heads[at].tolist()
        if width == height == 1:
            most = np.argsort(-cells[:, 0], kind="stable")[:_HEAVIEST]
            z, y, x = np.unravel_index(most, self.shape(launch)[0][::-1])
            rows = np.column_stack([x, y, z, cells[most]])
        else:
            rows = self._heaviest[self._heaviest[:, 0] == launch, 1:]
        heaviest = [Workgroup((x, y, z), *cost) for x, y, z, *cost in rows.tolist()]
        issued, work = cells.T.reshape(2, -1, self._columns[at])
        return StoredGrid(launch, (width, height), issued, work, heaviest)

    def shape(self, launch: int) -> tuple[list[int], int]:
        """The launch's grid, and the lanes in each of its workgroups."""
        row = self._launches[self._positions[launch]]
        return row[2:5].tolist(), int(row[5:8].prod())


class _WaveReader:
    def __init__(
        self, blocks: Mapping[FunctionKey, _Table], causes: _Table, grids: _Grids, wave_size: int
    ) -> None:
        self._functions, self._grids, self._wave_size = list(blocks), grids, wave_size
        self._blocks = [set(rows[:, 0].tolist()) for rows in blocks.values()]
        self._causes = set(map(tuple, causes[:, :4].tolist()))

    def read(self, stored: Any) -> StoredWave:
        numbers = [stored[key] for key in ("launch", "wave", "step_count", "issued", "work")]
        row = table([[*stored["workgroup"], *numbers]], width=8)
        _check_costs(row[:, 6:], self._wave_size)
        x, y, z, launch, wave, step_count, issued, work = row[0].tolist()
        grid, lanes = self._grids.shape(launch)
        check((row[0, :3] < grid).all() and wave * self._wave_size < lanes)
        check(stored["role"] in ("worst", "typical"))
        blocks = [self._block(*each) for each in table(stored["blocks"], width=2).tolist()]
        visits = [blocks[at] for at in table([stored["steps"]], len(stored["steps"]))[0].tolist()]
        masks = [(step, mask) for step, mask in self._changes(stored["masks"], 2, len(visits))]
        check(masks[0][0] == 0 and len(visits) <= step_count <= issued)
        causes = [self._cause(*each) for each in self._changes(stored["causes"], 6, len(visits))]
        role = stored["role"]
        return StoredWave(
            launch, (x, y, z), wave, role, issued, work, step_count, causes, visits, masks
        )

    def _block(self, function: int, block: int) -> tuple[FunctionKey, int]:
        check(block in self._blocks[function])
        return self._functions[function], block

    def _changes(self, entries: Any, width: int, steps: int) -> list[list[int]]:
        """Each starts with a step and a mask, which may not fit numpy's signed integers."""
        rows = integer_rows(entries, width)
        order = [0, *(row[0] for row in rows), steps - 1]
        check(order == sorted(order) and all(0 < row[1] < 1 << self._wave_size for row in rows))
        return rows

    def _cause(
        self, step: int, lanes: int, kind: int, function: int, block: int, call: int
    ) -> IdleChange:
        check((kind, function, block, call) in self._causes)
        at = (self._functions[function], block, None if call < 0 else call)
        return IdleChange(step, lanes, PARTING_KINDS[kind], *at)
