"""The big button is the good move, and the keyboard reaches it in one press."""

import itertools
import random

from playwright.sync_api import expect

import mooove
from browser.cosmic_cows import offer, pull_button, roll_button
from browser.device import DESKTOP
from browser.long_cow import END, Player
from browser.long_cow_tables import cow, draw, table_with
from mooove.games.long_cow.cards import CARD_NAMES

CROSSES = ["cow-love", "mad-scientist"]
READY_COWS = """async (hands) => {
  const { readyCow } = await import("./static/games/long-cow/ready-cow.js");
  return hands.map(([hand, legal]) => readyCow(hand, legal) ?? []);
}"""


def press(device, *keys):
    for key in keys:
        device.page.keyboard.press(key)


def test_a_cow_is_one_tap_and_ending_is_quiet_until_nothing_is_left(server, device):
    hand = f"{cow('holstein', 1)} wild-middle wild-head longhorn-middle"
    table = table_with(server, [hand, ""], draw("cattle-dog cattle-dog"))
    ana = Player(device(speed="slow").sit(table, 0))
    expect(ana.button(END)).to_contain_class("quiet")
    expect(ana.page.locator(".lc-offered")).to_have_count(4)
    ana.choose("Lay a cow of 4")
    expect(ana.button(END)).to_contain_class("primary")
    assert table.look(0)["view"]["players"][0]["herd"][0]["parts"][0] == "holstein-head"
    ana.choose(END)
    expect(ana.page.locator(".lc-banner")).to_have_text("Your Mooove!")


def longest_cow(state):
    """By trying every way to lay one."""
    longest = 0
    for step in map(state.game.action_text, state.legal_actions()):
        if step.startswith("lay") or step.removeprefix("play ") in CROSSES:
            after = state.copy()
            after.apply(step)
            herd = after.view(0).to_json()["players"][0]["herd"]
            longest = max(longest, len(herd[0]["parts"]) if herd else longest_cow(after))
    return longest


def test_the_cow_on_offer_is_legal_and_the_longest_that_the_engine_allows(device):
    game, rng = mooove.load("long-cow"), random.Random(1)
    kinds = [card for card in CARD_NAMES if card.endswith(("head", "middle", "tail"))] + CROSSES
    hands = [rng.sample(kinds, 6) for _ in range(80)]
    states = [game.parse_position(f"turn p1 play; p1 hand {' '.join(hand)}") for hand in hands]
    legal = [list(map(game.action_text, state.legal_actions())) for state in states]

    offers = (
        device().visit().page.evaluate(READY_COWS, [*map(list, zip(hands, legal, strict=True))])
    )

    assert {0, 2, 3, 4} <= set(map(len, offers))
    assert set(CROSSES) <= set(itertools.chain(*offers))
    for state, cards in zip(states, offers, strict=True):
        assert len([card for card in cards if card not in CROSSES]) == longest_cow(state), cards
        for card in cards:
            state.apply(f"{'play' if card in CROSSES else 'lay'} {card}")


def test_two_dice_are_held_and_rolled_in_three_keys(server, device):
    script = ["start 5 3", "roll 12446", "keep 44", "roll 556", "keep 55", "roll 126", "pull sets"]
    table = server.table(seats=("human", "casual"), script=[*script, "roll 11356", "pull sets"])
    desk = device(size=DESKTOP, has_touch=False).sit(table, 0)
    press(desk, "3", "4", "Space")
    expect(roll_button(desk)).to_have_text("Roll 1 left")
    press(desk, "Shift+Digit1", "Shift+Digit3")
    assert offer(desk)["held"] == [True, True, False, False, False]
    press(desk, "Enter")
    expect(pull_button(desk, "Pair")).to_be_focused()
    press(desk, "6")
    expect(desk.page.locator(".cc-throw")).to_be_focused()
    press(desk, "Space")
    expect(roll_button(desk)).to_have_text("Roll 2 left")

    desk.page.locator("button.cc-die").first.click()
    press(desk, "Space")
    expect(roll_button(desk)).to_have_text("Roll 1 left")


def test_a_long_cow_turn_takes_a_key_for_each_move(server, device):
    table = table_with(server, [f"{cow('holstein')} barn", ""], [])
    ana = Player(device(size=DESKTOP, has_touch=False).sit(table, 0))
    for key, next_move in [
        ("Space", "Lay a cow of 2"),
        ("Space", END),
        ("3", "Choose your Holstein cow, 2 cards long"),
        ("1", END),
    ]:
        press(ana.device, key)
        expect(ana.device.button(next_move)).to_be_focused()
    ana.device.assert_accessible()
    press(ana.device, "e")
    expect(ana.button("Undo")).to_be_focused()
    press(ana.device, "e")
    expect(ana.device.status).to_contain_text("Ben")
