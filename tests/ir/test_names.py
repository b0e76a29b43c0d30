"""Names from front ends other than plain C++. Rust's and OpenMP's are real compilers' output."""

import pytest

from tests.support import CASES, analyse
from waveviz.ir.distinct_names import distinct_names
from waveviz.ir.names import demangle, short_name
from waveviz.model.errors import WavevizError

KERNEL = "__omp_offloading_fe00_21e02a__Z5scalePii_l2"
SHORT = {
    "_Z3fooB5cxx11v": "foo",
    "_ZN2ns3BoxB2v1IiE3getB3oneB3twoEv": "ns::Box::get",
    "_ZL4stepi__intern__6f3a": "step",
    "_ZL4edgei.intern.6f3a": "edge",
    "_Z14apply_operatori": "apply_operator",
    "?run@Tensor@at@@QEAAXXZ": "at::Tensor::run",
    "_ZN1r10S$LT$T$GT$3own17h1b20fa2171b8cd5dE": "r::S::own",
    "_ZN1r1m13gr$uf6$$udf$e17h5a16f7e7ca254b3eE": "r::m::größe",
    "_ZN1r1m32_$LT$impl$u20$r..S$LT$u8$GT$$GT$3far17h5aeb26a7c9ebc778E": "r::S::far",
    "_ZN1r3gen17h4f9d4982d14913c3E.llvm.123": "r::gen",
    "_ZN41_$LT$r..S$LT$i32$GT$$u20$as$u20$r..Tr$GT$2go17ha4f49f4828b961fcE": "r::S::go",
    "_RINvCs2OpA4fNwd7R_1r3genhEB2_": "r::gen",
    "_RNCNvXCs2OpA4fNwd7R_1rINtB4_1SlENtB4_2Tr2go0B4_": "r::S::go::{closure#0}",
    "_RNvMNtCs2OpA4fNwd7R_1r1mINtB4_1ShE3far": "r::S::far",
    "_RNvNtCs2OpA4fNwd7R_1r1mu9gre_6ka8i": "r::m::größe",
    "_RNvXCs2OpA4fNwd7R_1rINtB2_1SlENtB2_2Tr2go": "r::S::go",
    "_Reset": "_Reset",
    "_QMfluidPadvect": "fluid::advect",
    "julia_vadd_1234": "vadd",
    KERNEL: "scale:2 (omp target)",
    f"{KERNEL}_debug__": "scale:2 (omp target, debug)",
    f"{KERNEL}_debug___omp_outlined": "scale:2 (omp outlined)",
    f"{KERNEL}_omp_outlined_omp_outlined": "scale:2 (omp outlined, level 2)",
    f"{KERNEL}.omp_outlined": "scale:2 (omp outlined)",
    "_Z5scalePii.omp_outlined.1": "scale (omp outlined, 1)",
    "smooth..omp_par": "smooth (omp parallel)",
    "dev_omp_outlined_wrapper": "dev (omp outlined, wrapper)",
    ".omp_outlined.": ".omp_outlined.",
}


def module(tmp_path, *symbols):
    text = "".join(f'define void @"{symbol}"() {{\n  ret void\n}}\n' for symbol in symbols)
    (tmp_path / "k.ll").write_text(text)
    return analyse(tmp_path / "k.ll")


@pytest.mark.parametrize(("symbol", "short"), SHORT.items())
def test_a_function_is_shown_and_found_by_its_name_in_the_source(tmp_path, symbol, short):
    assert short_name(symbol) == short
    run = module(tmp_path, symbol, "other")
    name = short.partition(" (")[0]
    for typed in short, name, name.rpartition("::")[2], name.removesuffix(":2"):
        assert run.function(typed).symbol == symbol


def test_numbas_tags_are_left_out():
    assert analyse(CASES / "front-end-names").function("clip").short_name == "__main__::clip"


def test_a_rust_name_loses_its_hash_and_escapes():
    symbol = (
        "_ZN41_$LT$r..S$LT$i32$GT$$u20$as$u20$r..Tr$GT$2go"
        "28_$u7b$$u7b$closure$u7d$$u7d$17h0d4e84d158516c36E"
    )
    assert demangle(symbol) == "<r::S<i32> as r::Tr>::go::{{closure}}"


def test_instances_of_a_rust_generic_are_told_apart():
    legacy = ["_ZN1r3gen17h4f9d4982d14913c3E", "_ZN1r3gen17h6350869363c9e9e3E"]
    v0 = ["_RINvCs2OpA4fNwd7R_1r3genhEB2_", "_RINvCs2OpA4fNwd7R_1r3gentEB2_"]
    assert distinct_names([(s, "r") for s in v0]) == ["r::gen::<u8>", "r::gen::<u16>"]
    assert len(set(distinct_names([(s, "r") for s in legacy]))) == 2


def test_a_function_comes_before_what_was_outlined_from_it(tmp_path):
    run = module(tmp_path, "_Z5scalePii.omp_outlined", "_Z5scalePii")
    assert run.function("scale").symbol == "_Z5scalePii"
    with pytest.raises(WavevizError, match="any of 2 functions"):
        module(tmp_path, KERNEL, f"{KERNEL}_omp_outlined").function("scale")
