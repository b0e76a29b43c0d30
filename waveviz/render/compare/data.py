"""A comparison's runs and functions, for JSON."""

from dataclasses import asdict
from typing import Any

from waveviz.analysis.compare.answers import ComparisonKind
from waveviz.analysis.compare.blocks import Paired
from waveviz.analysis.compare.cost import CostChange
from waveviz.analysis.compare.function import FunctionComparison
from waveviz.analysis.compare.recommendation import Recommendation
from waveviz.render.change.data import cost_data
from waveviz.render.change.sentences import sentences
from waveviz.render.marks import recorded_data
from waveviz.render.single.report import gap_data


def run_data(
    cost: CostChange, functions: list[dict[str, Any]], *, is_sample: bool
) -> dict[str, Any]:
    run, chosen = cost.runs, cost.only
    judged = chosen or run
    summary = judged.summary if is_sample else " ".join(sentences(cost))
    return {
        "label": run.label,
        "kind": ComparisonKind.SAMPLING if is_sample else ComparisonKind.CHANGE,
        "stage": run.test.stage,
        **cost_data(cost),
        **recorded_data(run.test.recorded),
        "verdict": judged.verdict,
        "summary": summary,
        "not_judged": [gap_data(gap) for gap in run.gaps_in([chosen] if chosen else None)],
        "entry_share": run.sampling.share,
        "inferred_sampling": run.sampling.setting
        if is_sample and run.sampling.of_base is None
        else None,
        "overlap": asdict(judged.overlap),
        "functions": functions,
        "only_in_base": [function.symbol for function in run.only_in_base],
        "only_in_test": [function.symbol for function in run.only_in_test],
    }


def function_data(test: FunctionComparison, advice: Recommendation | None) -> dict[str, Any]:
    return {
        "symbol": test.base.symbol,
        "name": test.base.name,
        "test_symbol": test.test.symbol,
        "test_name": test.test.name,
        "verdict": test.verdict,
        "summary": test.summary,
        "same_cfg": test.same_cfg,
        "pairs": []
        if test.same_cfg
        else [(p.label, p.test.label, p.paired_by) for p in test.pairs],
        "changes": [change.to_dict() for change in test.changes],
        "minor_changes": [change.to_dict() for change in test.minor_changes],
        "totals": _totals_data(test),
        "overlap": asdict(test.overlap),
        "recommended": advice.label if advice else None,
        "only_in_base": [extra.block.label for extra in test.only_in_base],
        "only_in_test": [extra.block.label for extra in test.only_in_test],
    }


def _totals_data(test: FunctionComparison) -> dict[str, Any]:
    """Only a sample's idle slots are scaled."""
    figures = {name: each for name, each in vars(test.totals).items() if isinstance(each, Paired)}
    figures["issued"] = Paired(test.base.cost.issued, test.test.cost.issued)
    if test.is_sample:
        figures["idle_slots"] = test.totals.sampled_idle_slots
    return {name: paired._asdict() for name, paired in figures.items()}
