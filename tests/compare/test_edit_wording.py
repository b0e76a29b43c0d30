"""What the summary calls the edit of the line that moved the cost most."""

import pytest

from tests.compare.builders import Node, run_of
from waveviz.analysis.compare.comparison import compare_runs
from waveviz.render.compare.report import CompareReport


def version(label, middle, size):
    """The code between the load and the store is on line 3."""
    source = ["void k() {", "load(p);", *middle, "store(p, v);", "}"]
    nodes = [
        Node("entry", ("middle" if size else "exit",), 3200, 100, line=2),
        *([Node("middle", ("exit",), 3200, 100, size=size, line=3)] if size else []),
        Node("exit", (), 3200, 100, stores=2, line=len(source) - 1),
    ]
    return run_of({"k": nodes}, label=label, source=source)


def said(*runs):
    return " ".join(CompareReport(compare_runs(runs)).findings)


@pytest.mark.parametrize(
    ("middle", "size", "verb"),
    [([], 0, "deleting"), ([""], 0, "deleting"), (["seen = table[j] ^ 7;"], 2, "replacing")],
)
def test_a_line_is_called_deleted_only_if_no_code_took_its_place(middle, size, verb):
    heavy = version("before", ["heavy(v, 2);"], 40)
    assert f"By source line: {verb} k.hip:3 of before saves" in said(
        heavy, version("after", middle, size)
    )


def test_an_added_line_is_called_new():
    runs = version("before", [], 0), version("after", ["heavy(v, 2);"], 40)
    assert "By source line: the new k.hip:3 of after adds" in said(*runs)
