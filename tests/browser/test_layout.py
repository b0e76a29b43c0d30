"""Nothing is squeezed, covered or cut off, whatever the window's width."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.actions import settle

ACROSS, DOWN = ("x", "width"), ("y", "height")


def overlap(one, other):
    return all(
        min(one[at] + one[size], other[at] + other[size]) - max(one[at], other[at]) > 1
        for at, size in (ACROSS, DOWN)
    )


def fits_across(inner, outer):
    a, b = inner.bounding_box(), outer.bounding_box()
    return b["x"] - 1 <= a["x"] and a["x"] + a["width"] <= b["x"] + b["width"] + 1


def at_each_width(page):
    for width in (800, 900, 1280):
        page.set_viewport_size({"width": width, "height": 720})
        settle(page)
        yield width


def test_the_viewers_parts_have_room_and_keep_apart(open_page):
    page = open_page("/explore?run=pathtracer&upper=Details")
    expect(page.locator(".details")).to_be_attached()
    for _ in at_each_width(page):
        parts = [page.locator(name).bounding_box() for name in (".canvas", ".upper", ".lower")]
        assert all(part["width"] > 350 and part["height"] > 180 for part in parts)
        parts += [each.bounding_box() for each in page.locator(".tools, .legend > *").all()]
        assert not any(overlap(*pair) for pair in combinations(parts, 2))
        link = page.get_by_role("link", name="Audit")
        expect(link).to_be_in_viewport(ratio=1)
        assert not overlap(link.bounding_box(), page.get_by_test_id("stMainMenu").bounding_box())


def test_the_source_page_has_room_for_code_and_keeps_every_figure(open_page):
    page = open_page("/source?run=pathtracer")
    line = page.locator(".listing .chosen tr").first
    expect(line).to_contain_text("if (hit.distance == FAR)")
    for width in at_each_width(page):
        assert line.locator(".text").bounding_box()["width"] > 400
        heads, figures = page.locator("th.figure").all(), line.locator(".figure").all()
        for head, figure in zip(heads, figures, strict=True):
            box = figure.bounding_box()
            assert abs(box["x"] - head.bounding_box()["x"]) < 1
            assert box["x"] + box["width"] < width


def test_no_drag_of_an_edge_squeezes_a_pane(open_page):
    page = open_page("/explore?run=pathtracer")
    line = page.locator(".source .line.chosen .text")
    expect(line).to_be_visible()
    settle(page)
    for name, x, y in (("side", 1279, 300), ("side", 0, 300), ("code", 900, 0), ("code", 900, 719)):
        handle = page.get_by_role("separator", name=f"Resize the {name}").bounding_box()
        page.mouse.move(handle["x"] + handle["width"] / 2, handle["y"] + handle["height"] / 4)
        page.mouse.down()
        page.mouse.move(x, y)
        page.mouse.up()
        # About 25 characters.
        assert line.bounding_box()["width"] > 170
        legend = page.locator(".legend")
        assert all(fits_across(piece, legend) for piece in legend.locator("svg").all())
        assert fits_across(page.locator(".side"), page.locator(".viewer"))
        assert all(each.bounding_box()["height"] > 70 for each in page.locator(".page").all())


@pytest.mark.parametrize(("width", "settings"), [(800, "13"), (800, "123"), (1100, "123")])
def test_compared_graphs_open_with_the_selected_cards_whole(open_page, server, width, settings):
    page = open_page("about:blank")
    page.set_viewport_size({"width": width, "height": 720})
    tests = "%0A".join(f"dense/baseline.sampling{each}" for each in settings)
    page.goto(f"{server.url}/compare?tests={tests}")
    expect(page.locator(".node.selected")).to_have_count(1 + len(settings))
    settle(page)
    for pane in page.locator(".canvas").all():
        assert fits_across(pane.locator(".node.selected > .card"), pane)
