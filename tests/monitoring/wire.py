"""A client in Python's protobuf that follows docs/protocol.md, and uses none of libforcemux."""

import ctypes
import json
import mmap
import os
import platform
import select
import socket
import struct
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from google.protobuf import descriptor_pb2, message_factory

PROTO = Path(__file__).resolve().parents[2] / "proto"
PAGE = 4096
SYS_FUTEX = {"x86_64": 202, "aarch64": 98, "ppc64le": 221}[platform.machine()]
FUTEX_WAIT = 0

# Offsets in the control page.
SUBMITTED, CLIENT_SLEEPS, WANT, BOX = 0, 4, 8, 128
ANSWERED, STATUS, COUNTS, TOTALS, MESSAGE = 256, 264, 272, 384, 656
OPTIONS, LAMBDAS, DERIVATIVES, DIFFERENCES = 1280, 1296, 2432, 2448


@cache
def classes() -> dict[str, Any]:
    command = ["protoc-c", f"-I{PROTO}", "--descriptor_set_out=/dev/stdout", "forcemux.proto"]
    files = descriptor_pb2.FileDescriptorSet.FromString(subprocess.check_output(command))
    return dict(message_factory.GetMessages(files.file))


class Failure(Exception):
    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Connection:
    def __init__(self, path: Path) -> None:
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(str(path))
        self.descriptors: list[int] = []

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *_: object) -> None:
        self.socket.close()

    def send(self, **kind: Any) -> None:
        body = classes()["fmx.Request"](**kind).SerializeToString()
        self.socket.sendall(struct.pack("<I", len(body)) + body)

    def read(self, count: int) -> bytes:
        data = b""
        while len(data) < count:
            part, descriptors, _, _ = socket.recv_fds(self.socket, count - len(data), 1)
            if not part:
                raise ConnectionError("the daemon has closed the connection")
            data += part
            self.descriptors += descriptors
        return data

    def receive(self, kind: str) -> Any:
        (length,) = struct.unpack("<I", self.read(4))
        reply = classes()["fmx.Reply"].FromString(self.read(length))
        if reply.HasField("failure"):
            raise Failure(reply.failure.status, reply.failure.message)
        assert reply.WhichOneof("kind") == kind
        return getattr(reply, kind)

    def greet(self, purpose: str, **fields: Any) -> Any:
        self.send(hello={"version": 1, "purpose": f"PURPOSE_{purpose}"} | fields)
        return self.receive("status_json" if purpose == "STATUS" else "welcome")


def status(path: Path) -> Any:
    with Connection(path) as connection:
        return json.loads(connection.greet("STATUS"))


class InlineSession(Connection):
    """`system` has the fields of a System, and `hello` more of those of a Hello."""

    shared_memory = False

    def __init__(self, path: Path, system: dict[str, Any], **hello: Any) -> None:
        super().__init__(path)
        self.greet("SESSION", atom_count=system["atom_count"], **hello)
        self.open(system)

    def open(self, system: dict[str, Any]) -> None:
        self.send(open={"system": system, "shared_memory": self.shared_memory})
        opened = self.receive("opened")
        if opened.HasField("refusal"):
            raise Failure(opened.refusal.status, opened.refusal.message)

    def update(self, system: dict[str, Any]) -> None:
        self.send(update={})
        self.open(system)

    def step(self, **fields: Any) -> Any:
        """Takes the fields of a Step, and returns a Result."""
        self.send(step=fields)
        return self.receive("result")


class SharedSession(InlineSession):
    shared_memory = True

    def open(self, system: dict[str, Any]) -> None:
        super().open(system)
        descriptor = self.descriptors.pop()
        self.memory = mmap.mmap(descriptor, 0)
        os.close(descriptor)
        self.words = np.frombuffer(self.memory, np.uint32, PAGE // 4)
        atoms = system["atom_count"]
        self.end = PAGE
        self.positions = self.next_array(np.float32, 3 * atoms)
        self.forces = self.next_array(np.float32, 3 * atoms)
        self.atom_totals = self.next_array(np.float32, 7 * atoms * system.get("atom_totals", False))
        self.regions = self.next_array(np.uint8, atoms * (system.get("region_count", 0) > 1))
        assert self.end == len(self.memory)
        self.region_changes = 0

    def next_array(self, kind: Any, count: int) -> Any:
        array = np.frombuffer(self.memory, kind, count, self.end)
        self.end += -(-array.nbytes // PAGE) * PAGE
        return array

    def reals(self, offset: int, count: int) -> list[float]:
        return list(struct.unpack_from(f"={count}d", self.memory, offset))

    def step(self, **fields: Any) -> Any:
        step = classes()["fmx.Step"](**fields)
        self.positions[:] = step.positions
        if step.regions:
            self.regions[:] = list(step.regions)
            self.region_changes += 1
        lambdas = list(step.lambdas) or [0, 0]
        others = len(lambdas) // 2 - 1
        struct.pack_into("=I", self.memory, WANT, step.want)
        struct.pack_into("=9d", self.memory, BOX, *step.box)
        options = (step.skip, step.extras, others, self.region_changes)
        struct.pack_into("=4I", self.memory, OPTIONS, *options)
        struct.pack_into(f"={len(lambdas)}d", self.memory, LAMBDAS, *lambdas)
        self.words[SUBMITTED // 4] += 1
        self.send(wake={})  # Python has no atomics with which to trust `worker_sleeps`
        self.wait()
        return self.result(step, others)

    def wait(self) -> None:
        address = ctypes.c_void_p(self.words.ctypes.data + ANSWERED)
        timeout = (ctypes.c_long * 2)(1, 0)
        self.words[CLIENT_SLEEPS // 4] = 1
        while (answered := int(self.words[ANSWERED // 4])) != self.words[SUBMITTED // 4]:
            if select.select([self.socket], [], [], 0)[0]:
                self.receive("failure")
            ctypes.CDLL(None).syscall(SYS_FUTEX, address, FUTEX_WAIT, answered, timeout)
        self.words[CLIENT_SLEEPS // 4] = 0

    def result(self, step: Any, others: int) -> Any:
        names = ("steps", "searches", "prunes", "repeats", "device_bytes")
        counts = dict(zip(names, struct.unpack_from("=5Q", self.memory, COUNTS), strict=True))
        result = classes()["fmx.Result"](status=int(self.words[STATUS // 4]), **counts)
        if result.status:
            result.message = self.memory[MESSAGE : MESSAGE + 508].split(b"\0")[0]
            return result
        result.forces.extend(self.forces)
        if step.want:
            result.energy, *totals = self.reals(TOTALS, 34)
            result.energy_parts.extend(totals[:24])
            result.virial.extend(totals[24:])
        result.derivatives.extend(self.reals(DERIVATIVES, 2) if step.extras & 1 else [])
        result.energy_differences.extend(self.reals(DIFFERENCES, others))
        result.atom_totals.extend(self.atom_totals if step.extras & 2 else [])
        return result
