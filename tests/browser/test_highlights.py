"""A review opens with encouragement and one lesson, and keeps its figures a tap away."""

import re

import pytest
from coach.helpers import BEFORE_THE_LAST_TURN, TINY_DECK
from playwright.sync_api import expect

from browser.coaching import assert_usable, region
from browser.device import TALL_PHONE

RIVAL = ["roll 13456", "keep none", "roll 12356", "keep none", "roll 12356", "pass"]
ONE_PAIR_OF_TWO = ["keep 66", "roll 134", "keep 66", "roll 134", "pull sets"]
A_CHILDS_GAME = [
    *["start 5 3", "roll 12266", *ONE_PAIR_OF_TWO, *RIVAL, "roll 13366", *ONE_PAIR_OF_TWO, *RIVAL],
    *["roll 12356", "keep none", "roll 12356", "keep none", "roll 26666", "pull sets"],
]
HABITS = """async ([game, pairs]) => {
  const { habit } = (await import(`./static/coach/games/${game}.js`)).default;
  const { hasMessage } = await import("./static/i18n.js");
  const advice = (text) => {
    const [code, dice = "", ...reasons] = text.split(" ");
    const fields = { dice: [...dice].map(Number) };
    return { move: { code, fields }, reasons: reasons.map((code) => ({ code })) };
  };
  return pairs.map((pair) => habit(...pair.map(advice)))
    .filter((lesson) => hasMessage(`coach.${game}.habit.${lesson}`));
}"""
LESSONS = {
    "cosmic-cows": {
        "both-pairs": ["keep 66", "keep 2266"],
        "straight": ["keep 44", "keep 2345"],
        "let-go": ["keep 446", "keep 44"],
        "alike": ["keep 6", "keep 444"],
        "which-cow": ["keep 66", "keep 22"],
        "reroll": ["pull", "keep 44"],
        "stop": ["keep 44", "pull"],
        "wins": ["pull  catches", "pull  catches wins"],
        "catches": ["keep 44 catches", "pull  catches"],
        "rescues": ["pull", "pull  rescues"],
        "which-pull": ["pull  catches", "pull  catches"],
    },
    "long-cow": {
        **{code: ["end", code] for code in ("lay", "feed", "guard", "attack", "play")},
        **{f"which-{code}": [code, code] for code in ("lay", "attack", "take")},
        "grow": ["lay", "end"],
        "wait": ["attack", "end"],
        "defend": ["allow", "defend"],
        "allow": ["defend", "allow"],
        "take": ["draw", "take"],
        "draw": ["take", "draw"],
        "discard": ["discard", "discard"],
    },
}


@pytest.fixture
def server(coaching_server):
    return coaching_server


def test_a_child_reads_her_best_move_her_luck_and_one_habit(server, device):
    table = server.table(script=A_CHILDS_GAME)
    while (turn := table.next_turn())["step"] < len(A_CHILDS_GAME):
        table.act(turn["seat"], turn["step"], A_CHILDS_GAME[turn["step"]])
    table.post("/resign", token=table.tokens[1])
    kit = device(size=TALL_PHONE).sit(table, 0)
    kit.tap("Luck or skill?")
    expect(region(kit, "Your best move")).to_contain_text("the 6 cow into the Win Zone")
    expect(region(kit, "Your luckiest moment")).to_contain_text("2, 6, 6, 6, 6")
    expect(region(kit, "One thing to try")).to_contain_text(re.compile("Keep both.* 2 times", re.S))
    assert kit.out_of_sight(".coach-highlight") == []

    kit.tap("Show me", region(kit, "One thing to try"))
    expect(kit.page.locator(".cc-die.advised")).to_have_count(4)
    expect(kit.page.get_by_role("main")).not_to_contain_text(re.compile("Blunder|Mistake|Accuracy"))
    assert_usable(kit)

    kit.switch("Show the numbers").click()
    kit.page.reload()
    expect(kit.page.get_by_role("columnheader", name="Accuracy")).to_be_visible()


def test_people_who_share_a_device_each_get_their_own(server, device):
    table = server.table("long-cow", options=TINY_DECK, actions=[*BEFORE_THE_LAST_TURN, "end"])
    shared = device().sit(table, 0, 1)
    shared.tap("Luck or skill?")
    expect(region(shared, "One thing to try")).to_contain_text(
        re.compile("last turn|Lay your cows")
    )
    shared.page.get_by_role("radio", name="Player 2").check()
    expect(region(shared, "Your best move")).not_to_contain_text("Holstein")
    expect(region(shared, "Your luckiest moment")).to_be_visible()


def test_each_kind_of_mistake_has_its_lesson(device):
    page = device().visit().page
    for game, lessons in LESSONS.items():
        assert page.evaluate(HABITS, [game, list(lessons.values())]) == list(lessons)
