"""Whether a profile shows that a GPU wrote it, told from as little of it as possible."""

from itertools import islice

from waveviz.model.files import InputFile
from waveviz.profile import indexed, raw_layout
from waveviz.profile.raw_sections import read_header, split_images
from waveviz.profile.reader import read_profile

_HEADER_BYTES = 8 * len(raw_layout.HEADER)
# A device gives uniformity bits or wave counts to all of its functions or to none, and an indexed
# file is in hash order, so its first records are a fair sample.
_SAMPLED_RECORDS = 256


def has_gpu_data(file: InputFile) -> bool:
    """Whether it holds uniform counts or bits, wave counts or a wave size."""
    head = file.head(_HEADER_BYTES)
    if head[:8] in raw_layout.MAGICS:
        layout, _, header = read_header(head, 0, file.name)
        if layout.version < raw_layout.FIRST_WITH_GPU_DATA:
            return False
        return header["uniform_counters"] > 0 or any(
            image.uniform or image.count_records_with("wave_size", "wave_slots")
            for image in split_images(file.read(), file.name)
        )
    if head.startswith(indexed.MAGIC):
        version, _ = indexed.read_version(head, file.name)
        return version >= indexed.FIRST_WITH_GPU_DATA and any(
            record.uniform_bits or record.waves
            for record in islice(read_profile(file).records(), _SAMPLED_RECORDS)
        )
    return False
