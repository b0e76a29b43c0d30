import re
import shutil

from playwright.sync_api import expect

from tests.browser.actions import go_to, heading, settle, upload
from tests.recordings.support import RUN, on_gpu


def test_a_dropped_recording_is_marked_on_every_page_and_offers_its_settings(open_page, tmp_path):
    page = open_page("/")
    upload(page, shutil.make_archive(tmp_path / "run1", "zip", RUN))
    expect(heading(page)).to_contain_text("main.cu:12, this loop")
    expect(page.locator(".answer .marks")).to_contain_text("emulated")
    expect(page.get_by_text("Counts: emulated").first).to_be_visible()

    page.locator("tr", has_text="this indirect call").click()
    expect(heading(page)).to_have_text("pick")
    expect(page.locator(".source")).to_contain_text("callees[threadIdx.x < 8](out);")
    expect(page.locator(".answer .marks")).to_contain_text("emulated")

    go_to(page, "Compare")
    expect(page.locator(".stage")).to_have_count(3)
    expect(page.locator(".answer")).to_contain_text("-offload-pgo-sampling=")
    expect(page.locator(".answer .marks")).to_contain_text("emulated")

    go_to(page, "Audit")
    expect(page.get_by_text("Drop in IR from before and after a pass")).to_be_visible()


def test_a_recording_from_a_gpu_is_nowhere_called_emulated(open_page, tmp_path):
    page = open_page("/")
    upload(page, shutil.make_archive(tmp_path / "run1", "zip", on_gpu(tmp_path / "run")))

    def check(shown):
        expect(page.locator(shown).first).to_be_visible()
        settle(page)

        expect(page.get_by_text(re.compile("emulat|ideal reconv", re.IGNORECASE))).to_have_count(0)

    expect(heading(page)).to_contain_text("main.cu:12, this loop")
    check(".js-plotly-plot")
    page.get_by_role("button", name="Show me").click()
    page.get_by_role("tab", name="Details").click()
    expect(page.locator(".details .origin", has_text="recorded").first).to_be_visible()
    check(".viewer")
    go_to(page, "Source")
    check(".listing")
    go_to(page, "Compare")
    check(".several .stage")


def test_an_inlined_function_is_found_by_name(open_page):
    page = open_page("/explore?run=pathtracer")
    search = page.get_by_placeholder("Find a function")
    search.fill("nearest")
    page.get_by_role("button", name="Look among inlined functions").click()
    expect(heading(page)).to_contain_text("nearest, inlined in render")
    expect(page.locator(".answer")).to_contain_text("runs only where it was inlined")
    expect(page.locator(".upper .stack")).to_contain_text("nearest")
    search.fill("distance")
    search.press("Enter")
    expect(page.get_by_text("distance@shapes.cuh:14")).to_be_visible()
