"""Exports of a screen that a browser test would be too slow for, or cannot reach."""

import csv
import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import waveviz
from tests.support import SAMPLES, capture, needs
from waveviz.model.errors import WavevizError
from waveviz.render.compare.report import CompareReport
from waveviz.ui import compare, explore, overview, selection
from waveviz.ui.screen import downloads


def files(screen, part=0, **address):
    found = downloads(screen.parts[part], screen.options(address.get))
    return {(file.row, file.suffix): file for file in found}


def compared(*runs):
    return waveviz.compare(*(capture("dense", run) for run in runs), ir=SAMPLES / "dense").report


def compare_screen(whole, function, against=None, difference=None):
    report = CompareReport(whole.comparison, function, against, difference=difference)
    return compare.screen_of(report, report.view(report.functions[0]), whole, "")


def explore_screen(run, function):
    report = waveviz.sample(run).function(function).report
    return explore.screen_of(report, *report.views(1).values())


@needs("chromium")
def test_a_chart_has_all_functions_as_on_screen_and_says_which_it_leaves_out():
    whole = compared("baseline.sampling0", "baseline.sampling3")
    file = files(compare_screen(whole, "shade"), 1)["Error chart", "svg"]
    text = " ".join(ElementTree.fromstring(file.make()).itertext())
    assert file.name == "baseline.sampling3-against-baseline.sampling0-error.svg"
    for words in ("the worst 8 of 10 functions", "heat_step", "sampling3 against baseline"):
        assert words in text


@pytest.mark.parametrize("function", [None, "shade"])
def test_each_chart_names_its_scope_and_keeps_to_it(function):
    run = "dense/baseline.sampling0"
    if function:
        screen, title = explore_screen(run, function), f"shade in {run}"
    else:
        screen, title = overview.screen_of(waveviz.sample(run).report), run
    charts = [file for (_, suffix), file in files(screen).items() if suffix == "png"]
    figures = [file.report.chart(kind) for file in charts if (kind := file.options.chart)]
    assert len(figures) == (2 if function else 5)
    for figure in figures:
        assert figure.layout.title.subtitle.text == title
        assert (len({link[0] for link in figure.data[0].customdata}) == 1) == bool(function)


def test_two_functions_each_keep_their_own_figures():
    whole = compared("baseline.sampling0", "baseline.sampling0")
    found = files(compare_screen(whole, "reduce_interleaved", "reduce_sequential"))
    table, data = found["Table", "csv"], json.loads(found["Table", "json"].make())
    (row,) = csv.DictReader(table.make().decode().splitlines())
    assert table.name.startswith("reduce_sequential-against-reduce_interleaved-")
    lanes = {
        row["base_function"]: round(float(row["base_avg_active_lanes"]), 1),
        row["function"]: round(float(row["avg_active_lanes"]), 1),
    }
    assert lanes == {"reduce_interleaved": 22.8, "reduce_sequential": 30.3}
    (pair,) = data["runs"][0]["functions"]
    assert ("interleaved" in pair["symbol"], "sequential" in pair["test_symbol"]) == (True, True)


def test_a_difference_is_named_as_one():
    whole = compared("baseline.sampling0", "baseline.sampling1", "baseline.sampling3")
    file = files(compare_screen(whole, "heat_step", None, "baseline.sampling1"))["Graph", "svg"]
    assert "-difference-of-baseline.sampling1-by-" in file.name
    assert b"baseline.sampling1 against baseline.sampling0" in file.make()


def test_what_the_viewer_ignores_in_the_url_is_not_exported():
    screen = explore_screen("llvm23/baseline.sampling0", "saxpy")
    file = files(screen, colour="waves", block="absent")["Graph", "svg"]
    assert "-by-uniformity-at-entry" in file.name


def test_the_commands_and_the_api_have_the_screens_headline():
    whole = compared("baseline.sampling0", "sorted.sampling0")
    headline = compare_screen(whole, "saxpy").headline
    assert headline == whole.findings[0] == whole.to_dict()["headline"]
    assert "fewer instructions than" in headline


def test_the_first_graph_holds_the_worst_cause():
    report = waveviz.sample("pathtracer").report
    (view,) = report.views(1).values()
    assert view.function.symbol == report.to_dict()["causes"][0]["function"]


@pytest.mark.parametrize(
    ("cause", "ringed"),
    [
        ("call", "Ringed: the block that holds path.cuh:28, "),
        ("branch", "Ringed: path.cuh:30, "),
        (None, "Ringed: if.end.i, at path.cuh:30."),
    ],
)
def test_a_picture_is_of_the_chosen_one_of_a_blocks_causes(cause, ringed):
    screen = explore_screen("pathtracer", "render")
    picture = files(screen, block="if.end.i", cause=cause)["Graph", "svg"].make().decode()
    assert ringed in picture
    assert ("Haloed" in picture) == bool(cause)


def test_a_stand_in_is_not_exported_at_another_functions_block():
    screen = replace(
        explore_screen("dense/baseline.sampling0", "shade"), opening=lambda: selection.NOTHING
    )
    assert files(screen, block="entry")["Graph", "svg"].name.endswith("-at-if.end.svg")


def test_four_runs_stand_in_one_row_that_fits_a_screen():
    whole = compared(*(f"baseline.sampling{n}" for n in (0, 1, 3)), "sorted.sampling0")
    picture = ElementTree.fromstring(files(compare_screen(whole, "shade"))["Graph", "svg"].make())
    panes = picture.findall(".//*[@class='heading']/..")
    assert len(panes) == 4
    assert len({pane.get("transform").split(",")[1] for pane in panes}) == 1
    assert int(picture.get("height")) < int(picture.get("width")) <= 1920


def test_a_difference_is_never_of_another_run():
    base, test = (capture("dense", f"baseline.sampling{n}") for n in (0, 1))
    answer = waveviz.compare(base, test, SAMPLES / "pathtracer", ir=SAMPLES / "dense")
    with pytest.raises(WavevizError, match="pathtracer has no shade"):
        answer.function("shade", difference=True).report.views(1)
    assert not answer.function(None, difference=True).report.view_makers
