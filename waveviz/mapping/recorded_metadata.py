"""The named metadata by which annotated IR remembers that a recording gave its counts."""

import re
from typing import TYPE_CHECKING, Literal

from waveviz.ir.metadata import integer
from waveviz.ir.module import Module
from waveviz.ir.syntax import escape, unquote
from waveviz.model.counters import WAVE_SIZES
from waveviz.model.errors import WavevizError
from waveviz.model.recorded import SAMPLINGS, STAGES, Recorded, Stage

if TYPE_CHECKING:
    from waveviz.mapping.annotate.nodes import Nodes

_NAME = "!waveviz.recorded"
_NAMED = re.compile(rf"\n{re.escape(_NAME)} = !\{{(!\d+)[^}}\n]*\}}")
_KINDS: dict[str, Literal["gpu", "cpu"]] = {'!"gpu"': "gpu", '!"emulated on the cpu"': "cpu"}
_STAGES: dict[str, Stage] = {"": "instrumented", **{f'!"{stage}"': stage for stage in STAGES}}


def _named(text: str) -> re.Match[str] | None:
    return _NAMED.search(text) if _NAME in text else None


def read_recorded(module: Module) -> Recorded | None:
    if not (named := _named(module.text)):
        return None
    operands = [*(module.metadata.operands(named[1]) or ()), "", "", "", "", "", "", ""]
    kind, size, sampling, why, stage, rejected, chosen = operands[:7]
    lanes, setting = integer(size), integer(sampling)
    if (
        kind not in _KINDS
        or lanes not in WAVE_SIZES
        or setting not in SAMPLINGS
        or stage not in _STAGES
    ):
        raise WavevizError(f"has a damaged {_NAME}", file=module.name, fix="Annotate it again.")
    return Recorded(
        _KINDS[kind],
        lanes or 0,
        setting or 0,
        _clause(why),
        _STAGES[stage],
        _clause(rejected),
        _clause(chosen),
    )


def _clause(operand: str) -> str | None:
    return unquote(operand[1:]) or None


def _operand(text: str | None) -> str:
    return f'!"{escape((text or "").encode(errors="replace"))}"'


def without_recorded(text: str, nodes: "Nodes") -> str:
    """Removes what an earlier annotation left."""
    if not (earlier := _named(text)):
        return text
    nodes.release(earlier[1])
    return text[: earlier.start()] + text[earlier.end() :]


def recorded_line(recorded: Recorded, nodes: "Nodes") -> str:
    kind = next(spelling for spelling, on in _KINDS.items() if on == recorded.on)
    node = nodes.add(
        kind,
        f"i64 {recorded.wave_size}",
        f"i64 {recorded.sampling}",
        *map(_operand, (recorded.why_partial, recorded.stage, recorded.rejected, recorded.chosen)),
    )
    return f"{_NAME} = !{{{node}}}\n"
