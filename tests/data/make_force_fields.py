#!/usr/bin/env python3
"""Builds the systems that test whole force fields and free energy, as make_data.py does."""

from __future__ import annotations

import argparse
import copy
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

import make_data as data
import numpy as np
import openmm as mm
from make_data import Sample, nonbonded, plain
from openmm import app

LIGAND_ATOMS = 12
SOFT_CORE_ALPHA = 0.5
# Of Coulomb and of Lennard-Jones.
LAMBDAS = [(0.0, 0.0), (0.4, 0.0), (0.7, 0.3), (1.0, 0.8), (1.0, 1.0)]


def charmm36() -> Sample:
    """The peptide in brine: CMAP, impropers, Urey-Bradley and a switched table with its tail."""
    field = app.ForceField("charmm36.xml", "charmm36/water.xml")
    modeller = data.villin_end(app.ForceField("amber14-all.xml"))
    modeller.addSolvent(
        field, boxSize=mm.Vec3(2.3, 2.3, 2.3), ionicStrength=0.5 * mm.unit.molar, neutralize=False
    )
    options = {"nonbondedMethod": app.PME, "nonbondedCutoff": 1.0, "switchDistance": 0.8}
    system = data.solvated(modeller, field, **options)
    nonbonded(system).setPMEParameters(2.9, 25, 25, 25)
    sample = data.equilibrate(system, plain(modeller.positions), 300)
    for force in system.getForces():
        if isinstance(force, mm.CustomNonbondedForce):
            force.setUseLongRangeCorrection(True)
    return sample


def virtual_sites() -> Sample:
    """The peptide in TIP4P-Ew, with a small charge on a site of each other kind."""
    field = app.ForceField("amber14-all.xml", "amber14/tip4pew.xml")
    modeller = data.villin_end(app.ForceField("amber14-all.xml"))
    modeller.addSolvent(field, model="tip4pew", boxSize=mm.Vec3(2.2, 2.2, 2.2), neutralize=False)
    system = data.solvated(modeller, field, nonbondedMethod=app.PME, nonbondedCutoff=0.9)
    pairs = nonbonded(system)
    pairs.setPMEParameters(3.2, 25, 25, 25)
    sample = data.equilibrate(system, plain(modeller.positions), 300)
    peptide = [a for a in modeller.topology.atoms() if a.residue.name != "HOH"]
    n, ca, c, o = ([a.index for a in peptide if a.name == name] for name in ("N", "CA", "C", "O"))
    offset = mm.Vec3(0.02, 0.03, -0.01)
    frame = [0.4, 0.3, 0.2, 0.1], [-1, 0.5, 0.5, 0], [-0.5, -0.5, 0, 1]
    sites = [
        mm.TwoParticleAverageSite(c[0], o[0], 0.3, 0.7),
        mm.OutOfPlaneSite(ca[1], n[1], c[1], 0.2, 0.3, 1.5),
        mm.LocalCoordinatesSite([ca[2], n[2], c[2]], [1, 0, 0], [-1, 1, 0], [-1, 0, 1], offset),
        mm.LocalCoordinatesSite([ca[3], n[3], c[3], o[3]], *frame, offset),
    ]
    for k, site in enumerate(sites):
        index = system.addParticle(0)
        system.setVirtualSite(index, site)
        pairs.addParticle(0.1 * (-1) ** k, 0.1, 0)
        for atom in peptide:
            pairs.addException(atom.index, index, 0, 1, 0)
    sample.positions = np.vstack([sample.positions, np.zeros((len(sites), 3))])
    return sample


def methylacetamide(edge: float) -> tuple[Any, Any]:
    """N-methylacetamide, the first twelve atoms, in a cube of TIP3P; and its force field."""
    topology = app.Topology()
    chain = topology.addChain()
    for residue_name, names in (("ACE", ["CH3", "C", "O"]), ("NME", ["N", "C"])):
        residue = topology.addResidue(residue_name, chain)
        for name in names:
            topology.addAtom(name, app.Element.getBySymbol(name[0]), residue)
    topology.createStandardBonds()
    flat = [(0, 0), (0.15, 0), (0.21, 0.107), (0.22, -0.115), (0.365, -0.12)]
    modeller = app.Modeller(topology, [mm.Vec3(x, y, 0) for x, y in flat] * mm.unit.nanometer)
    field = app.ForceField("amber14-all.xml", "amber14/tip3p.xml")
    modeller.addHydrogens(field, platform=mm.Platform.getPlatformByName("Reference"))
    modeller.addSolvent(field, boxSize=mm.Vec3(edge, edge, edge))
    return modeller, field


def ligand() -> Sample:
    """N-methylacetamide in a little water, with a switch and no long-range correction."""
    modeller, field = methylacetamide(1.9)
    system = data.solvated(modeller, field, nonbondedMethod=app.PME, nonbondedCutoff=0.9)
    pairs = nonbonded(system)
    pairs.setPMEParameters(3.2, 21, 21, 21)
    pairs.setUseDispersionCorrection(False)
    pairs.setUseSwitchingFunction(True)
    pairs.setSwitchingDistance(0.75)
    return data.equilibrate(system, plain(modeller.positions), 500)


def annihilated(sample: Sample, coulomb: float, steric: float) -> dict[str, Any]:
    """Energy and forces with the ligand partly switched off, apart from its 1-4 pairs."""
    changed = copy.deepcopy(sample)
    pairs = nonbonded(changed.system)
    soft = mm.CustomNonbondedForce(
        f"{1 - steric}*4*sqrt(epsilon1*epsilon2)*(x^2-x);"
        f"x=1/({SOFT_CORE_ALPHA * steric}+(2*r/(sigma1+sigma2))^6)"
    )
    soft.addPerParticleParameter("sigma")
    soft.addPerParticleParameter("epsilon")
    atoms = range(pairs.getNumParticles())
    for atom in atoms:
        charge, sigma, epsilon = pairs.getParticleParameters(atom)
        soft.addParticle([sigma, epsilon])
        if atom < LIGAND_ATOMS:
            pairs.setParticleParameters(atom, charge * (1 - coulomb), sigma, 0)
    for exception in range(pairs.getNumExceptions()):
        soft.addExclusion(*pairs.getExceptionParameters(exception)[:2])
    soft.addInteractionGroup(atoms[:LIGAND_ATOMS], atoms)
    soft.setNonbondedMethod(mm.CustomNonbondedForce.CutoffPeriodic)
    soft.setCutoffDistance(pairs.getCutoffDistance())
    soft.setUseSwitchingFunction(True)
    soft.setSwitchingDistance(pairs.getSwitchingDistance())
    changed.system.addForce(soft)
    context = data.context_of(changed)
    return {
        "lambda": [coulomb, steric],
        "energy": data.energy_of(context),
        "forces": data.rounded(data.forces_of(context)),
    }


def small_water(method: Any) -> Sample:
    """SPC/E in a box of 1.6 nm."""
    return data.water_box("spce", 1.6, 300, nonbondedMethod=method, nonbondedCutoff=0.7)


def lj_pme() -> Sample:
    """Water whose hydrogens have Lennard-Jones too, so that mixing and exclusions matter."""
    sample = small_water(app.LJPME)
    pairs = nonbonded(sample.system)
    pairs.setPMEParameters(4.0, 21, 21, 21)
    pairs.setLJPMEParameters(3.5, 15, 15, 15)
    for atom in range(pairs.getNumParticles()):
        if atom % 3:
            pairs.setParticleParameters(atom, pairs.getParticleParameters(atom)[0], 0.1, 0.2)
    return sample


def restrained() -> Sample:
    """The peptide with a cut-off but no box, position restraints and parameter offsets."""
    sample = data.vacuum_peptide()
    pairs = nonbonded(sample.system)
    pairs.setNonbondedMethod(mm.NonbondedForce.CutoffNonPeriodic)
    pairs.setCutoffDistance(0.8)
    pairs.addGlobalParameter("shift", 0.3)
    for index in range(0, 40, 3):
        pairs.addParticleParameterOffset("shift", index, 0.2, -0.02, 0.1)
        pairs.addExceptionParameterOffset("shift", index, 0.1, 0, 0)
    springs = mm.CustomExternalForce("0.5 * k * ((x - x0)^2 + (y - y0)^2 + (z - z0)^2)")
    springs.addGlobalParameter("k", 1000)
    for name in ("x0", "y0", "z0"):
        springs.addPerParticleParameter(name)
    for atom in range(0, len(sample.positions), 5):
        springs.addParticle(atom, sample.positions[atom] + (0.03, -0.02, 0.001 * atom))
    sample.system.addForce(springs)
    return sample


BUILDERS: dict[str, Callable[[], Sample]] = {
    "charmm36": charmm36,
    "virtual-sites": virtual_sites,
    "ligand": ligand,
    "ewald": lambda: small_water(app.Ewald),
    "lj-pme": lj_pme,
    "restrained": restrained,
}
# OpenMM's Ewald sum takes no skewed box, and its restraints stay behind under a strain.
WITHOUT_VIRIAL = {"ewald", "restrained"}


def main() -> None:
    """Writes the systems named on the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=BUILDERS)
    for name in parser.parse_args().names:
        random.seed(data.SEED)
        sample = BUILDERS[name]()
        data.write(name, sample, name not in WITHOUT_VIRIAL)
        if name == "ligand":
            states = [annihilated(sample, *lambdas) for lambdas in LAMBDAS]
            path = Path(__file__).parent / name / "annihilated.json"
            path.write_text(data.compact(states), encoding="utf-8")


if __name__ == "__main__":
    main()
