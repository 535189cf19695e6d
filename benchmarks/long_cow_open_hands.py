"""What the Long Cow expert would win against the heuristic if its search saw every hand.

That shows what better guesses could gain this search. The deck's order stays unknown.
The deals are those of long_cow_strength.py with the same seed.
"""

import argparse
import random
from functools import partial

from good_players import mean_of, spell

from mooove.bots.long_cow.expert import EFFORT, Expert, effort_limit
from mooove.bots.long_cow.heuristic.policy import Heuristic
from mooove.bots.long_cow.search.plans import plans_for
from mooove.bots.long_cow.search.race import race
from mooove.bots.long_cow.search.rollouts import Rollouts
from mooove.bots.long_cow.weights import for_weak_duels, shipped_layers
from mooove.core.engine import CHANCE, OVER
from mooove.games import load
from mooove.lab.arena.tournament import PairedChance
from mooove.lab.runner import open_executor, run_batches, seed_of


class OpenHandedExpert(Expert):
    def __init__(self, state, seed, effort):
        super().__init__(seed, effort)
        self._state = state

    def best_plan(self, view):
        layers = for_weak_duels(shipped_layers()) if view.game.players == 2 else shipped_layers()
        rollouts = Rollouts(view, self._rng, layers, self._state.struct, strong_share=0)
        effort = effort_limit(self._effort, view.struct.table, strong_share=0)
        return race(rollouts, plans_for(view, is_thorough=False), effort)


def win_share(game, seat, deal, effort):
    state, chance, seeds = game.new_state(), PairedChance(deal), random.Random(deal)
    bots = [Heuristic(seed=seeds.getrandbits(32)) for _ in range(game.players)]
    bots[seat] = OpenHandedExpert(state, seeds.getrandbits(32), effort)
    while (mover := state.to_act) != OVER:
        is_chance = mover == CHANCE
        state.apply(chance.outcome(state) if is_chance else bots[mover].choose(state.view(mover)))
    winners = state.outcome().winners
    return (seat in winners) / len(winners)


def play_deals(players, seed, effort, numbers):
    game = load("long-cow", players=players)
    deals = [seed_of(seed, number) for number in numbers]
    return [
        sum(win_share(game, seat, deal, effort) for seat in range(players)) / players
        for deal in deals
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--effort", type=int, default=EFFORT)
    parser.add_argument("--seed", type=int, default=101)
    parser.add_argument("--workers", type=int, default=1)
    flags = parser.parse_args()
    play, shares = partial(play_deals, flags.players, flags.seed, flags.effort), []
    with open_executor(flags.workers) as executor:
        run_batches(executor, play, shares.extend, flags.games // flags.players, 1)
    print(f"It wins {spell(mean_of(shares), 100)}% of {len(shares) * flags.players:,} games")


if __name__ == "__main__":
    main()
