import pytest
from games.helpers import random_states
from games.long_cow.helpers import at, spelt

import mooove
from mooove.core.menu import after_steps


def menu(state):
    return state.game.ruleset.menu_class(state, ["Ana", "Ben", "Cy"])


@pytest.mark.parametrize(
    "game", [mooove.load("cosmic-cows"), mooove.load("long-cow", players=3, deck={"rustler": 2})]
)
def test_every_choice_is_a_whole_legal_gesture_with_its_own_label(game):
    for state in random_states(game, 1):
        if state.to_act >= 0:
            choices = menu(state).choices()
            assert len({choice.label for choice in choices}) == len(choices) > 0
            assert not any(after_steps(state, c.steps).view(None).mid_gesture for c in choices)


def test_the_longest_cows_come_first_and_a_cross_breed_card_is_offered_when_it_helps():
    choices = menu(at("p1 hand cow-love oH oM lM iM iM oT")).choices()
    assert [", ".join(choice.steps) for choice in choices] == [
        spelt("play cow-love, lay oH, lay oM, lay iM, lay iM, lay oT"),
        spelt("lay oH, lay oM, lay oT"),
        "end",
    ]


def test_any_other_cow_can_be_named_in_any_order():
    readings = menu(at("p1 hand cow-love oH oM lT")).readings(
        "longhorn tail holstein-head cow love"
    )
    assert readings == [spelt("play cow-love,lay oH,lay lT").split(",")]
