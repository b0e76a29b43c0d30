"""One test run against the base."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from posixpath import basename

from waveviz.analysis.compare.answers import Agreement, ComparisonKind, Tolerances
from waveviz.analysis.compare.block_pairs import has_same_code
from waveviz.analysis.compare.function import FunctionComparison, limits, own_code
from waveviz.analysis.compare.function_pairs import pair_functions
from waveviz.analysis.compare.inlined import counterpart, only_inlined
from waveviz.analysis.compare.overlap import (
    Overlap,
    block_overlap,
    counter_overlap,
    same_layout,
    same_slots,
)
from waveviz.analysis.compare.sampling import Sampling, infer_sampling
from waveviz.analysis.compare.versions import Versions
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.gaps import Gap, GapKind, clauses, find_gaps
from waveviz.analysis.inlined import Definition
from waveviz.analysis.run import Run
from waveviz.analysis.workers import prepare
from waveviz.model.counters import Record
from waveviz.model.errors import WavevizError
from waveviz.profile.builds import named_as_in
from waveviz.support import setting_names
from waveviz.support.lazy import lazy_property
from waveviz.support.phrases import listed, plural

# How much of a kernel's file two versions of a program have in common, at least.
_RELATED, _RELATED_WITH_ONE_KERNEL = 0.5, 0.35


@dataclass(frozen=True, eq=False)
class RunComparison:
    label: str
    base_label: str
    base: Run
    test: Run
    tolerances: Tolerances

    @lazy_property
    def versions(self) -> Versions:
        return Versions(self.base, self.test)

    @lazy_property
    def partners(self) -> dict[FunctionResult, FunctionResult]:
        """For each function of the base that the test has too, in text order."""
        found = pair_functions(self.base, self.test, self.versions)
        return {function: found[function] for function in self.base.functions if function in found}

    @lazy_property
    def by_base(self) -> dict[FunctionResult, FunctionComparison]:
        is_sample = self.kind is ComparisonKind.SAMPLING
        return {
            base: FunctionComparison(base, test, self.tolerances, self.versions, is_sample)
            for base, test in self.partners.items()
        }

    @lazy_property
    def kind(self) -> ComparisonKind:
        same_input = len({_processes(run) for run in (self.base, self.test)} - {None}) < 2
        is_sample = self.sampling.setting and same_input and self._has_same_code
        return ComparisonKind.SAMPLING if is_sample else ComparisonKind.CHANGE

    @property
    def _has_same_code(self) -> bool:
        ran = [pair for pair in self.partners.items() if any(function.ran for function in pair)]
        alone = (*self.only_in_base, *self.only_in_test)
        return not any(function.ran for function in alone) and all(
            has_same_code(base, test) and len({base.wave_size, test.wave_size} - {None}) < 2
            for base, test in ran
        )

    @lazy_property
    def is_one_run(self) -> bool:
        """Whether the test is the base: the same files, at the same sampling setting."""
        base, test = self.base, self.test
        same_files = bool(base.count_files) and base.count_files == test.count_files
        return base is test or (
            same_files and (base.recorded, base.launches) == (test.recorded, test.launches)
        )

    @property
    def stage_mismatch(self) -> str | None:
        before, after = self.base.stage, self.test.stage
        if before != after and "machine" in (before, after):
            return (
                "One counts machine instructions, and the other IR. Compare two reports, or two "
                "recordings."
            )
        if before != after:
            return (
                f"The base counts {before} IR, and the test {after} IR. Count both at one stage: "
                "`waveviz record --stage instrumented` gives that of LLVM's profiles and of "
                "recordings from waveviz 0.2."
            )
        before_is_plain, after_is_plain = (run.is_unoptimised for run in (self.base, self.test))
        if before_is_plain != after_is_plain:
            role = "base" if before_is_plain else "test"
            return f"Only the {role} was built without optimisation. Build both with one -O."
        return None

    @property
    def launch_mismatch(self) -> str | None:
        base, test = (
            ", and ".join(sorted({each.chosen for each in run.recorded if each.chosen}))
            or "all launches"
            for run in (self.base, self.test)
        )
        if base == test:
            return None
        return f"The base counts {base}, and the test {test}. Record both with one choice."

    @property
    def has_other_arguments(self) -> bool:
        before, after = (
            {each.arguments for each in run.recorded} for run in (self.base, self.test)
        )
        return all(before) and all(after) and bool(before and after) and before != after

    @property
    def build_differences(self) -> list[tuple[list[str], list[str]]]:
        """The base's and the test's optimisation levels, and architectures, if known to differ."""
        runs = (self.base.recorded, self.test.recorded)
        levels = [sorted({level for each in run for level in each.optimisations}) for run in runs]
        targets = [sorted({name for each in run for name in each.architectures}) for run in runs]
        return [(old, new) for old, new in (levels, targets) if old and new and old != new]

    @property
    def failure(self) -> str | None:
        """A clause, if only the test's program failed. It may then have left work undone."""
        before, after = ({each.exit_status for each in r.recorded} for r in (self.base, self.test))
        new = after - before - {0}
        return f"the program of {self.label} exited with status {max(new)}" if new else None

    @lazy_property
    def program_mismatch(self) -> str | None:
        if self.base.counted and self.test.counted and not self._are_related:
            return (
                "Their kernels have little in common, so they look like different programs. "
                f"To compare two kernels all the same, pair them with {setting_names.AGAINST}."
            )
        return None

    @property
    def _are_related(self) -> bool:
        """Unrelated programs may share a header, or call their kernels the same."""
        olds, news = ([f for f in r.functions if f.ran] for r in (self.base, self.test))
        if self.versions.same_ir or not any(f.forms[0].is_kernel for f in olds):
            return self.versions.same_ir or any(self.partners.get(f) in news for f in olds)
        olds, news = ([f for f in each if f.forms[0].is_kernel] for each in (olds, news))
        same_name = bool({f.symbol for f in olds} & {f.symbol for f in self.test.functions})
        has_partner = same_name or any(kernel in self.partners for kernel in olds)
        before, after = (
            {f.home.path for f in kernels if f.home} & texts.keys()
            for kernels, texts in zip((olds, news), self.versions.texts, strict=True)
        )
        if not (before and after):
            return has_partner
        if same_name and {*map(basename, before)} & {*map(basename, after)}:
            return True
        # Any two small programs have lines that look like edits of each other.
        kept = partial(self.versions.kept_share, with_edited=has_partner)
        least = _RELATED_WITH_ONE_KERNEL if has_partner else _RELATED
        return any(kept(one, other) >= least for one in before for other in after)

    @lazy_property
    def functions(self) -> tuple[FunctionComparison, ...]:
        return tuple(self.by_base.values())

    @lazy_property
    def only_in_base(self) -> tuple[FunctionResult, ...]:
        return tuple(function for function in self.base.functions if function not in self.partners)

    @lazy_property
    def only_in_test(self) -> tuple[FunctionResult, ...]:
        paired = set(self.partners.values())
        return tuple(function for function in self.test.functions if function not in paired)

    def function(self, name: str, against: str | None = None) -> FunctionComparison:
        """`name` is looked up in the base, and `against`, if given, in the test."""
        function = self.base.function(name)
        if against is not None:
            return FunctionComparison(function, self.test.function(against), self.tolerances)
        if function not in self.by_base:
            raise WavevizError(
                f"{self.label} has no function {function.short_name}",
                fix=f"If it was renamed, pair the two with {setting_names.AGAINST}.",
            )
        return self.by_base[function]

    @lazy_property
    def gaps(self) -> list[Gap]:
        """All that ran, or may have, in either run and was not compared."""
        own = self.own_gaps()
        named = {gap.subject for gap in own}
        base, test = self.base, self.test
        rest = [(f, _why_alone(f, base, test, "test")) for f in self.only_in_base if f.ran]
        rest += [(f, _why_alone(f, test, base, "base")) for f in self.only_in_test if f.ran]
        rest += [(f.base, f.summary) for f in self.functions if f.unjudged]
        return own + [
            Gap(GapKind.NOT_COMPARED, f, why, f.on_host) for f, why in rest if f not in named
        ]

    def gaps_in(self, only: Sequence[FunctionComparison] | None) -> list[Gap]:
        return self.own_gaps(only) if only else self.gaps

    def own_gaps(self, only: Sequence[FunctionComparison] = ()) -> list[Gap]:
        """Each run's, under the base's function, and once if both runs have it."""
        in_base: dict[FunctionResult | str, FunctionResult] = {
            pair.test: pair.base for pair in only or self.functions
        }
        before = list(find_gaps(self.base, [pair.base for pair in only]))
        after = [
            replace(gap, subject=in_base[gap.subject]) if gap.subject in in_base else gap
            for gap in find_gaps(self.test, [pair.test for pair in only])
        ]
        shared = {gap.subject for gap in before} & {gap.subject for gap in after}
        return [gap for gap in before if gap.subject in shared] + [
            replace(gap, reason=f"In the {role}: {gap.reason}")
            for role, gaps in (("base", before), ("test", after))
            for gap in gaps
            if gap.subject not in shared
        ]

    @lazy_property
    def verdict(self) -> Agreement:
        """A run agrees only if all that ran was compared."""
        verdicts = {function.verdict for function in self.functions}
        if Agreement.DIFFERS in verdicts:
            return Agreement.DIFFERS
        whole = Agreement.AGREES in verdicts and not self.gaps
        return Agreement.AGREES if whole else Agreement.NO_DATA

    @lazy_property
    def summary(self) -> str:
        if not self.functions:
            return f"It and {self.base_label} have no function in common."
        judged = [f for f in self.functions if f.verdict is not Agreement.NO_DATA]
        differing = [f.base.short_name for f in judged if f.verdict is Agreement.DIFFERS]
        of_all = f"of {plural(len(judged), 'function')}{' compared' if self.gaps else ''}"
        if differing:
            text = f"Differs in {len(differing):,} {of_all}: {listed(differing)}."
        elif judged:
            text = f"Agrees in {len(judged):,} {of_all}.{limits(judged)}"
        else:
            text = "No function has counts in both runs."
        left_out = "; ".join(clause for clause, _ in clauses(self.gaps))
        return f"Not judged: {left_out}. {text}" if left_out else text

    @lazy_property
    def sampling(self) -> Sampling:
        # A callee's share depends on the data; a kernel's depends on the grid alone.
        pairs = self.partners.items()
        kernels = [(base, test) for base, test in pairs if base.forms[0].is_kernel] or pairs
        prepare(base for base, _ in kernels)
        prepare(test for _, test in kernels)
        ran = [(base, test) for base, test in kernels if base.ran or test.ran]
        entries = [(base.counts.flow.blocks[0], test.counts.flow.blocks[0]) for base, test in ran]
        inferred = infer_sampling(entries)
        if len(self.base.recorded) == len(self.test.recorded) == 1:
            before, after = self.base.recorded[0].sampling, self.test.recorded[0].sampling
            return Sampling(inferred.share, after - before, before)
        return inferred

    @lazy_property
    def overlap(self) -> Overlap:
        """Of the whole program. Over counters, it covers functions that the IR lacks too."""
        before, after = _records(self.base, self.base), _records(self.test, self.base)
        if before and after and same_layout([*before.values(), *after.values()]):
            paired = {k for k in before.keys() & after.keys() if same_slots(before[k], after[k])}
            return counter_overlap(
                [(record, after[key] if key in paired else None) for key, record in before.items()]
                + [(None, record) for key, record in after.items() if key not in paired]
            )
        return block_overlap(
            [pair for function in self.functions for pair in function.pairs],
            [block for f in self.functions for block in own_code(f.only_in_base)]
            + [block for function in self.only_in_base for block in function.blocks],
            [block for f in self.functions for block in own_code(f.only_in_test)]
            + [block for function in self.only_in_test for block in function.blocks],
        )


def _processes(run: Run) -> frozenset[str] | None:
    """What tells one execution from another, if the run is a recording."""
    return next((program.processes for program in run.programs), None)


def _why_alone(function: FunctionResult, run: Run, other: Run, side: str) -> str:
    """`side` is what the other run is called."""
    if function.home and other.inlining.definitions:
        found = counterpart(run, frozenset([Definition.of(function.home)]), other)
        if found and not found.called:
            return only_inlined(side, found.hosts)
    return f"The {side} has no function of that name."


def _records(run: Run, base: Run) -> dict[tuple[int, str, int], Record]:
    """Of the profiles that the IR uses, so a host's counts do not drown a device's."""
    bases = dict(enumerate(base.used_profiles))
    return {
        (place, record.name, record.hash): record
        for place, profile in enumerate(run.used_profiles)
        for record in named_as_in(bases.get(place, profile), profile)
        # LLVM scores context-sensitive records apart.
        if not record.is_context_sensitive
    }
