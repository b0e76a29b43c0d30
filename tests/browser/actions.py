"""What a user does on a page."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect


def node(page, label):
    return page.locator(".node").filter(
        has=page.locator(".label", has_text=re.compile(f"^{re.escape(label)}$"))
    )


def selected(page):
    return page.locator(".node.selected .label").first


def camera(page):
    return page.locator(".stage").evaluate_all("stages => stages.map(s => s.style.transform)")


def settle(page):
    expect(page.get_by_role("link", name="Audit")).to_be_attached()
    expect(page.locator("input[type=file]")).to_be_attached()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")


def upload(page, *paths):
    settle(page)
    before = page.url
    page.locator("input[type=file]").set_input_files(paths)
    expect(page).not_to_have_url(before)


def visit(page, url):
    """Keeps only the tab's files. `url` has a query."""
    files = re.search(r"files=[^&]+", page.url)[0]
    page.goto(urljoin(page.url, f"{url}&{files}"))


def heading(page):
    return page.locator(".answer h2")


def box(page, title):
    return page.get_by_role("combobox", name=re.compile(f"{title}$"))


def choose(page, title, option):
    settle(page)
    box(page, title).click()
    page.get_by_role("option", name=option, exact=True).click()


def entries(page):
    settle(page)
    return page.evaluate("history.length")


def go_to(page, title):
    settle(page)
    page.get_by_role("link", name=title).click()


def drag(page, dx, dy):
    area = page.locator(".canvas").first.bounding_box()
    x, y = area["x"] + 12, area["y"] + 12
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + dx, y + dy, steps=3)
    page.mouse.up()


def remove(page, name):
    settle(page)
    page.get_by_text("Uploaded files").click()
    opening = "list => list.closest('details').getAnimations().length"
    while page.locator(".st-key-uploads").evaluate(opening):
        page.wait_for_timeout(50)
    page.locator(".st-key-uploads").get_by_text(name, exact=True).click()
