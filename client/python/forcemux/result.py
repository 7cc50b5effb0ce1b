"""What a step returns."""

from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ._memory import Doubles
from ._native import ffi, lib
from .constants import Part
from .system import Lambda

Value = TypeVar("Value")


def struct_dtype(name: str) -> np.dtype[np.void]:
    """NumPy's view of a struct of doubles and arrays of them, as the compiler laid it out."""

    def dtype(ctype: Any) -> np.dtype[Any]:
        is_array = ctype.kind == "array"
        return np.dtype((dtype(ctype.item), ctype.length) if is_array else ctype.cname)

    names, fields = zip(*ffi.typeof(name).fields, strict=True)
    formats, offsets = [dtype(f.type) for f in fields], [f.offset for f in fields]
    return np.dtype({"names": names, "formats": formats, "offsets": offsets})


TOTALS, ATOM_TOTALS, LAMBDA = map(struct_dtype, ("fmx_totals", "fmx_atom_totals", "fmx_lambda"))


def asked(value: Value | None, option: str) -> Value:
    if value is None:
        raise AttributeError(f"the step did not ask for this: pass {option}")
    return value


class Result:
    """The forces, and whatever else the step asked for. The rest raises AttributeError."""

    forces: NDArray[np.floating[Any]]
    # A step sets only those that it asks for, so that a plain one costs nothing more.
    _want = 0
    _totals: bytearray
    _derivatives: bytearray | None = None
    _differences: Doubles | None = None
    _atom_totals: NDArray[np.void] | None = None

    def _total(self, name: str, want: int, option: str) -> Any:
        totals = asked(self._totals if self._want & want else None, option)
        return np.frombuffer(totals, TOTALS)[name][0]

    @property
    def energy(self) -> float:
        return float(self._total("energy", lib.FMX_WANT_ENERGY, "energy=True"))

    @property
    def parts(self) -> dict[Part, float]:
        """The energy, part by part."""
        values = self._total("parts", lib.FMX_WANT_ENERGY, "energy=True")
        return {part: float(values[part.bit_length() - 1]) for part in Part}

    @property
    def virial(self) -> Doubles:
        """-dU/d(strain), (3, 3), so that P = (2 KE + trace) / 3V."""
        return np.asarray(self._total("virial", lib.FMX_WANT_VIRIAL, "virial=True"))

    @property
    def derivatives(self) -> Lambda:
        """dU/dlambda."""
        return Lambda(*np.frombuffer(asked(self._derivatives, "derivatives=True"), LAMBDA).item())

    @property
    def energy_differences(self) -> Doubles:
        """The energy at each of `other_lambdas`, less that at the step's own."""
        return asked(self._differences, "other_lambdas")

    @property
    def atom_energies(self) -> Doubles:
        return np.asarray(asked(self._atom_totals, "atom_totals=True")["energy"])

    @property
    def atom_virials(self) -> Doubles:
        """(atoms, 6): xx, yy, zz, xy, xz, yz."""
        return np.asarray(asked(self._atom_totals, "atom_totals=True")["virial"])
