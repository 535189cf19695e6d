"""What it takes to copy a Long Cow table for two into the editor, on a 375x667 phone.

    python benchmarks/table_entry.py --tables 9

Each table is from a game between experts, at the first draw with half the deck gone. Chromium taps
it in, from "Enter the cards" to the advice. Taps and scrolls are counted; a person's time for each,
and for looking at the cardboard, is assumed. It needs the test dependencies.
"""

import argparse
import re
import statistics
import sys
import tempfile
from collections import Counter
from itertools import groupby
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

import mooove

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.chromium import launch_chromium
from browser.device import Device
from coach.helpers import CoachingServer

PHONE = (375, 667)
HALF_THE_DECK = 38
SECONDS = {"taps": 0.5, "repeated taps": 0.25, "scrolls": 1.5, "looks": 1.2, "cards counted": 0.3}
PART = re.compile(".+-(head|middle|tail)")
IS_IN_SIGHT = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def mid_game(seed):
    record = mooove.play(mooove.load("long-cow"), ["expert:effort=0"] * 2, seed=seed)
    views = (state.view(state.to_act).to_json() for state in record.replay() if state.to_act >= 0)
    return next(view for view in views if view["phase"] == "draw" and view["deck"] <= HALF_THE_DECK)


class Copyist:
    def __init__(self, device):
        self.device = device
        self.work = Counter()

    def tap(self, control, times=1):
        self.work["scrolls"] += not control.evaluate(IS_IN_SIGHT)
        self.work.update({"taps": 1, "repeated taps": times - 1})
        for _ in range(times):
            control.click()

    def copy_cards(self, groups):
        """A group takes one look: a cow, or the cards of one kind."""
        for group in filter(None, groups):
            self.work["looks"] += 1
            for card, run in groupby(group):
                self.tap(self.device.sheet.locator(f"[data-card={card}]"), len(list(run)))
        self.tap(self.device.sheet.locator(".sheet-foot .primary"))

    def copy_table(self, view):
        page, seat = self.device.page, view["seat"]
        own, rival = view["players"][seat], view["players"][1 - seat]
        self.tap(self.device.button("Enter the cards"))
        for player in (own, rival):
            cows = [[*cow["parts"], *filter(None, [cow["guard"]])] for cow in player["herd"]]
            self.copy_cards([*cows, ["calf"] * player["calves"]])
        pile = [card if PART.fullmatch(card) else "unknown" for card in view["discard"]]
        for cards in (view["hand"], pile):
            self.copy_cards([card] * count for card, count in Counter(cards).items())

        self.work.update({"looks": 1, "cards counted": rival["hand_size"]})
        hand = page.locator(".lc-turn .stepper").first
        if more := rival["hand_size"] - int(hand.locator("input").input_value()):
            self.tap(hand.locator("button").nth(int(more > 0)), abs(more))
        for name, ribbon in view["ribbons"].items():
            expect(page.locator(".coach-study")).to_have_attribute("aria-busy", "false")
            question = page.locator(f"[data-situation={name}] button")
            if question.count():
                self.work["looks"] += 1
                self.tap(question.nth(int(ribbon["holder"] != seat)))
        expect(page.locator(".coach-choice").first).to_be_visible()
        expect(page.get_by_role("spinbutton", name="deck")).to_have_value(str(view["deck"]))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=9)
    tables = parser.parse_args().tables
    times = []
    with (
        tempfile.TemporaryDirectory() as data,
        CoachingServer(Path(data)) as server,
        sync_playwright() as playwright,
    ):
        device = Device(launch_chromium(playwright), f"{server.url}/", PHONE)
        for seed in range(tables):
            copyist = Copyist(device.visit("#position&game=long-cow"))
            copyist.copy_table(mid_game(seed))
            times.append(sum(copyist.work[kind] * each for kind, each in SECONDS.items()))
            counts = ", ".join(f"{copyist.work[kind]} {kind}" for kind in SECONDS)
            print(f"{times[-1]:.0f} s: {counts}")
    print(f"median {statistics.median(times):.0f} s, from {min(times):.0f} to {max(times):.0f}")


if __name__ == "__main__":
    main()
