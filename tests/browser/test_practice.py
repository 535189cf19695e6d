"""The daily puzzle, puzzles from one's own mistakes, and habits."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

import mooove
from browser import cosmic_cows
from browser.coaching import assert_usable
from browser.device import SMALL_PHONE
from browser.long_cow import Player

WEB = Path(mooove.__file__).parent / "web"
A_MONDAY = datetime(2024, 1, 1, 12)
FOR_THE_WIN = "8,8,0,0,0,4,-8,-8,0 p1 34566 0"
A_WHOLE_COW = (
    "turn p1 play; p1 hand wild-head holstein-middle wild-tail; p2 calves 2; deck; last-seat p1; "
    "p2 hand calf"
)
GUIDE = "async (name) => (await import(`./static/coach/games/${name}.js`)).default.guide"
LOAD = """async (saved) => {
  const { loadPractice, cards } = await import("./static/coach/practice/progress.js");
  loadPractice(saved);
  return cards();
}"""


def on_day(device, day, address):
    device.page.clock.set_fixed_time(A_MONDAY + timedelta(days=day))
    return device.visit().visit(address)


def with_puzzles(device, name, puzzles):
    device.page.route(f"**/daily/{name}.json", lambda route: route.fulfill(json=puzzles))
    return device


def test_the_date_picks_the_puzzle_and_only_a_days_first_answer_counts(device, coaching_server):
    ana = device(f"http://127.0.0.1:{coaching_server.port}/", size=SMALL_PHONE)
    puzzle = {"position": FOR_THE_WIN, "best": ["pull sets"]}
    another = {"position": "8,8,0,-8,-8,0,4,0,0 p1 34566 0", "best": ["pull straight"]}
    with_puzzles(ana, "cosmic-cows", [puzzle, puzzle, another])
    talk = ana.page.locator(".coach-talk")
    for day, streak in enumerate(["1 day in a row", "2 days in a row"]):
        on_day(ana, day, "#coach=cosmic-cows").tap(re.compile("^Daily puzzle"))
        cosmic_cows.pull_button(ana, "Pair").click()
        expect(talk).to_contain_text(re.compile(f"That\u2019s it!.*wins.*{streak}", re.S | re.I))
    assert_usable(ana)
    ana.tap("Share")
    shared = ana.sheet.get_by_role("textbox").input_value()
    assert "Tuesday, January 2 · Easy · ✅ 2 days in a row" in shared
    assert "pair" not in shared.lower()

    on_day(ana, 2, "#daily=cosmic-cows")
    cosmic_cows.pull_button(ana, "Pair").click()
    for _ in range(2):
        expect(talk).to_contain_text("There was a better move.")
        expect(talk).not_to_contain_text("in a row")
        ana.page.reload()
    ana.tap("Done")
    daily = ana.button(re.compile("^Daily puzzle.*January 3"))
    expect(daily).to_be_visible()
    expect(daily.locator("small .icon")).to_have_count(0)


def test_a_long_cow_puzzle_is_answered_with_a_whole_gesture(device, coaching_server):
    ana = device(f"http://127.0.0.1:{coaching_server.port}/", size=SMALL_PHONE)
    best = ["lay wild-head", "lay holstein-middle", "lay wild-tail"]
    with_puzzles(ana, "long-cow", [{"position": A_WHOLE_COW, "best": best}])
    player = Player(ana.visit("#daily=long-cow"))
    player.pick("Wild head", "Holstein middle", "Wild tail")
    ana.assert_in_reach()
    player.choose(re.compile("^Lay"))
    expect(ana.page.locator(".coach-talk")).to_contain_text("That\u2019s it!")


def test_a_mistake_becomes_a_puzzle_that_returns_until_it_is_solved(device, coaching_server):
    table = coaching_server.table(seats=("human", "casual"), position=FOR_THE_WIN)
    table.post("/actions", {"step": 0, "action": "pull straight"}, token=table.tokens[0])
    table.post("/resign", token=table.tokens[0])
    ana = device(f"http://127.0.0.1:{coaching_server.port}/", size=SMALL_PHONE)
    ana.hold({"id": table.id, "tokens": [table.tokens[0]]})
    due = ana.button(re.compile("^Your puzzles"))

    on_day(ana, 0, "#coach=cosmic-cows")
    expect(ana.page.locator(".coach-habit")).to_have_text(
        re.compile("Don\u2019t stop at the edge.*Once.*1 puzzle", re.S)
    )
    assert_usable(ana)
    due.click()
    cosmic_cows.pull_button(ana, "Small Straight").click()
    expect(ana.page.locator(".coach-talk")).to_contain_text("Costs")
    ana.tap("Done")
    expect(ana.page.get_by_text("1 puzzle comes back tomorrow.")).to_be_visible()
    expect(due).to_have_count(0)

    on_day(ana, 1, "#coach=cosmic-cows")
    due.click()
    cosmic_cows.pull_button(ana, "Pair").click()
    ana.tap("Done")
    on_day(ana, 2, "#coach=cosmic-cows")
    expect(ana.button("1 puzzle")).to_be_visible()
    expect(due).to_have_count(0)


def test_a_puzzle_that_was_solved_on_either_device_stays_solved(device):
    solved, missed = {"best": ["pass"], "isSolved": True}, {"best": ["pass"], "missed": 3}
    ana = device().remember("puzzles", {"here": solved, "there": missed}).visit()
    saved = {"puzzles": {"here": missed, "there": solved, "new": missed}}
    assert ana.page.evaluate(LOAD, saved) == {"here": solved, "there": solved, "new": missed}


@pytest.mark.parametrize("name", ["cosmic-cows", "long-cow"])
def test_every_lesson_is_under_one_habit_of_the_strategy_guide(device, name):
    guide = device().visit().page.evaluate(GUIDE, name)
    words = json.loads((WEB / "coach/messages/en.json").read_text("utf-8"))
    lessons = [key.split(".")[-1] for key in words if key.startswith(f"coach.{name}.habit.")]
    assert sorted(lesson for some in guide.values() for lesson in some) == sorted(lessons)
    page = (
        (Path(__file__).parents[2] / "docs/strategy.md").read_text("utf-8").replace("'", "\u2019")
    )
    titles = [words[f"coach.{name}.guide.{habit}"] for habit in guide]
    assert [title for title in titles if f"**{title}.**" not in page] == []
