"""What the raw and indexed formats have in common."""

import hashlib

from waveviz.model.counters import ProfileFlags
from waveviz.model.errors import WavevizError

_KNOWN_FLAGS = sum(ProfileFlags)


def split_version(word: int) -> tuple[int, ProfileFlags]:
    """Like LLVM, this ignores flag bits that it does not know."""
    return word & 0xFFFF_FFFF, ProfileFlags(word & _KNOWN_FLAGS)


def name_hash(name: bytes) -> int:
    return int.from_bytes(hashlib.md5(name, usedforsecurity=False).digest()[:8], "little")


def decode_name(name: bytes) -> str:
    """Escapes keep names apart that differ only in bytes that are not UTF-8."""
    return name.decode(errors="backslashreplace")


def padded(size: int) -> int:
    return size + -size % 8


def damaged(file: str, cause: str) -> WavevizError:
    return WavevizError(
        f"the profile is damaged: {cause}",
        file=file,
        fix="Copy it again, or rerun the program and let it exit normally.",
    )


def unknown_version(file: str, kind: str, version: int, known: str) -> WavevizError:
    return WavevizError(
        f"{kind} profile version {version} is not one that waveviz reads ({known})",
        file=file,
        fix="Convert it with its own toolchain's `llvm-profdata merge --text`, which keeps "
        "the lane counts.",
    )
