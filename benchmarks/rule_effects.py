"""What each option does to the first player's edge and to the share of skill, with two players.

If a share s of games went to the better player and the rest to a coin, the better would win
(1 + s) / 2 of them. That s is the share of skill here, for the good player against a plain one.
"""

import argparse

import good_players
from good_players import spell

import mooove
from mooove.lab.intervals import Estimate

COSMIC_COWS = [
    {},
    {"lock_in": True},
    {"second_player_lead": 2},
    {"preset": "quick"},
    {"preset": "fair"},
]
LONG_COW = [
    {},
    {"cattle_trade": True},
    {"free_wilds": True},
    {"preset": "german"},
    {"bonus_points": [0, 2]},
]


def skill(wins):
    return spell(Estimate(*(2 * share - 1 for share in wins)), 100)


def cosmic_cows(seed):
    for options in COSMIC_COWS:
        game = mooove.load("cosmic-cows", **options)
        first, turns = good_players.cosmic_between_equals(game, 500, seed)
        wins = good_players.cosmic_against_casual(game, 1500, seed)
        yield f"{options}: first {spell(first, 100)}, skill {skill(wins)}, turns {spell(turns)}"


def long_cow(seed):
    for options in LONG_COW:
        game = mooove.load("long-cow", **options)
        first, _ = good_players.long_cow_between_equals(game, 3000, seed)
        wins = good_players.long_cow_against_heuristic(game, 3000, seed)
        yield f"{options}: first {spell(first, 100)}, skill {skill(wins)}"


def main():
    games = {"cosmic-cows": cosmic_cows, "long-cow": long_cow}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=games)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    for line in games[given.game](given.seed):
        print(line, flush=True)


if __name__ == "__main__":
    main()
