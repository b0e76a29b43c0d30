"""A line, a tile or a row shows its owner's figure, and leads to the line that it names."""

import json
import re

import pytest

import waveviz
from tests.analysis.builders import calls_to
from tests.support import SAMPLES
from waveviz.cli.main import main
from waveviz.mapping.route import Mapper
from waveviz.render.single.insights import with_callees
from waveviz.render.web.scene import build_scene
from waveviz.support.phrases import compact, percent


def gallery(toolchain):
    folder = SAMPLES / toolchain
    files = folder / "instrumented.ll", folder / "baseline.sampling0"
    return waveviz.load(*files, source_roots=[SAMPLES])


@pytest.fixture(scope="module")
def tracer():
    return waveviz.load(SAMPLES / "pathtracer")


def scene_of(answer):
    return build_scene(*answer.report.views(1).values())


def panel(scene):
    """Each line's blocks and its text under each colouring, by its key."""
    return {
        f"{file['name']}:{number}": (blocks, {key: text for key, (_, text) in shades.items()})
        for file in scene["sources"][0]["files"]
        for number, _, blocks, _, shades in filter(None, file["lines"])
    }


def gallery_line(toolchain, function, number):
    lines = panel(scene_of(gallery(toolchain).function(function)))
    return next(texts for key, (_, texts) in lines.items() if key.endswith(f".cu:{number}"))


@pytest.mark.parametrize("toolchain", ["dense", "sparse", "llvm23"])
@pytest.mark.parametrize("name", ["shade", "heat_step", "mandelbrot"])
def test_the_source_panel_has_the_source_pages_figures(toolchain, name, tmp_path):
    answer = gallery(toolchain).function(name)
    answer.export(tmp_path / "report.html")
    data = re.search(r'id="report"[^>]*>(.*?)</script>', (tmp_path / "report.html").read_text())
    ((_, in_report),) = json.loads(data[1])["scenes"]
    shown = panel(scene_of(answer))
    assert panel(in_report) == shown
    formats = {
        "active": ("avg_active_lanes", "{:.1f}".format),
        "uniformity": ("uniformity", percent),
        "waves": ("issued", compact),
        "lanes": ("work", compact),
        "idle": ("idle_slots", compact),
    }
    lines = [line for line in answer.source().to_dict()["lines"] if line["work"]]
    assert lines
    for line in lines:
        _, texts = shown[f"{line['file']}:{line['line']}"]
        for key, (figure, written) in formats.items():
            expected = "unmeasured" if line[figure] is None else written(line[figure])
            assert texts[key].split()[0].rstrip("*") == expected


@pytest.mark.parametrize(("toolchain", "key"), [("llvm23", "uniformity"), ("sparse", "active")])
def test_one_small_block_does_not_speak_for_its_line(toolchain, key):
    """Full waves run the switch. Of its line, only the edge to its end has a counter."""
    assert gallery_line(toolchain, "shade", 143)[key] == "unmeasured"


def test_a_lines_amount_is_of_all_its_blocks():
    """Of 1024 x 1024 lanes, one column runs one instruction there, and the others three."""
    work = 1024 + 3 * 1023 * 1024
    assert gallery_line("dense", "heat_step", 101)["lanes"] == f"{compact(work)} work"


def test_a_click_on_a_line_first_goes_to_the_card_that_names_it():
    scene = scene_of(gallery("dense").function("heat_step"))
    (blocks,) = (blocks for key, (blocks, _) in panel(scene).items() if key.endswith(":101"))
    assert [scene["items"][at]["label"] for at in blocks] == ["if.else", "if.then"]


def test_a_causes_share_and_bounds_say_what_they_are():
    estimated = gallery("llvm23").report.table("causes").only("program_share")
    assert all(row.cells[0].text.startswith("≈") for row in estimated.rows)
    (bounds,) = gallery("sparse").report.table("causes").only("idle_bounds").columns
    assert bounds.title == "Own, with unmeasured blocks"


@pytest.mark.parametrize(("toolchain", "is_whole"), [("dense", True), ("sparse", False)])
def test_a_tile_has_a_cost_only_if_all_was_measured(toolchain, is_whole):
    (tiles,) = gallery(toolchain).report.figure("calls").data
    assert ("issued" in "".join(tiles.text)) == is_whole
    assert {("issued" in text, "active" in text) for text in tiles.hovertext} == {(is_whole,) * 2}


def shown_row(table, at=0):
    cells = zip(table.columns, table.rows[at].cells, strict=True)
    return {column.title: cell.text for column, cell in cells}


def test_the_worst_causes_row_has_the_headlines_share_and_no_other():
    answer = gallery("sparse")
    row = shown_row(answer.report.tables()[0])
    assert [title for title in row if title.startswith("Of ")] == ["Of measured slots"]
    assert f"idling {row['Of measured slots']} of the measured slots" in answer.headline
    assert answer.causes.share_of_slots.isna().all()


@pytest.mark.parametrize(
    ("toolchain", "title", "unit"),
    [
        ("dense", "Of all slots", "of all slots"),
        ("sparse", "Of measured slots", "of measured slots"),
        ("llvm23", "Idle slots, estimated", "estimated idle slots"),
    ],
)
def test_a_graphs_causes_have_the_programs_figures(toolchain, title, unit):
    """The switch in `shade` also idles the functions that its cases call."""
    report = gallery(toolchain).report
    table = report.tables()[0]
    rows = [shown_row(table, at) for at in range(len(table.rows))]
    expected = [f"{row[title]} {unit}" for row in rows if row["Function"] == "shade"]
    view = report.view_makers["_Z5shadeiPKiPKfPf"]()
    assert [cause["share"] for cause in build_scene(view)["causes"]] == expected
    (entry, *_) = report.view_makers[report.run.function("refract").symbol]().causes
    assert entry.cause.kind == "entry" and entry.figure().endswith(unit)


def test_without_wave_counts_functions_and_causes_go_by_one_unit():
    answer = gallery("llvm23")
    estimates = answer.functions.estimated_idle_slots.dropna()
    assert estimates.is_monotonic_decreasing
    assert estimates.sum() == answer.causes.estimated_idle_slots.sum()


def test_a_lines_note_has_no_figure_of_a_single_block(tracer):
    report = tracer.source().report
    notes = [report.explanation(line) for line in report.lines if line.causes]
    assert notes and not any("lanes active" in note for note in notes)


def test_a_switch_is_called_a_switch():
    (bars,) = gallery("dense").report.figure("causes").data
    rows = zip(bars.text, bars.hovertext, strict=True)
    (text,) = (text for text, headline in rows if headline.startswith("this switch"))
    assert text.endswith(", switch")


def test_a_cost_with_callees_has_its_marks(tracer):
    run = gallery("sparse").report.run
    partly = r"\* idle slots \(\*measured on \d+% of the work\)"
    assert re.search(partly, with_callees(run, run.function("shade")))
    run = tracer.report.run
    assert "(emulated" in with_callees(run, run.function("render"))


def test_a_picture_places_the_counts_of_its_own_function_alone(monkeypatch, tmp_path):
    placed = calls_to(monkeypatch, Mapper, "counts")
    folder = SAMPLES / "dense"
    files = [str(folder / "instrumented.ll"), str(folder / "baseline.sampling0")]
    assert main(["export", *files, "--function", "shade", "-o", str(tmp_path / "x.svg")]) == 0
    assert {function.symbol for _, function in placed} == {"_Z5shadeiPKiPKfPf"}


def test_the_call_tree_keeps_namesakes_apart(tracer):
    """Sphere's, Cube's and Disc's. `findNearer` has all the copies of each that `render` has."""
    (tiles,) = tracer.report.figure("calls").data
    for line in 14, 34, 69:
        name = f"distance@shapes.cuh:{line}"
        rows = zip(tiles.labels, tiles.values, tiles.customdata, strict=True)
        in_tree = sum(n for label, n, link in rows if label == name and "render" in link[0])
        copies = tracer.function(name).to_dict()["inlined"]
        own = sum(copy["idle_slots"] for copy in copies if "render" in copy["function"])
        assert in_tree == pytest.approx(own) and own


def test_a_tile_leads_to_its_own_line(tracer):
    (tiles,) = tracer.report.figure("calls").data
    functions = {function for function, _, _ in tiles.customdata}
    scenes = {function: scene_of(tracer.function(function)) for function in functions}
    panels = {function: panel(scene) for function, scene in scenes.items()}
    for name, (function, block, line) in zip(tiles.labels, tiles.customdata, strict=True):
        blocks, _ = panels[function][line]
        if re.fullmatch(r"[\w.]+:\d+", name):
            assert line.endswith(name)
            assert block in [scenes[function]["items"][at]["label"] for at in blocks]
        elif name == "distance@shapes.cuh:14":
            assert "shapes.cuh" in line and 14 <= int(line.rpartition(":")[2]) < 26


@pytest.mark.parametrize(
    ("name", "calls"),
    [
        ("findNearer", {"scene.cuh:41", "scene.cuh:42", "scene.cuh:43"}),
        ("at", {"path.cuh:27", "shapes.cuh:73", "scene.cuh:20"}),
    ],
)
def test_inlined_copies_add_up_and_lead_to_their_calls(tracer, name, calls):
    answer = tracer.function(name)
    assert sum(copy["idle_slots"] for copy in answer.to_dict()["inlined"]) == answer.idle_slots
    (table,) = (table for table in answer.report.tables() if table.title == "Inlined copies")
    assert sorted(row.cells[1].text for row in table.rows) == sorted(calls)
    assert all(row.link["line"].endswith(row.cells[1].text) for row in table.rows)
