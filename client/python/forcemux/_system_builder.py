"""Creates the OpenMM System of a Topology."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import openmm

from ._nonbonded import NonbondedSettings, create_nonbonded_forces
from ._topology import COULOMB_CONSTANT, AtomPair, Molecule, Term, Topology, sort_pair

# client/openmm/custom.c recognizes these expressions.
IMPROPER_ENERGY = f"0.5*k*min(dtheta, 2*pi-dtheta)^2; dtheta=abs(theta-theta0); pi={math.pi}"
PAIR_ENERGY = f"{COULOMB_CONSTANT}*q/r+4*epsilon*((sigma/r)^12-(sigma/r)^6)"
_NO_INTERACTION = 0.0, 1.0, 0.0


def iterate_copies(topology: Topology) -> Iterator[tuple[Molecule, int]]:
    """Yields each copy of each molecule with the index of its first atom."""
    offset = 0
    for molecule, count in topology.molecules:
        for _ in range(count):
            yield molecule, offset
            offset += len(molecule.atoms)


def iterate_terms(topology: Topology, *attributes: str) -> Iterator[Term]:
    """Yields the terms in these attributes of Molecule, with the system's atom indices."""
    for molecule, offset in iterate_copies(topology):
        for attribute in attributes:
            for atoms, parameters in getattr(molecule, attribute):
                yield Term(tuple(offset + atom for atom in atoms), parameters)


def create_cmap_force(topology: Topology) -> Any:
    force = openmm.CMAPTorsionForce()
    map_indices: dict[int, int] = {}
    for atoms, parameters in iterate_terms(topology, "cmap_torsions"):
        if (grid_index := int(parameters[0])) not in map_indices:
            # OpenMM's grid starts at 0, and its first torsion varies fastest.
            grid = topology.cmap_grids[grid_index]
            energies = np.roll(grid, len(grid) // 2, (0, 1)).T.ravel().tolist()
            map_indices[grid_index] = force.addMap(len(grid), energies)
        force.addTorsion(map_indices[grid_index], *atoms[:4], *atoms[1:])
    return force


def create_bonded_forces(topology: Topology) -> list[Any]:
    bonds, angles = openmm.HarmonicBondForce(), openmm.HarmonicAngleForce()
    for atoms, parameters in iterate_terms(topology, "bonds", "springs"):
        bonds.addBond(*atoms, *parameters)
    for atoms, parameters in iterate_terms(topology, "angles"):
        angles.addAngle(*atoms, *parameters)
    periodic_torsions, rb_torsions = openmm.PeriodicTorsionForce(), openmm.RBTorsionForce()
    for atoms, (periodicity, phase, k) in iterate_terms(topology, "periodic_torsions"):
        signed_phase = -phase if periodicity < 0 else phase
        periodic_torsions.addTorsion(*atoms, abs(round(periodicity)), signed_phase, k)
    for atoms, parameters in iterate_terms(topology, "rb_torsions"):
        rb_torsions.addTorsion(*atoms, *parameters)
    impropers = openmm.CustomTorsionForce(IMPROPER_ENERGY)
    impropers.addPerTorsionParameter("theta0")
    impropers.addPerTorsionParameter("k")
    for atoms, (angle, k) in iterate_terms(topology, "impropers"):
        impropers.addTorsion(*atoms, (math.remainder(angle, math.tau), k))
    torsions = periodic_torsions, rb_torsions, impropers, create_cmap_force(topology)
    return [bonds, angles, *(force for force in torsions if force.getNumTorsions())]


def create_pair_forces(topology: Topology, settings: NonbondedSettings) -> list[Any]:
    """An exception holds the first pair term of two excluded atoms; others need a custom force."""
    exceptions: dict[AtomPair, tuple[float, ...]] = {
        (offset + first, offset + second): _NO_INTERACTION
        for molecule, offset in iterate_copies(topology)
        for first, second in sorted(molecule.exclusions)
    }
    extra_pairs = openmm.CustomBondForce(PAIR_ENERGY)
    for name in "q", "sigma", "epsilon":
        extra_pairs.addPerBondParameter(name)
    for indices, parameters in iterate_terms(topology, "pairs"):
        pair = sort_pair(*indices)
        if exceptions.get(pair) == _NO_INTERACTION and parameters[2] >= 0:
            exceptions[pair] = parameters
        else:
            extra_pairs.addBond(*pair, parameters)
    atoms = [atom for molecule, _ in iterate_copies(topology) for atom in molecule.atoms]
    forces = create_nonbonded_forces(topology, atoms, exceptions, settings)
    return [*forces, extra_pairs] if extra_pairs.getNumBonds() else forces


def create_system(topology: Topology, settings: NonbondedSettings) -> openmm.System:
    system = openmm.System()
    if topology.box is not None:
        system.setDefaultPeriodicBoxVectors(*topology.box)
    for molecule, offset in iterate_copies(topology):
        for atom in molecule.atoms:
            system.addParticle(atom.mass)
        for (first, second), length in molecule.constraints.items():
            system.addConstraint(offset + first, offset + second, length)
        for index, site in molecule.sites.items():
            parents = (offset + parent for parent in site.parents)
            system.setVirtualSite(offset + index, site.site_class(*parents, *site.arguments))
    for force in *create_bonded_forces(topology), *create_pair_forces(topology, settings):
        system.addForce(force)
    system.addForce(openmm.CMMotionRemover())
    return system
