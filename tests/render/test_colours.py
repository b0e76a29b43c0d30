"""What a graph's colours say, held against its legend and against what the GPU did."""

import re
from colorsys import rgb_to_hsv
from itertools import combinations, pairwise
from math import log

import pytest

import waveviz
from tests.ground_truth import WAVE_SIZE, idle_slots, true_blocks
from tests.render.reading import Legend, Picture, lightness, number, parse
from tests.support import SAMPLES, capture

SAMPLED = "baseline.sampling3"
ONE_STEP = 1 / 9

FIGURES = {
    "active": lambda block, entry: block.lanes / block.waves,
    "uniformity": lambda block, entry: block.uniform / block.lanes,
    "waves": lambda block, entry: block.waves,
    "lanes": lambda block, entry: block.lanes,
    "idle": lambda block, entry: idle_slots(block),
    "wave-frequency": lambda block, entry: block.waves / entry.waves,
    "lane-frequency": lambda block, entry: block.lanes / entry.lanes,
}
ONE_RUN = ("active", "uniformity", "waves", "lanes", "idle")
ACROSS_RUNS = ("active", "uniformity", "wave-frequency", "lane-frequency")


def comparison(name, test=SAMPLED, **options):
    runs = capture("dense"), capture("dense", test)
    return waveviz.compare(*runs, ir=SAMPLES / "dense").function(name, **options)


def true_figures(colour, blocks):
    """Only counter blocks have a uniform count."""
    return {
        label: FIGURES[colour](block, blocks["entry"])
        for label, block in blocks.items()
        if block.lanes and (colour != "uniformity" or block.slot is not None)
    }


def check_colouring(colour, legend, shown):
    """`shown` holds each block's true value, its figure and its paint."""
    assert all(a > b for a, b in pairwise(map(lightness, legend.scale)))
    if colour == "active":
        assert "full" in legend.ends[0] and "empty" in legend.ends[1]
        left, right = WAVE_SIZE, 0
    else:
        left, right = map(number, legend.ends)
        values = [value for value, _, _ in shown]
        # A log scale spans at least a factor of ten.
        lowest = min(*values, max(values) / 10)
        ends = {"uniformity": (1, 0), "idle": (0, max(values))}.get(colour, (lowest, max(values)))
        assert (left, right) == pytest.approx(ends, 0.005)
    along = log if "log scale" in legend.ends[1] else float
    rounding = {"active": 0.051, "uniformity": 0.0051}.get(colour, 0)
    for value, figure, paint in shown:
        assert number(figure) == pytest.approx(value, rel=0.005, abs=rounding)
        place = (along(value) - along(left)) / (along(right) - along(left))
        assert legend.place(paint) == pytest.approx(place, abs=ONE_STEP)


def shown_in(graph, values):
    return [(value, graph.nodes[at].figure, graph.nodes[at].paint) for at, value in values.items()]


@pytest.mark.parametrize("colour", ONE_RUN)
@pytest.mark.parametrize("name", ["saxpy", "mandelbrot", "shade"])
def test_colours_agree_with_the_legend_and_the_figures(picture, name, colour):
    drawn = picture(name, colour=colour)
    values = true_figures(colour, true_blocks(name))
    check_colouring(colour, drawn.legend, shown_in(drawn.graphs[0], values))


@pytest.mark.parametrize("name", ["mandelbrot", "bfs_level", "heat_step", "shade"])
def test_the_viewers_colours_agree_with_its_legends_and_figures(scene, name):
    data, styles = scene(name)
    assert [colouring["key"] for colouring in data["colourings"]] == list(ONE_RUN)
    blocks = true_blocks(name)
    for colouring in data["colourings"]:
        shades = dict(zip(blocks, colouring["shades"][0], strict=True))
        shown = [
            (value, shades[label][1], styles.of(f".{shades[label][0]} > .card"))
            for label, value in true_figures(colouring["key"], blocks).items()
        ]
        check_colouring(colouring["key"], Legend(map(parse, colouring["legend"]), styles), shown)


@pytest.mark.parametrize(("toolchain", "colour"), [("dense", "active"), ("llvm23", "uniformity")])
def test_the_default_colour_is_the_best_that_was_measured(graph, picture, toolchain, colour):
    values = true_figures(colour, true_blocks("shade", toolchain))
    legend = picture("shade", toolchain).legend
    check_colouring(colour, legend, shown_in(graph("shade", toolchain), values))


@pytest.mark.parametrize("toolchain", ["sparse", "llvm23"])
@pytest.mark.parametrize("name", ["bfs_level", "shade"])
def test_unmeasured_blocks_are_hatched_and_zeros_are_not(graph, picture, name, toolchain):
    drawn, nodes = picture(name, toolchain), graph(name, toolchain).nodes
    hatched, zero = (drawn.legend.swatches[state] for state in ("unmeasured", "never ran"))
    patterns = [f"url(#{pattern.get('id')})" for pattern in drawn.root.iter("pattern")]
    assert hatched["fill"] in patterns and zero["fill"] not in [*patterns, *drawn.legend.scale]
    for label, block in true_blocks(name, toolchain).items():
        node = nodes[label]
        if not block.lanes:
            assert node.paint == zero
        elif block.slot is None:
            assert (node.paint, node.figure, node.bar) == (hatched, "unmeasured", {})
        else:
            assert node.paint["fill"] in drawn.legend.scale


@pytest.mark.parametrize("colour", ACROSS_RUNS)
def test_compared_runs_share_one_layout_and_one_scale(export, colour):
    drawn = Picture(export(comparison("heat_step"), "svg", colour=colour))
    assert drawn.headings == ["baseline.sampling0", SAMPLED]
    base, test = drawn.graphs
    assert [node.box for node in base.nodes.values()] == [node.box for node in test.nodes.values()]
    shown = shown_in(base, true_figures(colour, true_blocks("heat_step")))
    shown += shown_in(test, true_figures(colour, true_blocks("heat_step", run=SAMPLED)))
    check_colouring(colour, drawn.legend, shown)


@pytest.mark.parametrize(
    ("colour", "name", "run", "word_for_more"),
    [
        ("lane-frequency", "heat_step", SAMPLED, "8×"),
        ("wave-frequency", "spmv_row_per_lane", "sorted.sampling0", "8×"),
        ("active", "spmv_row_per_lane", "sorted.sampling0", "fuller"),
        ("uniformity", "spmv_row_per_lane", "sorted.sampling0", "higher"),
    ],
)
def test_a_difference_leans_the_way_that_the_test_moved(export, colour, name, run, word_for_more):
    drawn = Picture(export(comparison(name, run, difference=True), "svg", colour=colour))
    base, test = (
        true_figures(colour, true_blocks(name, run=r)) for r in ("baseline.sampling0", run)
    )
    (end_for_more,) = (at for at, end in enumerate(drawn.legend.ends) if word_for_more in end)
    moved = [label for label in test if test[label] != pytest.approx(base[label], rel=0.2)]
    assert moved
    for label in moved:
        node = drawn.graphs[0].nodes[label]
        towards_more = abs(drawn.legend.place(node.paint) - end_for_more) < 0.5
        assert towards_more == (test[label] > base[label])
        if "frequency" in colour:
            assert number(node.figure) == pytest.approx(test[label] / base[label], abs=0.0051)
        else:
            points = 100 * (test[label] - base[label]) / (WAVE_SIZE if colour == "active" else 1)
            shown = float(node.figure.split()[0].replace("−", "-"))
            assert shown == pytest.approx(points, abs=0.051)


def wave_colours():
    """Those of its legend: the active cells', then the idle ones'."""
    _, _, *legend = waveviz.sample("pathtracer").chart("wave").data
    return ([e.marker.color for e in legend if e.legend == own] for own in ("legend", "legend2"))


def laid_over(page, tint):
    *colour, alpha = map(float, re.findall(r"[\d.]+", tint))
    mixed = zip(colour, bytes.fromhex(page[1:]), strict=True)
    return "#" + bytes(round(alpha * own + (1 - alpha) * below) for own, below in mixed).hex()


@pytest.mark.parametrize("page", ["#ffffff", "#12151c"])
def test_a_waves_colours_all_differ_in_greyscale_and_the_idle_are_nearest_the_page(page):
    lines, tints = wave_colours()
    active = [abs(lightness(each) - lightness(page)) for each in lines]
    idle = [abs(lightness(laid_over(page, each)) - lightness(page)) for each in tints]
    assert len(active) > 3 and len(idle) > 3
    assert all(b - a > 18 for a, b in pairwise([max(idle), *sorted(active)]))
    assert all(b - a > 8 for a, b in pairwise(sorted(idle)))


def test_no_two_lines_of_a_wave_are_shades_of_one_hue():
    (*named, _), _ = wave_colours()
    hues = [360 * rgb_to_hsv(*bytes.fromhex(each[1:]))[0] for each in named]
    assert all(abs(a - b) > 30 for a, b in combinations(hues, 2))
