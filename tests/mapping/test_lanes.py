"""When lane counts from metadata are exact, approximate or unknown."""

from tests.support import only_function
from waveviz.ir.cfg import Cfg
from waveviz.mapping.flow import solve_flow
from waveviz.mapping.route import Mapper

LOOP_THEN_DIAMOND = """
define void @f(i1 %c) !prof !{{!"{kind}", i64 {entry}}} {{
entry:
  br label %loop
loop:
  br i1 %c, label %loop, label %fork {loop}
fork:
  br i1 %c, label %a, label %b {fork}
a:
  br label %exit
b:
  br label %exit
exit:
  ret void
}}
{tail}
"""


def lanes(entry, loop, fork, kind="function_entry_count", tail=""):
    loop, fork = (w and f', !prof !{{!"branch_weights", {w}}}' for w in (loop, fork))
    text = LOOP_THEN_DIAMOND.format(entry=entry, loop=loop, fork=fork, kind=kind, tail=tail)
    flow = Mapper().counts(only_function(text)).flow
    return flow.blocks, flow.exact


def test_fresh_weights_are_exact_counts():
    assert lanes(10, "i32 30, i32 10", "i32 7, i32 3") == ([10, 40, 10, 7, 3, 10], True)


def test_scaled_weights_are_only_ratios():
    assert lanes(100, "i32 3, i32 1", "i32 7, i32 3") == ([100, 400, 100, 70, 30, 100], False)


def test_expected_weights_are_not_measurements():
    guess = '!"expected", i32 2000, i32 1'
    assert lanes(10, "i32 30, i32 10", guess) == ([10, 40, 10, None, None, 10], False)


def test_a_loop_without_weights_is_unknown_but_what_follows_is_not():
    assert lanes(10, "", "i32 7, i32 3") == ([10, None, 10, 7, 3, 10], False)


SAMPLE_SUMMARY = """!llvm.module.flags = !{!0}
!0 = !{i32 1, !"ProfileSummary", !1}
!1 = !{!2}
!2 = !{!"ProfileFormat", !"SampleProfile"}"""


def test_estimates_and_samples_are_never_exact():
    weights = "i32 30, i32 10", "i32 7, i32 3"
    assert not lanes(10, *weights, kind="synthetic_function_entry_count")[1]
    assert not lanes(10, *weights, tail=SAMPLE_SUMMARY)[1]


def test_an_entry_count_of_minus_one_is_no_count():
    assert lanes(-1, "i32 30, i32 10", "i32 7, i32 3") == ([None] * 6, False)


def test_counts_near_the_top_of_64_bits_stay_exact():
    flow = solve_flow(Cfg([[1, 2], [3], [3], []]), {0: 2**64 - 3, 1: 1})
    assert (flow.blocks, flow.exact) == ([2**64 - 3, 1, 2**64 - 4, 2**64 - 3], True)


def test_a_negative_remainder_is_not_exact():
    assert not solve_flow(Cfg([[1, 2], [3], [3], []]), {0: 5, 1: 9}).exact


def test_a_front_ends_guess_in_code_that_never_ran_is_ignored():
    function = only_function("""
define void @f(i1 %c) !prof !{!"function_entry_count", i64 5} {
entry:
  br i1 %c, label %exit, label %guard, !prof !{!"branch_weights", i32 5, i32 0}
guard:
  br i1 %c, label %spin, label %exit, !prof !{!"branch_weights", i32 1, i32 1048575}
spin:
  br label %spin
exit:
  ret void
}
""")
    flow = Mapper().counts(function).flow
    assert (flow.blocks, flow.exact) == ([5, 0, 0, 5], True)
