"""A profile's counters by slot, with no IR."""

from collections.abc import Mapping, Sequence
from typing import Any

from waveviz.analysis.cost import ratio
from waveviz.ir.names import demangle
from waveviz.mapping.advice import DUMP_IR
from waveviz.model.counters import Record
from waveviz.model.profile import Profile
from waveviz.model.profile_names import Name
from waveviz.render.report import Report
from waveviz.render.table import FUNCTION, Cell, Column, Row, Table, number, words
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import compact, count, percent, plural

_SLOT_KINDS = "Without the IR, a block's slot cannot be told from a select's or a waves-only one."


class CountersReport(Report):
    def __init__(
        self, profiles: Mapping[str, Profile], inputs: Sequence[str], notes: Sequence[str]
    ) -> None:
        self._profiles = profiles
        self._notes = notes
        self.title = "Profile counters"
        self.inputs = inputs

    @lazy_property
    def records(self) -> list[tuple[str | None, Record]]:
        """With their targets, the busiest first."""
        found = [(target or None, r) for target, p in self._profiles.items() for r in p.records()]
        return sorted(found, key=lambda item: -sum(item[1].lanes))

    @property
    def findings(self) -> Sequence[str]:
        records = [record for _, record in self.records]
        channels = {
            "lane counts": True,
            "uniformity": any(r.uniform or r.uniform_bits for r in records),
            "wave counts": any(r.waves for r in records),
        }
        held = ", ".join(name for name, present in channels.items() if present)
        return [
            f"{plural(len(records), 'function')}, with {held}.",
            f"A profile does not say which block a counter belongs to. {DUMP_IR}",
        ]

    @property
    def notes(self) -> Sequence[str]:
        warnings = (warning for profile in self._profiles.values() for warning in profile.warnings)
        return list(dict.fromkeys([*self._notes, *warnings]))

    def tables(self, most: int | None = None) -> Sequence[Table]:
        columns = [
            FUNCTION,
            Column("target", "Target"),
            Column("hash", "CFG hash", "code"),
            Column("slots", "Slots", "number"),
            Column("lanes", "Most lanes", "number", "The largest lane count of any slot."),
            Column("waves", "Most waves", "number", "The largest wave count of any slot."),
            Column("uniformity", "In full waves", "number", f"Over all slots. {_SLOT_KINDS}"),
            Column("divergent", "Slots under 90%", "number", "Slots that LLVM marks not uniform."),
            Column("wave_size", "Wave size", "number"),
        ]
        rows = [Row(_overview(*item), {"record": at}) for at, item in enumerate(self.records)]
        return [Table("Functions", columns, rows).known()]

    def main_table(self) -> Table:
        return slot_table(self.records)

    def data(self) -> dict[str, Any]:
        channels = "lanes", "uniform", "uniform_bits", "waves", "wave_size"
        return {
            "functions": [
                {"name": record.name, "hash": f"{record.hash:#018x}", "target": target or None}
                | {channel: getattr(record, channel) for channel in channels}
                for target, profile in self._profiles.items()
                for record in profile.records()
            ]
        }


def _overview(target: str | None, record: Record) -> list[Cell]:
    share = ratio(sum(record.uniform) if record.uniform else None, sum(record.lanes))
    bits = record.uniform_bits
    return [
        words(demangle(Name.parse(record.name).symbol)),
        words(target),
        words(f"{record.hash:#018x}"),
        number(len(record.lanes), count),
        number(max(record.lanes, default=None), compact),
        number(max(record.waves or (), default=None), compact),
        number(share, percent),
        number(bits.count(False) if bits else None, count),
        number(record.wave_size, count),
    ]


def slot_table(records: Sequence[tuple[str | None, Record]]) -> Table:
    columns = [
        Column("name", "Name", "code"),
        Column("target", "Target"),
        Column("hash", "CFG hash", "code"),
        Column("slot", "Slot", "number", _SLOT_KINDS),
        Column("lanes", "Lanes", "number"),
        Column("uniform", "Full-wave lanes", "number"),
        Column("waves", "Waves", "number"),
        Column("uniform_bit", "LLVM's uniformity bit", "number", "LLVM also sets it for 0 of 0."),
    ]
    rows = [
        Row(
            [
                *map(words, (record.name, target, f"{record.hash:#018x}")),
                number(slot, count),
                *(
                    number(channel[slot] if channel and slot < len(channel) else None, count)
                    for channel in (record.lanes, record.uniform, record.waves, record.uniform_bits)
                ),
            ]
        )
        for target, record in records
        for slot in range(len(record.lanes))
    ]
    return Table("Slots", columns, rows)
