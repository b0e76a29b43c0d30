"""A run: one profile or a sum of them, on the functions of its IR."""

import re
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from waveviz.analysis.cost import Cost, sum_costs
from waveviz.analysis.function import FunctionResult, ShortNames
from waveviz.analysis.inlined import InlinedFunction, Inlining
from waveviz.analysis.lookup import find_code, find_function, function_keys
from waveviz.analysis.workers import prepare
from waveviz.inputs.entries import Entry
from waveviz.inputs.load import load_sources, load_units
from waveviz.inputs.plan import RunPlan
from waveviz.inputs.sources import Sources
from waveviz.inputs.units import Unit
from waveviz.inputs.unused import Unused, unused_notes
from waveviz.ir.code import CodeFunction, Language
from waveviz.ir.module import Form, Module, PipelinePoint, as_ir
from waveviz.ir.weights import entry_count
from waveviz.mapping.program import CountedProgram
from waveviz.mapping.records import profile_name
from waveviz.mapping.route import Mapper
from waveviz.model.files import InputFile
from waveviz.model.launches import Launch
from waveviz.model.profile import Profile
from waveviz.model.recorded import Recorded, Stage
from waveviz.support.lazy import lazy_property

_SHARED_DEFINITION = re.compile(r"define (?:linkonce|weak|available_externally)")


@dataclass(frozen=True, eq=False)
class Run:
    label: str
    units: Sequence[Unit]
    profiles: Mapping[str, Profile] = field(default_factory=dict)
    """By target. With no IR, they are all there is to show."""
    inputs: Sequence[str] = ()
    """The files and folders as the user named them."""
    files: Sequence[InputFile] = ()
    sources: Sources = field(default_factory=lambda: Sources([], []))
    input_notes: Sequence[str] = ()
    unused: Sequence[Unused] = ()
    wave_size: int | None = None
    """Used where neither the profile nor the IR gives one."""
    count_files: frozenset[Hashable] = frozenset()
    """The identities of the files that hold its counts."""

    @lazy_property
    def functions(self) -> tuple[FunctionResult, ...]:
        """In text order."""
        defined: list[tuple[Unit, CodeFunction]] = []
        by_record: defaultdict[tuple[Profile | None, str], list[CodeFunction]] = defaultdict(list)
        for unit in self.units:
            for function in unit.forms[0].functions.values():
                if unit.recording:
                    if unit.recording.lists(function):
                        defined.append((unit, function))
                    continue
                earlier = by_record[unit.profile, profile_name(as_ir(function))]
                # A template that several modules define has one record, so it counts once.
                is_copy = earlier and _SHARED_DEFINITION.match(function.header)
                if not (is_copy and (unit.profile or self._repeats(unit, function, earlier))):
                    defined.append((unit, function))
                    earlier.append(function)
        names = ShortNames([function for _, function in defined])

        def result(unit: Unit, function: CodeFunction) -> FunctionResult:
            symbol, profile = function.symbol, unit.profile
            forms = tuple(form.functions[symbol] for form in unit.forms if symbol in form.functions)
            sharing = by_record[profile, profile_name(as_ir(function))] if profile else ()
            namesakes = tuple(other for other in sharing if other is not function)
            mapper = self._mappers[id(unit)]
            return FunctionResult(forms, mapper, names, namesakes, self._hosts_of)

        return tuple(result(*each) for each in defined)

    def _repeats(self, unit: Unit, function: CodeFunction, earlier: Sequence[CodeFunction]) -> bool:
        """IR that a recording annotated has the sum of a template's copies on each of them."""
        if not self._mappers[id(unit)].recorded(function.module):
            return False
        return entry_count(as_ir(function)) in map(entry_count, map(as_ir, earlier))

    @lazy_property
    def counted(self) -> list[FunctionResult]:
        """The functions that ran and have counts on their blocks: the device's, if any did."""
        prepare(self.functions)
        ran = [f for f in self.functions if f.ran and not f.unmapped_reason]
        return [function for function in ran if not function.on_host] or ran

    @lazy_property
    def cost(self) -> Cost:
        """The program's, as far as it was counted."""
        return sum_costs(function.cost for function in self.counted)

    @lazy_property
    def inlining(self) -> Inlining:
        return Inlining(self.functions)

    def _hosts_of(self, function: FunctionResult) -> Sequence[FunctionResult]:
        copies = self.inlining.copies_of(function)
        return copies.hosts if copies else ()

    @lazy_property
    def _mappers(self) -> dict[int, Mapper]:
        return {
            id(unit): Mapper(unit.profile, self.wave_size, unit.other_profiles, unit.recording)
            for unit in self.units
        }

    @lazy_property
    def recorded(self) -> list[Recorded]:
        """Empty unless `record` or ncu counted. Only annotated modules can make it several."""
        found = (self._mappers[id(unit)].recorded(unit.forms[0]) for unit in self.units)
        return list(dict.fromkeys(filter(None, found)))

    @property
    def stage(self) -> Stage:
        """Which instructions count. Passes may have changed annotated IR since its profile."""
        if self.recorded:
            return self.recorded[0].stage
        modules = (unit.ir[0] for unit in self.units if not unit.profile)
        changed = (m.form is Form.ANNOTATED and m.stage is PipelinePoint.OPTIMISED for m in modules)
        return "optimised" if any(changed) else "instrumented"

    @lazy_property
    def programs(self) -> list[CountedProgram]:
        return list(dict.fromkeys(unit.recording for unit in self.units if unit.recording))

    @lazy_property
    def launches(self) -> list[Launch]:
        """In order. Empty if the input does not tell of them."""
        return [launch for program in self.programs for launch in program.launches]

    @property
    def language(self) -> Language:
        return self.units[0].forms[0].language if self.units else Module.language

    @lazy_property
    def is_unoptimised(self) -> bool:
        kernels = [f.ir for f in self.counted if f.ir and f.ir.is_kernel]
        return any(kernel.is_unoptimised for kernel in kernels)

    @property
    def used_profiles(self) -> list[Profile]:
        """Those that go on some module."""
        return list(dict.fromkeys(unit.profile for unit in self.units if unit.profile))

    @lazy_property
    def keys(self) -> dict[FunctionResult, str]:
        """A name for each function that `function` finds it by: its symbol, numbered if shared."""
        keys = function_keys([function.symbol for function in self.functions])
        return dict(zip(self.functions, keys, strict=True))

    def function(self, name: str) -> FunctionResult:
        return find_function(self.keys, name)

    def code(self, name: str) -> tuple[FunctionResult | None, InlinedFunction | None]:
        """Also finds a function that was inlined: see `find_code`."""
        return find_code(self.keys, self.inlining, name)

    @property
    def notes(self) -> list[str]:
        """An indexed profile is checked as it is read, so these can grow."""
        profiles = (*self.used_profiles, *self.profiles.values())
        warnings = (note for profile in profiles for note in profile.warnings)
        notes = (*self.input_notes, *unused_notes(self.unused), *warnings, *self._size_notes)
        return list(dict.fromkeys(notes))

    @property
    def _size_notes(self) -> list[str]:
        """`record` takes the same option, where it does change the waves."""
        again = " To try another, use `waveviz record --wave-size`."
        return [
            f"The wave size of {self.wave_size} is not used: these counts were recorded with "
            f"{each.wave_size}.{'' if each.stage == 'machine' else again}"
            for each in (self.recorded if self.wave_size else ())
            if each.wave_size != self.wave_size
        ]


def load_run(plan: RunPlan, wave_size: int | None = None) -> Run:
    units, profiles, notes, unused = load_units(plan)
    entries = (*plan.own, *plan.shared)
    return Run(
        plan.label,
        units,
        profiles,
        [entry.name for entry in entries if entry.has_code or entry.profiles],
        [file for entry in entries for file in entry.files],
        load_sources(plan),
        notes,
        unused,
        wave_size,
        frozenset(file.identity for file in _count_files(plan.own)),
    )


def _count_files(entries: Sequence[Entry]) -> list[InputFile]:
    recordings = (entry.recording.files.values() for entry in entries if entry.recording)
    counted = [*chain(*recordings, *((*entry.profiles, *entry.reports) for entry in entries))]
    return counted or [file for entry in entries for file in entry.ir]
