"""The files of a tab: what just came, what is wrong with them, and removing and merging."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from functools import partial

import streamlit as st

from waveviz.render.safe_text import markdown, prose
from waveviz.support.phrases import listed, plural
from waveviz.ui import cache, messages, place, standing
from waveviz.ui.uploads import FileSet
from waveviz.ui.workspace import Workspace, open_workspace

_MOST_PROBLEMS = 5
_MOST_LISTED = 20
_DROP_ZONE = """<label class="drop" title="Reports, IR, profiles, sources, logs, folders, archives">
Drop files anywhere, or <u>browse</u><input type="file" multiple></label>"""


def notices(workspace: Workspace, files: FileSet) -> None:
    problems = list(workspace.problems.items())[::-1]
    for at, (name, message) in enumerate(problems[:_MOST_PROBLEMS]):
        problem(workspace, name, message, at)
    if rest := [name for name, _ in problems[_MOST_PROBLEMS:]]:
        _with_remove(workspace, rest, f"{plural(len(rest), 'more file')} cannot be used.", "more")
    for upload in (each for each in files.uploads if each.waits_for):
        text = f"{upload.name}: waiting for {' and '.join(upload.waits_for)}, from the same folder."
        _with_remove(workspace, [upload.name], text, f"parts-{upload.name}", _say_waiting)
    if place.NEWS in st.query_params:
        news = files.news
        if news.added:
            st.markdown(f":small[:green[:material/check_circle:] {prose(news.added)}]")
        if news.unchecked:
            st.markdown(f":small[:gray[:material/help:] {prose(news.unchecked)}]")
        if news.waiting:
            _say_waiting(news.waiting)
        if news.conflict:
            _with_remove(workspace, news.suspects, news.conflict, "conflict", messages.warning)


def left_over(workspace: Workspace, run: str) -> None:
    """Those of the last drop are left to its news, while that is on show."""
    newest = {upload.name for drop in workspace.files.drops()[-1:] for upload in drop}
    told = newest if place.NEWS in st.query_params else set()
    standings = {
        entry: each
        for entry, each in _left_over(workspace, run).items()
        if workspace.origins[entry.name] not in told
    }
    if standings:
        text = " ".join(standing.sentences(standings))
        _with_remove(workspace, [entry.name for entry in standings], text, "left", _say_waiting)


_left_over = cache.cached()(standing.left_over)


def _say_waiting(message: str) -> None:
    st.markdown(f":small[:blue[:material/hourglass_top:] {prose(message)}]")


def gone() -> None:
    with _notice():
        messages.warning("The files of this link are gone. Drop them in again.")
        st.button("Dismiss", on_click=place.move, args=(dict.fromkeys(st.query_params),))


def problem(workspace: Workspace, file: str | None, message: str, key: object) -> None:
    _with_remove(workspace, [file] if file else [], message, key)


def _notice() -> AbstractContextManager[object]:
    return st.container(horizontal=True, wrap=False, vertical_alignment="center")


def _with_remove(
    workspace: Workspace,
    names: Sequence[str],
    message: str,
    key: object,
    say: Callable[[str], None] = messages.error,
) -> None:
    files = workspace.files
    origins = {workspace.origins.get(name, name) for name in names}
    own = [upload.name for upload in files.uploads if upload.name in origins]
    with _notice():
        say(message)
        if own:
            st.button(
                "Remove it" if len(own) == 1 else "Remove them",
                f"bad-{key}-{files.token}",
                help=markdown(listed(own)),
                on_click=_remove,
                args=(files, own),
            )


def show(workspace: Workspace) -> None:
    st.html(_DROP_ZONE)
    files = workspace.files
    if files.uploads:
        with st.expander("Uploaded files"), st.container(key="uploads", gap="xsmall"):
            for at, (title, names) in enumerate(_removable(workspace)):
                st.button(
                    markdown(title),
                    f"remove-{at}-{files.token}",
                    on_click=partial(_remove, files, names),
                    icon=":material/close:",
                    type="tertiary",
                )
    summable = {
        name: plan.label
        for name, plan in workspace.plans.items()
        if len(plan.own) == 1 and plan.own[0].was_counted and not plan.sampling
    }
    if len(summable) > 1 and not workspace.of_samples:
        with st.expander("Merge runs"):
            chosen = st.multiselect("Runs to sum", list(summable), format_func=summable.__getitem__)
            st.button("Merge", disabled=len(chosen) < 2, on_click=_merge, args=(files, chosen))


def _removable(workspace: Workspace) -> list[tuple[str, list[str]]]:
    """The newest first. A drop of very many files is one line."""
    lines: list[tuple[str, list[str]]] = []
    for drop in workspace.files.drops()[::-1]:
        names = [upload.name for upload in drop]
        if len(names) > _MOST_LISTED:
            lines.append((f"{names[0]} and {len(names) - 1:,} more", names))
        else:
            lines += [(name, [name]) for name in names]
    return lines


def _remove(files: FileSet, names: Sequence[str]) -> None:
    gone = {*names, *(e for e, file in open_workspace(files).origins.items() if file in names)}
    cache.keep(rest := files.without(names))
    # Opened first, so that it takes over what was read of the files that stay.
    runs = open_workspace(rest).plans
    for upload in set(files.uploads).difference(rest.uploads):
        cache.release(upload)
    # A later file may take a name that is free again, and must not inherit its part or its title.
    stale = [key for key, value in st.query_params.items() if value in gone]
    stale += [key for key in st.query_params if key.startswith("name:") and key[5:] not in runs]
    tests = ["tests"] if "base" in stale or "base" not in st.query_params else []
    place.move(
        {
            **dict.fromkeys([*stale, *tests]),
            "files": rest.token if rest.uploads or rest.merges else None,
        }
    )


def _merge(files: FileSet, runs: Sequence[str]) -> None:
    cache.keep(merged := files.merging(runs))
    place.move({"files": merged.token, "run": " + ".join(runs)})
