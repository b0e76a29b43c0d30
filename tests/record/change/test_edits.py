"""Small programs and the edits that people make to them."""

from itertools import count

import pytest

import waveviz as api
from tests.record.change.checks import compared

PROGRAM = """\
#define ID (blockIdx.x * blockDim.x + threadIdx.x)
__device__ __noinline__ float weight(float q, int terms) {
  float w = 1;
#pragma unroll 1
  for (int t = 1; t < terms; ++t)
    w = w * q / t + 0.5f;
  return w;
}
template <int TERMS> __global__ void relax(float *v) {
  float x = v[ID];
  x += weight(x, TERMS);
  v[ID] = x * 0.5f;
}
__global__ void rows(float *out, const int *in, int n) {
  if (ID >= n) return;
  float s = 0;
#pragma unroll 1
  for (int k = 0; k < in[ID]; ++k) s = s * 0.5f + k;
  out[ID] = s;
}
__global__ void fill(int *in) { in[ID] = 1 + ID % 8; }
int main() {
  int *in;
  float *v;
  cudaMalloc(&in, 1024);
  cudaMalloc(&v, 1024);
  fill<<<8, 32>>>(in);
  rows<<<8, 32>>>(v, in, 256);
  relax<20><<<8, 32>>>(v);
  relax<60><<<8, 32>>>(v);
  cudaDeviceSynchronize();
}
"""


@pytest.fixture(scope="module")
def edited(record, tmp_path_factory):
    folder, numbers = tmp_path_factory.mktemp("edits"), count()

    def recorded(old="", new=""):
        (source := folder / str(next(numbers)) / "main.cu").parent.mkdir()
        source.write_text(PROGRAM.replace(old, new))
        return record(source)

    return recorded


@pytest.fixture(scope="module")
def base(edited):
    return edited()


def test_gates_need_no_counts_on_edges(base, edited, waveviz):
    (rows,) = (f for f in api.load(base).report.run.functions if f.short_name == "rows")
    assert any(None in edges for edges in rows.counts.flow.edges)
    # In the loop, 4.5 of each 8 lanes are active.
    assert waveviz("show", base, "--min-active=50").status == 0
    assert waveviz("show", base, "--min-active=90").status == 1
    assert waveviz("compare", base, edited(), "--max-drop=0", "--fail-on-differs").status == 0


def test_half_empty_launches_are_the_callers_doing_and_no_new_line(base, edited):
    both = api.compare(base, edited("<<<8, 32>>>", "<<<16, 16>>>"))
    assert "By source line: main.cu:9 of" in repr(both)
    weight = repr(both.function("weight"))
    assert "2.0 times the instructions" in weight
    assert "The effect of its callers is +100%" in weight and "By source line" not in weight


def test_a_renamed_templates_instances_pair(base, edited):
    kernels = compared(base, edited("relax", "smooth"))["kernels"]
    assert {(row["base"]["name"], row["test"]["name"]) for row in kernels} == {
        ("fill", "fill"),
        ("rows", "rows"),
        ("relax<20>", "smooth<20>"),
        ("relax<60>", "smooth<60>"),
    }


def test_a_callee_that_was_inlined_in_several_kernels(base, edited):
    both = api.compare(base, edited("__noinline__", "inline __attribute__((always_inline))"))
    assert not {5, 6} & set(both.function("relax<20>").lines.line)
    growth = both.to_dict()["runs"][0]["growth"]
    weight = both.function("weight")
    assert "whole program's" in repr(weight) and weight.to_dict()["runs"][0]["growth"] == growth


def test_a_function_of_the_test_alone_is_not_denied(base, edited, waveviz):
    refusal = waveviz("compare", base, edited("rows", "lines"), "--function=lines")
    assert refusal.status == 2 and "has a function lines, but" in refusal.err


def test_small_programs_are_not_related_by_lines_that_merely_look_alike(base, record):
    assert "different programs" in api.compare(record("calls.cu"), base).headline
