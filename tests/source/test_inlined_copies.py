"""`helper` is one store. The kernel has a copy of it, which ran on 10 waves, and may call it."""

import pytest

import waveviz
from tests.analysis.builders import calls_to
from tests.compare.builders import loaded_run
from tests.support import CASES
from waveviz.analysis.compare.comparison import compare_runs
from waveviz.analysis.inlined import Inlining
from waveviz.api.answers import ComparisonAnswer, RunAnswer
from waveviz.cli.main import main
from waveviz.model.counters import ProfileFlags, Record
from waveviz.render.compare.report import CompareReport
from waveviz.render.single.report import RunReport
from waveviz.ui.explore import screen_of

COUNTER = "call void @llvm.instrprof.increment(ptr @__profn_{}, i64 7, i32 {}, i32 {})"
KERNEL = f"""
@__profn_kern = private constant [4 x i8] c"kern"
define amdgpu_kernel void @kern(i1 %c) !dbg !1 {{
entry:
  {COUNTER.format("kern", 3, 0)}
  br i1 %c, label %copy, label %exit, !dbg !3
copy:
  {COUNTER.format("kern", 3, 1)}
  store i32 0, ptr null, !dbg !4
  br label %exit, !dbg !3
exit:
  {COUNTER.format("kern", 3, 2)}
  ret void
}}
"""
BODY = f"""
@__profn_helper = private constant [6 x i8] c"helper"
define void @helper() !dbg !2 {{
entry:
  {COUNTER.format("helper", 1, 0)}
  ret void, !dbg !5
}}
"""
DEBUG_INFO = """
!0 = !DIFile(filename: "k.hip", directory: "/{folder}")
!1 = distinct !DISubprogram(name: "kern", file: !0, line: 20)
!2 = distinct !DISubprogram(name: "helper", file: !0, line: {line})
!3 = !DILocation(line: 21, scope: !1)
!4 = !DILocation(line: {line}, scope: {scope})
!5 = !DILocation(line: {line}, scope: !2)
"""


def run(label, inlined, called=None, line=3):
    """The lanes of the copy, if it is one, and of the body, which ran on 10 waves too."""
    scope = "!2, inlinedAt: !3" if inlined else "!1"
    text = (
        KERNEL
        + BODY * (called is not None)
        + DEBUG_INFO.format(folder=label, line=line, scope=scope)
    )
    lanes = {"kern": (320, inlined or 320, 320)} | ({} if called is None else {"helper": (called,)})
    records = [
        Record(name, 7, own, ProfileFlags.IR, None, None, (10 * any(own),) * len(own), 32)
        for name, own in lanes.items()
    ]
    return loaded_run(text, records, label)


def helper(one):
    return RunAnswer(RunReport(one), []).function("helper")


def compared(*runs):
    return ComparisonAnswer(CompareReport(compare_runs(runs)), [])


def test_a_function_that_was_also_inlined_says_so_and_leads_to_the_copy():
    answer = helper(run("a", inlined=80, called=160))
    report = answer.report
    assert answer.avg_active_lanes == 16
    said = "also ran inlined: in kern at k.hip:21. There it has 8.0 of 32 lanes active, and 240"
    assert said in " ".join(report.findings)
    assert said in " ".join(screen_of(report, *report.views(1).values()).lines)
    (table,) = (table for table in report.tables() if table.title == "Inlined copies")
    (row,) = table.rows
    assert row.link == {"function": "kern", "block": "copy", "line": "k.hip:21"}
    assert [copy["idle_slots"] for copy in answer.to_dict()["inlined"]] == [240]


@pytest.mark.parametrize(("inlined", "searched"), [(None, []), (80, ["kern"])])
def test_a_copy_is_searched_for_only_where_the_debug_info_has_one(monkeypatch, inlined, searched):
    searches = calls_to(monkeypatch, Inlining, "_parts_in")
    helper(run("a", inlined=inlined, called=160)).to_dict()
    assert list({host.symbol for _, host in searches}) == searched


def test_an_inlined_function_is_compared_though_its_lines_have_moved():
    answer = compared(run("a", 80), run("b", 240, line=9)).function("helper")
    assert answer.headline == (
        "helper: in a, 10 instructions issued, 8.0 of 32 lanes active; "
        "in b, 10 instructions issued, 24.0 of 32 lanes active."
    )
    data = answer.to_dict()
    assert [each["idle_slots"] for each in data["inlined"]] == [240, 80]
    assert [each["symbol"] for each in data["runs"][0]["functions"]] == ["kern"]


@pytest.mark.parametrize("order", [1, -1])
def test_a_function_is_compared_with_itself_once_inlined(order):
    runs = [run("a", None, called=160), run("b", 80)][::order]
    found = compared(*runs).function("helper").to_dict()["inlined"][::order]
    assert [(each["called"], each["avg_active_lanes"]) for each in found] == [
        (True, 16),
        (False, 8),
    ]


@pytest.mark.parametrize("body", [None, 0])
@pytest.mark.parametrize(("order", "side"), [(1, "test"), (-1, "base")])
def test_a_whole_comparison_says_where_a_function_was_inlined(order, side, body):
    runs = [run("a", None, called=160), run("b", 80, called=body)][::order]
    (test,) = compare_runs(runs).tests
    (gap,) = test.gaps
    assert gap.symbol == "helper"
    assert gap.reason.startswith(f"In the {side} it ran only inlined, and counts as part of kern.")
    assert all(f.base.symbol == "kern" for f in test.functions if f.changes)


def test_what_needs_a_whole_function_names_the_one_that_holds_it(capsys):
    with pytest.raises(waveviz.WavevizError, match="Name kern instead"):
        compared(run("a", 80), run("b", 80)).function("kern", against="helper")
    case = str(CASES / "project-under-usr")
    assert main(["compare", case, case, "--function", "mine"]) == 0
    assert main(["compare", case, case, "--function", "mine", "--max-drop", "5"]) == 2
    assert "Name kern instead" in capsys.readouterr().err
