"""Checks on uniformity hints."""

from collections import Counter
from collections.abc import Iterator

from waveviz.analysis.audit.answers import Fault, Severity
from waveviz.analysis.audit.conditions import Condition, condition
from waveviz.analysis.audit.function_profile import FunctionProfile
from waveviz.analysis.audit.origins import Origins
from waveviz.analysis.audit.pass_pairing import PassPairing
from waveviz.ir.module import Function
from waveviz.ir.syntax import attachment, callee, opcode


def misplaced_branch_hints(profile: FunctionProfile) -> Iterator[Fault]:
    for block, hinted in enumerate(profile.branch_hints):
        if hinted and not profile.is_conditional(block):
            kind = profile.opcode(block).replace("br", "unconditional br")
            message = f"Its {kind} has a branch hint, which only a conditional br may have."
            yield Fault(Severity.WRONG, "branch-hint-misplaced", message, block)


def check_hints(pairing: PassPairing, origins: Origins, one_pass: bool) -> Iterator[Fault]:
    yield from _unexplained(pairing, origins)
    before, after = pairing.before, pairing.after
    grown = _hint_counts(after) - _hint_counts(before)
    for old, copies in origins.copies.items():
        hinted = [new for new in copies if after.has_hint(new)] if before.has_hint(old) else []
        if len(hinted) > 1 and _multiplied(pairing, old, before.hints(old) in grown):
            copy = next(new for new in hinted if new != pairing.forward[old])
            message = (
                f"{len(hinted)} copies of {before.label(old)} kept its uniformity hints, though "
                "each sees only part of the executions that were measured."
            )
            yield Fault(Severity.SUSPECT, "clone-kept-hints", message, copy)
        elif hinted and _condition_changed(pairing, old, hinted[0], one_pass):
            message = "Its branch hint was measured for another condition than it now tests."
            yield Fault(Severity.SUSPECT, "condition-changed", message, hinted[0])
    yield from _dropped(pairing, origins)


def _hint_counts(profile: FunctionProfile) -> Counter[tuple[bool | None, bool]]:
    return Counter(map(profile.hints, range(len(profile))))


def _multiplied(pairing: PassPairing, old: int, more_hints: bool) -> bool:
    """Copies that an earlier pass made look alike, so only a rise in their number is news."""
    id_ = pairing.before.ids[old]
    if id_ is None or len(earlier := pairing.before.blocks_by_id[id_]) == 1:
        return more_hints or id_ is not None
    return len(pairing.after.blocks_by_id.get(id_, ())) > len(earlier)


def _unexplained(pairing: PassPairing, origins: Origins) -> Iterator[Fault]:
    before, after = pairing.before, pairing.after
    invented = []
    for new, old in enumerate(origins.of):
        block_hint, branch_hint = (None, False) if old is None else before.hints(old)
        if (
            after.block_hints[new] not in (None, block_hint)
            or after.branch_hints[new] > branch_hint
        ):
            invented.append(new)
    if not invented:
        return
    inlined = _inlined_with_hints(before, after)
    for function in inlined:
        # A file-local function's only call moves its blocks; it does not copy them.
        if not function.is_local or function.module.text.count(f"@{function.spelling}(") > 2:
            message = (
                f"Blocks inlined from {function.symbol} kept their uniformity hints, which were "
                "measured over all of its callers."
            )
            yield Fault(Severity.SUSPECT, "clone-kept-hints", message, invented[0])
    for new in () if inlined else invented:
        message = "It has a uniformity hint that it neither had nor inherited from another block."
        yield Fault(Severity.WRONG, "hint-invented", message, new)


def _inlined_with_hints(before: FunctionProfile, after: FunctionProfile) -> list[Function]:
    functions = before.function.module.functions
    gone = (functions.get(name[1:]) for name in _calls(before) - _calls(after))
    return [f for f in gone if f and "uniformity.profile" in f.text()]


def _calls(profile: FunctionProfile) -> Counter[str]:
    lines = (line for block in profile.blocks for line in block.instructions)
    return Counter(name for line in lines if "@" in line and (name := callee(line)))


def _condition_changed(pairing: PassPairing, old: int, new: int, one_pass: bool) -> bool:
    before, after = pairing.before, pairing.after
    if not (before.branch_hints[old] and after.branch_hints[new]):
        return False
    if not (before.is_conditional(old) and after.is_conditional(new)):
        return False
    was, now = condition(before, old), condition(after, new)
    if was.test == now.test or not now.value.startswith("%"):
        return False
    olds, news = before.cfg.successors[old], after.cfg.successors[new]
    same_places = all(any(pairing.same(o, n) for n in news) for o in olds)
    combines = opcode(now.instruction) in ("and", "or", "select")
    if combines and (was.value in now.operands or not same_places):
        return True
    if one_pass:
        # Passes restate conditions all the time, and only merging branches makes a new one.
        return not (was.instruction or now.instruction)
    # Repairing SSA form and widening a loop counter put a phi in the place of an equal value.
    return not (_has_own_phi(before, was, now) or _has_own_phi(after, now, was))


def _has_own_phi(profile: FunctionProfile, own: Condition, other: Condition) -> bool:
    values = {own.value, *own.operands} - {other.value, *other.operands}
    return any(opcode(profile.values.text(value)) == "phi" for value in values)


def _dropped(pairing: PassPairing, origins: Origins) -> Iterator[Fault]:
    before, after = pairing.before, pairing.after
    for old, new in enumerate(pairing.forward):
        if new is None or not before.has_hint(old):
            continue
        copies = [new, *origins.copies.get(old, ())]
        gone = []
        if before.block_hints[old] is not None and all(
            after.block_hints[n] is None for n in copies
        ):
            gone.append("block")
        if before.branch_hints[old] and not any(after.branch_hints[n] for n in copies):
            gone.append("branch")
        for kind in gone:
            message = f"Its {kind} uniformity hint was dropped."
            yield Fault(
                Severity.LOST, f"{kind}-hint-dropped", message, new, ((kind, before.label(old)),)
            )
    had, has = (
        attachment(profile.function.header, "uniformity.profile") for profile in (before, after)
    )
    if had and not has:
        message = "The function's !uniformity.profile was dropped, so LLVM ignores all its hints."
        yield Fault(Severity.LOST, "hints-dropped", message)
