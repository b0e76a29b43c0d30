"""What is spared on large inputs changes no answer."""

from tests.analysis.builders import calls_to
from tests.compare.builders import Node, run_of
from waveviz.analysis.compare.comparison import compare_runs
from waveviz.ir.function import FunctionText
from waveviz.render.cfg import layout_pool
from waveviz.render.compare.report import CompareReport
from waveviz.render.single.report import RunReport


def kernel(taken, waves=10):
    """Ten waves enter, and each sends `taken` of its lanes through `then`."""
    return [
        Node("entry", ("then", "end"), 32 * waves, waves),
        Node("then", ("end",), taken * waves, waves),
        Node("end", (), 32 * waves, waves),
    ]


def by_title(tables):
    return {table.title: table.values() for table in tables}


def test_a_short_list_of_functions_is_the_top_of_the_ranking():
    kernels = {f"k{taken}": kernel(taken) for taken in (9, 3, 27, 1, 18)}
    report = RunReport(run_of({"unused": kernel(1, waves=0), **kernels}))
    rows = by_title(report.short_tables(3))["Functions (the first 3 of 6)"]
    assert [row[0] for row in rows] == ["k1", "k3", "k9"]
    assert len(by_title(report.short_tables(5))["Functions (hidden: 1 that never ran)"]) == 5


def test_a_short_list_of_changes_is_the_top_of_the_long_one():
    before = {f"k{taken}": kernel(taken) for taken in (2, 4, 8, 16)}
    sampled = dict.fromkeys(before, kernel(32, waves=5))
    base, test = (
        run_of(kernels | {"same": kernel(5, waves)}, label=label)
        for label, kernels, waves in (("base", before, 10), ("test", sampled, 5))
    )
    report = CompareReport(compare_runs([base, test]))
    short, whole = by_title(report.short_tables(2)), by_title(report.tables())
    assert short["Changes (the first 2 of those in 4 functions)"] == whole["Changes"][:2]
    assert [row[0] for row in short["Before and after (the first 2 of 5)"]] == ["k2", "k4"]


def test_a_function_with_a_record_of_zeros_is_not_parsed_for_a_ranking(monkeypatch):
    parsed = calls_to(monkeypatch, FunctionText, "parse")
    report = RunReport(run_of({"unused": kernel(1, waves=0), "k": kernel(1)}))
    assert "this branch: 1.0 of 32" in report.findings[0] and report.tables()
    assert len(parsed) == 1
    assert [block.lanes for block in report.run.function("unused").blocks] == [0, 0, 0]


def test_a_function_that_ran_and_is_unmapped_comes_before_those_that_never_ran():
    impossible = kernel(33)
    report = RunReport(run_of({"unused": kernel(1, waves=0), "bad": impossible, "k": kernel(1)}))
    assert [row.function.symbol for row in report.summary().functions] == ["k", "bad", "unused"]


def test_one_process_lays_out_graph_after_graph(monkeypatch):
    layout_pool.end_spares()
    started = calls_to(monkeypatch, layout_pool, "_start")
    for name in ("first_of_two", "second_of_two"):
        (output,) = layout_pool.run_dot([f"digraph {{ {name} }}"])
        assert f"node {name} " in output
    assert len(started) == 1
