"""A run's launches, with one of them and one of its waves chosen."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from waveviz.analysis.launches.grid import Grid
from waveviz.analysis.launches.launches import Launches
from waveviz.analysis.launches.wave import Wave
from waveviz.model.errors import WavevizError
from waveviz.model.launches import Launch
from waveviz.render.launches import wording
from waveviz.render.launches.tables import launch_data, launch_table
from waveviz.render.marks import Mark, marks_of, recorded_data
from waveviz.render.report import Report
from waveviz.render.table import Cell, Column, Row, Table, number, words
from waveviz.support import setting_names
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import compact, count, lanes_of

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_MOST_ROWS = 500


class LaunchReport(Report):
    def __init__(
        self,
        launches: Launches,
        launch: int | None = None,
        wave: int | None = None,
        colour: str | None = None,
    ) -> None:
        """By default, the launch with the most idle slots. `wave` is a position among the kept."""
        self.launches = launches
        self.title, self.inputs = launches.run.label, launches.run.inputs
        if colour not in (None, *wording.GRID_COLOURINGS):
            fix = f"Choose from: {', '.join(wording.GRID_COLOURINGS)}."
            raise WavevizError(f"a grid has no colouring called {colour}", fix=fix)
        self.colour = colour or "issued"
        self.wave = self._kept_wave(wave)
        index = self.wave.launch if self.wave and launch is None else launch
        self.launch = launches.worst if index is None else self._launch(index)
        if self.launch and not self.wave:
            self.wave = launches.wave_of(self.launch)

    def _launch(self, index: int) -> Launch:
        if any(start <= index < end for start, end in self.launches.gaps):
            fix = "Choose it with `waveviz record --launch-skip`."
            raise WavevizError(f"launch {index} was among too many to keep", fix=fix)
        if index not in self.launches.kernels:
            fix = f"{setting_names.LAUNCHES} lists them."
            raise WavevizError(f"there are no counts of launch {index}", fix=fix)
        return self.launches.by_index[index]

    def _kept_wave(self, position: int | None) -> Wave | None:
        if position is not None and not 0 <= position < len(self.launches.waves):
            fix = f"{setting_names.KEPT_WAVES} lists them."
            raise WavevizError(f"there is no kept wave {position}", fix=fix)
        return None if position is None else self.launches.waves[position]

    @lazy_property
    def grid(self) -> Grid | None:
        return self.launches.grid(self.launch) if self.launch else None

    @property
    def findings(self) -> Sequence[str]:
        launches = self.launches
        if self.launch is None:
            return [wording.why_no_launches(launches)]
        found = [wording.launch_sentence(launches, self.launch)]
        found += (
            [wording.grid_sentence(self.grid) or ""] if self.grid else [self.why_no_chart("grid")]
        )
        if self.wave and self.wave.launch != self.launch.index:
            found.append(f"No wave of launch {self.launch.index} was kept, so this is another's.")
        if self.wave:
            found.append(
                f"{wording.wave_name(launches, self.wave)}. {wording.wave_sentence(self.wave)}"
            )
        return list(filter(None, found))

    @property
    def marks(self) -> Sequence[Mark]:
        return marks_of(self.launches.run.recorded)

    @property
    def notes(self) -> Sequence[str]:
        notes = [wording.ROLES] if self.wave else []
        if left_out := self.launches.left_out:
            notes.append(f"{count(left_out)} more launches were counted, but are not listed.")
        return [*notes, *self.launches.run.notes]

    def tables(self, most: int | None = None) -> Sequence[Table]:
        return [
            self.wave_table(),
            launch_table(self.launches, most or _MOST_ROWS).known(),
        ]

    def main_table(self) -> Table:
        return launch_table(self.launches)

    def wave_table(self) -> Table:
        columns = [
            Column("kept", "Wave", "number", "Its number among the kept waves, from 0."),
            Column("kernel", "Kernel", "code"),
            Column("role", "Kept as", help=wording.ROLES),
            Column("place", "Where"),
            Column("issued", "Issued", "number"),
            Column("avg_active_lanes", "Active lanes", "number"),
            Column("steps", "Steps kept", "number", "A step is one visit to a block."),
        ]
        rows = []
        for position, wave in enumerate(self.launches.waves):
            cost, kept = wave.cost, len(wave.stored.visits)
            active = cost.avg_active_lanes or 0
            cells = [
                number(position, str),
                *map(words, (wave.kernel.short_name, wave.role)),
                words(wording.wave_place(self.launches, wave)),
                number(cost.issued, compact),
                Cell(active, lanes_of(active, wave.size), active / wave.size, "active"),
                Cell(
                    kept, f"{kept:,} of {wave.stored.step_count:,}" if wave.is_cut else count(kept)
                ),
            ]
            rows.append(Row(cells, {"kept": position}))
        return Table("Kept waves", columns, rows)

    @property
    def chart_makers(self) -> Mapping[str, Callable[[], "Figure | None"]]:
        from waveviz.render.launches.grid_chart import grid_chart
        from waveviz.render.launches.launch_chart import launch_chart
        from waveviz.render.launches.wave_chart import wave_chart

        launches, wave, grid = self.launches, self.wave, self.grid
        kernel = launches.kernels[grid.launch.index].short_name if grid else ""
        return {
            "launches": lambda: launch_chart(launches, self.launch),
            "grid": lambda: grid_chart(grid, kernel, self.colour, launches.waves) if grid else None,
            "wave": lambda: (
                wave_chart(wave, wording.wave_name(launches, wave), launches.run) if wave else None
            ),
        }

    def chart_captions(self, kind: str) -> list[str]:
        if kind == "wave" and self.wave:
            return [wording.wave_sentence(self.wave)]
        if kind == "grid" and self.grid:
            captions = (
                wording.grid_caption(self.launches, self.grid),
                wording.grid_sentence(self.grid),
            )
            return list(filter(None, captions))
        return []

    def why_no_chart(self, kind: str) -> str:
        why = wording.why_no_launches if kind == "launches" else wording.why_no_lanes
        return why(self.launches)

    def data(self) -> dict[str, Any]:
        run = self.launches.run
        return {
            "headline": self.findings[0],
            **recorded_data(run.recorded),
            "caveats": self.caveats,
            "launches": list(map(launch_data, run.launches)),
            "waves": list(map(wave_data, self.launches.waves)),
            "notes": self.notes,
        }


def wave_data(wave: Wave) -> dict[str, Any]:
    return {
        "launch": wave.launch,
        "workgroup": list(wave.workgroup),
        "wave": wave.stored.wave,
        "kernel": wave.kernel.symbol,
        "role": wave.role,
        "issued": wave.cost.issued,
        "work": wave.cost.work,
        "cut": wave.is_cut,
        "steps": [
            {"function": function.symbol, "block": function.blocks[block].label, "mask": mask}
            for function, block, mask, _ in wave.steps
        ],
    }
