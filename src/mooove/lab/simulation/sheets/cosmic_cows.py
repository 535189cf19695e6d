"""Cosmic Cows' house rules, for people with the printed board."""

from collections.abc import Iterator

from mooove.core.game import Game
from mooove.games.cosmic_cows.options import CosmicCowsOptions
from mooove.games.cosmic_cows.pulls import BEAM_NAMES
from mooove.lab.simulation.sheets import Sheet, counted

BOX = CosmicCowsOptions()


def sheet(game: Game) -> Sheet:
    assert isinstance(game.options, CosmicCowsOptions)
    return {"Setting up": list(_setting_up(game.options)), "Playing": list(_playing(game.options))}


def _setting_up(rules: CosmicCowsOptions) -> Iterator[str]:
    if rules.reach != BOX.reach:
        spaces = counted(abs(rules.reach - BOX.reach), "space")
        change = f"Cover the last {spaces} at" if rules.reach < BOX.reach else f"Add {spaces} to"
        yield (
            f"{change} both ends of the eight long beams, so that each runs "
            f"{counted(rules.reach, 'space')} from the centre."
        )
    if (rules.reach, rules.zone) != (BOX.reach, BOX.zone):
        edge = rules.reach - rules.zone + 1
        yield (
            f"On the long beams your Win Zone begins {counted(edge, 'space')} from the centre, and "
            f"is {counted(rules.zone, 'space')} deep. Mark its edge with a strip of paper."
        )
    for name, place in zip(BEAM_NAMES, rules.cows, strict=True):
        if place:
            player = 1 if place > 0 else 2
            yield f"The {name} cow starts {counted(abs(place), 'space')} towards player {player}."
    if rules.second_player_lead:
        yield (
            "Once you know who starts, the other player pulls the Chance cow "
            f"{counted(rules.second_player_lead, 'space')} their way."
        )


def _playing(rules: CosmicCowsOptions) -> Iterator[str]:
    if rules.opening_rerolls != BOX.opening_rerolls:
        rerolls = "only one reroll" if rules.opening_rerolls else "one roll, and no rerolls"
        yield f"The very first turn of the game has {rerolls}."
    if rules.lock_in:
        yield (
            "A cow on the last space of a long beam is locked in: she never moves again. "
            "The Super cow never locks."
        )
    if rules.cows_to_win != BOX.cows_to_win:
        cows = counted(rules.cows_to_win, "cow")
        yield f"You win with {cows} in your Win Zone, not {BOX.cows_to_win}."
