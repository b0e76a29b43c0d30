"""Writes a unit's `waveviz::Module` (runtime/program.h) as IR."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from waveviz.record.backend import DeviceUnit
from waveviz.record.constants import Constants, array
from waveviz.record.cpu.segments import SEGMENT_TYPE, Segment
from waveviz.record.cpu.wave_size import native_wave_size

# All units are added before any starts, and all start before the user's constructors.
_CONSTRUCTORS = """
declare void @waveviz_add_module(ptr)
declare void @waveviz_start()
define internal void @waveviz.add() {
  call void @waveviz_add_module(ptr MODULE)
  ret void
}
@llvm.global_ctors = appending global [2 x {i32, ptr, ptr}] [
  {i32, ptr, ptr} {i32 101, ptr @waveviz.add, ptr null},
  {i32, ptr, ptr} {i32 102, ptr @waveviz_start, ptr null}]
"""


def module_symbol(unit_id: str) -> str:
    return f"@waveviz_module_{unit_id}"


class Tables(NamedTuple):
    segments: Sequence[Segment]
    symbols: Mapping[str, str]
    """The global that each name stands for."""
    launch_bounds: Mapping[str, int]

    def text(self, unit: DeviceUnit, constants: Constants) -> str:
        segments = [
            [
                f"ptr @waveviz_unit_{unit.id}",
                constants.string(segment.line),
                f"i32 {segment.block_site}, i32 {segment.end_site}, i32 {segment.side}",
                f"i32 {segment.rank}, i32 {segment.rank_after_back_edge}",
                f"i32 {segment.weight}, i32 0",
                f"i8 {segment.begins:d}, i8 {segment.ends:d}, i8 {segment.loop:d}",
            ]
            for segment in self.segments
        ]
        symbols = [
            (constants.string(name), f"ptr {at}", f"i64 {self.launch_bounds.get(name, 0)}")
            for name, at in self.symbols.items()
        ]
        fields = [
            f"{constants.string(unit.job.architecture or '')}, i64 {native_wave_size(unit.job)}",
            f"ptr @waveviz.segments, i64 {len(segments)}",
            constants.table("{ptr, ptr, i64}", symbols),
        ]
        kind, module = ", ".join(["ptr, i64"] * len(fields)), module_symbol(unit.id)
        lines = [
            f"@waveviz_unit_{unit.id} = external global i8",
            f"@waveviz.segments = internal global {array(SEGMENT_TYPE, segments)}",
            f"{module} = weak global {{{kind}}} {{{', '.join(fields)}}}",
        ]
        return "\n".join(lines) + _CONSTRUCTORS.replace("MODULE", module)
