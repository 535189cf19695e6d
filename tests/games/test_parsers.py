"""Whatever is given to a parser, only our own one-line error may come out."""

import json
from contextlib import contextmanager

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mooove
from games.helpers import random_states
from mooove.core.errors import InputError
from mooove.core.files import decode
from mooove.core.game import view_of_position
from mooove.core.rule_files import parse_rule_text, write_rule_text
from mooove.games import load_with

GAMES = [mooove.load("cosmic-cows"), mooove.load("long-cow", players=3, deck={"rustler": 2})]
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 9) | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=10) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=10,
)


@contextmanager
def only_our_error():
    try:
        yield
    except InputError as error:
        message = str(error)
    else:
        return
    assert message.isprintable()
    assert len(message) < 400


@st.composite
def edited(draw, originals, separator):
    """One of some good texts, with a few pieces dropped, made up, or taken from the others."""
    pieces = draw(st.sampled_from(originals)).split(separator)
    for _ in range(draw(st.integers(1, 3))):
        borrowed = st.sampled_from(draw(st.sampled_from(originals)).split(separator))
        place = draw(st.integers(0, len(pieces)))
        new = draw(st.lists(borrowed | borrowed | st.text(max_size=5), max_size=1))
        pieces[place : place + draw(st.integers(0, 1))] = new
    return separator.join(pieces)


@each_game
@pytest.mark.parametrize("separator", [" ", ";", ","])
def test_positions(game, separator):
    # Without its deck, a position whose cards have been changed can still add up.
    positions = [state.position().split("; deck")[0] for state in random_states(game, 1)]

    @settings(max_examples=300)
    @given(edited(positions, separator))
    def accepted_positions_play_to_the_end(text):
        with only_our_error():
            state = game.parse_position(text)
            assert game.parse_position(state.position()).position() == state.position()
            sample = state.view(0).sample_state(np.random.default_rng(1))
            assert sum(mooove.playouts(sample, 2, seed=1).wins) == pytest.approx(2)

    accepted_positions_play_to_the_end()


@each_game
@given(data=st.data())
def test_actions(game, data):
    texts = [game.action_text(action) for action in range(game.num_actions)]
    with only_our_error():
        game.new_state().apply(data.draw(edited(texts, " ") | values))


@each_game
@given(data=st.data())
def test_options(game, data):
    names = st.sampled_from([*type(game.options).model_fields, "preset"]) | st.text()
    with only_our_error():
        load_with(game.name, data.draw(st.dictionaries(names, values, max_size=2))).new_state()


@each_game
@given(data=st.data())
def test_rule_files(game, data):
    text = edited([write_rule_text(game.options)], data.draw(st.sampled_from(" \n=")))
    with only_our_error():
        raw = data.draw(text.map(lambda text: text.encode(errors="replace")) | st.binary())
        load_with(game.name, parse_rule_text(decode(raw))).new_state()


@each_game
def test_records(game):
    good = mooove.play(game, ["random"] * game.players, seed=1).to_json()
    good |= {"actions": good["actions"][:30], "resigned": [{"seat": 0, "step": 30}]}
    changed = st.dictionaries(st.sampled_from(list(good)), values, max_size=2)

    @settings(max_examples=300)
    @given(changed.map(lambda new: json.dumps(good | new)) | edited([json.dumps(good)], " "))
    def accepted_records_replay(text):
        with only_our_error():
            record = mooove.Record.from_text(text)
            assert mooove.Record.from_json(record.to_json()).outcome() == record.outcome()

    accepted_records_replay()


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("0,2,\u20133,0,0,6,0,4,1 p2 2 2 4 5 6 1", "0,2,-3,0,0,6,0,4,1 p2 22456 1"),
        ("\ufeff0 0 0 0 0 0 0 0 0, P1: [2] [2] [4] [5] [6], 1", "0,0,0,0,0,0,0,0,0 p1 22456 1"),
        ("0,0,0,0,0,0,0,0,0 p1 keep 2 2 0", "0,0,0,0,0,0,0,0,0 p1 keep 22 0"),
        ("p1 hand Wild Head, 2 * calf,lasso", "p1 hand wild-head 2*calf lasso"),
        ("p1 hand: 2 calves, D\xe9j\xe0 Moo x2, 2x corn", "p1 hand 2*calf 2*deja-moo 2*corn"),
        (
            "p1 cow wild\u2013head wild tail branding iron",
            "p1 cow wild-head wild-tail branding-iron",
        ),
        ("extra turns 1", "extra-turns 1"),
    ],
)
def test_a_position_as_people_type_it_reads_like_a_clean_one(typed, clean):
    game, turn = (GAMES[0], "") if clean[0] == "0" else (GAMES[1], "turn p1 play; ")
    assert (
        game.parse_position(turn + typed).position() == game.parse_position(turn + clean).position()
    )


@pytest.mark.parametrize(
    ("clause", "cause"),
    [
        ("Ana cow wild-head wild-tail", "must begin with a seat"),
        ("calves 2", "must begin with a seat"),
        ("frist cow p1", "Unknown clause 'frist'"),
    ],
)
def test_a_herd_without_its_seat_is_told_apart_from_a_slip(clause, cause):
    with pytest.raises(InputError, match=cause):
        GAMES[1].parse_position(f"turn p1 play; {clause}")


def test_five_dice_are_not_taken_for_four_and_the_rerolls():
    with pytest.raises(InputError, match="give the dice and then the rerolls left"):
        GAMES[0].parse_position("0,0,0,0,0,0,0,0,0 p1 2 2 4 5 1")


WITH_UNKNOWN_CARDS = [
    "turn p1 draw ; p2 hand 7*unknown ; p2 shown barn ; p3 hand 2 * unknown ; deck 9*unknown",
    "turn p2 defend ; playing tornado ; target p1 calf ; p1 calves 1 ; p2 hand unknown ; p3 hand",
]


@given(edited(WITH_UNKNOWN_CARDS, " "))
def test_positions_with_unknown_cards(text):
    with only_our_error():
        sample = view_of_position(GAMES[1], text).sample_state(np.random.default_rng(1))
        assert sum(mooove.playouts(sample, 2, seed=1).wins) == pytest.approx(2)
