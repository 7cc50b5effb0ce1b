"""Tests one system over many ranks, beside a daemon with two devices and, at times, a second."""

import os
import subprocess
import unittest

from launch import DATA, Case, mpirun

CASES = ["floats", "units", "far", "no_box", "no_cutoff", "atom_totals", "crystal", "lambda"]
OK, INPUT, LIMIT, CONNECTION = 0, 1, 3, 4
RANKS = 4


class Split(Case):
    """Ranks with different daemons count as different nodes."""

    addresses: dict[str, str]

    @classmethod
    def setUpClass(cls):
        # The daemon lasts until cat's input is closed.
        hold = ["forcemux", "run", "--", "sh", "-c", "echo $FORCEMUX_ADDRESS; exec cat"]
        pipe = subprocess.PIPE
        holder = cls.enterClassContext(subprocess.Popen(hold, stdin=pipe, stdout=pipe, text=True))
        assert holder.stdout
        cls.addresses = {"a": os.environ["FORCEMUX_ADDRESS"], "b": holder.stdout.readline().strip()}

    def run_on(self, nodes, *program, options=(), **environment):
        """Runs a rank for each letter of `nodes`, and returns the lines that they print."""
        command = [*mpirun(1)[:-2], *options]
        for node in nodes:
            address = f"FORCEMUX_ADDRESS={self.addresses[node]}"
            command += ["-n", 1, "-wdir", DATA.parent.parent, "env", address, *program, ":"]
        return self.launch(*command[:-1], **environment).stdout.splitlines()

    def assert_same_results(self, nodes, devices, **environment):
        self.assertEqual(self.run_on(nodes, "split_results", devices, **environment), CASES)

    def test_one_device_gives_the_bits_of_a_lone_session(self):
        for nodes in ["a", "aa", "aaa", "aaaaaaaa", "abab"]:
            with self.subTest(nodes):
                self.assert_same_results(nodes, 1)

    def test_inline_arrays_do_too(self):
        self.assert_same_results("aaa", 1, FORCEMUX_INLINE="1")

    def test_several_devices_add_up_to_the_whole(self):
        for nodes, devices in [("a", 2), ("aaa", 2), ("abb", 3), ("abab", 4)]:
            with self.subTest(nodes=nodes, devices=devices):
                self.assert_same_results(nodes, devices)

    def test_inline_arrays_carry_regions(self):
        self.assert_same_results("ab", 3, FORCEMUX_INLINE="1")

    def assert_faults(self, nodes, culprit, expected, *, fatal, options=()):
        """Every rank gets the message, apart from a culprit whose session is lost."""
        devices = 2 * len(set(nodes)) - 1
        lines = self.run_on(nodes, "split_faults", culprit, devices, *expected, options=options)
        reports = {tuple(line.split()[:2]): line.split(" ", 2)[2] for line in lines}
        statuses = f"{CONNECTION} {CONNECTION}" if fatal else f"{OK} {INPUT}"
        for fault, message in expected.items():
            for rank in set(range(RANKS)) - ({culprit} if fatal else set()):
                with self.subTest(nodes=nodes, culprit=culprit, fault=fault, rank=rank):
                    self.assertRegex(reports[fault, str(rank)], f"^{statuses} {message}")

    def test_a_bad_step_fails_on_all_ranks_and_the_session_goes_on(self):
        expected = {
            "twice": "ranks 0 and 3 both own atom 0",
            "nobody": "no rank owns atom 7",
            "repeat": "rank 3: atom 6 is among its ids twice",
            "range": r"rank 3: ids\[1\] is -1, but the system has 8 atoms",
            "null": "rank 3: the step's positions or forces are NULL",
            "nan": ".*atom 7",
            "options": "rank 3: device_count is -2",
            "refusal": "rank 0: the new system has 7 atoms",
        }
        for field in ["box", "want", "skip", "lambda", "precision"]:
            expected[field] = f"ranks 0 and 3 disagree on the step's .?{field}"
        for nodes in ["aaaa", "aaab"]:
            self.assert_faults(nodes, 3, expected, fatal=False)

    def test_a_rank_that_stalls_or_makes_another_call_is_named(self):
        for nodes, culprit in [("aaaa", 0), ("aabb", 2), ("aabb", 3)]:
            expected = {
                "stall": f"rank {culprit} has kept the others waiting for over 3 s",
                "update": f"at the session's call 2, .*rank {culprit} updates the system",
                "close": f".*rank {culprit} (closes|has closed) the session",
            }
            # Even a short message then stays in its sender's buffer until it is received.
            options = ["--mca", "btl_vader_eager_limit", 256]
            self.assert_faults(nodes, culprit, expected, fatal=True, options=options)

    def test_a_rank_that_is_late_to_open_is_named_and_fails_too(self):
        for culprit, other in [(0, 1), (2, 0)]:
            # The second attempt to open fails as well, and after a new connection all is well.
            lines = self.run_on("aabb", "split_faults", culprit, 1, "late", "none")
            for rank in range(RANKS):
                message = f"rank {culprit} has kept the others waiting for over 2 s"
                if rank == culprit:
                    message = f"rank {culprit} came after rank {other} had stopped waiting for it"
                self.assertIn(f"late {rank} {CONNECTION} {CONNECTION} {message}", lines)
                self.assertIn(f"none {rank} {OK} {OK} ", lines)

    def test_a_rank_that_dies_is_named(self):
        for nodes, culprit in [("aaaa", 0), ("aabb", 3)]:
            expected = {"die": f"rank {culprit} has died"}
            self.assert_faults(nodes, culprit, expected, fatal=True, options=["--enable-recovery"])

    def test_more_devices_than_there_are(self):
        for line in self.run_on("ab", "split_faults", 0, 5, "none"):
            self.assertRegex(line, f" {LIMIT} rank 0: .* span 5 devices, .* have 4 online")


if __name__ == "__main__":
    unittest.main()
