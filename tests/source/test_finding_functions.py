import shlex
import shutil

import pytest

import waveviz
from tests.recordings.support import RUN
from tests.support import CASES, SAMPLES, analyse
from waveviz.cli.main import main
from waveviz.ir.distinct_names import distinct_names
from waveviz.ir.names import block_name, short_name

MINE = CASES / "project-under-usr"
POLICY = "NS_10policy_hubINS_26a_policy_with_a_lengthy_idENS_24another_lengthy_argumentEEE"
KERNELS = [
    f"_ZN3cub17CUB_300001_SM_9006detail10radix_sort{len(name)}{name}I{POLICY}{argument}EEvv"
    for name, argument in [
        ("DeviceRadixSortOnesweepKernel", "i"),
        ("DeviceRadixSortHistogramKernel", "i"),
        ("DeviceRadixSortExclusiveSumKernel", "i"),
        ("DeviceRadixSortSingleTileKernel", "i"),
        ("DeviceReduceKernel", "i"),
        ("DeviceReduceSingleTileKernel", "i"),
        ("DeviceReduceSingleTileKernel", "j"),
    ]
]


def choices(answer, name):
    with pytest.raises(waveviz.WavevizError, match="could be any") as raised:
        answer.function(name)
    return [shlex.split(line)[0] for line in raised.value.fix.split("\n")[1:]]


def test_inline_namespaces_are_dropped():
    assert short_name("_ZNSt3__14sortEv") == "std::sort"
    assert short_name("_ZN6thrust23THRUST_300001_SM_900_NS4fillEv") == "thrust::fill"
    assert short_name("_ZN3app2v24fillEv") == "app::v2::fill"


def test_a_label_from_the_inliner_is_demangled():
    assert block_name("_ZN4vec33dotERKS_.exit.i") == "vec3::dot.exit.i"
    assert block_name("for.cond.i") == "for.cond.i"


def test_a_librarys_kernels_keep_what_tells_them_apart():
    names = distinct_names([(symbol, "k.cu") for symbol in KERNELS])
    assert names[0] == "DeviceRadixSortOnesweepKernel"
    assert names[6] == "DeviceReduceSingleTileKernel<...unsigned int...>"


def test_namesakes_from_two_files_are_told_apart_by_their_files():
    """`step<float>(float*, P)` and `step<float>(float*, P, int)`, where P is long."""
    wide = "90" + "p" * 90
    symbols = [f"_Z4stepIfEvPT_{wide}", f"_Z4stepIfEvPT_{wide}i"]
    assert distinct_names(list(zip(symbols, ["a.cu", "b.cu"], strict=True))) == [
        "step (a.cu)",
        "step (b.cu)",
    ]
    in_one_file = distinct_names([(symbol, "a.cu") for symbol in symbols])
    assert in_one_file == ["step(...)", "step(...int...)"]


def test_choices_can_be_typed_back(tmp_path):
    text = "".join(f"define void @{symbol}() {{\n  ret void\n}}\n" for symbol in KERNELS)
    (tmp_path / "k.ll").write_text(text)
    run = waveviz.load(tmp_path / "k.ll")
    offered = choices(run, "DeviceReduceSingleTileKernel")
    assert [run.function(name).result.symbol for name in offered] == KERNELS[5:]
    assert not any("_Z" in name for name in offered)
    typed = "cub::CUB_300001_SM_900::detail::radix_sort::DeviceReduceKernel"
    assert run.function(typed).result.symbol == KERNELS[4]


def test_an_inlined_function_is_found_and_shown_where_it_was_inlined():
    run = waveviz.load(MINE)
    mine = run.function("mine")
    assert "in kern at k.hip:3" in mine.headline
    assert list(mine.causes.source) == ["mine.h:2"]
    assert set(mine.lines.file) == {"/usr/src/app/include/mine.h"}
    (copy,) = mine.to_dict()["inlined"]
    assert copy["line"] == 3 and copy["idle_slots"] == mine.idle_slots > 0


def test_inlined_namesakes_are_told_apart_by_their_lines():
    run = waveviz.load(SAMPLES / "pathtracer")
    offered = choices(run, "distance")
    assert {"distance@shapes.cuh:14", "distance@shapes.cuh:34"} <= set(offered)
    assert "if (squared < 0)" in set(run.function("distance@shapes.cuh:14").lines.code)
    assert "if (squared < 0)" not in set(run.function("distance@shapes.cuh:34").lines.code)


@pytest.mark.parametrize("classes", [["A"], ["A", "B"]])
def test_a_defined_function_does_not_hide_an_inlined_namesake(tmp_path, classes):
    main(["annotate", str(MINE), "-o", str(tmp_path / "k.ll")])
    with (tmp_path / "k.ll").open("a") as ir:
        ir.writelines(f"define void @_ZN1{name}4mineEv() {{\n  ret void\n}}\n" for name in classes)
    run = waveviz.load(tmp_path / "k.ll")
    *defined, inlined = choices(run, "mine")
    assert defined == [f"{name}::mine" for name in classes]
    assert "in kern at k.hip:3" in run.function(inlined).headline
    assert run.function("A::mine").result.symbol == "_ZN1A4mineEv"


def test_a_function_whose_inlined_copy_ran_is_not_said_never_to_run(tmp_path, capsys):
    case = shutil.copytree(MINE, tmp_path / "case")
    main(["annotate", str(case), "-o", str(tmp_path / "k.ll")])
    with (tmp_path / "k.ll").open("a") as ir:
        for name, attached in ("mine", "!dbg !17"), ("spare", ""):
            ir.write(f"define void @{name}() !prof !900 {attached} {{\n  ret void\n}}\n")
        ir.write('!900 = !{!"function_entry_count", i64 0}\n')
    notes = waveviz.load(tmp_path / "k.ll").functions.set_index("function").status
    assert (notes["mine"], notes["spare"]) == ("runs inlined in kern", "never ran")
    assert main(["show", str(tmp_path / "k.ll"), "--function", "mine", "--min-active", "1"]) == 1
    printed = capsys.readouterr()
    assert "in kern at k.hip:3" in printed.out and "never ran" not in printed.out + printed.err


def test_functions_that_never_ran_are_listed_only_on_request(capsys):
    main(["show", str(RUN)])
    listed = capsys.readouterr().out
    assert "hidden: 1 that never ran" in listed and "unused" not in listed
    main(["show", str(RUN), "--all-functions"])
    assert "unused" in capsys.readouterr().out
    assert "unused" in set(waveviz.load(RUN).functions.function)


def test_min_work_spares_a_small_function_and_says_so(capsys):
    """`touch<3>` has 8 of 32 lanes, and every other function over 30%."""
    work = {function.short_name: function.work for function in analyse(RUN).functions}
    share = 100 * work["touch<3>"] / sum(work.values())
    gate = ["show", str(RUN), "--min-active", "30", "--min-work"]
    assert main([*gate, str(share * 0.99)]) == 1
    assert main([*gate, "100"]) == 1, "a gate cannot spare every function"
    capsys.readouterr()
    assert main([*gate, str(share * 1.01)]) == 0
    (spared,) = (line for line in capsys.readouterr().err.split("\n") if "Spared" in line)
    assert "touch<3> has 8.0 of 32" in spared
    assert main(["show", str(RUN), "--min-work", "1"]) == 2


def test_a_device_librarys_function_is_hidden(tmp_path, capsys):
    main(["annotate", str(MINE), "-o", str(tmp_path / "k.ll")])
    with (tmp_path / "k.ll").open("a") as ir:
        for name in "__ockl_lane", "helper":
            ir.write(f"define internal void @{name}() !prof !900 {{\n  ret void\n}}\n")
        ir.write('!900 = !{!"function_entry_count", i64 64}\n')
    main(["show", str(tmp_path / "k.ll")])
    table = capsys.readouterr().out.partition("Functions (")[2]
    assert "hidden: 1 of the toolchain's" in table and "helper" in table and "__ockl" not in table
