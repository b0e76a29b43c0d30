"""The names section of a raw profile."""

import zlib
from collections.abc import Iterator

from waveviz.model.errors import WavevizError
from waveviz.model.limits import MAX_PROFILE_NAME_BYTES, MAX_PROFILE_NAMES
from waveviz.profile.binary import damaged, name_hash
from waveviz.profile.raw_sections import Image, skip_zeros

_SEPARATOR = b"\x01"
_LONGEST_NUMBER = 10


def read_names(image: Image) -> dict[int, bytes]:
    """The names by the hash that records refer to them with."""
    text = _SEPARATOR.join(_chunks(image))
    if text.count(_SEPARATOR) * MAX_PROFILE_NAME_BYTES > MAX_PROFILE_NAMES * image.names_limit:
        raise _too_many(image)
    return {name_hash(name): name for name in set(text.split(_SEPARATOR))}


def _chunks(image: Image) -> Iterator[bytes]:
    data, position, total = image.names, 0, 0
    while position < len(data):
        plain_size, position = _read_number(image, position)
        packed_size, position = _read_number(image, position)
        end = position + (packed_size or plain_size)
        if end > len(data):
            raise damaged(image.file, "a function name runs past its section")
        total += plain_size
        if total > image.names_limit:
            raise _too_many(image)
        chunk = data[position:end]
        yield _unpack(image, chunk, plain_size) if packed_size else chunk
        position = skip_zeros(data, end)


def _unpack(image: Image, chunk: bytes, size: int) -> bytes:
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(chunk, size + 1)
    except zlib.error as error:
        raise damaged(image.file, f"its function names do not decompress ({error})") from None
    if len(text) != size or not stream.eof:
        raise damaged(image.file, "its function names do not decompress to the stated size")
    return text


def _read_number(image: Image, position: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and the position after it."""
    number = 0
    for index, byte in enumerate(image.names[position : position + _LONGEST_NUMBER]):
        number |= (byte & 0x7F) << 7 * index
        if byte < 0x80:
            return number, position + index + 1
    raise damaged(image.file, "the length of a function name is unreadable")


def _too_many(image: Image) -> WavevizError:
    return WavevizError(
        f"its function names pass the limit of {MAX_PROFILE_NAME_BYTES >> 20} MiB or "
        f"{MAX_PROFILE_NAMES:,} names",
        file=image.file,
        fix="If the file is sound, index it with `llvm-profdata merge` and load the result.",
    )
