"""Selects the readers of forcemux-convert by file name, and combines what they read."""

import math
from argparse import Namespace
from pathlib import Path
from typing import TypeVar

import numpy as np
import openmm
from openmm import unit
from openmm.app.internal.unitcell import computePeriodicBoxVectors

from ._amber import read_amber_topology
from ._charmm import read_charmm_topology
from ._constraints import repartition_hydrogen_mass
from ._coordinates import (
    Coordinates,
    read_amber_coordinates,
    read_charmm_coordinates,
    read_gromacs_coordinates,
    read_pdb_coordinates,
)
from ._gromacs import read_gromacs_topology
from ._memory import Doubles
from ._nonbonded import NonbondedSettings, choose_settings
from ._system_builder import create_system
from ._topology import Molecule, Topology
from .openmm import create_state

Reader = TypeVar("Reader")

TOPOLOGY_READERS = {
    ".prmtop": read_amber_topology,
    ".parm7": read_amber_topology,
    ".psf": read_charmm_topology,
    ".top": read_gromacs_topology,
}
COORDINATE_READERS = {
    **dict.fromkeys((".inpcrd", ".rst7", ".ncrst", ".rst", ".crd"), read_amber_coordinates),
    ".gro": read_gromacs_coordinates,
    ".pdb": read_pdb_coordinates,
    ".cif": read_pdb_coordinates,
}
# Where the method ignores the box, that may be a placeholder; no chemical bond is this long.
MAX_BOND_LENGTH_NM = 1.0


def select_reader(path: Path, readers: dict[str, Reader], description: str) -> Reader:
    if path.suffix.lower() not in readers:
        raise ValueError(f"{path}: the name of {description} must end in {', '.join(readers)}")
    return readers[path.suffix.lower()]


def read_topology_and_coordinates(arguments: Namespace) -> tuple[Topology, Coordinates]:
    read_topology = select_reader(arguments.topology, TOPOLOGY_READERS, "the topology")
    is_charmm = read_topology is read_charmm_topology
    if is_charmm != bool(arguments.parameters):
        raise ValueError(
            "a .psf, and no other topology, needs parameter files after the coordinates"
        )
    # Amber and CHARMM use one suffix for different formats.
    readers = COORDINATE_READERS | ({".crd": read_charmm_coordinates} if is_charmm else {})
    read_coordinates = select_reader(arguments.coordinates, readers, "the coordinates")
    coordinates = read_coordinates(arguments.coordinates)
    box = coordinates.box
    if arguments.box:
        angles = map(math.radians, arguments.box[3:] or (90, 90, 90))
        box = computePeriodicBoxVectors(*arguments.box[:3], *angles)
    topology = read_topology(arguments, box)
    if (atom_count := topology.count_atoms()) != len(coordinates.positions):
        raise ValueError(
            f"{arguments.topology} has {atom_count} atoms, "
            f"but {arguments.coordinates} has {len(coordinates.positions)}"
        )
    return topology, coordinates


def list_connected_pairs(molecule: Molecule) -> list[tuple[int, ...]]:
    """The pairs of atoms whose plain difference a term or a virtual site uses."""
    pairs: list[tuple[int, ...]] = [*molecule.constraints]
    torsions = *molecule.periodic_torsions, *molecule.rb_torsions, *molecule.impropers
    chains = [
        term.atoms
        for term in (
            *molecule.bonds,
            *molecule.springs,
            *molecule.angles,
            *molecule.pairs,
            *torsions,
        )
    ]
    for atoms in *chains, *(site.parents for site in molecule.sites.values()):
        pairs.extend(atoms[index : index + 2] for index in range(len(atoms) - 1))
    return pairs


def check_molecules_are_whole(
    topology: Topology, positions: Doubles, max_length: float, path: Path
) -> None:
    """Terms take plain differences, so one that crosses the box would give a wrong force."""
    offset = 0
    for molecule, count in topology.molecules:
        offsets = offset + len(molecule.atoms) * np.arange(count)
        offset += len(molecule.atoms) * count
        pairs = np.add.outer(offsets, np.array(list_connected_pairs(molecule), int)).reshape(-1, 2)
        lengths = np.linalg.norm(positions[pairs[:, 0]] - positions[pairs[:, 1]], axis=1)
        if lengths.max(initial=0) > max_length:
            first, second = pairs[lengths.argmax()] + 1
            raise ValueError(
                f"{path}: the bonded atoms {first} and {second} are {lengths.max():.2f} nm apart; "
                "make the molecules whole first, as `gmx trjconv -pbc whole` does"
            )


def read_input_files(arguments: Namespace) -> tuple[openmm.System, openmm.State, NonbondedSettings]:
    topology, coordinates = read_topology_and_coordinates(arguments)
    settings = choose_settings(arguments, topology)
    if topology.box is not None:
        max_length = np.diag(np.array(topology.box.value_in_unit(unit.nanometer))).min() / 2
        if not settings.is_periodic:
            max_length = max(max_length, MAX_BOND_LENGTH_NM)
        check_molecules_are_whole(
            topology, coordinates.positions, max_length, arguments.coordinates
        )
    for molecule, _ in topology.molecules if arguments.hydrogen_mass else ():
        repartition_hydrogen_mass(molecule, arguments.hydrogen_mass)
    system = create_system(topology, settings)
    return system, create_state(system, coordinates.positions, coordinates.velocities), settings
