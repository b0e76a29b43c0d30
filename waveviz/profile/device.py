"""Whether a profile shows that a GPU wrote it, told from as little of it as possible."""

from waveviz.model.files import InputFile
from waveviz.profile import indexed, raw_layout
from waveviz.profile.checks import Warnings
from waveviz.profile.file_slices import FileSlices
from waveviz.profile.raw_sections import read_header, split_images

# A device gives uniformity bits or wave counts to all of its functions or to none.
_SAMPLED_BUCKETS = 128


def has_gpu_data(file: InputFile) -> bool:
    """Whether it holds uniform counts or bits, wave counts or a wave size."""
    head = file.signature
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
        if version >= indexed.FIRST_WITH_GPU_DATA:
            data = FileSlices.of(file, indexed.MAGIC) or file.read()
            sample = indexed.IndexedProfile(data, file.name, Warnings()).sample(_SAMPLED_BUCKETS)
            return any(record.uniform_bits or record.waves for record in sample)
    return False
