"""Tests libforcemux_mpi and the examples against a daemon with two devices."""

import re
import unittest
from collections import Counter

from launch import Case, mpirun

COULOMB_CONSTANT = 138.935457644
MADELUNG_CONSTANT = 1.747564594633
CONNECTION_ERROR = 4


class Library(Case):
    def probe(self, *arguments):
        """Each rank's status, device and message, in the order of the ranks."""
        rows = [line.split(" ", 3) for line in self.launch(*arguments).stdout.splitlines()]
        self.assertEqual(sorted(row[0] for row in rows), ["0", "1", "2", "3"])
        return [(int(status), int(device), text) for _, status, device, text in sorted(rows)]

    def test_four_ranks_spread_over_two_devices(self):
        ranks = self.probe(*mpirun(4), "mpi_probe")
        self.assertEqual(Counter(ranks), {(0, 0, "ok"): 2, (0, 1, "ok"): 2})

    def test_sessions_that_are_there_already_count(self):
        ranks = self.probe(*mpirun(4), "mpi_probe", "--crowd")
        self.assertEqual(Counter(ranks), {(0, 0, "ok"): 1, (0, 1, "ok"): 3})

    def test_one_rank_without_a_daemon_fails_them_all(self):
        lost = ["env", f"FORCEMUX_ADDRESS=unix:{self.folder}/absent", "mpi_probe"]
        ranks = self.probe(*mpirun(2), "mpi_probe", ":", "-n", 1, *lost, ":", "-n", 1, "mpi_probe")
        self.assertEqual(len(set(ranks)), 1)
        self.assertEqual(ranks[0][:2], (CONNECTION_ERROR, -1))
        self.assertRegex(ranks[0][2], "^rank 2: .*/absent")

    def test_several_failures_are_counted(self):
        lost = ["env", f"FORCEMUX_ADDRESS=unix:{self.folder}/absent", "mpi_probe"]
        for _, _, message in self.probe(*mpirun(1), "mpi_probe", ":", "-n", 3, *lost):
            self.assertRegex(message, r"^rank 1 \(first of 3 that failed\): ")


class Examples(Case):
    def test_the_dimer_follows_lennard_jones(self):
        lines = self.launch("example_dimer").stdout.splitlines()
        self.assertEqual(len(lines), 5)
        for line in lines:
            distance, energy, force = map(float, line.split()[::2])
            sixth = (0.34 / distance) ** 6
            self.assertAlmostEqual(energy, 4 * 0.997 * (sixth**2 - sixth), delta=2e-5)
            self.assertAlmostEqual(
                force, 24 * 0.997 * (2 * sixth**2 - sixth) / distance, delta=1e-3
            )

    def test_the_lattice_scan_finds_the_madelung_energy_on_both_devices(self):
        output = self.launch(*mpirun(4), "example_lattice_scan").stdout
        rows = re.findall(r"device (\d): (\S+) nm, (\S+) kJ/mol", output)
        self.assertEqual(Counter(row[0] for row in rows), {"0": 2, "1": 2})
        for _, spacing, energy in rows:
            exact = -MADELUNG_CONSTANT * COULOMB_CONSTANT / float(spacing)
            self.assertAlmostEqual(float(energy) / exact, 1, delta=1e-3)

    def test_the_split_crystal_has_the_madelung_energy_until_it_is_polarised(self):
        output = self.launch(*mpirun(3), "example_split_crystal").stdout
        energies = [float(energy) for energy in re.findall(r"(\S+) kJ/mol", output)]
        exact = -MADELUNG_CONSTANT * COULOMB_CONSTANT / 0.28
        self.assertAlmostEqual(energies[0] / exact, 1, delta=1e-3)
        self.assertTrue(energies[0] > energies[1] > energies[2], energies)


if __name__ == "__main__":
    unittest.main()
