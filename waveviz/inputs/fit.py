"""Whether files are of the same code, and so go together."""

from collections.abc import Sequence
from itertools import islice

from waveviz.inputs.entries import Entry
from waveviz.inputs.units import DuplicateModule, Unit, pair_units
from waveviz.mapping.records import stored_names
from waveviz.mapping.route import Mapper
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


def ir_that_fits(profile: Entry, offered: Sequence[Entry]) -> list[Entry]:
    """`offered` is oldest first. Of files that cannot all go with the profile, the newest yield."""
    kept = [entry for entry in offered if not why_apart(profile, entry)]
    # The planner chooses among builds of one module.
    while (clash := _clash(profile, kept)) and not isinstance(clash, DuplicateModule):
        kept.pop()
    return kept


def functions_placed(profile: Entry, ir: Entry, most: int | None = None) -> set[str]:
    """The symbols of those that get the profile's counts, among the `most` first of each module."""
    try:
        placed: set[str] = set()
        for unit in pair_units(ir.modules, profile.profile_sum)[0]:
            mapper, functions = Mapper(unit.profile), islice(unit.ir[0].functions.values(), most)
            placed.update(f.symbol for f in functions if not mapper.counts(f).unmapped_reason)
    except WavevizError:
        # It says so when its run is loaded.
        return set()
    return placed


def fits_as_well(profile: Entry, ir: Entry, in_use: Sequence[Entry]) -> bool:
    """Whether none of its functions lacks counts that the IR in use gets."""
    if why_apart(profile, ir):
        return False
    rivals = (other for other in in_use if share_code(ir, other))
    counted = {symbol for other in rivals for symbol in functions_placed(profile, other)}
    return counted & ir.symbols <= functions_placed(profile, ir)


def holds_rival_builds(profile: Entry, ir: Sequence[Entry]) -> bool:
    """Whether several of them could each be the module that was profiled."""
    return isinstance(_clash(profile, ir), DuplicateModule)


def _clash(profile: Entry, ir: Sequence[Entry]) -> WavevizError | None:
    """What several raise together. One alone says what is wrong when its run is loaded."""
    try:
        if len(ir) > 1:
            pair_units([module for entry in ir for module in entry.modules], profile.profile_sum)
    except WavevizError as error:
        return error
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
