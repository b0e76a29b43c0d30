"""Checks on branch weights and entry counts."""

from collections.abc import Iterator

from waveviz.analysis.audit.answers import Fault, Severity
from waveviz.analysis.audit.check_lowering import check_lowering, comparisons
from waveviz.analysis.audit.conditions import condition
from waveviz.analysis.audit.function_profile import FunctionProfile, unnumbered
from waveviz.analysis.audit.origins import Origins
from waveviz.analysis.audit.pass_pairing import PassPairing
from waveviz.analysis.audit.weight_ratios import check_order, check_shares, expected_dropped, odds
from waveviz.ir.blocks import successor_names
from waveviz.ir.weights import Weights, entry_count


def miscounted_weights(profile: FunctionProfile) -> Iterator[Fault]:
    for block, weights in enumerate(profile.weights):
        successors = len(profile.cfg.successors[block])
        # One weight on an invoke is how often the call ran.
        is_call_count = weights and profile.opcode(block) == "invoke" and len(weights.values) == 1
        if weights and not is_call_count and not profile.successor_weights(block):
            message = (
                f"Its branch weights number {len(weights.values)}, its successors {successors}."
            )
            yield Fault(Severity.WRONG, "weight-count", message, block)


def _check_entry_count(before: FunctionProfile, after: FunctionProfile) -> Iterator[Fault]:
    was, now = entry_count(before.function), entry_count(after.function)
    is_kernel = after.function.is_kernel
    if was and not now:
        message = "The function's entry count was dropped."
        yield Fault(Severity.LOST, "entry-count-dropped", message, None, ("entry count",))
    # Inlining and specialising take calls from a function, but nothing calls a kernel.
    elif was and now and (now.lanes > was.lanes or (is_kernel and now.lanes < was.lanes)):
        message = f"The function's entry count changed from {was.lanes:,} to {now.lanes:,}."
        yield Fault(Severity.SUSPECT, "entry-count-changed", message)


def check_weights(pairing: PassPairing, origins: Origins) -> Iterator[Fault]:
    before, after = pairing.before, pairing.after
    yield from _check_entry_count(before, after)
    for old, new in enumerate(pairing.forward):
        weights = before.successor_weights(old)
        if not weights or len(weights.values) < 2:
            continue
        copies = origins.copies.get(old, [])
        if tree := comparisons(pairing, old, new):
            yield from check_lowering(pairing, old, tree, weights)
            continue
        for copy in copies:
            if now := after.successor_weights(copy):
                yield from _carried_over(pairing, old, copy, weights, now, len(copies) > 1)
        branching = [copy for copy in copies if _still_branches(pairing, copy)]
        if branching and not any(after.weights[copy] for copy in copies):
            message = f"Its branch weights ({odds(weights.values)}) were dropped."
            lost = (("weights", before.label(old)),)
            yield Fault(Severity.LOST, "weights-dropped", message, branching[0], lost)


def _still_branches(pairing: PassPairing, block: int) -> bool:
    """Itself or through a new block; a branch that was folded needs no weights."""
    successors = pairing.after.cfg.successors
    targets = set(successors[block])
    return len(targets) > 1 or any(
        pairing.backward[target] is None and len(successors[target]) > 1 for target in targets
    )


def _carried_over(
    pairing: PassPairing, old: int, new: int, was: Weights, now: Weights, cloned: bool
) -> Iterator[Fault]:
    before, after = pairing.before, pairing.after
    if was.expected and not now.expected:
        yield expected_dropped("Its weights", new)
    olds, news = before.cfg.successors[old], after.cfg.successors[new]
    if before.is_conditional(old) and after.is_conditional(new):
        same_test = condition(before, old).test == condition(after, new).test
        swapped = _swapped(pairing, old, new)
        order, targets = [1, 0] if swapped else [0, 1], "successors"
        order_known = swapped is not None
    elif before.opcode(old) == after.opcode(new) == "switch":
        cases = {name: at for at, name in enumerate(successor_names(before.blocks[old]))}
        names = successor_names(after.blocks[new])
        if sorted(cases) != sorted(names) or len(cases) != len(olds):
            return
        same_test = _switched_on(before, old) == _switched_on(after, new)
        order, targets, order_known = [cases[name] for name in names], "cases", True
    else:
        return
    due = [was.values[at] for at in order]
    misordered = list(check_order("Its weights", was, due, now, new, targets))
    if order_known and misordered:
        yield from misordered
        return
    same_targets = all(
        _same_target(pairing, olds[at], to) for at, to in zip(order, news, strict=True)
    )
    # Threading, peeling and rotation take executions from a branch, and rightly reweigh it.
    if same_test and same_targets and not cloned and _same_entries(pairing, old, new):
        yield from check_shares("Its weights", due, now, new)


def _same_entries(pairing: PassPairing, old: int, new: int) -> bool:
    olds, news = pairing.before.cfg.predecessors[old], pairing.after.cfg.predecessors[new]
    return len(olds) == len(news) and all(pairing.forward[at] is not None for at in olds)


def _same_target(pairing: PassPairing, old: int, new: int) -> bool:
    """Looking through a block that the pass put on the edge, or took from it."""
    beyond = pairing.before.cfg.successors[old]
    if pairing.forward[old] is None and len(beyond) == 1 and pairing.same(beyond[0], new):
        return True
    return pairing.same(old, new) or pairing.leads_to(new, old)


def _switched_on(profile: FunctionProfile, block: int) -> str:
    return unnumbered(profile.blocks[block].terminator.partition(",")[0])


def _swapped(pairing: PassPairing, old: int, new: int) -> bool | None:
    """None where the branch changed too much to tell."""
    olds, news = pairing.before.cfg.successors[old], pairing.after.cfg.successors[new]
    straight = sum(pairing.same(olds[side], news[side]) for side in (0, 1))
    crossed = sum(pairing.same(olds[side], news[1 - side]) for side in (0, 1))
    was, now = condition(pairing.before, old), condition(pairing.after, new)
    negated = was.negated != now.negated if was.test == now.test else None
    if not pairing.guessed.isdisjoint((old, *olds)):
        return True if negated and crossed and not straight else None
    if not straight and (crossed == 2 or (negated and (crossed or pairing.forward[old] == new))):
        return True
    return False if straight == 2 and negated is False else None
