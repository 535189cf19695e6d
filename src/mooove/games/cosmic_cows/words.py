"""Refusals and events in English."""

from collections.abc import Iterable, Sequence

from mooove.core.errors import IllegalAction
from mooove.core.events import Event, code_of
from mooove.games.cosmic_cows.actions import PULL
from mooove.games.cosmic_cows.board import State, towards
from mooove.games.cosmic_cows.pulls import BEAM_NAMES, PULL_NAMES
from mooove.games.cosmic_cows.turn import Why, dice_to_throw, why_not

PULL_TITLES = {
    "sets": "Sets",
    "small-straight": "Small Straight",
    "large-straight": "Large Straight",
    "small-chance": "Small Chance",
    "large-chance": "Large Chance",
    "super": "Super Beam",
}

PULL_NEEDS = {
    "sets": "Sets need two or more dice that match.",
    "straight": "A Straight needs four or five numbers in a row.",
    "chance": "Chance needs a total of 12 or less, or 23 or more.",
    "super": "The Super Beam needs five of a kind.",
}

REFUSALS = {
    Why.GAME_OVER: "The game is over.",
    Why.NOT_STARTED: "First each player rolls one die to see who starts.",
    Why.ROLL_FIRST: "The dice must be rolled first.",
    Why.NOT_CHANCES_TURN: "The dice have been rolled. Keep some and roll the rest, or pull.",
    Why.NO_REROLLS: "You have no rerolls left.",
    Why.DICE_NOT_SHOWING: "You can only keep dice that are showing.",
    Why.MUST_REROLL_OR_PULL: "You can't pass while you have a reroll left.",
    Why.MUST_PULL: "You can't pass while your dice can pull a cow.",
}


def refusal(state: State, action: int) -> IllegalAction:
    why = why_not(state, action)
    if why == Why.DICE_DO_NOT_FIT:
        pull = PULL_NAMES[action - PULL]
        return IllegalAction(PULL_NEEDS[pull], code_of(why), {"pull": pull})
    if why == Why.WRONG_DICE_COUNT:
        count = dice_to_throw(state.board)
        message = f"This roll is of {count} {'die' if count == 1 else 'dice'}."
        return IllegalAction(message, code_of(why), {"count": count})
    return IllegalAction(REFUSALS[why], code_of(why))


def spell_dice(faces: Iterable[int]) -> str:
    return " ".join(map(str, faces))


def spell_move(beam: int, spaces: int) -> str:
    distance = {0: "no closer", 1: "1 space"}.get(spaces, f"{spaces} spaces")
    return f"the {BEAM_NAMES[beam]} cow {distance}"


def narrate(event: Event, names: Sequence[str]) -> str:
    fields = event.fields
    who = names[fields["seat"]]
    match event.code:
        case "started":
            first, second = fields["dice"]
            return f"{names[0]} rolls {first} and {names[1]} rolls {second}, so {who} starts."
        case "rolled":
            rerolled = fields["dice"] != fields["showing"]
            return f"{who} {'now has' if rerolled else 'rolls'} {spell_dice(fields['showing'])}."
        case "kept":
            return f"{who} keeps {spell_dice(fields['dice']) or 'nothing'} and rolls again."
        case "got-lead":
            move = spell_move(fields["beam"], abs(fields["to"] - fields["from"]))
            return f"For going second, {who} pulls {move}."
        case "locked":
            return f"The {BEAM_NAMES[fields['beam']]} cow is locked in for {who}."
        case "pulled" if fields.get("locked"):
            return f"{who} can't move the {BEAM_NAMES[fields['beam']]} cow: she is locked in."
        case "pulled":
            spaces = (fields["to"] - fields["from"]) * towards(fields["seat"])
            move = spell_move(fields["beam"], spaces)
            return f"{who} pulls {move} ({PULL_TITLES[fields['name']]})."
        case "passed":
            return f"{who} has nothing to pull."
        case "won":
            return f"{who} has enough cows in the Win Zone!"
        case _:
            return ""
