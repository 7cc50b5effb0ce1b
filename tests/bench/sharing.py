#!/usr/bin/env python3
"""Measures how users share a device, on the systems that make_systems.py wrote.

It starts its own daemon, with forcemux's programs from the PATH. The users are two uids, so it
needs root, and a build and systems that others can read.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

FIRST_UID = 60001


@dataclass
class Load:
    """What one user runs."""

    system: str
    sessions: int = 1
    tile: str = "1,1,1"
    ranks: int = 1

    def __str__(self) -> str:
        return f"{self.sessions} x {self.system}" + (f" tiled {self.tile}" * (self.tile != "1,1,1"))


class Node:
    def __init__(self, systems: Path, scratch: Path, seconds: float) -> None:
        self.systems, self.scratch, self.seconds = systems, scratch, seconds
        self.environment = os.environ | {"FORCEMUX_ADDRESS": f"unix:{scratch}/socket"}

    @contextmanager
    def serving(self, configuration: str = "") -> Iterator[None]:
        group = subprocess.check_output(["id", "-gn"], text=True)
        (self.scratch / "conf").write_text(f"group = {group}log_level = warning\n{configuration}")
        command = ["forcemuxd", "--config", "conf", "--socket", "socket", "--status", "off"]
        with subprocess.Popen(command, cwd=self.scratch) as daemon:
            try:
                while daemon.poll() is None and not (self.scratch / "socket").exists():
                    time.sleep(0.05)
                yield
            finally:
                daemon.terminate()

    def start(self, user: int, load: Load, seconds: float) -> "subprocess.Popen[bytes]":
        files = [str(self.systems / load.system / name) for name in ("system.xml", "state.xml")]
        launcher = ["mpirun", "--oversubscribe", "--bind-to", "none", "-n", str(load.ranks)]
        options = ["--replicas", str(load.sessions // load.ranks), "--tile", load.tile, "--json"]
        options += ["--seconds", str(seconds), "--frames", "40", "--equilibrate", "50"]
        return subprocess.Popen(
            [*(launcher if load.ranks > 1 else []), "forcemux", "bench", *options, *files],
            user=FIRST_UID + user,
            env=self.environment | {"HOME": str(self.scratch), "TMPDIR": str(self.scratch)},
            cwd=self.scratch,
            stdout=subprocess.PIPE,
            stderr=(self.scratch / f"errors.{user}").open("w"),
        )

    def total(self, user: int, key: str) -> list[int]:
        text = subprocess.check_output(["forcemux", "status", "--json"], env=self.environment)
        return [s[key] for s in json.loads(text)["sessions"] if s["uid"] == FIRST_UID + user]

    def check(self, user: int, process: "subprocess.Popen[bytes]") -> None:
        if process.poll() is not None:
            raise SystemExit((self.scratch / f"errors.{user}").read_text())

    @contextmanager
    def running(self, user: int, load: Load) -> Iterator[None]:
        """From when all of its sessions are in their timed part."""
        with self.start(user, load, 3600) as process:
            try:
                while sum(steps > 150 for steps in self.total(user, "steps")) < load.sessions:
                    self.check(user, process)
                    time.sleep(0.2)
                yield
                self.check(user, process)
            finally:
                process.terminate()
        while self.total(user, "steps"):
            time.sleep(0.1)

    def rates(self, users: int) -> list[float]:
        """Each user's work a second."""
        before = [(sum(self.total(user, "work")), time.monotonic()) for user in range(users)]
        time.sleep(self.seconds)
        return [
            (sum(self.total(user, "work")) - work) / (time.monotonic() - then)
            for user, (work, then) in enumerate(before)
        ]

    def latency(self, load: Load) -> Any:
        process = self.start(1, load, self.seconds)
        output = process.communicate()[0]
        if process.returncode:
            self.check(1, process)
        return json.loads(output)["latency_us"]


def split(node: Node, others: list[Load], many: Load, weight: int) -> None:
    with node.serving(f"[user {FIRST_UID}]\nweight = {weight}\n"):
        with node.running(0, many):
            [many_alone] = node.rates(1)
        print(f"{many} alone: {many_alone / 1e6:.1f} million units a second")
        for load in others:
            with node.running(0, load):
                [alone] = node.rates(1)
                with node.running(1, many):
                    ours, theirs = node.rates(2)
            print(
                f"{load} (weight {weight}): alone {alone / many_alone:.0%} of that; beside them "
                f"{ours / theirs:.3f} times their work, and the two keep {ours / alone:.0%} and "
                f"{theirs / many_alone:.0%} of their rates",
                flush=True,
            )


def delay(node: Node, small: Load, large: Load) -> None:
    with node.serving():
        alone = node.latency(small)
        with node.running(0, large):
            beside = node.latency(small)
    print(
        f"{small} beside {large}: median {beside['p50']:.0f} us, 99th percentile "
        f"{beside['p99']:.0f} us; alone {alone['p50']:.0f} and {alone['p99']:.0f} us",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("systems", type=Path)
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument("--small", action="store_true", help="sizes that suit a CPU")
    arguments = parser.parse_args()
    if os.geteuid() != 0:
        parser.error("only root can act as two users")
    small = arguments.small
    large = Load("water", tile="2,1,1") if small else Load("dhfr", tile="3,4,4")
    many = Load("water", 8) if small else Load("dhfr", 64, ranks=8)
    filling = [large] if small else [Load("long"), Load("dhfr", 16, ranks=4)]
    lone = [Load("water")] + ([] if small else [Load("dhfr"), Load("apoa1"), large])
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch).chmod(0o1777)
        node = Node(arguments.systems.resolve(), Path(scratch), arguments.seconds)
        split(node, filling + lone, many, 1)
        split(node, filling[:1], many, 3)
        delay(node, Load("water"), large)
        delay(node, Load("water"), Load(large.system, 8, large.tile, 1 if small else 8))


if __name__ == "__main__":
    main()
