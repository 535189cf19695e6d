"""Compiling in a worker, while the server plays by the same rules as plain Python."""

import asyncio
import logging
from itertools import islice

from mooove.bots import load_bot, play
from mooove.bots.suitability import EXPERT
from mooove.core.cache import cache_folder
from mooove.core.compiled import require_numba, skip_optional_compiling
from mooove.core.numba_status import NumbaMissing
from mooove.games import GAME_NAMES, load
from mooove.server.compute.worker import Worker
from mooove.tables.fault_log import RemoteFault, log_fault

RULES = "rules"
EXPERT_DECISIONS = 4
NOTICE_SECONDS = 8
NOTICE = "Getting the bots ready, which is slow the first time. Do play meanwhile."

logger = logging.getLogger(__name__)


async def warm_up(compiler: Worker, stages: set[str]) -> None:
    """Has Numba's cache filled, and takes each stage out of the set when it is done."""
    notice = asyncio.get_running_loop().call_later(NOTICE_SECONDS, logger.info, NOTICE)
    try:
        if trouble := await compiler.run(why_not_compile):
            logger.warning("%s", trouble)
            return
        await compiler.run(light_games)
        await asyncio.to_thread(require_numba)
        skip_optional_compiling(False)
        await asyncio.to_thread(light_games)
        stages.discard(RULES)
        for game in GAME_NAMES:
            await compiler.run(ask_expert, game)
            stages.discard(game)
    except RemoteFault as fault:
        log_fault("Compiling failed, so play is slower", fault)
    finally:
        notice.cancel()
        stages.clear()
        compiler.stop_if_idle(0)


def why_not_compile() -> str | None:
    try:
        require_numba()
    except NumbaMissing as missing:
        return str(missing)
    is_unwritable = cache_folder(set(), "") is None
    return (
        "No cache can be written, so play is slower. Set MOOOVE_CACHE." if is_unwritable else None
    )


def light_games() -> None:
    """They call whatever a table will call, so that it is compiled or loaded from the cache."""
    for game in map(load, GAME_NAMES):
        play(game, (["gentle", "casual"] * game.players)[: game.players], seed=0)


def ask_expert(name: str) -> None:
    bot, game = load_bot(EXPERT, seed=0), load(name)
    states = play(game, ["casual"] * game.players, seed=0).replay()
    choices = (state for state in states if state.to_act >= 0 and len(state.legal_actions()) > 1)
    for state in islice(choices, EXPERT_DECISIONS):
        bot.choose(state.view(state.to_act))
