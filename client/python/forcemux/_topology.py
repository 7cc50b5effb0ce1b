"""The terms that every reader of forcemux-convert produces, in nm, kJ/mol, e and radians."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import openmm

from ._memory import Doubles

NM_PER_ANGSTROM = 0.1
KJ_PER_KCAL = 4.184
COULOMB_CONSTANT = 138.93545764438198  # CODATA 2018, in kJ nm / (mol e^2)
HYDROGEN, OXYGEN = 1, 8

# Two atom indices in ascending order.
AtomPair = tuple[int, int]
TypeNames = tuple[str, ...]


class Term(NamedTuple):
    atoms: tuple[int, ...]
    parameters: tuple[float, ...]


class VirtualSite(NamedTuple):
    """An OpenMM VirtualSite class, and its constructor's arguments after the parent indices."""

    site_class: Any
    parents: tuple[int, ...]
    arguments: tuple[Any, ...]


class Atom(NamedTuple):
    mass: float
    charge: float
    type_index: int  # into Topology.c6 and Topology.c12
    atomic_number: int  # 0 if unknown


@dataclass
class Molecule:
    """A repeated unit of a system, which need not be connected. Atom indices start at 0."""

    atoms: list[Atom] = field(default_factory=list)
    bonds: list[Term] = field(default_factory=list)  # r0, k
    springs: list[Term] = field(default_factory=list)  # like bonds, but never constrained
    angles: list[Term] = field(default_factory=list)  # theta0, k
    periodic_torsions: list[Term] = field(default_factory=list)  # n, phase, k
    rb_torsions: list[Term] = field(default_factory=list)  # c0 to c5
    impropers: list[Term] = field(default_factory=list)  # phi0, k of k/2 (phi - phi0)^2
    cmap_torsions: list[Term] = field(default_factory=list)  # index into Topology.cmap_grids
    # Charge product, sigma, epsilon. A pair adds to the nonbonded interaction of its atoms.
    pairs: list[Term] = field(default_factory=list)
    exclusions: set[AtomPair] = field(default_factory=set)
    constraints: dict[AtomPair, float] = field(default_factory=dict)
    sites: dict[int, VirtualSite] = field(default_factory=dict)

    def get_bonded_pairs(self) -> list[AtomPair]:
        return [*(sort_pair(*bond.atoms) for bond in self.bonds), *self.constraints]


class LennardJonesCutoff(NamedTuple):
    """A cutoff with a member of convert.LJ_MODIFIERS."""

    cutoff: float = 1.0
    modifier: str = "none"
    switch_distance: float = 0.0
    note: str = ""  # for the summary: where the modifier comes from


@dataclass
class Topology:
    """A whole system, with the defaults that its files imply."""

    molecules: list[tuple[Molecule, int]]  # each with its copy count
    c6: Doubles  # for each pair of types
    c12: Doubles
    # Element [i, j] is the energy at the torsions -pi + 2 pi (i, j) / size.
    cmap_grids: list[Doubles] = field(default_factory=list)
    box: Any = None
    lj_cutoff: LennardJonesCutoff = field(default_factory=LennardJonesCutoff)
    has_dispersion_correction: bool = True
    reaction_field_note: str = ""  # how the reaction field of the files' program differs

    def count_atoms(self) -> int:
        return sum(len(molecule.atoms) * count for molecule, count in self.molecules)


def sort_pair(first: int, second: int) -> AtomPair:
    return (first, second) if first < second else (second, first)


def canonicalize_names(names: TypeNames) -> TypeNames:
    """The key that a term's type names share with their reverse."""
    return min(names, names[::-1])


def list_neighbors(bonds: Iterable[AtomPair]) -> dict[int, set[int]]:
    neighbors: dict[int, set[int]] = defaultdict(set)
    for first, second in bonds:
        neighbors[first].add(second)
        neighbors[second].add(first)
    return neighbors


def measure_bond_distances(bonds: Iterable[AtomPair], max_distance: int) -> dict[AtomPair, int]:
    """The shortest path length, in bonds, of each pair that is at most `max_distance` apart."""
    neighbors = list_neighbors(bonds)
    distances = {}
    for start in neighbors:
        visited, frontier = {start}, {start}
        for distance in range(1, min(max_distance, len(neighbors)) + 1):
            frontier = {other for atom in frontier for other in neighbors[atom]} - visited
            visited |= frontier
            distances.update({(start, other): distance for other in frontier if other > start})
    return distances


def convert_to_sigma_epsilon(c6: float, c12: float) -> tuple[float, float]:
    if c6 == c12 == 0:
        return 1.0, 0.0
    if c6 <= 0 or c12 <= 0:
        raise ValueError(
            f"a pair with c6 = {c6:g} and c12 = {c12:g} is not supported: "
            "both must be positive, or both zero"
        )
    return math.pow(c12 / c6, 1 / 6), c6 * c6 / (4 * c12)


def compute_lj_tables(
    type_names: Sequence[str], combine_types: Callable[[str, str], tuple[float, float]]
) -> tuple[Doubles, Doubles]:
    """The c6 and c12 tables. `combine_types` returns both coefficients for two types."""
    table = np.array([[combine_types(a, b) for b in type_names] for a in type_names], np.float64)
    table = table.reshape(len(type_names), len(type_names), 2)
    return table[..., 0], table[..., 1]


def create_cmap_grid(energies: Iterable[float], size: int) -> Doubles:
    values = np.fromiter(energies, np.float64)
    if size % 2 or size <= 0 or len(values) != size * size:
        raise ValueError(
            f"a CMAP grid must have an even size and size^2 energies, but has size {size} and "
            f"{len(values)} energies"
        )
    return values.reshape(size, size)


def create_collinear_site(
    origin: int, target: int, distance: float, bonds: Iterable[AtomPair]
) -> VirtualSite:
    """A site at the signed `distance` from the atom `origin` towards the atom `target`.

    `bonds` must not involve virtual sites.
    """
    # A local frame needs a third atom. It receives no force, since the offset is along x.
    others = {atom for bond in bonds if origin in bond or target in bond for atom in bond} - {
        origin,
        target,
    }
    if not others:
        raise ValueError(
            f"a collinear virtual site on atoms {origin + 1} and {target + 1} is supported only "
            "if one of them has a bond to a third atom"
        )
    weights = (1, 0, 0), (-1, 1, 0), (0, -1, 1)
    parents = origin, target, min(others)
    return VirtualSite(openmm.LocalCoordinatesSite, parents, (*weights, (distance, 0, 0)))


def guess_atomic_number(atom_name: str) -> int:
    """Identifies hydrogen and oxygen, the only elements on which constraints depend."""
    return {"H": HYDROGEN, "O": OXYGEN}.get(atom_name.lstrip("0123456789")[:1].upper(), 0)
