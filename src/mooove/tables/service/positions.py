"""Positions away from any table: advice, puzzles, and the scores of a cardboard game."""

from dataclasses import asdict

from mooove.coach import advising, puzzles
from mooove.core.game import score_position, seen_state, view_of_position
from mooove.core.state import Outcome, State
from mooove.core.view import View
from mooove.tables import commands, keys, moves, results
from mooove.tables.catalogue import load_game, refusing
from mooove.tables.refusals import Refusal
from mooove.tables.seats import hash_token
from mooove.tables.service.base import Caller, Json
from mooove.tables.service.coaching import Coaching, whole_gesture

READING_A_POSITION = 3
"""As so many requests."""


class Positions(Coaching):
    async def hint_for_position(self, caller: Caller, game: str, body: commands.Position) -> Json:
        return await self.think(caller, advising.study, _view(game, body))

    async def preview_position(
        self, caller: Caller, game: str, body: commands.PositionMove
    ) -> Json:
        self.quotas.spend("requests", caller.address, READING_A_POSITION)
        state = _state_with_a_choice(game, body)
        seat = state.to_act
        moves.take_own_steps(state, seat, body.action)
        view = state.view(seat)
        legal = [state.game.action_text(action) for action in view.legal_actions()]
        return {"view": view.to_json(), "legal": legal}

    async def find_puzzle(self, caller: Caller, game: str, body: commands.Position) -> Json:
        view = _view(game, body)
        puzzle = await self.think(caller, puzzles.find, view)
        return {"best": puzzle and [view.game.action_text(step) for step in puzzle.best]}

    async def grade_answer(self, caller: Caller, game: str, body: commands.Answer) -> Json:
        state = _state_with_a_choice(game, body)
        answer, best = (_gesture(state, texts) for texts in (body.action, body.best))
        return await self.think(caller, puzzles.grade, state.view(state.to_act), answer, best)

    async def score(self, caller: Caller, game: str, body: commands.Position) -> Json:
        self.quotas.spend("requests", caller.address, READING_A_POSITION)
        outcome, state = _scored(game, body)
        return {**asdict(outcome), "view": state.view(None).to_json()}

    async def count_cardboard_game(
        self, caller: Caller, game: str, body: commands.CardboardGame
    ) -> Json:
        """Each player's token is their consent. Sent again with the same id, it adds nothing."""
        self.quotas.spend("tables", caller.address)
        outcome, state = _scored(game, body)
        seated = [await self._player_id(token) for token in body.players]
        known = list(filter(None, seated))
        if len(seated) != state.game.players or not known:
            raise Refusal(
                "bad-request", "players: give a token or null for each seat, not all null."
            )
        if len(set(known)) < len(known):
            raise Refusal("already-seated")
        ranked = results.contestants(seated, outcome, [], state.game.ruleset.feats(state.struct))
        result = results.result_of(state.game, ranked, known).model_dump_json()
        kept, due = keys.CARDBOARD + body.id, keys.due(keys.RESULTS, self.clock.time(), body.id)
        await self.store.swap({kept: None}, {kept: result, due: result})
        return {}

    async def _player_id(self, token: str | None) -> str | None:
        if token is None:
            return None
        player = await self.players.with_token(hash_token(token))
        if player is None:
            raise Refusal("bad-player")
        return player.id


def _view(game: str, body: commands.Position) -> View:
    with refusing("bad-position"):
        return view_of_position(load_game(game, body.options or {}), body.position)


def _scored(game: str, body: commands.Position) -> tuple[Outcome, State]:
    with refusing("bad-position"):
        return score_position(load_game(game, body.options or {}), body.position)


def _state_with_a_choice(game: str, body: commands.Position) -> State:
    with refusing("bad-position"):
        state = seen_state(load_game(game, body.options or {}), body.position)
    if state.to_act < 0:
        raise Refusal("bad-position", "Nobody has a choice to make in this position.")
    return state


def _gesture(state: State, texts: list[str]) -> list[int]:
    return whole_gesture(state, moves.take_own_steps(state.copy(), state.to_act, texts))
