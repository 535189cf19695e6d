"""The trade, free wilds, head starts in points and locked cows, at the table."""

import re

from playwright.sync_api import expect

from browser.device import SMALL_PHONE
from browser.lobby import table_of
from browser.long_cow import Player
from browser.long_cow_tables import table_with, two_herds
from browser.test_read_aloud import hears, listener

HANDS = ["lasso corn barn", "tornado water auctioneer", "rustler veterinarian deja-moo"]


def give(player, *cards):
    player.pick(*cards)
    player.choose("Pass them on")


def test_everyone_picks_at_once_and_only_giver_and_receiver_see_a_card(device, server):
    table = table_with(server, HANDS, [], cattle_trade=True)
    ana, ben = (Player(device(size=SMALL_PHONE).sit(table, seat)) for seat in (0, 1))
    cy = Player(listener(device).sit(table, 2))
    screen = device().visit(f"t/{table.id}#screen")
    ana.choose("Trade")
    give(cy, "Rustler", "Veterinarian")
    expect(cy.button("Undo")).to_be_visible()
    ben.pick("Tornado")
    ben.device.assert_in_reach()
    give(ana, "Lasso", "Corn")
    expect(screen.page.get_by_role("img", name="Has picked")).to_have_count(1)
    give(ben, "Water")

    expect(ana.card("Rustler")).to_be_visible()
    hears(cy.device, "Ben passes 2 cards to Cy.")
    assert "Tornado" not in " ".join(cy.page.evaluate("spoken"))
    told = "You pass Ben: Corn and Lasso.|Ben passes 2 cards to Cy.|Cy passes you: Rustler and Vet"
    assert told in "|".join(ana.device.announced)
    assert not re.search("(?i)tornado|water", ana.page.locator("body").inner_html())
    expect(screen.page.locator(".side-log")).to_contain_text("a cattle trade")
    assert not re.search("(?i)lasso|tornado|rustler", screen.page.locator("body").inner_html())


def test_a_shared_device_is_handed_round_a_trade(device, server):
    table = table_with(server, HANDS[:2], ["trade"], cattle_trade=True)
    shared = device().sit(table, 0, 1)
    shared.tap("I\u2019m Ana")
    give(Player(shared), "Lasso", "Corn")
    shared.tap("I\u2019m Ben")
    expect(Player(shared).card("Tornado")).to_be_visible()
    assert not re.search("(?i)lasso|corn", shared.page.locator("body").inner_html())
    give(Player(shared), "Tornado", "Water")
    shared.tap("I\u2019m Ana")
    expect(Player(shared).card("Tornado")).to_be_visible()


def test_a_free_wild_joins_a_cow_whether_or_not_it_could_begin_one(device, server):
    table = two_herds(server, "wild-middle wild-middle wild-head wild-tail", free_wilds=True)
    ana = Player(device().sit(table, 0))
    ana.pick("Wild middle")
    ana.choose("Add to a cow")
    ana.device.tap("Choose your Holstein cow, 3 cards long")
    expect(ana.device.button("Holstein cow, 4 cards long")).to_be_visible()
    ana.pick("Wild head", "Wild tail")
    ana.choose("Lay cow")
    expect(ana.card("Wild head")).to_have_count(0)
    ana.pick("Wild middle")
    ana.device.tap("Choose your Holstein cow, 4 cards long")
    expect(ana.device.button("Holstein cow, 5 cards long")).to_be_visible()


def test_the_german_edition_is_offered_by_name(device, server):
    ana = device().visit("#new=long-cow&with=bots")
    ana.page.get_by_role("radio", name="German edition").check()
    ana.tap("Start the game")
    assert table_of(ana, server).get("/rules").json()["preset"] == "german"


def test_a_cow_is_locked_in_on_the_board(device, server):
    options = {"lock_in": True, "cows": [7, 0, 0, 0, 0, 0, 0, 0, 0]}
    ana = device().sit(server.table(options=options, script=["start 5 3", "roll 11356"]), 0)
    expect(ana.page.locator(".cc-space .cc-padlock")).to_have_count(16)
    ana.page.get_by_role("button", name=re.compile("^Pair")).click()
    expect(ana.page.locator("[data-beam='0'] .cc-cow .cc-padlock")).to_be_visible()
    assert "Click! Now the 1 cow is locked in." in ana.announced


def test_fair_rules_follow_the_number_of_players_and_five_need_none(device, server):
    for players, preset in ("4", "fair"), ("5", None):
        ana = device().visit("#new=long-cow&with=bots")
        ana.page.get_by_role("radio", name="Fair").check()
        ana.page.get_by_role("radio", name=players, exact=True).check()
        ana.tap("Start the game")
        rules = table_of(ana, server).get("/rules").json()
        assert (rules["preset"], len(rules["changes"])) == (preset, int(preset is not None))
