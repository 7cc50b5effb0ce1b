"""Tests the statistics of replica exchange in `forcemux md`, on 27 atoms of argon."""

import unittest

import numpy as np
from launch import Case, mpirun
from states import write_argon

BOLTZMANN = 0.00831446261815324
MD = ["forcemux", "md", "--dt", 0.02, "--energies", "e.csv", "argon.xml", "lattice.xml"]


class Exchange(Case):
    def setUp(self):
        super().setUp()
        write_argon(self.folder)

    def run_ladder(self, ranks, *options):
        """Returns the summary, and the replicas' tables as one array of rows by ranks."""
        summary = self.summary(*mpirun(ranks), *MD, *options)
        tables = [
            np.genfromtxt(self.folder / f"e.{rank}.csv", delimiter=",", names=True)
            for rank in range(ranks)
        ]
        return summary, np.column_stack(tables)

    def test_each_rung_is_canonical_and_swaps_as_often_as_metropolis_says(self):
        options = ["--equilibrate", 300, "--steps", 10000, "--exchange", 10, "--report", 10]
        summary, table = self.run_ladder(3, "--ladder", "150,294", *options)
        temperatures = [rung["temperature"] for rung in summary["ladder"]]
        np.testing.assert_allclose(temperatures, [150, 210, 294])
        # A row has the energies that a round of swaps went by, and the baths before it.
        replicas = np.argsort(table["bath"][1:], axis=1)
        rungs = np.take_along_axis(table[1:], replicas, axis=1)
        np.testing.assert_allclose(rungs["bath"], np.tile(temperatures, (1000, 1)))
        # One reading scatters by 16%, and some 400 of the 1000 are independent.
        np.testing.assert_allclose(rungs["temperature"].mean(axis=0), temperatures, rtol=0.035)
        for rank in range(3):
            self.assertAlmostEqual((replicas[:, 0] == rank).mean(), 1 / 3, delta=0.15)

        after = np.vstack([replicas[1:], [rung["replica"] for rung in summary["ladder"]]])
        for k in (0, 1):
            gap = (1 / temperatures[k] - 1 / temperatures[k + 1]) / BOLTZMANN
            cold, hot = rungs["potential"][:, k], rungs["potential"][:, k + 1]
            odds = np.minimum(1, np.exp(gap * (cold - hot)))[k::2]
            swapped = after[:, k] == replicas[:, k + 1]
            self.assertFalse(swapped[1 - k :: 2].any())
            self.assertTrue(swapped[k::2][odds == 1].all())
            spread = np.sqrt((odds * (1 - odds)).sum())
            self.assertAlmostEqual(swapped.sum(), odds.sum(), delta=4 * spread)
            self.assertEqual(summary["ladder"][k]["attempts"], 500)
            self.assertAlmostEqual(summary["ladder"][k]["acceptance"], swapped.sum() / 500)
            self.assertAlmostEqual(log_odds_slope(cold, hot) / gap, 1, delta=0.3)

    def test_a_swap_scales_the_velocities(self):
        options = ["--ladder", "200,260", "--steps", 60, "--exchange", 1, "--report", 1]
        _, table = self.run_ladder(2, *options, "--dt", 1e-5, "--tau", 1e6)
        self.assertGreater((np.diff(table["bath"], axis=0) != 0).sum(), 20)
        np.testing.assert_allclose(table["temperature"], table["bath"], rtol=1e-3)

    def test_a_seed_repeats_the_swaps(self):
        options = ["--ladder", "150,190,250", "--steps", 300, "--exchange", 10, "--report", 10]
        first, again, other = (self.run_ladder(3, *options, "--seed", s)[1] for s in (5, 5, 6))
        self.assertEqual(set(first["bath"][0]), {150, 190, 250})
        np.testing.assert_array_equal(first, again)
        self.assertFalse(np.array_equal(first["bath"], other["bath"]))

    def test_a_replica_that_fails_stops_the_others(self):
        (self.folder / "e.1.csv").symlink_to("/dev/full")
        options = ["--ladder", "100,200", "--steps", 10**12, "--exchange", 10]
        self.assert_fails("rank 1: cannot write e.1.csv", *mpirun(2), *MD, *options)

    def test_ladders_that_do_not_fit_are_refused(self):
        self.assert_fails("at least two ranks", *MD, "--ladder", "100,200")
        self.assert_fails("numbers with commas", *MD, "--ladder", "100,", status=2)
        self.assert_fails("needs the thermostat", *MD, "--ladder", "100,200", "--nve", status=2)


def log_odds_slope(cold, hot):
    """Fits ln(P_hot(U) / P_cold(U)), whose slope is the difference in 1 / kT (Shirts, 2013)."""
    energies = np.concatenate([cold, hot])
    design = np.column_stack([np.ones_like(energies), energies - energies.mean()])
    is_hot = np.arange(len(energies)) >= len(cold)
    line = np.zeros(2)
    for _ in range(20):
        p = 1 / (1 + np.exp(-design @ line))
        line += np.linalg.solve(design.T * (p * (1 - p)) @ design, design.T @ (is_hot - p))
    return line[1]


if __name__ == "__main__":
    unittest.main()
