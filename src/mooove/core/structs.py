"""Fixed-size records, declared as annotated classes.

A struct is a block of memory that Python reads through ctypes and Numba reads as a NumPy record,
so one rule function runs over it either way. A new one is all zeros.
"""

import ctypes
from collections.abc import Iterator
from typing import (
    Annotated,
    Any,
    Protocol,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    overload,
)

T = TypeVar("T")

Small = Annotated[int, ctypes.c_int16]
Double = Annotated[float, ctypes.c_double]

_SCALARS = {int: ctypes.c_int64, float: ctypes.c_float, bool: ctypes.c_bool}


class Row(Protocol[T]):
    """A fixed-length array in a struct, declared as `Annotated[Row[T], length]`."""

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> list[T]: ...
    def __setitem__(self, index: int, value: T) -> None: ...
    def __iter__(self) -> Iterator[T]: ...
    def __len__(self) -> int: ...


class Struct(ctypes.Structure):
    """The base class that `struct` gives its results, by which Numba knows them."""

    data = property(memoryview, doc="Where Numba looks for a record's bytes.")


def struct(declared: type[T]) -> type[T]:
    hints = get_type_hints(declared, include_extras=True)
    namespace = {
        "_fields_": [(name, _c_type(hint)) for name, hint in hints.items()],
        "__annotations__": hints,
        "__module__": declared.__module__,
        "__doc__": declared.__doc__,
    }
    return cast("type[T]", type(declared.__name__, (Struct,), namespace))


def _c_type(hint: Any) -> Any:
    if get_origin(hint) is not Annotated:
        return _SCALARS.get(hint, hint)
    inner, detail, *_ = get_args(hint)
    if get_origin(inner) is Row:
        return _c_type(get_args(inner)[0]) * detail
    return detail if isinstance(detail, type) else _c_type(inner)


def copy_of(source: T) -> T:
    return cast("T", cast("Any", type(source)).from_buffer_copy(source))


def numbers_in(row: Row[int]) -> memoryview:
    """The same memory, which Python turns into a list much more quickly."""
    return memoryview(cast("Any", row)).cast("B").cast("q")


def size_of(item: Any) -> int:
    return ctypes.sizeof(item)


def overwrite(target: Any, source: Any) -> None:
    """Make one struct equal another of the same class. Works in compiled code too."""
    ctypes.pointer(target)[0] = source


def clear(target: Any) -> None:
    """Set a whole struct to zero. Works in compiled code too."""
    ctypes.memset(ctypes.byref(target), 0, ctypes.sizeof(target))
