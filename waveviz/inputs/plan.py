"""Which files make which run. The app, the commands and the API all plan here."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import islice
from pathlib import Path

from waveviz.inputs.entries import Entry, modules_held
from waveviz.inputs.fit import functions_placed, holds_rival_builds, ir_that_fits
from waveviz.inputs.recordings import SELF_CONTAINED
from waveviz.inputs.reports import OWN_CODE
from waveviz.inputs.targets import group_by_target
from waveviz.inputs.unused import Unused
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile, unpacked_name
from waveviz.model.recorded import SAMPLINGS
from waveviz.model.target import Family
from waveviz.support import setting_names
from waveviz.support.phrases import listed, numbered

_FUNCTIONS_TO_TRY = 40
_MOST_OTHER_RUNS = 8


@dataclass(frozen=True, eq=False)
class RunPlan:
    label: str
    own: tuple[Entry, ...]
    """Their profiles are summed."""
    shared: tuple[Entry, ...] = ()
    """Only their IR and sources are used."""
    other_runs: tuple[Entry, ...] = ()
    """The profile that annotated the IR may be among theirs, and then confirms its placement."""
    source_roots: tuple[Path, ...] = ()
    unused: tuple[Unused, ...] = ()
    sampling: int = 0
    """Which of a recording's workgroups count, as by LLVM's setting."""
    library_lines: bool = False
    """Name the innermost line of inlined code even if it is a library's, not the user's call."""
    kernel: str | None = None
    """A name or a regular expression that chooses among a report's launches."""
    launch: int | None = None
    """The index of the only one that counts."""
    likeliest_sources: tuple[InputFile, ...] = ()
    """Of sources with one name, these are tried first, in this order."""
    may_wait: bool = False
    """IR and sources that it does not use may be another run's, or early, so it names none."""

    @property
    def is_waiting(self) -> bool:
        """It is a profile with no IR, or IR with no counts."""
        has_code = any(entry.has_code for entry in (*self.own, *self.shared))
        return not (has_code and any(entry.has_counts for entry in self.own))

    @property
    def is_report(self) -> bool:
        return any(entry.reports for entry in self.own)

    @property
    def is_recording(self) -> bool:
        return any(entry.recording for entry in self.own)


def plan_sum(entries: Sequence[Entry], source_roots: Iterable[Path] = ()) -> RunPlan:
    """One run of all the entries."""
    named = [entry for entry in entries if entry.was_counted] or [e for e in entries if e.ir]
    if not named:
        raise WavevizError("there is no IR and no profile to show", fix="Add at least one.")
    names = [os.path.basename(os.path.abspath(entry.name)) for entry in named]
    label = listed(without_packing(names), most=2)
    unused = _unused(entries, given=entries)
    return RunPlan(label, tuple(entries), source_roots=tuple(source_roots), unused=unused)


def plan_runs(
    entries: Sequence[Entry],
    ir: Sequence[Entry] = (),
    source_roots: Iterable[Path] = (),
    *,
    may_wait: bool = False,
) -> list[RunPlan]:
    """A run for each entry with counts or, if none has any, for each with IR.

    A run uses its own IR, else `ir` and the IR files among the entries, else the other runs'.
    Where files `may_wait` for more to come, a profile takes only IR that is of its code.
    """
    everything = [*entries, *ir]
    hosts = _host_profiles_without_ir(entries, everything)
    runs = [entry for entry in entries if entry.has_counts and entry not in hosts]
    runs = runs or [entry for entry in entries if entry.ir]
    ir_files = [e for e in entries if e.ir and not e.was_counted and not (ir and e in runs)]
    named_ir, runs_ir = [*ir, *ir_files], [e for e in runs if e.ir and e not in ir_files]
    sources = [entry for entry in everything if entry.is_sources]
    set_aside = [Unused(entry.name, "no IR is for the host") for entry in hosts]
    set_aside += [
        Unused(file.name, "only the IR of that folder was asked for")
        for entry in ir
        if entry.name not in {run.name for run in runs}
        for file in entry.profiles
    ]
    if runs and not may_wait and all(run.reports or run.recording for run in runs):
        why = SELF_CONTAINED if all(run.recording for run in runs) else OWN_CODE
        set_aside += [Unused(e.name, why) for e in everything if e.ir and e not in runs]
    plans = []
    held = cache(modules_held)
    for run, label in zip(runs, _labels(runs), strict=True):
        offered = [] if run.has_code else _offer(run, named_ir, runs_ir, may_wait)
        rivals = held(tuple(offered)) if len(offered) > 1 else {}
        chosen, passed_over = _choose_ir(run, offered, rivals, entries)
        unused = (*_unused([run, *chosen], given=everything), *set_aside)
        others = (entry for entry in runs if entry.profiles and entry is not run)
        plans.append(
            RunPlan(
                label,
                (run,),
                (*chosen, *sources),
                tuple(islice(others, _MOST_OTHER_RUNS)),
                tuple(source_roots),
                unused if may_wait else (*unused, *passed_over),
                may_wait=may_wait,
            )
        )
    return plans


def plan_sampling(plan: RunPlan, setting: int) -> RunPlan:
    """A recording, as LLVM would have sampled it."""
    if not plan.is_recording:
        raise WavevizError(
            "is no recording, and only a recording holds every sampling setting",
            file=plan.label,
            fix=f"Leave out {setting_names.SAMPLING}, or make one with `waveviz record`.",
        )
    if setting not in SAMPLINGS:
        fix = f"Choose from 0 to {SAMPLINGS[-1]}."
        raise WavevizError(f"a recording holds no sampling setting {setting}", fix=fix)
    return replace(plan, label=sampled_name(plan.label, setting), sampling=setting)


def with_samplings(plans: Mapping[str, RunPlan]) -> dict[str, RunPlan]:
    """The plans by name, and after them each recording at each further setting."""
    return {**plans} | {
        sampled_name(name, setting): plan_sampling(plan, setting)
        for name, plan in plans.items()
        if plan.is_recording
        for setting in SAMPLINGS[1:]
    }


def without_packing(names: Sequence[str]) -> list[str]:
    """An archive goes by the name of the folder that it stands for, if that tells it apart."""
    short = [unpacked_name(name) or name for name in names]
    return short if len(set(short)) == len(set(names)) else list(names)


def sampled_name(name: str, setting: int) -> str:
    return f"{name} at sampling {setting}"


def plan_merge(plans: Sequence[RunPlan]) -> RunPlan:
    return replace(
        plans[0],
        label=" + ".join(plan.label for plan in plans),
        own=tuple(entry for plan in plans for entry in plan.own),
        shared=tuple(dict.fromkeys(entry for plan in plans for entry in plan.shared)),
        unused=tuple(each for plan in plans for each in plan.unused),
        likeliest_sources=tuple(file for plan in plans for file in plan.likeliest_sources),
    )


def _unused(entries: Sequence[Entry], given: Sequence[Entry]) -> tuple[Unused, ...]:
    """What the entries' folders hold besides, unless it was named in its own right."""
    counted = [entry for entry in entries if entry.was_counted] or entries
    # What lies in a folder that gives only IR is no part of the run's counts.
    found = [
        each if entry in counted or entry.is_sources else each._replace(hides_counts=False)
        for entry in entries
        for each in entry.unused
    ]
    found += [
        Unused(log.name, "pass logs are for the audit") for entry in entries for log in entry.logs
    ]
    paths = [Path(os.path.abspath(entry.name)) for entry in given] if found else []
    named = {*paths, *(path.parent for path in paths)}
    named -= {Path(os.path.abspath(log.name)) for entry in entries for log in entry.logs}
    return tuple(each for each in found if Path(os.path.abspath(each.name)) not in named)


def _host_profiles_without_ir(entries: Sequence[Entry], everything: Sequence[Entry]) -> list[Entry]:
    """A GPU program leaves a host profile beside its devices', and that is no run of its own."""
    single = {e.profiles[0]: e for e in entries if len(e.profiles) == 1 and not e.ir}
    modules = (module for entry in everything for module in entry.modules)
    if len(single) < 2 or any(module.target.family is Family.HOST for module in modules):
        return []
    try:
        groups = group_by_target(list(single))
    except WavevizError:
        # A damaged profile says so when its run is loaded.
        return []
    # A lane-only profile beside unprefixed ones may well be an older toolchain's device file.
    if all(group.target in ("device", "host", "") for group in groups):
        return []
    return [single[file] for group in groups if group.target == "host" for file in group.files]


def _offer(run: Entry, named: list[Entry], of_runs: list[Entry], may_wait: bool) -> list[Entry]:
    """The IR that a profile chooses from: the other runs', only if no other is given."""
    if not may_wait:
        return named or of_runs
    return ir_that_fits(run, named) or ir_that_fits(run, of_runs)


def _likeliest_first(ir: list[Entry], run: Entry, entries: Sequence[Entry]) -> list[Entry]:
    """IR files go with the profiles after them if the list starts with IR, else those before."""
    files = set(ir)
    if any(entry.was_counted for entry in ir) or not files.issubset(entries):
        return ir
    order = [entry for entry in entries if entry.ir or entry.profiles]
    before, after = order[: order.index(run)][::-1], order[order.index(run) :]
    return [e for e in (before + after if order[0].ir else after + before) if e in files]


def _choose_ir(
    run: Entry, offered: list[Entry], held: Mapping[Entry, set[int]], entries: Sequence[Entry]
) -> tuple[list[Entry], list[Unused]]:
    """Of several builds' IR, a profile goes with the one that it fits best."""
    holders = Counter(module for modules in held.values() for module in modules)
    shared = {module for module, count in holders.items() if count > 1}
    contested = [entry for entry, modules in held.items() if not shared.isdisjoint(modules)]
    if not holds_rival_builds(run, contested):
        return offered, []
    contested = _likeliest_first(contested, run, entries)
    chosen: defaultdict[int, list[Entry]] = defaultdict(list)
    passed_over = {}
    for entry in sorted(contested, key=lambda e: -len(functions_placed(run, e, _FUNCTIONS_TO_TRY))):
        rivals = list(dict.fromkeys(rival for module in held[entry] for rival in chosen[module]))
        if holds_rival_builds(run, [*rivals, entry]):
            reason = f"{run.name} is paired with {listed([rival.name for rival in rivals])}"
            passed_over[entry] = Unused(entry.name, reason)
        else:
            for module in held[entry]:
                chosen[module].append(entry)
    return [entry for entry in offered if entry not in passed_over], [*passed_over.values()]


def _labels(entries: Sequence[Entry]) -> list[str]:
    """The parts of each path that tell it from the others: the last two, if they are enough."""
    paths = [Path(os.path.abspath(e.name) if e.given.path else e.name).parts for e in entries]
    holders = Counter(part for path in paths for part in set(path))
    own = [[p for p in path if holders[p] < len(paths)] or path[-1:] for path in paths]
    short = ["/".join(parts[-2:]) for parts in own]
    full = [os.path.join(*parts) for parts in own]
    return numbered(without_packing(short if len(set(short)) == len(set(full)) else full))
