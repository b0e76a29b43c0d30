"""Loads a profile into a module's text, as LLVM's profile use does with the wave patches."""

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from waveviz.ir.blocks import strip_comments
from waveviz.ir.module import Form, Module
from waveviz.ir.syntax import without_strings
from waveviz.mapping.advice import DUMP_IR
from waveviz.mapping.annotate.chunks import write_functions
from waveviz.mapping.annotate.nodes import Nodes
from waveviz.mapping.annotate.summary import ProfileSummary, flag_list_with, summary_of
from waveviz.mapping.recorded_metadata import recorded_line, without_recorded
from waveviz.mapping.route import Mapper
from waveviz.model.errors import WavevizError
from waveviz.model.profile import Profile

if TYPE_CHECKING:
    from waveviz.mapping.from_recording import RecordedProgram

_IR_LINE = re.compile(
    r"^[ \t]*(?:[;@%$!}]|(?:source_filename|target|define|declare|attributes|module)\s).*", re.M
)
_LINE = re.compile(r".+")
_INSTRUMENTATION = re.compile(
    r'\n(?:[@$]"?__(?:profn_|llvm_profile_raw_version\b)'
    r"|(?:; Function Attrs:.*\n)?declare [^@\n]*@llvm\.instrprof\.).*"
)


@dataclass(frozen=True)
class Annotated:
    text: str
    annotated: tuple[str, ...]
    """Symbols, in text order."""
    skipped: dict[str, str]
    """Why each other function has no counts."""
    notes: dict[str, tuple[str, ...]]
    """What to know about the counts of some annotated functions."""


def annotate_module(
    module: Module, source: "Profile | RecordedProgram", summary: ProfileSummary | None = None
) -> Annotated:
    """From plain, annotated or instrumented IR. No count of an earlier profile is left in it.

    A caller with many modules saves time by passing the source's summary.
    """
    if module.form is Form.LOWERED:
        raise WavevizError(
            "is from the end of an instrumented build, so it cannot be annotated",
            file=module.name,
            fix=DUMP_IR,
        )
    nodes = Nodes(module)
    if isinstance(source, Profile):
        mapper, recorded = Mapper(source), None
    else:
        mapper, recorded = Mapper(recording=source), source.recorded
    parts, copied_to = [], 0
    annotated, skipped, notes = [], {}, {}
    for function, written in write_functions(module, mapper, nodes):
        if written.why_skipped:
            skipped[function.symbol] = written.why_skipped
        else:
            annotated.append(function.symbol)
            if written.notes:
                notes[function.symbol] = written.notes
        parts += [module.text[copied_to : function.start], written.text]
        copied_to = written.end
    # The numbered nodes are most of the text. Kept apart, they are not copied with each edit.
    first_node = max(module.metadata.first_node, copied_to)
    parts += [module.text[copied_to:first_node], "", module.text[first_node:]]
    old_flags = module.metadata.flag_list
    new_flags = flag_list_with(summary or summary_of(source), nodes)

    def edited(outside_functions: str) -> str:
        text = without_recorded(outside_functions, nodes)
        text = text.replace(old_flags, new_flags) if old_flags else text
        return _INSTRUMENTATION.sub("", text) if module.form is Form.INSTRUMENTED else text

    parts[::2] = map(edited, parts[::2])
    text = _without_compiler_messages("".join(parts))
    added = "" if old_flags else f"{new_flags}\n"
    added += recorded_line(recorded, nodes) if recorded else ""
    text = nodes.without_unused(text) + (added + nodes.definitions())
    return Annotated(text, tuple(annotated), skipped, notes)


def _without_compiler_messages(text: str) -> str:
    """A dump shares its stream with warnings, which come before or after it."""
    first = _IR_LINE.search(text)
    start, end = first.start() if first else 0, len(text)
    while end > start:
        line = max(text.rfind("\n", start, end) + 1, start)
        if _IR_LINE.match(text, line, end):
            end = _end_of_statement(text, line)
            break
        end = max(line - 1, start)
    # The usual module is spared the copy.
    return text if start == 0 and text[end:] == "\n" else text[start:end] + "\n"


def _end_of_statement(text: str, start: int) -> int:
    """People break a long node over several lines, which need not look like IR."""
    depth = 0
    for line in _LINE.finditer(text, start):
        code = without_strings(strip_comments(line[0]))
        depth += sum(map(code.count, "({")) - sum(map(code.count, ")}"))
        if depth <= 0:
            return line.end()
    return len(text)
