"""The figures behind the Cosmic Cows strategy guide: what the expert does, and what it is worth."""

import argparse
import random
from collections import Counter

import numpy as np

from mooove.bots.cosmic_cows.expert import analyst_for
from mooove.core.engine import CHANCE, OVER
from mooove.games import load

CENTRE = "0,0,0,0,0,0,0,0,0"
LEADS = {
    "nothing": CENTRE,
    "the 3 cow 2 spaces": "0,0,2,0,0,0,0,0,0",
    "the 3 cow 3 spaces": "0,0,3,0,0,0,0,0,0",
    "the 3 cow 4 spaces": "0,0,4,0,0,0,0,0,0",
    "two cows 2 spaces each": "0,0,2,2,0,0,0,0,0",
    "the Straight cow 3 spaces": "0,0,0,0,0,0,3,0,0",
    "the Chance cow 3 spaces": "0,0,0,0,0,0,0,3,0",
    "the 3 cow just in the zone": "0,0,6,0,0,0,0,0,0",
    "the 3 cow at the far end": "0,0,8,0,0,0,0,0,0",
    "the Super cow": "0,0,0,0,0,0,0,0,1",
}
DECISIONS = [
    f"{CENTRE} p1 22456 2",
    f"{CENTRE} p1 22446 2",
    f"{CENTRE} p1 22444 2",
    f"{CENTRE} p1 23455 2",
    f"{CENTRE} p1 44444 2",
    "0,0,5,0,0,0,0,0,0 p1 13556 2",
    "0,0,-6,0,0,0,0,0,0 p1 13556 2",
    "-6,-6,-4,0,0,0,0,0,0 p1 13556 2",
]


def show_leads(game, analyst):
    print("Your win chance with the other player to roll, having pulled:")
    for name, cows in LEADS.items():
        print(f"  {name:28}{analyst.win_chance(game.parse_position(f'{cows} p2').view(0), 0):.1%}")


def show_decisions(game, analyst):
    print("The best three choices, and the best pull:")
    for position in DECISIONS:
        values = analyst.action_values(game.parse_position(position).view(0))
        ranked = sorted(((v, game.action_text(a)) for a, v in values.items()), reverse=True)
        shown = ranked[:3] + [choice for choice in ranked if "pull" in choice[1]][:1]
        print(f"  {position}:", ", ".join(f"{text} {value:.1%}" for value, text in shown))


def habits_at(view, action):
    """The situations that a decision falls under, and what the expert did in each."""
    seen, (verb, what) = view.to_json(), f"{view.game.action_text(action)} ".split(" ", 1)
    faces = Counter(seen["dice"])
    if verb != "keep":
        yield "turns end with", f"{verb} {what}"
        yield "turns end with rerolls left", seen["rerolls"]
        cows = np.array(seen["cows"]) * (1 - 2 * view.seat)
        pull = next((p for p in seen["pulls"] if p["action"].endswith(what.strip())), {})
        if moved := [cows[move["beam"]] for move in pull.get("moves", [])]:
            theirs = min(moved) <= seen["zone"] - seen["reach"] - 1
            if their_cows := seen["scores"][1 - view.seat]:
                yield f"with {their_cows} in their zone, pulls at one of those", bool(theirs)
    if seen["rerolls"] == 2 and sorted(faces.values()) == [1, 1, 1, 2]:
        pair = str(faces.most_common(1)[0][0]) * 2
        yield "a first roll with one pair keeps it", verb == "keep" and pair in what


def show_habits(game, analyst, games, seed):
    rng, habits = random.Random(seed), {}
    for _ in range(games):
        state = game.new_state()
        while state.to_act != OVER:
            if state.to_act == CHANCE:
                state.apply(state.random_outcome(rng))
                continue
            view = state.view(state.to_act)
            action = analyst.best_action(view)
            for situation, choice in habits_at(view, action):
                habits.setdefault(situation, Counter())[choice] += 1
            state.apply(action)
    print(f"In {games} games of {habits['turns end with'].total() / games:.0f} turns on average:")
    for situation, choices in sorted(habits.items()):
        shares = (f"{what} {count / choices.total():.1%}" for what, count in choices.most_common())
        print(f"  {situation}:", ", ".join(shares))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    standard = load("cosmic-cows")
    expert = analyst_for(standard)
    show_leads(standard, expert)
    show_decisions(standard, expert)
    show_habits(standard, expert, given.games, given.seed)
