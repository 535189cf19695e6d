"""Whether the coach's Long Cow win chances come true, at every size of table.

    python benchmarks/long_cow_calibration.py --plot docs/images/long-cow-calibration.svg

The network plays every seat, since searching experts would take days. Positions are picked at
random, more often in the tenths that are rare, and by nothing that happens after them. The game is
then played out from each a few times, with the true hands and the deck shuffled anew.
"""

import argparse
from pathlib import Path

import numpy as np

from mooove.bots.long_cow.search.plans import gesture_of
from mooove.bots.long_cow.training.bench import Role
from mooove.bots.long_cow.training.field import Field, win_shares
from mooove.bots.long_cow.value.greedy import Scratch, choose, look_around, make
from mooove.bots.long_cow.value.network import Network
from mooove.bots.long_cow.weights import shipped_layers
from mooove.bots.long_cow.worlds import World, play_chance, shuffle
from mooove.coach.advising import adviser_for
from mooove.core.compiled import compiled, rule
from mooove.core.engine import CHANCE
from mooove.core.rng import fraction, new_rng
from mooove.core.state import State
from mooove.core.structs import copy_of, overwrite
from mooove.games import load
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.table import Phase

TENTHS, TRIAL_GAMES, ENDINGS = 10, 200, 4
POSITIONS_A_GAME, NO_CHOICE = 2.0, -1.0
SIDES = ("Hints and verdicts: from the mover's view", "The graph and luck: with every hand open")


def network_among_equals():
    network = Network.of(shipped_layers())
    network.expect(strong_share=1)
    return network


@rule
def next_gesture(world, network, scratch):
    """Plays chance's steps. Returns the gesture to make, and its chance, or NO_CHOICE."""
    while actor(world.state.table) == CHANCE:
        play_chance(world)
    look_around(world.state, scratch)
    if scratch.gestures.count == 1:
        return 0, NO_CHOICE
    chosen, best = choose(world.state, network, scratch)
    return chosen, best.chance


@compiled
def play_to_a_pick(opening, world, network, scratch, rates, met, picked):
    """Returns the gesture that was made in `picked`, or -1 once the game is over."""
    state = world.state
    if state.table.phase == Phase.OVER:
        overwrite(state, opening)
        shuffle(world, scratch.rng)
    while state.table.phase != Phase.OVER:
        (chosen, chance), is_picked = next_gesture(world, network, scratch), False
        if chance != NO_CHOICE:
            tenth = min(int(chance * TENTHS), TENTHS - 1)
            met[tenth] += 1
            is_picked = fraction(scratch.rng) < rates[tenth]
        overwrite(picked, state)
        make(state, scratch.gestures.items[chosen])
        if is_picked:
            return chosen
    return -1


def positions(game, games, seed):
    """Each with its game's number, and the gesture that the network made there."""
    opening, world, scratch = game.ruleset.new_state(), World(), Scratch()
    world.state.table.phase, scratch.rng = Phase.OVER, new_rng(10 * seed + game.players)
    rates, met, picked = np.zeros(TENTHS), np.zeros(TENTHS), copy_of(opening)
    arguments = opening, world, network_among_equals(), scratch, rates, met, picked
    for _ in range(TRIAL_GAMES):
        play_to_a_pick(*arguments)
    rates[:] = POSITIONS_A_GAME * TRIAL_GAMES / TENTHS / met
    for number in range(games):
        while (chosen := play_to_a_pick(*arguments)) >= 0:
            gesture = scratch.gestures.items[chosen]
            yield number, State(game, copy_of(picked)), tuple(gesture.steps[: gesture.length])
            if world.state.table.phase == Phase.OVER:
                break


def forecasts(game, games, seed):
    """For each side, rows of the game's number, a chance that was given, and what came of it."""
    adviser, field, by_view, open_handed = adviser_for(game, seed=1), Field(), [], []
    adviser.finding_effort = 0  # Only the move that was played matters here.
    field.seat(range(game.players), field.role_for(shipped_layers(), Role.LEARNER), ())
    field.expect(Role.LEARNER, strong_share=1)
    field.bench.deals = new_rng(seed)
    for number, state, plan in positions(game, games, seed):
        won, seat = win_shares(field.play(state.struct, ENDINGS)).mean(axis=0), state.to_act
        verdict = adviser.judge(state.view(seat), gesture_of(plan))
        by_view.append((number, verdict.played.win_chance, won[seat]))
        chances = adviser.win_chances(state)
        open_handed += [(number, one.value, end) for one, end in zip(chances, won, strict=True)]
    return np.array(by_view), np.array(open_handed)


def by_tenth(rows):
    """In points: the mean chance given, how much more came true, and the 95% margin of that."""
    tenths = np.minimum((rows[:, 1] * TENTHS).astype(int), TENTHS - 1)
    for tenth in range(TENTHS):
        numbers, given, won = rows[tenths == tenth].T
        miss = (won - given).mean()
        by_game = np.bincount(numbers.astype(int), won - given - miss)
        yield 100 * given.mean(), 100 * miss, 196 * np.sqrt((by_game**2).sum()) / len(given)


def plot(results, path):
    import matplotlib.pyplot as plt

    plt.rcParams |= {"svg.fonttype": "none", "svg.hashsalt": "mooove"}
    figure, panels = plt.subplots(2, figsize=(6.4, 5.6), layout="constrained", sharex=True)
    for side, axes in zip(SIDES, panels, strict=True):
        axes.axhspan(-3, 3, color="0.92", label="within 3 points")
        axes.axhline(0, color="0.5", linewidth=0.8)
        for (players, sides), marker in zip(results.items(), "os^D", strict=False):
            given, miss, margin = sides[side]
            style = {"marker": marker, "markersize": 4, "linewidth": 1, "elinewidth": 0.6}
            axes.errorbar(given + players - 3.5, miss, margin, label=f"{players} players", **style)
        axes.set(title=side, ylabel="Came true less given, points", xlim=(0, 100), ylim=(-8, 8))
        axes.spines[["top", "right"]].set_visible(False)
    panels[-1].set_xlabel("Win chance given, %")
    panels[-1].legend(loc="lower center", ncols=5, frameon=False, fontsize="small")
    figure.savefig(path, metadata={"Date": None})


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=16_000, help="for each size of table")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4, 5])
    parser.add_argument("--preset", default="standard")
    parser.add_argument("--seed", type=int, default=4, help="the coach was fitted to 0")
    parser.add_argument("--plot", type=Path, help="needs the extra lab")
    flags = parser.parse_args()
    results = {players: {} for players in flags.players}
    for players in flags.players:
        game = load("long-cow", preset=flags.preset, players=players)
        found = forecasts(game, flags.games, flags.seed)
        print(f"{players} players, {len(found[0]):,} positions of {flags.games:,} games")
        for side, rows in zip(SIDES, found, strict=True):
            _, misses, margins = results[players][side] = np.array(list(by_tenth(rows))).T
            tenths = " ".join(f"{x:+.1f}±{y:.1f}" for x, y in zip(misses, margins, strict=True))
            print(f"  {side}; worst {abs(misses).max():.1f}\n    {tenths}", flush=True)
    if flags.plot:
        plot(results, flags.plot)


if __name__ == "__main__":
    main()
