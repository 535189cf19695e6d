"""Whole games of Long Cow in the browser."""

import re
from functools import partial

from playwright.sync_api import expect
from server.helpers import wait_for

from browser.device import DESKTOP
from browser.long_cow import SHORT_DECK, KeyboardPlayer, Player, play_to_the_end


def assert_scores_add_up(device, table):
    scores = sorted(table.look()["table"]["outcome"]["scores"], reverse=True)
    cards = device.page.locator(".score-card")
    expect(cards.locator(".score-total")).to_have_text([str(score) for score in scores])
    for card, score in zip(cards.all(), scores, strict=True):
        assert sum(map(int, card.locator("li > span:last-child").all_inner_texts())) == score


def test_a_whole_game_against_two_bots_by_tapping(server, device):
    deck = {**SHORT_DECK, "rustler": 1, "highland-head": 3, "highland-tail": 3}
    table = server.table("long-cow", ["casual", "human", "casual"], options={"deck": deck})
    phone = device().sit(table, 1)

    play_to_the_end(Player(phone))

    assert_scores_add_up(phone, table)


def test_a_whole_game_by_keyboard_through_roles_and_names(server, device):
    table = server.table("long-cow", ["human", "casual"], options={"deck": SHORT_DECK})
    ana = device(size=DESKTOP, has_touch=False).sit(table, 0)

    play_to_the_end(KeyboardPlayer(ana))

    assert_scores_add_up(ana, table)
    assert ana.announced.count("The cows have come home. The game is over.") == 1


def test_the_guided_game_is_won_by_following_the_outlines(device):
    ana = device().visit()
    ana.button("Learn to play").last.click()
    lesson = ana.page.get_by_role("region", name="Lesson")
    onward = ana.button("Next", lesson)
    finished = ana.button("Play a real game")
    outlined = {
        place: ana.page.locator(f"{place} .advised{ready}")
        for place, ready in [
            ("dialog", ""),
            (".lc-hand", ".lc-usable"),
            (".lc-pasture", ".lc-target"),
            (".lc-prompt", ""),
        ]
    }
    controls = [onward, *outlined.values(), finished]
    is_done_with = "(one) => !(one.isConnected && one.matches('.advised'))"
    taught = set()

    def next_control():
        return next((each for each in controls if each.count()), None)

    while (control := wait_for(next_control, "something to tap")) is not finished:
        taught.add(lesson.inner_text())
        if "Tap the Corn" in lesson.inner_text():
            expect(ana.page.locator(".advised")).to_have_count(1)
        tapped = control.first.element_handle()
        control.first.click()
        if control is outlined["dialog"]:
            wait_for(partial(tapped.evaluate, is_done_with), "the sheet to move on")
        if control is outlined[".lc-pasture"]:
            expect(control).to_have_count(0)

    assert len(taught) == 17
    expect(ana.status).to_have_text(re.compile("You win"))
    expect(Player(ana).herd().get_by_role("img", name="14 points")).to_be_visible()
