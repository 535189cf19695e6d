"""Each trouble gets a message, and never an endless spinner."""

import re

from browser.lobby import choose
from playwright.sync_api import expect

from pocket.hosting import edit
from pocket.playing import OPENING, move, open_table, record_of, wait_until_kept


def failure(phone):
    return phone.page.locator(".pocket-failure")


def test_a_first_download_that_is_cut_short_says_so_and_starts_again(phone, host):
    host.cut_short = "libraries.bin"
    ana = phone().visit()
    expect(failure(ana)).to_contain_text("The download stopped")
    host.cut_short = None
    ana.tap("Try again")
    choose(ana, "long-cow", "Play a bot")
    ana.tap(re.compile("Buttercup"))
    expect(ana.page.locator(".pocket-progress")).to_be_visible()
    expect(ana.status).to_have_text("Your turn")
    expect(ana.page.locator(".pocket-progress")).to_have_count(0)


def test_a_browser_that_cannot_run_it_or_died_starting_it_is_told(phone):
    old = phone()
    old.context.add_init_script("delete globalThis.WebAssembly")
    expect(failure(old.visit())).to_contain_text("iOS 16.4")

    killed = phone()
    killed.context.add_init_script("localStorage['mooove.booting'] ??= 'true'")
    expect(failure(killed.visit())).to_contain_text("closed while it was starting")
    killed.assert_accessible()
    assert killed.page.evaluate("localStorage['mooove.booting']") == "false"


def test_forbidden_storage_is_one_message(phone, host):
    edit(host.site, "pocket/store.js", 'open("mooove", STORES.length)', 'open("mooove", 0)')
    expect(failure(phone().visit())).to_contain_text("does not let mooove keep games")


def test_full_storage_refuses_the_move_and_keeps_the_game(phone, host):
    adding = "export const append = (rows, values) =>"
    full = 'Promise.reject(new DOMException("", "QuotaExceededError"))'
    edit(
        host.site, "pocket/store.js", adding, f'{adding} rows[0]?.[3].includes("keep 6") ? {full} :'
    )
    ana = phone().visit()
    table = open_table(ana, "cosmic-cows", actions=OPENING)
    assert move(ana.page, table, 2, "keep 6") == "device-full"
    expect(ana.toast).to_have_text(re.compile("storage is full"))
    assert record_of(ana.page, table)["actions"] == OPENING
    assert move(ana.page, table, 2, "keep 22") is None


def test_a_new_build_waits_for_the_game_to_be_left_and_then_opens_it(phone, host):
    ana = phone().visit()
    wait_until_kept(ana)
    table = open_table(ana, "cosmic-cows", actions=OPENING)
    entry = ana.page.locator("script[type=module]")
    old, new = entry.get_attribute("src"), host.publish_again()
    ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ana.page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.ready;
      while (!registration.waiting) await new Promise((next) => setTimeout(next, 50));
    }""")
    ana.page.wait_for_timeout(2500)
    assert entry.get_attribute("src") == old

    host.is_down = True
    ana.page.go_back()
    expect(entry).to_have_attribute("src", f"./{new}/main.js")
    ana.tap(re.compile("Cosmic Cows.*turn"))
    assert record_of(ana.page, table)["actions"] == OPENING
    assert [name.split()[-1] for name in ana.page.evaluate("caches.keys()")] == [new]
