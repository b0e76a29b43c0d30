import gzip
import re
import textwrap

import pytest

from tests.support import SAMPLES, needs, only_function, run_tool
from waveviz.ir import target
from waveviz.ir.blocks import successor_names, work_instructions
from waveviz.ir.distinct_names import distinct_names
from waveviz.ir.names import demangle, short_name
from waveviz.ir.reader import read_modules
from waveviz.ir.syntax import callee
from waveviz.ir.weights import branch_weights
from waveviz.model.errors import WavevizError
from waveviz.model.files import InputFile

ANNOTATED = (SAMPLES / "dense/annotated.ll").read_text()


def shape(function):
    return [(b.label, [function.blocks[to].label for to in b.successors]) for b in function.blocks]


def modules(data):
    return read_modules(InputFile("k.ll", data if isinstance(data, bytes) else data.encode()))


def contents(module):
    return {symbol: function.blocks for symbol, function in module.functions.items()}


HAND_WRITTEN = r"""
; define void @commented_out() {
  define { i32, i32 } @"we\22ird;name"(i32, { i8, i8 } %pair,
        i1 %1, ...) #0 ; a comment { with braces
  {
  ; CHECK: br label %nowhere
    switch i32 %0, label %"a;b" [ i32 -1, label %c  i32 2, label %c ],
        !prof !0
  "a;b": br label %3
    %4 = add i32 1, 2   ; an unlabelled block
    br i1 %1, label %c, label %5
      , !prof !{!"branch_weights", i32 1, i32 -1}
    unreachable
  c: ret { i32, i32 } { i32 1, i32 2 } }
attributes #0 = { nounwind }
!0 = !{!"branch_weights",
       i32 7, i32 8, i32 9} ; trailing
"""


def test_hand_written_ir():
    function = only_function(HAND_WRITTEN)
    assert function.symbol == 'we"ird;name'
    assert shape(function) == [
        ("2", ["a;b", "c", "c"]),
        ("a;b", ["3"]),
        ("3", ["c", "5"]),
        ("5", []),
        ("c", []),
    ]
    assert successor_names(function.blocks[0]) == ["default", "-1", "2"]
    metadata = function.module.metadata
    weights = [branch_weights(metadata, function.blocks[at].terminator) for at in (0, 2)]
    assert [w.values for w in weights] == [(7, 8, 9), (1, 2**32 - 1)]


@needs("opt-22")
def test_llvm_reads_the_hand_written_ir_the_same_way():
    printed = run_tool("opt-22", "-S", stdin=HAND_WRITTEN)
    assert shape(only_function(printed)) == shape(only_function(HAND_WRITTEN))


def test_exceptions_debug_records_and_newer_syntax():
    function = only_function("""
define void @f(ptr captures(none) %p, b32 range(i32 0, 8) %x) personality ptr @eh {
entry:
    #dbg_value(ptr %p, !1, !DIExpression(DIOpArg(0, ptr)), !2)
  %c = fcmp olt float f0x1E3CE508, +inf
  %r = invoke i32 @g(ptr %p)
          to label %ok unwind label %pad, !dbg !2
ok:
  %v = phi i32 [ %r, %entry ]
  call void @llvm.dbg.value(metadata i32 %v, metadata !1, metadata !DIExpression())
  ret void
pad:
  %l = landingpad { ptr, i32 }
          cleanup
          catch ptr null
  resume { ptr, i32 } %l
}
""")
    assert shape(function) == [("entry", ["ok", "pad"]), ("ok", []), ("pad", [])]
    assert [work_instructions(block) for block in function.blocks] == [2, 1, 2]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: gzip.compress(text.encode()),
        lambda text: text.replace("\n", " \n").replace("\n  ", "\n\t"),
        lambda text: text.replace("\n  ", "\n\xa0\xa0").encode(),
        lambda text: re.sub(r"(?m)^(  \S+) (\S+) ", r"\1\t\2\t", text),
        lambda text: re.sub(r"(?m)^(  %\S+|attributes #\d+) = ", r"\1=", text),
        lambda text: textwrap.indent(text, "    "),
        lambda text: text.rstrip(),
        lambda text: (
            "k.cu:3:9: warning: 'N' macro redefined\n    3 | #define N 4\n      |  ^\n"
            f"; *** IR Dump After PGOInstrumentationUse on [module] ***\n{text}"
            "1 warning generated.\n"
        ),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    (module,), (clean,) = modules(saved(ANNOTATED)), modules(ANNOTATED)
    assert contents(module) == contents(clean)
    assert (module.source_filename, module.form) == ("gallery.cu", "annotated")
    number, node = ANNOTATED.splitlines()[-1].split(" = ")
    assert module.metadata.operands(number) == node[2:-1].split(", ")


def test_a_debug_record_beside_a_label_is_no_instruction():
    function = only_function("define void @f() {\na: #dbg_label(!1, !2)\n  ret void\n}")
    assert function.blocks[0].instructions == ("ret void",)


def test_split_file_parts_keep_their_own_metadata():
    part = "define void @f() !prof !0 {{\n ret void\n}}\n!0 = !{{i64 {}}}\n"
    found = modules(
        f"; RUN: split-file %s %t\n;--- a.ll\n{part.format(1)}//--- b.ll\n{part.format(2)}"
    )
    assert [(m.name, m.metadata.operands("!0")) for m in found] == [
        ("k.ll (a.ll)", ["i64 1"]),
        ("k.ll (b.ll)", ["i64 2"]),
    ]


def test_modules_dumped_one_after_another():
    found = modules(ANNOTATED + ANNOTATED.replace("sm_90", "sm_80"))
    assert [target.architecture(module) for module in found] == ["sm_90", "sm_80"]


@needs("llvm-as-22")
def test_bitcode(tmp_path):
    run_tool("llvm-as-22", SAMPLES / "dense/annotated.ll", "-o", tmp_path / "k.bc")
    (module,), (clean,) = modules((tmp_path / "k.bc").read_bytes()), modules(ANNOTATED)
    assert list(map(shape, module.functions.values())) == list(map(shape, clean.functions.values()))
    with pytest.raises(WavevizError, match="llvm-dis"):
        modules((tmp_path / "k.bc").read_bytes()[:500])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("a:\n br label %b\n}", "branches to %b"),
        ("a:\n %x = add i32 1, 1\nb:\n ret void\n}", "block a does not end in a terminator"),
        ("a:\n br label %a\na:\n ret void\n}", "two blocks labelled a"),
        ("a:\n br label %b\nb:\n %x = ad", "cut short"),
    ],
)
def test_broken_functions_name_the_line_and_the_cause(body, cause):
    with pytest.raises(WavevizError, match=f"test.ll: cannot read @f at line 2: .*{cause}"):
        only_function("; first\ndefine void @f() {\n" + body).blocks  # noqa: B018


def test_only_what_is_asked_for_is_parsed():
    (module,) = modules("define void @bad() {\n br label %x\n}\ndefine void @f() {\n ret void\n}\n")
    assert shape(module.functions["f"]) == [("0", [])]


@pytest.mark.parametrize(
    ("triple", "attributes", "size"),
    [
        ("amdgcn-amd-amdhsa", "", None),
        ("amdgcn-amd-amdhsa", '"target-cpu"="gfx90a"', 64),
        ("amdgcn-amd-amdhsa", '"target-cpu"="gfx1030"', 32),
        ("amdgcn-amd-amdhsa", '"target-cpu"="gfx9-4-generic"', 64),
        ("amdgcn-amd-amdhsa", '"target-cpu"="gfx1100" "target-features"="+wavefrontsize64"', 64),
        ("amdgcn-amd-amdhsa", '"target-features"="+wavefrontsize32,+wavefrontsize64"', None),
        ("amdgpu9.42-amd-amdhsa", "", 64),
        ("amdgpu12.50-amd-amdhsa", "", 32),
        ("nvptx64-nvidia-cuda", "", 32),
        ("x86_64-linux-gnu", "", None),
    ],
)
def test_wave_size_is_never_assumed(triple, attributes, size):
    function = only_function(
        f'target triple = "{triple}"\ndefine void @f() #0 {{\n ret void\n}}\n'
        f"attributes #0 = {{ {attributes} }}\n"
    )
    assert (target.wave_size(function) or [None])[0] == size


@pytest.mark.parametrize(
    ("line", "called"),
    [
        ('%x = tail call noundef range(i32 0, 8) i32 @"a b"(ptr @g)', "@a b"),
        ("call %struct.S (ptr, ...) %fn(ptr @g)", "%fn"),
        ('call void asm sideeffect "call @x()", ""()', "asm"),
        ("%call = load ptr, ptr @f", None),
    ],
)
def test_callee(line, called):
    assert callee(line) == called


@pytest.mark.parametrize(
    ("symbol", "short"),
    [
        ("_Z17spmv_row_per_laneIfEviPKiS1_PKT_S4_PS2_", "spmv_row_per_lane"),
        ("_ZN3foo3barIiEclEv", "foo::bar::operator()"),
        ("_ZN1AltERKS_", "A::operator<"),
        ("_ZN12_GLOBAL__N_11fEv", "f"),
        ("_Z1fIiEPT_v", "f"),
        ("__omp_offloading_10302_2c1f_main_l12", "main:12 (omp target)"),
        ("f", "f"),
        ("_Znot_mangled", "_Znot_mangled"),
    ],
)
def test_short_names(symbol, short):
    assert short_name(symbol) == short


def test_namesakes_get_what_tells_them_apart():
    functions = [
        ("_Z4tileIfLi4EEvPT_", "a"),
        ("_Z4tileIdLi8EEvPT_", "a"),
        ("_ZL1gv", "a"),
        ("_ZL1gv", "b"),
    ]
    assert distinct_names(functions) == ["tile<float, 4>", "tile<double, 8>", "g (a)", "g (b)"]


def test_a_name_nested_too_deep_to_demangle_is_left_as_it_is():
    symbol = "_Z1f" + "P" * 200_000 + "i"
    assert demangle(symbol) == symbol


def test_inlined_code_is_charged_to_the_users_line():
    (module,) = modules(ANNOTATED)
    first = module.functions["_Z5saxpyifPKfPf"].blocks[0].instructions[0]
    assert [(frame.function, frame.line) for frame in module.locations.stack(first)] == [
        ("__fetch_builtin_x", 66),
        ("global_id", 4),
        ("saxpy", 8),
    ]
    assert str(module.locations.line_of(first)) == "gallery.cu:4"
