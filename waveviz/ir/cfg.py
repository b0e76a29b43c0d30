"""A control-flow graph over block positions: order, dominators and cycles. Block 0 is the entry."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from waveviz.model.errors import WavevizError
from waveviz.model.limits import MAX_LOOP_DEPTH
from waveviz.support import setting_names
from waveviz.support.lazy import lazy_property


@dataclass(eq=False)
class Loop:
    """A cycle. With one entry it is a natural loop; with more it is irreducible."""

    header: int
    entries: list[int]
    blocks: set[int]
    """Nested loops' blocks included."""
    parent: "Loop | None" = None
    children: "list[Loop]" = field(default_factory=list)
    height: int = 1

    @property
    def reducible(self) -> bool:
        return len(self.entries) == 1


class Tree:
    """A dominator or post-dominator tree."""

    def __init__(self, parents: list[int | None]) -> None:
        self.parent = parents
        """None for a root and for a block outside the tree."""

    @lazy_property
    def children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.parent]
        for block, parent in enumerate(self.parent):
            if parent is not None:
                children[parent].append(block)
        return children

    @lazy_property
    def preorder(self) -> list[int]:
        order = []
        stack = [block for block, parent in enumerate(self.parent) if parent is None][::-1]
        while stack:
            order.append(block := stack.pop())
            stack += self.children[block][::-1]
        return order

    @lazy_property
    def size(self) -> list[int]:
        """The number of blocks in each subtree."""
        size = [1] * len(self.parent)
        for block in reversed(self.preorder):
            if (parent := self.parent[block]) is not None:
                size[parent] += size[block]
        return size

    @lazy_property
    def place(self) -> list[int]:
        """Each block's position in `preorder`."""
        return _positions(self.preorder, len(self.parent))

    def dominates(self, above: int, below: int) -> bool:
        """Every block dominates itself."""
        return 0 <= self.place[below] - self.place[above] < self.size[above]


class Cfg:
    def __init__(self, successors: Sequence[Sequence[int]], name: str = "a function") -> None:
        self.successors = successors
        self._name = name

    def __len__(self) -> int:
        return len(self.successors)

    def __getstate__(self) -> dict[str, object]:
        """Another process seldom needs what was derived, and sending it is slow."""
        return {"successors": self.successors, "_name": self._name}

    @lazy_property
    def predecessors(self) -> list[list[int]]:
        """One item for each incoming edge, so with repeats."""
        predecessors: list[list[int]] = [[] for _ in self.successors]
        for block, targets in enumerate(self.successors):
            for target in targets:
                predecessors[target].append(block)
        return predecessors

    @lazy_property
    def _search(self) -> tuple[list[int], list[int]]:
        """Pre-order and post-order of a depth-first search that takes successors in order."""
        preorder, postorder = [0], []
        seen = [False] * len(self)
        seen[0] = True
        stack = [(0, iter(self.successors[0]))]
        while stack:
            for target in stack[-1][1]:
                if not seen[target]:
                    seen[target] = True
                    preorder.append(target)
                    stack.append((target, iter(self.successors[target])))
                    break
            else:
                postorder.append(stack.pop()[0])
        return preorder, postorder

    @lazy_property
    def order(self) -> list[int]:
        """The reachable blocks in reverse post-order."""
        return self._search[1][::-1]

    @lazy_property
    def rank(self) -> list[int]:
        """Each block's position in `order`; -1 if it is unreachable."""
        return _positions(self.order, len(self))

    @lazy_property
    def dominators(self) -> Tree:
        edges = [(block, to) for block in self.order for to in self.successors[block]]
        return self._tree(edges, 0)

    @lazy_property
    def post_dominators(self) -> Tree:
        """Its roots stand for a virtual exit: returns, and one block of each endless loop."""
        end = len(self)
        edges = [(to, block) for block, targets in enumerate(self.successors) for to in targets]
        edges += [(end, block) for block, targets in enumerate(self.successors) if not targets]
        for loop in self.loops:
            if loop.parent is None and not self.exits(loop):
                edges.append((end, max(loop.blocks, key=self.rank.__getitem__)))
        return self._tree(edges, end)

    def _tree(self, edges: list[tuple[int, int]], root: int) -> Tree:
        import rustworkx

        graph: rustworkx.PyDiGraph[int, None] = rustworkx.PyDiGraph()
        graph.add_nodes_from(range(len(self) + 1))
        graph.add_edges_from_no_data(edges)
        parents: list[int | None] = [None] * len(self)
        for block, parent in rustworkx.immediate_dominators(graph, root).items():
            if block != root and parent != len(self):
                parents[block] = parent
        return Tree(parents)

    def exits(self, loop: Loop) -> list[tuple[int, int]]:
        """The edges that leave the loop."""
        inside = loop.blocks
        return [(at, to) for at in sorted(inside) for to in self.successors[at] if to not in inside]

    @property
    def loops(self) -> list[Loop]:
        """Every cycle among the reachable blocks, inner ones first."""
        return self._cycles[0]

    @property
    def loop_of(self) -> list[Loop | None]:
        """Each block's innermost cycle."""
        return self._cycles[1]

    @lazy_property
    def _cycles(self) -> tuple[list[Loop], list[Loop | None]]:
        # A cycle is the descendants of its header, in the search, that lead back to it.
        preorder, rank = self._search[0], self.rank
        entered = _positions(preorder, len(self))
        loops: list[Loop] = []
        innermost: list[Loop | None] = [None] * len(self)
        outermost: list[Loop | None] = [None] * len(self)
        for header in reversed(preorder):
            pending = [at for at in self.predecessors[header] if rank[at] >= rank[header]]
            if not pending:
                continue
            loop = Loop(header, [header], {header})
            innermost[header] = loop
            while pending:
                block = pending.pop()
                if block in loop.blocks:
                    continue
                if inner := outermost[block]:
                    _nest(inner, loop)
                else:
                    loop.blocks.add(block)
                    innermost[block] = loop
                for entry in inner.entries if inner else [block]:
                    sources = [at for at in self.predecessors[entry] if rank[at] >= 0]
                    below = [
                        at
                        for at in sources
                        if rank[at] >= rank[header] and entered[at] >= entered[header]
                    ]
                    pending += below
                    if len(below) < len(sources):
                        loop.entries.append(entry)
            for block in loop.blocks:
                outermost[block] = loop
            loops.append(loop)
            if loop.height > MAX_LOOP_DEPTH:
                raise WavevizError(
                    f"{self._name} has loops nested deeper than the limit of {MAX_LOOP_DEPTH}",
                    fix=f"Choose another with {setting_names.FUNCTION}, or remove it with "
                    "`llvm-extract --delete`.",
                )
        return loops, innermost


def _nest(inner: Loop, outer: Loop) -> None:
    inner.parent = outer
    outer.children.append(inner)
    outer.blocks |= inner.blocks
    outer.height = max(outer.height, inner.height + 1)


def _positions(order: Sequence[int], size: int) -> list[int]:
    positions = [-1] * size
    for position, block in enumerate(order):
        positions[block] = position
    return positions
