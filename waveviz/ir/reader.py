"""A file to the modules in it: plain text, compiler dumps, split-file tests or bitcode."""

import re
import textwrap
from collections.abc import Iterator

from waveviz.ir.module import Module
from waveviz.ir.truncation import require_whole
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile, decode_text

_BITCODE_MAGICS = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_SIGNS_OF_IR = re.compile(
    r"^[ \t]*(?:; ModuleID = |source_filename = \"|target (?:triple|datalayout) = \""
    r"|(?:; )?\*\*\* IR Dump |define [^@\n]*@.+\()",
    re.MULTILINE,
)
_RUN_LINE = re.compile(r"^(?:;|//|#)+ *RUN:", re.MULTILINE)
_RUN_LINES_END = 1 << 14
_TOP = 1 << 20
_STRING_OR_TABS = re.compile(r'("[^"\n]*")|\t+')
_MARGIN = re.compile(r"\n*+ ")
_PART_MARKER = re.compile(r"\n(?:;|//|#)--- +(\S+)")


def looks_like_ir(head: bytes) -> bool:
    return head.startswith(_BITCODE_MAGICS) or bool(_SIGNS_OF_IR.search(decode_text(head)))


def read_modules(file: InputFile) -> list[Module]:
    """Every module that defines a function."""
    text = _spaced_as_printed(_text_of(file))
    modules = [Module(part, name, line) for name, line, part in _split(text, file.name)]
    # Lit tests leave out the definitions that they do not need.
    for module in () if _RUN_LINE.search(text, 0, _RUN_LINES_END) else modules:
        require_whole(module)
    defining = [module for module in modules if module.functions]
    if not defining:
        raise WavevizError(
            "defines no function, or is cut short before the first",
            file=file.name,
            fix="Make IR with `waveviz dump-ir -o kernel.ll -- <your compile command>`.",
        )
    return defining


def _text_of(file: InputFile) -> str:
    data = file.read()
    return _disassemble(data, file.name) if data.startswith(_BITCODE_MAGICS) else decode_text(data)


def _spaced_as_printed(text: str) -> str:
    """Without the tabs of typed IR, or the margin of pasted IR. LLVM prints neither."""
    if "\t" in text:
        text = _STRING_OR_TABS.sub(lambda found: found[1] or " ", text)
    return textwrap.dedent(text) if _MARGIN.match(text) else text


def _disassemble(bitcode: bytes, name: str) -> str:
    fix = f"Turn it into text with your toolchain's `llvm-dis {name}`"
    try:
        from llvmlite import binding
    except ImportError:
        raise WavevizError(
            "is bitcode", file=name, fix=f"{fix}, or install waveviz's `bitcode` extra."
        ) from None
    try:
        return str(binding.parse_bitcode(bitcode))
    except RuntimeError as error:
        detail = " ".join(str(error).split())
        raise WavevizError(f"unreadable bitcode ({detail})", file=name, fix=f"{fix}.") from None


def _split(text: str, name: str) -> Iterator[tuple[str, int, str]]:
    """Each module's name, first line number and text."""
    starts: dict[int, str | None] = {0: None}
    # A split-file test shows itself near its top, which spares searching a large module.
    for offset in _occurrences(text, "--- ") if "--- " in text[:_TOP] else ():
        if part := _PART_MARKER.match(text, text.rfind("\n", max(offset - 3, 0), offset)):
            starts[part.start() + 1] = part[1]
    if len(starts) == 1:
        later = list(_occurrences(text, '\nsource_filename = "'))
        if not text.startswith("source_filename"):
            later = later[1:]
        starts |= dict.fromkeys(offset + 1 for offset in later)
    line = 1
    ends = [*list(starts)[1:], len(text)]
    for number, ((start, part_name), end) in enumerate(zip(starts.items(), ends, strict=True), 1):
        yield name if len(starts) == 1 else f"{name} ({part_name or number})", line, text[start:end]
        if end < len(text):
            line += text.count("\n", start, end)


def _occurrences(text: str, needle: str) -> Iterator[int]:
    at = text.find(needle)
    while at >= 0:
        yield at
        at = text.find(needle, at + 1)
