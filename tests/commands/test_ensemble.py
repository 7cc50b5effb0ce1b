"""Tests the temperature that `forcemux md` samples, and its handling of the center of mass."""

import unittest

import numpy as np
import openmm
from launch import Case, files
from mdtraj.formats import DCDTrajectoryFile
from states import read_state, read_table, write_argon

BOLTZMANN = 0.00831446261815324
MD = ["forcemux", "md", "--energies", "e.csv", "--output", "end.xml"]
INPUTS = ["system.xml", "state.xml"]


def create_restrained_system(positions, force_constants):
    system = openmm.System()
    restraint = openmm.CustomExternalForce("k*((x-x0)^2+(y-y0)^2+(z-z0)^2)")
    for name in ("k", "x0", "y0", "z0"):
        restraint.addPerParticleParameter(name)
    for position, force_constant in zip(positions, force_constants, strict=True):
        restraint.addParticle(system.addParticle(12), [force_constant, *position])
    system.addForce(restraint)
    return system


class Ensemble(Case):
    def write_inputs(self, system, positions, velocities=None, **parameters):
        platform = openmm.Platform.getPlatformByName("Reference")
        context = openmm.Context(system, openmm.VerletIntegrator(0.002), platform)
        context.setPositions(positions)
        if velocities is not None:
            context.setVelocities(velocities)
        for name, value in parameters.items():
            context.setParameter(name, value)
        state = context.getState(positions=True, velocities=velocities is not None, parameters=True)
        for name, content in zip(INPUTS, (system, state), strict=True):
            (self.folder / name).write_text(openmm.XmlSerializer.serialize(content))

    def load_argon(self):
        system_path, state_path = write_argon(self.folder)
        system = openmm.System()
        system.setDefaultPeriodicBoxVectors(*read_state(state_path)[1])
        force = openmm.NonbondedForce()
        force.setNonbondedMethod(force.CutoffPeriodic)
        force.setCutoffDistance(0.57)
        for _ in range(system_path.read_text().count("mass=")):
            system.addParticle(39.948)
            force.addParticle(0, 0.34, 0.996)
        system.addForce(force)
        return system, read_state(state_path)[0]

    def read_mean_velocity(self):
        state = openmm.XmlSerializer.deserialize((self.folder / "end.xml").read_text())
        return np.asarray(state.getVelocities(asNumpy=True)._value).mean(axis=0)

    def test_water_at_4_fs_holds_the_temperature_of_the_half_steps(self):
        """On-step velocities of rigid water are 3% colder at this step."""
        options = ["--dt", 0.004, "--tau", 0, "--steps", 250, "--report", 25]
        self.launch(*MD, *options, *files("reaction-field"))
        table = read_table(self.folder / "e.csv")
        on_step_temperature = 2 * table["kinetic"] / (777 * BOLTZMANN)
        # The difference is 9.2 K over 4,000 steps, and this mean scatters by 0.3 K between seeds.
        self.assertAlmostEqual((table["temperature"] - on_step_temperature).mean(), 9.2, delta=1.2)

    def test_restrained_atoms_have_equipartition_at_a_long_step(self):
        """With w dt = 0.5, a thermostat on the on-step velocities would sample 7% too hot."""
        positions = np.outer(np.arange(100), [1.0, 0, 0])
        self.write_inputs(create_restrained_system(positions, [93750] * 100), positions)
        options = ["--dt", 0.004, "--tau", 0, "--equilibrate", 100, "--steps", 3000, "--report", 7]
        summary = self.summary(*MD, *options, *INPUTS)
        potential = read_table(self.folder / "e.csv")["potential"].mean()
        # Some 100 independent samples of 300 degrees of freedom scatter by 0.8%.
        self.assertAlmostEqual(potential / (150 * BOLTZMANN * 300), 1, delta=0.03)
        self.assertAlmostEqual(summary["temperature"] / 300, 1, delta=0.03)

    def test_restraints_conserve_energy_even_with_a_motion_remover(self):
        positions = np.outer(np.arange(4), [1.0, 0, 0])
        system = create_restrained_system(positions, [500, 600, 700, 800])
        system.addForce(openmm.CMMotionRemover())
        self.write_inputs(system, positions + 0.05)
        result = self.launch(*MD, "--nve", "--steps", 500, "--report", 20, *INPUTS)
        self.assertIn("CMMotionRemover is not applied", result.stderr)
        table = read_table(self.folder / "e.csv")
        np.testing.assert_allclose(table["total"], table["total"][0], rtol=1e-3)
        self.assertAlmostEqual(table["kinetic"][0] / (12 * BOLTZMANN * 300 / 2), 1, delta=1e-3)

    def test_the_center_of_a_restrained_dimer_is_thermal_along_each_axis(self):
        positions = np.array([[0, 0, 0], [0.15, 0, 0]])
        system, bond = create_restrained_system(positions, [500, 500]), openmm.HarmonicBondForce()
        bond.addBond(0, 1, 0.15, 1e4)
        system.addForce(bond)
        self.write_inputs(system, positions)
        options = ["--dt", 0.008, "--steps", 5000, "--dcd", "run.dcd", "--dcd-interval", 10]
        self.launch(*MD, *options, *INPUTS)
        with DCDTrajectoryFile(str(self.folder / "run.dcd")) as file:
            centers = file.read()[0].mean(axis=1) / 10
        # Some 200 independent samples give a standard deviation to 5%.
        np.testing.assert_allclose(centers.std(axis=0), np.sqrt(BOLTZMANN * 300 / 2000), rtol=0.2)

    def test_a_free_dimer_leaves_its_plane_of_rotation_only_under_the_thermostat(self):
        system, bond = openmm.System(), openmm.HarmonicBondForce()
        bond.addBond(system.addParticle(12), system.addParticle(12), 0.15, 1e4)
        system.addForce(bond)
        self.write_inputs(system, [[0, 0, 0], [0.15, 0, 0]], [[0, -0.5, 0], [0, 0.5, 0]])
        heights = []
        for options in (["--nve"], []):
            self.launch(*MD, "--steps", 1100, *options, *INPUTS)
            heights.append(abs(read_state(self.folder / "end.xml")[0][:, 2]).max())
        self.assertLess(heights[0], 1e-5)
        self.assertGreater(heights[1], 1e-3)

    def test_at_constant_energy_only_a_motion_remover_stops_a_drift(self):
        system, positions = self.load_argon()
        velocities = np.tile([0.5, 0, 0], (len(positions), 1))
        self.write_inputs(system, positions, velocities)
        self.launch(*MD, "--nve", "--steps", 50, *INPUTS)
        np.testing.assert_allclose(self.read_mean_velocity(), [0.5, 0, 0], atol=1e-4)
        first_row = read_table(self.folder / "e.csv")[0]
        self.assertAlmostEqual(first_row["kinetic"], 27 * 39.948 * 0.5**2 / 2, delta=1e-3)
        self.assertLess(first_row["temperature"], 0.01)

        system.addForce(openmm.CMMotionRemover())
        self.write_inputs(system, positions, velocities)
        self.launch(*MD, "--nve", "--steps", 50, *INPUTS)
        np.testing.assert_allclose(self.read_mean_velocity(), 0, atol=1e-4)

    def test_the_default_temperature_is_that_of_the_thermostat_or_barostat(self):
        thermostat = openmm.AndersenThermostat
        membrane = openmm.MonteCarloMembraneBarostat
        no_barostat = ["--barostat", "none"]
        for expected, forces, parameters, options in [
            (120, [thermostat(120, 10)], {}, []),
            (130, [thermostat(120, 10)], {thermostat.Temperature(): 130}, []),
            (140, [thermostat(120, 10)], {}, ["--temperature", 140]),
            (120, [openmm.MonteCarloBarostat(1, 90), thermostat(120, 10)], {}, no_barostat),
            (90, [openmm.MonteCarloBarostat(1, 90, 0)], {}, []),
            (95, [membrane(1, 0, 90, 0, 0)], {membrane.Temperature(): 95}, no_barostat),
        ]:
            with self.subTest(expected):
                system, positions = self.load_argon()
                for force in forces:
                    system.addForce(force)
                self.write_inputs(system, positions, **parameters)
                self.launch(*MD, "--steps", 1, *options, *INPUTS)
                temperature = read_table(self.folder / "e.csv")["temperature"][0]
                self.assertAlmostEqual(temperature, expected, delta=0.01)


if __name__ == "__main__":
    unittest.main()
