from hypothesis import given
from hypothesis import strategies as st

from waveviz.analysis.compare.line_diff import pair_lines


def numbers(before, after):
    pairs = pair_lines({"k": before.split("\n")}, {"k": after.split("\n")}, {"k": "k"})
    return {was: now for (_, was), (_, now) in pairs.items()}


def test_spaces_and_comments_change_no_line():
    assert numbers("x = a+b;", "// Sum.\n  x = a + b;  /* twice */ // why") == {1: 2}


def test_a_string_is_no_comment():
    assert numbers('get("http://a", 1);', 'put("http://b", 2);') == {}


def test_a_moved_function_takes_its_plain_lines_along():
    first, second = "int f(int x) {\nreturn 0;\n}", "int g(int y) {\nreturn 0;\n}"
    assert numbers(f"{first}\n{second}", f"{second}\n{first}") == {
        1: 4,
        2: 5,
        3: 6,
        4: 1,
        5: 2,
        6: 3,
    }


def test_a_copy_of_a_line_is_told_from_it_by_its_neighbours():
    kept = "if (hit.distance == FAR) {\nlight += sky(ray);\nreturn false;\n}"
    added = "if (ray.y > 0.6f) {\nlight += sky(ray);\nreturn false;\n}"
    assert numbers(kept, f"{added}\n{kept}") == {1: 5, 2: 6, 3: 7, 4: 8}


def test_an_edited_statement_pairs_and_a_replaced_one_does_not():
    assert numbers("if (x < WIDTH && y < HEIGHT)", "if (x < WIDTH && y < height)") == {1: 1}
    assert numbers("if (i % 3 == 0)", "if (threadIdx.x == 0)") == {}
    assert numbers("if (i % 3 == 0)", "on = i % 3 == 0;") == {}
    assert numbers("while (path.bounce(scene))", "if (path.bounce(scene))") == {}


def test_code_is_followed_into_another_file():
    body = ["float decay(float x) {", "return x * k + 1;", "}"]
    pairs = pair_lines(
        {"a/main.cu": [*body, "int main() {}"]},
        {"b/main.cu": ["int main() {}"], "b/decay.h": ["#pragma once", *body]},
        {"a/main.cu": "b/main.cu"},
    )
    assert pairs["a/main.cu", 2] == ("b/decay.h", 3)
    assert pairs["a/main.cu", 4] == ("b/main.cu", 1)


@given(st.permutations(range(12)), st.sets(st.integers(0, 11)), st.sets(st.integers(0, 11)))
def test_statements_pair_with_themselves_whatever_moves_goes_or_comes(order, dropped, added):
    before = [line for n in range(12) for line in (f"if (test{n}(value{n})) {{", "return;", "}")]
    after, expected = [], {}
    for n in order:
        if n in added:
            after += [f"if (other{n}(thing{n})) {{", "return;", "}"]
        if n not in dropped:
            expected |= {3 * n + at: len(after) + at for at in (1, 2, 3)}
            after += before[3 * n : 3 * n + 3]
    pairs = numbers("\n".join(before), "\n".join(after))
    assert pairs.items() >= expected.items()
    assert not any(3 * n + 1 in pairs for n in dropped)
    assert len(set(pairs.values())) == len(pairs)


def test_a_renamed_variable_changes_no_statement():
    before = "int v = in[i];\nwhile (v != 1)\nv = next(v);"
    assert numbers(before, before.replace("v", "value")) == {1: 1, 2: 2, 3: 3}
    assert numbers("start(job);\nif (a > b)", "start(job);\nif (c > d)") == {1: 1}


def test_a_wrapped_statement_is_its_first_line():
    assert numbers("if (near(a, b) && lit(c, d, e, f))", "if (near(a, b) &&\nlit(c, d, e, f))") == {
        1: 1
    }


def test_an_assignment_keeps_its_line_whatever_is_assigned():
    assert numbers("out[t] = spin((t % 32) * 8);", "out[t] = spin(blockIdx.x + 100);") == {1: 1}
    assert numbers("out[t] = spin(n % 32);", "sum[t] = wait(blockIdx.x);") == {}
    assert numbers("x = first(a, b);\nx = second(c, d);", "x = third(e, f);") == {}


def test_a_line_stays_in_its_function_though_another_now_has_its_text():
    def source(**bounds):
        lines, starts = [], {}
        for name, bound in bounds.items():
            starts["k", len(lines) + 1] = name
            lines += [f"void {name}(float *v) {{", "float x = v[t];"]
            lines += [f"for (int k = 0; k < {bound}; k++)", "x = step(x);", "}"]
        return {"k": lines}, starts

    (before, was), (after, now) = source(f="t % 7", g="t % 13"), source(g="8", f="t % 13")
    pairs = pair_lines(before, after, {"k": "k"}, (was, now))
    assert {a: b for (_, a), (_, b) in pairs.items()} == {n: (n + 4) % 10 + 1 for n in range(1, 11)}


def test_a_line_that_moved_to_another_function_is_still_itself():
    before = ["void f(int a) {", "total += cost(a, b);", "}", "void g(int a) {", "}"]
    after = ["void f(int a) {", "}", "void g(int a) {", "total += cost(a, b);", "}"]
    starts = {("k", 1): "f", ("k", 4): "g"}, {("k", 1): "f", ("k", 3): "g"}
    assert pair_lines({"k": before}, {"k": after}, {"k": "k"}, starts)["k", 2] == ("k", 4)


def test_a_number_that_became_a_name_changes_no_statement():
    assert numbers("if (q > 2.0f) {", "if (q > cut) {") == {1: 1}
    assert numbers("return first;", "return 0;") == {}
