"""Every screen around the boards: no axe-core finding, and no control lost on a small screen."""

import re

from playwright.sync_api import expect
from server.helpers import SHORT_COSMIC

from browser.device import DESKTOP, LANDSCAPE, SMALL_PHONE
from browser.lobby import choose, host

LONG_NAME = "Wilhelmina Wolkenkuckuck"


def check(device):
    device.assert_accessible()
    device.assert_in_reach()
    device.double_text()
    device.assert_in_reach()
    device.double_text(False)
    device.resize(LANDSCAPE)
    device.assert_in_reach()
    device.resize(SMALL_PHONE)


def check_sheet(device, opener):
    device.button(opener).first.click()
    expect(device.sheet).to_be_visible()
    check(device)
    device.page.keyboard.press("Escape")


def on_the_home_network(device, server):
    facts = {**server.get("/api/server").json(), "url": "http://192.168.100.123:8668/"}
    device.page.route("**/api/server", lambda route: route.fulfill(json=facts))
    return device


def test_the_lobby(device, server):
    ana = on_the_home_network(device(size=SMALL_PHONE), server)
    table = server.table()
    ana.hold({"id": table.id, "tokens": [table.tokens[0]]})
    expect(ana.visit().button("Remove this game")).to_be_visible()
    check(ana)
    for opener in ("Play a bot", "Language and settings", "Invite phones"):
        check_sheet(ana, opener)


def test_planning_a_table(device):
    ana = device(size=SMALL_PHONE).visit()
    choose(ana, "long-cow", "One device")
    ana.page.get_by_role("radio", name="5").check()
    ana.page.get_by_role("combobox", name="Seat 3").select_option("expert")
    ana.tap("House rules")
    ana.sheet.get_by_text("Deck").click()
    ana.tap("More: Rustler")
    check(ana)
    ana.tap("Done")
    check(ana)


def test_the_waiting_room(device, server):
    seats = ["human", "human", "human", "casual"]
    table = server.table("long-cow", seats, sit=False, hold=True, options={"hand_limit": 8})
    table.sit("Ana")
    table.sit(LONG_NAME)
    check(device(size=SMALL_PHONE).sit(table))
    ana = host(on_the_home_network(device(size=SMALL_PHONE), server), table)
    check(ana)
    table.sit("Cy")
    expect(ana.button("Cy")).to_be_visible()
    check(ana)


def test_around_the_board(device, server):
    table = server.table("long-cow", sit=False)
    table.sit(LONG_NAME)
    table.sit("Ben")
    check(device(size=SMALL_PHONE).sit(table, 0, 1))
    ana = host(device(size=SMALL_PHONE), table)
    for opener in ("Menu", "Say something", re.compile("What happened")):
        check_sheet(ana, opener)
    ana.resize(DESKTOP)
    ana.assert_accessible()
    ana.visit(f"t/{table.id}#screen").assert_accessible()


def test_the_end(device, server):
    table = server.table(options=SHORT_COSMIC)
    table.play()
    ana = device(size=SMALL_PHONE).sit(table, 0)
    check(ana)
    ana.tap("See the board")
    expect(ana.button("See the results")).to_be_focused()


def test_the_keyboard_alone_reaches_a_game(device):
    ana = device().visit()

    def press(name):
        target = ana.button(name).last
        for _ in range(40):
            if target.evaluate("(button) => button === document.activeElement"):
                break
            ana.page.keyboard.press("Tab")
        expect(target).to_be_focused()
        ana.page.keyboard.press("Enter")

    press("One device")
    press("Start the game")
    press("Player 2")
    press(re.compile("m Player"))
    expect(ana.page.locator(".board-area :focus")).to_have_count(1)
