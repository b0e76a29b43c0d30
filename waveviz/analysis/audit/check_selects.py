"""Checks on the weights of selects."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from waveviz.analysis.audit.answers import Fault, Severity
from waveviz.analysis.audit.conditions import Condition, condition_of
from waveviz.analysis.audit.function_profile import FunctionProfile
from waveviz.analysis.audit.pass_pairing import PassPairing
from waveviz.analysis.audit.weight_ratios import check_order, check_shares, expected_dropped, odds
from waveviz.ir.instruction import scalar_select
from waveviz.ir.weights import Weights, branch_weights


class _Select(NamedTuple):
    block: int
    name: str
    condition: Condition
    weights: Weights | None


def check_selects(pairing: PassPairing) -> Iterator[Fault]:
    earlier = _selects(pairing.before, pairing.forward)
    if not earlier:
        return
    for key, news in _selects(pairing.after, range(len(pairing.after))).items():
        if len(olds := earlier.get(key, [])) == len(news):
            for old, new in zip(olds, news, strict=True):
                yield from _carried_over(old, new)


def _selects(
    profile: FunctionProfile, blocks_after: Sequence[int | None]
) -> dict[Hashable, list[_Select]]:
    """By condition and name. Numbers shift, so a numbered one goes by its block after the pass."""
    found: dict[Hashable, list[_Select]] = {}
    for at, block in enumerate(profile.blocks):
        for line in block.instructions:
            if (select := scalar_select(line)) and select.operands[0].value.startswith("%"):
                name, tested = select.result, condition_of(profile, select.operands[0].value)
                weights = branch_weights(profile.function.module.metadata, line)
                key = tested.test, blocks_after[at] if name[1:].isdecimal() else name
                found.setdefault(key, []).append(_Select(at, name, tested, weights))
    return found


def _carried_over(old: _Select, new: _Select) -> Iterator[Fault]:
    whose = f"The weights of select {new.name}"
    was, now = old.weights, new.weights
    if now and len(now.values) != 2:
        if now != was:
            message = f"{whose} number {len(now.values)}, and must be 2."
            yield Fault(Severity.WRONG, "weight-count", message, new.block)
    elif was and not now:
        message = f"{whose} ({odds(was.values)}) were dropped."
        yield Fault(Severity.LOST, "weights-dropped", message, new.block, (("select", old.name),))
    elif was and now and len(was.values) == 2:
        negated = old.condition.negated != new.condition.negated
        due = was.values[::-1] if negated else was.values
        if was.expected and not now.expected:
            yield expected_dropped(whose, new.block)
        misordered = list(check_order(whose, was, due, now, new.block, "operands"))
        yield from misordered or check_shares(whose, due, now, new.block)
