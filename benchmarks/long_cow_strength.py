"""How strong the Long Cow expert is, at one seat of a table of some other player.

Name one of:

    python benchmarks/long_cow_strength.py duel        # against its own rule of thumb
    python benchmarks/long_cow_strength.py crowd       # against three of them
    python benchmarks/long_cow_strength.py strangers   # other styles, tables and decks
"""

import argparse
from functools import partial

from mooove.bots.long_cow.expert import EFFORT, Expert
from mooove.bots.long_cow.thumb import Thumb
from mooove.games import load
from mooove.lab.arena.entrants import Entrant, enter
from mooove.lab.arena.tournament import Tournament
from mooove.lab.crews import hire

ALWAYS_LATE = 100_000
STYLES = {
    "rule of thumb": {},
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
    "duel": [("rule of thumb", {"players": 2})],
    "crowd": [("rule of thumb", {"players": 4})],
    "strangers": [
        *((style, {"players": 2}) for style in ("hoarder", "brawler", "grabber")),
        ("casual", {"players": 3}),
        ("casual", {"players": 5}),
        ("rule of thumb", GERMAN),
        ("rule of thumb", STORMY),
    ],
}


def measure(crew, opponent, options, games, effort):
    game = load("long-cow", **options)
    if opponent in STYLES:
        other = Entrant(opponent, partial(Thumb, changes=STYLES[opponent]))
    else:
        other = enter(opponent, game)
    entrants = [Entrant("expert", partial(Expert, effort=effort))] + [other] * (game.players - 1)
    standings = Tournament(game, entrants, seed=1).run(crew, games)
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
    with hire(flags.workers) as crew:
        for opponent, options in MATCHES[flags.what]:
            measure(crew, opponent, options, flags.games, flags.effort)


if __name__ == "__main__":
    main()
