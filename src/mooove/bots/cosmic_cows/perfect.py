"""Perfect Cosmic Cows, from a table that `mooove solve` made."""

import functools
from pathlib import Path

from mooove.core.errors import InputError
from mooove.core.files import FilePath, naming
from mooove.core.game import Game
from mooove.core.view import View
from mooove.games.cosmic_cows.ruleset import CosmicCows
from mooove.solver.analyst import Analyst
from mooove.solver.layout import Layout
from mooove.solver.table import Table, open_table


class Perfect:
    def __init__(self, table: FilePath, seed: int | None = None) -> None:
        """Perfect play leaves nothing to chance, so it has no use for the seed."""
        self._path = table
        with naming(table):
            stamp = Path(table).expanduser().stat().st_mtime_ns
        self._analyst = Analyst(_solved_table(Path(table), stamp))

    def check(self, game: Game) -> None:
        """Refuse a game that the table was not solved for."""
        layout = self._analyst.judge.layout
        wanted = Layout.of(game.options) if game.name == CosmicCows.name else game.name
        if wanted != layout:
            with naming(self._path):
                raise InputError(f"This table is for Cosmic Cows with {layout}, not for {wanted}.")

    def choose(self, view: View) -> int:
        self.check(view.game)
        return self._analyst.best_action(view)


@functools.lru_cache(maxsize=2)
def _solved_table(path: Path, _stamp: int) -> Table:
    """A tournament makes new bots for every game, and they can all share one table."""
    table = open_table(path)
    if not table.work.solved:
        with naming(path):
            raise InputError("This table is unfinished. Run `mooove solve` on it again.")
    return table
