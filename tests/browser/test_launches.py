import re

import pytest
from playwright.sync_api import expect

import waveviz
from tests.browser.actions import heading, settle


def wave_chart(page):
    return page.locator(".js-plotly-plot", has_text="wave of render")


def test_from_the_overview_to_a_wave_to_its_block(open_page):
    page = open_page("/?run=pathtracer")
    page.get_by_role("button", name="The lanes of one wave").click()
    expect(heading(page).filter(has_text="Launch 1, of render")).to_be_visible()
    settle(page)
    lanes = wave_chart(page).locator(".nsewdrag")
    lanes.hover(force=True)
    expect(wave_chart(page).locator(".hoverlayer")).to_contain_text(re.compile(r"of 64 active: 0x"))
    lanes.click(force=True)
    expect(page.locator(".node.selected")).to_be_visible()


def test_a_drag_zooms_into_a_wave(open_page):
    page = open_page("/launches?run=pathtracer")
    settle(page)
    chart = wave_chart(page)
    shown = "plot => plot._fullLayout.xaxis.range"
    _, end = chart.evaluate(shown)
    lanes = chart.locator(".nsewdrag")
    lanes.scroll_into_view_if_needed()
    box = lanes.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 4, box["y"] + 50)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 50, steps=4)
    page.mouse.up()
    settle(page)
    assert chart.evaluate(shown) == pytest.approx([end / 4, end / 2], rel=0.05)
    chart.get_by_role("button", name="Reset axes").click()
    settle(page)
    assert chart.evaluate(shown) == [0, end]


def test_a_row_chooses_its_launch_and_another_run_forgets_it(open_page):
    page = open_page("/launches?run=pathtracer")
    page.locator("tr.link", has_text="buildScene").last.click()
    expect(heading(page)).to_contain_text("Launch 0, of buildScene")
    page.goto(page.url.replace("pathtracer", "dense/baseline.sampling0"))
    expect(heading(page)).to_contain_text("waveviz record --on cpu")


def test_the_report_has_all_three(open_page, tmp_path):
    (report,) = waveviz.sample("pathtracer").export(tmp_path / "report.html")
    page = open_page(report.as_uri())
    for title in ("Launches", "Workgroups of launch 1", "The worst wave of render"):
        expect(page.locator(".gtitle", has_text=title)).to_be_attached()


def test_a_launchs_row_on_the_overview_opens_that_launch(open_page):
    page = open_page("/?run=pathtracer&kept=0")
    page.locator(".st-key-table-launches tr.link", has_text="buildScene").click()
    expect(heading(page).filter(has_text="Launch 0, of buildScene")).to_be_visible()
    expect(page.locator(".answer")).to_contain_text("wave of buildScene")


def test_a_device_function_opens_a_launch_that_reaches_it(open_page):
    # Only render scatters rays, and it does so by a virtual call.
    page = open_page("/launches?run=pathtracer&launch=0&function=Matte::scatter")
    expect(heading(page)).to_contain_text("Launch 1, of render")
    settle(page)
    expect(page.get_by_text("No listed launch")).to_have_count(0)
