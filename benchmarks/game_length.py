"""How many turns a game has, and how many decisions a turn: what the lobby's minutes rest on.

    python benchmarks/game_length.py --games 1000

Casual bots play. The figures stand in each board's `length`, in src/mooove/web/games/*/index.js.
"""

import argparse
import statistics

import mooove

TABLES = [
    ("cosmic-cows", {"preset": "standard"}),
    ("cosmic-cows", {"preset": "quick"}),
    ("cosmic-cows", {"preset": "fair"}),
    *[("long-cow", {"players": players}) for players in (2, 3, 4, 5)],
    *[("long-cow", {"players": players, "preset": "german"}) for players in (2, 3, 4, 5)],
]


def turns_and_decisions(game, seed):
    state = game.new_state()
    turns = decisions = 0
    for action in mooove.play(game, ["casual"] * game.players, seed=seed).actions:
        decisions += state.to_act != mooove.CHANCE
        state.apply(action)
        turns += sum(event.code.split("-")[-1] == "turn" for event in state.events(None))
    return turns, decisions


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    games = parser.parse_args().games
    for name, options in TABLES:
        game = mooove.load(name, **options)
        counts = [turns_and_decisions(game, seed) for seed in range(games)]
        turns, decisions = zip(*counts, strict=True)
        low, *_, high = statistics.quantiles(turns, n=10)
        print(
            f"{name} {options}: {statistics.mean(turns):.1f} turns "
            f"(8 games in 10 have {low:.0f} to {high:.0f}), "
            f"of {sum(decisions) / sum(turns):.1f} decisions each"
        )


if __name__ == "__main__":
    main()
