"""Gymnasium: one seat learns, and bots play the others."""

import dataclasses
import random
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from mooove.bots import load_bot
from mooove.bots.suitability import require_plays
from mooove.core.game import Game
from mooove.games import GAME_NAMES, load
from mooove.match import Bot
from mooove.rl import episode
from mooove.rl.episode import Episode, HasEpisode

Observation = NDArray[np.float32]


def id_of(game_name: str) -> str:
    return f"mooove/{game_name.title().replace('-', '')}-v{episode.VERSION}"


def register_all() -> None:
    """With no wrappers, which would hide `action_masks`. The environment checks its own use."""
    for name in GAME_NAMES:
        gymnasium.register(
            id_of(name),
            f"{__name__}:GymnasiumEnv",
            order_enforce=False,
            disable_env_checker=True,
            kwargs={"game": name},
        )


class GymnasiumEnv(HasEpisode, gymnasium.Env[Observation, np.int64]):
    metadata = {"render_modes": list(episode.RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        opponent: str | Bot | Sequence[str | Bot] = "casual",
        *,
        seat: int | None = None,
        render_mode: str | None = None,
        skip_forced: bool = False,
        **options: Any,
    ) -> None:
        self.game = load(game, **options)
        self.render_mode = episode.checked_render_mode(render_mode)
        self.action_space = gymnasium.spaces.Discrete(self.game.num_actions)
        shape = (episode.observation_size(self.game),)
        self.observation_space = gymnasium.spaces.Box(
            *episode.OBSERVATION_BOUNDS, shape, np.float32
        )
        made_with: dict[str, Any] = {
            "game": game,
            "opponent": opponent,
            "seat": seat,
            "render_mode": render_mode,
        }
        made_with["skip_forced"] = self._skip_forced = skip_forced
        registered = gymnasium.spec(id_of(self.game.name))
        self.spec = dataclasses.replace(registered, kwargs=made_with | options)
        self._opponents = _checked_opponents(opponent, self.game)
        self._chosen_seat = self.game.new_state().view(seat).seat
        self._bots: dict[int, Bot] = {}
        self.seat = 0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(episode.MOST_DEALS):
            self._deal()
            if not self.episode.is_over:
                return self._look()
        raise episode.no_move()

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        played = self.episode
        played.act(action)
        self._let_bots_play()
        observation, info = self._look()
        return observation, played.rewards[self.seat], played.terminated, played.truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        return self.episode.mask(self.seat).astype(bool)

    def render(self) -> Any:
        """What the learner sees."""
        return self.episode.render(self.render_mode, self.seat)

    def _deal(self) -> None:
        players = self.game.players
        dice_seed, *bot_seeds = self.np_random.integers(2**32, size=players).tolist()
        drawn_seat = int(self.np_random.integers(players))
        self.seat = drawn_seat if self._chosen_seat is None else self._chosen_seat
        seats = [(self.seat + offset) % players for offset in range(1, players)]
        self._bots = {
            seat: load_bot(bot, seed) if isinstance(bot, str) else bot
            for seat, bot, seed in zip(seats, self._opponents, bot_seeds, strict=True)
        }
        self._episode = Episode(self.game, random.Random(dice_seed))
        self._let_bots_play()

    def _let_bots_play(self) -> None:
        played = self.episode
        while not played.is_over:
            if (seat := played.state.to_act) != self.seat:
                played.apply(self._bots[seat].choose(played.state.view(seat)))
            elif self._skip_forced and len(legal := played.state.legal_actions()) == 1:
                played.apply(legal[0])
            else:
                return

    def _look(self) -> tuple[Observation, dict[str, Any]]:
        observation, mask = self.episode.observe(self.seat)
        info: dict[str, Any] = {"action_mask": mask, "seat": self.seat}
        if self.episode.is_over:
            info["final_scores"] = self.episode.scores_from(self.seat)
        if self.episode.refusal:
            info["illegal_action"] = self.episode.refusal
        if self.render_mode == "human":
            self.render()
        return observation, info


def _checked_opponents(given: str | Bot | Sequence[str | Bot], game: Game) -> list[str | Bot]:
    opponents = episode.one_for_each_opponent(given, game)
    for opponent in opponents:
        is_a_bot = isinstance(opponent, Bot) and not isinstance(opponent, type)
        require_plays(opponent if is_a_bot else load_bot(opponent), game)
    return opponents
