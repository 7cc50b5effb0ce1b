#!/usr/bin/env python3
"""Times `forcemux ipi` beside the C API, on the systems that make_systems.py wrote.

Run it as `forcemux run -- tests/bench/time_ipi.py FOLDER`. It needs NumPy alone. The server here
replays a trajectory and does no other work, so the figures are the driver's and not i-PI's.
"""

import argparse
import json
import socket
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from xml.etree import ElementTree

import numpy as np

BOHR = 0.0529177210903  # nm
FRAMES = 200
HANG_SECONDS = 600


def header(name: str) -> bytes:
    return name.ljust(12).encode()


def record(files: list[Path], scratch: Path) -> tuple[int, list[bytes]]:
    """The atom count, and a request for each step of a trajectory that runs there and back."""
    options = ["--equilibrate", "100", "--steps", str(FRAMES), "--dcd-interval", "1", "--json"]
    dcd = scratch / "run.dcd"
    summary = subprocess.check_output(["forcemux", "md", *options, "--dcd", dcd, *files])
    atoms = json.loads(summary)["atoms"]
    # A frame is a cell of 14 words, and three records with a word at either end.
    words = np.fromfile(dcd, np.float32)[-FRAMES * (14 + 3 * (atoms + 2)) :].reshape(FRAMES, -1)
    angstroms = words[:, 14:].reshape(FRAMES, 3, -1)[:, :, 1:-1].transpose(0, 2, 1)
    vectors = ElementTree.parse(files[1]).findall("PeriodicBoxVectors/*")
    cell = np.array([[float(vector.attrib[axis]) for vector in vectors] for axis in "xyz"]) / BOHR
    start = header("POSDATA") + cell.tobytes() + np.linalg.inv(cell).tobytes()
    start += np.int32(atoms).tobytes()
    requests = [
        start + (frame.astype(np.float64) / (10 * BOHR)).tobytes() + header("GETFORCE")
        for frame in angstroms
    ]
    return atoms, requests + requests[-2:0:-1]


def ask(
    connection: socket.socket, atoms: int, requests: list[bytes], first: int, seconds: float
) -> float:
    """Requests a second, each followed by a STATUS as i-PI sends it."""
    reply = bytearray(100 + 24 * atoms)
    start = time.perf_counter()
    for count, request in enumerate(islice(cycle(requests), first, None), 1):
        connection.sendall(request)
        if connection.recv_into(reply, len(reply), socket.MSG_WAITALL) != len(reply):
            break
        connection.sendall(header("STATUS"))
        connection.recv(12, socket.MSG_WAITALL)
        if (elapsed := time.perf_counter() - start) > seconds:
            return count / elapsed
    raise RuntimeError("the driver hung up")


def listen(transport: str, scratch: Path) -> tuple[socket.socket, str]:
    if transport == "tcp":
        server = socket.create_server(("127.0.0.1", 0))
        server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return server, "{}:{}".format(*server.getsockname())
    path = scratch / "socket"
    path.unlink(missing_ok=True)
    return socket.create_server(str(path), family=socket.AF_UNIX), str(path)


def time_driver(
    command: list[str | Path],
    server: socket.socket,
    beads: int,
    atoms: int,
    requests: list[bytes],
    seconds: float,
) -> float:
    server.settimeout(HANG_SECONDS)
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet), server, ThreadPoolExecutor(beads) as pool:
        connections = [server.accept()[0] for _ in range(beads)]

        def run(bead: int) -> float:
            with connections[bead] as connection:
                first = bead * len(requests) // beads
                ask(connection, atoms, requests, first, seconds / 5)
                return ask(connection, atoms, requests, first, seconds)

        return sum(pool.map(run, range(beads)))


def time_library(files: list[Path], beads: int, seconds: float) -> float:
    options = f"--double --energy --replicas {beads} --frames {FRAMES} --seconds {seconds} --json"
    command = ["forcemux", "bench", "--equilibrate", "100", *options.split(), *map(str, files)]
    return float(json.loads(subprocess.check_output(command))["evaluations_per_second"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--systems", nargs="+", default=["water", "dhfr", "apoa1"])
    parser.add_argument("--seconds", type=float, default=2)
    arguments = parser.parse_args()
    print("| Evaluations a second | Connections | C API | Unix socket | TCP on loopback |")
    print("|---|--:|--:|--:|--:|")
    for system in arguments.systems:
        files = [arguments.folder / system / name for name in ("system.xml", "state.xml")]
        with tempfile.TemporaryDirectory() as scratch:
            atoms, requests = record(files, Path(scratch))
            for beads in (1, 8):
                rates = [time_library(files, beads, arguments.seconds)]
                for transport in ("unix", "tcp"):
                    server, address = listen(transport, Path(scratch))
                    options = [f"--{transport}", address, "--connections", str(beads)]
                    command: list[str | Path] = ["forcemux", "ipi", *options, *files]
                    rates += [
                        time_driver(command, server, beads, atoms, requests, arguments.seconds)
                    ]
                figures = " | ".join(f"{rate:,.0f}" for rate in rates)
                print(f"| {system}, {atoms:,} atoms | {beads} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
