"""Text profiles (.proftext). They hold lane counts only."""

import re
from collections.abc import Iterator
from itertools import islice

from waveviz.model.counters import ProfileFlags, Record
from waveviz.model.errors import WavevizError
from waveviz.model.profile import LoadedProfile, Profile
from waveviz.profile.checks import Warnings, check_flags, checked, is_pseudo

_NO_FLAGS = ProfileFlags(0)
# Directive -> the flags that it sets, and those that it clears.
_DIRECTIVES = {
    ":fe": (_NO_FLAGS, _NO_FLAGS),
    ":ir": (ProfileFlags.IR, _NO_FLAGS),
    ":csir": (ProfileFlags.IR | ProfileFlags.CS, _NO_FLAGS),
    ":entry_first": (ProfileFlags.ENTRY_FIRST, _NO_FLAGS),
    ":not_entry_first": (_NO_FLAGS, ProfileFlags.ENTRY_FIRST),
    ":instrument_loop_entries": (ProfileFlags.LOOP_ENTRIES, _NO_FLAGS),
    ":single_byte_coverage": (ProfileFlags.BYTE_COVERAGE, _NO_FLAGS),
    ":dense_wave": (ProfileFlags.DENSE_WAVE, _NO_FLAGS),
    ":temporal_prof_traces": (ProfileFlags.TEMPORAL, _NO_FLAGS),
}
_VALUE_KINDS = 3
_SIZE_KIND = 1

_LINE = re.compile(r"^.*$", re.MULTILINE)
_DECIMAL = re.compile(r"[0-9]{1,64}")
_ANY_BASE = re.compile(r"0x[0-9a-f]{1,64}|0b[01]{1,64}|0o?[0-7]{1,64}|0|[1-9][0-9]{0,63}", re.I)
_LLVM_COMMENT = re.compile(r"^# (Func Hash|Num Counters|Counter Values):\s*$", re.MULTILINE)
_SAMPLE_HEAD = re.compile(r"\S.*:[0-9]+:[0-9]+")
_SAMPLE_BODY = re.compile(r"[0-9]+(\.[0-9]+)?: +([0-9]+( .*)?|\S+:[0-9]+)|!\w+:.*")


def text_format(head: str) -> str | None:
    """ "text" or "sample" if the first lines look like such a profile."""
    lines = [line for _, line in islice(_significant_lines(head), 4)]
    first, second, third, fourth = lines + [""] * (4 - len(lines))
    if first.lower() in _DIRECTIVES:
        return "text"
    if _SAMPLE_HEAD.fullmatch(first) and _SAMPLE_BODY.fullmatch(second):
        return "sample"
    if _DECIMAL.fullmatch(first):
        return None
    # Two numbers in their places are enough, so that a typo gets a message with its line.
    numbers = [_ANY_BASE.fullmatch(second), _DECIMAL.fullmatch(third), _DECIMAL.fullmatch(fourth)]
    needed = 1 if _LLVM_COMMENT.search(head) else 2
    return "text" if sum(map(bool, numbers)) >= needed else None


def read_text(text: str, file: str, warnings: Warnings) -> Profile:
    lines = _Lines(text, file)
    flags = _read_directives(lines)
    check_flags(flags, file, warnings)
    records = []
    while lines.next:
        record = _read_record(lines, flags)
        if not is_pseudo(record, file, warnings):
            records.append(checked(record, file, warnings))
    return LoadedProfile(file, "text", None, flags, records, warnings)


def _significant_lines(text: str) -> Iterator[tuple[int, str]]:
    for number, match in enumerate(_LINE.finditer(text), 1):
        line = match[0].strip()
        if line and not line.startswith("#"):
            yield number, line


class _Lines:
    """The lines that matter, with a look at the next one: empty at the end of the file."""

    def __init__(self, text: str, file: str) -> None:
        self._file = file
        self._rest = _significant_lines(text)
        self._number = 0
        self._next_number, self.next = next(self._rest, (0, ""))

    def take(self, what: str) -> str:
        if not self.next:
            raise self.error(f"the file ends where {what} should follow")
        self._number, line = self._next_number, self.next
        self._next_number, self.next = next(self._rest, (0, ""))
        return line

    def decimal(self, what: str) -> int:
        return self.parse(self.take(what), what)

    def parse(self, word: str, what: str, *, any_base: bool = False) -> int:
        if not (_ANY_BASE if any_base else _DECIMAL).fullmatch(word):
            raise self.error(f"expected {what} but found {word[:60]!r}")
        if any_base:
            value = int(word, 8 if word.startswith("0") and word.isdigit() else 0)
        else:
            value = int(word)
        if value >> 64:
            raise self.error(f"{word} does not fit in 64 bits")
        return value

    def error(self, cause: str) -> WavevizError:
        return WavevizError(
            f"line {self._number}: {cause}",
            file=self._file,
            fix="Correct the line, or write the file again with `llvm-profdata merge --text`.",
        )


def _read_directives(lines: _Lines) -> ProfileFlags:
    flags = _NO_FLAGS
    while lines.next.startswith(":"):
        directive = lines.take("a directive").lower()
        if directive not in _DIRECTIVES:
            raise lines.error(f"unknown directive {directive[:60]!r}")
        sets, clears = _DIRECTIVES[directive]
        flags = (flags | sets) & ~clears
        if sets == ProfileFlags.TEMPORAL:
            traces = lines.decimal("the number of traces")
            lines.decimal("the size of the trace stream")
            for _ in range(2 * traces):
                lines.take("a trace")
    return flags


def _read_record(lines: _Lines, flags: ProfileFlags) -> Record:
    name = lines.take("a function name")
    cfg_hash = lines.parse(lines.take("a function hash"), "a function hash", any_base=True)
    slots = lines.decimal("the number of counters")
    if not slots:
        raise lines.error(f"{name} has no counters")
    lanes = tuple(lines.decimal("a count") for _ in range(slots))
    if lines.next.startswith("$") and _DECIMAL.fullmatch(size := lines.next[1:].lstrip()):
        lines.take("the size of the bitmap")
        for _ in range(int(size)):
            lines.parse(lines.take("a bitmap byte"), "a bitmap byte", any_base=True)
    if _DECIMAL.fullmatch(lines.next):
        _skip_value_data(lines)
    return Record(name, cfg_hash, lanes, flags)


def _skip_value_data(lines: _Lines) -> None:
    kinds = lines.decimal("the number of value kinds")
    if not 1 <= kinds <= _VALUE_KINDS:
        raise lines.error("there are more counts than the number of counters says")
    for _ in range(kinds):
        kind = lines.decimal("a value kind")
        if kind >= _VALUE_KINDS:
            raise lines.error(f"unknown value kind {kind}")
        for _ in range(lines.decimal("the number of value sites")):
            for _ in range(lines.decimal("the number of values")):
                target, colon, count = lines.take("a value").rpartition(":")
                lines.parse(count if colon else f"{count}:", "a value as target:count")
                if kind == _SIZE_KIND:
                    lines.parse(target, "a size")
