"""Positions as people write them for a hint."""

from random import Random

import numpy as np
import pytest

import mooove
from games.helpers import random_states
from mooove.core.game import dealt_position, view_of_position
from mooove.games.long_cow.cards import CARD_NAMES

GAME = mooove.load("long-cow")
HANDS = "turn p1 play; p1 hand calf; p2 hand 7*unknown"
FIVE = "{0}-head 3*{0}-middle {0}-tail"
TWO_LONG_COWS = f"{HANDS}; p1 cow {FIVE.format('holstein')}; p2 cow {FIVE.format('highland')}"
TWO_HERDS = f"{HANDS}; p1 calves 3; p2 calves 3"


def seen(text, game=GAME):
    return view_of_position(game, text).to_json()


def test_unknown_cards_count_and_are_not_known():
    view = seen(f"{HANDS}; deck 20*unknown")
    assert (view["deck"], view["discard"]) == (20, [])
    assert (view["players"][1]["hand_size"], view["players"][1]["known"]) == (7, [])
    assert seen(HANDS)["deck"] == 90 - 8


def test_discards_that_are_not_named_can_be_neither_taken_nor_counted_out():
    view = view_of_position(GAME, "turn p1 draw; p2 hand 3*unknown; deck 2*unknown")
    assert list(map(GAME.action_text, view.legal_actions())) == ["draw"]
    rng, held = np.random.default_rng(1), set()
    for _ in range(100):
        state = view.sample_state(rng)
        held |= set(state.view(1).to_json()["hand"])
        assert sum(mooove.playouts(state, 1, seed=1).wins) == 1
    assert len(held) > len(CARD_NAMES) - 5


@pytest.mark.parametrize(("unnamed", "parts"), [(13, 0), (40, 7)])
def test_unnamed_discards_are_dealt_as_cow_parts_only_when_nothing_else_is_left(unnamed, parts):
    dealt = dealt_position(GAME, f"{HANDS}; discard {unnamed}*unknown", Random(1))
    view = GAME.parse_position(dealt).view(0).to_json()
    assert (len(view["discard"]), view["deck"]) == (unnamed, 90 - 8 - unnamed)
    assert sum(card.endswith(("head", "middle", "tail")) for card in view["discard"]) == parts


def test_a_shown_card_is_one_of_the_unknown_ones():
    player = seen(f"{HANDS}; p2 shown barn")["players"][1]
    assert (player["hand_size"], player["known"]) == (7, ["barn"])


def test_the_attacked_player_needs_the_attackers_hand():
    attack = "turn p1 defend; playing tornado; target p2 calf; p2 calves 1; p2 hand cattle-dog"
    with pytest.raises(ValueError, match=r"'p1 hand N\*unknown'"):
        seen(attack)
    assert seen(f"{attack}; p1 hand 4*unknown")["seat"] == 1


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("turn p1 play; p1 hand calf", "Add 'p2 hand N*unknown'"),
        ("turn p1 play; p1 hand calf; deck", "Add 'p2 hand N*unknown'"),
        (TWO_LONG_COWS, "'first-cow p1' or 'first-cow p2'"),
        (f"{TWO_LONG_COWS}; first-cow p1", "Add 'longest-cow p1' or 'longest-cow p2'."),
        (f"{TWO_HERDS}; first-cow p1", "Add 'biggest-herd p1' or 'biggest-herd p2'."),
        (f"{HANDS}; p1 calves 1; longest-cow p1", "longest-cow: the holder needs"),
        ("turn p1 play; p1 hand unknown; p2 hand", "p1 hand: name every card"),
        (f"{HANDS}; deck 83*unknown", "1 more cards than the game"),
        (f"{HANDS}; deck 20*unknown; discard barn", "Add 61*unknown"),
        (f"{HANDS}; p2 cow wild-head unknown wild-tail", "unknown cards go only in"),
        ("turn p1 play; p2 hand 7", "as in 7*calf or 7*unknown"),
    ],
)
def test_nothing_is_guessed(text, complaint):
    with pytest.raises(ValueError, match=r"^[^\n]*$") as refusal:
        seen(text)
    assert complaint in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        (f"{TWO_LONG_COWS}; first-cow p2; longest-cow p2", [5, 9]),
        (f"{TWO_LONG_COWS}; first cow p2; length-clock p1 p2", [8, 6]),
        (f"{TWO_HERDS}; first-cow p1; biggest-herd p2", [4, 5]),
        (f"{HANDS}; p2 calves 3", [0, 6]),
    ],
)
def test_ribbons_go_where_the_position_says_or_to_the_only_seat_that_could_have_them(text, scores):
    assert seen(text)["scores"] == scores


def test_parse_position_keeps_its_defaults():
    state = GAME.parse_position(TWO_LONG_COWS.replace("; p2 hand 7*unknown", ""))
    assert state.view(None).to_json()["scores"] == [9, 5]
    assert seen(state.position())["scores"] == [9, 5]
    with pytest.raises(ValueError, match="p2 hand: unknown cards go only"):
        GAME.parse_position(HANDS)


def test_a_states_own_position_is_never_ambiguous():
    game = mooove.load("long-cow", players=3)
    for state in random_states(game, 1):
        seat = state.to_act if state.to_act >= 0 else None
        assert seen(state.position(), game) == state.view(seat).to_json()
