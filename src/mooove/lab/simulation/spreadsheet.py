"""The CSV: a row a game."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from mooove.bots.uniform import Uniform
from mooove.lab.simulation.figures import Array, Played
from mooove.lab.simulation.playing import play_batch, probe_for
from mooove.lab.simulation.rule_sets import RuleSet

_FORMULA_SIGNS = ("=", "+", "-", "@")


def header_for(rule_sets: Sequence[RuleSet]) -> list[str]:
    widest = max((game for _, game in rule_sets), key=lambda game: game.players)
    no_games = play_batch(widest, "random", Uniform, 0, range(0))
    return ["rules", "game", *_columns(no_games)]


def is_spreadsheet(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(100).startswith(b"rules,game,finished,turns,")


def as_csv(rows: Iterable[Iterable[Any]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def rows_of(played: Played, label: str, batch: range, header: Sequence[str]) -> bytes:
    """A column about a seat that these rules lack is left empty."""
    label = f"'{label}" if label.lstrip().startswith(_FORMULA_SIGNS) else label
    columns: dict[str, Sequence[Any]] = {"rules": [label] * len(batch), "game": batch}
    for name, values in _columns(played).items():
        columns[name] = (values.astype(int) if values.dtype == bool else values).tolist()
    return as_csv(zip(*(columns.get(name, [""] * len(batch)) for name in header), strict=True))


def _columns(played: Played) -> dict[str, Array]:
    results = played.results
    columns = {name: results[name] for name in ("finished", "turns", "decisions", "lead_changes")}
    columns["first_player"] = np.char.add("p", (results["first_seat"] + 1).astype(str))
    for field in ("won", "scores", "behind_at_halfway", "worst_deficit"):
        for seat in range(played.game.players):
            columns[f"p{seat + 1}_{field.removesuffix('s')}"] = results[field][:, seat]
    return columns | probe_for(played.game).columns(played)
