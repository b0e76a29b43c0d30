"""Counts that come with their own code: a recording's, or an Nsight Compute report's."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from waveviz.ir.code import CodeFunction
from waveviz.mapping.counted_idle import CountedIdle
from waveviz.mapping.counts import FunctionCounts
from waveviz.model.launches import Launch
from waveviz.model.recorded import Recorded

if TYPE_CHECKING:
    from waveviz.mapping.kept_launches import KeptLaunches


class Omission(NamedTuple):
    """Something that ran, and is not among the counts."""

    clause: str
    """Such as "k (launch 2) has no source counters"."""
    reason: str
    """Why, and what to do."""
    share: float | None
    """Of all the instructions that were issued, if that is known."""
    kernels: frozenset[str]
    """The symbols of those that it is about."""


class CountedProgram(ABC):
    recorded: Recorded
    omissions: Sequence[Omission] = ()

    @property
    def kept(self) -> "KeptLaunches | None":
        """Only the CPU keeps grids and waves."""
        return None

    @property
    @abstractmethod
    def launches(self) -> Sequence[Launch]:
        """In order."""

    @abstractmethod
    def counts(self, function: CodeFunction) -> FunctionCounts: ...

    @abstractmethod
    def launches_of(self, kernel: CodeFunction) -> Sequence[Launch]:
        """Those whose counts the kernel has."""

    def lists(self, function: CodeFunction) -> bool:
        """Of several copies of one function, only one is listed."""
        return True

    @property
    def processes(self) -> frozenset[str] | None:
        """The unique names of the processes that were counted, if they have any."""
        return None

    @property
    def idle(self) -> Mapping[CodeFunction, CountedIdle] | None:
        """The true causes, where they were counted."""
        return None
