"""Random programs on a simulated GPU, where every split is known."""

import os
import random

import pytest

from tests.analysis.builders import instruction_counts
from tests.simulator import Rejoin, View, random_module, result_of, simulate
from waveviz.analysis.answers import Verdict
from waveviz.analysis.inclusive import with_callees

PROGRAMS = int(os.environ.get("WAVEVIZ_SIMULATED_PROGRAMS", "25"))
each_machine = pytest.mark.parametrize(
    ("wave_size", "rejoin"), [(size, rejoin) for size in (32, 64) for rejoin in Rejoin]
)


def random_runs(wave_size, rejoin):
    for seed in range(PROGRAMS):
        rng = random.Random(f"{seed} {wave_size} {rejoin}")
        module = random_module(rng, callees=rng.choice([0, 2]))
        chances = [0] * rng.choice([1, 4, 12]) + [0.2, 1]
        tallies = simulate(
            module,
            rng,
            wave_size=wave_size,
            rejoin=rejoin,
            divergence=lambda *_, rng=rng, chances=chances: rng.choice(chances),
            waves=rng.choice([1, 2, 8]),
            ragged=rng.random() < 0.3,
        )
        yield seed, module, tallies


def ran(result, tallies):
    return [(f, tallies[f.symbol]) for f in result.functions if f.symbol in tallies]


@each_machine
def test_bounds_hold_and_verdicts_are_never_wrong(wave_size, rejoin):
    seen = set()
    for seed, module, tallies in random_runs(wave_size, rejoin):
        views = [(view, wave_size) for view in View] + [(View.DENSE, None), (View.SPARSE, None)]
        for view, stated_size in views:
            for function, real in ran(result_of(module, tallies, view, stated_size), tallies):
                for block, tally in zip(function.blocks, real, strict=True):
                    assert block.lanes == tally.lanes
                    if branch := block.branch:
                        where = seed, view, function.symbol, block.label, branch
                        seen.add(branch.verdict)
                        assert branch.fewest_splits <= tally.splits <= branch.most_splits, where
                        assert branch.verdict is not Verdict.DIVERGENT or tally.splits > 0, where
                        assert branch.verdict is not Verdict.UNIFORM or tally.splits == 0, where
                        assert (branch.verdict is Verdict.NOT_RUN) == (tally.lanes == 0), where
                        if block.waves is not None and branch.most_splits > block.waves:
                            assert "Splits can exceed" in branch.evidence, where
                        assert "impossible" not in branch.evidence, where
    assert seen == set(Verdict)


@each_machine
def test_charges_add_up(wave_size, rejoin):
    for seed, module, tallies in random_runs(wave_size, rejoin):
        for view in (View.DENSE, View.SPARSE, View.UNIFORM_COUNTS):
            for function, real in ran(result_of(module, tallies, view, wave_size), tallies):
                causes = function.causes
                rows = list(zip(function.blocks, real, strict=True))
                sizes = instruction_counts(module, function.symbol)
                idle = [(t.waves * wave_size - t.lanes) * sizes[b.label] for b, t in rows]
                partial = sum(t.lanes - t.uniform for b, t in rows if b.uniform is not None)
                if view is View.UNIFORM_COUNTS:
                    charges, total = [cause.partial_lanes for cause in causes], partial
                    assert all(cause.idle_slots is None for cause in causes)
                else:
                    charges = [cause.idle_slots for cause in causes]
                    total = sum(idle[b.index] for b in function.blocks if b.waves is not None)
                assert sum(charges) == total, (seed, view)
                assert all(charge > 0 for charge in charges)
                assert charges == sorted(charges, reverse=True)
                for cause in causes:
                    assert sum(cause.region.values()) == pytest.approx(1)
                    assert all(idle[block] > 0 for block in cause.region)


def planted_runs(wave_size, rejoin):
    """Programs in which one branch alone lets its lanes choose, and did split a wave."""
    for seed in range(3 * PROGRAMS):
        rng = random.Random(f"planted {seed} {wave_size}")
        module = random_module(rng, callees=rng.choice([0, 1]))
        blocks = module.functions["f0"].blocks
        planted = rng.choice([at for at, b in enumerate(blocks) if len(b.successors) > 1] or [0])
        tallies = simulate(
            module,
            rng,
            wave_size=wave_size,
            rejoin=rejoin,
            divergence=lambda *place, planted=planted: place == ("f0", planted),
            waves=24,
        )
        if tallies["f0"][planted].splits:
            yield seed, result_of(module, tallies, View.DENSE, wave_size), planted


@pytest.mark.parametrize("wave_size", [32, 64])
@pytest.mark.parametrize("rejoin", [Rejoin.POST_DOMINATOR, Rejoin.EARLIEST])
def test_a_single_divergent_branch_ranks_first(wave_size, rejoin):
    """Always without loops. Inside one, several branches can fit the same counts."""
    outcomes = {False: [], True: []}
    for _, result, planted in planted_runs(wave_size, rejoin):
        kernel = result.function("f0")
        worst = kernel.causes[0]
        outcomes[bool(kernel.counts.cfg.loops)].append(planted in (worst.block, worst.origin))
    assert outcomes[False] and all(outcomes[False])
    assert sum(outcomes[True]) >= 0.9 * len(outcomes[True]) > 0


def test_a_kernel_with_its_callees_covers_the_whole_program():
    compared = 0
    for _, module, tallies in random_runs(32, Rejoin.LATE):
        result = result_of(module, tallies, View.DENSE, 32)
        cost, left_out = with_callees(result, result.function("f0"))
        compared += cost != result.function("f0").cost
        assert cost.idle_slots == sum(f.idle_slots for f in result.functions)
        assert not left_out
    assert compared
