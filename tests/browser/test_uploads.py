import re
import shutil

from playwright.sync_api import expect

from tests.browser.actions import (
    box,
    entries,
    go_to,
    heading,
    node,
    settle,
    upload,
)
from tests.recordings.support import RUN
from tests.support import CASES, HOSTILE, SAMPLES, capture, hostile_ir

IR = SAMPLES / "dense/instrumented.ll"


def drop(page, *paths):
    """As the operating system does. It returns at once."""
    browser = page.context.new_cdp_session(page)
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        browser.send("Input.dispatchDragEvent", {"type": kind, "x": 700, "y": 400, "data": data})


def test_uploads_in_any_order_survive_a_bad_file_and_a_reload(open_page, tmp_path):
    page = open_page("/")
    upload(page, capture("llvm23"))
    expect(page.get_by_text("waveviz dump-ir")).to_be_visible()
    upload(page, SAMPLES / "plain.ll", SAMPLES / "gallery.cu")
    expect(heading(page)).to_contain_text("partial waves")
    (tmp_path / "cut.profraw").write_bytes(capture("dense").read_bytes()[:500])
    upload(page, tmp_path / "cut.profraw")
    page.reload()
    expect(page.get_by_test_id("stAlertContentError")).to_contain_text("cut.profraw")
    expect(heading(page)).to_contain_text("partial waves")
    settle(page)
    page.get_by_role("button", name="Remove it").click()
    expect(page.get_by_test_id("stAlertContentError")).to_have_count(0)
    expect(heading(page)).to_contain_text("partial waves")


def test_early_files_wait_and_a_stray_one_is_the_one_to_remove(open_page, tmp_path):
    (tmp_path / "src").mkdir()
    (tmp_path / "src/gallery.cu").write_bytes((SAMPLES / "gallery.cu").read_bytes())
    (tmp_path / "other.proftext").write_text(":ir\nother\n7\n1\n5\n")
    page = open_page("/?files=gone")
    page.get_by_role("button", name="Dismiss").click()
    expect(page.get_by_text("The files of this link are gone")).to_have_count(0)
    settle(page)
    drop(page, tmp_path / "src")
    expect(page.get_by_text("src: waiting for code")).to_be_visible()
    upload(page, IR)
    expect(page.get_by_text("instrumented.ll: waiting for the matching profile")).to_be_visible()
    upload(page, tmp_path / "other.proftext")
    expect(page.get_by_text("other.proftext: no match for instrumented.ll")).to_be_visible()
    settle(page)
    page.get_by_role("button", name="Remove it").click()
    expect(page.get_by_text("other.proftext")).to_have_count(0)
    upload(page, capture("dense"))
    expect(heading(page)).to_contain_text("gallery.cu:40")
    expect(page.get_by_text("Not used")).to_have_count(0)
    upload(page, CASES / "edited-source/k.ll")
    expect(page.get_by_text("k.ll: no match for gallery.profraw")).to_be_visible()
    go_to(page, "Compare")
    expect(page.get_by_text("There is only one run here")).to_be_visible()


def test_a_recordings_parts_wait_for_each_other_and_open_as_it(open_page):
    page = open_page("/")
    settle(page)
    drop(page, RUN / "units", RUN / "sources")
    expect(page.get_by_text("waiting for recording.json and counts")).to_be_visible()
    drop(page, RUN / "counts", RUN / "recording.json")
    expect(heading(page)).to_contain_text("main.cu:12, this loop")
    expect(page.get_by_text("waiting for")).to_have_count(0)
    expect(page.get_by_test_id("stAlertContentError")).to_have_count(0)


def test_drops_that_overlap_all_arrive_and_the_last_is_shown(open_page):
    page = open_page("/")
    before, held = entries(page), []
    page.route("**/drop*", lambda route: held.append(route), times=1)
    for path in (IR, capture("dense"), capture("dense", "sorted.sampling0").parent):
        drop(page, path)
    expect(page.get_by_text("Reading instrumented.ll")).to_be_visible()
    held[0].continue_()
    expect(page.get_by_text("Showing sorted.sampling0, which you just added.")).to_be_visible()
    assert entries(page) == before + 3
    page.get_by_text("Uploaded files").click()
    expect(page.locator(".st-key-uploads button")).to_have_text(
        [re.compile(name) for name in ("sorted.sampling0", "gallery.profraw", "instrumented.ll")]
    )
    page.go_back()
    expect(box(page, "Run")).to_have_value("gallery.profraw")
    expect(heading(page)).to_contain_text("gallery.cu:40")


def test_two_runs_that_came_at_once_are_turned_round_by_one_click(open_page, tmp_path):
    shutil.copy(capture("dense"), tmp_path / "before.profraw")
    shutil.copy(capture("dense", "sorted.sampling0"), tmp_path / "after.profraw")
    page = open_page("/compare")
    upload(page, IR, *tmp_path.glob("*.profraw"))
    expect(box(page, "Base")).to_have_value("after.profraw")
    settle(page)
    page.get_by_role("button", name="Swap").click()
    expect(box(page, "Base")).to_have_value("before.profraw")
    expect(heading(page)).to_contain_text(re.compile("^after.* fewer"))


def test_a_newer_source_of_the_same_name_is_shown_in_place(open_page, tmp_path):
    source = (SAMPLES / "gallery.cu").read_text()
    (tmp_path / "gallery.cu").write_text(source.replace("sum += value[k]", "sum += NEWER[k]"))
    page = open_page("/explore")
    upload(page, IR, capture("dense"), SAMPLES / "gallery.cu")
    expect(page.get_by_text("Showing gallery.profraw")).to_be_visible()
    node(page, "for.body").click()
    expect(page.locator(".source .line.chosen")).to_contain_text("sum += value[k]")
    upload(page, tmp_path / "gallery.cu")
    expect(page.locator(".source .line.chosen")).to_contain_text("sum += NEWER[k]")


def test_hostile_names_stay_text_in_the_app(open_page, tmp_path):
    (tmp_path / "k.ll").write_text(hostile_ir())
    page = open_page("/explore")
    upload(page, tmp_path / "k.ll")
    expect(page.get_by_text("Uploaded files")).to_be_visible()
    page.get_by_placeholder("Find a function").fill("script")
    page.keyboard.press("Enter")
    expect(page.locator(".answer h2")).to_have_text(HOSTILE)
    expect(node(page, "=a|\\N*b*")).to_be_visible()
