"""The samples show what their README says."""

import waveviz
from tests.ground_truth import true_blocks
from tests.support import SAMPLES


def audit_sample(folder):
    return waveviz.audit(*(SAMPLES / "audit" / folder / name for name in ("before.ll", "after.ll")))


def test_the_merged_regions_wrapper_lacks_the_count_of_its_callbacks():
    answer = audit_sample("openmp-merge").to_dict()
    steps, threads = 50, 4
    counts = [(row["what"], row["count"], row["expected"]) for row in answer["openmp"]]
    assert counts == [
        ("parent entry count", steps, steps),
        ("wrapper entry count", None, steps * threads),
        *[("callback entry count", steps * threads, steps * threads)] * 2,
        *[("call weight", None, None)] * 2,
    ]
    assert [(f["severity"], f["rule"]) for f in answer["findings"]] == [("lost", "omp-entry-count")]


def test_lowering_the_switch_loses_measured_counts_and_corrupts_none():
    answer = audit_sample("lower-switch")
    visits = sum(block.waves for block in true_blocks("shade").values())
    assert f"of {visits:,}," in answer.headline
    assert answer.fails("lost") and not answer.fails("suspect")
