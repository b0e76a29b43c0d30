"""Tells the profile formats apart by content, and reads any of them."""

from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile, decode_text
from waveviz.model.profile import Profile
from waveviz.profile import indexed, raw_layout
from waveviz.profile.checks import Warnings
from waveviz.profile.file_slices import FileSlices
from waveviz.profile.proftext import read_text, text_format
from waveviz.profile.raw import read_raw

HEAD_BYTES = 64 << 10
# The byte before it tells the sample formats apart.
_SAMPLE_MAGIC = b"\xe4\xd0\xb1\xf4\xc9\x94\xa8"


def profile_format(head: bytes) -> str | None:
    """Which of raw, indexed, text and sample the start of a file shows; None for no profile."""
    if head[:8] in raw_layout.MAGICS:
        return "raw"
    if head.startswith(indexed.MAGIC):
        return "indexed"
    if head.startswith(_SAMPLE_MAGIC, 1):
        return "sample"
    return text_format(decode_text(head))


def open_profile(file: InputFile, warnings: Warnings) -> Profile:
    if slices := FileSlices.of(file, indexed.MAGIC):
        return indexed.IndexedProfile(slices, file.name, warnings)
    return parse_profile(file.read(), file.name, warnings)


def parse_profile(data: bytes, file: str, warnings: Warnings) -> Profile:
    match profile_format(data[:HEAD_BYTES]):
        case "raw":
            return read_raw(data, file, warnings)
        case "indexed":
            return indexed.IndexedProfile(data, file, warnings)
        case "text":
            return read_text(decode_text(data), file, warnings)
        case "sample":
            raise WavevizError(
                "this is a sample (AutoFDO) profile, which holds no block counters",
                file=file,
                fix="Build with -fprofile-generate, run the program, and load its .profraw files.",
            )
    if not data:
        raise WavevizError(
            "the file is empty",
            file=file,
            fix="Rerun the program and let it exit normally: it writes its profile at exit.",
        )
    raise WavevizError(
        "this is not an LLVM instrumentation profile",
        file=file,
        fix="Give a .profraw, .profdata or .proftext file.",
    )
