"""Where a file stands among the others of its tab: in use, waiting for one, or in conflict.

It follows from the files alone, whatever their order. Only a file that has just come is told of a
conflict, so it is always the newest that is the suspect.
"""

from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from waveviz.inputs.entries import Entry
from waveviz.inputs.fit import NOTHING_IN_COMMON, functions_placed, share_code, why_apart
from waveviz.inputs.sources import Fit, Use
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile
from waveviz.support.phrases import listed
from waveviz.ui.workspace import Workspace

_MOST_NAMED = 3
_MOST_REASONS = 4


class State(Enum):
    IN_USE = auto()
    UNCHECKED = auto()
    """A source that is in use, though nothing tells whether it is the right one."""
    WAITING = auto()
    IN_CONFLICT = auto()


class Standing(NamedTuple):
    state: State
    text: str = ""
    """What follows its name and a colon."""
    run: str | None = None
    """The newest run that shows it."""


def standing(workspace: Workspace, entry: Entry) -> Standing:
    """Of a file that is no pass log."""
    if entry.is_sources:
        return _of_sources(workspace, entry)
    runs = _runs_with(workspace, entry)
    if not runs:
        # A host's profile beside its device's is no run of its own.
        return Standing(State.WAITING, "waiting for IR of the host.")
    if workspace.plans[runs[0]].is_waiting:
        return _alone(workspace, entry)._replace(run=runs[0])
    faults = []
    for run in runs:
        if not (fault := why_no_counts(workspace, run, entry)):
            if entry.profiles and _fits_worse(workspace, run):
                return Standing(State.WAITING, "waiting for the IR of its own build.", run)
            return Standing(State.IN_USE, run=run)
        faults.append(fault)
    return Standing(State.IN_CONFLICT, faults[0], runs[0])


def left_over(workspace: Workspace, run: str) -> dict[Entry, Standing]:
    """Beside a whole run, the files that no whole run uses."""
    if workspace.plans[run].is_waiting:
        return {}
    waiting = [plan.own[0] for plan in workspace.plans.values() if plan.is_waiting]
    sources = [entry for entry in workspace.entries.values() if entry.is_sources]
    found = {entry: standing(workspace, entry) for entry in (*waiting, *sources)}
    unused = State.WAITING, State.IN_CONFLICT
    return {e: each for e, each in found.items() if each.state in unused and each.run != run}


def sentences(standings: Mapping[Entry, Standing]) -> list[str]:
    by_text = defaultdict(list)
    for entry, each in standings.items():
        by_text[each.text].append(entry.name)
    return [f"{listed(alike, 3)}: {text}" for text, alike in by_text.items()][:_MOST_REASONS]


def audit_standing(workspace: Workspace, entry: Entry) -> Standing:
    """Of IR, as one side of a pass."""
    others = (e for e in workspace.entries.values() if e.ir and not e.recording and e is not entry)
    if len(entry.ir) > 1 or any(share_code(entry, other) for other in others):
        return Standing(State.IN_USE)
    return Standing(State.WAITING, "waiting for the same code from the other side of a pass.")


def why_no_counts(workspace: Workspace, run: str, entry: Entry | None = None) -> str | None:
    """In the run, or on the functions of an entry's IR."""
    try:
        functions = workspace.report(run).run.functions
    except WavevizError as error:
        return f"not shown. {error}"
    if entry and entry.ir:
        functions = tuple(f for f in functions if f.symbol in entry.symbols)
    if any(not function.unmapped_reason for function in functions):
        return None
    return f"no counts. {functions[0].unmapped_reason}" if functions else "no functions."


def _runs_with(workspace: Workspace, entry: Entry) -> list[str]:
    """Its own run or, failing that, the runs that use it: newest first."""
    if entry.name in workspace.plans:
        return [entry.name]
    plans = workspace.plans.items()
    return [name for name, plan in plans if entry in plan.shared and not plan.sampling][::-1]


def _fits_worse(workspace: Workspace, run: str) -> bool:
    """Whether its profile leaves functions without the counts that another gives the same IR."""
    plans = workspace.plans
    if plans[run].own[0].ir:
        return False
    lacking = {f.symbol for f in workspace.report(run).run.functions if f.unmapped_reason}
    ir = [entry for entry in plans[run].shared if entry.ir and lacking & entry.symbols]
    return any(
        lacking & functions_placed(plan.own[0], entry)
        for name, plan in plans.items()
        for entry in ir
        if name != run and plan.own[0].profiles and entry in (*plan.own, *plan.shared)
    )


def _alone(workspace: Workspace, entry: Entry) -> Standing:
    """A profile with no IR, or IR with no counts. It conflicts if no other half is of its code."""
    others = workspace.entries.values()
    if entry.profiles:
        wanted, apart = "IR", {other: why_apart(entry, other) for other in others if other.ir}
    else:
        wanted, apart = "profile", {e: why_apart(e, entry) for e in others if e.profiles}
    if not (apart and all(apart.values())):
        return Standing(State.WAITING, f"waiting for the matching {wanted}.")
    newest, why = apart.popitem()
    advice = f" Add the right {wanted}, or remove it." if why == NOTHING_IN_COMMON else ""
    return Standing(State.IN_CONFLICT, f"no match for {newest.name}, as {why}.{advice}")


def _of_sources(workspace: Workspace, entry: Entry) -> Standing:
    """A folder stands as its worst file does, if that is in doubt, and else as its best."""
    best: dict[str, tuple[Fit, str]] = {}
    for file in entry.sources:
        # Of a tree's namesakes, one is enough.
        found = _best_fit(workspace, file)
        best[file.basename] = min(found, best.get(file.basename, found))
    by_name = sorted(best.items(), key=lambda item: item[1])
    standings = {name: _of_source(workspace, *found) for name, found in by_name}
    faults = {name: each for name, each in standings.items() if each.state is State.IN_CONFLICT}
    if entry.is_folder and faults:
        texts = [f"{name} is {each.text}" for name, each in faults.items()]
        return next(iter(faults.values()))._replace(text=" ".join(texts[:_MOST_NAMED]))
    unchecked = (each for each in standings.values() if each.state is State.UNCHECKED)
    # A folder on disk lists no files: they are found by their paths, when they are needed.
    return next(chain(unchecked, standings.values()), Standing(State.IN_USE))


def _best_fit(workspace: Workspace, file: InputFile) -> tuple[Fit, str]:
    """And in which run. The plans are in order, so a whole run wins a tie."""
    fits = ((sources.fit_of(file), run) for run, sources in workspace.sources.items())
    return min(fits, key=lambda each: each[0].use, default=(Fit(Use.NOT_NAMED), ""))


def _of_source(workspace: Workspace, fit: Fit, run: str) -> Standing:
    match fit.use:
        case Use.SHOWN | Use.SHOWN_UNCHECKED if workspace.plans[run].is_waiting:
            text = f"waiting, with {workspace.plans[run].label}, for the matching profile."
            return Standing(State.WAITING, text)
        case Use.SHOWN:
            return Standing(State.IN_USE)
        case Use.SHOWN_UNCHECKED:
            text = "in use, but with no checksum to tell whether this is what was compiled."
            return Standing(State.UNCHECKED, text)
        case Use.SHOWN_AS_EDITED:
            text = "not the version that was compiled, so counts may be on the wrong lines."
            return Standing(State.IN_CONFLICT, text, run)
        case Use.PASSED_OVER:
            return Standing(State.WAITING, f"not used, as {fit.why}.")
        case Use.OTHER_VERSION:
            return Standing(State.WAITING, "waiting for the IR of this version.")
        case Use.UNFIT:
            return Standing(State.IN_CONFLICT, f"not used, as {fit.why}.")
        case Use.NOT_NAMED:
            return Standing(State.WAITING, "waiting for code whose debug info names such a file.")
