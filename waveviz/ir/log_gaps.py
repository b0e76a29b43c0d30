"""Finds what a log lacks: where it was cut, where the compiler crashed, and what was not read."""

import re
from typing import NamedTuple

from waveviz.ir.log_banners import Banner
from waveviz.ir.log_text import Section
from waveviz.ir.names import short_name
from waveviz.support.phrases import plural

_STACK_DUMP = "Stack dump:"
_CRASH = re.compile(
    r"^(?:LLVM ERROR: .*|UNREACHABLE executed.*|(?=PLEASE submit a bug report|Stack dump:)"
    r"|(?=[^\s\"!@%;])[^\n\"]{0,1024}?"
    r"(?:Assertion .* failed|error in backend: |unable to execute command: |due to signal).*)",
    re.MULTILINE,
)
_RUNNING_PASS = re.compile(r"^\d+\.\s+Running pass (['\"])(.+?)\1(?: on (.*?)\.?)?$", re.MULTILINE)
_QUOTED_NAME = re.compile(r"['\"]@?(.*)['\"]")
_CRASH_REPORT_CHARS = 4096
_PARTIAL_BANNER = re.compile(r"(?:^|\n)(?:[;#] )?\*{1,3}(?: I?R?)?\Z")
# What opt and clang run after the pipeline, unless they go on to code generation.
_LAST_PASS = re.compile(r"VerifierPass|PrintModulePass|BitcodeWriterPass")
# Every default pipeline begins and ends with these.
_FIRST_DEFAULT_PASS, _LAST_DEFAULT_PASS = "Annotation2MetadataPass", "AnnotationRemarksPass"
_PRINTS_NOTHING = "DummyCGSCCPass"
# The passes that open a default pipeline, and those that load a profile.
_SPOILS_NO_PROFILE = re.compile(
    rf"MemProfRemoveInfo|{_FIRST_DEFAULT_PASS}|(?:Force|Infer)FunctionAttrsPass|VerifierPass"
    r"|EntryExitInstrumenterPass|PGOInstrumentationUse|SampleProfileLoaderPass"
)


class LogGap(NamedTuple):
    """A sentence on something that an audit did not judge."""

    message: str
    fails: bool = True
    """False if the user chose to leave it out, so that a gate may pass."""


def where(banner: Banner) -> str:
    """Such as "GVNPass on saxpy"."""
    unit = ", ".join(map(short_name, banner.functions)) or "the module"
    return "the first dump" if banner.kind == "start" else f"{banner.pass_name} on {unit}"


def cut_at(banner: Banner) -> LogGap:
    return LogGap(
        f"The log is cut short at {where(banner)}: the rest of the pipeline was not judged."
    )


def ends_pipeline(banner: Banner) -> bool:
    """It runs when the optimiser is done."""
    is_last = banner.pass_name == _LAST_DEFAULT_PASS or _LAST_PASS.search(banner.pass_name)
    return bool(is_last) or banner.printer == "codegen"


def hides_a_change(first: Banner) -> bool:
    """Whether the pass before a compilation's first dump could have changed its profile."""
    is_harmless = _SPOILS_NO_PROFILE.match(first.pass_name) or first.printer == "codegen"
    return first.kind == "after" and not is_harmless


def crash_report(body: str) -> re.Match[str] | None:
    """A dead compiler prints no further banner, so its report is at the end of a section."""
    # The report has tabs, and only -print-on-crash puts metadata after it. This spares a search.
    if body.startswith("!", body.rfind("\n", 0, -1) + 1) and "\t" not in body:
        return None
    end = body.find(_STACK_DUMP)
    return _CRASH.search(body, max((len(body) if end < 0 else end) - _CRASH_REPORT_CHARS, 0))


class GapFinder:
    """Takes a log's sections in order."""

    def __init__(self) -> None:
        self.gaps: list[LogGap] = []
        self.has_end_mark = False
        """The log is of a kind that shows whether the pipeline ran to its end."""
        self._last_pass = Banner("start")
        self._unread: list[str] = []
        self._awaiting: str | None = None
        """The kind of pipeline that has begun and not ended."""
        self._finished = self._ran_on_functions = False

    def read(self, section: Section, crash: re.Match[str] | None, is_last: bool) -> None:
        banner, body = section.banner, section.body
        self._follow_pipeline(banner)
        if banner.kind in ("start", "before", "after", "unchanged", "filtered", "invalidated"):
            self._last_pass = banner
        if crash:
            self._stop(LogGap(_crash_message(crash, self._last_pass, is_last)))
        elif section.stream_cut or (is_last and _stops_midway(banner, body)):
            self._stop(cut_at(self._last_pass))
        elif banner.kind == "unread":
            self._unread.append(where(self._last_pass))

    def finish(self) -> list[LogGap]:
        self._end_compilation()
        if self._unread:
            what = plural(len(self._unread), "banner")
            message = f"The log has {what} that could not be read, first after {self._unread[0]}."
            self.gaps.append(LogGap(message))
        return self.gaps

    def _follow_pipeline(self, banner: Banner) -> None:
        opens_default = banner.pass_name == _FIRST_DEFAULT_PASS and banner.printer == "print-after"
        if banner.kind == "start" or (opens_default and self._last_pass[1:] != banner[1:]):
            self._end_compilation()
            self._awaiting, self.has_end_mark = banner.printer, True
            self._finished = self._ran_on_functions = False
        self._ran_on_functions |= bool(banner.unit)
        if banner.printer == "codegen":
            self._awaiting = None
        elif self._awaiting == "print-after":
            self._finished |= banner.pass_name == _LAST_DEFAULT_PASS
        else:
            self._finished = bool(_LAST_PASS.search(banner.pass_name))

    def _end_compilation(self) -> None:
        # A default pipeline's last pass runs on functions, and a module may define none.
        shows_end = self._awaiting == "print-changed" or self._ran_on_functions
        if self._awaiting and shows_end and not self._finished:
            self._stop(cut_at(self._last_pass))

    def _stop(self, gap: LogGap) -> None:
        self.gaps.append(gap)
        self._awaiting = None


def _stops_midway(banner: Banner, body: str) -> bool:
    """Whether a module has all its metadata shows when it is read."""
    if banner.kind == "unread":
        return not body
    if "# Machine code" in body[:200]:
        return "# End machine code" not in body
    if banner.kind in ("start", "before", "after") and "\n" not in body.strip():
        return banner.pass_name != _PRINTS_NOTHING
    in_function = ("\n" + body).rfind("\ndefine ") > body.rfind("\n}")
    return in_function or bool(_PARTIAL_BANNER.search(body[-16:]))


def _crash_message(crash: re.Match[str], last_pass: Banner, is_last: bool) -> str:
    message = "The log ends in a crash" if is_last else "The log holds a crash"
    if running := _RUNNING_PASS.findall(crash.string, crash.start()):
        _, name, unit = running[-1]
        unit = _QUOTED_NAME.sub(lambda quoted: short_name(quoted[1]), unit)
        message += f" in {name.partition('<')[0]}" + (f" on {unit}" if unit else "")
    reason = f" ({crash[0].strip()[:200]})" if crash[0] else ""
    when = "in" if last_pass.kind == "before" else "after"
    return f"{message}, {when} {where(last_pass)}{reason}."
