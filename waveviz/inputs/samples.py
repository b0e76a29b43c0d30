"""The captures that ship with waveviz."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from waveviz.inputs.entries import Entry, open_entry
from waveviz.inputs.plan import RunPlan, with_samplings
from waveviz.inputs.plan_audit import AuditPlan
from waveviz.ir.pass_log import LogFiles
from waveviz.model.files import InputFile

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package; a checkout has them beside it.
_ROOT = _PACKAGE if (_PACKAGE / "sample_profiles").is_dir() else _PACKAGE.parent
_SAMPLES = _ROOT / "sample_profiles"
_RECORDED = "pathtracer"
_TOOLCHAINS = ("dense", "sparse", "llvm23")


def _entry(path: Path) -> Entry:
    """Named as in a checkout, so that exports do not show where waveviz is installed."""
    return replace(open_entry(path), given=InputFile(path.relative_to(_ROOT).as_posix(), b""))


def sample_plans() -> dict[str, RunPlan]:
    plans = []
    source = _entry(_SAMPLES / "gallery.cu")
    for toolchain in _TOOLCHAINS:
        folder = _SAMPLES / toolchain
        ir = _entry(folder)
        for run in sorted(path for path in folder.iterdir() if path.is_dir()):
            plans.append(RunPlan(f"{toolchain}/{run.name}", (_entry(run),), (ir, source)))
        annotated = _entry(folder / "annotated.ll")
        plans.append(RunPlan(f"{toolchain}/annotated.ll", (annotated,), (source,)))
    plans.append(RunPlan(_RECORDED, (_entry(_SAMPLES / _RECORDED),)))
    return with_samplings({plan.label: plan for plan in plans})


class SampleAudit(NamedTuple):
    title: str
    about: str
    plan: AuditPlan


def sample_audits() -> dict[str, SampleAudit]:
    """By the name of each one's file or folder."""
    log = _audit_file("O2.log.gz")
    return {
        log.name: SampleAudit(
            "A pass log: -O2",
            "LLVM 22 optimises four CUDA kernels that were counted on an H200.",
            LogFiles(log.name, (log,)),
        ),
        "lower-switch": SampleAudit(
            "Before and after a pass",
            "LLVM 22 lowers the switch of a CUDA kernel that was counted on an H200.",
            _audit_pair("lower-switch"),
        ),
        "openmp-merge": SampleAudit(
            "An OpenMP region merge",
            "LLVM 22 merges two parallel regions of a C program that was counted on a CPU.",
            _audit_pair("openmp-merge"),
        ),
    }


def _audit_pair(folder: str) -> tuple[InputFile, InputFile]:
    return _audit_file(f"{folder}/before.ll"), _audit_file(f"{folder}/after.ll")


def _audit_file(name: str) -> InputFile:
    return InputFile(name, (_SAMPLES / "audit" / name).read_bytes())
