"""Sentences name a block by its source line, and by its label only if it has none."""

import pytest

from tests.analysis.builders import calls_to, counted, triangle
from tests.compare.builders import compare, guarded
from waveviz.ir.locations import Locations

DEBUG_INFO = """
!0 = distinct !DISubprogram(name: "f", file: !1, line: 1)
!1 = !DIFile(filename: "k.cu", directory: "/")
!2 = !DILocation(line: 4, scope: !0)
!3 = !DILocation(line: 5, scope: !0)
!4 = !DIFile(filename: "vec.h", directory: "/")
!5 = distinct !DISubprogram(name: "dot", file: !4, line: 80)
!6 = !DILocation(line: 81, scope: !5, inlinedAt: !3)
"""


def guard(side):
    """Line 4 sends half of each of 100 waves to b1, whose instruction has the location `side`."""
    lines = {0: ["store i32 0, ptr null, !dbg !2"], 1: [f"store i32 0, ptr null{side}"]}
    uniform = [3200, 0, 3200]
    return counted(triangle(1600, 1600), [100] * 3, uniform, lines=lines, metadata=DEBUG_INFO)


@pytest.mark.parametrize(
    ("side", "named"),
    [(", !dbg !3", "in a block on line 5"), (", !dbg !6", "in a block on line 5"), ("", "in b1")],
)
def test_a_finding_names_the_line_in_the_causes_function(side, named):
    (cause,) = guard(side).causes
    assert cause.finding.endswith(f"16.0 of 32 lanes active {named}.")


@pytest.mark.parametrize(("side", "named"), [(", !dbg !3", "at k.cu:5"), ("", "in b1")])
def test_evidence_names_a_line_but_only_when_it_is_read(monkeypatch, side, named):
    # Waves arrive partial, so the emptier side proves nothing.
    lines = {1: [f"store i32 0, ptr null{side}"]}
    function = counted(triangle(200, 1400), [100, 50, 100], lines=lines, metadata=DEBUG_INFO)
    asked = calls_to(monkeypatch, Locations, "of_block")
    branch = function.blocks[0].branch
    assert branch.verdict == "likely-divergent" and not asked
    assert f"waves are emptier {named} than" in branch.evidence


@pytest.mark.parametrize(("line", "named"), [(7, "The block at k.hip:7"), (None, "body")])
def test_a_change_names_a_line_but_only_when_it_is_read(monkeypatch, line, named):
    runs = (guarded(taken) for taken in (3_200, 6_400))
    result = compare(*([entry, body._replace(line=line), end] for entry, body, end in runs))
    assert result.pairs
    asked = calls_to(monkeypatch, Locations, "of_block")
    (change,) = result.changes
    assert not asked
    assert change.sentence.startswith(f"{named} runs 2.0 times as often")
    assert change.to_dict()["block"] == "body"
