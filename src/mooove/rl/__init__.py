"""The games as reinforcement-learning environments. Importing this registers Gymnasium's ids."""

import importlib.util
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from mooove.core.optional import install_command
from mooove.games import load
from mooove.match import Bot
from mooove.rl.imitation import records_to_arrays
from mooove.rl.layout import observation_layout
from mooove.rl.vector import VectorEnv

if TYPE_CHECKING:
    from mooove.rl.aec import PettingZooEnv
    from mooove.rl.one_seat import GymnasiumEnv

__all__ = [
    "gymnasium_env",
    "observation_layout",
    "pettingzoo_env",
    "records_to_arrays",
    "register_openspiel",
    "vector_env",
]


def pettingzoo_env(game: str, *, render_mode: str | None = None, **options: Any) -> "PettingZooEnv":
    """Every seat as an agent, taking turns."""
    _require("pettingzoo")
    from mooove.rl.aec import PettingZooEnv

    return PettingZooEnv(load(game, **options), render_mode)


def gymnasium_env(
    game: str,
    opponent: str | Bot | Sequence[str | Bot] = "casual",
    *,
    seat: int | None = None,
    render_mode: str | None = None,
    skip_forced: bool = False,
    **options: Any,
) -> "GymnasiumEnv":
    """One seat against bots. Without a `seat`, each episode draws one."""
    _require("gymnasium")
    from mooove.rl.one_seat import GymnasiumEnv

    return GymnasiumEnv(
        game, opponent, seat=seat, render_mode=render_mode, skip_forced=skip_forced, **options
    )


def vector_env(
    game: str,
    num_envs: int = 1,
    *,
    seed: int | None = None,
    opponent: str | Sequence[str] | None = None,
    seat: int | None = None,
    skip_forced: bool = False,
    **options: Any,
) -> VectorEnv:
    """Many games, all stepped in one compiled call. With an `opponent` you play one seat."""
    return VectorEnv(load(game, **options), num_envs, seed, opponent, seat, skip_forced)


def register_openspiel() -> None:
    """Make `pyspiel.load_game` know mooove_cosmic_cows and mooove_long_cow."""
    _require("pyspiel")
    from mooove.rl import spiel

    spiel.register_all()


def _require(module: str) -> None:
    if importlib.util.find_spec(module) is None:
        raise ImportError(f"This adapter needs {module}, from an extra: {install_command('rl')}")


if importlib.util.find_spec("gymnasium"):
    importlib.import_module("mooove.rl.one_seat").register_all()
