"""The machine code that stands for each function in `simd`."""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, models, register_model, type_callable

from mooove.solver.simd import (
    LANES,
    larger,
    load,
    nonzero_bits,
    prefetch,
    spread,
    square_root,
    store,
)


class _LanesType(types.Type):  # type: ignore[misc]
    pass


_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_LANES = _LanesType("Lanes")
_MATRIX = types.Array(types.float32, 2, "C")

register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _VECTOR))

_Emitter = Callable[[Any, Any, Any, Any], Any]


def compiles(function: Any, result: Any, *parameters: Any) -> Callable[[_Emitter], None]:
    """Teach Numba the type of a call, and the machine code that stands for it."""

    def fits(given: Any, wanted: Any) -> bool:
        return isinstance(given, wanted) if isinstance(wanted, type) else bool(given == wanted)

    def infer(*given: Any) -> Any:
        matches = len(given) == len(parameters) and all(map(fits, given, parameters))
        return result if matches else None

    # Numba reads a typer's signature, and takes no *args.
    typers = {
        1: lambda a: infer(a),
        2: lambda a, b: infer(a, b),
        3: lambda a, b, c: infer(a, b, c),
        4: lambda a, b, c, d: infer(a, b, c, d),
    }

    def register(emit: _Emitter) -> None:
        type_callable(function)(lambda context: typers[len(parameters)])
        lower_builtin(function, *parameters)(emit)

    return register


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array = context.make_array(_MATRIX)(context, builder, arguments[0])
    row, column = (
        context.cast(builder, arguments[at], signature.args[at], types.intp) for at in (1, 2)
    )
    rows, columns = cgutils.unpack_tuple(builder, array.shape)
    if context.enable_boundscheck:
        end = builder.add(column, column.type(LANES))
        outside = builder.or_(
            builder.icmp_unsigned(">=", row, rows),
            builder.or_(
                builder.icmp_unsigned(">=", column, columns),
                builder.icmp_unsigned(">", end, columns),
            ),
        )
        with cgutils.if_unlikely(builder, outside):
            context.call_conv.return_user_exc(builder, IndexError, ("lanes are out of bounds",))
    first = builder.gep(array.data, [builder.add(builder.mul(row, columns), column)])
    return builder.bitcast(first, _VECTOR.as_pointer())


@compiles(load, _LANES, _MATRIX, types.Integer, types.Integer)
def _emit_load(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(_address(context, builder, signature, arguments), align=4)


@compiles(store, types.none, _MATRIX, types.Integer, types.Integer, _LANES)
def _emit_store(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    builder.store(arguments[3], _address(context, builder, signature, arguments), align=4)
    return context.get_dummy_value()


@compiles(spread, _LANES, types.Float)
def _emit_spread(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    number = context.cast(builder, arguments[0], signature.args[0], types.float32)
    first = builder.insert_element(_VECTOR(ir.Undefined), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))


@compiles(larger, _LANES, _LANES, _LANES)
def _emit_larger(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", *arguments), *arguments)


@compiles(square_root, _LANES, _LANES)
def _emit_square_root(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = ir.FunctionType(_VECTOR, [_VECTOR])
    root = cgutils.get_or_insert_function(builder.module, kind, f"llvm.sqrt.v{LANES}f32")
    return builder.call(root, arguments)


@compiles(nonzero_bits, types.int64, _LANES)
def _emit_nonzero_bits(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    flags = builder.fcmp_unordered("!=", arguments[0], _VECTOR(None))
    return builder.zext(builder.bitcast(flags, ir.IntType(LANES)), ir.IntType(64))


@compiles(prefetch, types.none, types.Array, types.Integer)
def _emit_prefetch(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, arguments[0])
    address = builder.bitcast(builder.gep(array.data, [arguments[1]]), cgutils.voidptr_t)
    for_reading, into_second_cache, as_data = map(cgutils.int32_t, (0, 2, 1))
    hint = [address, for_reading, into_second_cache, as_data]
    kind = ir.FunctionType(ir.VoidType(), [part.type for part in hint])
    builder.call(cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0"), hint)
    return context.get_dummy_value()


def _compile_operator(function: Any, instruction: str) -> None:
    @compiles(function, _LANES, _LANES, _LANES)
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        # "contract" lets a product and a sum fuse into one instruction.
        return getattr(builder, instruction)(*arguments, flags=("contract",))


_compile_operator(operator.add, "fadd")
_compile_operator(operator.sub, "fsub")
_compile_operator(operator.mul, "fmul")
_compile_operator(operator.truediv, "fdiv")
