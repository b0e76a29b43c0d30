"""What differs between runs, and whether a sampling setting is good enough."""

from waveviz.analysis.compare.answers import Agreement, Change, ChangeKind, Tolerances
from waveviz.analysis.compare.blocks import BlockPair, Paired, UnpairedBlock
from waveviz.analysis.compare.comparison import Comparison, compare_runs
from waveviz.analysis.compare.function import FunctionComparison, compare_functions
from waveviz.analysis.compare.overlap import Overlap
from waveviz.analysis.compare.recommendation import Recommendation
from waveviz.analysis.compare.run import RunComparison
from waveviz.analysis.compare.sampling import Sampling
from waveviz.analysis.compare.totals import Totals

__all__ = [
    "Agreement",
    "BlockPair",
    "Change",
    "ChangeKind",
    "Comparison",
    "FunctionComparison",
    "Overlap",
    "Paired",
    "Recommendation",
    "RunComparison",
    "Sampling",
    "Tolerances",
    "Totals",
    "UnpairedBlock",
    "compare_functions",
    "compare_runs",
]
