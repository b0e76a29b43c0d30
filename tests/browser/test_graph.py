"""The viewer on a function of real size. The report has the app's viewer, and loads sooner."""

import re

import pytest
from playwright.sync_api import expect

import waveviz
from tests.source.test_named_lines import moved


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "render.html"
    waveviz.sample("pathtracer").function("render").export(path)
    return path


@pytest.fixture
def page(open_page, report):
    opened = open_page(report.as_uri())
    opened.set_viewport_size({"width": 1440, "height": 900})
    expect(opened.locator(".node.selected")).to_be_visible()
    return opened


def is_inside(inner, outer):
    a, b = inner.bounding_box(), outer.bounding_box()
    return all(
        b[at] <= a[at] and a[at] + a[size] <= b[at] + b[size] + 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def check_readable(page):
    card = page.locator(".node.selected > .card")
    assert is_inside(card, page.locator(".canvas"))
    # Its text is 11 px before zooming.
    assert 11 * card.bounding_box()["width"] / float(card.get_attribute("width")) > 8.5


def chosen_line(page):
    return page.locator(".source .line.chosen")


def test_it_opens_on_the_cause_with_readable_text(page):
    expect(page.locator(".node.selected .lead")).to_have_text("if (hit.distance == FAR)")
    check_readable(page)
    assert page.locator(".node").count() < 25


def test_a_fold_opens_on_a_click_and_the_trail_leads_back(page):
    page.locator(".node.fold", has_text="nearest()").click()
    expect(page.locator(".trail b")).to_have_text("nearest()")
    expect(page.locator(".node", has_text="findNearer").first).to_be_visible()
    check_readable(page)
    page.get_by_role("button", name="Whole function").click()
    expect(page.locator(".node.selected")).to_contain_text("nearest()")
    expect(page.locator(".trail")).to_be_empty()


def test_search_finds_any_line_inside_folds_and_zooms_to_it(page):
    status = page.locator(".found")
    # Line 17 of shapes.cuh neither starts a block nor branches, and line 43 is only a call.
    for query, line in (
        ("shapes.cuh:17", "float squared"),
        ("scene.cuh:43", "cubes.findNearer"),
        ("line 15", "pixelColour(*scene"),
    ):
        page.get_by_role("button", name="Fit the whole graph").click()
        page.keyboard.press("/")
        page.keyboard.insert_text(query)
        expect(chosen_line(page)).to_contain_text(line)
        check_readable(page)
    page.keyboard.press("Enter")
    expect(status).to_have_text(re.compile(r"^2 of \d+$"))
    for query, answer in (("line 9999", "on line 9999"), ("nonsense", "Nothing matches")):
        page.get_by_placeholder("Find block or line").fill(query)
        expect(status).to_contain_text(answer)


def test_a_lines_number_is_no_part_of_a_longer_one(page):
    # Line 2 of path.cuh has no code, though lines 23 and 28 have.
    for query in ("path.cuh:2", "cuh:2", ":2", "line 2"):
        page.get_by_placeholder("Find block or line").fill("path.cuh:23")
        expect(page.locator(".found")).to_contain_text("1 of")
        page.get_by_placeholder("Find block or line").fill(query)
        expect(page.locator(".found")).to_have_text("No code of this function on line 2")


def test_the_keys_are_listed_on_a_click_or_by_keyboard_and_work_as_listed(page):
    keys, button = page.locator(".keys"), page.get_by_role("button", name="hide the keys")
    expect(keys).to_be_hidden()
    button.click()
    assert is_inside(keys, page.locator(".board"))
    key = keys.locator("dt:has(+ dd:text('next marked branch'))").inner_text()
    card = page.locator(".node.selected")
    for pressed in (key, key.swapcase()):
        before = card.get_attribute("data-block")
        page.keyboard.press(pressed)
        expect(card).not_to_have_attribute("data-block", before)
    page.keyboard.press("Escape")
    expect(keys).to_be_hidden()
    button.press("Enter")
    expect(keys).to_be_visible()
    page.keyboard.press("?")
    expect(keys).to_be_hidden()


def test_search_finds_any_text_of_the_source_panel(page):
    page.get_by_role("tab", name="IR").click()
    # One starts no block, and the other has no code at all.
    for query in ("float  SQUARED", "float distance(const Ray &ray) const {"):
        page.get_by_placeholder("Find block or line").fill(query)
        expect(chosen_line(page)).to_contain_text(query, ignore_case=True)
        assert is_inside(chosen_line(page), page.locator(".lower .page"))


def test_after_show_me_the_keys_work_at_once(open_page):
    page = open_page("/?run=pathtracer")
    page.get_by_role("button", name="Show me").click()
    lead = page.locator(".node.selected .lead")
    expect(lead).to_have_text("if (hit.distance == FAR)")
    page.keyboard.press("ArrowUp")
    expect(page.locator(".node.selected")).to_contain_text("nearest()")
    page.keyboard.press("Enter")
    expect(page.locator(".trail b")).to_have_text("nearest()")


def test_each_frame_of_a_causes_and_a_blocks_stack_shows_its_line(page):
    page.locator(".causes .stack button", has_text="pixelColour").click()
    expect(chosen_line(page)).to_contain_text("while (path.bounce(scene))")
    page.get_by_role("tab", name="IR").click()
    page.get_by_role("tab", name="Details").click()
    page.locator(".details .stack button", has_text="render").click()
    expect(chosen_line(page)).to_contain_text("pixelColour(*scene, x, y)")
    assert is_inside(chosen_line(page), page.locator(".lower .page"))
    expect(page.locator(".node.selected .lead")).to_have_text("if (hit.distance == FAR)")


def test_panels_resize_and_no_line_is_cut_off(page):
    for name, panel, size, dx, dy in (
        ("side panels", ".side", "width", 150, 0),
        ("code panel", ".lower", "height", 0, 90),
    ):
        before = page.locator(panel).bounding_box()[size]
        handle = page.get_by_role("separator", name=name).bounding_box()
        x, y = handle["x"] + handle["width"] / 2, handle["y"] + handle["height"] / 3
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + dx, y + dy)
        page.mouse.up()
        assert page.locator(panel).bounding_box()[size] == pytest.approx(before - dx - dy, abs=3)
    page.get_by_placeholder("Find block or line").fill("path.cuh:28")
    expect(chosen_line(page)).to_contain_text("hit.normal, random);")
    assert is_inside(chosen_line(page).locator(".text"), page.locator(".lower .page"))
    assert page.locator(".lower .page").evaluate("page => page.scrollWidth <= page.clientWidth")


def test_a_long_listing_opens_on_its_line_and_fills_in_as_it_scrolls(open_page, tmp_path):
    lines = range(1, 1001)
    (tmp_path / "k.hip").write_text("".join(f"step({line});\n" for line in lines))
    (tmp_path / "k.ll").write_text(
        "define void @k(ptr %p) !dbg !1 !prof !2 {\n"
        + "".join(f"  store i32 0, ptr %p, !dbg !{line + 10}\n" for line in lines)
        + '  ret void, !dbg !1010\n}\n!0 = !DIFile(filename: "k.hip", directory: ".")\n'
        '!1 = distinct !DISubprogram(name: "k", file: !0, line: 1)\n'
        '!2 = !{!"function_entry_count", i64 64}\n'
        + "".join(f"!{line + 10} = !DILocation(line: {line}, scope: !1)\n" for line in lines)
    )
    waveviz.load(tmp_path).function("k").export(tmp_path / "k.html")
    page = open_page((tmp_path / "k.html").as_uri())
    page.get_by_placeholder("Find block or line").fill("line 900")
    page.keyboard.press("Enter")
    expect(chosen_line(page)).to_contain_text("step(900);")
    page.locator(".source .chunk").nth(15).scroll_into_view_if_needed()
    expect(page.locator(".source .line.own[data-line='620']")).to_contain_text("step(620);")


def test_a_librarys_file_is_listed_only_on_request(open_page, tmp_path):
    folder = moved(tmp_path, "/usr/include/", "/usr/src/app/")
    (plain,) = waveviz.load(folder).export(tmp_path / "plain.html")
    page = open_page(plain.as_uri())
    files = page.locator(".source .file:visible")
    expect(files).to_have_text(["/usr/src/app/k.hip"])
    page.locator(".causes .stack button", has_text="mine.h").click()
    expect(chosen_line(page)).to_be_visible()
    expect(files).to_have_count(2)
    page.locator(".causes .stack button", has_text="k.hip").click()
    page.get_by_role("button", name="Show 1 library file").click()
    expect(files).to_have_count(2)


def test_the_app_unfolds_a_graph_at_once_and_back_folds_it(open_page):
    (function,) = waveviz.sample("pathtracer").function("render").to_dict()["functions"]
    page = open_page(f"/explore?run=pathtracer&function={function['symbol']}")
    page.get_by_role("button", name="Unfold all").click()
    expect(page.locator(".node:not(.fold)")).to_have_count(len(function["blocks"]))
    expect(page.locator(".node.selected .lead")).to_have_text("if (hit.distance == FAR)")
    check_readable(page)
    page.get_by_role("button", name="Export").click()
    expect(page.get_by_label("The whole graph", exact=True)).to_be_checked()
    page.go_back()
    expect(page.locator(".node.fold").first).to_be_attached()
