"""Reads what a plan names."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from waveviz.inputs.entries import Entry, modules_held
from waveviz.inputs.plan import RunPlan
from waveviz.inputs.profile_sum import sum_profiles
from waveviz.inputs.recordings import SELF_CONTAINED, sum_recordings
from waveviz.inputs.reports import imported_sources, last_lines, load_reports
from waveviz.inputs.sources import NOT_IN_THE_CODE, Sources, Use
from waveviz.inputs.units import Unit, pair_units
from waveviz.inputs.unused import Unused
from waveviz.ir.locations import LineChoice, source_path
from waveviz.ir.module import Form, Module
from waveviz.model.errors import WavevizError
from waveviz.model.profile import Profile
from waveviz.support import setting_names
from waveviz.support.phrases import listed


class Loaded(NamedTuple):
    units: list[Unit]
    profiles: dict[str, Profile]
    notes: list[str]
    unused: list[Unused]


def load_units(plan: RunPlan) -> Loaded:
    loaded = _load(plan)
    # With no code yet, a source has nothing to be unfit for.
    if loaded.units and not plan.may_wait:
        loaded.unused.extend(_unused_sources(plan))
    return loaded


def _load(plan: RunPlan) -> Loaded:
    if plan.is_report:
        units, notes, unused = load_reports(plan.own, plan.kernel, plan.launch)
        return Loaded(units, {}, notes, [*plan.unused, *unused])
    if plan.kernel is not None or plan.launch is not None:
        raise WavevizError(
            "is no Nsight Compute report, and only a report holds each launch's counts by block",
            file=plan.label,
            fix=f"Choose a function with {setting_names.FUNCTION}, or launches when you record.",
        )
    if plan.is_recording:
        return _load_recordings(plan)
    loaded = Loaded([], {}, [], [*plan.unused])
    for own in [plan.own] if plan.shared else _programs(plan.own):
        counted = [entry for entry in own if entry.profiles]
        if len(counted) == 1:
            summed = counted[0].profile_sum
        else:
            summed = sum_profiles((file, 1) for entry in counted for file in entry.profiles)
        choice = LineChoice(plan.library_lines)
        modules = [m.naming_lines(choice) for e in (*own, *plan.shared) for m in e.modules]
        units, unused = pair_units(modules, summed)
        loaded.units.extend(_with_other_profiles(unit, plan) for unit in units)
        loaded.profiles.update(summed.profiles)
        loaded.notes.extend(summed.notes)
        loaded.unused.extend(unused)
    return loaded


def _load_recordings(plan: RunPlan) -> Loaded:
    from waveviz.mapping.from_recording import RecordedProgram

    given = [entry.recording for entry in plan.own if entry.recording]
    others = [entry for entry in plan.own if not entry.recording]
    if counted := [entry.name for entry in others if entry.has_counts]:
        raise WavevizError(
            f"the recording {given[0].name} cannot be summed with the counts of {listed(counted)}",
            fix="Show one at a time, or put them side by side with `waveviz compare`.",
        )
    recording, modules, notes = sum_recordings(given)
    built_for = {key: unit.architecture for key, unit in recording.units.items()}
    ran_on = {built_for[key.unit] for each in recording.processes for key in each.functions}
    ran_on = ran_on or set(list(built_for.values())[:1])
    unused = [*plan.unused, *(Unused(entry.name, SELF_CONTAINED) for entry in others if entry.ir)]
    unused += [
        Unused(modules[key].name, f"no code for {architecture} ran")
        for key, architecture in built_for.items()
        if architecture not in ran_on
    ]
    by_source = sorted(modules, key=lambda key: recording.units[key].source)
    own = {source_path("", path) for unit in recording.units.values() for path in unit.own_paths}
    choice = LineChoice(plan.library_lines, own or None)
    used = {key: modules[key].naming_lines(choice) for key in by_source if built_for[key] in ran_on}
    program = RecordedProgram(recording, used, plan.sampling)
    units = [Unit((m,), None, recording=program) for m in used.values() if m.functions]
    if not units:
        raise WavevizError("holds no device code", file=given[0].name, fix="Record again.")
    if unoptimised := [recording.units[key].source for key in used if _is_unoptimised(used[key])]:
        notes.append(
            f"Built without optimisation: {listed(unoptimised)}. Idle slots count instructions "
            "that a release build lacks: add -O2, leave out nvcc's -G, and record again."
        )
    return Loaded(units, {}, notes, unused)


def _is_unoptimised(module: Module) -> bool:
    return any(kernel.is_unoptimised for kernel in module.kernels)


def load_sources(plan: RunPlan) -> Sources:
    entries = (*plan.own, *plan.shared)
    recordings = (entry.recording.recording for entry in entries if entry.recording)
    stored = [
        pair for r in recordings for unit in r.units.values() for pair in unit.sources.items()
    ]
    stored = stored if plan.is_recording else stored + imported_sources(plan.own)
    # Of sources with one name, the one beside the IR is the one that was compiled.
    homes = {os.path.dirname(file.name) for entry in entries for file in entry.ir}
    files = [file for entry in entries for file in entry.sources]
    files.sort(key=lambda file: os.path.dirname(file.name) not in homes)
    files = list(dict.fromkeys([*plan.likeliest_sources, *files]))
    folders = dict.fromkeys(entry.source_root for entry in entries)
    roots = [*plan.source_roots, *map(Path, filter(None, folders))]
    if not files:
        return Sources(roots, [], stored)
    of_ir = (at for e in entries for module in e.modules for at in module.locations.last_lines)
    return Sources(roots, files, stored, [*of_ir, *last_lines(plan.own)])


def _programs(entries: Sequence[Entry]) -> list[Sequence[Entry]]:
    """Folders that each hold their own IR and profiles, and share no module, are summed apart."""
    counted = [entry for entry in entries if entry.profiles]
    if len(counted) < 2 or not all(entry.ir for entry in counted):
        return [entries]
    programs: list[tuple[set[int], list[Entry]]] = []
    for entry, held in modules_held([entry for entry in entries if entry.ir]).items():
        linked = [program for program in programs if program[0] & held]
        members = [member for _, others in linked for member in others]
        programs = [program for program in programs if not program[0] & held]
        programs.append((held.union(*(theirs for theirs, _ in linked)), [*members, entry]))
    whole = all(any(entry.profiles for entry in members) for _, members in programs)
    return [members for _, members in programs] if whole else [entries]


def _with_other_profiles(unit: Unit, plan: RunPlan) -> Unit:
    if not unit.profile or all(module.form is not Form.ANNOTATED for module in unit.ir):
        return unit
    others: list[Profile] = []
    for entry in plan.other_runs:
        # A run that cannot be read says so when it is loaded itself.
        with suppress(WavevizError):
            others += entry.profile_sum.profiles.values()
    return replace(unit, other_profiles=tuple(others))


def _unused_sources(plan: RunPlan) -> Iterator[Unused]:
    """A folder's files that are of no concern to the code are not named one by one."""
    given = [entry for entry in (*plan.own, *plan.shared) if entry.is_sources and entry.sources]
    sources = load_sources(plan) if given else Sources([], [])
    for entry in given:
        fits = {file.name: sources.fit_of(file) for file in entry.sources}
        if all(fit.use is Use.NOT_NAMED for fit in fits.values()):
            yield Unused(entry.name, NOT_IN_THE_CODE)
        for name, (use, why) in fits.items():
            if use in (Use.PASSED_OVER, Use.OTHER_VERSION, Use.UNFIT):
                yield Unused(name, why)
