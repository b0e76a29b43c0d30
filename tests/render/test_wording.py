"""What cards and edges say of the source."""

import hashlib
import re
import shutil

import pytest

import waveviz
from tests.ground_truth import true_blocks
from tests.render.reading import Picture, having, report_data
from tests.support import CASES, SAMPLES, capture
from waveviz.render.source.file_text import highlight

INVERTED = CASES / "inverted-condition"


def test_a_card_leads_with_its_source_line(graph):
    lines = (SAMPLES / "gallery.cu").read_text().splitlines()
    for node in graph("heat_step").nodes.values():
        line = lines[int(node.place.split()[-1]) - 1]
        assert node.source and "".join(node.source.strip("…").split()) in "".join(line.split())


def test_a_negated_test_gets_no_t_or_f_beside_its_source(export):
    # Of 64 lanes, 4 have x < width.
    (drawn,) = Picture(export(waveviz.load(INVERTED), "svg")).graphs
    assert drawn.nodes["entry"].source == "if (x >= width) return;"
    labels = {to: edge.label for (at, to), edge in drawn.edges().items() if at == "entry"}
    assert labels == {"if.end": "6.2%", "cleanup": "94%"}


def test_a_loops_way_out_is_named(graph):
    edges = graph("shade").edges()
    exits = {ends for ends, edge in edges.items() if edge.label.startswith("exit")}
    assert exits == {("for.cond", "sw.epilog")}


def test_with_no_source_labels_lead_and_t_and_f_are_said_to_be_the_irs(export):
    text = export(waveviz.sample().function("heat_step"), "svg", source=False)
    assert "may negate the source" in text
    (drawn,), blocks = Picture(text).graphs, true_blocks("heat_step")
    assert not any(node.source for node in drawn.nodes.values())
    for (source, target), edge in drawn.edges().items():
        if len(successors := blocks[source].successors) == 2:
            assert edge.label[0] == "TF"[successors.index(target)]


@pytest.mark.parametrize("suffix", ["svg", "html", "dot"])
def test_no_source_means_none_anywhere(export, suffix):
    answer = waveviz.sample("pathtracer")
    assert ("hit.distance" in export(answer, suffix)) == (suffix != "dot")
    assert "hit.distance" not in export(answer, suffix, source=False)


def test_an_edited_file_is_not_quoted(export):
    (drawn,) = Picture(export(waveviz.load(CASES / "edited-source"), "svg")).graphs
    assert not any(node.source for node in drawn.nodes.values())


def test_each_run_quotes_its_own_version_of_a_file(export, tmp_path):
    edited = shutil.copytree(SAMPLES / "pathtracer", tmp_path / "edited")
    (source,), (ir,) = edited.glob("sources/*/materials.cuh"), edited.glob("units/*.ll")
    old = source.read_bytes()
    source.write_bytes(new := old + b"void onlyForTheHost();\n")
    ir.write_text(ir.read_text().replace(*(hashlib.md5(text).hexdigest() for text in (old, new))))
    both = waveviz.compare(SAMPLES / "pathtracer", edited).function("Glass::scatter")
    graphs = Picture(export(both, "svg")).graphs
    base, test = ([node.source for node in graph.nodes.values()] for graph in graphs)
    assert any(base)
    assert test == base


def test_a_long_line_is_quoted_where_it_branches_and_stays_text(export, tmp_path):
    folder = shutil.copytree(INVERTED, tmp_path / "case")
    ir, source = folder / "k.ll", folder / "k.hip"
    start = "/* <b> */ " * 12
    source.write_text(source.read_text().replace("  if (x", f"{start}if (x"))
    ir.write_text(ir.read_text().replace("line: 3, column: ", "line: 3, column: 12"))
    (drawn,) = Picture(export(waveviz.load(folder), "svg")).graphs
    assert "<b> */ if (x >= width)" in drawn.nodes["entry"].source


def test_the_legend_explains_a_range_only_where_there_is_one(export):
    for toolchain, ranges in (("llvm23", True), ("dense", False)):
        answer = waveviz.load(SAMPLES / "plain.ll", capture(toolchain)).function("mandelbrot")
        assert ("only a range" in export(answer, "svg")) == ranges


def test_an_average_of_part_of_the_work_is_starred():
    for toolchain, partial in (("sparse", True), ("dense", False)):
        report = waveviz.sample(f"{toolchain}/baseline.sampling0").function("shade").report
        (row,) = report.function_table.only("avg_active_lanes").rows
        assert row.cells[0].text.endswith("*") == partial
        assert ("* lanes active" in " ".join(report.findings)) == partial


def test_with_its_file_missing_an_inlined_block_leads_with_its_function(export, tmp_path):
    (unit,) = (SAMPLES / "pathtracer/units").glob("*.ll*")
    shutil.copy(unit, tmp_path / "k.ll")
    drawn = Picture(export(waveviz.load(tmp_path / "k.ll").function("render"), "svg", whole=True))
    leads = {text.text for text in having(drawn.root, "lead")}
    assert {"in bounce", "in findNearer"} <= leads


def test_the_search_knows_every_line_and_puts_the_copy_that_ran_first(export, tmp_path):
    (tmp_path / "k.ll").write_text("""
define void @f(i1 %c, ptr %p) !prof !0 !dbg !3 {
entry:
  br i1 %c, label %cold, label %hot, !prof !1, !dbg !4
cold:
  store i32 0, ptr %p, !dbg !5
  ret void
hot:
  store i32 1, ptr %p, !dbg !6
  store i32 0, ptr %p, !dbg !5
  ret void
}
!0 = !{!"function_entry_count", i64 64}
!1 = !{!"branch_weights", i32 0, i32 64}
!2 = !DIFile(filename: "k.cu", directory: ".")
!3 = distinct !DISubprogram(name: "f", file: !2, line: 1)
!4 = !DILocation(line: 2, column: 3, scope: !3)
!5 = !DILocation(line: 74, column: 3, scope: !3)
!6 = !DILocation(line: 5, column: 3, scope: !3)
""")
    ((_, scene),) = report_data(export(waveviz.load(tmp_path / "k.ll"), "html"))["scenes"]
    found = {line: [scene["items"][at]["label"] for at in own] for line, _, own in scene["lines"]}
    assert found == {"k.cu:2": ["entry"], "k.cu:5": ["hot"], "k.cu:74": ["hot", "cold"]}


def test_a_run_whose_lines_have_moved_quotes_its_own_source(export, tmp_path):
    moved = shutil.copytree(INVERTED, tmp_path / "moved")
    ir, source = moved / "k.ll", moved / "k.hip"
    source.write_text("// A new first line.\n" + source.read_text())
    ir.write_text(re.sub(r"line: (\d+)", lambda at: f"line: {int(at[1]) + 1}", ir.read_text()))
    graphs = Picture(export(waveviz.compare(INVERTED, moved).function("kern"), "svg")).graphs
    assert [graph.nodes["entry"].source for graph in graphs] == ["if (x >= width) return;"] * 2


def test_a_long_test_wraps_after_a_bracket_and_not_inside_a_word(export, tmp_path):
    source = shutil.copytree(INVERTED, tmp_path / "case") / "k.hip"
    source.write_text(
        source.read_text().replace("if (x >= width)", "if(rec.material->scatter(current_ray))")
    )
    drawn = Picture(export(waveviz.load(source.parent), "svg"))
    assert having(drawn.root, "lead")[0].text == "if(rec.material->scatter("


def test_the_viewer_gives_a_cause_the_share_that_the_tables_give(export):
    run = waveviz.sample("pathtracer")
    html = export(run.function("render"), "html")
    ((_, scene),) = report_data(html)["scenes"]
    assert scene["causes"][0]["share"] == f"{run.causes.share_of_slots[0]:.0%} of all slots"


def test_a_comment_cut_by_a_gap_does_not_grey_the_code_after_it():
    rows = highlight("k.cu", ["int a; /* opens", "return a;", "/* shuts */"], [1, 9, 10])
    assert ("k", "return") in rows[1]
