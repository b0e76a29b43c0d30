"""What the server was started with. These are the only paths that a browser can reach."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Startup:
    files: tuple[Path, ...] = ()
    source_roots: tuple[Path, ...] = ()
    wave_size: int | None = None
    library_lines: bool = False


current = Startup()
