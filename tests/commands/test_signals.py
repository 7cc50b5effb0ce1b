"""Tests that `forcemux md` loses no work to a signal or to the loss of its daemon."""

import contextlib
import os
import re
import signal
import subprocess
import time
import unittest
from pathlib import Path

import numpy as np
from launch import HANG_SECONDS, Case, mpirun
from mdtraj.formats import DCDTrajectoryFile
from states import read_clock, read_table, write_argon

MD = ["forcemux", "md", "--report", 10, "--dcd-interval", 10, "--energies", "e.csv"]
MD += ["--dcd", "run.dcd", "--output", "end.xml", "--checkpoint", "run.chk"]
MD += ["argon.xml", "lattice.xml"]
ENDLESS = ["--steps", 10**12]


def list_descendants(pid):
    paths = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for path in paths for child in path.read_text().split()]
    return children + [pid for child in children for pid in list_descendants(child)]


def find_processes(pid, name):
    return [p for p in list_descendants(pid) if Path(f"/proc/{p}/comm").read_text() == f"{name}\n"]


def send_signal_if_running(pid, signal_number):
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, signal_number)


class Signals(Case):
    def setUp(self):
        super().setUp()
        write_argon(self.folder)

    def start_job(self, *command):
        job = subprocess.Popen(
            [str(word) for word in command],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(job.wait)
        self.addCleanup(job.kill)
        return job

    def wait_until(self, job, condition):
        deadline = time.monotonic() + HANG_SECONDS
        while not condition():
            self.assertTrue(job.poll() is None or condition())
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.005)

    def wait_for_rows(self, job, suffixes=("",), row_count=5):
        def count_rows(path):
            return path.read_text().count("\n") - 1 if path.exists() else 0

        paths = [self.folder / f"e{suffix}.csv" for suffix in suffixes]
        self.wait_until(job, lambda: min(map(count_rows, paths)) >= row_count)

    def read_saved_step(self, suffix=""):
        """Checks that --output is of the last step, which may be between two rows."""
        step = read_clock(self.folder / f"end{suffix}.xml")[0]
        self.assertEqual(read_table(self.folder / f"e{suffix}.csv")["step"][-1], step - step % 10)
        return step

    def assert_continues(self, command, suffixes=("",)):
        last_row = max(read_table(self.folder / f"e{s}.csv")["step"][-1] for s in suffixes)
        step_count = int(last_row) + 20
        self.assertIn("continuing from", self.launch(*command, "--steps", step_count).stderr)
        for suffix in suffixes:
            steps = read_table(self.folder / f"e{suffix}.csv")["step"]
            np.testing.assert_array_equal(steps, range(0, step_count + 1, 10))
            with DCDTrajectoryFile(str(self.folder / f"run{suffix}.dcd")) as file:
                self.assertEqual(len(file.read()[0]), step_count // 10)
            self.assertEqual(self.read_saved_step(suffix), step_count)

    def test_each_signal_stops_the_run_at_a_saved_step(self):
        step = 0
        for signal_number in (signal.SIGTERM, signal.SIGINT, signal.SIGUSR1):
            job = self.start_job(*MD, *ENDLESS)
            self.wait_for_rows(job, row_count=step // 10 + 5)
            job.send_signal(signal_number)
            self.assertEqual(job.wait(HANG_SECONDS), 128 + signal_number)
            step = self.read_saved_step()
        self.assert_continues(MD)

    def test_a_periodic_checkpoint_survives_a_concurrent_run_and_sigkill(self):
        job = self.start_job(*MD, *ENDLESS, "--checkpoint-interval", 70)
        self.wait_for_rows(job, row_count=20)
        self.assert_fails("cannot write e.csv: another run has it locked", *MD, *ENDLESS)
        job.kill()
        job.wait()
        self.assert_continues(MD)

    def test_a_signal_during_the_equilibration_saves_its_progress(self):
        command = [*MD, "--equilibrate", 10**12, "--checkpoint-interval", 50]
        job = self.start_job(*command)
        self.wait_until(job, (self.folder / "run.chk").exists)
        job.terminate()
        self.assertEqual(job.wait(HANG_SECONDS), 128 + signal.SIGTERM)
        self.assertEqual(read_clock(self.folder / "end.xml"), (0, 0))

    def check_signal_to_one_rank(self, options, suffixes):
        command = [*mpirun(2), *MD, *options]
        job = self.start_job(*command, *ENDLESS)
        self.wait_for_rows(job, suffixes)
        os.kill(list_descendants(job.pid)[-1], signal.SIGTERM)
        self.assertEqual(job.wait(HANG_SECONDS), 128 + signal.SIGTERM)
        for suffix in suffixes:
            self.read_saved_step(suffix)
        self.assert_continues(command, suffixes)

    def test_a_signal_to_one_replica_stops_all(self):
        self.check_signal_to_one_rank([], (".0", ".1"))

    def test_a_signal_to_one_replica_stops_a_ladder(self):
        self.check_signal_to_one_rank(["--ladder", "150,170", "--exchange", 30], (".0", ".1"))

    def test_a_signal_to_one_rank_stops_a_split_system(self):
        self.check_signal_to_one_rank(["--split"], ("",))

    def test_a_signal_to_every_process_of_a_job_loses_nothing(self):
        job = self.start_job("forcemux", "run", "--", *mpirun(2), *MD, *ENDLESS)
        self.wait_for_rows(job, (".0", ".1"))
        for pid in [job.pid, *list_descendants(job.pid)]:
            send_signal_if_running(pid, signal.SIGTERM)
        job.wait(HANG_SECONDS)
        for suffix in (".0", ".1"):
            self.read_saved_step(suffix)

    def test_the_loss_of_the_daemon_leaves_the_last_good_state(self):
        job = self.start_job(
            "forcemux", "run", "--", "env", "FORCEMUX_RECOVERY_SECONDS=0", *MD, *ENDLESS
        )
        self.wait_for_rows(job)
        os.kill(find_processes(job.pid, "forcemuxd")[0], signal.SIGKILL)
        self.assertEqual(job.wait(HANG_SECONDS), 1)
        self.assertEqual(self.read_saved_step() % 10, 0)
        self.assert_continues(MD)

    def check_signal_with_stopped_daemon(self, command, suffixes):
        """Returns the exit status. The daemon stays stopped until the command has exited."""
        job = self.start_job("forcemux", "run", "--", *command, *ENDLESS)
        self.wait_for_rows(job, suffixes)
        child = Path(f"/proc/{find_processes(job.pid, command[0])[0]}")
        with contextlib.ExitStack() as stack:
            for pid in list_descendants(job.pid):
                if Path(f"/proc/{pid}/exe").readlink().name == "forcemuxd":
                    stack.callback(send_signal_if_running, pid, signal.SIGCONT)
                    os.kill(pid, signal.SIGSTOP)
            job.terminate()
            self.wait_until(job, lambda: not child.exists())
        exit_status = job.wait(HANG_SECONDS)
        for suffix in suffixes:
            self.read_saved_step(suffix)
        self.assert_continues(command, suffixes)
        return exit_status

    def test_a_signal_ends_a_run_whose_force_call_is_blocked(self):
        self.assertEqual(self.check_signal_with_stopped_daemon(MD, ("",)), 128 + signal.SIGTERM)

    def test_a_blocked_ladder_is_saved_before_sigkill(self):
        options = ["--ladder", "150,170", "--exchange", 30]
        self.check_signal_with_stopped_daemon([*mpirun(2), *MD, *options], (".0", ".1"))

    def test_a_blocked_split_system_is_saved_before_sigkill(self):
        self.check_signal_with_stopped_daemon([*mpirun(2), *MD, "--split"], ("",))

    def test_run_waits_for_a_write_that_outlasts_the_sigkill_of_mpirun(self):
        os.mkfifo(self.folder / "end.xml")
        job = self.start_job("forcemux", "run", "--", *mpirun(1), *MD, *ENDLESS)
        self.wait_for_rows(job)
        job.terminate()
        # The write of --output blocks until the pipe has a reader.
        waiting_lock = re.compile(rf"-> FLOCK +ADVISORY +WRITE +{job.pid} ")
        self.wait_until(job, lambda: waiting_lock.search(Path("/proc/locks").read_text()))
        self.assertEqual(find_processes(job.pid, "mpirun"), [])
        self.assertIn("</State>", self.launch("cat", "end.xml").stdout)
        job.wait(HANG_SECONDS)

    def test_sigusr1_passes_through_run_and_mpirun(self):
        command = ["env", "-u", "HWLOC_COMPONENTS", "forcemux", "run", "--", *mpirun(2), *MD]
        job = self.start_job(*command, *ENDLESS)
        self.wait_for_rows(job, (".0", ".1"))
        job.send_signal(signal.SIGUSR1)
        self.assertEqual(job.wait(HANG_SECONDS), 128 + signal.SIGUSR1)
        for suffix in (".0", ".1"):
            self.read_saved_step(suffix)


if __name__ == "__main__":
    unittest.main()
