"""Moves arrays and small structs to and from C, checking every shape that C takes on trust."""

import dataclasses
import math
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from ._native import ffi
from .errors import text_of

Doubles = NDArray[np.float64]
Record = TypeVar("Record")
# In a shape, the number of rows where any will do.
ROWS = -1


def shape_error(name: str, shape: tuple[int, ...], expected: tuple[int, ...]) -> ValueError:
    wanted = str(expected).replace(str(ROWS), "n")
    return ValueError(f"{name} must have the shape {wanted}, not {shape}")


def plain_array(name: str, values: Any) -> NDArray[Any]:
    """NumPy would drop the unit of a quantity in silence, and take angstroms for nanometres."""
    first = values[0] if isinstance(values, list | tuple) and values else values
    if (unit := getattr(first, "unit", getattr(first, "units", None))) is not None:
        raise TypeError(f"{name} must hold plain numbers in the system's units, but is in {unit}")
    return np.asarray(values)


def checked(name: str, values: ArrayLike, dtype: DTypeLike, *shape: int) -> NDArray[Any]:
    """The values as a C array. They are copied only if need be, and integers never change."""
    given = plain_array(name, values)
    if given.dtype == dtype and given.shape == shape and given.flags.carray:
        return given
    whole = np.dtype(dtype).kind != "f"
    if given.size and given.dtype.kind not in ("iu" if whole else "iuf"):
        raise TypeError(f"{name} must hold {'integers' if whole else 'numbers'}, not {given.dtype}")
    if given.shape == (0,) and shape[0] in (0, ROWS):
        given = given.reshape(0, *(max(edge, 0) for edge in shape[1:]))
    if given.ndim != len(shape) or any(
        edge not in (ROWS, size) for edge, size in zip(shape, given.shape, strict=True)
    ):
        raise shape_error(name, given.shape, shape)
    array: NDArray[Any] = np.require(given, np.dtype(dtype), ["C", "A"])
    if whole and array is not given and not np.array_equal(array, given):
        raise ValueError(f"{name} holds {given[array != given][0]}, which is out of range")
    return array


def copied(pointer: Any, dtype: DTypeLike, *shape: int) -> NDArray[Any]:
    """A copy of the C array."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    return np.frombuffer(ffi.buffer(pointer, size), dtype).reshape(shape).copy()


def view(pointer: Any, owner: object, shape: tuple[int, int]) -> NDArray[np.float32]:
    """The C array itself. It keeps its owner alive, and so does every slice of it."""
    held = ffi.gc(pointer, lambda _: owner)
    size = math.prod(shape) * ffi.sizeof("float")
    return np.frombuffer(ffi.buffer(held, size), np.float32).reshape(shape)


def value_of(field: Any) -> Any:
    """A struct's number, string or row of numbers, as Python has them."""
    if not isinstance(field, ffi.CData):
        return field
    return text_of(field) if ffi.typeof(field).item.cname == "char" else tuple(field)


def record_of(record: type[Record], struct: Any) -> Record:
    """Fills a dataclass from the struct's fields of the same names."""
    fields = dataclasses.fields(record)  # type: ignore[arg-type]
    return record(*(value_of(getattr(struct, field.name)) for field in fields))


def sized(name: str, **fields: object) -> Any:
    """A new struct of the kind that begins with its size."""
    return ffi.new(f"{name} *", {"size": ffi.sizeof(name), **fields})
