"""Playing a batch of games: wholly in compiled code if the bot is a policy, else through Python."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from mooove.bots.factories import BotMaker, policy_of
from mooove.bots.playing import split_seed
from mooove.bots.policy import Policy
from mooove.core.compiled import compiled
from mooove.core.engine import CHANCE, OVER, STEP_LIMIT, Actions, Rules
from mooove.core.game import Game
from mooove.core.rng import Rng, new_rng
from mooove.core.structs import clear, copy_of, overwrite
from mooove.lab.runner import seed_of
from mooove.lab.simulation.figures import Played
from mooove.lab.simulation.probes import Probe, find_probe
from mooove.lab.simulation.trace import Result, Trace, begin_game, begin_turn, end_game
from mooove.match import Match, Record


def probe_for(game: Game) -> Probe:
    return find_probe(game.name) or Probe(functools.partial(_watch_any_game, game))


def compiled_policy(game: Game, make: BotMaker) -> Policy | None:
    return policy_of(game, make) if find_probe(game.name) else None


def play_batch(game: Game, bot: str, make: BotMaker, seed: int, batch: range) -> Played:
    probe, policy = probe_for(game), compiled_policy(game, make)
    trace, notes = Trace(), probe.notes_class()
    trace.players = game.players
    if policy:
        games = _play_compiled(game, policy, seed, batch, trace, notes)
    else:
        games = _play_in_python(game, bot, make, seed, batch, trace, notes)
    all_results, all_notes = bytearray(), bytearray()
    for result in games:
        all_results += bytes(result)
        all_notes += bytes(notes)
    return Played(
        game,
        np.frombuffer(all_results, _dtype(Result)),
        np.frombuffer(all_notes, _dtype(probe.notes_class)),
    )


@functools.cache
def _dtype(struct_class: type) -> np.dtype[Any]:
    return np.dtype(struct_class)


def _play_compiled(
    game: Game, policy: Policy, seed: int, batch: range, trace: Trace, notes: Any
) -> Iterator[Any]:
    ruleset = game.ruleset
    play = _game_loop(ruleset.engine.rules, policy, probe_for(game).watch)
    start = ruleset.new_state()
    scratch = (copy_of(start), ruleset.view_class(), Actions())
    seeds = np.random.default_rng(seed_of(seed, batch.start))
    dice, whim = new_rng(seeds), new_rng(seeds)
    for _ in batch:
        play(start, *scratch, dice, whim, trace, notes)
        yield trace.result


@functools.cache
def _game_loop(
    rules: Rules, policy: Policy, watch: Callable[[Any, Trace, Any], None]
) -> Callable[..., None]:
    to_act, offer_legal, apply, look = rules.to_act, rules.offer_legal, rules.apply, rules.look
    random_outcome, has_won = rules.random_outcome, rules.has_won

    @compiled
    def play(
        start: Any,
        state: Any,
        view: Any,
        legal: Actions,
        dice: Rng,
        whim: Rng,
        trace: Trace,
        notes: Any,
    ) -> None:
        overwrite(state, start)
        begin_game(trace)
        clear(notes)
        for _ in range(STEP_LIMIT):
            actor = to_act(state)
            if actor == CHANCE:
                action = random_outcome(state, dice)
            else:
                offer_legal(state, legal)
                look(state, actor, view)
                action = policy(view, legal, whim)
                trace.result.decisions += 1
            apply(state, action)
            watch(state, trace, notes)
            if to_act(state) == OVER:
                for seat in range(trace.players):
                    trace.result.won[seat] = has_won(state, seat)
                end_game(trace)
                return

    return play


def _play_in_python(
    game: Game, bot: str, make: BotMaker, seed: int, batch: range, trace: Trace, notes: Any
) -> Iterator[Any]:
    watch = probe_for(game).watch
    for number in batch:
        dice, bot_seeds = split_seed(seed_of(seed, number), game.players)
        bots = list(map(make, bot_seeds))
        match = Match(Record(game, [bot] * game.players), dice)
        begin_game(trace)
        clear(notes)
        while match.is_going_on:
            trace.result.decisions += match.state.to_act != CHANCE
            match.advance(bots)
            watch(match.state.struct, trace, notes)
        if outcome := match.state.outcome():
            for seat in outcome.winners:
                trace.result.won[seat] = True
            end_game(trace)
        yield trace.result


def _watch_any_game(game: Game, state: Any, trace: Trace, notes: Any) -> None:
    """Knowing nothing of turns, take one to begin whenever another player is to act."""
    actor = game.ruleset.engine.rules.to_act(state)
    for seat, points in enumerate(game.ruleset.scores(state)):
        trace.result.scores[seat] = points
    if actor >= 0 and actor != trace.mover:
        begin_turn(trace, actor)
