"""Graphs shown together, and what to say about each block: what viewer and exports both draw."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from itertools import islice
from typing import NamedTuple

from waveviz.analysis.answers import BlockResult, Cause
from waveviz.analysis.function import FunctionResult
from waveviz.analysis.metrics import Metric
from waveviz.inputs.sources import Sources
from waveviz.model.errors import WavevizError
from waveviz.render.cfg.colouring import Colouring, colour_by
from waveviz.render.cfg.folding import SMALL, Folder
from waveviz.render.cfg.graph import Graph
from waveviz.render.cfg.plan import Likeness
from waveviz.render.marks import Mark, marks_of
from waveviz.render.table import Table, Tone
from waveviz.support.lazy import lazy_property

_LONGEST_SIGNATURE = 64
_MOST_TOP_CAUSES = 5
_LEAST_SHARE_OF_A_TOP_CAUSE = 0.05
_MOST_FINDINGS_KEPT = 8

Item = tuple[int | None, ...]
"""One selectable thing: its block in each pane, where it has one."""


class Pane(NamedTuple):
    function: FunctionResult
    title: str = ""
    subtitle: str = ""
    sources: Sources | None = None
    """Only if its code is not the first pane's."""
    run: str | None = None
    """Its run's label, where runs are compared. A selection names its pane by this."""


class ShownCause(NamedTuple):
    cause: Cause
    share: float
    """Of the causes that are shown with it."""
    figure: Callable[[], str]
    """What it idles, with its unit. That may take the whole run, and a picture does without it."""


class Choice(NamedTuple):
    """What is selected in a view. Several causes can share a block."""

    item: int
    cause: Cause | None
    pane: int
    """One that has the item."""


class Note(NamedTuple):
    tone: Tone
    title: str
    text: str


class Detail(NamedTuple):
    """A row of a block's details, with a value for each of the view's columns."""

    name: str
    formula: str
    help: str
    values: Sequence[str | None]
    origin: str = ""


def metric_detail(
    metric: Metric, blocks: Sequence[BlockResult | None], origin: str = "", *, short: bool = False
) -> Detail:
    values = [metric.text(block, short=short) if block else None for block in blocks]
    return Detail(metric.name, metric.formula, metric.help, values, origin)


def function_title(function: FunctionResult) -> str:
    """Its signature, unless templates have made that too long to read."""
    return function.name if len(function.name) <= _LONGEST_SIGNATURE else function.short_name


def cause_title(cause: Cause) -> str:
    return f"{cause.location}, {cause.headline}" if cause.location else cause.headline


class View(ABC):
    title: str
    captions: Sequence[str]
    panes: Sequence[Pane]
    colour_keys: Sequence[str]
    default_colour: str
    sources: Sources | None = None
    opening: int | None = None
    """The item to open on and to ring, in place of the view's own choice."""
    shades_lines = True
    """Whether a source line's own figures fit its colourings. Else it shows none."""
    left_out = ""
    """A sentence on what it cannot draw."""

    @property
    @abstractmethod
    def items(self) -> Sequence[Item]: ...

    @property
    def code_title(self) -> str:
        return self.panes[0].function.counts.language.name

    @property
    def causes(self) -> Sequence[ShownCause]:
        return ()

    @property
    def marks(self) -> Sequence[Mark]:
        return marks_of(pane.function.recorded for pane in self.panes)

    @property
    def columns(self) -> Sequence[str]:
        return [pane.title for pane in self.panes]

    @abstractmethod
    def notes(self, at: int) -> Sequence[Note]: ...

    @abstractmethod
    def figures(self, at: int) -> Sequence[Detail]: ...

    @abstractmethod
    def table(self) -> Table:
        """A row for each item."""

    def start(self) -> int:
        """The item to select on opening."""
        return self._most_telling() if self.opening is None else self.opening

    def choice(
        self, label: str | None = None, cause: str | None = None, run: str | None = None
    ) -> Choice:
        """By a block's label and a cause's key, as the viewer reads them. Else what it opens on.

        With the `run` of a pane, the label is the one that the block has there.
        """
        pane = next((at for at, each in enumerate(self.panes) if run and each.run == run), None)
        labels = self.labels if pane is None else self.labels_in(pane)
        if label is None or label not in labels:
            item = self.start()
            own = (each.cause for each in self.causes if each.cause.block == item)
        else:
            item = labels.index(label)
            own = (c for c, *_ in self.causes if (c.block, c.key) == (item, cause))
        if pane is None or self.items[item][pane] is None:
            pane, _ = self.home(item)
        return Choice(item, next(own, None), pane)

    def labels_in(self, pane: int) -> Sequence[str | None]:
        """What each item's card reads in one pane."""
        blocks = self.panes[pane].function.blocks
        return [None if (at := item[pane]) is None else blocks[at].label for item in self.items]

    def _most_telling(self) -> int:
        if self.causes:
            return self.causes[0].cause.block
        function = self.panes[0].function
        blocks = range(len(function.blocks))
        return Folder([function]).hottest(blocks) if len(blocks) > SMALL else 0

    def ir_changes(self, at: int) -> Sequence[tuple[str, str]] | None:
        """Lines marked `added`, `removed` or nothing, to show in place of the item's IR."""
        return None

    def colouring(self, key: str) -> Colouring:
        return colour_by(key, [pane.function for pane in self.panes])

    def home(self, at: int) -> tuple[int, int]:
        """The first pane that has the item, and its block there."""
        return next((pane, b) for pane, b in enumerate(self.items[at]) if b is not None)

    @lazy_property
    def labels(self) -> list[str]:
        """A distinct name for each item."""
        taken: dict[str, None] = {}
        for pane, block in map(self.home, range(len(self.items))):
            label = self.panes[pane].function.blocks[block].label
            while label in taken:
                label += "′"
            taken[label] = None
        return list(taken)

    def graphs(self, *, with_source: bool = True) -> list[Graph]:
        """One for each pane. Panes with the same edges as the first fold as it does."""
        functions = [pane.function for pane in self.panes]
        first = functions[0].counts.cfg
        alike = [f for f in functions if list(f.counts.cfg.successors) == list(first.successors)]
        shared = Folder(alike)
        return [
            Graph(
                pane.function,
                (pane.sources or self.sources) if with_source else None,
                shared if pane.function in alike else Folder([pane.function]),
                Likeness(first, self._partners(at)) if at else None,
            )
            for at, pane in enumerate(self.panes)
        ]

    def kept_blocks(self, pane: int) -> list[int]:
        """Those that no fold may hide."""
        return self.blocks_in(pane, self._telling_items)

    @lazy_property
    def _telling_items(self) -> list[int]:
        if self.causes:
            top = self.causes[:_MOST_TOP_CAUSES]
            found = [each.cause.block for each in top if each.share >= _LEAST_SHARE_OF_A_TOP_CAUSE]
        else:
            items = range(len(self.items))
            bad = (at for at in items if any(note.tone == "bad" for note in self.notes(at)))
            found = list(islice(bad, _MOST_FINDINGS_KEPT))
        return [self.start(), *found]

    def _partners(self, pane: int) -> dict[int, int]:
        """For each of a pane's blocks, the first pane's."""
        pairs = ((item[pane], item[0]) for item in self.items)
        return {own: first for own, first in pairs if own is not None and first is not None}

    def blocks_in(self, pane: int, items: Collection[int]) -> list[int]:
        return [block for at in items if (block := self.items[at][pane]) is not None]

    def chosen_colouring(self, key: str | None) -> Colouring:
        if key not in (None, *self.colour_keys):
            raise WavevizError(
                f"this graph has no colouring called {key}",
                fix=f"Choose from: {', '.join(self.colour_keys)}.",
            )
        return self.colouring(key or self.default_colour)
