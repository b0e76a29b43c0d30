"""waveviz for scripts and notebooks. The commands are built on it too."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from waveviz.analysis.run import load_run
from waveviz.api.answers import AuditAnswer, ComparisonAnswer, PathLike, RunAnswer
from waveviz.inputs.entries import open_entries, open_runs
from waveviz.inputs.plan import plan_runs, plan_sampling, plan_sum
from waveviz.inputs.plan_audit import plan_audit, unused_inputs
from waveviz.inputs.samples import sample_plans
from waveviz.inputs.unused import unused_notes
from waveviz.model.counters import WAVE_SIZES
from waveviz.model.errors import WavevizError
from waveviz.render.single.report import RunReport
from waveviz.support import setting_names
from waveviz.support.garbage import without_garbage_collection
from waveviz.support.phrases import listed

if TYPE_CHECKING:
    from waveviz.ir.log_text import Progress


@without_garbage_collection()
def load(
    *files: PathLike,
    wave_size: int | None = None,
    source_roots: Iterable[PathLike] = (),
    sampling: int | None = None,
    library_lines: bool = False,
    kernel: str | None = None,
    launch: int | None = None,
) -> RunAnswer:
    """One run from recordings, reports, or IR, profiles, sources and folders. Counts are summed.

    `sampling` shows a recording as LLVM would have sampled it. `library_lines` names lines
    inside inlined library code, in place of your calls to it. `kernel`, a regular expression,
    and `launch`, an index, choose among the launches of an Nsight Compute report.
    """
    plan = plan_sum(open_runs(files), _folders(source_roots))
    plan = replace(plan, library_lines=library_lines, kernel=kernel, launch=launch)
    run = load_run(plan if sampling is None else plan_sampling(plan, sampling), _checked(wave_size))
    return RunAnswer(RunReport(run), run.files)


def sample(name: str = "dense/baseline.sampling0") -> RunAnswer:
    runs = sample_plans()
    if name not in runs:
        raise WavevizError(f"there is no sample {name}", fix=f"Try {listed(list(runs), 20)}.")
    run = load_run(runs[name])
    return RunAnswer(RunReport(run), run.files)


@without_garbage_collection()
def compare(
    *runs: PathLike,
    ir: PathLike | Sequence[PathLike] = (),
    labels: Sequence[str] = (),
    frequency_tolerance: float = 10,
    active_tolerance: float = 5,
    min_work: float = 1,
    wave_size: int | None = None,
    source_roots: Iterable[PathLike] = (),
    sampling: int | Sequence[int] = (),
    library_lines: bool = False,
    kernel: str | None = None,
    launch: int | None = None,
) -> ComparisonAnswer:
    """Each file or folder is a run, and the first is the base. Tolerances are percentages.

    With `sampling`, each recording makes a run for each setting.
    """
    from waveviz.analysis.compare.answers import Tolerances
    from waveviz.analysis.compare.comparison import compare_runs
    from waveviz.render.compare.report import CompareReport

    entries = open_runs(runs)
    for entry in entries:
        # It was surely meant as a run, and a gate must not pass without it.
        if entry.is_folder and not entry.has_counts:
            as_ir = f"To use only its IR or sources, name it with {setting_names.IR}."
            fix = " ".join([*unused_notes(entry.unused), as_ir])
            raise WavevizError("has no profile and no annotated IR", file=entry.name, fix=fix)
    shared = open_runs([ir] if isinstance(ir, str | os.PathLike) else ir)
    plans = plan_runs(entries, shared, _folders(source_roots))
    plans = [
        replace(plan, library_lines=library_lines, kernel=kernel, launch=launch) for plan in plans
    ]
    if settings := [sampling] if isinstance(sampling, int) else list(sampling):
        if len(plans) == len(settings) == 1:
            settings.insert(0, 0)
        plans = [plan_sampling(plan, setting) for plan in plans for setting in settings]
    tolerances = Tolerances(frequency_tolerance / 100, active_tolerance / 100, min_work / 100)
    loaded = [load_run(plan, _checked(wave_size)) for plan in plans]
    report = CompareReport(compare_runs(loaded, tolerances, labels))
    files = [*(file for run in loaded for file in run.files), *(f for e in shared for f in e.ir)]
    return ComparisonAnswer(report, [*files, *(entry.given for entry in entries)])


@without_garbage_collection()
def audit(*inputs: PathLike, progress: "Progress | None" = None) -> AuditAnswer:
    """IR from before and after a pass, or one pass log or folder of dumps."""
    from waveviz.analysis.audit.opening import open_audit
    from waveviz.render.audit.report import AuditReport

    entries = open_entries(inputs)
    plan = plan_audit(entries)
    report = AuditReport(open_audit(plan, progress, unused_inputs(entries, plan)))
    return AuditAnswer(report, (entry.given for entry in entries))


def _folders(names: Iterable[PathLike]) -> list[Path]:
    folders = list(map(Path, names))
    for folder in folders:
        if not folder.is_dir():
            raise WavevizError("is no folder", file=str(folder), fix="Check the source root.")
    return folders


def _checked(wave_size: int | None) -> int | None:
    if wave_size not in (None, *WAVE_SIZES):
        raise WavevizError(
            f"no GPU has waves of {wave_size} lanes",
            fix="Give 32 or 64, or a sub-group size: 4, 8 or 16.",
        )
    return wave_size
