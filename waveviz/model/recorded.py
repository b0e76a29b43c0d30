"""What must be known about counts that `waveviz record` or Nsight Compute made."""

from dataclasses import dataclass
from typing import Literal

MANIFEST = "recording.json"
TOP_NAMES = (MANIFEST, "units", "sources", "counts")
SAMPLINGS = range(8)

Stage = Literal["instrumented", "optimised", "machine"]
"""What is counted: IR where LLVM's PGO instruments it, IR as the back end gets it, or SASS."""
STAGES: tuple[Stage, ...] = ("instrumented", "optimised")
"""Those that can be recorded."""
DEFAULT_STAGE: Stage = "optimised"

PartingKind = Literal["branch", "call", "entry"]
"""What idles a lane: it left its wave at a branch or an indirect call, or never existed."""


@dataclass(frozen=True)
class Recorded:
    on: Literal["gpu", "cpu"]
    wave_size: int
    sampling: int = 0
    why_partial: str | None = None
    """A clause, such as "the program crashed"."""
    stage: Stage = "instrumented"
    rejected: str | None = None
    """A clause that names the launches which the runtime rejected, and why."""
    chosen: str | None = None
    """A clause, such as "only launches 2 to 4". None if all launches were counted."""
    exit_status: int = 0
    """The highest of any process that ran kernels."""
    arguments: frozenset[tuple[str, ...]] = frozenset()
    """Those of each process, if they are known. They are only compared, and never shown."""
    optimisations: frozenset[str] = frozenset()
    """Such as `-O2`, of the units that ran, if they are known."""
    architectures: frozenset[str] = frozenset()

    @property
    def is_emulated(self) -> bool:
        return self.on == "cpu"
