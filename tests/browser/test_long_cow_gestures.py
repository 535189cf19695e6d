"""What each tap on the Long Cow board sends, and what it must not."""

# ruff: noqa: RUF001 (the page has curly apostrophes)

import re

from playwright.sync_api import expect
from server.helpers import PATIENCE, wait_for

from browser.long_cow import END, KeyboardPlayer, Player
from browser.long_cow_tables import cow, draw, table_with, two_herds

LONGHORN = "Longhorn cow, 5 cards long"
IN_THE_BARN = "Highland cow, 2 cards long, guarded by Barn"


def seated(device, table, seat=0, **settings):
    return Player(device(**settings).sit(table, seat))


def expect_cow(player, name, herd="Your herd"):
    expect(player.device.button(name, player.herd(herd))).to_be_visible()


def aim(player, target):
    player.device.tap(f"Choose {target}")


def stop_the_clock(player):
    player.page.clock.install(time=0)
    player.page.clock.pause_at(PATIENCE)


def test_parts_are_picked_in_any_order_and_cross_only_with_a_card(server, device):
    hand = "holstein-head wild-head wild-middle holstein-middle longhorn-tail cow-love"
    table = table_with(server, [hand, ""], draw())
    ana = seated(device, table)
    start = table.look()["step"]

    ana.pick("Wild middle", "Wild head", "Holstein middle")
    ana.button("Lay cow").click(force=True)
    expect(ana.device.toast).to_have_text("A cow needs a tail. Pick one too.")
    ana.pick("Longhorn tail", "Holstein head")
    expect(ana.card("Wild head")).to_be_visible()
    expect(ana.prompt).to_contain_text("These don’t make a cow")
    ana.button("Lay cow").click(force=True)
    expect(ana.device.toast).to_contain_text("no tail that would finish")
    assert table.look()["step"] == start

    ana.pick("Cow Love")
    ana.choose("Lay cow")
    expect_cow(ana, "Longhorn and Holstein cow, 4 cards long")
    parts = table.look()["view"]["players"][0]["herd"][0]["parts"]
    assert parts == ["holstein-head", "wild-middle", "holstein-middle", "longhorn-tail"]


def test_food_guards_and_specials_are_played_and_a_wrong_tap_says_why(server, device):
    hand = "corn wild-middle holstein-middle highland-middle barn branding-iron lasso auctioneer"
    table = two_herds(server, f"{hand} deja-moo cattle-dog")
    ana = seated(device, table)

    ana.pick("Cattle Dog")
    expect(ana.prompt).to_contain_text("Stops any attack")
    expect(ana.device.toast).to_have_text("Keep that card for when you are attacked.")

    ana.pick("Wild middle")
    expect(ana.device.toast).to_contain_text("tap the food card first")
    ana.pick("Corn")
    aim(ana, "your Holstein cow, 3 cards long")
    expect(ana.prompt).to_contain_text("Now tap the middle")
    ana.pick("Highland middle")
    expect(ana.device.toast).to_have_text("That middle is the wrong breed for this cow.")
    ana.pick("Wild middle")
    expect_cow(ana, "Holstein cow, 4 cards long")
    ana.pick("Barn")
    aim(ana, "your Holstein cow, 4 cards long")
    expect_cow(ana, "Holstein cow, 4 cards long, guarded by Barn")

    ana.pick("Branding Iron")
    aim(ana, f"Ben’s {IN_THE_BARN}")
    expect_cow(ana, "Highland cow, 2 cards long", "Ben’s herd")

    ana.pick("Lasso")
    aim(ana, "Ben")
    expect(ana.page.locator("#announcer")).to_contain_text("You grab Ben’s Calf.")
    ana.pick("Auctioneer")
    ana.choose("From the deck")
    expect(ana.device.button("Deck: 5 cards")).to_be_visible()
    ana.pick("Déjà Moo")
    ana.choose("Play it")
    expect(ana.page.get_by_text("An extra turn is coming")).to_be_visible()


def test_an_attack_is_aimed_cancelled_defended_and_allowed(server, device):
    table = two_herds(server, "tornado alien-abduction", "cattle-dog")
    ana, ben = KeyboardPlayer(device().sit(table, 0)), seated(device, table, 1)
    start = table.look()["step"]

    ana.pick("Alien Abduction")
    expect(ana.device.button(re.compile("^Choose"))).to_have_count(1)
    expect(ana.device.button(f"Choose Ben’s {LONGHORN}")).to_be_focused()
    ana.device.tap(IN_THE_BARN)
    expect(ana.device.toast).to_have_text("That cow is safe in its barn.")
    ana.page.keyboard.press("Escape")
    expect(ana.button(END)).to_be_visible()
    assert table.look()["step"] == start

    ben.pick("Cattle Dog")
    expect(ben.prompt).to_contain_text("Not yet: we are waiting for Ana.")
    ana.pick("Alien Abduction")
    aim(ana, f"Ben’s {LONGHORN}")
    # Five cards, Longest Cow and Biggest Herd.
    expect(ben.prompt).to_contain_text("Ana’s aliens want your cow! 10 points are at stake.")
    ben.device.assert_accessible()
    ben.choose("Stop it: Cattle Dog")

    expect(ana.button(END)).to_be_visible()
    ana.pick("Tornado")
    aim(ana, f"Ben’s {LONGHORN}")
    ana.choose("Wild middle")
    expect(ben.prompt).to_contain_text("after your Wild middle")
    expect(ben.prompt.get_by_role("button")).to_have_text(["Oh no! Go on"])
    ben.choose("Oh no! Go on")
    expect_cow(ben, "Longhorn cow, 4 cards long")
    assert ben.device.announced.count("A Wild middle blows out of your cow.") == 1


def test_taking_from_the_pile_undoing_the_end_of_a_turn_and_discarding(server, device):
    table = table_with(server, ["highland-head corn lasso barn", ""], [], hand_limit=3)
    ana = seated(device, table)

    ana.pick("Corn")
    expect(ana.device.toast).to_have_text("First draw, or take a cow part from the pile.")
    ana.device.tap("Discard pile: 1 card")
    ana.device.tap("Highland tail, can be taken")
    ana.device.assert_accessible()
    ana.device.tap("Take this card")
    expect(ana.button(END)).to_be_visible()
    start = table.look()["step"]

    stop_the_clock(ana)
    ana.choose(END)
    ana.page.clock.run_for(3000)
    ana.choose("Undo")
    ana.page.clock.run_for(3000)
    expect(ana.button(END)).to_be_visible()
    assert table.look()["step"] == start

    ana.choose(END)
    ana.page.clock.run_for(4000)
    ana.page.clock.resume()
    expect(ana.prompt).to_contain_text("You may keep 3 cards. Pick 2 to discard.")
    ana.pick("Corn", "Lasso", "Barn")
    ana.choose("Discard 2 cards")
    expect(ana.device.status).to_have_text("Ben’s turn")
    assert table.look()["view"]["discard"] == ["barn", "lasso"]


def test_a_record_that_stops_halfway_through_a_cow_can_be_played_on(server, device):
    table = table_with(server, [cow("holstein", 1), ""], [*draw(), "lay holstein-head"])
    ana = seated(device, table)

    ana.pick("Holstein tail")

    expect_cow(ana, "Holstein cow, 2 cards long")


def test_a_saucer_carries_off_an_abducted_cow_and_holds_still_for_reduced_motion(server, device):
    table = two_herds(server, "alien-abduction", steps=["play alien-abduction", "target p2 c1"])
    ben = seated(device, table, 1, speed="normal", reduced_motion="no-preference")
    saucer = ben.page.locator(".lc-art-saucer")
    stop_the_clock(ben)

    ben.choose("Oh no! Go on")
    wait_for(lambda: ben.page.clock.run_for(50) or saucer.count(), "the saucer")

    expect(saucer).to_have_css("animation-name", "lc-visit")
    ben.page.emulate_media(reduced_motion="reduce")
    expect(saucer).to_have_css("animation-name", "none")
    ben.page.clock.run_for(3000)
    expect(ben.device.button(LONGHORN)).to_have_count(0)
