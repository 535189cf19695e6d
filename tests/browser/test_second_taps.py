"""A second tap costs nothing, and a deliberate one is never lost."""

import itertools
import re

import pytest
from playwright.sync_api import expect
from server.helpers import wait_for

from browser import cosmic_cows
from browser.lobby import choose
from browser.long_cow import END, SHORT_DECK, Player
from browser.long_cow_tables import draw, table_with, two_herds

TAKE_DEVICE = re.compile("^I.m ")
DICE = ["start 5 3", "roll 12256", "keep none", "roll 13346", "keep none", "roll 11456"]

# Long enough, as a rule, for the next button to be there. No result depends on it.
REDRAW_MS = 60


def spot(control, across=0.5, down=0.5):
    control.first.click(trial=True)
    box = control.first.bounding_box()
    return box["x"] + across * box["width"], box["y"] + down * box["height"]


class Finger:
    """Taps all over each control. A bouncing one taps again, at once or after the redraw."""

    def __init__(self, device, bounces):
        self.device = device
        self.bounces = bounces
        self.places = itertools.cycle([(0.5, 0.5), (0.15, 0.8), (0.85, 0.25), (0.15, 0.5)])
        self.waits = itertools.cycle([REDRAW_MS, REDRAW_MS, 0])

    def press(self, control):
        point = spot(control, *next(self.places))
        self.device.tap_at(point)
        if self.bounces:
            self.device.page.wait_for_timeout(next(self.waits))
            self.device.tap_at(point, after=300)


def long_cow_move(device, finger):
    player = Player(device)
    player.press = finger.press
    if device.button(TAKE_DEVICE).count():
        finger.press(device.button(TAKE_DEVICE))
        wait_for(player.has_move, "the hand")
    elif player.has_move():
        player.move()


def cosmic_cows_move(device, finger):
    """Holds the highest die and rolls once, and then pulls if it can."""
    now = cosmic_cows.offer(device)
    if not now or now.get("over"):
        return
    if now.get("must_throw"):
        finger.press(cosmic_cows.roll_button(device))
        return
    if now["may_roll"] and not any(now["held"]):
        finger.press(cosmic_cows.dice(device).nth(now["faces"].index(max(now["faces"]))))
    pulls = device.page.locator(".cc-pull[aria-disabled=false]")
    has_rolled = any(now["held"]) or not now["may_roll"]
    finger.press(pulls if has_rolled and now["may_pull"] else cosmic_cows.roll_button(device))


GAMES = {
    "cosmic-cows": (["human", "casual"], {"reach": 3, "zone": 1}, cosmic_cows_move),
    "long-cow": (["human", "human"], {"deck": SHORT_DECK, "starting_hand": 11}, long_cow_move),
}


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_goes_the_same_with_every_tap_doubled(server, device, game):
    seats, options, move = GAMES[game]

    def record_of_a_game(bounces):
        table = server.table(game, seats, options=options)
        phone = device().sit(table, *table.tokens)
        finger = Finger(phone, bounces)
        wait_for(lambda: move(phone, finger) or phone.button("Rematch").count(), "the end", 300)
        return table.get("/record").json()

    assert record_of_a_game(bounces=True) == record_of_a_game(bounces=False)


def test_the_end_of_a_turn_is_not_under_a_slow_second_tap_and_can_be_undone(server, device):
    table = two_herds(server, "", steps=["end", *draw(), "end"])
    ana = Player(device().sit(table, 0))
    for card, button in [(None, "Draw 2"), ("Calf", "Play it")]:
        if card:
            ana.pick(card)
        point = spot(ana.button(button))
        ana.device.tap_at(point)
        ana.button(END).wait_for()
        ana.device.tap_at(point, after=600)
        assert ana.prompt.get_attribute("data-prompt") == "play"

    ana.device.tap_at(point, after=200)
    expect(ana.prompt).to_contain_text("You can still play a card.")
    ana.choose("Undo")
    assert table.look()["to_act"] == 0


def test_a_second_tap_neither_opens_the_next_hand_nor_answers_an_attack(server, device):
    attack = ["play alien-abduction", "target p2 c1"]
    shared = device().sit(two_herds(server, "alien-abduction", "cattle-dog", attack), 0, 1)
    point = spot(shared.button(TAKE_DEVICE), 0.1, 0.9)
    shared.tap_at(point)
    shared.button("Let it happen").wait_for()
    shared.tap_at(point, after=300)
    shared.tap("Stop it: Cattle Dog")
    expect(shared.status).to_have_text("Pass to Ana")

    shared = device().sit(table_with(server, ["corn", "corn"], draw("corn corn")), 0, 1)
    shared.tap(TAKE_DEVICE)
    point = spot(shared.button(END), 0.05)
    shared.tap_at(point)
    shared.button(TAKE_DEVICE).wait_for()
    shared.tap_at(point, after=300)
    shared.tap(TAKE_DEVICE)


def test_a_sheet_and_a_lesson_stay_under_a_second_tap(device):
    ana = device().visit()
    point = spot(ana.button("Language and settings"))
    ana.tap_at(point)
    ana.tap_at(point, after=150)
    ana.tap("Close")

    choose(ana, "cosmic-cows", "Learn to play")
    point = spot(ana.button("Next"))
    ana.tap_at(point)
    ana.tap_at(point, after=150)
    assert ana.page.evaluate("JSON.parse(localStorage['mooove.tables'])[0].lesson") == 1


def test_a_quick_player_loses_no_tap(server, device):
    ana = device().sit(server.table(script=DICE), 0)
    dice = cosmic_cows.dice(ana)
    ana.tap_at(spot(dice.nth(0), 0.9))
    ana.tap_at(spot(dice.nth(1), 0.1), after=80)
    assert cosmic_cows.offer(ana)["held"] == [True, True, False, False, False]
    ana.tap_at(spot(dice.nth(1), 0.1), after=450)
    ana.tap_at(spot(dice.nth(0)), after=80)
    ana.tap_at(spot(cosmic_cows.roll_button(ana)), after=80)
    expect(cosmic_cows.roll_button(ana)).to_contain_text("1 left")

    ana.visit("#new=long-cow").tap("House rules")
    for _ in range(3):
        ana.tap_at(spot(ana.button("More: Hand limit")), after=120)
    expect(ana.sheet.get_by_role("spinbutton", name="Hand limit")).to_have_value("13")
