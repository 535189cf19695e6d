"""How strong the Long Cow expert is, at one seat of a table of some other player.

Name one of:

    python benchmarks/long_cow_strength.py duel        # against its own heuristic
    python benchmarks/long_cow_strength.py crowd       # against three of them
    python benchmarks/long_cow_strength.py strangers   # other styles, tables and decks
"""

import argparse
from functools import partial

from mooove.bots.long_cow.expert import EFFORT, Expert
from mooove.bots.long_cow.heuristic.policy import Heuristic
from mooove.games import load
from mooove.lab.arena.entrants import Entrant, enter
from mooove.lab.arena.tournament import Tournament
from mooove.lab.runner import open_executor

ALWAYS_LATE = 100_000
STYLES = {
    "heuristic": {},
    # Lays a cow only to save a discard or in its last turn, and saves its attacks for the end.
    "hoarder": {"cow": -100, "cow_first": 0, "cow_longest": 0, "cow_late": 0}
    | {"wrecker": -2000, "tornado": -2000},
    # Plays every attack on the first target, and defends against everything.
    "brawler": {"late_cards": ALWAYS_LATE, "wrecker": 1000, "tornado": 1000, "defend": 1000},
    # Takes any part that completes a cow, and lays the cow at once.
    "grabber": {"late_cards": ALWAYS_LATE, "take_end": 100, "cow": 1000, "food": 500},
}
GERMAN = {"hand_limit": 8, "purebred_points": 2, "deck": {"rustler": 2}}
STORMY = {"deck": {"tornado": 6, "cow-tipper": 4, "alien-abduction": 4, "rustler": 2}}
MATCHES = {
    "duel": [("heuristic", {"players": 2})],
    "crowd": [("heuristic", {"players": 4})],
    "strangers": [
        *((style, {"players": 2}) for style in ("hoarder", "brawler", "grabber")),
        ("casual", {"players": 3}),
        ("casual", {"players": 5}),
        ("heuristic", GERMAN),
        ("heuristic", STORMY),
    ],
}


def measure(executor, opponent, options, games, effort):
    game = load("long-cow", **options)
    if opponent in STYLES:
        other = Entrant(opponent, partial(Heuristic, changes=STYLES[opponent]))
    else:
        other = enter(opponent, game)
    entrants = [Entrant("expert", partial(Expert, effort=effort))] + [other] * (game.players - 1)
    standings = Tournament(game, entrants, seed=1).run(executor, games)
    expert = standings.bots[0]
    rate, low, high = expert.win_rate
    print(
        f"{opponent}, {options}, effort {effort:,}: {rate:.1%} ({low:.1%}-{high:.1%}) of "
        f"{standings.games:,} games; {expert.thinking.mean * 1000:.1f} ms a decision, "
        f"slowest {expert.thinking.slowest * 1000:.0f} ms",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=MATCHES)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--effort", type=int, default=EFFORT)
    parser.add_argument("--workers", type=int, default=1)
    flags = parser.parse_args()
    with open_executor(flags.workers) as executor:
        for opponent, options in MATCHES[flags.what]:
            measure(executor, opponent, options, flags.games, flags.effort)


if __name__ == "__main__":
    main()
