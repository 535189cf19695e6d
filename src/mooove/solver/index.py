"""Where each position's value lies in a table.

Positions that share their six numbered cows make a *block*, which runs through every placing of
the other three cows (the *trio*) that leaves the game unfinished. Which trios those are depends
only on how many more cows each player needs: the block's *shape*. A block and its mirror image
are stored once. Slot 0 of every block is 0, the value of a position that the mover has lost.
"""

from functools import cached_property
from itertools import product

import numpy as np
from numpy.typing import NDArray

from mooove.core.compiled import compiled, rule
from mooove.games.cosmic_cows.pulls import BEAMS
from mooove.solver.dice_tables import STEPS
from mooove.solver.layout import Layout
from mooove.solver.positions import NUMBERED, Positions

Numbers = NDArray[np.int64]
Rules = tuple[int, int, int, bool]
"""The reach, the zone's edge, the cows to win, and whether cows lock."""

# A player needs no more cows, or up to the three of the trio, or more than it has.
NEEDS = BEAMS - NUMBERED + 2
SHAPES = NEEDS * NEEDS
LINKS_A_RUN = 8
"""A row of links is filled out with zeros to a multiple of this."""

TRIO_STEPS, TRIO_STEP_OF = np.unique(STEPS[:, NUMBERED:], axis=0, return_inverse=True)
"""The few ways in which a result moves the trio, and which of them each result is."""


@rule
def shape_of(cows_to_win: int, mine: int, theirs: int) -> int:
    """The shape of a block with this many of its numbered cows in each Win Zone."""
    my_need = max(0, min(cows_to_win - mine, NEEDS - 1))
    their_need = max(0, min(cows_to_win - theirs, NEEDS - 1))
    return my_need * NEEDS + their_need


@rule
def link_row(trio_step: int, shape: int, next_shape: int) -> int:
    return (trio_step * SHAPES + shape) * SHAPES + next_shape


@rule
def read_block(rules: Rules, key: int, cows: Numbers) -> int:
    """Fill in a block's numbered cows and give its shape. A key's lowest digit is cow 1."""
    reach, edge, cows_to_win, _ = rules
    mine = theirs = 0
    for beam in range(NUMBERED):
        key, digit = divmod(key, 2 * reach + 1)
        cows[beam] = digit - reach
        mine += cows[beam] >= edge
        theirs += cows[beam] <= -edge
    return shape_of(cows_to_win, mine, theirs)


@compiled
def _place_blocks(rules: Rules, sizes: Numbers, starts: Numbers, stored: Numbers) -> None:
    reach, cows = rules[0], np.zeros(NUMBERED, np.int64)
    count, end = 0, 1
    for key in range(len(starts)):
        size, mirror = sizes[read_block(rules, key, cows)], 0
        for beam in range(NUMBERED):
            mirror = mirror * (2 * reach + 1) + cows[beam] + reach
        if mirror < key:
            starts[key] = starts[mirror]
        elif size > 0:
            starts[key], stored[count] = end, key
            count, end = count + 1, end + 1 + size


class Index:
    """Counting is instant on any board; the big arrays are made only when first used."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._trios = np.array(
            list(product(*(range(-end, end + 1) for end in layout.ends[NUMBERED:].tolist())))
        )
        mine, theirs = (
            (side >= layout.zone_edges[NUMBERED:]).sum(axis=1)
            for side in (self._trios, -self._trios)
        )
        self._open = np.array([(mine < a) & (theirs < b) for a, b in np.ndindex(NEEDS, NEEDS)])
        self._slots = (self._open.cumsum(axis=1) * self._open).astype(np.uint16)
        self.sizes: Numbers = self._open.sum(axis=1, dtype=np.int64)
        self.keys: int = (2 * layout.reach + 1) ** NUMBERED
        self.blocks, self.positions = self._count()
        self.length = 1 + self.blocks + self.positions

    def _count(self) -> tuple[int, int]:
        """A mirror pair counts once: half of all blocks, and of those that are their own mirror."""
        zone, middle = self.layout.zone, 2 * (self.layout.reach - self.layout.zone) + 1
        blocks = positions = 0
        for twins in (1, 2):
            for sides in product((-1, 0, 1), repeat=NUMBERED // twins):
                mine, theirs = twins * sides.count(1), twins * sides.count(-1)
                size = int(self.sizes[shape_of(self.layout.cows_to_win, mine, theirs)])
                ways = middle ** sides.count(0) * zone ** (len(sides) - sides.count(0))
                blocks += ways * (size > 0)
                positions += ways * size
        return blocks // 2, positions // 2

    @cached_property
    def placing(self) -> tuple[Numbers, Numbers]:
        """Where the block of every key starts, and the keys of the blocks that are stored."""
        starts, stored = np.zeros(self.keys, np.int64), np.zeros(self.blocks, np.int64)
        _place_blocks(self.rules, self.sizes, starts, stored)
        return starts, stored

    @property
    def rules(self) -> Rules:
        layout = self.layout
        return layout.reach, int(layout.zone_edges[0]), layout.cows_to_win, layout.lock_in

    @cached_property
    def links(self) -> NDArray[np.uint16]:
        """By [`link_row`, place in the block]: the opponent's slot next turn."""
        width = -(-len(self._trios) // LINKS_A_RUN) * LINKS_A_RUN
        links = np.zeros((len(TRIO_STEPS), SHAPES, SHAPES, width), np.uint16)
        cows, steps = (np.pad(rows, ((0, 0), (NUMBERED, 0))) for rows in (self._trios, TRIO_STEPS))
        for step, spaces in enumerate(steps):
            after = self._number(-self.layout.pulled(cows, spaces)[:, NUMBERED:])
            for shape, size in enumerate(self.sizes):
                links[step, shape, :, :size] = self._slots[:, after[self._open[shape]]]
        return links.reshape(-1, width)

    @cached_property
    def trio_leads(self) -> Numbers:
        """By [shape, place in the block]: the sum of the trio's places."""
        leads = np.zeros(self._open.shape, np.int64)
        for shape, size in enumerate(self.sizes):
            leads[shape, :size] = self._trios[self._open[shape]].sum(axis=1)
        return leads

    def find(self, positions: Positions) -> Numbers:
        """Each position's place in the table."""
        reach, edge, cows_to_win, _ = self.rules
        numbered = positions[:, :NUMBERED].astype(np.int64)
        keys = (numbered + reach) @ (2 * reach + 1) ** np.arange(NUMBERED)
        counts = zip((numbered >= edge).sum(axis=1), (numbered <= -edge).sum(axis=1), strict=True)
        shapes = [shape_of(cows_to_win, mine, theirs) for mine, theirs in counts]
        starts, _ = self.placing
        return np.asarray(starts[keys] + self._slots[shapes, self._number(positions[:, NUMBERED:])])

    def _number(self, trios: NDArray[np.integer]) -> Numbers:
        ends = self.layout.ends[NUMBERED:].astype(np.int64)
        return np.asarray(np.ravel_multi_index(tuple((trios + ends).T), tuple(2 * ends + 1)))
