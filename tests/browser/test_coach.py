"""Hints, the tutor, and the set-up screen."""

import re

import pytest
from coach.helpers import BEFORE_THE_CHOICE
from playwright.sync_api import expect

from browser.coaching import assert_usable, cosmic_table, press, region
from browser.cosmic_cows import pull_button
from browser.device import SMALL_PHONE
from browser.long_cow_tables import two_herds


@pytest.fixture
def server(coaching_server):
    return coaching_server


def test_a_hint_is_shown_on_the_dice_and_lasts_one_move(device, server):
    ana = device(size=SMALL_PHONE).sit(cosmic_table(server, BEFORE_THE_CHOICE), 0)
    press(ana, "Hint")
    hint = region(ana, "Hint")
    expect(hint.get_by_role("button").first).to_have_accessible_name("Best Pair 100% to win")
    expect(hint).to_contain_text("Pulls the 6 cow into the Win Zone. Wins the game!")
    expect(pull_button(ana, "Pair")).to_have_class(re.compile("advised"))
    assert any(line.startswith("Best: Pair.") for line in ana.announced)
    assert_usable(ana)

    hint.get_by_role("button").nth(1).press("Enter")
    expect(ana.page.locator(".cc-die.advised").first).to_be_visible()
    expect(hint).to_contain_text("to win")
    pull_button(ana, "Pair").click()
    expect(hint).to_have_count(0)


def test_between_people_a_hint_needs_the_host_and_is_seen_by_all(device, server):
    table = two_herds(server, "alien-abduction", spare=4)
    ana, ben = device(size=SMALL_PHONE, locale="es").sit(table, 0), device().sit(table, 1)
    expect(ana.button("Pista")).to_have_count(0)
    table.post("/switches", {"hints": True}, table.host)
    ana.tap("Pista")
    ana.tap(re.compile("Ovni a la vaca de 5 de Ben"), region(ana, "Pista"))
    expect(region(ana, "Pista")).to_contain_text("Le quita 10 puntos a Ben.")
    expect(ana.page.locator(".lc-animal.advised")).to_be_in_viewport()
    expect(ben.page.locator(".ticker")).to_contain_text("Ana got a hint.")
    ana.assert_accessible()
    ana.assert_in_reach()
    table.post("/resign", token=table.tokens[1])
    expect(region(ana, "Pista")).to_have_count(0)


def test_the_tutor_offers_three_ways_on(device, server):
    table = cosmic_table(server, BEFORE_THE_CHOICE, "human")
    table.post("/switches", {"hints": True}, table.host)
    ana = device(size=SMALL_PHONE).sit(table, 0)
    ana.tap("Menu")
    ana.page.get_by_role("switch", name="Tutor").click()
    ana.tap("Close")
    straight = pull_button(ana, "Small Straight")

    straight.click()
    expect(ana.sheet).to_contain_text("Blunder")
    assert_usable(ana)
    ana.tap("Think again")
    straight.click()
    ana.tap("Show me")
    expect(pull_button(ana, "Pair")).to_have_class(re.compile("advised"))
    assert table.look()["step"] == len(BEFORE_THE_CHOICE)

    straight.click()
    ana.tap("Play anyway")
    expect(ana.status).to_have_text("Player 2\u2019s turn")


def test_a_position_is_set_up_and_shared_by_its_address(device):
    ana = device(size=SMALL_PHONE).visit()
    ana.tap("Coach", region(ana, "Cosmic Cows"))
    ana.tap(re.compile("^Set up a position"))
    advice = region(ana, "The coach\u2019s advice")
    expect(advice).to_contain_text("to win")
    ana.page.get_by_label("Cow to move").select_option(label="Beam 5")
    for _ in range(4):
        press(ana, "Move her towards White")
    ana.page.get_by_role("group", name="Dice").get_by_role("button").nth(2).click()
    ana.page.get_by_role("radio", name="0", exact=True).check()
    expect(ana.page).to_have_url(re.compile(r"#position=0,0,0,0,4,0,0,0,0\+p1\+22556\+0$"))
    expect(advice).to_contain_text("Pulls the 5 cow into the Win Zone.")
    assert_usable(ana)

    ana.tap("Share this position")
    ben = device()
    ben.page.goto(ana.sheet.get_by_role("textbox").input_value())
    expect(region(ben, "The coach\u2019s advice")).to_contain_text("Pulls the 5 cow into the Win")
    ben.visit("#position=moo")
    expect(ben.toast).to_contain_text("fresh board")


@pytest.mark.parametrize("locale", ["en", "es", "fr"])
def test_an_open_hint_leaves_the_dice_and_pulls_on_a_small_phone(device, server, locale):
    table = server.table(seats=("human", "casual"), actions=["start 5 3", "roll 12266"])
    ana = device(size=SMALL_PHONE, locale=locale).sit(table, 0)
    ana.page.locator(".coach-hint-button").click()
    for index, cow in enumerate("226"):
        ana.page.locator(".coach-choice").nth(index).click()
        expect(ana.page.locator(".coach-reason")).to_contain_text(
            re.compile(rf"{cow} cow|del? {cow}|du {cow}")
        )
        assert ana.out_of_sight(".coach-hint, .cc-sky, .cc-controls button") == []


def test_a_swipe_over_a_position_scrolls_and_a_tap_can_be_undone(device):
    ana = device(size=SMALL_PHONE).visit("#position=0,0,0,0,0,0,0,0,0+p1+22456+2")
    expect(region(ana, "The coach\u2019s advice")).to_contain_text("to win")
    cow = ana.page.locator("[data-beam='0'] .cc-cow").bounding_box()
    x, y = cow["x"] + cow["width"] / 2, cow["y"] + cow["height"] / 2
    glass = ana.context.new_cdp_session(ana.page)
    for kind, up in [("touchStart", 0), *[("touchMove", up) for up in range(20, 120, 20)]]:
        glass.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y - up}]}
        )
    ana.page.wait_for_function("() => scrollY > 0")
    glass.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    expect(ana.button("Undo")).to_be_disabled()

    ana.page.locator("[data-beam='0'] .cc-space").nth(13).tap(force=True)
    expect(ana.page).to_have_url(re.compile("position=5,0,"))
    ana.tap("Undo")
    expect(ana.page).to_have_url(re.compile("position=0,0,"))
