import json

import pytest

from tests.support import CORPUS, audit_of, needs, needs_corpus, run_tool
from waveviz.analysis.audit.answers import Fate
from waveviz.analysis.audit.order import earlier_first
from waveviz.model.files import InputFile
from waveviz.render.audit.report import AuditReport

pytestmark = needs_corpus
IR = CORPUS / "ir"


def audit(name, kind):
    return audit_of([InputFile(str(IR / f"{name}{suffix}.ll")) for suffix in ("", f".{kind}")])


def audit_texts(before, after):
    return audit_of(
        [InputFile("before.ll", before.encode()), InputFile("after.ll", after.encode())]
    )


def only_change(result):
    (function,) = result.functions
    return result.step(0).audit_function(function.symbol)


def accepted(file):
    (function,) = json.loads((IR / "expected.json").read_text())[file].values()
    return [block["waves"] for block in function["blocks"].values() if block["waves"] is not None]


@pytest.mark.parametrize(
    "name", ["loop-rotate", "lower-switch", "structurize-diamond", "omp-merge"]
)
def test_preserving_passes_raise_nothing(name):
    result = audit(name, "after-preserved")
    assert len(result.steps) == 1
    assert not result.fails("lost")


@pytest.mark.parametrize(
    ("name", "lost"),
    [
        ("loop-rotate", {"entry", "body"}),
        ("lower-switch", {"entry", "left", "right"}),
        ("structurize-diamond", {"entry", "left", "right", "exit"}),
        ("unroll-early-exit", {"entry", "body"}),
    ],
)
def test_stock_passes_report_their_losses(name, lost):
    result = audit(name, "after-stock")
    assert {f.block for f in result.findings if f.rule == "count-lost"} == lost
    assert result.fails("lost") and not result.fails("suspect")
    share = sum(accepted(f"{name}.after-stock.ll")) / sum(accepted(f"{name}.ll"))
    assert result.usable.share == share


def test_a_merged_block_is_paired_by_its_record_and_clones_with_their_original():
    rotated = only_change(audit("loop-rotate", "after-stock"))
    assert [(pair.label, pair.fate) for pair in rotated.pairs] == [
        ("entry", Fate.DROPPED),
        ("exit", Fate.KEPT),
        ("header → body", Fate.STALE),
        ("body", Fate.REMOVED),
    ]
    assert rotated.pairs[2].after_profile.decoded[0][1].startswith("id 1, table entry 30")
    unrolled = only_change(audit("unroll-early-exit", "after-stock"))
    copies = [pair.label for pair in unrolled.pairs if pair.fate is Fate.DUPLICATED]
    assert copies == ["body", "body → body.1", "body → body.2"]


@needs("opt-22")
def test_stock_simplifycfg_revives_a_stale_count():
    path = IR / "simplifycfg-stale-edge.ll"
    after = run_tool("opt-22", "-S", "-passes=simplifycfg", path)
    result = audit_texts(path.read_text(), after)
    assert {f.block for f in result.findings if f.severity == "wrong"} == {"body", "exit"}


def test_stock_openmp_merging_loses_the_entry_count_and_call_weights():
    result = audit("omp-merge", "after-stock")
    (region,) = result.step(0).merged_regions
    assert (region.wrapper.entry_count, region.wrapper.expected) == (None, 435)
    assert [f.rule for f in result.findings] == ["omp-entry-count", *["omp-call-weight"] * 2]
    assert all("approximate" in finding.message for finding in result.findings)
    assert result.approximate and region.approximate


def test_preserved_openmp_merging_has_the_largest_count_throughout():
    (region,) = audit("omp-merge", "after-preserved").step(0).merged_regions
    assert (region.parent.entry_count, region.wrapper.entry_count) == (2, 435)
    assert [node.entry_count for node in region.callbacks] == [435, 392]
    assert [edge.weight for edge in region.edges if edge.kind == "call"] == [435, 435]


@pytest.mark.parametrize("after", sorted(IR.glob("*.after-*.ll")), ids=lambda path: path.stem)
def test_the_file_from_before_the_pass_is_told_by_its_content(after):
    before = after.with_name(after.name.partition(".")[0] + ".ll")
    old, new = InputFile("z.ll", before.read_bytes()), InputFile("a.ll", after.read_bytes())
    assert earlier_first(old, new) == earlier_first(new, old) == (old, new)
    assert "backwards" in AuditReport(audit_of([new, old])).findings[0]
    assert not audit_of([old, new]).backwards


def test_an_openmp_finding_is_the_headline():
    headline = AuditReport(audit("omp-merge", "after-stock")).findings[0]
    assert "OpenMP" in headline and "entry count is missing, but should be 435" in headline


HUGE = ('count", i64 435', f'count", i64 {2**40}')
COUNTED = ("SampleProfile", "InstrProf")


@pytest.mark.parametrize(
    ("both", "only_after", "expected"),
    [
        (None, ("#0 !prof !14", "#0 !prof !17"), {("wrong", "omp-entry-count")}),
        (None, ("i32 435}", "i32 392}"), {("wrong", "omp-call-weight")}),
        (None, ('count", i64 2}', 'count", i64 1}'), {("wrong", "omp-count-changed")}),
        (
            None,
            ("i32 205", "i32 206"),
            {("wrong", "omp-weights-changed"), ("suspect", "weights-changed")},
        ),
        (HUGE, ("i32 435}", "i32 -1}"), set()),
        (COUNTED, None, {("wrong", "omp-call-weight"), ("suspect", "omp-counts-differ")}),
        (COUNTED, (", !prof !16", ""), {("suspect", "omp-counts-differ")}),
    ],
)
def test_planted_openmp_faults(both, only_after, expected):
    before, after = (
        (IR / f"omp-merge{suffix}.ll").read_text().replace(*both or ("", ""))
        for suffix in ("", ".after-preserved")
    )
    after = after.replace(*only_after or ("", ""))
    result = audit_texts(before, after)
    assert {(finding.severity, finding.rule) for finding in result.findings} == expected
