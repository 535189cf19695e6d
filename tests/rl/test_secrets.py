"""No conformance suite notices a leaked hand: change only unseen cards, and look again."""

import numpy as np
import pyspiel
import pytest
from open_spiel.python.observation import make_observation

import mooove
from mooove.rl.spiel import SpielState

PLAYERS = 3


@pytest.fixture(scope="module")
def twins():
    """From every phase: a seat, a state, and one with other cards that looks the same to it."""
    game, rng, by_phase = mooove.load("long-cow", players=PLAYERS), np.random.default_rng(1), {}
    for seed in range(6):
        for state in mooove.play(game, ["random"] * PLAYERS, seed).replay():
            for seat in range(PLAYERS):
                view = state.view(seat)
                key = (state.struct.table.phase, seat)
                if key not in by_phase:
                    twin = view.sample_state(rng)
                    if twin.position() != state.position():
                        by_phase[key] = (seat, state.copy(), twin)
    assert len({phase for phase, _ in by_phase}) >= 12
    return list(by_phase.values())


def through_pettingzoo(state, seat):
    env = mooove.rl.pettingzoo_env("long-cow", players=PLAYERS, render_mode="ansi")
    env.reset(seed=0)
    env.episode.state = state
    seen = env.observe(f"player_{seat}")
    return seen["observation"].tolist(), seen["action_mask"].tolist(), env.render()


def through_gymnasium(state, seat):
    env = mooove.rl.gymnasium_env(
        "long-cow", "random", seat=seat, players=PLAYERS, render_mode="ansi"
    )
    env.reset(seed=0)
    env.episode.state = state
    observation, info = env._look()
    return observation.tolist(), info["action_mask"].tolist(), env.render()


def through_openspiel(state, seat):
    mooove.rl.register_openspiel()
    wrapped = SpielState(pyspiel.load_game("mooove_long_cow", {"players": PLAYERS}), state)
    return (
        wrapped.observation_string(seat),
        wrapped.observation_tensor(seat),
        wrapped.information_state_string(seat),
        wrapped.information_state_tensor(seat),
        str(wrapped.resample_from_infostate(seat, lambda: 0.5)),
    )


@pytest.mark.parametrize("look", [through_pettingzoo, through_gymnasium, through_openspiel])
def test_a_seat_cannot_tell_unseen_cards_apart(twins, look):
    told_apart_by_another_seat = 0
    for seat, state, twin in twins:
        assert look(state, seat) == look(twin, seat)
        other = (seat + 1) % PLAYERS
        told_apart_by_another_seat += look(state, other) != look(twin, other)
    assert told_apart_by_another_seat > len(twins) / 2


def test_a_public_observation_shows_no_hand(twins):
    mooove.rl.register_openspiel()
    game = pyspiel.load_game("mooove_long_cow", {"players": PLAYERS})
    public = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE
    )
    observer = make_observation(game, public)
    for seat, state, _ in twins:
        observer.set_from(SpielState(game, state), seat)
        assert np.array_equal(observer.tensor, state.view(None).encode())
        assert '"hand":[]' in observer.string_from(SpielState(game, state), seat)
