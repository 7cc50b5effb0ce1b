"""The fixtures of the tests in this folder."""

import os
import shutil
import tempfile
from pathlib import Path

import pytest
from stage import Daemon


@pytest.fixture(autouse=True)
def one_cpu_device(monkeypatch):
    for name in [name for name in os.environ if name.startswith("FORCEMUX_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("OCL_ICD_VENDORS", "pocl.icd")


@pytest.fixture
def folder():
    """Unlike pytest's own, it has a path short enough for a socket, and other users can enter."""
    with tempfile.TemporaryDirectory() as name:
        os.chmod(name, 0o755)
        yield Path(name)


@pytest.fixture
def start(folder, monkeypatch):
    """Starts a daemon, and makes it the one that commands find."""
    daemons = []

    def start_daemon(*arguments, **options):
        daemons.append(Daemon(folder, *arguments, **options))
        monkeypatch.setenv("FORCEMUX_ADDRESS", daemons[-1].address)
        return daemons[-1]

    yield start_daemon
    for daemon in daemons:
        daemon.stop()


@pytest.fixture
def programs(folder, monkeypatch):
    """A copy of the programs and libraries, which any user can run and a test may damage."""
    built = Path(shutil.which("forcemux") or "").parent
    copy = folder / "bin"
    copy.mkdir()
    for file in [*built.glob("forcemux*"), *built.parent.glob("lib/libforcemux*.so*")]:
        shutil.copy(file, copy, follow_symlinks=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", str(copy))
    return copy
