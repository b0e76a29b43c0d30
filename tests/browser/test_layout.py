"""Nothing is squeezed, covered or cut off, whatever the window's width."""

from itertools import combinations

from playwright.sync_api import expect

from tests.browser.actions import settle

ACROSS, DOWN = ("x", "width"), ("y", "height")


def overlap(one, other):
    return all(
        min(one[at] + one[size], other[at] + other[size]) - max(one[at], other[at]) > 1
        for at, size in (ACROSS, DOWN)
    )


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
