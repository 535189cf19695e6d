"""A tournament. Each deal is played once for every rotation of the seats.

With more bots than seats it is a league, in which every possible table takes its turn at a deal.
"""

import contextlib
import math
import random
import secrets
import sys
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from pathlib import Path

from mooove.bots.loading import file_of
from mooove.core.engine import CHANCE
from mooove.core.errors import InputError, printable
from mooove.core.game import Game
from mooove.core.progress import Progress
from mooove.core.state import State
from mooove.lab.arena.entrants import Entrant, Timed, warm_up
from mooove.lab.arena.standings import Deal, Showing, Standings
from mooove.lab.executor import Executor
from mooove.lab.runner import run_batches, seed_of
from mooove.match import BotError, Match, Record

QUICK_BOTS = ("random", "gentle", "casual")
QUICK_DEALS_A_BATCH = 20
MOST_TABLES = 5000

_warmed_up: set[str] = set()


class Foul(InputError):
    """A bot raised an error or chose an illegal action. `record` leads up to that moment."""

    game_number: int
    record: Record


class PairedChance:
    """Chance that repeats itself in every rotation, however differently the bots play.

    Each set of possible outcomes has a generator of its own. So a theft from a hand does not
    disturb the order of the deck, nor a reroll of two dice the throws of five.
    """

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._generators: dict[tuple[int, ...], random.Random] = {}

    def outcome(self, state: State) -> int:
        outcomes = tuple(state.legal_actions())
        if outcomes not in self._generators:
            self._generators[outcomes] = random.Random(f"{self._seed} {outcomes}")
        return state.random_outcome(self._generators[outcomes])


@dataclass(frozen=True)
class Tournament:
    game: Game
    entrants: Sequence[Entrant]
    seed: int
    keep: Callable[[Record, int], None] | None = None
    """Takes each game's record and number, in the process that called `run`."""
    _run_id: str = field(default_factory=secrets.token_hex)

    def __post_init__(self) -> None:
        bots, seats = len(self.entrants), self.game.players
        if bots < seats:
            raise InputError(
                f"The game has {seats} players, so name {seats} bots or more, not {bots}."
            )
        if math.comb(bots, seats) > MOST_TABLES:
            raise InputError(
                f"{bots} bots make {math.comb(bots, seats):,} different tables of {seats}, "
                f"and a league has at most {MOST_TABLES:,}."
            )

    @cached_property
    def tables(self) -> list[tuple[int, ...]]:
        return list(combinations(range(len(self.entrants)), self.game.players))

    def deals_for(self, games: int) -> int:
        """Rounded up, so that every bot sits in every seat of every table equally often."""
        return -(-games // (self.game.players * len(self.tables))) * len(self.tables)

    def run(
        self, executor: Executor, games: int, progress: Progress = lambda share: None
    ) -> Standings:
        """The standings, which hold fewer games after Ctrl-C."""
        self._warm_up()
        standings = Standings([entrant.name for entrant in self.entrants], self.tables)

        def take(deals: list[Deal]) -> None:
            if self.keep:
                records = (record for deal in deals for record in deal.records)
                for number, record in enumerate(records, standings.games + 1):
                    self.keep(record, number)
            standings.add(deals)

        is_quick = all(entrant.name in QUICK_BOTS for entrant in self.entrants)
        batch = QUICK_DEALS_A_BATCH if is_quick else 1
        run_batches(executor, self.play_deals, take, self.deals_for(games), batch, progress)
        return standings

    def play_deals(self, numbers: range) -> list[Deal]:
        self._warm_up()
        with contextlib.redirect_stdout(sys.stderr):
            return [self._play_deal(number) for number in numbers]

    def _warm_up(self) -> None:
        if self._run_id not in _warmed_up:
            for entrant in self.entrants:
                warm_up(self.game, entrant)
            _warmed_up.add(self._run_id)

    def _play_deal(self, number: int) -> Deal:
        players, seed = self.game.players, seed_of(self.seed, number)
        table = self.tables[number % len(self.tables)]
        # Rotating alone would always leave each bot the same neighbours.
        ring = random.Random(seed).sample(table, players)
        games, records, unfinished = [], [], 0
        for turn in range(players):
            seating = ring[turn:] + ring[:turn]
            showings, record = self._play_game(seating, seed, number * players + turn + 1)
            games.append([showings[seating.index(entrant)] for entrant in table])
            records += [record] if self.keep else []
            unfinished += not any(showing.win for showing in showings)
        return Deal(table, games, unfinished, records)

    def _play_game(
        self, seating: list[int], deal: int, game_number: int
    ) -> tuple[list[Showing], Record]:
        seated = [self.entrants[index] for index in seating]
        seeds = random.Random(seed_of(deal, game_number))
        bots = [Timed(entrant.make(seeds.getrandbits(32))) for entrant in seated]
        match = Match(Record(self.game, [entrant.name for entrant in seated]), seeds)
        try:
            first = _play_out(match, bots, PairedChance(deal))
        except BotError as error:
            raise _foul(error, game_number) from error
        outcome = match.state.outcome()
        winners = outcome.winners if outcome else []
        scores = self.game.ruleset.scores(match.state.struct)
        showings = [
            Showing(
                seat,
                (seat - first) % len(bots),
                1 / len(winners) if seat in winners else 0.0,
                scores[seat],
                bot.thinking,
            )
            for seat, bot in enumerate(bots)
        ]
        return showings, match.record


def _play_out(match: Match, bots: Sequence[Timed], chance: PairedChance) -> int:
    """Returns the seat that went first."""
    first = None
    while match.is_going_on:
        seat = match.state.to_act
        if seat == CHANCE:
            match.apply(chance.outcome(match.state))
        else:
            first = seat if first is None else first
            match.apply_choice_of(bots[seat])
    return first or 0


def _foul(error: BotError, game_number: int) -> Foul:
    foul = Foul(f"Game {game_number}: {str(error).rstrip('.')}{_line_to_blame(error)}.")
    foul.game_number, foul.record = game_number, error.record
    return foul


def _line_to_blame(error: BotError) -> str:
    file = file_of(error.record.players[error.seat])
    if error.__cause__ is None or file is None:
        return ""
    frames = traceback.extract_tb(error.__cause__.__traceback__)
    lines = [frame.lineno for frame in frames if Path(frame.filename).name == file.name]
    return f" ({printable(file.name)}, line {lines[-1]})" if lines else ""
