"""Whether files are of the same code, and so go together."""

from collections.abc import Sequence

from waveviz.inputs.entries import Entry
from waveviz.inputs.units import DuplicateModule, Unit, pair_units
from waveviz.inputs.unused import Unused
from waveviz.mapping.records import stored_names
from waveviz.model.errors import WavevizError

NOTHING_IN_COMMON = "they have no function in common"
# Programs that have nothing to do with each other all have one.
_MAIN = "main"


def share_code(one: Entry, other: Entry) -> bool:
    """Of entries with IR or reports."""
    return one.symbols == other.symbols or bool((one.symbols & other.symbols) - {_MAIN})


def why_apart(profile: Entry, ir: Entry) -> str | None:
    """A clause that lays the fault on neither."""
    try:
        units, _ = pair_units(ir.modules, profile.profile_sum)
        if any(map(_has_a_record, units)):
            return None
    except WavevizError as error:
        return str(error).removesuffix(".")
    return NOTHING_IN_COMMON


def ir_that_fits(profile: Entry, offered: Sequence[Entry]) -> tuple[list[Entry], list[Unused]]:
    """`offered` is oldest first. Of files that cannot all go with the profile, the newest yield."""
    apart = {entry: why for entry in offered if (why := why_apart(profile, entry))}
    kept = [entry for entry in offered if entry not in apart]
    while len(kept) > 1 and (why := _conflict(profile, kept)):
        apart[kept.pop()] = why
    return kept, [
        Unused(entry.name, f"it does not go with {profile.name} ({why})")
        for entry, why in apart.items()
    ]


def _conflict(profile: Entry, ir: Sequence[Entry]) -> str | None:
    try:
        pair_units([module for entry in ir for module in entry.modules], profile.profile_sum)
    except WavevizError as error:
        # The planner chooses among builds of one module.
        return None if isinstance(error, DuplicateModule) else error.cause
    return None


def _has_a_record(unit: Unit) -> bool:
    if not (profile := unit.profile):
        return False
    module = unit.ir[0]
    own = [f for symbol, f in module.functions.items() if symbol != _MAIN]
    named = any(stored_names(profile, function) for function in own or module.functions.values())
    # Options can give functions other names, which only their counter calls tell.
    stated = (name for name in module.profiled_names if name != _MAIN)
    return named or any(map(profile.find, stated))
