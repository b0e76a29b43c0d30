"""Turns a unit's device IR into IR for the CPU."""

from itertools import count

from waveviz.ir.instruction import SHARED_SPACE, lines_starting, parse
from waveviz.ir.module import Module
from waveviz.ir.names import demangle
from waveviz.ir.syntax import callee, opcode
from waveviz.record.backend import DeviceUnit
from waveviz.record.constants import Constants
from waveviz.record.cpu import arithmetic, segments
from waveviz.record.cpu.assembly import Assembly
from waveviz.record.cpu.code import Code
from waveviz.record.cpu.denormals import Denormals, flushes_denormals
from waveviz.record.cpu.effects import unit_effects
from waveviz.record.cpu.headers import Headers
from waveviz.record.cpu.instructions import for_cpu
from waveviz.record.cpu.kernels import annotated_kernels, kernel_entry, launch_bounds
from waveviz.record.cpu.library import DEVICE_PREFIX, Library, is_vendors
from waveviz.record.cpu.refusals import UnitSide, unsupported
from waveviz.record.cpu.retarget import is_known_to_host, retargeted
from waveviz.record.cpu.shared_indices import wrap_shared_indices
from waveviz.record.cpu.tables import Tables
from waveviz.record.cpu.wave_size import mentions_of_size, native_wave_size
from waveviz.record.editing import EditedFunction

_REFUSE = "waveviz_refuse"
_NEED_SIZE = "waveviz_need_wave_size"
_HOOKS = (
    *segments.HOOKS,
    "void @waveviz_exit()",
    f"void @{_REFUSE}(ptr)",
    f"void @{_NEED_SIZE}(i32, ptr)",
    "void @llvm.trap()",
)
_DEPENDS_ON_SIZE = "depends on the wave size"


class _RefusedError(Exception):
    """Says why an instruction cannot run."""


class DeviceSide:
    def __init__(self, unit: DeviceUnit, headers: Headers, library: Library) -> None:
        self._unit, self._library = unit, library
        self._relocatable = "-fgpu-rdc" in unit.job.arguments
        self._prefix = DEVICE_PREFIX if self._relocatable else f"{DEVICE_PREFIX}{unit.id}."
        self.side = UnitSide(Module(unit.ir, unit.job.source), headers)
        self._constants = Constants()
        self._declarations = {f"declare {hook}" for hook in _HOOKS}
        self._segments: list[segments.Segment] = []
        self._values = count()
        self._needing_size: dict[str, str] = {}
        """Instructions that are right only at the unit's own wave size, and what to say."""
        self._flushes_denormals = flushes_denormals(unit.job)
        self._is_nvidia = unit.job.triple.startswith("nvptx")
        # Lanes that talk through shared memory with no barrier must all be in one wave.
        self._talks_across_wide_waves = native_wave_size(unit.job) == 64 and any(
            parse(line).address_space == SHARED_SPACE for line in lines_starting(unit.ir, "@")
        )
        annotated = annotated_kernels(self.side.module)
        self._kernels = {
            f.symbol: f for f in unit.module.functions if f.is_kernel or f.symbol in annotated
        }
        for function in unit.module.functions:
            self._edit(function)
        for effects in unit_effects(unit.module.functions, self._kernels, self._has_segments):
            weights = self.side.module.functions[effects.function.symbol].body.weights
            self._segments += segments.add_segments(
                effects, len(self._segments), weights, self._line_of
            )
        # These come last, so that they are not taken for accesses of the program's.
        mention = next(mentions_of_size(unit), None)
        for function in unit.module.functions:
            self._check_wave_size(function, mention)

    def _check_wave_size(self, function: EditedFunction, mention: str | None) -> None:
        def check(what: str) -> str:
            why = self._constants.string(f"{what} {_DEPENDS_ON_SIZE}")
            return f"call void @{_NEED_SIZE}(i32 {native_wave_size(self._unit.job)}, {why})"

        for block in function.blocks:
            old, block.body = block.body, []
            for line in old:
                if what := self._needing_size.get(line):
                    block.body.append(check(what))
                block.body.append(line)
        if mention and (self._relocatable or function.symbol in self._kernels):
            function.blocks[0].body.insert(0, check(mention))

    def _edit(self, function: EditedFunction) -> None:
        wrap_shared_indices(function, function.symbol in self._kernels)
        lines = (line for b in function.blocks for line in (*b.head, *b.body, b.terminator))
        denormals = Denormals(lines, flushes=self._flushes_denormals)
        for block in function.blocks:
            block.body = [
                new
                for old in block.body
                for new in self._rewritten(function.symbol, old, denormals)
            ]
            if opcode(block.terminator) == "unreachable":
                block.body.append("call void @llvm.trap()")
            elif opcode(block.terminator) == "ret" and function.symbol in self._kernels:
                # After a switch of stacks, each return is a mispredicted branch.
                block.body.append("call void @waveviz_exit()")

    def _rewritten(self, function: str, instruction: str, denormals: Denormals) -> list[str]:
        try:
            lines = self._translated(instruction, denormals)
            called = (target[1:] for line in lines if (target := callee(line) or "")[:1] == "@")
            stand_ins = {
                name: self._stand_in(name) for name in called if not self._has_segments(name)
            }
        except _RefusedError as refusal:
            place = self.side.place(function, instruction)
            return self._refusing(instruction, f"{place}: {refusal}")
        sized = [name for name, to in stand_ins.items() if self._library.depends_on_wave_size(to)]
        if self._talks_across_wide_waves and instruction.startswith("store volatile"):
            sized.append("this volatile store")
        if sized:
            self._needing_size[lines[0]] = f"{self.side.place(function, instruction)}: {sized[0]}"
        return lines

    def _translated(self, line: str, denormals: Denormals) -> list[str]:
        code = Code(f"%waveviz.value.{next(self._values)}", self._declarations)
        instruction = denormals.with_flushed_operands(parse(line), code)
        if instruction.assembly:
            self._translate_assembly(Assembly(instruction), code)
        elif value := arithmetic.stand_in(instruction, code, nvidia=self._is_nvidia):
            code.replace(instruction, value)
        else:
            for_cpu(arithmetic.without_licence(instruction), code, self.side.module.metadata)
        denormals.flush_result(instruction, code)
        return code.lines

    def _translate_assembly(self, assembly: Assembly, code: Code) -> None:
        if not assembly.translate(code):
            raise _RefusedError(unsupported(assembly.opcode, "inline assembly"))

    def _stand_in(self, symbol: str) -> str:
        if stand_in := self._library.stand_in(symbol):
            return stand_in
        if symbol.startswith("ptx."):
            raise _RefusedError(unsupported(symbol.removeprefix("ptx."), "inline assembly"))
        if is_vendors(symbol):
            raise _RefusedError(unsupported(symbol))
        raise _RefusedError(
            f"{demangle(symbol)} is not in this file, and calling it in another needs -fgpu-rdc"
        )

    def _refusing(self, line: str, why: str) -> list[str]:
        # The call itself never runs, but other instructions may use its value.
        call = parse(line)._replace(signature="", target=f"@{_REFUSE}", operands=())
        return [f"call void @{_REFUSE}({self._constants.string(why)})", str(call)]

    def _has_segments(self, symbol: str) -> bool:
        """Whether it is the program's own device code, here or in another unit."""
        if symbol in self.side.references:
            return True
        is_ours = symbol.startswith("waveviz_") or is_vendors(symbol)
        return self._relocatable and not is_ours and not self._library.stand_in(symbol)

    def _line_of(self, instructions: list[str]) -> str:
        return next(filter(None, map(self.side.users_line, instructions)), "")

    def _renamed(self, symbol: str) -> str:
        if symbol in self.side.references:
            return self._prefix + symbol
        if symbol.startswith(("waveviz_", "waveviz.")):
            return symbol
        return self._library.stand_in(symbol) or DEVICE_PREFIX + symbol

    def text(self) -> str:
        edited = self._unit.module.text()
        variables = map(parse, lines_starting(edited, "@"))
        symbols = {each.symbol: each.result for each in variables if is_known_to_host(each)}
        entries = []
        for at, (name, kernel) in enumerate(self._kernels.items()):
            symbols[name] = f"@waveviz.kernel.{at}"
            entries.append(kernel_entry(symbols[name], kernel.header, self.side))
        bounds = launch_bounds(self.side.module, self._kernels)
        tables = Tables(self._segments, symbols, bounds)
        parts = [edited, *entries, tables.text(self._unit, self._constants)]
        parts += self._constants.definitions()
        return retargeted("\n".join([*parts, *sorted(self._declarations), ""]), self._renamed)
