"""Reads OpenMM's System and State XML, with the library's reader and without OpenMM."""

import os
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ._marshal import system_of
from ._memory import Doubles, copied
from ._native import ffi, lib
from .errors import call
from .system import System


@dataclass(eq=False, slots=True)
class Model:
    """A system, and what an integrator needs besides. Units: nm, ps, dalton, kJ/mol and e."""

    system: System
    masses: Doubles
    positions: Doubles
    velocities: Doubles | None
    constraints: NDArray[np.int32]  # pairs of atoms
    constraint_lengths: Doubles


def read_model(system: str | os.PathLike[str], state: str | os.PathLike[str]) -> Model:
    """Reads the two files. The system's box and global parameters are the State's."""
    made = ffi.new("fmx_model **")
    call(lib.fmx_model_read, os.fsencode(system), os.fsencode(state), made)
    with ffi.gc(made[0], lib.fmx_model_free) as model:
        atoms = model.system.atom_count
        constraints = [model.constraints[i] for i in range(model.constraint_count)]
        return Model(
            system_of(model.system),
            copied(model.masses, np.float64, atoms),
            copied(model.positions, np.float64, atoms, 3),
            copied(model.velocities, np.float64, atoms, 3) if model.velocities else None,
            np.array([(*row.atoms,) for row in constraints], np.int32).reshape(-1, 2),
            np.array([row.length for row in constraints], np.float64),
        )
