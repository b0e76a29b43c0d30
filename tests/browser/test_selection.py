"""One selection is shared by the pages."""

import re
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.actions import box, choose, go_to, heading, selected, settle

HEAT = "_Z9heat_stepiiPKfPf"


def listed_line(page):
    return page.locator(".listing .chosen")


def test_explore_and_source_show_each_others_line(open_page):
    page = open_page("/explore?run=pathtracer")
    page.locator(".cause", has_text="path.cuh:28").click()
    go_to(page, "Source")
    expect(listed_line(page)).to_have_attribute("data-line", "28")
    expect(page.locator(".listing thead")).to_contain_text("path.cuh")
    page.get_by_role("button", name="Previous").click()
    expect(listed_line(page)).to_have_attribute("data-line", "30")
    go_to(page, "Explore")
    expect(page.locator(".cause.chosen")).to_contain_text("path.cuh:30")
    go_to(page, "Compare")
    expect(box(page, "Base")).to_have_value("pathtracer")
    expect(page.locator(".source .line.chosen")).to_have_attribute("data-line", "30")


def test_another_run_keeps_only_what_it_has(open_page):
    page = open_page(f"/explore?function={HEAT}&block=if.then16&line=gallery.cu:103")
    expect(selected(page)).to_have_text("if.then16")
    choose(page, "Sample run", "pathtracer")
    expect(heading(page)).to_have_text("render")
    expect(page.locator(".source .line.chosen")).to_have_attribute("data-line", "23")
    settle(page)
    expect(page.get_by_text("heat_step")).to_have_count(0)
    assert "gallery" not in page.url


def test_a_stand_in_takes_over_the_selection_only_when_it_is_clicked(open_page):
    elsewhere = f"function={HEAT}&block=if.then16&line=gallery.cu:103"
    page = open_page(f"/compare?base=pathtracer&{elsewhere}")
    expect(page.locator(".source .line.chosen")).to_be_visible()
    assert unquote(page.url).endswith(elsewhere)
    page.locator(".node.selected").first.click()
    expect(page).to_have_url(re.compile("run=pathtracer"))
    label = page.locator(".details h3 code").inner_text()
    go_to(page, "Explore")
    expect(heading(page)).to_have_text("render")
    expect(page.locator(".details h3 code")).to_have_text(label)


def test_a_headline_shows_a_command_as_code(open_page):
    page = open_page("/launches")
    expect(heading(page).locator("code")).to_have_text("waveviz record --on cpu")
