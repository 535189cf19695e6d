"""Hints, the tutor, reviews, the set-up screen and "Your games"."""

import json
import re

import pytest
from coach.helpers import (
    A_BLUNDER_AND_A_WIN,
    A_PAIR_FOR_THE_WIN,
    BEFORE_THE_CHOICE,
    BEFORE_THE_LAST_TURN,
    TINY_DECK,
    CoachingServer,
    cosmic_record,
)
from playwright.sync_api import expect

from browser.cosmic_cows import pull_button
from browser.device import DESKTOP, LANDSCAPE, SMALL_PHONE
from browser.long_cow_tables import two_herds


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with CoachingServer(tmp_path_factory.mktemp("coach")) as running:
        yield running


def cosmic_table(server, actions, rival="casual"):
    return server.table(seats=("human", rival), options=A_PAIR_FOR_THE_WIN, actions=actions)


def region(device, name):
    return device.page.get_by_role("region", name=name, exact=True)


def press(device, name, within=None):
    device.button(name, within).press("Enter")


def assert_usable(device):
    device.assert_accessible()
    device.assert_in_reach()
    device.double_text()
    device.assert_in_reach()
    device.double_text(False)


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
    expect(hint).to_contain_text("That works out")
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


def test_a_review_by_keyboard_and_trying_again(device, server):
    ana = device(size=SMALL_PHONE).sit(cosmic_table(server, A_BLUNDER_AND_A_WIN), 0)
    press(ana, "Luck or skill?")
    expect(ana.page.get_by_role("row", name="Player 1")).to_contain_text("33%")
    expect(region(ana, "Turning points")).to_contain_text("Hold 3. Better: Pair.")
    expect(region(ana, "Worth another try")).to_contain_text("Hold 3. Better: Hold 6.")
    listed = ana.page.locator(".coach-moment").all_inner_texts()
    assert len(listed) == len(set(listed))
    expect(ana.page.get_by_text("No mistakes at all")).to_have_count(0)
    steps, graph = region(ana, "The game, move by move"), ana.page.get_by_role("slider")

    graph.press("End")
    expect(steps).to_contain_text("how it ended")
    expect(graph).to_have_attribute("aria-valuetext", re.compile("Player 1 100% and Clover 0%"))
    press(ana, "Previous move")
    expect(steps).to_contain_text("Good choice")
    press(ana, "Next mistake")
    expect(steps).to_contain_text("Blunder")
    expect(steps.locator(".cc-die.advised")).to_have_count(1)
    assert_usable(ana)
    for size in (LANDSCAPE, DESKTOP):
        ana.resize(size)
        ana.assert_in_reach()

    press(ana, "Try again")
    pull_button(ana, "Pair").click()
    expect(ana.status).to_have_text("You win!")


def test_a_long_cow_review_shows_the_choosers_hand_and_its_doubt(device, server):
    table = server.table("long-cow", options=TINY_DECK, actions=[*BEFORE_THE_LAST_TURN, "end"])
    ana = device(size=SMALL_PHONE, locale="fr").sit(table, 0)
    ana.tap("Chance ou talent\u00a0?")
    expect(ana.page.get_by_role("row", name="Player 1")).to_contain_text("±")
    region(ana, "Tournants").get_by_role("button", name="Finir le tour").last.click()
    steps = region(ana, "La partie, coup par coup")
    ana.tap(re.compile("Poser une vache de 3"), steps)
    expect(steps.locator(".board-area .advised")).to_have_count(3)
    assert_usable(ana)


def test_a_record_is_downloaded_and_opened_for_review(device, server, tmp_path):
    def open_file(path):
        with ana.visit().page.expect_file_chooser() as chooser:
            ana.tap("Review a record file")
        chooser.value.set_files(path)

    ana = device().sit(cosmic_table(server, A_BLUNDER_AND_A_WIN), 0)
    ana.tap("Menu")
    with ana.page.expect_download() as download:
        ana.tap("Download the record")
    assert json.loads(download.value.path().read_text())["actions"] == A_BLUNDER_AND_A_WIN
    open_file(download.value.path())
    expect(region(ana, "You won")).to_contain_text("33%")
    ana.page.reload()
    expect(region(ana, "You won")).to_be_visible()

    (tmp_path / "shopping.txt").write_text("<b>milk</b>")
    open_file(tmp_path / "shopping.txt")
    expect(ana.page.get_by_role("main")).to_contain_text("This is not a record")


def test_no_review_opens_during_a_game(device, server):
    ana = device().visit(f"#review={cosmic_table(server, BEFORE_THE_CHOICE).id}")
    expect(ana.page.get_by_role("main")).to_contain_text("over yet")


def test_a_position_is_set_up_and_shared_by_its_address(device):
    ana = device(size=SMALL_PHONE).visit()
    ana.tap("Set up a position")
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


def test_your_games_shows_accuracy_its_trend_and_the_dice(device, server):
    ana, rolled = device(size=SMALL_PHONE), []
    for seed in range(2):
        table = server.table(options={"preset": "quick"})
        table.play(seed=seed)
        ana.hold({"id": table.id, "tokens": [table.tokens[0]]})
        steps = table.get("/record").json()["actions"]
        rolled += [face for step in steps if step.startswith("roll") for face in step[5:]]
    replayed = cosmic_record(0, preset="quick")
    table = server.table(options={"preset": "quick"}, actions=replayed.actions)
    ana.hold({"id": table.id, "tokens": [table.tokens[0]]})

    ana.visit()
    expect(ana.button(re.compile(r"Review ?Accuracy \d+%"))).to_have_count(2)
    expect(region(ana, "Your accuracy").get_by_role("img")).to_have_accessible_name(
        re.compile(r"^Oldest game first: \d+% and \d+%$")
    )
    dice = region(ana, "Are these dice fair?")
    expect(dice).to_contain_text(f"Dice rolled: {len(rolled):,}.")
    expect(dice.get_by_role("img")).to_have_accessible_name(
        re.compile(f"6 came up {rolled.count('6'):,} times")
    )
    assert_usable(ana)


def test_dice_are_called_uneven_only_beyond_chance(device):
    judge = 'async (all) => all.map((await import("./static/coach/fair-dice.js")).fairness)'
    counts = [[9, *[0] * 5], [110, 90, *[100] * 4], [125, 75, *[100] * 4], [200, *[80] * 5]]
    verdicts = device().visit().page.evaluate(judge, counts)
    assert verdicts == ["few", "fair", "uneven", "very-uneven"]
