"""What the readers of a recording's parts share.

A check that fails raises one of Python's own errors, which `recording` puts down to the file.
"""

from itertools import chain
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from waveviz.model.recorded import PartingKind

_T = TypeVar("_T")

PARTING_KINDS: tuple[PartingKind, ...] = ("branch", "call", "entry")


class FunctionKey(NamedTuple):
    unit: str
    symbol: str


def integer_rows(entries: Any, width: int) -> list[list[int]]:
    check(set(map(len, typed(entries, list))) <= {width})
    check(set(map(type, chain.from_iterable(entries))) <= {int})
    return list(entries)


def table(entries: Any, width: int, optional: int = -1) -> NDArray[np.int64]:
    """None is negative, except that the column `optional` may hold -1."""
    rows = np.array(integer_rows(entries, width), np.int64).reshape(len(entries), width)
    check(rows.min(initial=0) >= -1)
    check(set(np.nonzero(rows < 0)[1].tolist()) <= {optional})
    return rows


def typed(value: object, kind: type[_T]) -> _T:
    if not isinstance(value, kind):
        raise TypeError
    return value


def words(entries: Any) -> tuple[str, ...]:
    return tuple(typed(word, str) for word in typed(entries, list))


def check(holds: object) -> None:
    if not holds:
        raise ValueError
