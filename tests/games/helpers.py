import random

import mooove


def after(state, steps):
    """The same state, once the comma-separated steps have been taken."""
    for step in steps.split(","):
        state.apply(step)
    return state


def legal(state, verb=""):
    texts = map(state.game.action_text, state.legal_actions())
    return {text for text in texts if text.startswith(verb)}


def odds(state):
    return {state.game.action_text(action): chance for action, chance in state.chance_outcomes()}


def refusal(state, action):
    try:
        state.apply(action)
    except mooove.IllegalAction as error:
        return str(error)
    raise AssertionError(f"{action} was not refused")


def random_states(game, seed):
    """One state, changed in place, at every step of a random game."""
    rng, state = random.Random(seed), game.new_state()
    yield state
    while state.to_act != mooove.OVER:
        if state.to_act == mooove.CHANCE:
            state.apply(state.random_outcome(rng))
        else:
            state.apply(rng.choice(state.legal_actions()))
        yield state
