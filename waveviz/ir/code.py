"""What analysis and render know of a function's code. LLVM IR and NVIDIA's SASS both meet it.

An instruction is its line of text, and only its body and its module's `locations` can read it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from waveviz.ir.blocks import Block
from waveviz.ir.cfg import Cfg
from waveviz.ir.identity import Identity
from waveviz.ir.locations import Location, SourceMap
from waveviz.model.target import Target
from waveviz.support.lazy import lazy_property


class Language(NamedTuple):
    """The words that differ from one kind of code to another."""

    name: str
    comment: str
    """What starts one."""
    counted: str
    """Which instructions count."""
    selects: str
    """What chooses by a condition without branching."""
    true_share: str
    """The share of lanes whose condition held at one of those."""
    no_lines: str
    """What to tell a user whose code has no line numbers."""


class CodeBody(ABC):
    """A function's blocks, with what follows from them alone."""

    rejoins_explicitly = False
    """Pieces of a wave stay apart until an instruction joins them, even where their paths meet."""

    def __init__(self, blocks: tuple[Block, ...], cfg: Cfg) -> None:
        self.blocks = blocks
        self.cfg = cfg

    @lazy_property
    def instruction_counts(self) -> list[int]:
        """Each block's size, as it is shown."""
        return [sum(map(self.is_work, block.instructions)) for block in self.blocks]

    @property
    def weights(self) -> list[int]:
        """What one visit to each block costs. Every instruction costs the same."""
        return self.instruction_counts

    @lazy_property
    def split_edges(self) -> dict[int, int]:
        """Blocks that only stand for an edge, each with its target."""
        return {}

    @property
    @abstractmethod
    def identity(self) -> Identity: ...

    @abstractmethod
    def regroups(self, block: int) -> bool:
        """Whether waves can leave the block in other pieces than they entered it."""

    @abstractmethod
    def is_work(self, instruction: str) -> bool: ...

    @abstractmethod
    def shown(self, instruction: str) -> str:
        """As a listing has it."""

    @abstractmethod
    def is_switch(self, block: int) -> bool: ...

    @abstractmethod
    def successor_names(self, block: int) -> list[str]:
        """T and F, or the cases. A name is empty where the code does not tell."""

    @abstractmethod
    def direct_calls(self, block: int) -> Iterable[tuple[str, str]]:
        """Each instruction, with the symbol that it calls."""

    @abstractmethod
    def indirect_calls(self, block: int) -> list[str]:
        """The calls whose text does not name a callee."""

    def may_split(self, call: str) -> bool:
        """Whether the lanes of one wave can reach different callees by this indirect call."""
        return True


class CodeFunction(ABC):
    module: "CodeModule"

    @property
    @abstractmethod
    def symbol(self) -> str: ...

    @property
    @abstractmethod
    def header(self) -> str:
        """The line that opens it."""

    @property
    def home(self) -> Location | None:
        """Where the source defines it. It parses no body."""
        return self.module.locations.line_of(self.header)

    @property
    @abstractmethod
    def length(self) -> int:
        """Of its text."""

    @property
    @abstractmethod
    def is_kernel(self) -> bool: ...

    @property
    @abstractmethod
    def is_local(self) -> bool:
        """Whether only its own module can call it."""


class CodeModule(ABC):
    language: Language
    name: str
    """Where it came from, for messages."""
    text: str

    @property
    @abstractmethod
    def functions(self) -> Mapping[str, CodeFunction]:
        """By symbol, in text order."""

    @property
    @abstractmethod
    def locations(self) -> SourceMap: ...

    @property
    @abstractmethod
    def source_filename(self) -> str: ...

    @property
    @abstractmethod
    def triple(self) -> str: ...

    @property
    @abstractmethod
    def target(self) -> Target: ...

    def possible_callers(self, callee: CodeFunction) -> Iterable[CodeFunction]:
        """At least those of its functions that call this one directly."""
        return self.functions.values()
