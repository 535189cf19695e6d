"""A rough value of any position, for boards that the expert has no weights for."""

from dataclasses import dataclass

import numpy as np

from mooove.bots.cosmic_cows.network import logistic
from mooove.games.cosmic_cows.pulls import SUPER_BEAM
from mooove.solver.lanes import Floats
from mooove.solver.positions import Layout, Positions

# In spaces. These and the scale below are a least-squares fit to networks for five house boards.
ZONE_BONUS = 1.3
SPACE_IN_ZONE = 0.4
SUPER_DEPTH = 5
MOVERS_EDGE = 2.2


@dataclass(frozen=True)
class RuleOfThumb:
    """The log odds of winning rise with the mover's lead in spaces."""

    layout: Layout

    def win_chances(self, positions: Positions) -> Floats:
        edge = int(self.layout.zone_edges[0])
        spaces = np.abs(positions).astype(np.float32)
        spaces[:, SUPER_BEAM] *= edge + SUPER_DEPTH
        worth = np.where(spaces < edge, spaces, edge + ZONE_BONUS + SPACE_IN_ZONE * (spaces - edge))
        lead = np.einsum("pb,pb->p", worth, np.sign(positions)) + MOVERS_EDGE
        return logistic(lead * (6.7 / self.layout.cows_to_win**1.4 / (edge + 2)))
