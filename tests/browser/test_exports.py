"""Each export of each page, held against what the page shows. Chart images: tests/ui."""

import csv
import json
import re
import zipfile
from urllib.parse import unquote
from xml.etree import ElementTree

from playwright.sync_api import expect

import waveviz
from tests.browser.actions import heading, node, selected, settle
from tests.support import HOSTILE, SAMPLES, hostile_ir

RUN = "dense/baseline.sampling0"


def download(page, part):
    """Every file of one part of the Export menu but the charts: name and content, by suffix."""
    settle(page)
    buttons = page.locator(f"[class*='st-key-export-{part}-'] button:visible")
    if not buttons.count():
        page.get_by_role("button", name="Export").click()
    expect(page.locator(f".st-key-export-{part}-report-md button:visible")).to_be_visible()
    settle(page)
    names, files = {}, {}
    for row in ("graph", "picture", "table", "report"):
        for button in page.locator(f".st-key-export-{part}-{row} button:visible").all():
            with page.expect_download() as started:
                button.click()
            stem, _, suffix = started.value.suggested_filename.rpartition(".")
            names[suffix], files[suffix] = stem, read(started.value.path(), suffix)
    return names, files


def read(path, suffix):
    if suffix == "zip":
        with zipfile.ZipFile(path) as archive:
            summary, *images = archive.namelist()
            text = archive.read(summary).decode()
        assert all(f"({image})" in text for image in images)
        return text.replace("\\", "")
    if suffix in ("png", "pdf"):
        assert path.read_bytes()[1:4].decode().lower() == suffix
        return None
    text = path.read_text()
    return {
        "svg": lambda: " ".join(ElementTree.fromstring(text).itertext()),
        "csv": lambda: list(csv.DictReader(text.splitlines())),
        "json": lambda: json.loads(text),
        "html": lambda: json.loads(re.search(r'id="report"[^>]*>(.*?)</script>', text, re.S)[1]),
        "md": lambda: text.replace("\\", ""),
        "dot": lambda: text,
    }[suffix]()


def assert_titled(files, title):
    assert files["json"]["title"] == files["html"]["title"] == title
    assert files.get("zip", files.get("md")).startswith(f"## {title}\n")


def assert_drawn(names, files, stem, colour, legend, block):
    for suffix in ("svg", "png", "pdf", "html", "zip"):
        assert names[suffix] == f"{stem}-by-{colour}-at-{block}"
    assert names["dot"] == f"{stem}-by-{colour}"
    assert all(f"Colour: {legend}" in files[suffix] for suffix in ("svg", "dot", "zip"))
    assert f"Ringed: {block}" in files["svg"]
    opening = files["html"]["opening"]
    assert (opening["colour"], opening["block"]) == (colour, block)


def marked_in_diff(files):
    rows = (row for diff in files["html"]["diffs"] for f in diff["files"] for row in f["rows"])
    return [row["numbers"] for row in rows if row["chosen"]]


def test_each_export_of_a_changes_diff_marks_the_selected_line(open_page):
    chosen = "function=_Z9heat_stepiiPKfPf&block=if.then16&line=gallery.cu:103"
    page = open_page(f"/compare?tests=dense/sorted.sampling0&{chosen}")
    expect(page.locator(".diff .chosen .at")).to_have_text(["103", "103"])
    assert marked_in_diff(download(page, 0)[1]) == [[103, 103]]
    page.keyboard.press("Escape")
    page.get_by_text("Graphs", exact=True).click()
    node(page, "if.else").nth(1).click()
    expect(page).not_to_have_url(re.compile("103"))
    line = int(page.locator(".source .line.chosen").get_attribute("data-line"))
    for part in (0, 1):
        assert marked_in_diff(download(page, part)[1]) == [[line, line]]


def test_overview(open_page):
    page = open_page("/")
    expect(heading(page)).to_contain_text("gallery.cu:40")
    names, files = download(page, 0)
    assert names == dict.fromkeys(["csv", "json", "html", "zip"], "dense-baseline.sampling0")
    assert_titled(files, RUN)
    answer = heading(page).inner_text()
    assert answer == files["json"]["headline"] == files["html"]["findings"][0]
    assert answer in files["zip"]
    rows = page.locator(".st-key-table-causes tbody tr").all_inner_texts()
    assert all(row["source"] in shown for row, shown in zip(files["csv"], rows, strict=True))
    total = page.locator(".st-key-table-functions tbody tr").count()
    assert f"the worst 3 of {total} functions" in files["zip"]
    assert len(files["html"]["scenes"]) == total


def test_explore_follows_the_viewer_with_no_rerun_between(open_page):
    page = open_page("/explore?function=_Z5shadeiPKiPKfPf")
    page.get_by_role("button", name="Export").click()
    expect(page.locator(".st-key-export-0-graph")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator(".colours").get_by_role("button", name="Uniformity").click()
    node(page, "for.body").click()
    expect(page.locator(".st-key-export-0-graph")).to_be_hidden()
    names, files = download(page, 0)
    stem = "shade-in-dense-baseline.sampling0"
    assert names["csv"] == names["json"] == stem
    assert_titled(files, f"shade in {RUN}")
    assert_drawn(names, files, stem, "uniformity", "Uniformity", "for.body")
    figures = page.locator(".answer p").inner_text().split(". ")[0]
    assert all(figures in str(files[suffix]) for suffix in ("svg", "dot", "zip", "html"))
    (function,) = files["json"]["functions"]
    assert figures.startswith(f"{function['avg_active_lanes']:.1f} of 32")
    assert len(files["csv"]) == page.locator(".node").count()


def test_source(open_page):
    page = open_page("/source?run=pathtracer&file=shapes.cuh")
    expect(page.locator(".listing")).to_contain_text("if (squared < 0)")
    page.get_by_role("button", name="Next worst line").click()
    expect(page).to_have_url(re.compile("line="))
    file, chosen = re.search(r"(\w+\.cuh?):(\d+)", unquote(page.url)).groups()
    expect(page.locator(".listing .chosen")).to_have_attribute("data-line", chosen)
    names, files = download(page, 0)
    stem = f"{file}-of-pathtracer-lines"
    assert set(names.values()) == {stem, f"{stem}-at-{chosen}"}
    assert files["html"]["chosen"] == int(chosen)
    assert_titled(files, f"{file} of pathtracer")
    assert f"{file} of pathtracer, at line {chosen}" in files["svg"]
    assert heading(page).inner_text() == files["html"]["findings"][0]
    worst = files["json"]["lines"][0]
    row = page.locator(f".listing [data-line='{worst['line']}']")
    expect(row).to_contain_text(f"{worst['avg_active_lanes']:.1f}")
    assert {row["file"].rpartition("/")[2] for row in files["csv"]} == {file}
    names, files = download(page, 1)
    assert set(names.values()) == {"pathtracer-lines"}
    assert len({row["file"] for row in files["csv"]}) > 1


def test_compare(open_page):
    test = "dense/baseline.sampling3"
    page = open_page(f"/compare?function=_Z5shadeiPKiPKfPf&tests={test}&colour=lane-frequency")
    node(page, "for.body").first.click()
    names, files = download(page, 0)
    runs = "dense-baseline.sampling3-against-dense-baseline.sampling0"
    assert_titled(files, f"shade: {test} against {RUN}")
    assert_drawn(names, files, f"shade-{runs}", "lane-frequency", "Lane frequency", "for.body")
    advice, of_program = (
        files["json"][key] for key in ("recommendation", "program_recommendation")
    )
    assert (advice["label"], of_program["label"]) == (test, RUN)
    assert files["html"]["findings"][0] == advice["sentence"]
    assert f"**For shade alone: Sample as {test}" in files["zip"]
    assert f"For the whole program: {heading(page).inner_text()}" in files["zip"]
    (row,) = files["csv"]
    expect(page.locator(".answer")).to_contain_text(f"{row['function']}: {row['verdict']}")
    expect(page.locator(".pane").last).to_contain_text(f"{float(row['avg_active_lanes']):.1f} of")

    expect(page.locator(".st-key-export-1-error")).to_be_visible()
    names, files = download(page, 1)
    assert (names["csv"], names["html"]) == (runs, f"{runs}-by-lane-frequency")
    assert heading(page).inner_text() == files["json"]["headline"] == files["html"]["findings"][0]
    judged = [row for row in files["csv"] if row["verdict"] != "no-data"]
    assert len(judged) == page.locator(".st-key-table-before tbody tr").count()


def test_audit(open_page):
    page = open_page("/audit?audit.colour=waves")
    expect(selected(page)).to_be_visible()
    page.get_by_role("button", name="Next pass").click()
    expect(page).to_have_url(re.compile("audit.step"))
    settle(page)
    names, files = download(page, 0)
    function, answer = heading(page).inner_text().split(": ", 1)
    step = re.search(r"audit\.step=(\d+)", page.url)[1]
    name = re.search(r"\d+ of \d+: (\w+)", page.get_by_test_id("stMain").inner_text())[1]
    title = files["json"]["title"]
    assert title.startswith(f"Audit of {function} in ")
    assert_titled(files, title)
    stem, block = f"{names['csv']}-step-{step}-{name}", files["html"]["opening"]["block"]
    assert_drawn(names, files, stem, "waves", "Wave", block)
    expect(page.locator(".details h3 code")).to_have_text(block)
    assert f"before and after {name}" in files["svg"]
    assert answer == files["json"]["headline"] == files["html"]["findings"][0]
    assert {row["function"] for row in files["csv"]} == {function}
    _, files = download(page, 1)
    assert len(files["csv"]) == page.locator(".st-key-table-findings tbody tr").count()


def test_the_report_works_offline_with_hostile_names(open_page, tmp_path):
    (tmp_path / "k.ll").write_text(hostile_ir())
    (path,) = waveviz.load(tmp_path / "k.ll", SAMPLES / "gallery.cu").export(
        tmp_path / "report.html"
    )
    page = open_page(path.as_uri())
    expect(page.locator("h1")).to_contain_text("gallery.cu:40")
    expect(page.locator(".js-plotly-plot").first).to_contain_text("spmv_row_per_lane")
    page.locator("tr", has_text="gallery.cu:9").filter(has_text=HOSTILE).click()
    node(page, "=a|\\N*b*").click()
    expect(page.locator(".details h3 code")).to_have_text("=a|\\N*b*")
    expect(page.locator(".source .line.chosen")).to_contain_text("y[i] = a * x[i] + y[i];")
    expect(page.locator("b", has_text='&"')).to_have_count(0)


def test_source_text_stays_off_on_other_pages_and_after_back_and_reload(open_page):
    page = open_page("/?run=pathtracer")
    page.get_by_role("link", name="Explore").click()
    expect(page.locator(".viewer")).to_be_visible()
    settle(page)
    assert "hit.distance" in download(page, 0)[1]["svg"]
    page.get_by_text("Source text").click()
    settle(page)
    page.keyboard.press("Escape")
    page.go_back()
    expect(page.locator(".st-key-table-causes")).to_be_visible()
    page.reload()
    expect(page.locator(".st-key-table-causes")).to_be_visible()
    page.get_by_role("link", name="Explore").click()
    expect(page.locator(".viewer")).to_be_visible()
    settle(page)
    expect(page.get_by_text("Source text")).to_have_count(0)
    assert "hit.distance" not in download(page, 0)[1]["svg"]
