"""Where a file stands among the others of its tab: in use, waiting for one, or in conflict.

It follows from the files alone, whatever their order. Only a file that has just come is told of a
conflict, so it is always the newest that is the suspect.
"""

import os
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from waveviz.inputs.entries import Entry
from waveviz.inputs.fit import NOTHING_IN_COMMON, share_code, why_apart
from waveviz.inputs.sources import NOT_IN_THE_CODE, STORED
from waveviz.inputs.unused import Unused
from waveviz.model.errors import WavevizError
from waveviz.ui.workspace import Workspace

_MOST_NAMED = 3


class State(Enum):
    IN_USE = auto()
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
            return Standing(State.IN_USE, run=run)
        faults.append(fault)
    return Standing(State.IN_CONFLICT, faults[0], runs[0])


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


def _alone(workspace: Workspace, entry: Entry) -> Standing:
    """A profile with no IR, or IR with no counts."""
    wanted = "IR" if entry.profiles else "profile"
    for other, why in _mismatches(workspace, entry):
        advice = f" Add the right {wanted}, or remove it." if why == NOTHING_IN_COMMON else ""
        return Standing(State.IN_CONFLICT, f"no match for {other.name}, as {why}.{advice}")
    return Standing(State.WAITING, f"waiting for the matching {wanted}.")


def _mismatches(workspace: Workspace, entry: Entry) -> Iterator[tuple[Entry, str]]:
    """With the files that could have been its other half, newest first."""
    for other in reversed(list(workspace.entries.values())):
        profile, ir = (entry, other) if entry.profiles else (other, entry)
        if profile.profiles and ir.ir and (why := why_apart(profile, ir)):
            yield other, why


def _of_sources(workspace: Workspace, entry: Entry) -> Standing:
    names = {entry.name, *(file.name for file in entry.sources)}
    worst = Standing(State.WAITING, "waiting for code whose debug info names such a file.")
    for run in [] if workspace.of_samples else _runs_with(workspace, entry):
        try:
            loaded = workspace.report(run).run
        except WavevizError:
            continue
        unused = [each for each in loaded.unused if each.name in names]
        if not loaded.units or any(each.reason == NOT_IN_THE_CODE for each in unused):
            continue
        faults = [each for each in unused if each.reason != STORED]
        if not (faults if entry.is_folder else unused):
            return Standing(State.IN_USE)
        if worst.state is State.WAITING:
            state = State.IN_CONFLICT if faults else State.WAITING
            worst = Standing(state, _not_used(entry, faults or unused))
    return worst


def _not_used(entry: Entry, unused: Sequence[Unused]) -> str:
    """The first few of a folder's files."""
    return " ".join(
        f"{os.path.basename(name)} is not used, as {why}."
        if entry.is_folder
        else f"not used, as {why}."
        for name, why, _ in unused[:_MOST_NAMED]
    )
