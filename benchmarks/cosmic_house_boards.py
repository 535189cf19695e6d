"""How the Cosmic Cows expert does against casual on boards that it has no weights for."""

import argparse
import statistics

from mooove.bots import play
from mooove.bots.suitability import is_trained_for
from mooove.games import load

BOARDS = [(3, 1, 3), (6, 2, 3), (12, 4, 3), (8, 3, 1), (8, 3, 2), (6, 3, 5)]


def share_won(game, seed):
    """The same dice twice, with the seats swapped."""
    seatings = enumerate((["expert", "casual"], ["casual", "expert"]))
    return sum(seat in play(game, bots, seed).outcome().winners for seat, bots in seatings) / 2


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    pairs = parser.parse_args().games // 2
    for reach, zone, cows_to_win in BOARDS:
        board = load("cosmic-cows", reach=reach, zone=zone, cows_to_win=cows_to_win)
        shares = [share_won(board, seed) for seed in range(pairs)]
        margin = 1.96 * statistics.stdev(shares) / pairs**0.5
        print(
            f"reach {reach}, zone {zone}, {cows_to_win} to win: "
            f"{statistics.fmean(shares):.1%} +- {margin:.1%}",
            "(with weights of your own)" if is_trained_for(board) else "",
            flush=True,
        )
