"""In the lobby: accuracy, its trend, and the dice."""

import json
import re

import pytest
from coach.helpers import (
    cosmic_record,
)
from playwright.sync_api import expect

from browser.coaching import assert_usable, region
from browser.device import SMALL_PHONE


@pytest.fixture
def server(coaching_server):
    return coaching_server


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


def test_the_trend_weighs_games_by_their_choices_and_leaves_retries_out(device):
    tell = """async (histories) => {
      const { direction } = await import("./static/coach/trend.js");
      const result = ([share, choices, isRetry]) => ({ share, choices, isRetry });
      return histories.map((history) => direction(history.map(result)));
    }"""
    histories = [
        [[0.59, 40], [0, 1, True], [1, 1, True], [0.42, 40]],
        [[0.6, 38], [0, 2], [1, 2], [0.4, 38]],
        [[0.59, 40], [1, 1]],
        [[1, 30, True]],
    ]
    assert device().visit().page.evaluate(tell, histories) == [
        "Down from 59% to 42%. A review shows where.",
        "Down from 57% to 43%. A review shows where.",
        *["Play again to see how it changes."] * 2,
    ]


def test_people_on_one_phone_find_their_dice_by_name_and_an_old_digest_is_renewed(device, server):
    table = server.table(options={"preset": "quick"}, sit=False)
    seats = [table.sit(name) for name in ("Ana", "Ben")]
    table.play()
    shared = device().sit(table, *seats)
    old = {table.id: {"accuracy": [0.5, 0.5], "faces": [[1], [2]]}}
    shared.page.evaluate("(old) => { localStorage['mooove.reviews'] = old }", json.dumps(old))
    dice = region(shared.visit(), "Are these dice fair?")
    expect(dice.locator(".choice")).to_have_text(["Everyone\u2019s", "Ana", "Ben"])
    expect(dice).to_contain_text(re.compile(r"Dice rolled: \d\d"))
