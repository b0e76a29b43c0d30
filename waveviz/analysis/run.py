"""Every function of a run."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property

from waveviz.analysis.function import FunctionResult
from waveviz.inputs.recognise import listed
from waveviz.inputs.run import Run
from waveviz.model.errors import WavevizError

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
                results.append(FunctionResult(tuple(forms), unit.profile, self.wave_size))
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
        """Match the symbol, then the demangled name, then the short name."""
        for names_of in (
            lambda f: (f.symbol, self.keys[f]),
            lambda f: (f.name,),
            lambda f: (f.short_name,),
            lambda f: (f.short_name.rpartition("::")[2],),
        ):
            matches = [function for function in self.functions if name in names_of(function)]
            if len(matches) == 1:
                return matches[0]
            if matches:
                choices = [
                    f"{self.keys[f]} ({f.name} in {f.forms[0].module.name})" for f in matches
                ]
                raise WavevizError(
                    f"{name} could be any of {len(matches)} functions",
                    fix=f"Choose one: {listed(choices, most=20)}.",
                )
        known = list(dict.fromkeys(function.short_name for function in self.functions))
        close = get_close_matches(name, known, n=5) or known
        raise WavevizError(
            f"no function is named {name}",
            fix=f"Try one of: {listed(close)}." if close else "Add the IR that defines it.",
        )
