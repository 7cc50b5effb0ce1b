#!/usr/bin/env python3
"""Builds the systems in this folder, with what OpenMM's Reference platform computes for each."""

from __future__ import annotations

import argparse
import copy
import itertools
import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import openmm as mm
from numpy.typing import NDArray
from openmm import app, unit

Array: TypeAlias = NDArray[np.floating[Any]]

SEED = 1
KELVIN = 300.0
# In nm. No pair lies this near the cut-off, so single precision finds the same pairs as double.
SHELL = 2e-5
# Small enough to take no pair across the shell.
STRAIN = 4e-6


@dataclass
class Sample:
    """A system and a state of it, in nm and ps."""

    system: mm.System
    positions: Array
    box: Array
    velocities: Array | None = None


def plain(quantity: Any) -> Array:
    """A quantity's numbers in OpenMM's own units."""
    return np.array(quantity.value_in_unit_system(unit.md_unit_system))


def single(values: Array) -> Array:
    """The nearest numbers that single precision holds exactly."""
    return values.astype(np.float32).astype(np.float64)


def nonbonded(system: mm.System) -> mm.NonbondedForce:
    """The system's NonbondedForce."""
    return next(f for f in system.getForces() if isinstance(f, mm.NonbondedForce))


def context_of(sample: Sample, platform: str = "Reference") -> mm.Context:
    """A context that holds the sample."""
    integrator = mm.LangevinMiddleIntegrator(KELVIN, 2.0, 0.002)
    integrator.setRandomNumberSeed(SEED)
    integrator.setConstraintTolerance(1e-7)
    context = mm.Context(sample.system, integrator, mm.Platform.getPlatformByName(platform))
    context.setPeriodicBoxVectors(*sample.box)
    context.setPositions(sample.positions)
    context.computeVirtualSites()
    if sample.velocities is not None:
        context.setVelocities(sample.velocities)
    return context


def equilibrate(system: mm.System, positions: Array, steps: int, bar: float = 0) -> Sample:
    """Minimises, then runs Langevin dynamics, at constant pressure if one is given."""
    box = np.array([plain(vector) for vector in system.getDefaultPeriodicBoxVectors()])
    running = copy.deepcopy(system)
    if bar:
        running.addForce(mm.MonteCarloBarostat(bar, KELVIN))
    context = context_of(Sample(running, positions, box), "CPU")
    mm.LocalEnergyMinimizer.minimize(context, maxIterations=200)
    context.setVelocitiesToTemperature(KELVIN, SEED)
    context.getIntegrator().step(steps)
    periodic = system.usesPeriodicBoundaryConditions()
    state = context.getState(positions=True, velocities=True, enforcePeriodicBox=periodic)
    box = single(plain(state.getPeriodicBoxVectors(asNumpy=True)))
    system.setDefaultPeriodicBoxVectors(*box)
    return Sample(system, single(plain(state.getPositions(asNumpy=True))), box)


def clear_shell(sample: Sample) -> None:
    """Nudges small molecules, and atoms of large ones, until no pair is in the shell."""
    cutoff = plain(nonbonded(sample.system).getCutoffDistance())
    groups: list[list[int]] = []
    for molecule in context_of(sample).getMolecules():
        groups += [list(molecule)] if len(molecule) < 10 else [[atom] for atom in molecule]
    generator = np.random.default_rng(SEED)
    for _ in range(1000):
        placed = context_of(sample).getState(positions=True).getPositions(asNumpy=True)
        sample.positions = single(plain(placed))
        apart = sample.positions[:, None] - sample.positions[None, :]
        for axis in (2, 1, 0):
            apart -= np.round(apart[..., axis, None] / sample.box[axis, axis]) * sample.box[axis]
        near = np.abs(np.linalg.norm(apart, axis=2) - cutoff).min(axis=1) < SHELL
        if not near.any():
            return
        for atoms in groups:
            if near[atoms].any():
                moved = sample.positions[atoms] + generator.normal(0, 2 * SHELL, 3)
                sample.positions[atoms] = single(moved)
    raise RuntimeError("some pairs stay at the cut-off")


def energy_of(context: mm.Context, groups: int = -1) -> float:
    """The potential energy of some force groups."""
    return float(plain(context.getState(energy=True, groups=groups).getPotentialEnergy()))


def forces_of(context: mm.Context) -> Array:
    """The force on every atom. A virtual site has passed its own to its parents."""
    forces = plain(context.getState(forces=True).getForces(asNumpy=True))
    forces[[context.getSystem().isVirtualSite(i) for i in range(len(forces))]] = 0
    return forces


def compute_cutoff_step_virial(system: mm.System, volume: float) -> float:
    """The part of the tail's virial that is due to the step of a plainly cut potential."""
    force = next(force for force in system.getForces() if isinstance(force, mm.NonbondedForce))
    is_cut = force.usesPeriodicBoundaryConditions() and force.getNonbondedMethod() != force.LJPME
    if not is_cut or not force.getUseDispersionCorrection() or force.getUseSwitchingFunction():
        return 0
    count, cutoff = force.getNumParticles(), force.getCutoffDistance()._value
    rows = [force.getParticleParameters(atom) for atom in range(count)]
    sigma, epsilon = (np.array([row[column]._value for row in rows]) for column in (1, 2))
    sixth = (np.add.outer(sigma, sigma) / (2 * cutoff)) ** 6
    energies = 4 * np.sqrt(np.outer(epsilon, epsilon)) * sixth * (sixth - 1)
    return 2 * np.pi / 3 * count**2 / volume * cutoff**3 * energies[np.triu_indices(count)].mean()


def virial_of(sample: Sample) -> Array:
    """-dU/d(strain) by central differences, with strains that keep the box triangular.

    They take no pair across the cut-off, so the tail's term for that is added.
    """
    virial = compute_cutoff_step_virial(sample.system, np.linalg.det(sample.box)) * np.eye(3)
    for row, column in itertools.combinations_with_replacement(range(3), 2):
        for sign in (1, -1):
            strain = np.eye(3)
            strain[column, row] += sign * STRAIN
            strained = Sample(sample.system, sample.positions @ strain, sample.box @ strain)
            virial[row, column] -= sign * energy_of(context_of(strained)) / (2 * STRAIN)
        virial[column, row] = virial[row, column]
    return virial


def rounded(table: Array) -> list[list[float]]:
    """The table to ten digits."""
    return [[float(f"{value:.10g}") for value in row] for row in table]


def expected_values(sample: Sample, with_virial: bool) -> dict[str, Any]:
    """Energy, its terms, forces and virial from the Reference platform."""
    grouped = copy.deepcopy(sample)
    for group, force in enumerate(grouped.system.getForces()):
        force.setForceGroup(group)
    context = context_of(grouped)
    forces = forces_of(context)
    # The Reference platform can miss pairs in a small triclinic box, so a second one must agree.
    error = np.linalg.norm(forces_of(context_of(sample, "CPU")) - forces) / np.linalg.norm(forces)
    if error > 1e-5:
        raise RuntimeError(f"OpenMM's platforms differ by {error:.1e}")
    terms = {
        type(force).__name__: energy_of(context, 1 << group)
        for group, force in enumerate(grouped.system.getForces())
        if not isinstance(force, mm.CMMotionRemover)
    }
    return {
        "energy": energy_of(context),
        "terms": terms,
        "virial": rounded(virial_of(sample)) if with_virial else [],
        "forces": rounded(forces),
    }


def converged_values(sample: Sample) -> dict[str, Any]:
    """Energy and forces from a plain Ewald sum, which has no mesh."""
    exact = copy.deepcopy(sample)
    nonbonded(exact.system).setNonbondedMethod(mm.NonbondedForce.Ewald)
    nonbonded(exact.system).setEwaldErrorTolerance(1e-11)
    context = context_of(exact)
    return {"energy": energy_of(context), "forces": rounded(forces_of(context))}


def solvated(modeller: app.Modeller, field: app.ForceField, **options: Any) -> mm.System:
    """The system of a periodic model, with rigid water and bonds to hydrogen."""
    return field.createSystem(modeller.topology, constraints=app.HBonds, **options)


def water_box(model: str, edge: float, steps: int, **options: Any) -> Sample:
    """Pure water at 1 bar."""
    field = app.ForceField(f"{model}.xml")
    modeller = app.Modeller(app.Topology(), [])
    modeller.addSolvent(field, model=model, boxSize=mm.Vec3(edge, edge, edge))
    system = solvated(modeller, field, **options)
    return equilibrate(system, plain(modeller.positions), steps, bar=1)


def water() -> Sample:
    """TIP3P with PME, and velocities."""
    sample = water_box("tip3p", 2.5, 10000, nonbondedMethod=app.PME, nonbondedCutoff=0.9)
    nonbonded(sample.system).setPMEParameters(2.92, 24, 24, 24)
    context = context_of(sample)
    context.setVelocitiesToTemperature(KELVIN, SEED)
    sample.velocities = plain(context.getState(velocities=True).getVelocities(asNumpy=True))
    return sample


def reaction_field() -> Sample:
    """SPC/E with a reaction field."""
    return water_box("spce", 1.6, 4000, nonbondedMethod=app.CutoffPeriodic, nonbondedCutoff=0.7)


def villin_end(field: app.ForceField) -> app.Modeller:
    """The last five of the villin headpiece's 35 residues."""
    structure = app.PDBFile(str(Path(app.__file__).parent / "data" / "test.pdb"))
    modeller = app.Modeller(structure.topology, structure.positions)
    kept = list(structure.topology.residues())[30:35]
    atoms = structure.topology.atoms()
    modeller.delete([a for a in atoms if a.residue not in kept or a.element.symbol == "H"])
    modeller.addHydrogens(field, platform=mm.Platform.getPlatformByName("Reference"))
    return modeller


def peptide() -> Sample:
    """The peptide in water, with no counter-ions, in a triclinic box."""
    field = app.ForceField("amber14-all.xml", "amber14/tip3p.xml")
    modeller = villin_end(field)
    box = [mm.Vec3(2.7, 0, 0), mm.Vec3(0.8, 2.6, 0), mm.Vec3(-0.7, 1.0, 2.5)]
    modeller.addSolvent(field, boxVectors=box, neutralize=False)
    system = solvated(modeller, field, nonbondedMethod=app.PME, nonbondedCutoff=0.75)
    nonbonded(system).setPMEParameters(3.5, 30, 32, 30)
    return equilibrate(system, plain(modeller.positions), 4000, bar=1)


def vacuum_peptide() -> Sample:
    """The peptide alone, with no cut-off and no constraints."""
    field = app.ForceField("amber14-all.xml")
    modeller = villin_end(field)
    system = field.createSystem(modeller.topology, nonbondedMethod=app.NoCutoff)
    return equilibrate(system, plain(modeller.positions), 50)


def alkane() -> Sample:
    """United-atom pentane with Ryckaert-Bellemans torsions and switched Lennard-Jones."""
    system, pairs = mm.System(), mm.NonbondedForce()
    bonds, angles, torsions = mm.HarmonicBondForce(), mm.HarmonicAngleForce(), mm.RBTorsionForce()
    positions, chains = [], []
    for corner in itertools.product(range(3), range(4), range(4)):
        first = system.getNumParticles()
        for k in range(5):
            is_end = k in (0, 4)
            system.addParticle(15.035 if is_end else 14.027)
            pairs.addParticle(0, *((0.375, 0.815) if is_end else (0.395, 0.382)))
            positions.append(np.multiply(corner, (0.85, 0.5, 0.48)) + (0.127 * k, k % 2 * 0.085, 0))
        for i in range(first, first + 4):
            bonds.addBond(i, i + 1, 0.153, 1e5)
            chains.append((i, i + 1))
        for i in range(first, first + 3):
            angles.addAngle(i, i + 1, i + 2, np.radians(112), 520)
        for i in range(first, first + 2):
            torsions.addTorsion(i, i + 1, i + 2, i + 3, 9.28, 12.16, -13.12, -3.06, 26.24, -31.5)
    pairs.createExceptionsFromBonds(chains, 0, 0)
    pairs.setNonbondedMethod(mm.NonbondedForce.CutoffPeriodic)
    pairs.setCutoffDistance(0.95)
    pairs.setUseSwitchingFunction(True)
    pairs.setSwitchingDistance(0.75)
    for force in (pairs, bonds, angles, torsions):
        system.addForce(force)
    system.setDefaultPeriodicBoxVectors(*np.diag((2.55, 2.0, 1.92)))
    return equilibrate(system, np.array(positions), 5000)


BUILDERS: dict[str, Callable[[], Sample]] = {
    "water": water,
    "peptide": peptide,
    "vacuum-peptide": vacuum_peptide,
    "reaction-field": reaction_field,
    "alkane": alkane,
}


def compact(values: Any) -> str:
    """One line of JSON."""
    return json.dumps(values, separators=(",", ":")) + "\n"


def write(name: str, sample: Sample, with_virial: bool = True) -> None:
    """Writes one system's folder."""
    if nonbonded(sample.system).getNonbondedMethod() != mm.NonbondedForce.NoCutoff:
        clear_shell(sample)
    state = context_of(sample).getState(positions=True, velocities=sample.velocities is not None)
    files = {
        "system.xml": mm.XmlSerializer.serialize(sample.system),
        "state.xml": mm.XmlSerializer.serialize(state),
        "expected.json": compact(expected_values(sample, with_virial)),
    }
    if name == "water":
        files["converged.json"] = compact(converged_values(sample))
    folder = Path(__file__).parent / name
    folder.mkdir(exist_ok=True)
    for file_name, text in files.items():
        (folder / file_name).write_text(text, encoding="utf-8")


def main() -> None:
    """Writes the systems named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=BUILDERS)
    for name in parser.parse_args().names:
        random.seed(SEED)
        write(name, BUILDERS[name]())


if __name__ == "__main__":
    main()
