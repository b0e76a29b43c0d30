"""Tells the toolchain's and the system's headers from the user's files, by their paths."""

import re
from functools import lru_cache

_INCLUDE_FOLDERS = (
    r"^/usr/(?:local/)?include/",
    r"(?:^|/)sysroot/usr/include/",
    r"(?:^|/)clang/(?:[\d.]+/)?include/",
    r"/lib(?:64)?/gcc/",
    # Toolkits. A plain `cuda/include` elsewhere is more likely part of the user's project.
    r"^/(?:usr(?:/local|/lib)?|opt)/(?:cuda|rocm)(?:-[\d.]+)?/(?:.*/)?include/",
    r"/(?:cuda|rocm)[-/]v?\d+\.\d[^/]*/include/",
    r"/targets/\w+-linux/include/",
    r"/(?:site|dist)-packages/(?:.*/)?include/",
    r"/nvidia/(?:cu\d+|cuda_\w+|curand)/include/",
    # What they hold, wherever they are installed.
    r"/include/(?:c\+\+|cccl|cub|thrust|crt|cooperative_groups|cuda/(?:std|__\w+))/",
    r"/include/(?:hip/amd_detail|hipcub|hiprand|rocprim|rocrand|rocwmma)/",
)
_LIBRARY = re.compile("|".join(_INCLUDE_FOLDERS), re.IGNORECASE)


@lru_cache(maxsize=1024)
def is_library(path: str) -> bool:
    """`path` has forward slashes, and no `..`."""
    return bool(_LIBRARY.search(path))
