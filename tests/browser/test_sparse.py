"""A function too large to draw at once, with wave counts only where it has counters."""

import random
import re

from playwright.sync_api import expect

from tests import simulator
from tests.browser.actions import heading, node, selected, upload
from tests.profile.builders import function, raw_bytes

DIAMONDS = 60
LAST = f"b{3 * DIAMONDS}"


def chain_of_diamonds(folder):
    """Its files, and each block's waves: None where there is no counter."""
    rng = random.Random(1)
    tops = range(0, 3 * DIAMONDS, 3)
    successors = [to for at in tops for to in ([at + 1, at + 2], [at + 3], [at + 3])] + [[]]
    text = simulator.instrumented_function("chain", successors, rng)
    module = simulator.module_of({"chain": text})
    (tallies,) = simulator.simulate(
        module,
        rng,
        wave_size=32,
        rejoin=simulator.Rejoin.POST_DOMINATOR,
        divergence=lambda *_: 1,
    ).values()
    record = simulator.record_of(module.functions["chain"], tallies, simulator.View.SPARSE, 32)
    counts = function(
        "chain", record.lanes, cfg_hash=1, uniform=list(record.uniform), waves=record.waves, size=32
    )
    files = folder / "chain.ll", folder / "chain.profraw"
    files[0].write_text(module.text)
    files[1].write_bytes(raw_bytes(counts))
    counted = re.findall(r"^(b\d+):\ncall void @llvm.instrprof", text, re.MULTILINE)
    waves = {f"b{at}": each.waves for at, each in enumerate(tallies)}
    return files, {label: count if label in counted else None for label, count in waves.items()}


def check_cards(page, waves):
    cards = page.locator(".node:not(.fold)").evaluate_all(
        """nodes => nodes.map(node =>
            [".label", ".figure"].map(part => node.querySelector(part).textContent))"""
    )
    assert {waves[label] is None for label, _ in cards} == {True, False}
    for label, figure in cards:
        assert figure.split()[0] == ("unmeasured" if waves[label] is None else str(waves[label]))


def test_keys_cross_open_and_leave_folds_and_cards_keep_to_what_was_counted(open_page, tmp_path):
    files, waves = chain_of_diamonds(tmp_path)
    page = open_page("/explore")
    upload(page, *files)
    expect(heading(page)).to_have_text("chain")
    page.get_by_role("button", name="Waves", exact=True).click()
    check_cards(page, waves)

    page.locator(".board").focus()
    trail, fold = page.locator(".trail"), page.locator(".node.fold.selected")
    cards = page.locator(".node").count()
    for key, end in (("ArrowDown", LAST), ("ArrowUp", "b0")):
        for _ in range(cards):
            page.keyboard.press(key)
        expect(trail).to_be_empty()
        assert fold.count() or selected(page).text_content() == end
    for _ in range(cards):
        if not fold.count():
            page.keyboard.press("ArrowDown")
    shut = fold.get_attribute("data-box")
    page.keyboard.press("Enter")
    expect(trail).to_contain_text("blocks")
    check_cards(page, waves)
    page.keyboard.press("Backspace")
    expect(fold).to_have_attribute("data-box", shut)
    page.keyboard.press("ArrowDown")
    expect(page.locator(".node.selected")).not_to_have_attribute("data-box", shut)
    expect(trail).to_be_empty()

    page.keyboard.press("/")
    page.keyboard.insert_text(LAST)
    expect(node(page, LAST)).to_be_in_viewport()
