import pytest

from tests.support import only_function
from waveviz.ir.target import wave_size


@pytest.mark.parametrize("start", ["{}:", "%{} = add i32 1, 2\n"])
def test_a_number_too_long_for_int_is_only_a_name(start):
    body = start.format("9" * 5000) + " ret void\n unreachable"
    assert len(only_function(f"define void @f() {{\n{body}\n}}").blocks) == 2


def test_a_switch_with_very_many_lines_is_one_instruction():
    cases = "".join(f"i32 {case}, label %a\n" for case in range(60_000))
    function = only_function(f"define void @f() {{\na:\nswitch i32 0, label %a [\n{cases}]\n}}")
    (block,) = function.blocks
    assert (len(block.instructions), len(block.successors)) == (1, 60_001)


def test_an_endless_gpu_family_gives_no_wave_size():
    cpu = f'"target-cpu"="gfx{"9" * 5000}"'
    assert wave_size(only_function(f"define void @f() {cpu} {{\nret void\n}}")) is None
