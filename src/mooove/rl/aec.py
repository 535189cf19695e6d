"""PettingZoo's agent-environment cycle."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from mooove.core.game import Game
from mooove.games import folder_of
from mooove.rl import episode
from mooove.rl.episode import Episode, HasEpisode


class PettingZooEnv(HasEpisode, AECEnv):  # type: ignore[misc]
    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        self.game = game
        self.render_mode = episode.checked_render_mode(render_mode)
        self.metadata = {
            "name": f"mooove_{folder_of(game.name)}_v{episode.VERSION}",
            "render_modes": list(episode.RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.agents: list[str] = []
        self.observation_spaces = {
            agent: _observation_space(game) for agent in self.possible_agents
        }
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(game.num_actions) for agent in self.possible_agents
        }
        self._dice = random.Random()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dice.seed(int(seed))
        self._episode = Episode(self.game, self._dice)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection: str = self.agents[self._episode.state.to_act]
        self._skip_agent_selection = None

    def observe(self, agent: str) -> dict[str, Any]:
        observation, mask = self.episode.observe(self.possible_agents.index(agent))
        return {"observation": observation, "action_mask": mask}

    def step(self, action: Any) -> None:
        played = self.episode
        if played.is_over and self.agents:
            self._was_dead_step(action)
            return
        played.act(action)
        if played.is_over:
            self._end(played)
        else:
            self.agent_selection = self.agents[played.state.to_act]
        if self.render_mode == "human":
            self.render()

    def _end(self, played: Episode) -> None:
        self.rewards = dict(zip(self.agents, played.rewards, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, played.terminated)
        self.truncations = dict.fromkeys(self.agents, played.truncated)
        for seat, agent in enumerate(self.agents):
            self.infos[agent] = {"final_scores": played.scores_from(seat)}
        if played.refusal:
            self.infos[self.agent_selection]["illegal_action"] = played.refusal

    def render(self) -> str | None:
        """What a spectator sees."""
        return self.episode.render(self.render_mode, None)

    def close(self) -> None:
        """Nothing is held open."""


def _observation_space(game: Game) -> spaces.Space[Any]:
    shape = (episode.observation_size(game),)
    return spaces.Dict(
        observation=spaces.Box(*episode.OBSERVATION_BOUNDS, shape, np.float32),
        action_mask=spaces.Box(0, 1, (game.num_actions,), np.int8),
    )
