import shutil

from playwright.sync_api import expect

import waveviz
from tests.browser.actions import (
    camera,
    choose,
    drag,
    entries,
    heading,
    node,
    remove,
    upload,
    visit,
)
from tests.recordings.support import RUN
from tests.support import SAMPLES, capture


def test_three_settings_pan_and_select_together(open_page):
    page = open_page("/compare")
    expect(page.locator(".pane")).to_have_count(3)
    expect(page.locator(".node.selected .label")).to_have_text(["if.then16"] * 3)
    expect(page.locator(".node.selected .figure")).to_have_text(
        ["1.0 of 32", "never ran", "never ran"]
    )
    for pane, figure in ((0, "1.0"), (2, "never ran")):
        node(page, "if.then16").nth(pane).click()
        expect(page.locator(".source .line.chosen .gutter")).to_contain_text(figure)
    before = camera(page)
    drag(page, 30, 20)
    page.get_by_title("Zoom out").click()
    assert camera(page) != before
    assert len(set(camera(page))) == 1
    node(page, "if.else").nth(2).click()
    expect(page.locator(".node.selected .label")).to_have_text(["if.else"] * 3)

    page.get_by_role("combobox", name="View").fill("sampling3")
    page.keyboard.press("Enter")
    expect(page.locator(".pane")).to_have_count(1)
    expect(node(page, "if.then16")).to_contain_text("vanished")


def test_two_functions_of_one_run(open_page):
    page = open_page(
        "/compare?tests=dense/baseline.sampling0&function=_Z18reduce_interleavedPKfPf"
        "&against=_Z17reduce_sequentialPKfPf"
    )
    expect(node(page, "if.then").locator(".figure")).to_have_text(["5.4 of 32", "21.2 of 32"])
    expect(page.locator(".pane header b")).to_have_text(["reduce_interleaved", "reduce_sequential"])
    for pane in page.locator(".pane").all():
        body, end = (node(page, label) for label in ("for.body", "for.cond.cleanup"))
        lefts = [pane.locator(".node").and_(each).bounding_box()["x"] for each in (end, body)]
        assert lefts == sorted(lefts)
    node(page, "if.then").nth(1).click()
    expect(page.locator(".source .line.chosen")).to_contain_text(
        "part[lane] += part[lane + stride]"
    )
    expect(page.locator(".details h3")).to_contain_text("gallery.cu:87")
    node(page, "if.then").nth(0).click()
    expect(page.locator(".details h3")).to_contain_text("gallery.cu:72")


def test_six_settings_are_all_compared_under_names_that_differ(open_page, tmp_path):
    for n in range(6):
        shutil.copy(
            capture("dense", f"baseline.sampling{n}"), tmp_path / f"gallery.run.s{n}.profraw"
        )
    page = open_page("/compare")
    upload(page, *tmp_path.iterdir(), SAMPLES / "dense/instrumented.ll")
    expect(page.locator(".pane header b")).to_have_text([f"s{n}.profraw" for n in range(6)])
    expect(heading(page)).to_contain_text("Keep the base's sampling (gallery.run.s0.profraw)")
    page.goto(f"{page.url}&tests=gallery.run.s1.profraw")
    expect(page.locator(".answer")).to_contain_text("Not compared: gallery.run.s2.profraw")


def test_the_gain_is_on_top_and_runs_keep_their_parts_and_names(open_page, tmp_path):
    page = open_page("/compare?function=_Z5shadeiPKiPKfPf")
    shutil.copy(capture("dense", "sorted.sampling0"), tmp_path / "gallery.profraw")
    upload(page, SAMPLES / "dense/instrumented.ll", capture("dense"))
    expect(page.get_by_text("There is only one run here")).to_be_visible()
    upload(page, tmp_path / "gallery.profraw")
    expect(heading(page)).to_contain_text("19% fewer instructions")

    page.get_by_text("Graphs", exact=True).click()
    expect(page.locator(".pane")).to_have_count(2)
    page.get_by_text("Names and tolerances").click()
    page.get_by_role("textbox", name="gallery.profraw", exact=True).fill("before")
    page.keyboard.press("Enter")
    titles = page.locator(".pane header b")
    expect(titles).to_have_text(["before", "upload 2/gallery.profraw"])
    choose(page, "Base", "upload 2/gallery.profraw")
    expect(titles).to_have_text(["upload 2/gallery.profraw", "before"])
    expect(heading(page)).to_contain_text("before issues 23% more instructions")

    remove(page, "gallery.profraw")
    expect(page.get_by_text("There is only one run here")).to_be_visible()
    upload(page, capture("dense", "baseline.sampling1"))
    expect(titles).to_have_text(["upload 2/gallery.profraw", "gallery.profraw"])


def test_a_difference_lends_no_blocks_figure_to_a_source_line(open_page):
    test = "dense/sorted.sampling0"
    page = open_page(f"/compare?tests={test}&difference={test}&colour=active&show=graphs")
    expect(page.locator(".source .line.chosen .gutter")).to_have_text("")


def click_the_line_that_moved_most(page):
    top = page.locator(".diff .top")
    expect(top).to_contain_text("for (int k = start[row]; k")
    top.click()
    expect(page.locator(".details h3")).to_contain_text("gallery.cu:40")
    expect(page.locator(".node.selected")).to_have_count(2)


def test_a_change_opens_on_its_cost_and_a_line_opens_its_graphs(open_page):
    page = open_page("/compare?tests=dense/sorted.sampling0&function=_Z5saxpyifPKfPf")
    expect(heading(page)).to_contain_text("19% fewer instructions")
    expect(page.locator(".js-plotly-plot")).to_have_count(2)
    expect(page.locator(".viewer")).to_have_count(0)
    click_the_line_that_moved_most(page)
    page.get_by_text("Cost and source", exact=True).click()
    expect(page.locator(".diff .chosen")).to_contain_text("for (int k = start[row]; k")
    page.go_back()
    expect(page.locator(".details h3")).to_contain_text("gallery.cu:40")
    page.go_back()
    expect(page.locator(".diff")).to_be_visible()


def test_a_changes_report_has_the_diff_too(open_page, tmp_path):
    runs = capture("dense"), capture("dense", "sorted.sampling0")
    answer = waveviz.compare(*runs, ir=SAMPLES / "dense/instrumented.ll", source_roots=[SAMPLES])
    (report,) = answer.export(tmp_path / "review.html")
    click_the_line_that_moved_most(open_page(report.as_uri()))


def test_their_function_sets_a_recording_against_itself_at_its_own_sampling(open_page, tmp_path):
    page = open_page("/compare")
    upload(page, shutil.make_archive(tmp_path / "run1", "zip", RUN))
    panes = page.locator(".pane header b")
    page.locator("tr.link", has_text="trips").first.click()
    expect(page.locator(".answer")).to_contain_text("trips")
    expect(panes).to_have_count(3)
    choose(page, "Their function", "stairs")
    expect(panes).to_have_text(["trips", "stairs"])
    expect(page.locator(".answer")).not_to_contain_text("sampling")
    against = page.url
    choose(page, "Their function", "The same")
    expect(panes).to_have_count(3)
    page.goto(f"{against}&tests=run1.zip at sampling 1")
    expect(heading(page)).to_contain_text("at sampling 1")


def test_their_function_leaves_out_sampled_profiles_and_keeps_other_runs(open_page, tmp_path):
    pair = "function=_Z18reduce_interleavedPKfPf&against=_Z17reduce_sequentialPKfPf"
    page = open_page(f"/compare?{pair}")
    panes = page.locator(".pane header b")
    expect(panes).to_have_text(["reduce_interleaved", "reduce_sequential"])
    for name, run in (("a", "baseline.sampling0"), ("b", "baseline.sampling3")):
        shutil.copy(capture("dense", run), tmp_path / f"{name}.profraw")
    upload(page, *tmp_path.iterdir(), SAMPLES / "dense/instrumented.ll")
    visit(page, f"/compare?{pair}")
    expect(panes).to_have_text(["reduce_interleaved", "reduce_sequential"])
    upload(page, capture("dense", "sorted.sampling0"))
    visit(page, f"/compare?{pair}")
    expect(panes).to_have_count(2)
    expect(heading(page)).to_contain_text("reduce_sequential in gallery.profraw")


def test_a_bar_that_stands_for_no_one_place_leads_nowhere(open_page):
    page = open_page("/compare?tests=dense/sorted.sampling0&function=_Z5saxpyifPKfPf")
    charts = page.locator(".js-plotly-plot")
    expect(charts).to_have_count(2)
    before = entries(page), page.url
    total = page.locator(".st-key-chart-cost-0 .point").first
    total.hover(force=True)
    total.click(force=True)
    # The page has heard a click once it draws its charts afresh.
    expect(page.locator(".st-key-chart-cost-1 .point").first).to_be_visible()
    assert (entries(page), page.url) == before
    charts.last.locator(".trace.bars").nth(1).locator(".point").first.click(force=True)
    expect(page.locator(".details h3")).to_contain_text("gallery.cu:40")
