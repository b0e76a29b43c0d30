"""`python -m benchmarks.inference RUN...` scores what waveviz infers from LLVM's profiles.

A CPU recording knows every split and the true cause of every idle lane. Each is reduced to the
profile that LLVM would have written, and the answers from that are held against the truth.
Record with `--stage instrumented`, and use only `--half tuning` while changing a rule.
docs/internals.md has the scores.
"""

import argparse
import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from tests.simulator import Tally, View, flags_of, record_of
from tests.support import analyse
from waveviz.analysis.answers import Cause, CauseKind, Verdict
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.ranking.rank import summarise
from waveviz.analysis.run import Run
from waveviz.inputs.units import Unit
from waveviz.model.channels import SPLITS
from waveviz.model.profile import LoadedProfile

# What is given, and whether functions other than kernels have records.
PROFILES = {
    "dense": (View.DENSE, True),
    "sparse": (View.SPARSE, True),
    "llvm23": (View.UNIFORM_COUNTS, True),
    "llvm23-kernels": (View.UNIFORM_COUNTS, False),
}
LEAST_IDLE_SHARE = 0.01

Site = tuple[str, int, str]
"""A symbol, a block, and what in the block it is."""


@dataclass(frozen=True)
class Score:
    top_right: bool | None
    """None where hardly a lane idles."""
    on_right_cause: float | None
    """Over all causes, the lesser of the true and the inferred share."""
    splitting: int
    found: int
    false_alarms: int
    wrong_proofs: int


def program_of(folder: Path) -> str:
    name = folder.parent.name if folder.name == "run" else folder.name
    return name.removesuffix("-cuda").removesuffix("-hip")


def half_of(program: str) -> str:
    return "held-out" if hashlib.sha256(program.encode()).digest()[0] % 2 else "tuning"


def why_excluded(recording: Run) -> str | None:
    ran = [function for function in recording.functions if function.ran]
    if not ran:
        return "no kernel ran"
    if not all(function.counts.flow.exact and function.counted_causes for function in ran):
        return "its lane counts do not balance, or are not from the CPU"
    return None


def has_causes_to_find(recording: Run) -> bool:
    summary = summarise(recording)
    idle = summary.cost.idle_slots or 0
    return idle >= LEAST_IDLE_SHARE * (idle + (summary.cost.work or 0))


def reduced(recording: Run, view: View, with_callees: bool) -> Run:
    """The same IR, with the profile that LLVM would have written."""
    size = recording.recorded[0].wave_size
    records = {}
    for function in recording.functions:
        definition = function.forms[0]
        if with_callees or definition.is_kernel:
            tallies = [Tally(b.lanes, b.uniform, b.waves) for b in function.blocks]
            if record := record_of(definition, tallies, view, size):
                records[record.name, record.hash] = record
    flags = flags_of(recording.functions[0].forms[0].module, view)
    profile = LoadedProfile("reduced", "raw", None, flags, list(records.values()))
    # Of a function that several units hold, the first is read: let that be one that ran.
    ran = Counter(function.forms[0].module for function in recording.functions if function.ran)
    units = sorted(recording.units, key=lambda unit: -ran[unit.forms[0]])
    return Run(recording.label, [Unit(unit.forms, profile) for unit in units])


def site_of(function: FunctionResult, cause: Cause) -> Site:
    """A branch and a loop exit in one block are the same instruction."""
    kind = CauseKind.BRANCH if cause.kind is CauseKind.LOOP else cause.kind
    return function.symbol, cause.block, kind


def top_sites(run: Run, ties: bool) -> set[Site]:
    """The blocks of the first cause, and with `ties`, of those that are exactly as bad."""
    rows = summarise(run).causes
    first = [row for row in (rows if ties else rows[:1]) if row.weight == rows[0].weight]
    return {site_of(row.function, copy.cause) for row in first for copy in row.copies}


def cause_shares(run: Run) -> dict[Site, float]:
    shares: defaultdict[Site, float] = defaultdict(float)
    for row in summarise(run).causes:
        for copy in row.copies:
            share = row.program_share * copy.weight / row.weight
            shares[site_of(row.function, copy.cause)] += share
    return shares


def score(recording: Run, inferred: Run) -> Score:
    top_right = on_right_cause = None
    if has_causes_to_find(recording):
        truth, guess = cause_shares(recording), cause_shares(inferred)
        top_right = not top_sites(recording, ties=True).isdisjoint(top_sites(inferred, ties=False))
        on_right_cause = sum(min(share, guess.get(site, 0)) for site, share in truth.items())
    by_symbol: dict[str, FunctionResult] = {f.symbol: f for f in inferred.functions}
    tally = Counter[str]()
    for function in (function for function in recording.functions if function.ran):
        blocks = by_symbol[function.symbol].blocks
        for splits, block in zip(function.counts.channels[SPLITS], blocks, strict=True):
            if splits is None or (branch := block.branch) is None:
                continue
            most = splits if branch.most_splits is None else branch.most_splits
            tally["splitting"] += splits > 0
            tally["found"] += splits > 0 and branch.flagged
            tally["false"] += not splits and branch.verdict is Verdict.LIKELY_DIVERGENT
            tally["wrong"] += not branch.fewest_splits <= splits <= most
    return Score(
        top_right,
        on_right_cause,
        *(tally[key] for key in ("splitting", "found", "false", "wrong")),
    )


def row(name: str, programs: Sequence[Sequence[Score]]) -> str:
    """A program counts once: its versions are averaged."""

    def means(field: str) -> list[float]:
        values = ([getattr(each, field) for each in versions] for versions in programs)
        known = ([value for value in some if value is not None] for some in values)
        return [mean(some) for some in known if some]

    def total(field: str) -> float:
        return sum(means(field))

    judged = len(means("top_right"))
    found, false = total("found"), total("false_alarms")
    cells = [
        name,
        f"{total('top_right'):g} of {judged}",
        f"{total('on_right_cause') / judged:.1%}" if judged else "-",
        f"{found:g} of {total('splitting'):g} ({found / (total('splitting') or 1):.0%})",
        f"{false:g} of {found + false:g}",
        str(sum(each.wrong_proofs for versions in programs for each in versions)),
    ]
    return f"| {' | '.join(cells)} |"


def report(folders: Iterable[Path], profiles: Sequence[str], each: bool) -> None:
    scores: dict[str, dict[str, list[Score]]] = defaultdict(lambda: defaultdict(list))
    excluded = defaultdict(list)
    for folder in folders:
        program, recording = program_of(folder), analyse(folder)
        if reason := why_excluded(recording):
            excluded[reason].append(folder.name)
            continue
        for profile in profiles:
            inferred = reduced(recording, *PROFILES[profile])
            scores[profile][program].append(score(recording, inferred))
    print(
        "| Given | Top cause right | Idle slots on the right cause | Splitting branches found "
        "| False alarms | Wrong proofs |\n|---|---|---|---|---|---|"
    )
    for profile, programs in scores.items():
        print(row(profile, [*programs.values()]))
        for program, versions in programs.items() if each else ():
            print(row(f"- {program}", [versions]))
    for reason, names in excluded.items():
        print(f"\nLeft out, {reason}: {', '.join(names)}")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.inference", description=__doc__)
    parser.add_argument(
        "runs",
        nargs="+",
        type=Path,
        metavar="RUN",
        help="a CPU recording, with --stage instrumented",
    )
    parser.add_argument("--given", action="append", choices=PROFILES, help="default: all")
    parser.add_argument("--half", choices=("tuning", "held-out"), help="default: both, together")
    parser.add_argument("--each", action="store_true", help="a row for each program")
    options = parser.parse_args()
    runs = [run for run in options.runs if options.half in (None, half_of(program_of(run)))]
    report(runs, options.given or list(PROFILES), options.each)


if __name__ == "__main__":
    main()
