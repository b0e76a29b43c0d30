"""One module: finds where its functions start, and reads the rest on demand."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from waveviz.ir.code import CodeFunction, CodeModule, Language
from waveviz.ir.function import GET_WHOLE_FILE, FunctionText, ModuleText
from waveviz.ir.locations import LineChoice, Locations
from waveviz.ir.metadata import Metadata, integer
from waveviz.ir.module_target import read_target
from waveviz.ir.syntax import NAME, callee, keywords, unquote
from waveviz.model.errors import WavevizError
from waveviz.model.limits import MAX_SAMPLED_FUNCTIONS
from waveviz.model.target import Target
from waveviz.support.lazy import lazy_property

# The lookahead turns away demangled names, as in `@scale(int)(i32 %0)`.
_DEFINE = re.compile(rf'define\s[^@]{{0,4096}}@({NAME})\s*\((?![^\n";]*\)(?:\(|::| \[clone))')
_DECLARE = re.compile(rf"\ndeclare\s[^@\n]*@({NAME})\s*\(.*")
_ATTRIBUTE_GROUP = re.compile(r"\n *+attributes +(#\d+) *= *\{(.*)\}")
_GROUP_REFERENCE = re.compile(r"(?<=\s)#\d+\b")
_PROFILE_NAME = re.compile(r'\n@("__profn_[^"]*"|__profn_[-\w.$]*) = [^\n"]*c("[^"]*")')
_RAW_VERSION = re.compile(r"\n@__llvm_profile_raw_version = [^\n]*?constant (i64 -?\d+)")
_PROFILE_FORMAT = re.compile(r'!"ProfileFormat", !"(\w+)"')
_ANNOTATED = re.compile(r"!(?:prof|wave\.profile|uniformity\.profile)\s")
_IF_DEMANGLED = (
    "Symbols must not be demangled: in Compiler Explorer, turn off Demangle identifiers."
)
_INFERRED_LATE = {"nofree", "nosync", "nocapture", "captures"}
_ADDED_LATE = re.compile(r"tail call (?<!musttail call )(?<!notail call )|\.lr\.ph\d*:")
# LLVM gives an intrinsic its attributes whether or not the text spells them out.
_TRAPS = dict.fromkeys(("llvm.trap", "llvm.ubsantrap"), "cold noreturn")


class PipelinePoint(StrEnum):
    """A point in the pipeline other than the one where an optimising build instruments."""

    FRONT_END = "front-end output that no pass has simplified"
    O0 = "built with -O0"
    OPTIMISED = "already optimised"


class Form(StrEnum):
    """How far through PGO a module is. Given a profile, an earlier one serves better."""

    INSTRUMENTED = "instrumented"
    ANNOTATED = "annotated"
    PLAIN = "plain"
    LOWERED = "lowered"


@dataclass(frozen=True, eq=False)
class Function(FunctionText, CodeFunction):
    module: "Module"

    @lazy_property
    def attributes(self) -> str:
        """The header with its `#N` groups written out."""
        return self.module.expand_attributes(self.header)

    @property
    def is_unoptimised(self) -> bool:
        return "optnone" in keywords(self.attributes)


def as_ir(function: CodeFunction) -> Function:
    """For what only IR can reach, such as a profile's records or a pass's metadata."""
    assert isinstance(function, Function)
    return function


class Module(CodeModule):
    language = Language(
        "IR",
        ";",
        "IR instructions, without phis, debug records and counter calls.",
        "Selects",
        "True share",
        "This IR has no line numbers. Add -gline-tables-only when you dump it; "
        "waveviz dump-ir does that for you.",
    )

    def __init__(self, text: str, name: str, first_line: int = 1) -> None:
        """`name` and `first_line` say where the text came from, for messages."""
        # With a newline before every line, searches can start with a literal, which is faster.
        # Nothing looks for a comment, so the usual file is spared the copy.
        padded = not text.startswith(";")
        self.text = "\n" + text if padded else text
        self.name = name
        self._source = ModuleText(self.text, name, first_line - padded)
        self._keywords: dict[str, frozenset[str]] = {}
        self._line_choice = LineChoice()
        self.per_lane_callees: dict[str, bool] = {}
        """Whether each callee's result can differ between lanes, as far as that was asked."""
        self.per_lane_bodies: dict[str, bool] = {}
        """The same, leaving out what each calls in turn."""
        self._copies: list[Module] = []

    def naming_lines(self, choice: LineChoice) -> "Module":
        """Runs share a module, so those that name other lines share a copy."""
        for module in (self, *self._copies):
            if choice == module._line_choice:
                return module
        copy = Module(self.text, self.name)
        copy.text, copy._source, copy._line_choice = self.text, self._source, choice
        self._copies.append(copy)
        return copy

    @lazy_property
    def functions(self) -> dict[str, Function]:
        """Defined functions by symbol, in text order."""
        found = list(self._defines())
        limits = [match.start() for match in found[1:]] + [len(self.text)]
        functions: dict[str, Function] = {}
        for match, limit in zip(found, limits, strict=False):
            function = Function(self._source, match[1], match.start(), match.end(), limit, self)
            if functions.setdefault(function.symbol, function) is not function:
                raise WavevizError(
                    f"defines @{function.symbol} a second time, at line "
                    f"{self._source.line_number(function.start)}",
                    file=self.name,
                    fix=f"Put each dump in a file of its own. {_IF_DEMANGLED}",
                )
        return functions

    def possible_callers(self, callee: CodeFunction) -> Iterator[Function]:
        """It parses none of them."""
        functions, mention = list(self.functions.values()), f"@{as_ir(callee).spelling}("
        at = self.text.find(mention)
        while at >= 0 and functions:
            function = functions[bisect_right(functions, at, key=lambda each: each.start) - 1]
            if function.arguments_start <= at < function.limit:
                yield function
                at = function.limit - 1
            at = self.text.find(mention, at + 1)

    def _defines(self) -> Iterator[re.Match[str]]:
        text = self.text
        # No function can be among nodes that name no symbol, and those are half of the text.
        nodes = text.find("\n!0 = ", max(text.rfind("@"), 0))
        end = nodes if nodes >= 0 else len(text)
        at = text.find("define", 0, end)
        while at >= 0:
            line_start = text.rfind("\n", max(at - 80, 0), at)
            starts_line = line_start >= 0 and not text[line_start:at].strip()
            if starts_line and text[at + 6 : at + 7].isspace():
                if not (match := _DEFINE.match(text, at)):
                    raise self._unreadable_define(at)
                yield match
            at = text.find("define", at + 6, end)

    def _unreadable_define(self, at: int) -> WavevizError:
        line = self._source.line_number(at)
        if self.text.find("{", at) < 0:
            return WavevizError(f"is cut short in line {line}", file=self.name, fix=GET_WHOLE_FILE)
        return WavevizError(
            f"the function's name in line {line} is demangled, or is not valid IR",
            file=self.name,
            fix=_IF_DEMANGLED,
        )

    @lazy_property
    def preamble(self) -> str:
        """The text before the first function."""
        first = next(iter(self.functions.values()), None)
        return self.text[: first.start] if first else self.text

    def _setting(self, key: str) -> str:
        match = re.search(rf'\n[ \t]*{key}\s*=\s*("[^"]*")', self.preamble)
        return unquote(match[1]) if match else ""

    @lazy_property
    def source_filename(self) -> str:
        return self._setting("source_filename")

    @lazy_property
    def triple(self) -> str:
        return self._setting("target triple")

    @lazy_property
    def kernels(self) -> list[Function]:
        return [function for function in self.functions.values() if function.is_kernel]

    @lazy_property
    def target(self) -> Target:
        return read_target(self.triple, self.text, self.metadata)

    @lazy_property
    def metadata(self) -> Metadata:
        return Metadata(self.text, self._after_code)

    @property
    def _after_code(self) -> int:
        """No function starts after it."""
        return next((function.start for function in reversed(self.functions.values())), 0)

    @lazy_property
    def locations(self) -> Locations:
        return Locations(self.metadata, self._line_choice)

    @lazy_property
    def form(self) -> Form:
        if "\n@__profc_" in self.preamble or '\n@"__profc_' in self.preamble:
            return Form.LOWERED
        if self.profile_names:
            return Form.INSTRUMENTED
        annotated = any(_ANNOTATED.search(f.header) for f in self.functions.values())
        return Form.ANNOTATED if annotated else Form.PLAIN

    @lazy_property
    def stage(self) -> PipelinePoint | None:
        functions = list(islice(self.functions.values(), MAX_SAMPLED_FUNCTIONS))
        words = [self._attributes_in(function.header) for function in functions]
        if sum("optnone" in each for each in words) * 2 > len(words):
            return PipelinePoint.O0
        for function, each in zip(functions, words, strict=True):
            # Local functions may have come from a device library, which is optimised already.
            if not function.is_local and (
                each & _INFERRED_LATE
                or _ADDED_LATE.search(self.text, function.start, function.limit)
            ):
                return PipelinePoint.OPTIMISED
        if not any("local_unnamed_addr" in each for each in words) and " alloca " in self.text:
            return PipelinePoint.FRONT_END
        return None

    @lazy_property
    def profile_names(self) -> dict[str, str]:
        """In instrumented IR, what each `__profn_` global says its function is called."""
        found = _PROFILE_NAME.findall(self.preamble)
        return {unquote(symbol): unquote(name) for symbol, name in found}

    @lazy_property
    def profiled_names(self) -> set[str]:
        return set(self.profile_names.values())

    @lazy_property
    def instrumentation_word(self) -> int | None:
        """In instrumented IR, the version word with the options that placed the counters."""
        match = _RAW_VERSION.search(self.preamble)
        return integer(match[1]) if match else None

    @lazy_property
    def profile_format(self) -> str | None:
        """`InstrProf`, `SampleProfile` or `CSInstrProf`, if a profile was loaded into the IR."""
        metadata, flags = self.metadata, self.metadata.module_flags
        summary = flags.get("ProfileSummary") or flags.get("CSProfileSummary")
        figures = metadata.operands(summary) or [""]
        match = _PROFILE_FORMAT.search(metadata.definition(figures[0]) or "")
        return match[1] if match else None

    @lazy_property
    def declarations(self) -> dict[str, str]:
        """The `declare` line of each external function."""
        return {unquote(match[1]): match[0][1:] for match in _DECLARE.finditer(self.text)}

    def _attribute_group(self, reference: str) -> str | None:
        found = self._usual_groups.get(reference)
        return self._all_groups.get(reference) if found is None else found

    @lazy_property
    def _usual_groups(self) -> dict[str, str]:
        """LLVM prints them between the functions and the metadata."""
        return dict(_ATTRIBUTE_GROUP.findall(self.text, self._after_code, self.metadata.first_node))

    @lazy_property
    def _all_groups(self) -> dict[str, str]:
        return dict(_ATTRIBUTE_GROUP.findall(self.text))

    def defines(self, reference: str) -> bool:
        """Whether it has this `#N` attribute group or `!N` metadata node."""
        if reference.startswith("#"):
            return self._attribute_group(reference) is not None
        return bool(self.metadata.definition(reference))

    def expand_attributes(self, line: str) -> str:
        return _GROUP_REFERENCE.sub(lambda group: self._attribute_group(group[0]) or "", line)

    def call_site_attributes(self, call: str) -> frozenset[str]:
        """Those written after the arguments, directly or as a `#N` group."""
        tail = call.partition(", !")[0].partition(' [ "')[0].rpartition(")")[2]
        return self._attributes_in(tail)

    def callee_attributes(self, call: str) -> frozenset[str]:
        target = callee(call) or ""
        symbol = target[1:] if target.startswith("@") else ""
        defined = self.functions.get(symbol)
        line = defined.header if defined else self.declarations.get(symbol, "")
        return self._attributes_in(_TRAPS.get(symbol, line))

    def call_has(self, call: str, attribute: str) -> bool:
        return attribute in self.call_site_attributes(call) | self.callee_attributes(call)

    def _attributes_in(self, line: str) -> frozenset[str]:
        if line not in self._keywords:
            self._keywords[line] = keywords(self.expand_attributes(line))
        return self._keywords[line]
