"""Reads back what `forcemux md` writes: its trajectories, with MDTraj, and its last state."""

import os
import shutil
import unittest
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from launch import Case, files, mpirun
from mdtraj.formats import DCDTrajectoryFile
from mdtraj.utils import lengths_and_angles_to_box_vectors
from states import read_state

MD = ["forcemux", "md", "--dcd", "run.dcd", "--output", "end.xml"]


class Trajectory(Case):
    def check(self, name, frames, suffix=""):
        """Returns the cells, having checked that the last frame is the last state."""
        with DCDTrajectoryFile(str(self.folder / f"run{suffix}.dcd")) as file:
            angstroms, lengths, angles = file.read()
        positions, _ = read_state(self.folder / f"end{suffix}.xml")
        self.assertEqual(angstroms.shape, (frames, *positions.shape), name)
        np.testing.assert_allclose(angstroms[-1] / 10, positions, atol=1e-6)
        self.assertGreater(abs(angstroms[-1] - angstroms[-2]).max(), 0.01)
        return lengths, angles

    def test_every_frame_has_the_triclinic_cell(self):
        self.launch(*MD, "--steps", 12, "--dcd-interval", 4, *files("peptide"))
        _, box = read_state(files("peptide")[1])
        for lengths, angles in zip(*self.check("peptide", 3), strict=True):
            vectors = lengths_and_angles_to_box_vectors(*lengths / 10, *angles)
            np.testing.assert_allclose(vectors, box, atol=1e-5)
        # The frame count, first step, interval and last step, which MDTraj does not hand on.
        header = np.fromfile(self.folder / "run.dcd", np.int32, 4, offset=8)
        self.assertEqual(list(header), [3, 4, 4, 12])

    def test_virtual_sites_are_in_their_places(self):
        self.launch(*MD, "--steps", 10, "--dcd-interval", 5, *files("virtual-sites"))
        self.check("virtual-sites", 2)

    def test_each_replica_has_a_file_and_a_system_in_vacuum_no_cell(self):
        options = ["--steps", 60, "--dt", 0.0005, "--dcd-interval", 20]
        self.launch(*mpirun(2), *MD, *options, *files("vacuum-peptide"))
        for rank in (0, 1):
            self.assertEqual(self.check("vacuum-peptide", 3, f".{rank}"), (None, None))

    def test_writing_frames_leaves_the_run_as_it_is(self):
        run = ["forcemux", "md", "--steps", 30, *files("reaction-field")]
        filmed = self.summary(*run, "--dcd", "run.dcd", "--dcd-interval", 7)
        self.assertEqual(filmed["replicas"], self.summary(*run)["replicas"])

    def test_a_full_disk_is_named(self):
        command = ["forcemux", "md", "--dcd", "/dev/full", *files("reaction-field")]
        self.assert_fails("cannot write /dev/full: No space", *command)


class LastState(Case):
    system, start = files("reaction-field")
    run_to = ("forcemux", "md", "--steps", 2, "--output")

    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def test_the_state_that_a_run_began_with_outlives_a_failure_to_replace_it(self):
        shutil.copy(self.start, self.folder / "state.xml")
        cramped = ["sh", "-c", 'trap "" XFSZ; ulimit -f 64; exec "$@"', "sh"]
        command = [*cramped, *self.run_to, "state.xml", self.system, "state.xml"]
        self.assert_fails("cannot write state.xml: File too large", *command)
        self.assertTrue((self.folder / "state.xml").read_bytes() == self.start.read_bytes())
        self.assertEqual(self.names(), ["state.xml"])

    def test_a_run_that_fails_leaves_no_empty_state(self):
        self.assert_fails("step ", *self.run_to, "end.xml", "--dt", 0.5, self.system, self.start)
        self.assertEqual(self.names(), [])

    def test_a_link_is_followed_and_its_file_stays_private(self):
        target = self.folder / "target.xml"
        target.touch(0o600)
        (self.folder / "end.xml").symlink_to(target)
        self.launch(*self.run_to, "end.xml", self.system, self.start)
        self.assertEqual(read_state(target)[0].shape, (390, 3))
        self.assertEqual(target.stat().st_mode & 0o777, 0o600)
        self.assertEqual(self.names(), ["end.xml", "target.xml"])

    def test_a_named_pipe_gets_the_whole_state(self):
        os.mkfifo(self.folder / "pipe")
        with ThreadPoolExecutor() as pool:
            state = pool.submit(read_state, self.folder / "pipe")
            self.launch(*self.run_to, "pipe", self.system, self.start)
        self.assertEqual(state.result()[0].shape, (390, 3))


if __name__ == "__main__":
    unittest.main()
