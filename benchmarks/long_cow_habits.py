"""What a bad habit costs in Long Cow: the network with that one habit, and without."""

import argparse
import re

import numpy as np

from mooove.bots.long_cow.heuristic.parameters import tuned_weights
from mooove.bots.long_cow.training.bench import Role, move
from mooove.bots.long_cow.training.field import Field, win_shares
from mooove.bots.long_cow.value.greedy import appraise, look_around, make
from mooove.bots.long_cow.value.network import Network, worth
from mooove.bots.long_cow.weights import shipped_layers
from mooove.bots.long_cow.worlds import shuffle
from mooove.core.compiled import compiled, rule
from mooove.core.rng import new_rng
from mooove.core.structs import overwrite
from mooove.games import load
from mooove.games.long_cow.actions import END
from mooove.games.long_cow.cards import MOST_CARDS
from mooove.games.long_cow.legal import actor
from mooove.games.long_cow.scoring import score
from mooove.games.long_cow.table import Phase
from mooove.lab.intervals import mean

AVOIDS, RUSHES = range(2)
"""It makes a gesture with such an action only if forced; or ends no turn while it could."""
ALWAYS, BEFORE_THE_LAST_TURNS, LATE = (0, MOST_CARDS), (1, MOST_CARDS), (0, 10)
"""In cards of the deck."""
FOOD, ATTACK = "play (hay|water|corn)", "play (cow-tipper|alien|tornado|rustler)"
GUARD = "play (barn|branding)"
HABITS = {
    "never takes": (AVOIDS, "take", ALWAYS),
    "never takes in the last ten cards": (AVOIDS, "take", LATE),
    "takes whenever it can": (AVOIDS, "draw", ALWAYS),
    "lays every cow at once": (RUSHES, "lay .*-head", ALWAYS),
    "lays no cow before its last turn": (AVOIDS, "lay .*-head", BEFORE_THE_LAST_TURNS),
    "discards no head or tail": (AVOIDS, "discard .*-(head|tail)", ALWAYS),
    "discards no middle": (AVOIDS, "discard .*-middle", ALWAYS),
    "feeds at once": (RUSHES, FOOD, ALWAYS),
    "feeds only in its last turn": (AVOIDS, FOOD, BEFORE_THE_LAST_TURNS),
    "attacks at once": (RUSHES, ATTACK, ALWAYS),
    "attacks only in its last turn": (AVOIDS, ATTACK, BEFORE_THE_LAST_TURNS),
    "defends against everything": (AVOIDS, "allow", ALWAYS),
    "guards at once": (RUSHES, GUARD, ALWAYS),
    "never guards": (AVOIDS, GUARD, ALWAYS),
    "plays Lasso, Auctioneer and Déjà Moo at once": (RUSHES, "play (lasso|auct|deja)", ALWAYS),
    "always auctions from the players": (AVOIDS, "from deck", ALWAYS),
    "always auctions from the deck": (AVOIDS, "from players", ALWAYS),
    "never trades": (AVOIDS, "trade", ALWAYS),
}
NO_HABIT, PENALTY = -1, 1000


@rule
def has_action(gesture, actions):
    for step in range(gesture.length):
        if actions[gesture.steps[step]]:
            return True
    return False


@rule
def choose_by_habit(state, kind, actions, network, scratch):
    gestures, could = scratch.gestures, False
    for index in range(gestures.count):
        could |= has_action(gestures.items[index], actions)
    chosen, highest = 0, -np.inf
    for index in range(gestures.count if gestures.count > 1 else 0):
        gesture = gestures.items[index]
        is_avoided = kind == AVOIDS and has_action(gesture, actions)
        is_barred = is_avoided or (kind == RUSHES and could and gesture.steps[0] == END)
        value = worth(appraise(state, gesture, network, scratch)) - PENALTY * is_barred
        if value > highest:
            chosen, highest = index, value
    return chosen


@compiled
def play_game(opening, bench, seat, kind, actions, deck, network, scores):
    state, table, scratch = bench.world.state, bench.world.state.table, bench.scratch
    overwrite(state, opening)
    shuffle(bench.world, bench.deals)
    while table.phase != Phase.OVER:
        if actor(table) == seat and kind != NO_HABIT and deck[0] <= table.deck_size <= deck[1]:
            look_around(state, scratch)
            chosen = choose_by_habit(state, kind, actions, network, scratch)
            make(state, scratch.gestures.items[chosen])
        else:
            move(bench.world, bench, network, network, scratch)
    for other in range(table.players):
        scores[other] = score(table, other)


def wins(game, opponents, kind, actions, deck, games):
    """By deal, which it plays from every seat."""
    opening, field = game.ruleset.new_state(), Field()
    network, seats = Network.of(shipped_layers()), np.arange(game.players)
    network.expect(strong_share=opponents == Role.LEARNER)
    scores = np.empty((game.players, games // game.players, game.players), np.int64)
    for seat in range(game.players):
        field.seat(range(game.players), opponents, tuned_weights(game.players))
        field.seat([seat], Role.LEARNER, ())
        field.bench.deals = new_rng(1)
        for row in scores[seat]:
            play_game(opening, field.bench, seat, kind, actions, deck, network, row)
    return win_shares(scores)[seats, :, seats].mean(axis=0)


def cost(game, opponents, kind, actions, deck, games):
    # Among equals with no habit, every rotation of a deal is the same game.
    usual = 1 / game.players
    if opponents != Role.LEARNER:
        usual = wins(game, opponents, NO_HABIT, actions, deck, games)
    lost = 100 * (usual - wins(game, opponents, kind, actions, deck, games))
    return mean(len(lost), lost.sum(), (lost**2).sum())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000, help="for each habit")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--preset", default="standard")
    parser.add_argument("--only", default="", help="the habits with this in their names")
    parser.add_argument("--heuristic", action="store_true", help="as the opponent, not the network")
    flags = parser.parse_args()
    opponents = Role.RULE_OF_THUMB if flags.heuristic else Role.LEARNER
    game = load("long-cow", preset=flags.preset, players=flags.players)
    texts = [game.action_text(action) for action in range(game.num_actions)]
    print("Points of win chance lost by a player who:")
    for habit, (kind, pattern, deck) in HABITS.items():
        actions = np.array([bool(re.match(pattern, text)) for text in texts])
        if flags.only in habit and actions.any():
            lost, _, high = cost(game, opponents, kind, actions, deck, flags.games)
            print(f"  {habit:46}{lost:5.1f} ± {high - lost:.1f}", flush=True)


if __name__ == "__main__":
    main()
