"""A test's own daemon, its users, and a system for them to evaluate."""

import http.client
import json
import os
import re
import signal
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest
import wire

ROOT = Path(__file__).resolve().parents[2]
# Long enough for a first compile of the kernels on a busy machine; only a hang reaches it.
HANG_SECONDS = 300
# Users and a group that every Debian has.
NOBODY, GAMES, VIDEO = 65534, 5, 44

BOX = [3, 0, 0, 0, 3, 0, 0, 0, 3]
IONS = {"atom_count": 2, "cutoff": 1.0, "box": BOX, "charges": [1, -1]}
STEP = {"positions": [1, 1, 1, 1.5, 1, 1], "box": BOX}
# A job that runs until it is stopped.
ENDLESS_MD = ["forcemux", "md", "--steps", "100000000"] + [
    f"{ROOT}/tests/data/water/{name}.xml" for name in ("system", "state")
]

needs_root = pytest.mark.skipif(os.getuid() != 0, reason="only root can act as other users")


def wait_until(condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + HANG_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


@contextmanager
def acting_as(uid: int) -> Iterator[None]:
    """Sockets made meanwhile are that user's, in the group that test daemons let in."""
    wire.classes()
    os.setegid(VIDEO)
    os.seteuid(uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(0)


def run(*command: object, status: int = 0, **environment: str) -> str:
    """Returns all that the command printed, having checked its exit status."""
    result = subprocess.run(
        [str(word) for word in command],
        env=os.environ | environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=HANG_SECONDS,
        check=False,
    )
    assert result.returncode == status, result.stdout
    return result.stdout


def mounting(setup: str) -> list[str]:
    """A prefix for a command, which then runs after `setup` with mounts of its own."""
    return ["unshare", "--mount", "sh", "-ec", f'{setup}; exec "$@"', "sh"]


class Daemon:
    def __init__(
        self,
        folder: Path,
        config: str = "",
        command: list[Any] | None = None,
        status: str = "127.0.0.1:0",
    ) -> None:
        self.socket, self.log = folder / "socket", folder / "log"
        self.address = f"unix:{self.socket}"
        (folder / "conf").write_text(f"status = {status}\n{config}\n")
        options: list[Any] = ["--config", folder / "conf", "--socket", self.socket]
        with self.log.open("w") as log:
            self.process = subprocess.Popen([*(command or ["forcemuxd"]), *options], stderr=log)
        self.await_log("serving at")
        self.port = int(self.await_log(r"status at http://\S+:(\d+)")[1])

    def await_log(self, pattern: str) -> Any:
        def look() -> Any:
            assert self.process.poll() is None, self.log.read_text()
            return re.search(pattern, self.log.read_text())

        return wait_until(look)

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def get(self, path: str, host: str = "127.0.0.1", **headers: str) -> tuple[int, str]:
        connection = http.client.HTTPConnection(host, self.port)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status, response.read().decode()

    def status(self) -> Any:
        return json.loads(self.get("/status")[1])

    def metrics(self) -> dict[str, float]:
        lines = [line for line in self.get("/metrics")[1].splitlines() if line[0] != "#"]
        samples = [line.removeprefix("forcemux_").rpartition(" ") for line in lines]
        return {name: float(value) for name, _, value in samples}

    def session(self, steps: int = 1, **hello: Any) -> wire.InlineSession:
        session = wire.InlineSession(self.socket, IONS, **hello)
        for _ in range(steps):
            assert session.step(**STEP).status == 0
        return session


@contextmanager
def worker_taken_away(daemon: Daemon, programs: Path) -> Iterator[None]:
    """Meanwhile the device is offline. The daemon must run from `programs`."""
    worker = programs / "forcemux-worker"
    aside = worker.rename(programs / "aside")
    os.kill(daemon.status()["devices"][0]["worker_pid"], signal.SIGKILL)
    wait_until(lambda: daemon.status()["devices"][0]["state"] == "offline")
    yield
    aside.rename(worker)
