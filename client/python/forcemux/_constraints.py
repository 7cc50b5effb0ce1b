"""Applies the constraint and hydrogen mass options of forcemux-convert to a molecule."""

import math
from argparse import Namespace

from ._topology import HYDROGEN, OXYGEN, AtomPair, Molecule, list_neighbors, sort_pair


def find_water_atoms(molecule: Molecule) -> set[int]:
    """The atoms of each separate H-O-H, whatever its names and virtual sites."""
    neighbors = list_neighbors(
        pair for pair in molecule.get_bonded_pairs() if molecule.sites.keys().isdisjoint(pair)
    )
    water_atoms: set[int] = set()
    for oxygen, hydrogens in neighbors.items():
        atoms = {oxygen, *hydrogens}
        elements = [molecule.atoms[atom].atomic_number for atom in (oxygen, *hydrogens)]
        if elements == [OXYGEN, HYDROGEN, HYDROGEN] and all(neighbors[h] < atoms for h in atoms):
            water_atoms |= atoms
    return water_atoms


def add_constraint(molecule: Molecule, pair: AtomPair, length: float) -> None:
    previous_length = molecule.constraints.setdefault(pair, length)
    if not math.isclose(previous_length, length, rel_tol=1e-6):
        raise ValueError(
            f"atoms {pair[0] + 1} and {pair[1] + 1} are constrained to both {previous_length:g} "
            f"and {length:g} nm"
        )


def constrain_bonds(
    molecule: Molecule, arguments: Namespace, *, rigid_water: bool, keep_energy: bool = False
) -> None:
    """Replaces the bonds that `arguments.constraints` selects with constraints.

    `rigid_water` selects the bonds of water too, and `arguments.flexible_water` deselects them.
    With `keep_energy`, a constrained bond remains a term of the energy.
    """
    water_atoms = find_water_atoms(molecule)

    def is_constrained(atoms: tuple[int, ...]) -> bool:
        if atoms[0] in water_atoms and (rigid_water or arguments.flexible_water):
            return not arguments.flexible_water
        if arguments.constraints == "h-bonds":
            return any(molecule.atoms[atom].atomic_number == HYDROGEN for atom in atoms)
        return bool(arguments.constraints == "all-bonds")

    remaining_bonds = []
    for bond in molecule.bonds:
        if constrained := is_constrained(bond.atoms):
            add_constraint(molecule, sort_pair(*bond.atoms), bond.parameters[0])
        if keep_energy or not constrained:
            remaining_bonds.append(bond)
    molecule.bonds = remaining_bonds


def repartition_hydrogen_mass(molecule: Molecule, hydrogen_mass: float) -> None:
    """Moves mass from heavy atoms to their hydrogens. Rigid water keeps its masses."""
    atoms = molecule.atoms
    water_atoms = find_water_atoms(molecule)
    rigid_atoms = {
        atom
        for pair in molecule.constraints
        if all(atom in water_atoms and atoms[atom].atomic_number == HYDROGEN for atom in pair)
        for atom in pair
    }
    for pair in molecule.get_bonded_pairs():
        hydrogens = [atom for atom in pair if atoms[atom].atomic_number == HYDROGEN]
        if len(hydrogens) != 1 or any(a in rigid_atoms or a in molecule.sites for a in pair):
            continue
        hydrogen, heavy_atom = hydrogens[0], sum(pair) - hydrogens[0]
        heavy_mass = atoms[heavy_atom].mass + atoms[hydrogen].mass - hydrogen_mass
        if heavy_mass <= 0:
            raise ValueError(
                f"--hydrogen-mass {hydrogen_mass:g} leaves atom {heavy_atom + 1} of its molecule "
                f"with a mass of {heavy_mass:g}"
            )
        atoms[hydrogen] = atoms[hydrogen]._replace(mass=hydrogen_mass)
        atoms[heavy_atom] = atoms[heavy_atom]._replace(mass=heavy_mass)
