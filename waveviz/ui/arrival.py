"""What to show after a drop: what was dropped, unless it would hide something better."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from waveviz.inputs.entries import Entry
from waveviz.inputs.unused import unused_notes
from waveviz.support.phrases import listed
from waveviz.ui.place import AUDIT
from waveviz.ui.selection import kept_across
from waveviz.ui.standing import Standing, State, audit_standing, sentences, standing, why_no_counts
from waveviz.ui.uploads import News
from waveviz.ui.workspace import TWO_FILES, Workspace


class Arrival(NamedTuple):
    page: str
    changes: Mapping[str, object]
    news: News


def arrive(
    before: Workspace, now: Workspace, dropped: Sequence[str], page: str, address: Mapping[str, str]
) -> Arrival:
    entries = [now.entries[name] for name in sorted(now.entries) if now.origins[name] in dropped]
    if not entries:
        return Arrival(page, {}, News())
    log = _log_of(now, entries)
    is_for_audit = page == "audit" and not any(entry.was_counted for entry in entries)
    standings = {entry: _standing(now, entry, is_for_audit) for entry in entries}
    if now.of_samples:
        return Arrival(page, {}, _news(standings))
    changes: dict[str, object] = dict.fromkeys(address) if before.of_samples else {}
    if log or any(e.ir and audit_standing(now, e).state is State.IN_USE for e in entries):
        unchosen = dict.fromkeys(("before", "after", "function", "step"))
        changes |= AUDIT.leaving(log=log or TWO_FILES, **unchosen)

    current = _current(before, now, address)
    for_runs = [e for e in entries if not (e.is_sources or _is_log(now, e))]
    run = _run_to_show(now, [standing(now, entry) for entry in for_runs], current)
    if run:
        changes |= {"run": run, "tests": None}
        changes |= kept_across(
            lambda: before.report(current).run if current else now.report(run).run,
            lambda: now.report(run).run,
            address,
        )
    elif current:
        changes |= {"run": current}

    if log and (page == "audit" or not run):
        return Arrival("audit", changes, _news(standings, now.logs[log].name))
    if is_for_audit or not run:
        return Arrival(page, changes, _news(standings))
    shown = None if page == "compare" else now.plans[run].label
    return Arrival("overview" if page == "audit" else page, changes, _news(standings, shown, run))


def _standing(workspace: Workspace, entry: Entry, is_for_audit: bool) -> Standing:
    if _is_log(workspace, entry):
        return Standing(State.IN_USE)
    return (audit_standing if is_for_audit and entry.ir else standing)(workspace, entry)


def _current(before: Workspace, now: Workspace, address: Mapping[str, str]) -> str | None:
    """The run that was on show, if it still is one."""
    run = address.get("run", "")
    run = run if run in before.plans else next(iter(before.plans), "")
    return run if run in now.plans and not before.of_samples else None


def _run_to_show(
    workspace: Workspace, standings: Sequence[Standing], current: str | None
) -> str | None:
    """None to stay. A suspect takes no run's place, nor a waiting file that of one with counts."""
    states = [State.IN_USE]
    if not current:
        states += [State.WAITING, State.IN_CONFLICT]
    elif why_no_counts(workspace, current):
        states += [State.WAITING]
    runs = (each.run for state in states for each in standings if each.state is state)
    return next(filter(None, runs), None)


def _news(
    standings: Mapping[Entry, Standing], shown: str | None = None, run: str | None = None
) -> News:
    def of(state: State) -> dict[Entry, Standing]:
        return {entry: each for entry, each in standings.items() if each.state is state}

    def names(state: State) -> list[str]:
        return [entry.name for entry in of(state)]

    added = []
    if (used := names(State.IN_USE)) == [run or shown] and shown:
        added = [f"Showing {shown}, which you just added."]
    elif used:
        added = [f"Added {listed(used, 3)}.", f"Showing {shown}." if shown else ""]
    # A run names what its folders hold besides, but a folder of sources is no run.
    unread = unused_notes(each for e in standings if e.is_sources for each in e.unused)
    return News(
        " ".join(filter(None, added)),
        " ".join(sentences(of(State.UNCHECKED))),
        " ".join([*sentences(of(State.WAITING)), *unread]),
        " ".join(sentences(of(State.IN_CONFLICT))),
        tuple(names(State.IN_CONFLICT)),
    )


def _is_log(workspace: Workspace, entry: Entry) -> bool:
    """Or one of a log's dumps. A folder may hold a run as well."""
    return entry.name not in workspace.plans and bool(entry.logs or _log_of(workspace, [entry]))


def _log_of(workspace: Workspace, entries: Sequence[Entry]) -> str | None:
    files = {file for entry in entries for file in entry.ir}
    files.update(file for entry in entries for log in entry.logs for file in log.files)
    return next(
        (name for name, log in workspace.logs.items() if not files.isdisjoint(log.files)), None
    )
