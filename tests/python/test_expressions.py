"""Each accepted custom expression and virtual site gives the energy and forces of OpenMM."""

import numpy as np
import openmm
import pytest
from conversion import evaluate_openmm
from systems import assert_matches

from forcemux.openmm import system_from

BOX_LENGTH = 2.0
IMPROPERS = [
    "k*(theta-theta0)^2",
    "0.5*k*min(dtheta, 2*pi-dtheta)^2; dtheta=abs(theta-theta0); pi=3.14159265",
    "0.5*k*(thetap-theta0)^2; thetap=step(-(theta-theta0+pi))*2*pi+theta"
    "+step(theta-theta0-pi)*(-2*pi); pi=3.14159265",
]


def create_system(atom_count, charge=0.0):
    system, nonbonded = openmm.System(), openmm.NonbondedForce()
    for atom in range(atom_count):
        system.addParticle(12)
        nonbonded.addParticle(charge * (-1) ** atom, 0.3, 0)
    nonbonded.setNonbondedMethod(nonbonded.CutoffPeriodic)
    nonbonded.setCutoffDistance(0.9)
    system.addForce(nonbonded)
    system.setDefaultPeriodicBoxVectors(*BOX_LENGTH * np.eye(3))
    return system


def assert_matches_openmm(client, system, positions):
    energy, forces = evaluate_openmm(system, positions)
    with client.open(system_from(system)) as session:
        assert_matches(session.evaluate(np.array(positions), energy=True), forces, energy)


@pytest.mark.parametrize("expression", IMPROPERS)
@pytest.mark.parametrize("rest_angle", [0, 1.2, -3, 5, 7, -35.3])
def test_improper(client, expression, rest_angle):
    angles = [-2.8, -1, 0.3, 2, 3.1]
    system, force = create_system(4 * len(angles)), openmm.CustomTorsionForce(expression)
    force.addGlobalParameter("k", 10)
    force.addPerTorsionParameter("theta0")
    positions = []
    for index, angle in enumerate(angles):
        force.addTorsion(*range(4 * index, 4 * index + 4), [rest_angle if index else 1.2])
        last = [0.1 * np.cos(angle), 0.1 * np.sin(angle), 0.15]
        positions.extend(np.array([[0.1, 0, 0], [0, 0, 0], [0, 0, 0.15], last]) + 0.3 * index)
    system.addForce(force)
    assert_matches_openmm(client, system, positions)


@pytest.mark.parametrize(
    "expression", ["k*((x-x0)^2+(y-y0)^2+(z-z0)^2)", "k*periodicdistance(x,y,z,x0,y0,z0)^2"]
)
@pytest.mark.parametrize("boxes_away", [0, 7])
def test_restraint_in_a_box(client, expression, boxes_away):
    system, force = create_system(3), openmm.CustomExternalForce(expression)
    for name in ("k", "x0", "y0", "z0"):
        force.addPerParticleParameter(name)
    force.addParticle(1, [100, 1.2, 0, 0])
    force.addParticle(2, [50, BOX_LENGTH * boxes_away, -1.5, 0.25])
    bonds = openmm.HarmonicBondForce()
    bonds.addBond(0, 1, 0.2, 1000)
    system.addForce(force)
    system.addForce(bonds)
    positions = np.array([[0.25, 0, 0], [0, 0, 0], [0, 0.5, 0]]) + [BOX_LENGTH * boxes_away, 0, 0]
    assert_matches_openmm(client, system, positions)


def test_local_site_with_two_parents(client):
    system = create_system(4, charge=0.3)
    system.setParticleMass(3, 0)
    site = openmm.LocalCoordinatesSite([0, 1], [1, 0], [-1, 1], [-1, 1], openmm.Vec3(-0.2, 0, 0))
    system.setVirtualSite(3, site)
    positions = [[0.1, 0.2, 0.3], [0.21, 0.33, 0.37], [0.5, 0.1, 0.2], [0, 0, 0]]
    assert_matches_openmm(client, system, positions)
