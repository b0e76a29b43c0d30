"""Checks that a block which kept its wave count still stands for the same executions."""

from collections.abc import Callable, Iterable, Iterator

from waveviz.analysis.audit.answers import Fault, Severity
from waveviz.analysis.audit.check_waves import visits
from waveviz.analysis.audit.pass_pairing import PassPairing
from waveviz.ir.cfg import Cfg


def check_executions(pairing: PassPairing) -> Iterator[Fault]:
    before, after = pairing.before, pairing.after
    kept = {
        old: new
        for old, new in enumerate(pairing.forward)
        if new is not None
        and before.ids[old] == after.ids[new]
        and None not in (before.wave.waves[old], after.wave.waves[new])
    }
    reported: set[int] = set()
    for check in (_moved_records, _new_headers, _new_routes, _merged_sides):
        for block, rule, why in check(pairing, kept) if kept else ():
            if block not in reported:
                reported.add(block)
                count = visits(after.wave.waves[block] or 0)
                yield Fault(Severity.WRONG, rule, f"It keeps a count of {count}, but {why}.", block)


_Violations = Iterator[tuple[int, str, str]]


def _reach(cfg: Cfg, starts: Iterable[int], passable: Callable[[int], bool]) -> set[int]:
    """The starts, and what they lead to through passable blocks."""
    seen = set(starts)
    pending = list(seen)
    while pending:
        if passable(block := pending.pop()):
            fresh = set(cfg.successors[block]) - seen
            seen |= fresh
            pending += fresh
    return seen


def _moved_records(pairing: PassPairing, kept: dict[int, int]) -> _Violations:
    before, cfg = pairing.before, pairing.before.cfg
    for old, new in kept.items():
        same_label = before.named.get(pairing.after.label(new), old)
        own = before.wave.waves[same_label]
        if own in (None, before.wave.waves[old]):
            continue
        run_together = cfg.loop_of[same_label] is cfg.loop_of[old] and any(
            cfg.dominators.dominates(first, last) and cfg.post_dominators.dominates(last, first)
            for first, last in ((same_label, old), (old, same_label))
        )
        if not run_together:
            yield new, "count-moved", f"that is {before.label(old)}'s count: its own was {own:,}"


def _new_headers(pairing: PassPairing, kept: dict[int, int]) -> _Violations:
    """A rotated loop's new header was in that loop already, so it passes."""
    cfg = pairing.before.cfg
    for loop in pairing.after.cfg.loops:
        old = pairing.backward[loop.header]
        if old is None or old not in kept or not loop.reducible:
            continue
        inside = {None, *loop.blocks}
        around = _reach(cfg, cfg.successors[old], lambda at: pairing.forward[at] in inside)  # noqa: B023
        if old not in around:
            why = "a new backedge now runs it on every turn of a loop that it was not part of"
            yield loop.header, "executions-gained", why


def _new_routes(pairing: PassPairing, kept: dict[int, int]) -> _Violations:
    """New conditional blocks, such as Flow, steer by values, so their edges prove nothing."""
    before, after = pairing.before, pairing.after

    def forwards(block: int) -> bool:
        return pairing.backward[block] is None and len(after.cfg.successors[block]) == 1

    def uncounted(block: int) -> bool:
        return block not in kept

    for source, new in enumerate(pairing.forward):
        if new is None or after.cfg.rank[new] < 0:
            continue
        now = {
            pairing.backward[at] for at in _reach(after.cfg, after.cfg.successors[new], forwards)
        }
        gained = {at for at in now if at in kept} - set(before.cfg.successors[source])
        if not gained:
            continue
        earlier = _reach(before.cfg, before.cfg.successors[source], uncounted)
        if not (gained := gained - earlier):
            continue
        skipped = (earlier & kept.keys()) - now
        for old in sorted(skipped):
            beyond = _reach(before.cfg, before.cfg.successors[old], uncounted)
            if gained & beyond:
                gained -= beyond
                yield kept[old], "executions-lost", f"{after.label(new)} now bypasses it"
        for old in sorted(at for at in gained if at is not None):
            why = f"it now also runs after {after.label(new)}, which did not lead to it"
            yield kept[old], "executions-gained", why


def _merged_sides(pairing: PassPairing, kept: dict[int, int]) -> _Violations:
    """A side of a branch that ran is gone, and its traffic goes to another side."""
    before, cfg = pairing.before, pairing.before.cfg
    for source, new in enumerate(pairing.forward):
        if new is None:
            continue
        olds = cfg.successors[source]
        news = [pairing.backward[at] for at in pairing.after.cfg.successors[new]]
        sides = set(olds)
        if len(set(news)) == 1:
            news = news[:1] * len(olds)
        if len(olds) != len(news):
            continue
        for gone, receiver in dict.fromkeys(zip(olds, news, strict=True)):
            if (
                pairing.forward[gone] is None
                and before.wave.waves[gone]
                and receiver in sides
                and receiver in kept
                and set(cfg.predecessors[gone]) == {source}
                and cfg.loop_of[gone] is cfg.loop_of[receiver]
                and not cfg.post_dominators.dominates(receiver, gone)
            ):
                why = f"it now also takes the visits that went to {before.label(gone)}"
                yield kept[receiver], "executions-gained", why
