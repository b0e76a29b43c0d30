import json
import zipfile

from playwright.sync_api import expect

import waveviz
from tests.browser.actions import camera, drag, node, selected, settle, upload
from tests.support import HOSTILE, SAMPLES, hostile_ir, needs, run_tool

STARTS = {
    "svg": b"<svg",
    "png": b"\x89PNG",
    "pdf": b"%PDF",
    "dot": b"digraph",
    "csv": b"function,",
    "json": b"{",
    "html": b"<!doctype",
    "zip": b"PK",
}


def test_three_settings_pan_and_select_together(open_page):
    page = open_page("/compare")
    expect(page.locator(".pane")).to_have_count(3)
    expect(page.locator(".node.selected .label")).to_have_text(["if.then16"] * 3)
    expect(page.locator(".node.selected .figure")).to_have_text(
        ["1.0 of 32", "never ran", "never ran"]
    )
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


def test_each_download_opens(open_page):
    page = open_page("/compare")
    expect(page.locator(".pane")).to_have_count(3)
    settle(page)
    page.get_by_role("button", name="Export").click()
    buttons = page.get_by_test_id("stDownloadButton").get_by_role("button")
    expect(buttons).to_have_count(14)
    for button in buttons.all():
        with page.expect_download(timeout=90_000) as started:
            button.click()
        suffix, path = started.value.suggested_filename.rpartition(".")[2], started.value.path()
        assert path.read_bytes().startswith(STARTS[suffix])
        if suffix == "json":
            assert len(json.loads(path.read_text())["runs"]) == 2
        if suffix == "zip":
            assert [name[-3:] for name in zipfile.ZipFile(path).namelist()] == [".md", "png"]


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


def test_hostile_names_stay_text_in_the_app(open_page, tmp_path):
    (tmp_path / "k.ll").write_text(hostile_ir())
    page = open_page("/explore")
    upload(page, tmp_path / "k.ll")
    expect(page.get_by_text("Uploaded files")).to_be_visible()
    page.get_by_placeholder("Find a function").fill("script")
    page.keyboard.press("Enter")
    expect(page.locator(".answer h2")).to_have_text(HOSTILE)
    expect(node(page, "=a|\\N*b*")).to_be_visible()


def test_the_audit_opens_on_the_first_loss_and_follows_a_block(open_page):
    page = open_page("/audit?block=entry")
    expect(page.locator(".answer")).to_contain_text("The first loss is in")
    expect(page.locator(".pane")).to_have_count(2)
    first = page.locator(".pane header b").nth(1).inner_text()
    settle(page)
    page.get_by_role("button", name="Next pass").click()
    expect(page.locator(".pane header b").nth(1)).not_to_have_text(first)
    expect(selected(page)).to_have_text("entry")
    page.get_by_role("button", name="First loss").first.click()
    expect(page.locator(".pane header b").nth(1)).to_have_text(first)


@needs("opt-22")
def test_auditing_two_uploaded_files(open_page, tmp_path):
    before = SAMPLES / "dense/annotated.ll"
    run_tool("opt-22", "-passes=lower-switch", "-S", before, "-o", tmp_path / "after.ll")
    page = open_page("/audit")
    upload(page, before, tmp_path / "after.ll")
    expect(page.locator(".answer h2")).to_contain_text("shade")
    expect(node(page, "NodeBlock")).to_contain_text("new")
    page.get_by_placeholder("Find block or line").fill("if.end")
    expect(page.locator(".lower .line.removed").first).to_contain_text("switch")
