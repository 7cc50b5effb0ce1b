"""Builds an fmx_step. This runs on every call, so it does nothing for an option not in use."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._memory import ROWS, checked, plain_array, shape_error
from ._native import ffi, lib
from .result import ATOM_TOTALS, LAMBDA, TOTALS, Result

Memory = TypeVar("Memory")
FLOAT, DOUBLE = np.dtype(np.float32), np.dtype(np.float64)
STEP, STEP_SIZE = ffi.typeof("fmx_step *"), ffi.sizeof("fmx_step")
# The type of each field, looked up once.
POINTERS = {name: field.type for name, field in ffi.typeof("fmx_step").fields}


def is_ready(array: object, dtype: np.dtype[Any], shape: tuple[int, int]) -> bool:
    return (
        isinstance(array, np.ndarray)
        and array.dtype == dtype
        and array.shape == shape
        and array.flags.carray
    )


def forces_error(forces: Any, dtype: np.dtype[Any], shape: tuple[int, int]) -> Exception:
    if not isinstance(forces, np.ndarray) or forces.dtype != dtype:
        found = getattr(forces, "dtype", type(forces))
        return TypeError(f"forces must be an array of {dtype} like positions, not {found}")
    if forces.shape != shape:
        return shape_error("forces", forces.shape, shape)
    return ValueError("forces must be writable, contiguous and in C order")


class Step:
    """An fmx_step in `struct`, and the Result that the library fills in for it."""

    __slots__ = ("_borrowed", "result", "struct")

    def __init__(
        self,
        shape: tuple[int, int],
        positions: ArrayLike,
        forces: NDArray[Any] | None = None,
        box: ArrayLike | None = None,
        energy: bool = False,
        virial: bool = False,
        skip: int | None = None,
        lambda_: tuple[float, float] | None = None,
        derivatives: bool = False,
        other_lambdas: ArrayLike | None = None,
        atom_totals: bool = False,
        regions: ArrayLike | None = None,
    ) -> None:
        given = positions if type(positions) is np.ndarray else plain_array("positions", positions)
        dtype = FLOAT if given.dtype == FLOAT else DOUBLE
        if not is_ready(given, dtype, shape):
            given = checked("positions", given, dtype, *shape)
        if forces is None:
            forces = np.empty(shape, dtype)
        elif not is_ready(forces, dtype, shape):
            raise forces_error(forces, dtype, shape)
        step = self.struct = ffi.new(STEP)
        step.size = STEP_SIZE
        step.precision = lib.FMX_FLOAT if dtype is FLOAT else lib.FMX_DOUBLE
        step.positions = source = ffi.from_buffer(given)
        step.forces = target = ffi.from_buffer(forces)
        self._borrowed = [source, target]
        result = self.result = Result()
        result.forces = forces

        if box is not None:
            self._point("box", checked("box", box, DOUBLE, 3, 3))
        if skip:
            step.skip = skip
        if lambda_ is not None:
            self._point("lambda", checked("lambda_", lambda_, DOUBLE, 2))
        if regions is not None:
            self._point("regions", checked("regions", regions, np.uint8, shape[0]))
        if derivatives:
            result._derivatives = self._point("derivatives", bytearray(LAMBDA.itemsize))
        if other_lambdas is not None:
            others = checked("other_lambdas", other_lambdas, DOUBLE, ROWS, 2)
            step.other_lambda_count = len(self._point("other_lambdas", others))
            result._differences = self._point("energy_differences", np.zeros(len(others)))
        if atom_totals:
            result._atom_totals = self._point("atom_totals", np.empty(shape[0], ATOM_TOTALS))
        energy = energy or derivatives or atom_totals or other_lambdas is not None
        if energy or virial:
            want = (lib.FMX_WANT_ENERGY if energy else 0) | (lib.FMX_WANT_VIRIAL if virial else 0)
            step.want = result._want = want
            result._totals = self._point("totals", bytearray(TOTALS.itemsize))

    def _point(self, field: str, array: Memory) -> Memory:
        pointer = ffi.from_buffer(POINTERS[field], array)
        self._borrowed.append(pointer)
        setattr(self.struct, field, pointer)
        return array
