"""Recorded games as arrays to learn from."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mooove.core.errors import InputError, printable, quote
from mooove.core.files import FilePath, naming
from mooove.match import Record
from mooove.rl.episode import observation_size, rewards_for

Source = Record | FilePath

_COLUMNS = {
    "observations": np.float32,
    "action_masks": np.bool_,
    "actions": np.int64,
    "rewards": np.float32,
    "seats": np.int64,
    "games": np.int64,
}


def records_to_arrays(
    records: Source | Iterable[Source], *, player: str | None = None, skip_forced: bool = False
) -> dict[str, NDArray[Any]]:
    """A row for each decision in these records, files or folders; or only for one `player`'s."""
    rows: list[tuple[Any, ...]] = []
    first_shape, players = None, set()
    for number, (name, record) in enumerate(_named_records(records)):
        shape = record.game.name, observation_size(record.game), record.game.num_actions
        first_shape = first_shape or shape
        if shape != first_shape:
            raise InputError(
                f"{printable(name)}: this game has other observations or actions than the first, "
                "so they fit no one array."
            )
        players |= set(record.players)
        rows += [(*row, number) for row in _decisions(record, player, skip_forced)]
    if not rows and player is not None and players and player not in players:
        known = printable(", ".join(sorted(players)))
        raise InputError(f"player: these games were played by {known}, not by {quote(player)}.")
    if not rows:
        raise InputError("records: these hold no decision.")
    columns = zip(_COLUMNS.items(), zip(*rows, strict=True), strict=True)
    return {name: np.array(column, kind) for (name, kind), column in columns}


def _named_records(source: Any) -> Iterator[tuple[str, Record]]:
    if isinstance(source, Record):
        yield repr(source.game), source
    elif isinstance(source, str | os.PathLike):
        with naming(source):
            path = Path(source).expanduser()
            files = sorted(filter(_is_json, path.iterdir())) if path.is_dir() else [path]
        yield from ((str(file), Record.load(file)) for file in files)
    elif isinstance(source, Iterable):
        for each in source:
            yield from _named_records(each)
    else:
        raise InputError(f"records: must be records, files or folders, not {quote(source)}.")


def _is_json(path: Path) -> bool:
    return path.suffix.lower() == ".json" and not path.name.startswith(".")


def _decisions(record: Record, player: str | None, skip_forced: bool) -> Iterator[tuple[Any, ...]]:
    game, outcome = record.game, record.outcome()
    rewards = rewards_for(outcome.winners if outcome else (), game.players)
    for step, (state, action) in enumerate(zip(record.replay(), record.actions, strict=False)):
        seat = state.to_act
        if seat < 0 or player not in (None, record.stand_in_at(seat, step) or record.players[seat]):
            continue
        legal = state.legal_actions()
        if len(legal) > 1 or not skip_forced:
            mask = np.zeros(game.num_actions, bool)
            mask[legal] = True
            yield state.view(seat).encode(), mask, game.parse_action(action), rewards[seat], seat
