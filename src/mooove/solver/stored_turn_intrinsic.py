"""The machine code of `play_turns`: a whole turn written out, with no loop and no table."""

from collections.abc import Callable
from functools import cache, reduce
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils

from mooove.games.cosmic_cows.board import REROLLS
from mooove.games.cosmic_cows.dice import FIRST_FULL_ROLL
from mooove.solver.dice_tables import CHOICES, ROLL_CHANCES, ROLLS, WITH_DIE, WITHOUT_DIE
from mooove.solver.simd_intrinsics import compiles
from mooove.solver.stored_turn import WIDTH, play_turns

_SHORT, _LONG, _FLOATS = (
    ir.VectorType(number, WIDTH) for number in (ir.IntType(16), ir.IntType(32), ir.FloatType())
)
_THEIRS, _WORTH = types.Array(types.uint16, 2, "C"), types.Array(types.float32, 1, "C")
_TWO_THIRDS = 43691  # of 2**16


class _Arithmetic:
    """Each method is written in the form that LLVM turns into vector instructions of 16 bits."""

    def __init__(self, builder: Any) -> None:
        self._builder = builder

    def larger(self, first: Any, second: Any) -> Any:
        return self._builder.select(self._builder.icmp_unsigned(">", first, second), first, second)

    def mean(self, six: list[Any]) -> Any:
        """Its roundings up and down nearly cancel, and six equal values give that value."""
        builder = self._builder
        first, second, third = map(self._halfway, six[::2], six[1::2])
        of_four = builder.not_(self._halfway(builder.not_(first), builder.not_(second)))
        return builder.add(third, builder.sub(self._two_thirds(of_four), self._two_thirds(third)))

    def _halfway(self, first: Any, second: Any) -> Any:
        """Rounded up."""
        builder = self._builder
        total = builder.add(builder.zext(first, _LONG), builder.zext(second, _LONG))
        return builder.trunc(builder.lshr(builder.add(total, _LONG(1)), _LONG(1)), _SHORT)

    def _two_thirds(self, value: Any) -> Any:
        builder = self._builder
        product = builder.mul(builder.zext(value, _LONG), _LONG(_TWO_THIRDS))
        return builder.trunc(builder.lshr(product, _LONG(16)), _SHORT)


def _first_rolls(result: Callable[[int], Any], arithmetic: _Arithmetic) -> Callable[[int], Any]:
    """What a turn's first roll is worth. Each value is made when first needed, so that many are
    used while they are still in a register."""

    @cache
    def worth(hand: int, rerolls: int) -> Any:
        """`rerolls` will be left once five dice show."""
        if hand < FIRST_FULL_ROLL:
            return arithmetic.mean([worth(more, rerolls) for more in WITH_DIE[hand]])
        if rerolls == 0:
            return reduce(arithmetic.larger, map(result, np.unique(CHOICES[hand - ROLLS.start])))
        return best_of(worth(hand, 0), hand, rerolls - 1)

    @cache
    def best_keep(hand: int, rerolls: int) -> Any:
        return best_of(worth(hand, rerolls), hand, rerolls)

    def best_of(value: Any, hand: int, rerolls: int) -> Any:
        subsets = (best_keep(fewer, rerolls) for fewer in np.unique(WITHOUT_DIE[hand]) if hand)
        return reduce(arithmetic.larger, subsets, value)

    return lambda roll: worth(roll, REROLLS)


@compiles(play_turns, types.none, _THEIRS, _WORTH, types.Integer)
def _emit_play_turns(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    def address(argument: int, vector: Any, *row: Any) -> Any:
        kind = signature.args[argument]
        array = context.make_array(kind)(context, builder, arguments[argument])
        first = cgutils.get_item_pointer(context, builder, kind, array, [*row, arguments[2]])
        return builder.bitcast(first, vector.as_pointer())

    @cache
    def result(row: int) -> Any:
        return builder.not_(builder.load(address(0, _SHORT, cgutils.intp_t(int(row))), align=2))

    first_roll, total = _first_rolls(result, _Arithmetic(builder)), _FLOATS(0.0)
    for chance in np.unique(ROLL_CHANCES):
        rolls = np.array(ROLLS)[chance == ROLL_CHANCES]
        alike = reduce(builder.add, (builder.zext(first_roll(roll), _LONG) for roll in rolls))
        share = builder.fmul(builder.sitofp(alike, _FLOATS), _FLOATS(float(np.float32(chance))))
        total = builder.fadd(total, share)
    builder.store(total, address(1, _FLOATS), align=4)
    return context.get_dummy_value()
