"""Holds that a run's parts add up, and that each view of a figure gives the same figure."""

from collections import Counter

import pytest

from waveviz.analysis import call_tree
from waveviz.analysis.inclusive import with_callees

FIGURES = "issued", "work", "idle_slots"


def assert_views_agree(answer, monkeypatch, weight=1):
    """`weight` is what one instruction costs."""
    data, run = answer.to_dict(), answer.report.run
    totals = data["totals"]
    blocks = [(f["wave_size"], block) for f in data["functions"] for block in f["blocks"]]
    assert totals["issued"] == weight * sum(b["waves"] * b["instructions"] for _, b in blocks)
    assert totals["work"] == weight * sum(b["lanes"] * b["instructions"] for _, b in blocks)
    slots = totals["issued"] * blocks[0][0]
    assert slots == totals["work"] + totals["idle_slots"]
    assert totals["share_of_slots"] == totals["idle_slots"] / slots

    for figure in FIGURES:
        assert sum(function[figure] for function in data["functions"]) == totals[figure]
        assert answer.functions[figure].sum() == totals[figure]
    assert answer.blocks.issued.sum() == totals["issued"]
    assert answer.blocks.idle_slots.sum() == answer.causes.idle_slots.sum() == totals["idle_slots"]
    shares = [cause["share_of_slots"] for cause in data["causes"]]
    assert shares == list(answer.causes.share_of_slots)
    assert shares == [cause["idle_slots"] / slots for cause in data["causes"]]

    monkeypatch.setattr(call_tree, "_LEAST_SHARE", 0)
    roots = call_tree.call_tree(run)
    assert sum(root.idle_slots for root in roots) == pytest.approx(totals["idle_slots"])
    for root in roots:
        cost, left_out = with_callees(run, root.function)
        assert root.estimate == bool(left_out)
        if not left_out:
            assert (root.issued, root.idle_slots) == pytest.approx((cost.issued, cost.idle_slots))
    if weight == 1:
        _assert_lines_agree(answer, roots, totals)


def _assert_lines_agree(answer, roots, totals):
    lines = answer.lines
    assert [lines[figure].sum() for figure in FIGURES] == [totals[figure] for figure in FIGURES]
    assert lines.idle_slots_caused.sum() == totals["idle_slots"]
    in_tree, pending = Counter(), list(roots)
    for node in pending:
        pending += node.children.values()
        if node.kind is call_tree.NodeKind.LINE:
            in_tree[node.name] += node.idle_slots
    on_page = Counter()
    for line in lines.dropna(subset="idle_slots").itertuples():
        on_page[f"{line.file.rpartition('/')[2]}:{line.line}"] += line.idle_slots
    assert dict(+in_tree) == pytest.approx(dict(+on_page))
