"""Indexes the IR dumps in a compiler's per-pass log, or in a folder of them, and loads them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from typing import NamedTuple

import xxhash

from waveviz.ir.log_banners import MARK, Banner
from waveviz.ir.log_gaps import GapFinder, LogGap, crash_report, ends_pipeline, where
from waveviz.ir.log_text import (
    Progress,
    Section,
    TextRange,
    is_one_dump,
    read_ranges,
    read_sections,
)
from waveviz.ir.module import Module
from waveviz.ir.reader import looks_like_ir
from waveviz.ir.syntax import NAME
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile, decode_text, unpacked_name

MAKE_LOG = (
    "Make the log with `opt -O2 -print-changed -print-module-scope -disable-output IN.ll "
    "2> passes.log`. For clang put `-mllvm` before each -print option; for llc and clang's code "
    "generation use `-print-after-all -print-module-scope`."
)

_BY_PASS = (
    "The passes that -filter-passes hides were not judged. Leave it out or, to judge one pass, "
    "use -print-before=PASS -print-after=PASS."
)
_HEAD_BYTES = 64 << 10
_WHOLE_MODULE = re.compile(r"^(?:; ModuleID = |source_filename = )", re.MULTILINE)
_DIFF = re.compile(r"\A[-+ ]\n[-+ ]|^[-+](?:  [%a-z]|[\w.]+:)", re.MULTILINE)
_DOT_CFG = "<title>passes.html</title>"
# A line that LLVM's AssemblyWriter does not print: a diagnostic, or another job's output.
_NOT_IR = re.compile(
    r"\n(?![\n;!@%$}]|  (?! *\d* \|)|(?:define|declare|attributes|target|source_filename|module) "
    rf"|{NAME}:(?:\n| +;)).+"
)
_DUMP_FILE = re.compile(r"(\d{1,18})-([0-9a-f]+)-.+-(before|after|invalidated)\.ll")


class LogFiles(NamedTuple):
    """A log, or the files of an `-ir-dump-directory` folder in the order of their passes."""

    name: str
    files: tuple[InputFile, ...]


@dataclass(frozen=True, slots=True)
class IrDump:
    """A whole module that differs from the one before it."""

    banner: Banner
    passes: tuple[Banner, ...]
    """The passes known to have run since the last dump, in order."""
    unseen: frozenset[str]
    """The functions on which passes ran since then with no dump; "" stands for the module."""
    range: TextRange
    digest: int
    is_last: bool
    """No banner follows it."""


@dataclass(frozen=True)
class PassLog:
    name: str
    dumps: tuple[IrDump, ...]
    passes_run: int
    """Those that changed nothing included, as far as the log mentions them."""
    followed: frozenset[str] | None
    """The functions whose own passes it shows. None if nothing suggests that it left any out."""
    is_quiet: bool
    """It names a pass only with a change, as `-print-changed=quiet` does."""
    has_end_mark: bool
    gaps: tuple[LogGap, ...]

    def modules(self, dumps: Sequence[IrDump]) -> Iterator[Module]:
        """Loads the dumps one at a time."""
        return map(_module, read_ranges(dump.range for dump in dumps), dumps)


def is_pass_log(file: InputFile) -> bool:
    """A single dump, or dumps only round PGO's own passes, are ordinary IR."""
    head = file.head(_HEAD_BYTES)
    text = decode_text(head)
    if _DOT_CFG in text:
        return True
    is_ir = looks_like_ir(head)
    is_binary = text.count("\0") + text.count("\ufffd") > len(text) / 20
    if MARK not in text and (is_ir or is_binary or len(head) < _HEAD_BYTES):
        return False
    if is_ir and is_one_dump(file):
        return False
    others = False
    for count, section in enumerate(read_sections(file), 1):
        others |= not section.banner.pass_name.startswith("PGOInstrumentation")
        if others and (count > 1 or not is_ir):
            return True
    return False


def dump_files(files: Iterable[InputFile]) -> tuple[InputFile, ...]:
    """Those named as in an `-ir-dump-directory` folder, module by module and pass by pass.

    There are none if the dumps are only round PGO's own passes: those are ordinary IR.
    """
    names = {file: _DUMP_FILE.fullmatch(unpacked_name(file.basename)) for file in files}
    order = {file: (m[2], int(m[1]), m[3] != "before") for file, m in names.items() if m}
    is_log = any("-PGOInstrumentation" not in file.basename for file in order)
    return tuple(sorted(order, key=order.__getitem__)) if is_log and len(order) > 1 else ()


def index_log(source: LogFiles, progress: Progress | None = None) -> PassLog:
    index, finder = _Index(source), GapFinder()
    for section, following in pairwise(chain(_all_sections(source, progress), [None])):
        assert section
        crash = crash_report(section.body)
        finder.read(section, crash, is_last=following is None)
        index.read(section, section.body[: crash.start() if crash else None], following is None)
    gaps = finder.finish()
    return index.finish(gaps, finder.has_end_mark)


class _Index:
    def __init__(self, source: LogFiles) -> None:
        self._source = source
        self._dumps: list[IrDump] = []
        self._seen: set[Banner] = set()
        self._passes_run = 0
        # Since the last whole module:
        self._unprinted: dict[Banner, None] = {}
        self._unseen: set[str] = set()
        self._entered: Banner | None = None
        self._unit = ""
        self._fragments = self._module_scope = self._in_filtered_function = False
        self._bare_codegen = False

    def read(self, section: Section, body: str, is_last: bool) -> None:
        banner = section.banner
        self._seen.add(banner)
        self._passes_run += banner.kind in ("after", "unchanged", "invalidated")
        self._unit = banner.unit or self._unit
        if banner.is_function and banner.kind != "other":
            self._in_filtered_function = banner.kind == "filtered"
        if banner.kind == "diff":
            raise self._diff_refusal()
        if banner.kind == "invalidated" and not self._in_filtered_function:
            # The pass deleted its loop or call-graph component, so nothing was printed.
            unit = self._unit if "Loop" in banner.pass_name else ""
            self._unprinted[banner._replace(unit=unit)] = None
        elif banner.kind in ("filtered", "unread") and banner.printer != "codegen":
            self._unseen.update(banner.functions or [""])
        elif banner.kind in ("start", "before", "after") and "# Machine code" not in body[:200]:
            if _WHOLE_MODULE.search(body, 0, 4096):
                self._add_module(section, is_last)
            elif _DIFF.search(body):
                raise self._diff_refusal()
            elif banner.kind == "after" and "\n" in body.strip():
                self._add_fragment(banner)

    def _add_fragment(self, banner: Banner) -> None:
        # From LLVM 23, -print-changed prints code generation's changes, but never a whole module.
        if banner.printer == "codegen" and Banner("start") in self._seen:
            self._bare_codegen = True
        else:
            self._fragments = True
            self._unprinted[banner] = None

    def _add_module(self, section: Section, is_last: bool) -> None:
        banner, digest = section.banner, text_digest(section.body)
        self._module_scope |= bool(banner.unit)
        if banner.kind == "start" or not self._dumps or digest != self._dumps[-1].digest:
            last = banner if banner.kind == "after" else self._entered
            passes = tuple(filter(None, (*self._unprinted, last)))
            unseen = frozenset(self._unseen)
            self._dumps.append(IrDump(banner, passes, unseen, section.range, digest, is_last))
        # With -print-before-all, only the next dump shows that a pass ran.
        self._passes_run += bool(self._entered) and banner.kind == "before"
        self._entered = banner if banner.kind == "before" else None
        self._unprinted.clear()
        self._unseen.clear()

    def finish(self, gaps: list[LogGap], has_end_mark: bool) -> PassLog:
        name = self._source.name
        if self._fragments and not self._module_scope:
            cause = "was made without -print-module-scope, so its dumps lack their metadata"
            raise WavevizError(cause, file=name, fix=MAKE_LOG)
        if not self._dumps:
            if _DOT_CFG in decode_text(self._source.files[0].head(_HEAD_BYTES)):
                cause = "was made with -print-changed=dot-cfg, which draws graphs and prints no IR"
                raise WavevizError(cause, file=name, fix=MAKE_LOG)
            advice = gaps[0].message if gaps else "To compare two IR files, name both."
            fix = f"{advice} {MAKE_LOG}"
            raise WavevizError("holds no pass's dump of LLVM IR", file=name, fix=fix)
        if self._entered and not ends_pipeline(self._entered):
            self._unprinted[self._entered] = None
        if self._unprinted and not gaps:
            last = where(next(reversed(self._unprinted)))
            gaps.append(LogGap(f"The log has no whole module after {last}, so it was not judged."))
        if self._bare_codegen:
            message = "Code generation's passes were not judged: they need -print-after-all."
            gaps.append(LogGap(message, fails=False))
        kinds = {banner.kind for banner in self._seen if banner.printer == "print-changed"}
        dumps, is_verbose = tuple(self._dumps), "start" in kinds
        if {"unchanged", "filtered"} & kinds and not is_verbose:
            gaps.insert(
                0, LogGap(f"The log's start is cut off: it begins at {where(dumps[0].banner)}.")
            )
        filtered = [banner for banner in self._seen if banner.kind == "filtered"]
        shown = _functions_shown(self._seen)
        # -filter-print-funcs hides all of a function's own passes, and no other kind.
        by_pass = any(not banner.is_function or banner.unit in shown for banner in filtered)
        if by_pass and not self._passes_run:
            gaps.append(LogGap("The log was filtered to nothing: -filter-passes matches no pass."))
        elif by_pass:
            gaps.append(LogGap(_BY_PASS))
        # Only -print-changed says what it filters out. Other logs show it by silence.
        is_filtered = (filtered and not by_pass) if is_verbose else shown
        followed, is_quiet = shown if is_filtered else None, "after" in kinds and not is_verbose
        return PassLog(name, dumps, self._passes_run, followed, is_quiet, has_end_mark, tuple(gaps))

    def _diff_refusal(self) -> WavevizError:
        cause = "was made with -print-changed=diff or cdiff, and a diff lacks the metadata"
        return WavevizError(cause, file=self._source.name, fix=MAKE_LOG)


def _functions_shown(banners: set[Banner]) -> frozenset[str]:
    def shows(banner: Banner) -> bool:
        unchanged = banner.kind == "unchanged" and banner.is_function
        return len(banner.functions) == 1 and (unchanged or banner.kind in ("before", "after"))

    return frozenset(banner.functions[0] for banner in filter(shows, banners))


def text_digest(body: str) -> int:
    return xxhash.xxh3_64_intdigest(body.encode(errors="replace"))


def _module(body: str, dump: IrDump) -> Module:
    name = dump.range.file.name
    if text_digest(body) != dump.digest:
        raise WavevizError(
            "was cut short or rewritten after it was opened", file=name, fix="Open it again."
        )
    if crash := crash_report(body):
        body = body[: crash.start()]
    if dump.range.prefix or any(word in body for word in ("warning: ", "remark: ", "note: ")):
        body = _NOT_IR.sub("", body)
    when = f"{dump.banner.kind} {dump.banner.pass_name}".strip()
    return Module(body, f"{name} ({when})")


def _all_sections(source: LogFiles, progress: Progress | None) -> Iterator[Section]:
    if len(source.files) == 1:
        yield from read_sections(source.files[0], progress)
        return
    for done, file in enumerate(source.files):
        if progress:
            progress("Indexing the dumps", done / len(source.files))
        sections = list(read_sections(file))
        yield from sections or [Section(Banner("unread"), TextRange(file, 0, 0, 0, ""), "")]
