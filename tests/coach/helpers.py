"""Games and a server for the coach's tests."""

import functools

from server.helpers import Server, wait_for
from server.positions import cards

import mooove
from mooove.games.long_cow.cards import CARD_NAMES

A_PAIR_FOR_THE_WIN = {"cows": [8, 8, 0, 0, 0, 4, -8, -8, 0]}
BEFORE_THE_CHOICE = ["start 5 3", "roll 34566"]
"""With those options `pull sets` wins at once, and `pull straight` lets p2 back in."""

A_BLUNDER_AND_A_WIN = [
    *[*BEFORE_THE_CHOICE, "keep 3", "roll 1246", "keep 3", "roll 1246", "pull straight"],
    *["roll 13456", "keep 1346", "roll 5", "keep 1346", "roll 2", "pull straight"],
    *["roll 12366", "pull sets"],
]

_HANDS = "holstein-head holstein-middle holstein-tail", "wild-head wild-middle wild-tail"
_DRAWN = "cattle-dog veterinarian", "barn lasso"
TINY_DECK = {
    "starting_hand": 3,
    "deck": dict.fromkeys(CARD_NAMES, 0)
    | dict.fromkeys(" ".join([*_HANDS, *_DRAWN, "tornado"]).split(), 1),
}
BEFORE_THE_LAST_TURN = [
    *cards(f"{_HANDS[0]} {_HANDS[1]} tornado"),
    *["draw", *cards(_DRAWN[0]), "end"],
    *["draw", *cards(_DRAWN[1]), "lay wild-head", "lay wild-tail", "end"],
]
"""With that deck p2 has 3 points. p1 ties by laying all three parts, and otherwise loses."""


@functools.cache
def cosmic_record(seed, players=("casual", "gentle"), **options):
    return mooove.play(mooove.load("cosmic-cows", **options), players, seed=seed)


def record_of(game, actions, **options):
    chosen = mooove.load(game, **options)
    return mooove.Record(chosen, ["human"] * chosen.players, list(actions))


def view_of(game, position, **options):
    state = mooove.load(game, **options).parse_position(position)
    return state.view(state.to_act)


class CoachingServer(Server):
    """Compiled, since the coach is far too slow as plain Python."""

    def __init__(self, folder, **variables):
        super().__init__(folder, MOOOVE_UNCOMPILED=0, **variables)

    def start(self):
        # With the cache filled here, the server's own warm-up is over in a moment.
        positions = {
            "cosmic-cows": "0,0,0,0,0,0,0,0,0 p1 12346 1",
            "long-cow": "turn p1 draw; p2 hand",
        }
        for game, position in positions.items():
            mooove.play(mooove.load(game), ["gentle", "casual"], seed=0)
            mooove.advise(view_of(game, position))
        super().start()
        for game, position in positions.items():
            ask = functools.partial(self.post, f"/api/games/{game}/hint", {"position": position})
            wait_for(lambda ask=ask: ask().status_code == 200, "the expert to be compiled")
        return self


def finished(ask):
    """Asks for a review until it is there."""
    return wait_for(lambda: (response := ask()).status_code != 202 and [response], "a review")[0]
