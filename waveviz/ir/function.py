"""The text of one function definition. Its body is parsed when first asked for."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from waveviz.ir.blocks import Block, parse_blocks, strip_comments, without_debug_records
from waveviz.ir.body import Body
from waveviz.ir.cfg import Cfg
from waveviz.ir.counter_calls import CounterCalls
from waveviz.ir.syntax import NAME, split_operands, unescape, unquote
from waveviz.model.errors import WavevizError
from waveviz.support.lazy import lazy_property

GET_WHOLE_FILE = "Copy or dump the whole file again."
_PARSED = "body", "counter_calls", "uninstrumented"
_BRACE = re.compile(r'"[^"]*"|[{}]')
_LAST_LINE = re.compile(r"\n\}")
_BODY_START = re.compile(r'"[^"]*"|!\{[^{}]*\}|\([^()]*\)|\{')
_ARGUMENT_NAME = re.compile(rf"\s%({NAME})\s*$")
_CALLED = re.compile(rf"call [^@\n]*@({NAME})\(")
_LOCAL_LINKAGE = re.compile(r"define\s+(?:internal|private)\b")
_KERNEL = re.compile(r"\b(?:amdgpu|ptx|spir)_kernel\b")


class ModuleText(NamedTuple):
    """A module's text, and where it came from."""

    text: str
    name: str
    first_line: int

    def line_number(self, offset: int) -> int:
        return self.first_line + self.text.count("\n", 0, offset)


@dataclass(frozen=True, eq=False)
class FunctionText:
    source: ModuleText
    spelling: str
    """The name as the text has it, with any quotes and escapes."""
    start: int
    """Where `define` stands in the module's text."""
    arguments_start: int
    limit: int
    """Where the next function or the module's end is."""

    @lazy_property
    def symbol(self) -> str:
        return unquote(self.spelling)

    @property
    def symbol_bytes(self) -> bytes:
        return unescape(self.spelling.strip('"'))

    @property
    def is_local(self) -> bool:
        return bool(_LOCAL_LINKAGE.match(self.source.text, self.start))

    @lazy_property
    def is_kernel(self) -> bool:
        return bool(_KERNEL.search(self.source.text, self.start, self.arguments_start))

    @lazy_property
    def header(self) -> str:
        """From `define` up to the opening brace, on one line."""
        if line := self._opening_line:
            return line.removesuffix(" {")
        code = self._code()
        return " ".join(code[: self._body_start(code)].split("\n")).rstrip()

    @property
    def _opening_line(self) -> str | None:
        """The header with its brace, if those are a line of their own, as LLVM prints them."""
        text = self.source.text
        line = text[self.start : max(text.find("\n", self.start, self.limit), self.start)]
        return line if line.endswith(" {") and ";" not in line else None

    @lazy_property
    def body(self) -> Body:
        written = vars(self).get("with_debug_records")
        return self.body_of(tuple(map(without_debug_records, written)) if written else self.parse())

    @lazy_property
    def with_debug_records(self) -> tuple[Block, ...] | None:
        """None if it has none. Asking before `body` spares that a parse of its own."""
        has_any = self.source.text.find("#dbg_", self.start, self._text_end) >= 0
        return self.parse(debug_records=True) if has_any else None

    @lazy_property
    def blocks(self) -> tuple[Block, ...]:
        return self.body.blocks

    @lazy_property
    def cfg(self) -> Cfg:
        return self.body.cfg

    @lazy_property
    def counter_calls(self) -> CounterCalls:
        return CounterCalls(self.blocks)

    @lazy_property
    def uninstrumented(self) -> Body:
        """Without counter calls."""
        return Body(self.counter_calls.blocks, self.cfg)

    @property
    def parsed(self) -> dict[str, Any]:
        """What has been made of its text so far, by attribute."""
        return {name: vars(self)[name] for name in _PARSED if name in vars(self)}

    @lazy_property
    def callees(self) -> set[str]:
        """The symbols that it calls directly. It is not parsed for them."""
        return set(map(unquote, _CALLED.findall(self.body_text())))

    def body_of(self, blocks: tuple[Block, ...]) -> Body:
        name = f"{self.source.name}: @{self.symbol}"
        return Body(blocks, Cfg([block.successors for block in blocks], name))

    def body_text(self) -> str:
        """The text between the braces, less comments."""
        code = self._code()
        start = self._body_start(code)
        return code[start + 1 : self._body_end(code, start)]

    def parse(self, *, debug_records: bool = False) -> tuple[Block, ...]:
        body = self.body_text()
        try:
            return tuple(parse_blocks(body, self._unnamed_arguments, debug_records=debug_records))
        except WavevizError as error:
            raise self._malformed(error.cause) from None

    @property
    def end(self) -> int:
        """The offset just past the closing brace."""
        if self.source.text.endswith("\n}", self.start, self._text_end):
            return self._text_end
        raw = self.text()
        # Blanking comments, not cutting them, keeps the offsets.
        lines = (strip_comments(line).ljust(len(line)) for line in raw.split("\n"))
        code = "\n".join(lines)
        return self.start + self._body_end(code, self._body_start(code)) + 1

    @property
    def length(self) -> int:
        return self._text_end - self.start

    def text(self) -> str:
        return self.source.text[self.start : self._text_end]

    @lazy_property
    def _text_end(self) -> int:
        """Past a closing brace at the start of a line, or else where the next function is."""
        close = _LAST_LINE.search(self.source.text, self.start, self.limit)
        return close.end() if close else self.limit

    def _code(self) -> str:
        return strip_comments(self.text())

    def _body_start(self, code: str) -> int:
        if line := self._opening_line:
            return len(line) - 1
        arguments_end = self._arguments(code)[1]
        for token in _BODY_START.finditer(code, arguments_end):
            if token[0] == "{":
                return token.start()
        raise self._malformed("it is cut short before its body")

    def _body_end(self, code: str, start: int) -> int:
        if code.endswith("\n}"):
            return len(code) - 1
        depth = 0
        for token in _BRACE.finditer(code, start):
            depth += {"{": 1, "}": -1}.get(token[0], 0)
            if depth == 0:
                return token.start()
        raise self._malformed("its body is cut short")

    def _arguments(self, code: str) -> tuple[list[str], int]:
        """The arguments' texts, and the offset past their closing parenthesis."""
        return split_operands(code, self.arguments_start - self.start)

    def _unnamed_arguments(self) -> int:
        count = 0
        for argument in self._arguments(self.header)[0]:
            name = _ARGUMENT_NAME.search(argument)
            count += name[1].isdecimal() if name else argument not in ("", "...")
        return count

    def _malformed(self, cause: str) -> WavevizError:
        line = self.source.line_number(self.start)
        return WavevizError(
            f"cannot read @{self.symbol} at line {line}: {cause}",
            file=self.source.name,
            fix="Check that the file is whole; `opt -passes=verify` points at the fault.",
        )
