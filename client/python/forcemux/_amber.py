"""Reads an Amber topology (prmtop), including one that chamber made from CHARMM files."""

import math
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

import numpy as np
import openmm
from openmm.app.internal.amber_file_parser import POINTER_LABEL_LIST, PrmtopLoader
from openmm.app.internal.unitcell import computePeriodicBoxVectors

from ._constraints import constrain_bonds, find_water_atoms
from ._memory import Doubles
from ._text import open_for_openmm
from ._topology import (
    KJ_PER_KCAL,
    NM_PER_ANGSTROM,
    OXYGEN,
    Atom,
    Molecule,
    Term,
    Topology,
    VirtualSite,
    convert_to_sigma_epsilon,
    create_cmap_grid,
    guess_atomic_number,
    list_neighbors,
    sort_pair,
)

# A prmtop stores charges multiplied by this.
CHARGE_SCALE = 18.2223
# The angle between a lone pair of five-point water and the molecule's plane.
LONE_PAIR_ANGLE = math.radians(54.735)
# Sections that change the energy if they have a value other than zero, by the start of their flag.
_UNSUPPORTED_FLAGS = {
    "LENNARD_JONES_CCOEF": "12-6-4 Lennard-Jones",
    "LENNARD_JONES_D": "atom-pair 12-6-4 Lennard-Jones",
    "HBOND_ACOEF": "10-12 hydrogen bonds",
    "HBOND_BCOEF": "10-12 hydrogen bonds",
    "IPOL": "induced dipoles",
    "AMOEBA_": "the AMOEBA force field",
    "POL_GAUSS_": "polarizable Gaussian multipoles",
    "LES_": "locally enhanced sampling",
    "VIRTUAL_SITE_": "custom extra point frames",
}
_UNSUPPORTED_POINTERS = {"IFCAP": "a solvent cap", "IFPERT": "perturbation data"}


class Prmtop:
    """The sections of a prmtop, with their lengths checked."""

    def __init__(self, sections: dict[str, list[str]]) -> None:
        self.sections = sections
        self.is_chamber = "CTITLE" in self.sections
        values = self.get_integers("POINTERS")
        if len(values) < len(POINTER_LABEL_LIST):
            raise ValueError(f"%FLAG POINTERS has {len(values)} values, expected at least 30")
        self.pointers = dict(zip(POINTER_LABEL_LIST, values, strict=False))

    def get_strings(self, flag: str, count: int | None = None) -> list[str]:
        if flag not in self.sections:
            raise ValueError(f"%FLAG {flag} is missing")
        values = self.sections[flag]
        if count is not None and len(values) != count:
            raise ValueError(f"%FLAG {flag} has {len(values)} values, expected {count}")
        return values

    def get_floats(self, flag: str, count: int | None = None) -> list[float]:
        strings = self.get_strings(flag, count)
        try:
            return [float(text) for text in strings]
        except ValueError as error:
            raise ValueError(f"%FLAG {flag}: {error}") from None

    def get_integers(self, flag: str, count: int | None = None) -> list[int]:
        return [int(value) for value in self.get_floats(flag, count)]

    def get_indices(self, flag: str, count: int, limit: int) -> list[int]:
        return [convert_to_index(flag, number, limit) for number in self.get_integers(flag, count)]

    def read_terms(
        self, flag: str, term_count: int, atom_count: int, types: list[Any], stride: int = 1
    ) -> Iterator[tuple[tuple[int, ...], Any, bool]]:
        """Yields each term's atoms, its element of `types`, and whether an index is negative.

        `stride` is 3 if the section has coordinate offsets, and 1 if it has atom numbers.
        """
        width, first_number = atom_count + 1, int(stride == 3)
        values = self.get_integers(flag, term_count * width)
        for start in range(0, len(values), width):
            *indices, type_number = values[start : start + width]
            atoms = tuple(
                convert_to_index(flag, abs(index) // stride + first_number, self.pointers["NATOM"])
                for index in indices
            )
            yield atoms, types[convert_to_index(flag, type_number, len(types))], min(indices) < 0

    def read_term_lists(
        self, prefix: str, pointer_names: tuple[str, str], atom_count: int, types: list[Any]
    ) -> Iterator[tuple[tuple[int, ...], Any, bool]]:
        for suffix, name in zip(("INC", "WITHOUT"), pointer_names, strict=True):
            flag = f"{prefix}_{suffix}_HYDROGEN"
            yield from self.read_terms(flag, self.pointers[name], atom_count, types, 3)

    def read_harmonic_types(self, prefix: str, minimum_suffix: str, unit: float) -> list[Any]:
        """The minimum and k of k/2 (x - minimum)^2. `unit` converts x."""
        constants = self.get_floats(f"{prefix}_FORCE_CONSTANT")
        minima = self.get_floats(f"{prefix}_{minimum_suffix}", len(constants))
        return [
            (minimum * unit, 2 * k * KJ_PER_KCAL / unit**2)
            for minimum, k in zip(minima, constants, strict=True)
        ]


def convert_to_index(flag: str, number: int, limit: int) -> int:
    if not 1 <= number <= limit:
        raise ValueError(f"%FLAG {flag} refers to element {number} of {limit}")
    return number - 1


def check_features(prmtop: Prmtop) -> None:
    for flag in prmtop.sections:
        for prefix, feature in _UNSUPPORTED_FLAGS.items():
            if flag.startswith(prefix) and any(prmtop.get_floats(flag)):
                raise ValueError(f"%FLAG {flag} ({feature}) is not supported")
    for name, feature in _UNSUPPORTED_POINTERS.items():
        if prmtop.pointers[name]:
            raise ValueError(f"{name} = {prmtop.pointers[name]} ({feature}) is not supported")


def read_lj_tables(prmtop: Prmtop, prefix: str) -> tuple[Doubles, Doubles]:
    size = prmtop.pointers["NTYPES"]
    count = size * (size + 1) // 2
    # A negative index selects a 10-12 term, which check_features requires to be zero.
    indices = np.maximum(prmtop.get_integers("NONBONDED_PARM_INDEX", size * size), 0)
    if indices.max(initial=0) > count:
        raise ValueError(f"%FLAG NONBONDED_PARM_INDEX refers to element {indices.max()} of {count}")
    b, a = (
        np.array([0, *prmtop.get_floats(f"{prefix}_{name}", count)])[indices].reshape(size, size)
        for name in ("BCOEF", "ACOEF")
    )
    return b * KJ_PER_KCAL * NM_PER_ANGSTROM**6, a * KJ_PER_KCAL * NM_PER_ANGSTROM**12


def read_atoms(prmtop: Prmtop) -> list[Atom]:
    count = prmtop.pointers["NATOM"]
    atomic_numbers = [guess_atomic_number(name) for name in prmtop.get_strings("ATOM_NAME", count)]
    if "ATOMIC_NUMBER" in prmtop.sections:
        given_numbers = prmtop.get_integers("ATOMIC_NUMBER", count)
        atomic_numbers = [
            max(a, 0) or b for a, b in zip(given_numbers, atomic_numbers, strict=True)
        ]
    charges = [charge / CHARGE_SCALE for charge in prmtop.get_floats("CHARGE", count)]
    types = prmtop.get_indices("ATOM_TYPE_INDEX", count, prmtop.pointers["NTYPES"])
    return list(map(Atom, prmtop.get_floats("MASS", count), charges, types, atomic_numbers))


def add_dihedrals(prmtop: Prmtop, molecule: Molecule) -> None:
    """Adds the torsions, and the 1-4 pairs that their index signs select."""
    count = prmtop.pointers["NPTRA"]
    columns = [
        prmtop.get_floats(f"DIHEDRAL_{name}", count)
        for name in ("PERIODICITY", "PHASE", "FORCE_CONSTANT")
    ]
    for flag, default in ("SCEE_SCALE_FACTOR", 1.2), ("SCNB_SCALE_FACTOR", 2.0):
        defaults = [1.0 if prmtop.is_chamber else default] * count
        columns.append(prmtop.get_floats(flag, count) if flag in prmtop.sections else defaults)
    c6, c12 = read_lj_tables(prmtop, "LENNARD_JONES_14" if prmtop.is_chamber else "LENNARD_JONES")
    types = list(zip(*columns, strict=True))
    terms = prmtop.read_term_lists("DIHEDRALS", ("NPHIH", "NPHIA"), 4, types)
    for atoms, (periodicity, phase, k, scee, scnb), has_no_pair in terms:
        if periodicity < 0 or abs(periodicity - round(periodicity)) > 1e-3:
            raise ValueError(f"DIHEDRAL_PERIODICITY = {periodicity:g} is not supported")
        molecule.periodic_torsions.append(Term(atoms, (periodicity, phase, k * KJ_PER_KCAL)))
        if has_no_pair:
            continue
        if scee <= 0 or scnb <= 0:
            raise ValueError(
                f"the 1-4 pair of atoms {atoms[0] + 1} and {atoms[3] + 1} has SCEE_SCALE_FACTOR = "
                f"{scee:g} and SCNB_SCALE_FACTOR = {scnb:g}, but both must be positive"
            )
        first, last = molecule.atoms[atoms[0]], molecule.atoms[atoms[3]]
        index = first.type_index, last.type_index
        sigma, epsilon = convert_to_sigma_epsilon(c6[index] / scnb, c12[index] / scnb)
        molecule.pairs.append(Term(atoms[::3], (first.charge * last.charge / scee, sigma, epsilon)))


def add_exclusions(prmtop: Prmtop, molecule: Molecule) -> None:
    counts = prmtop.get_integers("NUMBER_EXCLUDED_ATOMS", len(molecule.atoms))
    numbers = iter(prmtop.get_integers("EXCLUDED_ATOMS_LIST", sum(counts)))
    for atom, count in enumerate(counts):
        for number in filter(None, [next(numbers) for _ in range(count)]):
            other = convert_to_index("EXCLUDED_ATOMS_LIST", number, len(counts))
            molecule.exclusions.add(sort_pair(atom, other))


def add_charmm_terms(prmtop: Prmtop, molecule: Molecule) -> None:
    for flag, count_flag, atom_count, suffix, unit, terms in (
        (
            "CHARMM_UREY_BRADLEY",
            "CHARMM_UREY_BRADLEY_COUNT",
            2,
            "EQUIL_VALUE",
            NM_PER_ANGSTROM,
            molecule.springs,
        ),
        ("CHARMM_IMPROPERS", "CHARMM_NUM_IMPROPERS", 4, "PHASE", 1, molecule.impropers),
    ):
        if flag in prmtop.sections:
            types = prmtop.read_harmonic_types(flag.removesuffix("S"), suffix, unit)
            rows = prmtop.read_terms(flag, prmtop.get_integers(count_flag)[0], atom_count, types)
            terms.extend(Term(atoms, parameters) for atoms, parameters, _ in rows)
    # Old versions of ParmEd wrote degrees, which sander reads as radians.
    if any(abs(term.parameters[0]) > math.tau for term in molecule.impropers):
        raise ValueError("%FLAG CHARMM_IMPROPER_PHASE exceeds 2 pi, but must be in radians")


def add_cmap_torsions(prmtop: Prmtop, molecule: Molecule) -> list[Doubles]:
    """Returns the grids."""
    prefix = "CHARMM_CMAP" if "CHARMM_CMAP_COUNT" in prmtop.sections else "CMAP"
    if f"{prefix}_COUNT" not in prmtop.sections:
        return []
    term_count, grid_count = prmtop.get_integers(f"{prefix}_COUNT", 2)
    terms = prmtop.read_terms(f"{prefix}_INDEX", term_count, 5, list(range(grid_count)))
    molecule.cmap_torsions = [Term(atoms, (index,)) for atoms, index, _ in terms]
    return [
        KJ_PER_KCAL * create_cmap_grid(prmtop.get_floats(f"{prefix}_PARAMETER_{number:02}"), size)
        for number, size in enumerate(prmtop.get_integers(f"{prefix}_RESOLUTION", grid_count), 1)
    ]


def add_water_sites(molecule: Molecule, extra_points: set[int]) -> None:
    """Replaces the bonds to the extra points of rigid water with virtual sites."""
    lengths = {sort_pair(*bond.atoms): bond.parameters[0] for bond in molecule.bonds}
    neighbors = list_neighbors(lengths)
    molecule.bonds = [bond for bond in molecule.bonds if extra_points.isdisjoint(bond.atoms)]
    molecule.angles = [term for term in molecule.angles if extra_points.isdisjoint(term.atoms)]
    for oxygen in find_water_atoms(molecule):
        points = sorted(neighbors[oxygen] & extra_points)
        if molecule.atoms[oxygen].atomic_number != OXYGEN or len(points) > 2:
            continue
        hydrogens = sort_pair(*neighbors[oxygen] - extra_points)
        if hydrogens not in lengths:
            continue
        parents, hh_length = (oxygen, *hydrogens), lengths[hydrogens]
        height = math.sqrt(lengths[sort_pair(*parents[:2])] ** 2 - hh_length**2 / 4)
        for point, sign in zip(points, (1, -1), strict=False):
            weight = lengths[sort_pair(oxygen, point)] / (2 * height)
            if len(points) == 1:
                weights = 1 - 2 * weight, weight, weight
                site = VirtualSite(openmm.ThreeParticleAverageSite, parents, weights)
            else:
                in_plane = weight * math.cos(LONE_PAIR_ANGLE)
                cross = sign * 2 * weight * math.sin(LONE_PAIR_ANGLE) / hh_length
                site = VirtualSite(openmm.OutOfPlaneSite, parents, (in_plane, in_plane, cross))
            molecule.sites[point] = site
            molecule.atoms[point] = molecule.atoms[point]._replace(mass=0, atomic_number=0)
    if unplaced_points := extra_points - molecule.sites.keys():
        raise ValueError(
            f"atom {min(unplaced_points) + 1} is an extra point; those are supported only in rigid "
            "four-point and five-point water"
        )


def read_box(prmtop: Prmtop) -> Any:
    """The box for coordinates that have none. A prmtop stores only one of its angles."""
    if not prmtop.pointers["IFBOX"]:
        return None
    angle, *lengths = prmtop.get_floats("BOX_DIMENSIONS", 4)
    if angle != 90 and prmtop.pointers["IFBOX"] != 2 and abs(angle - 109.4712) > 0.01:
        raise ValueError(
            f"BOX_DIMENSIONS has the angle {angle:g} and lacks the other two: give --box, or "
            "coordinates with a box"
        )
    return computePeriodicBoxVectors(
        *(length * NM_PER_ANGSTROM for length in lengths), *[math.radians(angle)] * 3
    )


def create_topology(prmtop: Prmtop, arguments: Namespace, box: Any) -> Topology:
    check_features(prmtop)
    molecule = Molecule(read_atoms(prmtop))
    for terms, prefix, pointer_names, atom_count, unit in (
        (molecule.bonds, "BOND", ("NBONH", "NBONA"), 2, NM_PER_ANGSTROM),
        (molecule.angles, "ANGLE", ("NTHETH", "NTHETA"), 3, 1),
    ):
        types = prmtop.read_harmonic_types(prefix, "EQUIL_VALUE", unit)
        rows = prmtop.read_term_lists(f"{prefix}S", pointer_names, atom_count, types)
        terms.extend(Term(atoms, parameters) for atoms, parameters, _ in rows)
    add_dihedrals(prmtop, molecule)
    add_exclusions(prmtop, molecule)
    add_charmm_terms(prmtop, molecule)
    cmap_grids = add_cmap_torsions(prmtop, molecule)
    type_names = prmtop.get_strings("AMBER_ATOM_TYPE", len(molecule.atoms))
    extra_points = {
        index
        for index, atom in enumerate(molecule.atoms)
        if atom.mass == 0 or type_names[index] == "EP"
    }
    if extra_points:
        add_water_sites(molecule, extra_points)
        if arguments.flexible_water:
            raise ValueError("--flexible-water is not supported for water with extra points")
    constrain_bonds(molecule, arguments, rigid_water=True)
    c6, c12 = read_lj_tables(prmtop, "LENNARD_JONES")
    return Topology([(molecule, 1)], c6, c12, cmap_grids, read_box(prmtop) if box is None else box)


def read_amber_topology(arguments: Namespace, box: Any) -> Topology:
    with open_for_openmm(arguments.topology) as copy:
        sections = PrmtopLoader(copy)._raw_data
    try:
        return create_topology(Prmtop(sections), arguments, box)
    except ValueError as error:
        raise ValueError(f"{arguments.topology}: {error}") from None
