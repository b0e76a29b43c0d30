"""Tells from their content which of two IR files is the earlier."""

import os
import re
from collections.abc import Iterator, Sequence

from waveviz.analysis.audit.fingerprints import fingerprint
from waveviz.analysis.audit.function_profile import FunctionProfile
from waveviz.analysis.audit.openmp import merged_regions
from waveviz.ir.module import Module
from waveviz.ir.reader import read_modules
from waveviz.mapping.wave_metadata import has_wave_table
from waveviz.model.files import InputFile

_MODULE_ID = re.compile(r"^; ModuleID = '(.*)'$", re.MULTILINE)


def earlier_first(one: InputFile, other: InputFile) -> tuple[InputFile, InputFile] | None:
    """None if their content does not tell."""
    ones, others = read_modules(one), read_modules(other)
    if why_earlier(ones, others):
        return one, other
    return (other, one) if why_earlier(others, ones) else None


def why_earlier(firsts: Sequence[Module], seconds: Sequence[Module]) -> str | None:
    """A clause that says why `firsts` came first, if nothing speaks for the other order."""
    reason = next(_signs(firsts, seconds), None)
    return reason if reason and not next(_signs(seconds, firsts), None) else None


def _signs(firsts: Sequence[Module], seconds: Sequence[Module]) -> Iterator[str]:
    """Changes that passes make in one direction only."""
    for first, second in zip(firsts, seconds, strict=False):
        if _read_from(second) == os.path.basename(first.name) != _read_from(first):
            yield "the other's ModuleID names it as the input"
        if merged_regions(first, second, None, 0):
            yield "its OpenMP regions are not yet merged"
        for symbol, function in first.functions.items():
            later = second.functions.get(symbol)
            if later and has_wave_table(function) and fingerprint(function) != fingerprint(later):
                yield from _wave_signs(FunctionProfile(function), FunctionProfile(later))


def _read_from(module: Module) -> str | None:
    match = _MODULE_ID.search(module.text, 0, 4096)
    return os.path.basename(match[1]) if match else None


def _wave_signs(first: FunctionProfile, second: FunctionProfile) -> Iterator[str]:
    table, later_table = first.wave.table, second.wave.table
    if not table or later_table[: len(table)] != table:
        return
    if len(later_table) > len(table):
        yield "the other's wave table adds to its own"
    elif first.blocks_by_id.keys() > second.blocks_by_id.keys():
        yield "it has wave records that the other lacks"
    elif _as_annotated(first) and not _as_annotated(second):
        yield "its wave records are as profile use wrote them"


def _as_annotated(profile: FunctionProfile) -> bool:
    """LLVM's strict extraction succeeds."""
    in_order = profile.ids == list(range(len(profile.wave.table)))
    return in_order and not profile.has_rejected_counts
