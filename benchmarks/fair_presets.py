"""Confirms each game's preset `fair` between good players, on a seed that no search has used."""

import argparse
import secrets

import good_players
from good_players import spell

import mooove

MOST_TURNS, MOST_FIRST_WINS, FURTHEST_FROM_EVEN = 30, 0.54, 0.03


def verdict(is_met):
    return "met" if is_met else "MISSED"


def cosmic_cows(seed, games):
    game = mooove.load("cosmic-cows", preset="fair")
    first, turns = good_players.cosmic_between_equals(game, games, seed)
    is_met = turns.high < MOST_TURNS and abs(first.value - 0.5) <= MOST_FIRST_WINS - 0.5
    print(f"Cosmic Cows: first wins {spell(first, 100)}%, {spell(turns)} turns: {verdict(is_met)}")


def long_cow(seed, games):
    for players in range(2, 6):
        game = mooove.load("long-cow", preset="fair", players=players)
        seats = good_players.long_cow_between_equals(game, games, seed)
        furthest = max(abs(seat.value - 1 / players) for seat in seats)
        print(
            f"Long Cow for {players}: {', '.join(spell(seat, 100) for seat in seats)}; "
            f"{100 * furthest:.1f} from even: {verdict(furthest <= FURTHEST_FROM_EVEN)}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**9))
    parser.add_argument("--games", type=int, default=10_000, help="Cosmic Cows needs a twentieth")
    given = parser.parse_args()
    print(f"Seed {given.seed}. Each +- is half of a 95% interval.")
    cosmic_cows(given.seed, max(given.games // 20, 2))
    long_cow(given.seed, given.games)


if __name__ == "__main__":
    main()
