"""Tests how `forcemux md` continues a run, from a checkpoint or from its --output."""

import fcntl
import gzip
import os
import re
import shutil
import unittest

import numpy as np
import openmm
from launch import Case, files, mpirun
from mdtraj.formats import DCDTrajectoryFile
from states import read_clock, read_state, read_table, write_argon, write_state

MD = ["forcemux", "md", "--dt", 0.005, "--report", 10]
INPUTS = ["argon.xml", "lattice.xml"]
LADDER = ["--ladder", "150,170", "--exchange", 10]


def list_outputs(name):
    options = ["--energies", f"{name}.csv", "--dcd", f"{name}.dcd", "--dcd-interval", 10]
    return [*options, "--output", f"{name}.xml", "--checkpoint", f"{name}.chk"]


class ArgonCase(Case):
    def setUp(self):
        super().setUp()
        write_argon(self.folder)

    def read_frames(self, name):
        with DCDTrajectoryFile(str(self.folder / f"{name}.dcd")) as file:
            return file.read()[0]

    def assert_same_run(self, name, expected_name):
        """A restart rebuilds the pair lists, so the two agree only to rounding."""
        table, expected = (read_table(self.folder / f"{n}.csv") for n in (name, expected_name))
        for column in expected.dtype.names:
            np.testing.assert_allclose(table[column], expected[column], atol=0.02, err_msg=column)
        np.testing.assert_array_equal(table["time"], expected["time"])
        frames, expected_frames = self.read_frames(name), self.read_frames(expected_name)
        np.testing.assert_allclose(frames, expected_frames, atol=0.002)
        headers = [(self.folder / f"{n}.dcd").read_bytes()[:92] for n in (name, expected_name)]
        self.assertEqual(*headers)
        self.assertEqual(*(read_clock(self.folder / f"{n}.xml") for n in (name, expected_name)))
        self.assertEqual(list(self.folder.glob("*~")), [])


class Checkpoint(ArgonCase):
    def test_a_continued_run_equals_an_uninterrupted_one(self):
        command = [*MD, "--equilibrate", 20, *INPUTS]
        expected = self.summary(*command, *list_outputs("whole"), "--steps", 120)
        self.launch(*command, *list_outputs("run"), "--steps", 40)
        shutil.copy(self.folder / "run.chk", self.folder / "early")
        self.launch(*command, *list_outputs("run"), "--steps", 70)
        # As after SIGKILL: the files are ahead of the checkpoint, and end in partial records.
        shutil.copy(self.folder / "early", self.folder / "run.chk")
        for name in ("run.csv", "run.dcd"):
            with (self.folder / name).open("ab") as file:
                file.write(b"80,0.4")
        summary = self.summary(*command, *list_outputs("run"), "--steps", 120)
        self.assertEqual((summary["steps"], summary["replicas"][0]["step"]), (80, 120))
        self.assertAlmostEqual(summary["temperature"], expected["temperature"], delta=0.01)
        self.assert_same_run("run", "whole")

        self.assertEqual(self.summary(*command, *list_outputs("run"), "--steps", 120)["steps"], 0)
        self.assert_same_run("run", "whole")

    def test_a_ladder_continues_from_the_last_exchange_that_all_replicas_saved(self):
        command = [*mpirun(2), *MD, *LADDER, *INPUTS]
        expected = self.summary(*command, *list_outputs("whole"), "--steps", 120)
        self.assertGreater(expected["ladder"][0]["acceptance"], 0)
        self.launch(*command, *list_outputs("run"), "--steps", 30)
        early = [(self.folder / f"run.{k}.chk").read_bytes() for k in (0, 1)]
        self.launch(*command, *list_outputs("run"), "--steps", 60)
        # As after SIGKILL between the two replicas' checkpoints.
        (self.folder / "run.1.chk").write_bytes(early[1])
        command += [*list_outputs("run"), "--steps", 120]
        self.assert_fails("run.1.chk: the checkpoint is from exchange 3, .* exchange 6", *command)
        (self.folder / "run.0.chk.prev").write_bytes(early[0])
        self.assertEqual(self.summary(*command)["ladder"], expected["ladder"])
        for k in (0, 1):
            self.assert_same_run(f"run.{k}", f"whole.{k}")
        self.assertEqual(list(self.folder.glob("*.prev")), [])
        self.assert_fails(
            "replica count = 2, but this one has 1", *MD, *INPUTS, *list_outputs("run")
        )

    def test_split_ranks_continue_the_checkpoint_of_one_rank(self):
        self.launch(*MD, *INPUTS, *list_outputs("whole"), "--steps", 60)
        self.launch(*MD, *INPUTS, *list_outputs("run"), "--steps", 30)
        self.launch(*mpirun(2), *MD, "--split", *INPUTS, *list_outputs("run"), "--steps", 60)
        self.assert_same_run("run", "whole")

    def test_a_checkpoint_of_another_run_or_a_damaged_one_is_refused(self):
        command = [*MD, *list_outputs("run"), "--steps", 20]
        self.launch(*command, *INPUTS)
        self.launch(*MD, "--steps", 1, "--output", "other.xml", "argon.xml", "run.xml")
        system = (self.folder / "argon.xml").read_text()
        (self.folder / "softer.xml").write_text(system.replace('eps=".996"', 'eps=".9"', 1))
        trajectory = (self.folder / "run.dcd").read_bytes()
        for cause, *arguments in [
            ("--dt = 0.005, but this one has 0.002", "--dt", 0.002, *INPUTS),
            ("another System", "softer.xml", "lattice.xml"),
            ("27 atoms, but this one has 390", *files("reaction-field")),
            ("another STATE", "argon.xml", "other.xml"),
        ]:
            self.assert_fails(f"run.chk: the checkpoint belongs to .*{cause}", *command, *arguments)
        content = (self.folder / "run.chk").read_bytes()
        for cause, damaged in [
            ("truncated or corrupt", content[:-9]),
            ("truncated or corrupt", content.replace(b'"steps":20', b'"steps":10')),
            ("format version 2, but", content.replace(b"checkpoint 1", b"checkpoint 2")),
            ("not a checkpoint", system.encode()),
        ]:
            (self.folder / "run.chk").write_bytes(damaged)
            self.assert_fails(f"run.chk.*{cause}", *command, *INPUTS)
        self.assertEqual((self.folder / "run.dcd").read_bytes(), trajectory)

    def test_files_of_another_run_are_backed_up_and_not_cut(self):
        self.launch(*MD, *INPUTS, *list_outputs("run"), "--steps", 30)
        self.launch(*MD, *INPUTS, *list_outputs("other"), "--steps", 50, "--seed", 2)
        for extension in ("csv", "dcd"):
            shutil.copy(self.folder / f"other.{extension}", self.folder / f"run.{extension}")
        result = self.launch(*MD, *list_outputs("run"), "--steps", 50, "argon.xml", "run.xml")
        self.assertIn("run.dcd does not hold the records", result.stderr)
        for extension in ("csv", "dcd"):
            backup = (self.folder / f"run.{extension}.~1~").read_bytes()
            self.assertEqual(backup, (self.folder / f"other.{extension}").read_bytes())
        self.assertEqual(list(read_table(self.folder / "run.csv")["step"]), [40, 50])
        header = np.fromfile(self.folder / "run.dcd", np.int32, 4, offset=8)
        self.assertEqual(list(header), [2, 40, 10, 50])


class Output(ArgonCase):
    def test_time_and_step_continue_and_openmm_reads_them(self):
        self.launch(*MD, "--steps", 25, "--output", "a.xml.gz", *INPUTS)
        options = ["--dt", 0.002, "--steps", 25, "--energies", "e.csv", "--output", "b.xml.gz"]
        self.launch(*MD, *options, "argon.xml", "a.xml.gz")
        table = read_table(self.folder / "e.csv")
        self.assertEqual(list(table["step"]), [25, 30, 40, 50])
        self.assertEqual(list(table["time"]), [0.125, 0.135, 0.155, 0.175])
        text = gzip.decompress((self.folder / "b.xml.gz").read_bytes()).decode()
        state = openmm.XmlSerializer.deserialize(text)
        self.assertEqual((state.getStepCount(), state.getTime()._value), (50, 0.175))

    def test_each_segment_has_new_noise_even_if_step_and_time_are_reset(self):
        """Under --tau 0 the kinetic energy after a coupling depends on the noise alone."""
        options = ["--tau", 0, "--steps", 1000, "--report", 25, "--energies", "e.csv"]
        segments = []
        self.launch(*MD, "--steps", 25, "--output", "lattice.xml", *INPUTS)
        state = self.folder / "lattice.xml"
        for _ in range(2):
            state.write_text(re.sub(r'(stepCount|time)="[^"]*"', r'\1="0"', state.read_text()))
            self.launch(*MD, *options, "--output", "lattice.xml", *INPUTS)
            segments.append(read_table(self.folder / "e.csv")["temperature"][1:])
        # The correlation of 40 independent pairs scatters by 0.16.
        self.assertLess(abs(np.corrcoef(segments)[0, 1]), 0.6)

    def test_each_replica_continues_from_its_own_state_and_rung(self):
        ladder = ["--ladder", "150,150.001", "--exchange", 10]
        command = [*mpirun(2), *MD, *ladder, "--steps", 10, "--energies", "e.csv"]
        command += ["--output", "lattice.xml", *INPUTS]
        self.assertEqual([rung["replica"] for rung in self.summary(*command)["ladder"]], [1, 0])
        ends = [read_table(self.folder / f"e.{k}.csv")[-1] for k in (0, 1)]
        self.assertEqual(self.summary(*command)["ladder"][0]["attempts"], 0)
        for k in (0, 1):
            # The first row repeats the one before the swap, and the second is on the new rung.
            start, end = read_table(self.folder / f"e.{k}.csv")
            self.assertEqual((start["step"], start["bath"]), (10, ends[k]["bath"]))
            self.assertEqual((end["step"], end["bath"]), (20, ends[1 - k]["bath"]))
            self.assertAlmostEqual(start["potential"], ends[k]["potential"], delta=1e-3)
            self.assertEqual(read_clock(self.folder / f"lattice.{k}.xml"), (20, 0.1))
        self.assert_fails("lattice.xml is out of date: lattice.0.xml .* step 20", *MD, *INPUTS)
        positions, box = read_state(self.folder / "lattice.xml")
        write_state(self.folder / "lattice.xml", positions + 0.01, box)
        os.utime(self.folder / "lattice.xml", (0, 0))
        self.assert_fails("STATE is ambiguous: .* does not continue lattice.xml", *command)

    def test_replicas_continue_from_states_that_were_compressed(self):
        command = [*mpirun(2), *MD, "--steps", 10, "argon.xml"]
        self.launch(*command, "lattice.xml", "--output", "lattice.xml")
        self.launch("gzip", "lattice.0.xml", "lattice.1.xml")
        self.assert_fails("lattice.xml is out of date: lattice.0.xml.gz", *command, "lattice.xml")
        self.launch("gzip", "lattice.xml")
        summary = self.summary(*command, "lattice.xml.gz", "--output", "end.xml.xz")
        self.assertEqual([replica["step"] for replica in summary["replicas"]], [20, 20])
        names = sorted(path.name for path in self.folder.glob("end*"))
        self.assertEqual(names, ["end.0.xml.xz", "end.1.xml.xz"])

    def test_modification_times_do_not_affect_a_continuation(self):
        command = [*mpirun(2), *MD, "--output", "lattice.xml", "--checkpoint", "run.chk", *INPUTS]
        self.launch(*command, "--steps", 10)
        for path in self.folder.glob("lattice.?.xml"):
            os.utime(path, (0, 0))
        self.assertEqual(self.summary(*command, "--steps", 30)["steps"], 20)

    def test_a_locked_file_is_refused_before_any_file_changes(self):
        options = ["--energies", "e.csv", "--dcd", "run.dcd", *INPUTS]
        for name in ("e.0.csv", "e.1.csv", "run.1.dcd"):
            (self.folder / name).write_text(name)
        expected = {path: path.read_text() for path in self.folder.iterdir()}
        with (self.folder / "run.1.dcd").open() as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            self.assert_fails("run.1.dcd: another run has it locked", *mpirun(2), *MD, *options)
        self.assertEqual({path: path.read_text() for path in self.folder.iterdir()}, expected)

    def test_existing_files_become_backups_only_once_the_run_has_started(self):
        command = [*MD, "--steps", 10, "--energies", "e.csv", "--dcd", "run.dcd", *INPUTS]
        originals = {"e.csv": "table", "run.dcd": "frames", "run.dcd.~1~": "older frames"}
        for name, text in originals.items():
            (self.folder / name).write_text(text)
        self.launch(*command, status=1, FORCEMUX_ADDRESS=f"unix:{self.folder}/absent")
        for cause, *options in [
            ("cannot write absent/end.xml", "--output", "absent/end.xml"),
            ("--checkpoint and --dcd name the same file", "--checkpoint", "./run.dcd"),
            ("--output and SYSTEM name the same file", "--output", "argon.xml"),
        ]:
            self.assert_fails(cause, *command, *options)
        self.assertEqual({name: (self.folder / name).read_text() for name in originals}, originals)
        self.launch(*command)
        backups = {path.name: path.read_text() for path in self.folder.glob("*~")}
        expected = {"e.csv.~1~": "table", "run.dcd.~1~": "older frames", "run.dcd.~2~": "frames"}
        self.assertEqual(backups, expected)

    def test_a_write_failure_leaves_whole_frames_and_the_last_good_state(self):
        options = ["--steps", 10**9, *list_outputs("run"), *INPUTS]
        self.assert_fails("cannot write run.dcd", "prlimit", "--fsize=40000", *MD, *options)
        frames = self.read_frames("run")
        self.assertEqual((self.folder / "run.dcd").stat().st_size, 196 + 404 * len(frames))
        self.assertEqual(read_clock(self.folder / "run.xml")[0], 10 * len(frames))
        np.testing.assert_allclose(
            read_state(self.folder / "run.xml")[0], frames[-1] / 10, atol=1e-6
        )


if __name__ == "__main__":
    unittest.main()
