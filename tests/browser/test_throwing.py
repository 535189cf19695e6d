"""The child throws the dice, holds them with one gesture, and does not wait long for a bot."""

import re

from playwright.sync_api import expect
from server.helpers import wait_for
from server.positions import cards

from browser.cosmic_cows import dice, offer, pull_button, roll_button
from browser.device import AN_HOUR
from browser.long_cow import END, Player
from browser.long_cow_tables import cow, draw, lay
from mooove.games.long_cow.cards import CARD_NAMES

OPENING = ["start 5 3", "roll 11356", "pull sets"]
LONGEST_TURN = ["roll 12346", "keep 1", "roll 2356", "keep 2", "roll 2446", "pull sets"]
TICK = 50


def with_a_stopped_clock(device, table):
    """At normal speed. The table's script plays the bot."""
    phone = device(speed="normal")
    phone.page.clock.install(time=0)
    phone.sit(table, 0).page.clock.pause_at(AN_HOUR)
    return phone


def time_until(phone, locator):
    elapsed = 0
    while not locator.count():
        assert elapsed < 10_000
        phone.page.clock.run_for(TICK)
        elapsed += TICK
    return elapsed


def let_the_bot_begin(phone, table, move):
    """Every step of its turn has arrived before the clock runs."""
    step = table.look()["step"]
    move.click()
    wait_for(lambda: (now := table.look())["step"] > step and now["to_act"] == 0)
    expect(phone.page).to_have_title(re.compile("Your turn"))
    time_until(phone, phone.button("Hurry"))


def test_a_first_roll_waits_for_its_thrower_and_a_long_press_holds_all_alike(server, device):
    table = server.table(script=[*OPENING, "roll 24446", "pull sets", "roll 12355"])
    shared = device().sit(table, 0, 1)
    pull_button(shared, "Pair").click()
    expect(shared.page.locator(".cc-near .player-tag")).to_have_text("Player 2")
    expect(roll_button(shared)).to_have_text("Roll")
    assert table.look()["view"]["dice"] == [2, 4, 4, 4, 6]
    assert shared.page.locator(".cc-pips circle, .cc-ghost").count() == 0
    assert "2, 4, 4, 4, 6" not in shared.page.locator("body").text_content()

    roll_button(shared).click()
    expect(pull_button(shared, "Three of a Kind")).to_be_enabled()
    for held in (True, False):
        dice(shared).nth(2).click(delay=600)
        assert offer(shared)["held"] == [False, held, held, held, False]
    dice(shared).nth(2).click()
    assert offer(shared)["held"] == [False, False, True, False, False]

    pull_button(shared, "Three of a Kind").click()
    expect(roll_button(shared)).to_have_text("Roll")
    table.post("/resign", token=table.tokens[1])
    expect(shared.status).to_have_text("Player 1 wins!")


def test_a_bots_longest_turn_takes_under_four_seconds_and_a_tap_hurries_it(server, device):
    script = [*OPENING, *LONGEST_TURN, *OPENING[1:], *LONGEST_TURN]
    table = server.table(seats=("human", "casual"), script=script)
    phone = with_a_stopped_clock(device, table)
    throw = phone.page.locator(".cc-throw")

    let_the_bot_begin(phone, table, pull_button(phone, "Pair"))
    assert 3000 < time_until(phone, throw) < 4000
    expect(phone.page.locator(".ticker")).to_contain_text(re.compile("the 2 cow.* and the 4 cow"))

    throw.click()
    time_until(phone, pull_button(phone, "Pair"))
    let_the_bot_begin(phone, table, pull_button(phone, "Pair"))
    phone.page.locator(".cc-touch").click()
    assert time_until(phone, throw) < 600
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_a_busy_long_cow_turn_is_short_too_and_is_then_told_in_a_line(server, device):
    hand = f"{cow('holstein', 3)} {cow('longhorn')} calf"
    turn = [*draw(), *lay(cow("holstein", 3)), *lay(cow("longhorn")), *["play calf"] * 3, "end"]
    dealt = [*["barn"] * 8, *hand.split(), "corn"]
    used = [*dealt, "barn", "barn", *["calf"] * 8]
    table = server.table(
        "long-cow",
        ["human", "casual"],
        options={"starting_hand": 8, "deck": {card: used.count(card) for card in CARD_NAMES}},
        script=[*cards(" ".join(dealt)), *draw("barn barn"), "end", *turn],
    )
    table.act(0, table.next_turn()["step"], "draw")
    table.next_turn()
    phone = with_a_stopped_clock(device, table)

    let_the_bot_begin(phone, table, Player(phone).button(END))
    assert 3000 < time_until(phone, phone.button("Draw 2")) < 4000
    expect(phone.page.locator(".ticker")).to_contain_text("Clover: a cow of 5 · First Cow")
