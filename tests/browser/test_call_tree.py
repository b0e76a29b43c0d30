from playwright.sync_api import expect

import waveviz
from tests.browser.actions import settle


def test_a_click_on_the_call_tree_opens_that_function(open_page):
    page = open_page("/")
    settle(page)
    page.locator(".iciclelayer .slice", has_text="mandelbrot").locator("path").click(force=True)
    expect(page.locator(".answer h2")).to_have_text("mandelbrot")


def tile(page, name):
    """The largest that has this caption."""
    return page.locator(".iciclelayer .slice", has_text=name).first.locator("path")


def expect_line(page, file, number):
    chosen = page.locator(".source > div:has(.line.chosen)")
    expect(chosen.locator(".file")).to_contain_text(file)
    expect(chosen.locator(".line.chosen .at")).to_have_text(str(number))


def test_a_tile_and_an_inlined_copy_open_the_line_that_they_name(open_page):
    page = open_page("/?run=pathtracer")
    settle(page)
    tile(page, "vec3.cuh:18").click(force=True)
    expect_line(page, "vec3.cuh", 18)

    search = page.get_by_placeholder("Find a function")
    search.fill("at")
    search.press("Enter")
    expect(page.locator(".answer h2")).to_contain_text("at, inlined in")
    page.locator(".st-key-table-inlined").get_by_text("shapes.cuh:73").click()
    expect_line(page, "shapes.cuh", 73)

    search.fill("distance")
    search.press("Enter")
    choice = page.get_by_role("button", name="distance@shapes.cuh:34")
    expect(choice).to_be_visible()
    expect(page.locator("a[href^=mailto]")).to_have_count(0)
    choice.click()
    expect(page.get_by_role("heading", name="distance, inlined in")).to_be_visible()


def test_a_reports_tile_opens_the_line_that_it_names(open_page, tmp_path):
    (report,) = waveviz.sample("pathtracer").export(tmp_path / "report.html")
    page = open_page(report.as_uri())
    tile(page, "vec3.cuh:18").click(force=True)
    expect_line(page, "vec3.cuh", 18)
