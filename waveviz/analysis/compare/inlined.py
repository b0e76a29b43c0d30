"""One function of the source across runs, whether it was called or inlined in each."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from waveviz.analysis.calls import CallSite
from waveviz.analysis.cost import sum_costs
from waveviz.analysis.figures import BlockPart, Figures, parts_of
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.inclusive import InclusiveCosts, WithCallees
from waveviz.analysis.inlined import Definition
from waveviz.analysis.run import Run
from waveviz.support import setting_names
from waveviz.support.phrases import listed


class SourceFunction(NamedTuple):
    figures: Figures
    """Of its own body and its inlined copies together."""
    called: bool
    hosts: list[FunctionResult]
    """The functions that it ran inlined in."""
    run: Run
    definitions: frozenset[Definition]

    @property
    def with_callees(self) -> WithCallees:
        """With the functions that its own instructions call."""
        calls = InclusiveCosts(self.run, self.run.counted).calls
        every = [call for caller in calls.values() for call in caller]
        own = [(site, part) for site, part in every if self._makes(site)]
        unknown = {site.callee for site, part in every if part.estimate or not self._makes(site)}
        known = (part.cost for site, part in own if site.callee not in unknown)
        left_out = dict.fromkeys(site.callee for site, _ in own if site.callee in unknown)
        return WithCallees(sum_costs([self.figures.cost, *known]), list(left_out))

    def _makes(self, site: CallSite) -> bool:
        stack = site.caller.counts.locations.stack(site.instruction)
        frames = filter(None, (*stack, site.caller.home))
        is_itself = site.callee.home and Definition.of(site.callee.home) in self.definitions
        return not is_itself and any(Definition.of(frame) in self.definitions for frame in frames)


def counterpart(base: Run, definitions: frozenset[Definition], run: Run) -> SourceFunction | None:
    """What ran in `run` of a function that ran in the base. Its `definitions` share one line.

    An edit moves lines, so namesakes in a file pair in order, if both runs have as many.
    """
    before, after = (_namesakes(each, definitions) for each in (base, run))
    line = next(iter(definitions)).line
    if len(before) == len(after):
        line = dict(zip(sorted(before), sorted(after), strict=True)).get(line, line)
    if not (found := after.get(line)):
        return None
    bodies = [f for f in run.functions if f.ran and f.home and Definition.of(f.home) in found]
    inlined = run.inlining.function("", [d for d in found if d in run.inlining.definitions])
    parts: list[BlockPart] = [part for body in bodies for part in parts_of(body)]
    parts += (part for part in inlined.figures.parts if part.function not in bodies)
    return SourceFunction(Figures(parts), bool(bodies), inlined.hosts, run, frozenset(found))


def only_inlined(side: str, hosts: Sequence[FunctionResult]) -> str:
    """Why a function that one run calls cannot be compared whole."""
    names = listed([host.short_name for host in hosts])
    return (
        f"In the {side} it ran only inlined, and counts as part of {names}. "
        f"For its own figures, name it with {setting_names.FUNCTION}."
    )


def _namesakes(run: Run, definitions: frozenset[Definition]) -> dict[int, list[Definition]]:
    """Those that ran, by line. Two runs' sources may lie in different folders."""

    def name(definition: Definition) -> tuple[str, str]:
        return definition.name, PurePosixPath(definition.path).name

    wanted = set(map(name, definitions))
    called = (Definition.of(f.home) for f in run.functions if f.ran and f.home)
    found = defaultdict(list)
    for each in dict.fromkeys([*run.inlining.definitions, *called]):
        if name(each) in wanted:
            found[each.line].append(each)
    return found
