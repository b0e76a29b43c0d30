"""Where in the pipeline a module seems to come from."""

from itertools import islice
from weakref import WeakKeyDictionary

from waveviz.ir.module import Module
from waveviz.ir.syntax import keywords
from waveviz.model.limits import MAX_SURVEYED_FUNCTIONS

OPTIMISED = "already optimised"
_INFERRED_LATE = {"nofree", "nosync", "nocapture", "captures"}
_STAGES: WeakKeyDictionary[Module, str | None] = WeakKeyDictionary()


def other_stage(module: Module) -> str | None:
    """What the module seems to be, if not the IR that an optimising build instruments."""
    if module not in _STAGES:
        _STAGES[module] = _guess_stage(module)
    return _STAGES[module]


def _guess_stage(module: Module) -> str | None:
    functions = list(islice(module.functions.values(), MAX_SURVEYED_FUNCTIONS))
    words = [keywords(function.attributes) for function in functions]
    if sum("optnone" in each for each in words) * 2 > len(words):
        return "built with -O0"
    # Local functions may have come from a device library, which is optimised already.
    if any(each & _INFERRED_LATE and "internal" not in each for each in words):
        return OPTIMISED
    if not any("local_unnamed_addr" in each for each in words) and " alloca " in module.text:
        return "front-end output that no pass has simplified"
    return None
