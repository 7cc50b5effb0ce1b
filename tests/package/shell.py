"""Runs commands for the tests in this folder."""

import os
import subprocess
from pathlib import Path

from launch import HANG_SECONDS

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["FORCEMUX_BUILD"])


def run(*command: object, status: int = 0, **environment: object) -> str:
    """Checks the exit status. Returns the output or, of a command that must fail, the errors."""
    result = subprocess.run(
        [str(word) for word in command],
        env=os.environ | {name: str(value) for name, value in environment.items()},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=HANG_SECONDS,
        check=False,
    )
    assert result.returncode == status, result.stdout + result.stderr
    return result.stdout if status == 0 else result.stderr


def only(folder: Path, name: str) -> Path:
    """The one file of that name, wherever the platform has put it."""
    [path] = folder.rglob(name)
    return path
