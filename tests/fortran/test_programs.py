"""Runs the Fortran programs of this folder and the examples, against a real daemon."""

import json

import numpy as np
from launch import DATA, Case, files, mpirun

MADELUNG_CONSTANT = 1.747564594633


class Programs(Case):
    def test_shipped_systems_give_the_bits_that_c_gives(self):
        for name in "peptide", "charmm36", "virtual-sites", "lj-pme", "restrained", "alkane":
            with self.subTest(name):
                wanted = json.loads(self.launch("forcemux", "eval", "--json", *files(name)).stdout)
                output = self.launch("fortran_session", "print", *files(name)).stdout
                energy, *values = map(float, output.split())
                self.assertAlmostEqual(energy, wanted["energy"], delta=1e-9 * abs(energy))
                virial, forces = np.split(np.reshape(values, (-1, 3)), [3])
                np.testing.assert_allclose(virial, wanted["virial"], 1e-8)
                np.testing.assert_array_equal(np.float32(forces), np.float32(wanted["forces"]))

    def test_sessions(self):
        self.launch("fortran_session", "check", *files("ligand"))

    def test_a_failure_without_stat_stops_the_program(self):
        command = "fortran_session", "print", DATA / "absent.xml", DATA / "absent.xml"
        self.assert_fails("forcemux: .*absent.xml: No such file", *command)

    def test_a_split_system(self):
        self.launch(*mpirun(3), "fortran_split", *files("peptide"))

    def test_the_dimer(self):
        rows = [
            line.split()[::2] for line in self.launch("example_dimer_fortran").stdout.splitlines()
        ]
        distance, energy, force = np.array(rows, float).T
        sixth = (0.34 / distance) ** 6
        np.testing.assert_allclose(energy, 4 * 0.997 * (sixth**2 - sixth), atol=2e-5)
        np.testing.assert_allclose(force, 24 * 0.997 * (2 * sixth**2 - sixth) / distance, atol=1e-3)

    def test_the_salt(self):
        output = self.launch(*mpirun(3), "example_salt_fortran").stdout
        self.assertAlmostEqual(float(output.split()[-1]), MADELUNG_CONSTANT, delta=2e-4)
