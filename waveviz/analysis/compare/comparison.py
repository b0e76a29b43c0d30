"""Several runs against one base."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from waveviz.analysis.compare.answers import (
    DEFAULT_TOLERANCES,
    Agreement,
    ComparisonKind,
    Tolerances,
)
from waveviz.analysis.compare.function import FunctionComparison
from waveviz.analysis.compare.recommendation import Recommendation, Trial, recommend
from waveviz.analysis.compare.run import RunComparison
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.gaps import Gap
from waveviz.analysis.run import Run
from waveviz.model.errors import WavevizError
from waveviz.model.limits import MAX_COMPARED_RUNS
from waveviz.support import setting_names
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import listed, numbered


@dataclass(frozen=True, eq=False)
class Comparison:
    base: Run
    base_label: str
    tests: tuple[RunComparison, ...]
    """The other runs, in the order given."""
    tolerances: Tolerances

    @property
    def runs(self) -> list[Run]:
        return [self.base, *(test.test for test in self.tests)]

    @property
    def labels(self) -> list[str]:
        return [self.base_label, *(test.label for test in self.tests)]

    @lazy_property
    def samples(self) -> "Comparison":
        """Of those tests that are the base at another sampling setting."""
        return replace(
            self, tests=tuple(t for t in self.tests if t.kind is ComparisonKind.SAMPLING)
        )

    def across(self, function: FunctionResult) -> tuple[FunctionComparison | None, ...]:
        """A function of the base against each test; None where the test lacks it."""
        return tuple(test.by_base.get(function) for test in self.tests)

    @property
    def known_sampling(self) -> int | None:
        """The base's setting, if every run is a recording: none is inferred then."""
        settings = {
            test.sampling.of_base for test in self.tests if test.kind is ComparisonKind.SAMPLING
        }
        return settings.pop() if len(settings) == 1 else None

    @lazy_property
    def recommendation(self) -> Recommendation | None:
        """None unless some run looks sampled otherwise than the base."""
        return self._recommend([test.functions for test in self.tests], whole_run=True)

    def recommendation_for(self, function: FunctionResult) -> Recommendation | None:
        """For one function of the base. None also if it never ran."""
        return self._recommend([[f] if f else [] for f in self.across(function)], whole_run=False)

    def _recommend(
        self, functions_by_test: Sequence[Sequence[FunctionComparison]], whole_run: bool
    ) -> Recommendation | None:
        # The workgroups that a partial run lacks may be just those that a setting misses.
        if any(each.why_partial for run in self.runs for each in run.recorded):
            return None
        trials = [
            Trial(setting, test.label, _fault(functions, test.gaps if whole_run else None))
            for test, functions in zip(self.tests, functions_by_test, strict=True)
            if test.kind is ComparisonKind.SAMPLING
            and (setting := test.sampling.setting)
            and any(f.verdict is not Agreement.NO_DATA or f.unjudged for f in functions)
        ]
        return recommend(self.base_label, trials, self.known_sampling) if trials else None


def _fault(functions: Sequence[FunctionComparison], gaps: Sequence[Gap] | None) -> str | None:
    """`gaps` are the whole run's, and None where the question is about one function."""
    differing = [f.base.short_name for f in functions if f.verdict is Agreement.DIFFERS]
    fault = "differs" if differing else "cannot be compared"
    if gaps is None:
        return fault if differing or any(f.unjudged for f in functions) else None
    names = differing or [gap.name for gap in gaps]
    return f"{fault} in {listed(names, most=4)}" if names else None


def compare_runs(
    runs: Sequence[Run],
    tolerances: Tolerances = DEFAULT_TOLERANCES,
    labels: Sequence[str] | None = None,
) -> Comparison:
    """The first is the base. `labels` rename them in order; an empty one renames nothing."""
    if not 2 <= len(runs) <= MAX_COMPARED_RUNS:
        raise WavevizError(
            f"a comparison takes 2 to {MAX_COMPARED_RUNS} runs, not {len(runs)}",
            fix="Each recording, report, profile, folder of profiles or annotated IR file is one "
            f"run. For two functions of one run, use {setting_names.AGAINST}.",
        )
    given = dict(enumerate(labels or ()))
    if len(given) > len(runs):
        raise WavevizError(
            f"there are {len(given)} labels for {len(runs)} runs", fix="Give one for each run."
        )
    names = numbered([given.get(at) or run.label for at, run in enumerate(runs)])
    for name, run in zip(names, runs, strict=True):
        if not run.units:
            raise WavevizError(
                "has no IR, and counters cannot be put on blocks without it",
                file=name,
                fix=f"Add the IR of the profiled build with {setting_names.IR}.",
            )
    tests = (
        RunComparison(names[at], names[0], runs[0], runs[at], tolerances)
        for at in range(1, len(runs))
    )
    return Comparison(runs[0], names[0], tuple(tests), tolerances)
