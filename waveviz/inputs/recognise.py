"""Tells what a file holds. Nothing else does."""

import os
import re
from enum import Enum, auto

from waveviz.ir.pass_log import is_pass_log
from waveviz.ir.reader import looks_like_ir
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile, unpacked_name
from waveviz.profile.nsight.framing import is_report
from waveviz.profile.raw_layout import MAGICS
from waveviz.profile.reader import profile_format

SOURCE_SUFFIXES = frozenset(
    ".c .cc .cpp .cxx .c++ .h .hh .hpp .hxx .inc .inl .ipp .tcc .cu .cuh .hip .cl .clcpp .sycl "
    ".f .f90 .f95 .f03 .f08 .rs .jl .chpl .hlsl .py".split()
)
_TEXT_PROFILE = re.compile(rb"^(?::(?:ir|csir|fe)\b|# Func Hash:)", re.MULTILINE | re.IGNORECASE)
ZIP_MAGICS = (b"PK\x03\x04", b"PK\x05\x06")
_TAR_MAGIC, _TAR_MAGIC_OFFSET = b"ustar", 257
# Zstandard, LZ4, 7-Zip and RAR.
_OTHER_PACKERS = (b"\x28\xb5\x2f\xfd", b"\x04\x22\x4d\x18", b"7z\xbc\xaf\x27\x1c", b"Rar!\x1a\x07")
_HEAD_BYTES = 64 << 10


class FileKind(Enum):
    IR = auto()
    RAW_PROFILE = auto()
    MERGED_PROFILE = auto()
    REPORT = auto()
    SOURCE = auto()
    PASS_LOG = auto()
    ARCHIVE = auto()
    OTHERWISE_PACKED = auto()
    EMPTY = auto()
    OTHER = auto()


_SUFFIXES = {
    ".ll": FileKind.IR,
    ".bc": FileKind.IR,
    ".profraw": FileKind.RAW_PROFILE,
    ".profdata": FileKind.MERGED_PROFILE,
    ".proftext": FileKind.MERGED_PROFILE,
    ".ncu-rep": FileKind.REPORT,
    ".ncu-repz": FileKind.REPORT,
}


def recognise(file: InputFile) -> FileKind:
    if os.path.splitext(file.name)[1].lower() in SOURCE_SUFFIXES:
        return FileKind.SOURCE
    if file.signature[:8] in MAGICS:
        return FileKind.RAW_PROFILE
    if is_report(file):
        return FileKind.REPORT
    head = file.head(_HEAD_BYTES)
    if not head:
        return FileKind.EMPTY
    if head.startswith(ZIP_MAGICS) or head.startswith(_TAR_MAGIC, _TAR_MAGIC_OFFSET):
        return FileKind.ARCHIVE
    if head.startswith(_OTHER_PACKERS) and kind_by_suffix(file) is not FileKind.REPORT:
        return FileKind.OTHERWISE_PACKED
    format = profile_format(head)
    if format != "indexed" and is_pass_log(file):
        return FileKind.PASS_LOG
    if format != "indexed" and looks_like_ir(head):
        return FileKind.IR
    return FileKind.MERGED_PROFILE if format else kind_by_suffix(file)


def recognise_in_folder(file: InputFile) -> FileKind:
    """A folder also holds files that were never meant as inputs."""
    try:
        kind = recognise(file)
    except WavevizError:
        if kind_by_suffix(file) is not FileKind.OTHER:
            raise
        return FileKind.OTHER
    if kind is FileKind.MERGED_PROFILE and kind_by_suffix(file) is FileKind.OTHER:
        # A column of numbers under a heading passes for a text profile.
        head = file.head(_HEAD_BYTES)
        if profile_format(head) != "indexed" and not _TEXT_PROFILE.search(head):
            return FileKind.OTHER
    return kind


def kind_by_suffix(file: InputFile) -> FileKind:
    """For a file that cannot be recognised: picks the reader whose complaint will make sense."""
    return _SUFFIXES.get(os.path.splitext(unpacked_name(file.name))[1], FileKind.OTHER)
