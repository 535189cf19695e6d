"""A player's gestures as tuples of actions."""

from mooove.bots.long_cow.gestures import Gestures, list_gestures
from mooove.core.compiled import compiled
from mooove.core.view import View
from mooove.games.long_cow.actions import END
from mooove.games.long_cow.table import State

Plan = tuple[int, ...]

_list_gestures = compiled(optional=True)(list_gestures)


def plans_for(view: View, is_thorough: bool = True) -> list[Plan]:
    """If thorough, at least one for every legal action."""
    # A gesture depends on no hidden card, so the other hands can stay empty.
    state, found = State(), Gestures()
    state.table, state.hands[view.to_act].cards = view.struct.table, view.struct.hand
    found.is_thorough = is_thorough or view.mid_gesture
    _list_gestures(state, found)
    return [tuple(each.steps[: each.length]) for each in found.items[: found.count]]


def gesture_of(plan: Plan) -> list[int]:
    """To a player, the discard after ending a turn is a choice of its own."""
    return [END] if plan[0] == END else list(plan)
