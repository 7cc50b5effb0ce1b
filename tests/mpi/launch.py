"""Runs the project's programs, alone or under mpirun, for the tests in this folder."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

DATA = Path(__file__).resolve().parent.parent / "data"
# Long enough for a first compile of the kernels on a busy machine; only a hang reaches it.
HANG_SECONDS = 600


def files(name: str) -> list[Path]:
    """The System and State of one of the shipped systems."""
    return [DATA / name / "system.xml", DATA / name / "state.xml"]


def mpirun(ranks: int) -> list[object]:
    return ["mpirun", "--allow-run-as-root", "--oversubscribe", "--bind-to", "none", "-n", ranks]


class Case(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def launch(
        self, *command: object, status: int = 0, **environment: str
    ) -> subprocess.CompletedProcess[str]:
        """Runs a command in a scratch folder, and checks its exit status."""
        result = subprocess.run(
            [str(word) for word in command],
            cwd=self.folder,
            env=os.environ | environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=HANG_SECONDS,
            check=False,
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def summary(self, *command: object) -> dict[str, Any]:
        return json.loads(self.launch(*command, "--json").stdout)

    def assert_fails(self, cause: str, *command: object, status: int = 1) -> None:
        result = self.launch(*command, status=status)
        self.assertRegex(result.stderr, cause)
        self.assertEqual(result.stdout, "")
