"""A rough value of any position, for boards that the expert has no weights for.

The numbers are a least-squares fit to networks that were trained for seven house boards.
"""

from dataclasses import dataclass

import numpy as np

from mooove.bots.cosmic_cows.network import Network, logistic
from mooove.bots.weight_files import Layers
from mooove.games.cosmic_cows.pulls import SUPER_BEAM
from mooove.solver.layout import Layout
from mooove.solver.positions import Judge, Positions
from mooove.solver.simd import Floats

# In spaces.
MOVERS_EDGE = 2.0
COST_OF_A_PULL = 1.8
SUPER_PULL = 56.0
THREAT_FADES_OVER = 3.0
LOCKED_COW = 3.0
OUT_OF_REACH = 200.0

# In log odds. The mover's threat is the greater, since it comes first.
MY_THREAT = 6.6
THEIR_THREAT = 3.0


@dataclass(frozen=True)
class RuleOfThumb:
    """The log odds of winning rise with the lead in spaces, and sharply as a win comes near."""

    layout: Layout

    def win_chances(self, positions: Positions) -> Floats:
        cows = positions.astype(np.float32)
        edge, super_spaces = int(self.layout.zone_edges[0]), 0.8 * self.layout.reach + 2.9
        lead = cows[:, :SUPER_BEAM].sum(axis=1) + super_spaces * cows[:, SUPER_BEAM] + MOVERS_EDGE
        if self.layout.lock_in:
            lead += LOCKED_COW * np.trunc(cows[:, :SUPER_BEAM] / self.layout.reach).sum(axis=1)
        odds_a_space = 5.9 / self.layout.cows_to_win**0.64 / (edge + 13)
        threats = MY_THREAT * self._threat(cows) - THEIR_THREAT * self._threat(-cows)
        return logistic(odds_a_space * lead + threats)

    def _threat(self, cows: Floats) -> Floats:
        """From 0 towards 1 as the nearest winning set of cows nears the Win Zone."""
        to_go = self.layout.zone_edges - cows
        to_go[:, SUPER_BEAM] *= SUPER_PULL
        if self.layout.lock_in:
            to_go[:, :SUPER_BEAM][cows[:, :SUPER_BEAM] == -self.layout.reach] = OUT_OF_REACH
        costs = np.sort(np.where(to_go > 0, to_go + COST_OF_A_PULL, 0), axis=1)
        threat: Floats = np.exp(
            -costs[:, : self.layout.cows_to_win].sum(axis=1) / THREAT_FADES_OVER
        )
        return threat


def judge_of(layout: Layout, layers: Layers | None) -> Judge:
    return Network.of(layout, layers) if layers else RuleOfThumb(layout)
