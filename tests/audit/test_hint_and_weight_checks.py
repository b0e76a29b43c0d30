import pytest

from tests.audit.planting import BLOCK_HINT, BRANCH_HINT, DIAMOND, audit, function, raised, weights

BRANCH = "br i1 %c, label %left, label %right"
INVERTED = "%not = xor i1 %c, true; br i1 %not, label %right, label %left"


def diamond(entry, **blocks):
    return function(DIAMOND | {"entry": entry} | blocks)


def test_a_new_block_may_inherit_a_hint_but_not_invent_one():
    before = diamond(BRANCH + BLOCK_HINT)
    invented = diamond("br label %Flow" + BLOCK_HINT, Flow=BRANCH + BLOCK_HINT)
    assert raised(audit(before, invented)) == {("wrong", "hint-invented", "Flow")}
    split = diamond("br label %tail", tail=BRANCH + BLOCK_HINT)
    assert not audit(before, split).findings


def test_a_divergent_block_cannot_turn_uniform():
    before, after = (diamond(f"{BRANCH}{BLOCK_HINT[:-1]}i1 {v}}}") for v in ("false", "true"))
    assert raised(audit(before, after)) == {("wrong", "hint-invented", "entry")}


def test_a_branch_hint_needs_a_conditional_branch():
    before, folded = diamond(BRANCH + BRANCH_HINT), diamond("br label %left" + BRANCH_HINT)
    assert raised(audit(before, folded)) == {("wrong", "branch-hint-misplaced", "entry")}


def test_a_clone_that_keeps_its_hints_is_suspect():
    left = DIAMOND["left"] + BLOCK_HINT
    before = diamond(BRANCH, left=left, right="br label %left")
    after = diamond(BRANCH, left=left, right="br label %left.thread", **{"left.thread": left})
    assert raised(audit(before, after)) == {("suspect", "clone-kept-hints", "left.thread")}


@pytest.mark.parametrize("pass_name", [None, "SimplifyCFGPass"])
@pytest.mark.parametrize("test", ["%e = and i1 %c, %d; br i1 %e", "br i1 %d"])
def test_a_branch_hint_on_another_condition_is_suspect(test, pass_name):
    after = diamond(f"{test}, label %left, label %right{BRANCH_HINT}")
    assert raised(audit(diamond(BRANCH + BRANCH_HINT), after, pass_name)) == {
        ("suspect", "condition-changed", "entry")
    }


@pytest.mark.parametrize(
    ("test", "negation"),
    [
        ("icmp eq i32 %v, 0", "icmp ne i32 %v, 0"),
        ("icmp sle i32 %v, 4", "icmp sgt i32 %v, 4"),
        ("icmp sge i32 %v, 4", "icmp slt i32 %v, 4"),
        ("icmp ugt i32 %v, 0", "icmp eq i32 %v, 0"),
        ("fcmp oge float %x, %y", "fcmp ugt float %y, %x"),
        ("freeze i1 %c", "xor i1 %c, true"),
    ],
)
def test_a_negated_branch_keeps_its_hint_and_swaps_its_weights(test, negation):
    before = diamond(
        f"%t = {test}; br i1 %t, label %left, label %right{BRANCH_HINT}{weights(9, 1)}"
    )
    after = f"%n = {negation}; br i1 %n, label %right, label %left{BRANCH_HINT}{weights(1, 9)}"
    assert not audit(before, diamond(after)).findings


def test_a_restated_condition_keeps_its_hint_but_another_test_does_not():
    def testing(text):
        return diamond(
            "br label %next", next=f"{text}; br i1 %t, label %left, label %right{BRANCH_HINT}"
        )

    before = testing("%t = icmp eq i32 %v, 0")
    assert not audit(before, testing("%w = phi i32 [%v, %entry]; %t = icmp eq i32 %w, 0")).findings
    assert raised(audit(before, testing("%t = icmp eq i32 %v, 7"))) == {
        ("suspect", "condition-changed", "next")
    }


def test_dropped_hints_and_weights_are_lost():
    result = audit(diamond(BRANCH + BLOCK_HINT + BRANCH_HINT + weights(9, 1)), diamond(BRANCH))
    assert {finding.rule for finding in result.findings} == {
        "block-hint-dropped",
        "branch-hint-dropped",
        "weights-dropped",
    }
    assert not raised(result)
    assert result.pairs[0].fate == "dropped"


@pytest.mark.parametrize(
    ("after", "severity", "rule"),
    [
        (INVERTED + weights(9, 1), "wrong", "weights-not-swapped"),
        ("br i1 %c, label %right, label %left" + weights(9, 1), "wrong", "weights-not-swapped"),
        (BRANCH + weights(1, 9), "wrong", "weights-swapped"),
        (BRANCH + weights(9, 1, 1), "wrong", "weight-count"),
        ("br label %left" + weights(9, 1), "wrong", "weight-count"),
    ],
)
def test_weights_must_follow_their_successors(after, severity, rule):
    result = audit(diamond(BRANCH + weights(9, 1)), diamond(after))
    assert raised(result) == {(severity, rule, "entry")}


def test_structurizing_an_inverted_branch_must_swap_its_weights():
    def structurized(*values):
        entry = "%not = xor i1 %c, true; br i1 %not, label %right, label %Flow" + weights(*values)
        flow = "%go = phi i1 [false, %right], [true, %entry]; br i1 %go, label %left, label %exit"
        return diamond(entry, right="store i32 2, ptr %p; br label %Flow", Flow=flow)

    before = diamond(BRANCH + weights(9, 1))
    assert not audit(before, structurized(1, 9)).findings
    assert raised(audit(before, structurized(9, 1))) == {("wrong", "weights-not-swapped", "entry")}


def test_a_fault_that_was_there_before_is_not_the_passes():
    broken = BRANCH + weights(1, 2, 3)
    assert not audit(diamond(broken), diamond("fence acquire; " + broken)).findings


def test_a_guess_must_not_turn_into_a_measurement():
    before, after = (diamond(BRANCH + weights(2000, 1, expected=mark)) for mark in (True, False))
    assert raised(audit(before, after)) == {("suspect", "expected-dropped", "entry")}


def switch(*values, cases="i32 0, label %left i32 5, label %right", **marks):
    return diamond(f"switch i32 %v, label %exit [{cases}]" + weights(*values, **marks))


def test_reordered_cases_must_take_their_weights_along():
    reordered = "i32 5, label %right i32 0, label %left"
    assert not audit(switch(1, 2, 3), switch(1, 3, 2, cases=reordered)).findings
    assert raised(audit(switch(1, 2, 3), switch(1, 2, 3, cases=reordered))) == {
        ("wrong", "weights-not-swapped", "entry")
    }


def lowered(pivot, low, high):
    return diamond(
        "br label %NodeBlock",
        NodeBlock=f"%n = icmp slt i32 %v, 5; br i1 %n, label %LeafBlock, label %LeafBlock1{pivot}",
        LeafBlock=f"%a = icmp eq i32 %v, 0; br i1 %a, label %left, label %exit{low}",
        LeafBlock1=f"%b = icmp eq i32 %v, 5; br i1 %b, label %right, label %exit{high}",
    )


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (switch(0, 30, 70), lowered(weights(30, 70), weights(30, 0), weights(70, 0)), None),
        (switch(0, 0, 70), lowered(weights(0, 70), "", weights(70, 0)), None),
        (switch(0, 0, 0), lowered("", "", ""), None),
        (switch(10, 30, 60), lowered("", "", ""), ("lost", "weights-dropped")),
        (
            switch(0, 30, 70),
            lowered(weights(70, 30), weights(30, 0), weights(70, 0)),
            ("suspect", "switch-share"),
        ),
        (
            switch(10, 30, 60),
            lowered(weights(35, 65), weights(30, 5), weights(60, 5)),
            ("suspect", "switch-default"),
        ),
        (
            switch(0, 30, 70, expected=True),
            lowered(weights(30, 70), weights(30, 0), weights(70, 0)),
            ("suspect", "expected-dropped"),
        ),
    ],
)
def test_switch_lowering(before, after, expected):
    found = [(finding.severity, finding.rule) for finding in audit(before, after).findings]
    assert found == ([expected] if expected else [])
