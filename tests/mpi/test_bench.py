"""Tests `forcemux bench` against a real daemon. No test depends on how fast it is."""

import unittest

from launch import Case, files, mpirun

BENCH = ["forcemux", "bench"]
BRIEF = ["--equilibrate", 10, "--frames", 20, "--seconds", 0.2]


class Bench(Case):
    def test_ranks_and_replicas_add_up_in_the_json(self):
        result = self.summary(*mpirun(2), *BENCH, *BRIEF, "--replicas", 2, *files("water"))
        self.assertEqual((result["simulations"], result["atoms"]), (4, 1503))
        self.assertTrue(result["device"])
        self.assertGreaterEqual(result["evaluations_per_second"] * result["seconds"], 3.999)
        self.assertTrue(0 < result["latency_us"]["p50"] <= result["latency_us"]["p99"])
        self.assertTrue(1e-6 < result["force_error"] < 1e-3, result)
        self.assertAlmostEqual(result["temperature"], 300, delta=30)
        self.assertEqual(len(result["pme"]["grid"]), 3)

    def test_it_searches_and_prunes_as_often_as_md(self):
        system = files("reaction-field")
        md = self.summary("forcemux", "md", "--equilibrate", 500, "--steps", 3000, *system)
        # A slow machine needs longer for enough steps, and md has just shown how long.
        bench = self.summary(*BENCH, "--seconds", md["seconds"], *system)
        self.assertGreaterEqual(bench["frames"], 400)
        self.assertAlmostEqual(bench["temperature"], md["temperature"], delta=20)
        self.assertGreater(md["searches_per_100_steps"], 0)
        for key in ("searches_per_100_steps", "prunes_per_100_steps"):
            self.assertAlmostEqual(bench[key], md[key], delta=0.2 * md[key], msg=key)

    def test_tiles_of_a_triclinic_box_that_varies_give_right_forces_and_energies(self):
        options = ["--tile", "1,3,1", "--vary-box", "--energy", "--double", "--pme-order", 6]
        result = self.summary(*BENCH, *BRIEF, *options, "--pme-grid", "32,32,32", *files("peptide"))
        cell_atoms = files("peptide")[1].read_text().count("<Position ")
        self.assertEqual(result["atoms"], 3 * cell_atoms)
        self.assertEqual((result["pme"]["grid"], result["pme"]["order"]), ([32, 96, 32], 6))
        self.assertLess(result["force_error"], 1e-3)

    def test_tiles_repeat_virtual_sites_and_widen_the_dispersion_mesh(self):
        for name in ("virtual-sites", "lj-pme"):
            result = self.summary(*BENCH, *BRIEF, "--tile", "2,1,1", *files(name))
            self.assertLess(result["force_error"], 1e-3)

    def test_lambda_windows_give_right_forces_and_energies(self):
        options = ["--lambdas", 9, "--energy"]
        result = self.summary(*mpirun(2), *BENCH, *BRIEF, *options, *files("ligand"))
        self.assertLess(result["force_error"], 1e-3)
        options += ["--tile", "2,1,1"]
        self.assert_fails("cannot be used with --tile", *BENCH, *options, *files("ligand"))

    def test_a_ligand_anywhere_gives_right_derivatives_and_differences(self):
        options = ["--lambdas", 12, "--first-atom", 300, "--dhdl", 5]
        result = self.summary(*mpirun(3), *BENCH, *BRIEF, *options, *files("ligand"))
        self.assertLess(result["force_error"], 1e-3)
        options += ["--first-atom", 604]
        self.assert_fails("12 atoms from atom 604 on", *BENCH, *options, *files("ligand"))
        self.assert_fails("need --lambdas", *BENCH, "--dhdl", 5, *files("ligand"), status=2)

    def test_forces_left_in_place_are_checked_too(self):
        command = [*BENCH, *BRIEF, "--in-place", "--replicas", 2, *files("water")]
        self.assertTrue(1e-6 < self.summary(*command)["force_error"] < 1e-3)
        self.assert_fails("wrong result: .* force error", *command, "--pme-grid", "8,8,8")

    def test_a_mix_is_dealt_in_turn_and_reported_by_system(self):
        result = self.summary(
            *mpirun(3), *BENCH, *BRIEF, *files("alkane"), *files("reaction-field")
        )
        parts = [(system["atoms"], system["simulations"]) for system in result["systems"]]
        self.assertEqual(parts, [(240, 2), (390, 1)])
        counts = [part["evaluations_per_second"] * part["seconds"] for part in result["systems"]]
        total = result["evaluations_per_second"] * result["seconds"]
        self.assertAlmostEqual(total, sum(counts), delta=0.01)
        self.assertLess(result["force_error"], 1e-4)

    def test_wrong_forces_fail_the_command(self):
        coarse = ["--pme-grid", "8,8,8"]
        self.assert_fails("wrong result: .* force error", *BENCH, *BRIEF, *coarse, *files("water"))

    def test_options_that_do_not_fit_the_system_are_refused(self):
        vacuum = files("vacuum-peptide")
        self.assert_fails("only a periodic system", *BENCH, "--tile", "2,1,1", *vacuum)
        self.assert_fails("no box to vary", *BENCH, "--vary-box", *vacuum)
        self.assert_fails("does not use PME", *BENCH, "--pme-order", 4, *vacuum)
        self.assert_fails("2 systems need as many ranks", *BENCH, *vacuum, *vacuum)
        self.assert_fails("three whole numbers", *BENCH, "--tile", "2,2", *vacuum, status=2)
        self.assert_fails("in pairs", *BENCH, vacuum[0], status=2)


if __name__ == "__main__":
    unittest.main()
