"""What compiled code does for a struct, and for the plain functions in `structs` and `bits`."""

import functools
from typing import Any

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable, typeof_impl

from mooove.core import bits, structs


@functools.cache
def _record_type(struct_class: type) -> Any:
    return numba.from_dtype(np.dtype(struct_class))


def _emit_overwrite(context: Any, builder: Any, signature: Any, pointers: Any) -> Any:
    size = context.get_constant(numba.intp, signature.args[0].size)
    cgutils.raw_memmove(builder, pointers[0], pointers[1], size, 1)
    return context.get_dummy_value()


def _emit_clear(context: Any, builder: Any, signature: Any, pointers: Any) -> Any:
    size = context.get_constant(numba.intp, signature.args[0].size)
    cgutils.memset(builder, pointers[0], size, 0)
    return context.get_dummy_value()


def _emit_lowest_bit(_context: Any, builder: Any, _signature: Any, masks: Any) -> Any:
    return builder.cttz(masks[0], cgutils.false_bit)


def _emit_bit_count(_context: Any, builder: Any, _signature: Any, masks: Any) -> Any:
    return builder.ctpop(masks[0])


def register() -> None:
    typeof_impl.register(structs.Struct)(lambda value, _context: _record_type(value.__class__))

    record = numba.types.Record
    type_callable(structs.overwrite)(lambda _: lambda a, b: numba.void if a == b else None)
    lower_builtin(structs.overwrite, record, record)(_emit_overwrite)
    type_callable(structs.clear)(lambda _: lambda target: numba.void)
    lower_builtin(structs.clear, record)(_emit_clear)

    for function, emit in (bits.lowest_bit, _emit_lowest_bit), (bits.bit_count, _emit_bit_count):
        type_callable(function)(lambda _: lambda mask: numba.int64(numba.int64))
        lower_builtin(function, numba.int64)(emit)
