"""Checks that a switch's weights reach the comparisons that LowerSwitch puts in its place."""

from collections import Counter
from collections.abc import Iterator

from waveviz.analysis.audit.answers import Fault, Severity
from waveviz.analysis.audit.pass_pairing import PassPairing
from waveviz.analysis.audit.weight_ratios import expected_dropped, odds
from waveviz.ir.weights import Weights

# Each comparison's weights are scaled down to 32 bits on their own.
_SHARE_TOLERANCE = 1e-4


def comparisons(pairing: PassPairing, old: int, new: int | None) -> list[int]:
    """The blocks that stand in for a lowered switch, each before those that it leads to."""
    if new is None or not pairing.before.opcode(old) == "switch" != pairing.after.opcode(new):
        return []
    cfg = pairing.after.cfg
    tree = [new]
    seen = {new}
    for block in tree:
        for target in cfg.successors[block]:
            if pairing.backward[target] is None and target not in seen:
                seen.add(target)
                tree.append(target)
    exits = {pairing.backward[to] for at in tree for to in cfg.successors[at]} - {None}
    branches = any(len(cfg.successors[block]) > 1 for block in tree)
    lowered = branches and exits <= set(pairing.before.cfg.successors[old])
    return sorted(tree, key=cfg.rank.__getitem__) if lowered else []


def check_lowering(
    pairing: PassPairing, old: int, tree: list[int], was: Weights
) -> Iterator[Fault]:
    before, after = pairing.before, pairing.after
    root, targets = tree[0], before.cfg.successors[old]
    expected: Counter[int] = Counter()
    for target, weight in zip(targets, was.values, strict=True):
        if before.blocks[target].instructions[0] != "unreachable":
            expected[target] += weight
    if not (total := expected.total()):
        return
    if was.expected and any((now := after.weights[at]) and not now.expected for at in tree):
        yield expected_dropped("Its weights", root)
    inside: dict[int, float] = {root: 1}
    arrived: dict[int, float] = {}
    into_default = 0
    for block in tree:
        share, successors = inside.get(block, 0), after.cfg.successors[block]
        weights = after.successor_weights(block)
        unweighted = (1,) if len(successors) == 1 else ()
        values = weights.values if weights else unweighted
        if share and successors and not sum(values):
            message = (
                f"The switch's weights ({odds(was.values)}) did not reach all its comparisons."
            )
            yield Fault(Severity.LOST, "weights-dropped", message, root)
            return
        whole = sum(values)
        for target, value in zip(successors, values, strict=False) if share else ():
            destination = pairing.backward[target]
            shares, key = (inside, target) if destination is None else (arrived, destination)
            shares[key] = shares.get(key, 0) + share * value / whole
            into_default += bool(value) and len(values) > 1 and pairing.leads_to(target, targets[0])
    gaps = {
        at: abs(arrived.get(at, 0) - expected[at] / total)
        for at in expected.keys() | arrived.keys()
    }
    target = max(gaps, key=gaps.__getitem__)
    # A destination that was merged away cannot be compared.
    if gaps[target] > _SHARE_TOLERANCE and all(pairing.forward[at] is not None for at in +expected):
        message = (
            f"Lowering the switch changed {before.label(target)}'s share of its weights from "
            f"{expected[target] / total:.2%} to {arrived.get(target, 0):.2%}."
        )
        yield Fault(Severity.SUSPECT, "switch-share", message, root)
    elif into_default > 1 and targets[0] not in targets[1:]:
        message = (
            f"The default's weight was shared among {into_default} comparisons, but the profile "
            "does not say which of them its traffic takes."
        )
        yield Fault(Severity.SUSPECT, "switch-default", message, root)
