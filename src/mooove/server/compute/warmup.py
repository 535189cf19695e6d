"""Compiling in a child process, while the server plays by the same rules as plain Python.

The child fills Numba's cache and prints the name of each stage that it has finished.
"""

import asyncio
import importlib
import logging
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterable
from typing import BinaryIO

from mooove.bots import load_bot, play
from mooove.bots.suitability import EXPERT
from mooove.core.cache import cache_folder
from mooove.core.compiled import UNCOMPILED, require_numba, skip_optional_compiling
from mooove.core.game import Game
from mooove.core.numba_status import NumbaMissing, why_no_numba
from mooove.games import GAME_NAMES, load
from mooove.match import Record
from mooove.server.compute.pipes import take_standard_pipes

RULES = "rules"
LIGHT_BOTS = ("gentle", "casual")
EXPERT_DECISIONS = 4
NOTICE_SECONDS = 8

logger = logging.getLogger(__name__)


class WarmUp:
    def __init__(self) -> None:
        self.why_no_experts = why_no_numba()
        self.stages = set() if UNCOMPILED or self.why_no_experts else {RULES, *GAME_NAMES}
        self._child: subprocess.Popen[str] | None = None
        skip_optional_compiling(True)

    def has_compiled(self, game: str) -> bool:
        return self._child is not None and game not in self.stages and not self.why_no_experts

    def start(self) -> None:
        if self.why_no_experts:
            logger.warning("%s", self.why_no_experts)
        if self.stages and cache_folder(set(), "") is None:
            logger.warning("No cache folder can be written, so play is slower. Set MOOOVE_CACHE.")
            self.stages.clear()
        if self.stages:
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
            )
            threading.Thread(target=self._follow, args=[self._child], daemon=True).start()
            asyncio.get_running_loop().call_later(NOTICE_SECONDS, self._explain)

    def stop(self) -> None:
        self.stages.clear()
        if self._child is not None:
            self._child.kill()

    def _explain(self) -> None:
        if self.stages:
            logger.info("Getting the bots ready, which is slow the first time. Do play meanwhile.")

    def _follow(self, child: "subprocess.Popen[str]") -> None:
        try:
            require_numba()
            importlib.import_module("mooove.core.jit")
            for line in child.stdout or ():
                if line.strip() == RULES and self.stages:
                    skip_optional_compiling(False)
                    _exercise(RULES)
                self.stages.discard(line.strip())
            if child.wait() != 0 and self.stages:
                logger.warning(
                    "Compiling failed, so play is slower. `python -m %s` shows why.", __name__
                )
        except NumbaMissing as missing:
            self.why_no_experts = str(missing)
            logger.warning("%s", missing)
            child.kill()
        finally:
            self.stages.clear()


def _exercise(stage: str) -> None:
    """Call whatever a table will call, so that it is compiled or loaded from the cache."""
    if stage == RULES:
        for name in GAME_NAMES:
            _light_game(load(name))
    else:
        ask_expert(stage)


def _light_game(game: Game) -> Record:
    return play(game, (LIGHT_BOTS * game.players)[: game.players], seed=0)


def ask_expert(name: str) -> None:
    game, bot = load(name), load_bot(EXPERT, seed=0)
    state = game.new_state()
    decisions = 0
    for action in _light_game(game).actions:
        if len(state.legal_actions()) > 1 and state.to_act >= 0 and decisions < EXPERT_DECISIONS:
            bot.choose(state.view(state.to_act))
            decisions += 1
        state.apply(action)


def _exit_with_parent(pipe: BinaryIO) -> None:
    pipe.read(1)
    os._exit(0)


def _compile(stages: Iterable[str]) -> None:
    from_parent, to_parent = take_standard_pipes()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, args=[from_parent], daemon=True).start()
    for stage in stages:
        _exercise(stage)
        to_parent.write(f"{stage}\n".encode())
        to_parent.flush()
    os._exit(0)  # without waiting for the read above


if __name__ == "__main__":
    _compile([RULES, *GAME_NAMES])
