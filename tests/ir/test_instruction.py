import re

import pytest

from tests.support import ROOT, SAMPLES
from waveviz.ir.instruction import Operand, parse, vector_of
from waveviz.ir.lane_ids import reads_lane_id
from waveviz.ir.module import Module
from waveviz.ir.syntax import attachment, callee, symbols, used_values, without_attachments

ELEMENT = "getelementptr inbounds nuw (i8, ptr addrspacecast (ptr addrspace(3) @s to ptr), i64 4)"
ASSEMBLY = r'%r = call i32 asm sideeffect "mov $0, %x; // @f(), !dbg !1", "=r,r"(i32 %y) #2'
OPERANDS = {
    "%c = fcmp fast olt <2 x float> %a, splat (float 1.0)": ["%a", "splat (float 1.0)"],
    '%"a, b" = shl nuw i32 1, %"c = d", !dbg !3': ["1", '%"c = d"'],
    f'%v = load atomic volatile i32, ptr {ELEMENT} syncscope("block") acquire, align 4': [ELEMENT],
    "store <2 x i8> <i8 1, i8 2>, ptr addrspace(3) %p, align 2": ["<i8 1, i8 2>", "%p"],
    "%x = cmpxchg weak ptr null, i32 -1, i32 %n acq_rel monotonic": ["null", "-1", "%n"],
    "%f = extractvalue { i32, i1 } %x, 0": ["%x"],
    "%s = alloca %struct.asm, i32 %n, align 4, addrspace(5)": ["%n"],
    f"%n = tail call range(i32 0, 9) i32 (ptr, ...) @f(ptr noundef align 8 {ELEMENT}, i8 0) #1": [
        ELEMENT,
        "0",
    ],
    "call void addrspacecast (ptr @f to ptr addrspace(1))(metadata !4, i1 true)": ["!4", "true"],
    "%p = bitcast i32 addrspace(1)* %q to i8*": ["%q"],
    '@g = internal addrspace(4) constant [6 x i8] c"a, !b\\00", align 1': ['c"a, !b\\00"'],
    "@h = external addrspace(3) global [0 x i8], align 1": [],
    "define ptx_kernel void @k(ptr byval({ i32, i8 }) align 4 %s, i32) #0 !dbg !9": ["%s", ""],
    'fence syncscope("agent") release': [],
    "ret void": [],
    "unreachable": [],
    ASSEMBLY: ["%y"],
}


@pytest.mark.parametrize(("line", "values"), OPERANDS.items())
def test_operands_are_found_and_the_line_prints_as_it_was(line, values):
    instruction = parse(line)
    assert [operand.value for operand in instruction.operands] == values
    assert str(instruction) == line


def test_all_that_llvm_printed_prints_as_it_was():
    module = Module((SAMPLES / "dense/instrumented.ll").read_text(), "dense")
    lines = [line for line in module.text.splitlines() if line.startswith(("@", "declare "))]
    for function in module.functions.values():
        lines += [function.header, *(line for b in function.parse() for line in b.instructions)]
    assert len(lines) > 500
    assert [str(parse(line)) for line in lines] == lines


def test_parts_have_names():
    store = parse("store volatile i8 -1, ptr addrspace(3) %p, align 1, !dbg !4")
    assert (store.flags, store.operands[0].integer) == (("volatile",), 255)
    assert store.address == Operand("ptr addrspace(3)", "%p")
    assert store.address.address_space == 3
    assert parse("%c = icmp samesign ult i32 %a, 4").predicate == "ult"
    assert vector_of(parse("%i = fptosi <2 x half> %h to <2 x i16>").cast_type) == (2, "i16")
    assert parse('%v = phi nnan float [ 1.0, %"a b" ], [ %w, %3 ]').incoming == [
        ("1.0", "a b"),
        ("%w", "3"),
    ]
    switch = parse("switch i8 %x, label %a [ i8 1, label %b i8 -2, label %a ], !prof !1")
    assert (switch.condition, switch.cases) == (Operand("i8", "%x"), ["1", "-2"])
    assert parse("br label %a").condition is None


def test_strings_and_names_are_not_taken_for_syntax():
    assert parse(ASSEMBLY).assembly == ("mov $0, %x; // @f(), !dbg !1", "=r,r")
    assert (used_values(ASSEMBLY), symbols(ASSEMBLY)) == (["%r", "%y"], set())
    assert (attachment(ASSEMBLY, "dbg"), without_attachments(ASSEMBLY)) == (None, ASSEMBLY)
    assert callee('%v = call %struct.asm @"a(b"(i32 1)') == "@a(b"


def test_assembly_text_is_no_phi_and_no_counter():
    line = 'call void asm "// %a = phi @llvm.dbg.value @llvm.instrprof.increment(", ""()'
    (function,) = Module(f"define void @f() {{\n  {line}\n  ret void\n}}", "f").functions.values()
    assert function.uninstrumented.instruction_counts == [2]


def test_a_variable_named_like_a_lanes_id_is_none():
    assert not reads_lane_id("%thread_id = load i32, ptr @lane_id")
    assert reads_lane_id("%a = call i64 @__ockl_get_local_id(i32 0)")
    assert reads_lane_id('%a = call i32 asm "mov.u32 $0, %laneid;", "=r"()')


def test_a_line_cut_anywhere_is_no_error():
    for line in OPERANDS:
        for end in range(len(line)):
            assert parse(line[:end]).result in line


@pytest.mark.parametrize(
    ("phi", "values"),
    [
        ("phi [2 x i32] [ undef, %a ], [ [i32 1, i32 2], %b ]", ["undef", "[i32 1, i32 2]"]),
        ('phi %"T[]" [%x,%a],[ %"y, %z ]" , %b ], !dbg !7', ["%x", '%"y, %z ]"']),
        (f"phi ptr [ {ELEMENT}, %a ], [ null, %b ]", [ELEMENT, "null"]),
    ],
)
def test_a_phi_s_brackets_and_commas_may_belong_to_a_type_or_a_constant(phi, values):
    assert parse(f"%v = {phi}").incoming == list(zip(values, "ab", strict=True))


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, which Debian 12 has, matches those wrongly. `(?>...)` is right."""
    possessive = re.compile(r"(?<!\\)\)[*+?]\+")
    assert not [p for p in (ROOT / "waveviz").rglob("*.py") if possessive.search(p.read_text())]
