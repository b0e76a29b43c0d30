"""A kernel's SASS with that of its callees, as analysis and render read code."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from waveviz.ir.blocks import Block
from waveviz.ir.cfg import Cfg
from waveviz.ir.code import CodeBody, CodeFunction, CodeModule, Language
from waveviz.ir.identity import Identity
from waveviz.ir.library import is_library
from waveviz.ir.locations import Location, SourceMap, Stack, source_path
from waveviz.ir.names import callee_symbol
from waveviz.ir.sass.functions import cut_functions, with_jumps_told_from_calls
from waveviz.ir.sass.instruction import Control, Instruction
from waveviz.model.target import Family, Target
from waveviz.support.lazy import lazy_property

_OFFSET = re.compile(r"/\*\w+\*/ ")
_OPERAND = re.compile(r"\b(?:U?[RP]|B)\d+\b|0x\w+")
_COMMENT = "//"


class SassModule(CodeModule):
    language = Language(
        "SASS",
        _COMMENT,
        "Machine instructions.",
        "Predicated instructions",
        "Lanes predicated on",
        "This code has no line numbers, so blocks go by their offsets. Build it with -lineinfo, "
        "and profile again with --import-source on.",
    )

    def __init__(
        self,
        name: str,
        kernel: str,
        instructions: Sequence[Instruction],
        places: Sequence[tuple[str, int] | None],
        entries: Sequence[int],
    ) -> None:
        """`entries` are the positions of the functions that the report lists."""
        self.name = name
        self.instructions = with_jumps_told_from_calls(instructions, entries)
        self.lines = [each.line for each in self.instructions]
        self.text = "\n".join([f"{kernel}:", *self.lines])
        self.by_line = dict(zip(self.lines, self.instructions, strict=True))
        self._places = places
        spans = cut_functions(self.instructions, entries)
        own = next(filter(self._is_kernel, spans), spans[0])
        self.kernel = SassFunction(self, kernel, own)
        self.by_entry = {own.start: self.kernel} | {
            span.start: SassFunction(self, callee_symbol(kernel, self.label(span.start)), span)
            for span in spans
            if span is not own
        }

    def _is_kernel(self, span: range) -> bool:
        controls = {self.instructions[at].control for at in span}
        return Control.EXIT in controls and Control.RETURN not in controls

    def label(self, position: int) -> str:
        return f"0x{self.instructions[position].offset:04x}"

    @lazy_property
    def functions(self) -> dict[str, "SassFunction"]:
        return {function.symbol: function for function in self.by_entry.values()}

    @lazy_property
    def locations(self) -> "SassLines":
        places = dict(zip(self.lines, self._places, strict=True))
        for function in self.by_entry.values():
            own = (self._places[at] for at in function.span)
            places[function.header] = next(filter(None, own), None)
        return SassLines(places)

    @property
    def source_filename(self) -> str:
        home = self.kernel.home
        return home.path if home else ""

    @property
    def triple(self) -> str:
        return "nvptx64-nvidia-cuda"

    @property
    def target(self) -> Target:
        return Target(Family.NVIDIA)


class SassFunction(CodeFunction):
    module: SassModule

    def __init__(self, module: SassModule, symbol: str, span: range) -> None:
        self.module = module
        self.span = span
        """The positions of its instructions in the module."""
        self._symbol = symbol

    @property
    def symbol(self) -> str:
        return self._symbol

    @property
    def header(self) -> str:
        return f"{self._symbol}:"

    @property
    def length(self) -> int:
        return sum(len(self.module.lines[at]) for at in self.span)

    @property
    def is_kernel(self) -> bool:
        return self is self.module.kernel

    @property
    def is_local(self) -> bool:
        return True


class SassLines(SourceMap):
    """A report has one line for each instruction, and no inline stacks."""

    has_columns = False

    def __init__(self, places: Mapping[str, tuple[str, int] | None]) -> None:
        known = {place for place in places.values() if place and all(place)}
        library = {file: is_library(source_path("", file)) for file in {file for file, _ in known}}
        stacks: dict[object, Stack] = {
            (file, line): (Location(file, line, 0, "", "", library=library[file]),)
            for file, line in known
        }
        self._stacks = {text: stacks.get(place, ()) for text, place in places.items()}

    def stack(self, instruction: str) -> Stack:
        return self._stacks.get(instruction, ())

    def instructions_by_stack(self, block: Block) -> list[tuple[Stack, int]]:
        return list(Counter(map(self.stack, filter(_is_work, block.instructions))).items())

    def block_stack(self, block: Block) -> Stack:
        """Its branch's. Else the commonest, as ptxas mixes the instructions of many lines."""
        if len(block.successors) > 1 and (stack := self.stack(block.terminator)):
            return stack
        stacks = Counter(filter(None, map(self.stack, block.instructions)))
        return max(stacks, key=lambda each: (not each[0].library, stacks[each]), default=())

    @lazy_property
    def inlined_scopes(self) -> set[Location]:
        """Only their files are known."""
        return {stack[0]._replace(line=0) for stack in set(self._stacks.values()) if stack}


def leaving_block(label: str, instruction: Instruction) -> Block:
    """Where a predicated `EXIT` or `RET` sends lanes. It has no instruction, and costs nothing."""
    note = f"{_COMMENT} The lanes that left by the {instruction.opcode} at {label}."
    return Block(f"{label}.{instruction.opcode.lower()}", (note,), ())


class SassBody(CodeBody):
    """A block also ends wherever its counts change, so all its instructions have the same."""

    rejoins_explicitly = True

    def __init__(self, function: SassFunction, blocks: tuple[Block, ...]) -> None:
        super().__init__(blocks, Cfg([block.successors for block in blocks], function.symbol))
        self._module = function.module

    @lazy_property
    def identity(self) -> Identity:
        return _SassIdentity(self.blocks, self.cfg)

    def regroups(self, block: int) -> bool:
        return len(self.blocks[block].successors) == 1

    def is_work(self, instruction: str) -> bool:
        return _is_work(instruction)

    def shown(self, instruction: str) -> str:
        return instruction

    def is_switch(self, block: int) -> bool:
        last = self._module.by_line.get(self.blocks[block].terminator)
        return last is not None and last.control is Control.TABLE_JUMP

    def successor_names(self, block: int) -> list[str]:
        ways = len(self.blocks[block].successors)
        return ["T", "F"] if ways == 2 and not self.is_switch(block) else [""] * ways

    def direct_calls(self, block: int) -> Iterator[tuple[str, str]]:
        for line, call in self._calls(block):
            if call.target is not None:
                yield line, self._module.by_entry[call.target].symbol

    def indirect_calls(self, block: int) -> list[str]:
        """With `CALL.ABS 0x0`, whose address is filled in when the code is loaded."""
        return [line for line, call in self._calls(block) if call.target is None]

    def may_split(self, call: str) -> bool:
        return self._module.by_line[call].through_register

    def _calls(self, block: int) -> list[tuple[str, Instruction]]:
        lines = (line for line in self.blocks[block].instructions if "CALL" in line)
        found = ((line, self._module.by_line[line]) for line in lines)
        return [(line, each) for line, each in found if each.control is Control.CALL]


def _is_work(instruction: str) -> bool:
    return not instruction.startswith(_COMMENT)


class _SassIdentity(Identity):
    @lazy_property
    def jumps(self) -> set[int]:
        return set()

    def own_instructions(self) -> Iterator[str]:
        return (line for block in self._blocks for line in block.instructions if _is_work(line))

    @lazy_property
    def outlines(self) -> list[str]:
        texts = ("\n".join(filter(_is_work, block.instructions)) for block in self._blocks)
        return [_OPERAND.sub("", _OFFSET.sub("", text)) for text in texts]

    @lazy_property
    def code(self) -> tuple[str, list[list[int]]]:
        return _OFFSET.sub("", "\n".join(self.own_instructions())), self.shape
