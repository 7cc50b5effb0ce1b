"""Tests `--split` in `forcemux eval`, `md` and `bench`, on a daemon with two devices."""

import unittest

import numpy as np
from launch import Case, files, mpirun
from mdtraj.formats import DCDTrajectoryFile
from states import read_state, write_argon

EVAL, MD, BENCH = (["forcemux", command] for command in ("eval", "md", "bench"))
BRIEF = ["--equilibrate", 10, "--frames", 50, "--seconds", 0.3]


class Eval(Case):
    def test_any_number_of_ranks_gives_the_same_bits(self):
        alone = self.launch(*EVAL, "--json", *files("peptide")).stdout
        for ranks in (1, 2, 3, 8):
            split = self.launch(*mpirun(ranks), *EVAL, "--split", "--json", *files("peptide"))
            self.assertTrue(split.stdout == alone, f"{ranks} ranks")

    def test_two_devices_agree_with_one(self):
        command = [*mpirun(3), *EVAL, "--split", "--devices", 2, *files("peptide")]
        self.assertRegex(self.launch(*command).stdout, "split +over 3 ranks and 2 devices")
        split, alone = self.summary(*command), self.summary(*EVAL, *files("peptide"))
        self.assertAlmostEqual(split["energy"] / alone["energy"], 1, delta=1e-6)
        np.testing.assert_allclose(split["forces"], alone["forces"], atol=0.02)

    def test_what_cannot_be_split_is_refused(self):
        water = files("water")
        self.assert_fails("span 3 devices.* 2 online", *EVAL, "--split", "--devices", 3, *water)
        self.assert_fails("missing.xml", *mpirun(2), *EVAL, "--split", "missing.xml", water[1])
        for cause, *command in [
            ("--devices needs --split", *EVAL, "--devices", 2),
            ("cannot be used with --split", *EVAL, "--split", "--reference"),
            ("cannot be used with --split", *MD, "--split", "--ladder", "300,400"),
            ("--blocks needs --split", *BENCH, "--blocks"),
            ("takes one SYSTEM", *BENCH, "--split", *water),
        ]:
            self.assert_fails(cause, *command, *water, status=2)


class Md(Case):
    def run_md(self, launcher, *arguments):
        outputs = ["--energies", "e.csv", "--output", "end.xml", "--dcd", "run.dcd"]
        summary = self.summary(*launcher, *outputs, *arguments)
        with DCDTrajectoryFile(str(self.folder / "run.dcd")) as file:
            frames = file.read()[0]
        table = np.genfromtxt(self.folder / "e.csv", delimiter=",", names=True)
        return summary, table, frames, read_state(self.folder / "end.xml")[0]

    def test_ranks_follow_the_path_of_one_under_the_thermostat(self):
        options = ["--steps", 50, "--report", 10, "--dcd-interval", 25, "--temperature", 350]
        for name, ranks in (("peptide", 7), ("virtual-sites", 2)):
            _, table, frames, end = self.run_md(MD, *options, *files(name))
            split = self.run_md([*mpirun(ranks), *MD, "--split"], *options, *files(name))
            self.assertEqual(split[0]["simulations"], 1)
            self.assertEqual(split[0]["split"], {"ranks": ranks, "devices": 1})
            self.assertLess(split[0]["constraint_error"], 1e-6)
            for column in ("potential", "kinetic"):
                np.testing.assert_allclose(split[1][column], table[column], atol=1)
            np.testing.assert_allclose(split[2], frames, atol=0.01)
            np.testing.assert_allclose(split[3], end, atol=0.001)

    def test_its_last_state_has_every_ranks_velocities(self):
        system, state = files("reaction-field")
        first = self.run_md(
            [*mpirun(3), *MD, "--split"], "--steps", 5, "--dcd-interval", 5, system, state
        )
        second = self.run_md(MD, "--steps", 1, "--dcd-interval", 1, system, "end.xml")
        self.assertAlmostEqual(second[1]["kinetic"][0], first[1]["kinetic"][-1], delta=0.01)

    def test_neither_energy_nor_paths_jump_when_stray_atoms_are_called_back(self):
        options = ["--nve", "--steps", 10100, "--dt", 0.01, "--dcd-interval", 20]
        split = [*mpirun(2), *MD, "--split"]
        _, table, frames, _ = self.run_md(split, *options, *write_argon(self.folder))
        self.assertLess(np.ptp(table["total"]), 0.02 * np.ptp(table["kinetic"]))
        self.assertGreater(abs(frames[-1]).max(), 1.5 * 11.5)
        self.assertLess(abs(np.diff(frames, axis=0)).max(), 11.5 / 2)

    def test_a_failure_on_one_rank_stops_all_with_its_cause(self):
        split = [*mpirun(3), *MD, "--split", "--steps", 10**12, *files("reaction-field")]
        self.assert_fails(r"step \d+: rank \d.*constraints of atom \d+", *split, "--dt", 0.05)
        self.assert_fails("rank 0: cannot write /dev/full", *split, "--energies", "/dev/full")


class Bench(Case):
    def test_every_way_of_splitting_passes_the_check(self):
        for ranks, devices, name, *options in [
            (4, 1, "peptide", "--replicas", 2),
            (3, 1, "peptide", "--blocks", "--double", "--energy"),
            (2, 2, "water", "--tile", "2,1,1", "--vary-box"),
            (2, 1, "ligand", "--lambdas", 12, "--dhdl", 3),
            (3, 1, "vacuum-peptide"),
        ]:
            with self.subTest(name=name, options=options):
                command = [*BENCH, *BRIEF, "--split", "--devices", devices, *options, *files(name)]
                result = self.summary(*mpirun(ranks), *command)
                self.assertEqual(result["split"], {"ranks": ranks, "devices": devices})
                self.assertEqual(result["simulations"], 2 if "--replicas" in options else 1)
                self.assertTrue(0 < result["force_error"] < 1e-3, result)

    def test_wrong_forces_fail_the_command(self):
        command = [*BENCH, *BRIEF, "--split", "--pme-grid", "8,8,8", *files("water")]
        self.assert_fails("wrong result: .* force error", *mpirun(2), *command)


if __name__ == "__main__":
    unittest.main()
