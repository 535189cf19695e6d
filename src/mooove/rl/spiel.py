"""The games in OpenSpiel, with explicit chance. An information state is a seat's view."""

import functools
import json
from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel

from mooove.core.engine import CHANCE, OVER, STEP_LIMIT
from mooove.core.errors import InputError
from mooove.core.game import Game
from mooove.core.state import State
from mooove.core.view import View
from mooove.games import GAME_NAMES, folder_of, load, load_with
from mooove.rl.episode import observation_size, rewards_for

_PLAYER_IDS = {CHANCE: pyspiel.PlayerId.CHANCE, OVER: pyspiel.PlayerId.TERMINAL}


@functools.cache
def register_all() -> None:
    for name in GAME_NAMES:
        # OpenSpiel makes a game by calling a class with the parameters alone.
        game_class = type("SpielGame", (SpielGame,), {"game_name": name})
        pyspiel.register_game(_game_type(name), game_class)


def _load_game(description: str) -> Any:
    register_all()
    return pyspiel.load_game(description)


@functools.cache
def _game_type(name: str) -> Any:
    game, kinds = load(name), pyspiel.GameType
    players = type(game.options).model_json_schema()["properties"]["players"]
    information = kinds.Information.IMPERFECT_INFORMATION
    return kinds(
        short_name=f"mooove_{folder_of(name)}",
        long_name=game.ruleset.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information
        if game.ruleset.has_secrets
        else kinds.Information.PERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players.get("maximum", game.players),
        min_num_players=players.get("minimum", game.players),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_default_parameters(name),
    )


@functools.cache
def _default_parameters(name: str) -> dict[str, Any]:
    scalars = {k: v for k, v in load(name).options if isinstance(v, int | str | float)}
    return {**scalars, "preset": "standard"}


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    game_name: str

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        # OpenSpiel fills in every default, and those must not undo a preset.
        given = (params or {}).items() - _default_parameters(self.game_name).items()
        self.game = load_with(self.game_name, dict(given))
        info = pyspiel.GameInfo(
            num_distinct_actions=self.game.num_actions,
            max_chance_outcomes=self.game.num_actions,
            num_players=self.game.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=STEP_LIMIT,
        )
        super().__init__(_game_type(self.game_name), info, params or {})

    def new_initial_state(self) -> "SpielState":
        return SpielState(self, self.game.new_state())

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_game, (str(self),)

    def max_chance_nodes_in_history(self) -> int:
        return STEP_LIMIT

    def make_py_observer(self, wanted: Any = None, params: Any = None) -> "Observer":
        if params or (isinstance(wanted, dict) and wanted):
            raise InputError("An observer takes no parameters.")
        return Observer(self.game, wanted or None)


class _Progress:
    """OpenSpiel clones by deep copy, which would otherwise copy the game's options too."""

    def __init__(self, state: State, steps: int) -> None:
        self.state = state
        self.steps = steps

    def __deepcopy__(self, _memo: object) -> "_Progress":
        return _Progress(self.state.copy(), self.steps)


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: SpielGame, state: State, steps: int = 0) -> None:
        super().__init__(game)
        self._progress = _Progress(state, steps)

    def view(self, seat: int | None) -> View:
        """What a mooove bot needs in order to choose."""
        return self._progress.state.view(seat)

    def current_player(self) -> Any:
        progress = self._progress
        to_act = progress.state.to_act if progress.steps < STEP_LIMIT else OVER
        return _PLAYER_IDS.get(to_act, to_act)

    def is_terminal(self) -> bool:
        return self._progress.state.to_act == OVER or self._progress.steps >= STEP_LIMIT

    def _legal_actions(self, player: int) -> list[int]:
        return self._progress.state.legal_actions()

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._progress.state.chance_outcomes()

    def _apply_action(self, action: int) -> None:
        self._progress.state.apply(action)
        self._progress.steps += 1

    def _action_to_string(self, player: int, action: int) -> str:
        return self._progress.state.game.action_text(action)

    def returns(self) -> list[float]:
        state = self._progress.state
        outcome = state.outcome()
        return rewards_for(outcome.winners if outcome else (), state.game.players)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state that this player cannot tell from this one. Its history is empty."""
        rng = np.random.default_rng(int(sampler() * 2**53))
        return SpielState(
            self.get_game(), self.view(player).sample_state(rng), self._progress.steps
        )

    def __str__(self) -> str:
        return self._progress.state.position()


class Observer:
    """A seat's view, or a spectator's when no private information is wanted."""

    def __init__(self, game: Game, wanted: Any) -> None:
        private = pyspiel.PrivateInfoType
        if wanted and (not wanted.public_info or wanted.private_info == private.ALL_PLAYERS):
            raise InputError("An observation is one seat's view, or a spectator's.")
        self._is_public = bool(wanted) and wanted.private_info == private.NONE
        self.tensor = np.zeros(observation_size(game), np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = self._view(state, player).encode()

    def string_from(self, state: SpielState, player: int) -> str:
        return json.dumps(self._view(state, player).to_json(), separators=(",", ":"))

    def _view(self, state: SpielState, player: int) -> View:
        return state.view(None if self._is_public else player)
