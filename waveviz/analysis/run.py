"""Every function of a run."""

import re
from dataclasses import dataclass
from functools import cached_property

from waveviz.analysis.function import FunctionResult
from waveviz.analysis.lookup import find_function
from waveviz.inputs.run import Run

_SHARED_DEFINITION = re.compile(r"define (?:linkonce|weak|available_externally)")


@dataclass(frozen=True, eq=False)
class RunResult:
    run: Run
    wave_size: int | None = None
    """Used where neither the profile nor the IR gives one."""

    @property
    def label(self) -> str:
        return self.run.label

    @cached_property
    def functions(self) -> tuple[FunctionResult, ...]:
        """In text order."""
        results = []
        seen: set[tuple[int, str]] = set()
        for unit in self.run.units:
            for symbol, function in unit.forms[0].functions.items():
                # A template that several modules define has one record, so it counts once.
                key = id(unit.profile), symbol
                if key in seen and unit.profile and _SHARED_DEFINITION.match(function.header):
                    continue
                seen.add(key)
                forms = (m.functions[symbol] for m in unit.forms if symbol in m.functions)
                results.append(
                    FunctionResult(tuple(forms), unit.profile, self.wave_size, unit.witnesses)
                )
        return tuple(results)

    @cached_property
    def keys(self) -> dict[FunctionResult, str]:
        """A name for each function that `function` finds it by: its symbol, numbered if shared."""
        namesakes: dict[str, list[FunctionResult]] = {}
        for function in self.functions:
            namesakes.setdefault(function.symbol, []).append(function)
        return {
            function: symbol if len(sharing) == 1 else f"{symbol}#{number}"
            for symbol, sharing in namesakes.items()
            for number, function in enumerate(sharing, 1)
        }

    def function(self, name: str) -> FunctionResult:
        return find_function(self.keys, name)

    @property
    def notes(self) -> list[str]:
        """An indexed profile is checked as it is read, so these can grow."""
        warnings = (note for profile in self.run.profiles.values() for note in profile.warnings)
        return list(dict.fromkeys([*self.run.notes, *warnings]))
