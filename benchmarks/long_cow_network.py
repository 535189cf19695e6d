"""How strong the Long Cow network is with no search, and how far it can be exploited.

    python benchmarks/long_cow_network.py strength
    python benchmarks/long_cow_network.py exploit --turns 4000

`exploit` trains a copy of the network against nothing but the network, and then plays the two.
"""

import argparse

from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.training.field import Field, win_shares
from mooove.bots.long_cow.training.learning import ONWARD_RATE
from mooove.bots.long_cow.training.run import Run, Settings
from mooove.bots.long_cow.weights import shipped_layers
from mooove.games import load
from mooove.lab.intervals import mean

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
STORMY = {"tornado": 6, "cow-tipper": 4, "alien-abduction": 4, "rustler": 2}
MATCHES = [
    *(("heuristic", {"players": players}) for players in range(2, 6)),
    ("heuristic", {"preset": "german"}),
    ("heuristic", {"preset": "german", "players": 4}),
    ("heuristic", {"deck": STORMY}),
    ("heuristic", {"hand_limit": 6, "longest_cow_points": 6, "deck": {"wild-middle": 8}}),
    *((style, {}) for style in ("hoarder", "brawler", "grabber")),
]


def wins(game, challenger, others, games):
    scores = Field().scores(game, challenger, others, games // game.players, seed=1)
    by_deal = win_shares(scores)[..., 0].mean(axis=0)
    rate, low, high = mean(len(by_deal), by_deal.sum(), (by_deal**2).sum())
    return f"{rate:.1%} ({low:.1%}-{high:.1%}) of {len(by_deal) * game.players:,} games"


def strength(games):
    for style, options in MATCHES:
        game = load("long-cow", **options)
        others = {**tuned_weights(game.players), **STYLES[style]}
        print(f"{style}, {options}: {wins(game, shipped_layers(), others, games)}", flush=True)


def exploit(games, turns):
    game, network = load("long-cow"), shipped_layers()
    settings = Settings(lambda _: game, ONWARD_RATE, opponents=lambda *_: network)
    response = Run(settings, turns, 1, network)
    list(response.turns())
    print(f"After {turns:,} turns, the response wins {wins(game, response.layers, network, games)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("strength", "exploit"))
    parser.add_argument("--games", type=int, help="4,000 a match; for the exploit 20,000")
    parser.add_argument("--turns", type=int, default=4000)
    flags = parser.parse_args()
    if flags.what == "strength":
        strength(flags.games or 4000)
    else:
        exploit(flags.games or 20_000, flags.turns)


if __name__ == "__main__":
    main()
