"""A calculator for the Atomic Simulation Environment."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from ase import Atoms, units
from ase.calculators.calculator import Calculator, all_changes
from ase.geometry import complete_cell
from ase.stress import full_3x3_to_voigt_6_stress

from . import _cells
from ._cells import Reals
from ._molecules import Molecules
from .client import Client
from .constants import Electrostatics
from .session import Session
from .system import System

__all__ = ["ANGSTROM", "EV", "ForceMux"]

# For a System in ASE's own units: length_unit=ANGSTROM, energy_unit=EV.
ANGSTROM: float = units.Angstrom / units.nm
EV: float = units.eV / (units.kJ / units.mol)

# Where each element of a symmetric tensor is among xx, yy, zz, xy, xz, yz.
TENSOR = np.array([[0, 3, 4], [3, 1, 5], [4, 5, 2]])
# A mesh keeps the size that it had at first, so it loses accuracy as the box grows.
MOST_GROWTH = 1.05


def is_periodic(system: System) -> bool:
    return system.cutoff > 0 and not system.no_box


def has_mesh(system: System) -> bool:
    return system.electrostatics in (Electrostatics.PME, Electrostatics.EWALD)


def turned(vectors: Reals, rotation: Reals, factor: float) -> Reals:
    """Most cells are upright, and a product with a matrix takes several times as long."""
    is_upright = rotation.trace() == 3 and np.count_nonzero(rotation) == 3
    return vectors * factor if is_upright else vectors @ (factor * rotation)


@dataclass
class Layout:
    """The box that a session was opened with, and how it came from the cell."""

    supercell: _cells.Integers
    origins: _cells.Integers
    vectors: Reals
    rotation: Reals


@dataclass
class Frame:
    """The box for one cell, the rotation into it, and where each copy of the cell lies there."""

    cell: Reals
    box: Reals | None
    rotation: Reals
    origins: Reals
    width: float = 0  # the cell's least


class ForceMux(Calculator):  # type: ignore[misc]
    """Evaluates `system` at the positions and cell of the Atoms, which must match it atom for atom.

    The system may be in any units, and its own box is not used. Results are in eV and angstrom.
    `energies` and `stresses` need a system with `atom_totals` set.
    """

    def __init__(self, system: System, client: Client | None = None, **options: Any) -> None:
        super().__init__(**options)
        self.implemented_properties = ["energy", "free_energy", "forces", "stress"]
        if system.atom_totals:
            self.implemented_properties += ["energies", "stresses"]
        self._system = replace(system)
        self._client = client or Client()
        self._angstroms = (system.length_unit or 1) / ANGSTROM
        self._electronvolts = (system.energy_unit or 1) / EV
        self._session: Session | None = None
        self._layout: Layout | None = None
        self._frame: Frame | None = None
        self._molecules: Molecules | None = None

    def close(self) -> None:
        """Frees the system in the daemon. A later calculation sends it again."""
        if self._session:
            self._session.close()
        self._session = self._layout = None

    def _check(self, atoms: Atoms) -> None:
        system, flags = self._system, atoms.pbc.tolist()
        if len(atoms) != system.atom_count:
            raise ValueError(
                f"there are {len(atoms)} atoms, but the system has {system.atom_count}"
            )
        if any(flags) and not is_periodic(system):
            raise ValueError(f"atoms.pbc is {flags}, but the system has no cut-off, or no_box")
        fills_space = has_mesh(system) or system.dispersion_correction
        if not all(flags) and is_periodic(system) and fills_space:
            raise ValueError(
                f"atoms.pbc is {flags}, but an Ewald sum or a dispersion correction needs "
                "three periodic directions"
            )

    def _cell(self, atoms: Atoms) -> Reals:
        """The cell, with a gap wider than the cut-off along each direction that is not periodic."""
        cell: Reals = atoms.cell.array * atoms.pbc[:, None] / self._angstroms
        if not atoms.pbc.all():
            completed = complete_cell(cell)
            for axis in np.flatnonzero(~atoms.pbc):
                gap = 3 * self._system.cutoff
                extent = np.ptp(atoms.positions @ completed[axis]) / self._angstroms
                cell[axis] = completed[axis] * gap * np.ceil(1 + extent / gap)
        return cell

    def _still_suits(self, layout: Layout, cell: Reals) -> bool:
        vectors, system = layout.supercell @ cell, self._system
        if not _cells.fits(vectors, system.cutoff):
            return False
        stretch = np.linalg.norm(np.linalg.solve(layout.vectors, vectors), 2)
        if has_mesh(system) and stretch > MOST_GROWTH:
            return False
        has_turned = not np.allclose(_cells.upright(vectors)[1], layout.rotation, 0, 1e-9)
        return not (has_turned and _cells.restrained(system))

    def _open(self, cell: Reals) -> Layout:
        self.close()
        supercell, origins = _cells.choose_supercell(cell, self._system.cutoff)
        box, rotation = _cells.upright(supercell @ cell)
        system = _cells.repeated(_cells.rotated(self._system, rotation), len(origins))
        system.box = box
        if not np.array_equal(supercell, np.eye(3)):
            # Numbers that were given for the cell's own vectors do not suit these.
            system.pme_grid = system.lj_grid = system.ewald_waves = (0, 0, 0)
        self._session = self._client.open(system)
        self._layout = Layout(supercell, origins, supercell @ cell, rotation)
        return self._layout

    def _frame_for(self, atoms: Atoms) -> Frame:
        """Opens a session if there is none that suits the cell."""
        if not is_periodic(self._system):
            self._session = self._session or self._client.open(self._system)
            return Frame(np.zeros((3, 3)), None, np.eye(3), np.zeros((1, 1, 3)))
        cell, layout = self._cell(atoms), self._layout
        if layout and self._frame and np.array_equal(cell, self._frame.cell):
            return self._frame
        if np.linalg.matrix_rank(cell) < 3:
            raise ValueError("the cell's periodic vectors are zero or not independent")
        if not layout or not self._still_suits(layout, cell):
            layout = self._open(cell)
        box, rotation = _cells.upright(layout.supercell @ cell)
        width = 1 / np.linalg.norm(np.linalg.inv(cell), axis=0).max()
        self._frame = Frame(cell, box, rotation, (layout.origins @ cell @ rotation)[:, None], width)
        return self._frame

    def _positions(self, atoms: Atoms, frame: Frame) -> Reals:
        positions = turned(atoms.positions, frame.rotation, 1 / self._angstroms)
        if atoms.pbc.any():
            # Made late, since the library has checked the system by now.
            self._molecules = self._molecules or Molecules(self._system)
            positions = self._molecules.whole(positions, frame.cell @ frame.rotation, frame.width)
        return positions if len(frame.origins) == 1 else (positions + frame.origins).reshape(-1, 3)

    def check_state(self, atoms: Atoms, tol: float = 0) -> list[str]:
        """Only geometry counts. ASE's own comparison takes longer than a step does."""
        if self.atoms is None:
            return list(all_changes)
        names = "positions", "cell", "pbc"
        return [n for n in names if not np.array_equal(getattr(atoms, n), getattr(self.atoms, n))]

    def calculate(
        self,
        atoms: Atoms | None = None,
        properties: Sequence[str] = ("energy",),
        system_changes: Sequence[str] = all_changes,
    ) -> None:
        super().calculate(atoms, properties, system_changes)
        self.results: dict[str, Any] = {}
        atoms = self.atoms
        self._check(atoms)
        per_atom = "energies" in properties or "stresses" in properties
        has_volume = atoms.cell.rank == 3
        frame = self._frame_for(atoms)
        rotation, copies = frame.rotation, len(frame.origins)
        positions = self._positions(atoms, frame)
        assert self._session
        result = self._session.evaluate(
            positions, box=frame.box, energy=True, virial=has_volume, atom_totals=per_atom
        )

        def mean(values: Any) -> Any:
            return values if copies == 1 else values.reshape(copies, -1, *values.shape[1:]).mean(0)

        def stress(virial: Reals) -> Any:
            tensor = rotation @ virial @ rotation.T
            return full_3x3_to_voigt_6_stress(-self._electronvolts / atoms.get_volume() * tensor)

        energy = self._electronvolts * result.energy / copies
        forces = turned(mean(result.forces), rotation.T, self._electronvolts / self._angstroms)
        self.results = {"energy": energy, "free_energy": energy, "forces": forces}
        if has_volume:
            self.results["stress"] = stress(result.virial / copies)
        if per_atom:
            self.results["energies"] = self._electronvolts * mean(result.atom_energies)
        if per_atom and has_volume:
            self.results["stresses"] = stress(mean(result.atom_virials)[:, TENSOR])
