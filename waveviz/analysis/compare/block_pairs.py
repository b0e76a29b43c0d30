"""Which block of one function is which block of another."""

from itertools import zip_longest

from waveviz.analysis.block_pairing import BlockPairing, match_unique
from waveviz.analysis.compare.line_diff import Place
from waveviz.analysis.compare.versions import Versions, place_of
from waveviz.analysis.function import FunctionResult
from waveviz.mapping.counts import Route
from waveviz.mapping.wave_metadata import WaveMetadata, read_wave_metadata
from waveviz.support.lazy import lazy_property

Partners = dict[int, tuple[int, str]]
"""For each paired block of the base: its partner, and what paired them."""


def has_same_code(base: FunctionResult, test: FunctionResult) -> bool:
    """But for names, metadata, counters and the blocks that counters put on edges."""
    one, other = base.counts.body, test.counts.body
    return one is other or one.blocks == other.blocks or one.identity.code == other.identity.code


def pair_blocks(base: FunctionResult, test: FunctionResult, versions: Versions | None) -> Partners:
    """`versions` is None for two functions whose lines have nothing to do with each other."""
    one, other = _BlockKeys(base, versions), _BlockKeys(test, None)
    if one.successors == other.successors and has_same_code(base, test):
        return {at: (at, "position") for at in range(len(one))}
    return dict(sorted(_EditPairing(one, other, versions).pairs.items()))


class _BlockKeys:
    """What a function's blocks can be recognised by."""

    def __init__(self, function: FunctionResult, to_test: Versions | None) -> None:
        self.function = function
        self.identity = function.counts.body.identity
        self.successors = function.counts.cfg.successors
        self._to_test = to_test

    def __len__(self) -> int:
        return len(self.successors)

    def stack(self, at: int) -> list[Place]:
        counts = self.function.counts
        return list(map(place_of, counts.locations.block_stack(counts.blocks[at])))

    def line(self, at: int, depth: int | None = None) -> object:
        """Its line and the calls that it was inlined through, in the test's numbering.

        Names tell the instances of a template apart. The function itself may have been renamed.
        """
        counts, stack = self.function.counts, self.stack(at)[:depth]
        places = tuple(map(self._to_test.partner, stack) if self._to_test else stack)
        inlined = counts.locations.block_stack(counts.blocks[at])[:-1][:depth]
        key = places, tuple(frame.function for frame in inlined), len(self.successors[at]) > 1
        return key if stack and None not in places else None

    def line_and_code(self, at: int) -> object:
        return (line, self.identity.outlines[at]) if (line := self.line(at)) else None

    @lazy_property
    def wave_metadata(self) -> WaveMetadata | None:
        counts = self.function.counts
        return read_wave_metadata(counts.ir) if counts.route is Route.METADATA else None

    def wave_id(self, at: int) -> int | None:
        record = self.wave_metadata.records[at] if self.wave_metadata else None
        return record.id if record else None


def _same_numbering(one: WaveMetadata | None, other: WaveMetadata | None) -> bool:
    """Ids are positions at annotation, so they hold only if one CFG was annotated both times."""
    if not (one and other and one.status == other.status == "ok"):
        return False
    # A pass that adds a block appends a zero to the table.
    if all(a == b for a, b in zip_longest(one.table, other.table, fillvalue=0)):
        return True
    edges = {record.id: record.successor_ids for record in one.records if record}
    return len(one.table) == len(other.table) and all(
        edges.get(record.id, record.successor_ids) == record.successor_ids
        for record in other.records
        if record
    )


class _EditPairing(BlockPairing[_BlockKeys]):
    """Only where wave ids, an equal graph or the diff of the sources supports it."""

    def __init__(self, base: _BlockKeys, test: _BlockKeys, versions: Versions | None) -> None:
        super().__init__(base, test)
        self._versions = versions
        if _same_numbering(base.wave_metadata, test.wave_metadata):
            self._match("wave id", _BlockKeys.wave_id)
        for old, new in self._equal_graphs().items():
            self._join(old, new, "position")
        self._join(0, 0, "position")
        if versions:
            self._match("source line", _BlockKeys.line_and_code)
            self._match("source line", _BlockKeys.line)
            self._match("source line", lambda keys, at: keys.line(at, depth=1))
            self._match_busiest()
        self._follow_edges(self._unchanged_successors)
        for a, (b, _) in list(self.pairs.items()):
            for old, new in self._successors(a, b):
                if old in base.identity.jumps and new in test.identity.jumps:
                    self._join(old, new, "edge")

    def _match_busiest(self) -> None:
        """Of the copies that the optimiser made of a line's test, those that did the work."""
        busiest: list[dict[object, int]] = []
        for keys, partners in ((self.before, self.forward), (self.after, self.backward)):
            lanes = keys.function.counts.flow.blocks
            free = (at for at, partner in enumerate(partners) if partner is None and lanes[at])
            tests = (at for at in free if len(keys.successors[at]) > 1)
            by_lanes = sorted(tests, key=lambda at: lanes[at] or 0)
            busiest.append({line: at for at in by_lanes if (line := keys.line(at, depth=1))})
        for line, old in busiest[0].items():
            if line in busiest[1]:
                self._join(old, busiest[1][line], "source line")

    def _may_pair(self, old: int, new: int, how: str) -> bool:
        """Bare jumps all look alike: only an id or their edge can pair them."""
        is_jump = old in self.before.identity.jumps or new in self.after.identity.jumps
        return how in ("wave id", "edge") or not is_jump

    def _equal_graphs(self) -> dict[int, int]:
        """Empty unless the graphs have one shape, and no code or test has another place in it."""
        one, other = self.before.identity, self.after.identity
        # A negated test swaps a branch's sides.
        if list(map(sorted, one.shape)) != list(map(sorted, other.shape)):
            return {}
        pairs = dict(zip(one.own_blocks, other.own_blocks, strict=True))
        if one.code == other.code:
            return pairs
        unmoved = match_unique(*({at: b.outlines[at] for at in b.own_blocks} for b in (one, other)))
        if unmoved.items() - pairs.items() or any(
            map(self._are_other_tests, pairs, pairs.values())
        ):
            return {}
        return pairs

    def _are_other_tests(self, old: int, new: int) -> bool:
        if not self._versions or len(self.before.successors[old]) < 2:
            return False
        frames = zip(self.before.stack(old), self.after.stack(new), strict=False)
        versions = self._versions
        return any(versions.knows(a, b) and versions.partner(a) != b for a, b in frames)

    def _unchanged_successors(self, old: int, new: int) -> list[tuple[int, int]]:
        one, other = self.before.identity, self.after.identity
        if one.outlines[old] != other.outlines[new] or self._are_other_tests(old, new):
            return []
        ends = ((one.past_jumps(a), other.past_jumps(b)) for a, b in self._successors(old, new))
        return [
            (a, b)
            for a, b in ends
            if one.outlines[a] == other.outlines[b] and not self._are_other_tests(a, b)
        ]

    def _successors(self, old: int, new: int) -> list[tuple[int, int]]:
        """The two blocks' successors in step, unless known pairs show that they differ."""
        olds, news = self.before.successors[old], self.after.successors[new]
        if len(olds) != len(news):
            return []
        edges = list(zip(olds, news, strict=True))
        for a, b in edges:
            a, b = self.before.identity.past_jumps(a), self.after.identity.past_jumps(b)
            if (self.forward[a], self.backward[b]) not in ((b, a), (None, None)):
                return []
        return edges
