import re

from playwright.sync_api import expect

from tests.browser.actions import (
    box,
    choose,
    heading,
    node,
    selected,
    settle,
    upload,
)
from tests.support import CASES, SAMPLES, needs, run_tool


def test_the_audit_opens_on_the_first_loss_and_follows_a_block(open_page):
    page = open_page("/audit?audit.block=entry")
    expect(page.locator(".answer")).to_contain_text("The first loss is in")
    expect(page.locator(".pane")).to_have_count(2)
    expect(page.locator(".upper").get_by_text("Its count of").first).to_be_in_viewport()
    first = page.locator(".pane header b").nth(1).inner_text()
    settle(page)
    page.get_by_role("button", name="Next pass").click()
    expect(page.locator(".pane header b").nth(1)).not_to_have_text(first)
    expect(selected(page)).to_have_text("entry")
    page.get_by_role("button", name="First loss").first.click()
    expect(page.locator(".pane header b").nth(1)).to_have_text(first)

    row = page.locator("tr.link", has=page.locator("td.prose")).last
    name = row.locator("td.code").first.inner_text()
    row.click()
    expect(heading(page)).to_contain_text(name)
    expect(heading(page)).to_be_in_viewport()


def test_each_sample_can_be_chosen(open_page):
    page = open_page("/audit")
    choose(page, "Sample to audit", "Before and after a pass")
    expect(node(page, "NodeBlock")).to_contain_text("new")
    choose(page, "Sample to audit", "An OpenMP region merge")
    expect(heading(page)).to_contain_text("entry count is missing, but should be 200")
    expect(page.get_by_text("no entry count: should be 200")).to_be_in_viewport()


def test_auditing_two_uploaded_files(open_page):
    page = open_page("/audit")
    upload(page, SAMPLES / "audit/lower-switch/after.ll", SAMPLES / "audit/lower-switch/before.ll")
    expect(page.locator(".answer h2")).to_contain_text("shade")
    expect(node(page, "NodeBlock")).to_contain_text("new")
    page.get_by_placeholder("Find block or line").fill("if.end")
    expect(page.locator(".lower .line.removed").first).to_contain_text("switch")
    expect(box(page, "Before")).to_have_value("before.ll")
    page.get_by_role("button", name="Swap").click()
    expect(box(page, "Before")).to_have_value("after.ll")
    expect(node(page, "NodeBlock")).to_contain_text("removed")
    expect(heading(page)).to_contain_text("backwards")
    expect(heading(page)).to_be_in_viewport()


@needs("opt-22")
def test_each_drop_of_dumps_or_a_log_is_the_one_opened(open_page, tmp_path):
    passes = "-passes=lower-switch,simplifycfg,instcombine<no-verify-fixpoint>"
    dumps = ["-print-after-all", "-print-module-scope", "-filter-print-funcs=_Z5shadeiPKiPKfPf"]
    ir = SAMPLES / "dense/annotated.ll"
    run_tool("opt-22", passes, *dumps, f"-ir-dump-directory={tmp_path}", "-disable-output", ir)
    page = open_page("/")
    upload(page, *tmp_path.iterdir())
    expect(page.get_by_role("button", name="Next pass")).to_be_visible()
    expect(box(page, "Audit")).to_have_value(re.compile(r"\d+ dumps"))
    upload(page, SAMPLES / "audit/O2.log.gz")
    expect(page.get_by_text("Showing O2.log.gz")).to_be_visible()
    expect(box(page, "Audit")).to_have_value("O2.log.gz")


def test_a_log_that_ends_early_says_so_and_gives_no_share(open_page):
    page = open_page("/audit")
    upload(page, CASES / "crashed-log/cut.log.gz")
    expect(heading(page)).to_contain_text("cut short")
    rows = page.get_by_test_id("stSidebar").locator("tr.link", has_text="unknown")
    expect(rows).to_have_count(4)
    rows.filter(has_text="reduce_sequential").click()
    expect(page.locator(".answer")).to_contain_text(re.compile("reduce_sequential: .* unknown"))
    expect(page.locator(".pane")).to_have_count(0)
    settle(page)
    expect(page.get_by_test_id("stException")).to_have_count(0)
