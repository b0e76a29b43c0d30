"""What must go wherever recorded counts go: that they are emulated, incomplete or sampled."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from waveviz.model.recorded import Recorded
from waveviz.support.phrases import listed


class Mark(NamedTuple):
    tag: str
    """A word or two, for a table's cell or a chart's title."""
    sentence: str


def marks_of(recorded: Iterable[Recorded | None], *, sampling: bool = True) -> list[Mark]:
    marks = []
    for each in filter(None, dict.fromkeys(recorded)):
        if each.is_emulated:
            how = "with ideal reconvergence. A GPU's waves may rejoin later"
            marks.append(Mark("emulated", f"Counts are emulated on the CPU, {how}."))
        if why := each.why_partial:
            marks.append(Mark(f"partial: {why}", f"Counts are partial: {why}."))
        if status := each.exit_status:
            marks.append(Mark(f"exit status {status}", f"The program exited with status {status}."))
        if rejected := each.rejected:
            marks.append(Mark(rejected, f"Some kernels did not run: {rejected}."))
        if chosen := each.chosen:
            marks.append(Mark(chosen, f"The counts cover {chosen}."))
        if sampling and (setting := each.sampling):
            kept = f"only workgroups whose x is a multiple of {2**setting} count"
            marks.append(Mark(f"sampling {setting}", f"At sampling {setting}: {kept}."))
    return list(dict.fromkeys(marks))


def marks_across(runs: Sequence[tuple[str, Iterable[Recorded | None]]]) -> list[Mark]:
    """For labelled runs side by side. A mark names its runs, unless it holds for them all."""
    holders: dict[Mark, list[str]] = {}
    for label, recorded in runs:
        for mark in marks_of(recorded, sampling=False):
            holders.setdefault(mark, []).append(label)
    return [
        mark
        if len(labels) == len(runs)
        else Mark(f"{mark.tag} ({listed(labels)})", f"{listed(labels)}: {mark.sentence}")
        for mark, labels in holders.items()
    ]


def recorded_data(recorded: Sequence[Recorded]) -> dict[str, Any]:
    """For JSON. A run is emulated, or partial, if any part of it is."""
    reasons = dict.fromkeys(each.why_partial for each in recorded if each.why_partial)
    rejected = dict.fromkeys(each.rejected for each in recorded if each.rejected)
    chosen = dict.fromkeys(each.chosen for each in recorded if each.chosen)
    emulated = any(each.is_emulated for each in recorded)
    return {
        "recorded_on": "cpu" if emulated else "gpu" if recorded else None,
        "partial": ", and ".join(reasons) or None,
        "rejected_launches": ", and ".join(rejected) or None,
        "chosen_launches": ", and ".join(chosen) or None,
        "sampling": max((each.sampling for each in recorded), default=None),
    }
