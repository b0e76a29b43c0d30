"""The sparsest sampling setting that can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from waveviz.support.phrases import listed


@dataclass(frozen=True)
class Recommendation:
    label: str
    """The run to imitate. It may be the base."""
    setting: int
    """Relative to the base's. Inferred, unless the runs are recordings."""
    sentence: str


class Trial(NamedTuple):
    """How one run fared against the base."""

    setting: int
    label: str
    fault: str | None
    """What is wrong with it, as in "differs in heat_step"; None if it agrees."""


def recommend(
    base_label: str, trials: Sequence[Trial], of_base: int | None = None
) -> Recommendation:
    """The sparsest setting that agrees while every denser one does too.

    A setting's workgroups are among those of each denser one. So if it agrees after a denser one
    failed, it only happened to pick well, and would not on another grid. `of_base` is the
    base's setting, where settings are known.
    """
    ladder = sorted([Trial(0, base_label, None), *trials], key=lambda trial: trial.setting)
    failed = next((trial for trial in ladder if trial.fault), None)
    if failed is None:
        return _advice(ladder[-1], "It is the sparsest setting compared, and it agrees.", of_base)
    trusted = [trial for trial in ladder if trial.setting < failed.setting]
    if failed.setting < 0:
        return _advice(
            ladder[0],
            f"{failed.label} counts more workgroups than the base and {failed.fault}. Make the "
            "densest run the base to judge the others.",
            of_base,
        )
    inferred = " (inferred)" if of_base is None else ""
    reason = f"The next sparser run{inferred}, {failed.label}, {failed.fault}."
    if lucky := [t.label for t in ladder if t.setting >= failed.setting and not t.fault]:
        reason += f" After that, agreement is luck ({listed(lucky)})."
    return _advice(trusted[-1], reason, of_base)


def _advice(trial: Trial, reason: str, of_base: int | None) -> Recommendation:
    if of_base is not None:
        advice = f"Use -offload-pgo-sampling={of_base + trial.setting} ({trial.label})."
    elif trial.setting == 0:
        advice = f"Keep the base's sampling ({trial.label})."
    elif trial.setting < 0:
        advice = f"Sample as {trial.label} does."
    else:
        advice = (
            f"Sample as {trial.label} does: -offload-pgo-sampling={trial.setting}, if the base's "
            "is 0 (inferred)."
        )
    return Recommendation(trial.label, trial.setting, f"{advice} {reason}")
