"""`forcemux doctor` names each fault, brought about for real, and its remedy works."""

import os
import re
import shutil
import signal
import socket
import struct
from concurrent.futures import ThreadPoolExecutor

import pytest
import wire
from stage import GAMES, NOBODY, VIDEO, mounting, needs_root, run, wait_until, worker_taken_away

AS_NOBODY = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
AS_MEMBER = [*AS_NOBODY[:-1], f"--groups={VIDEO}"]
# So that a test meets neither a daemon of the node's nor its GPUs.
BARE_NODE = "mount -t tmpfs none /run; mount -t tmpfs none /dev; mknod -m 666 /dev/null c 1 3"


@pytest.fixture
def doctor(programs, folder):
    """Runs it after a prefix, and checks that it finds these faults and no others."""
    home = folder / "home"
    home.mkdir()
    home.chmod(0o777)

    def examine(*faults, prefix=(), **environment):
        text = run(
            *prefix,
            programs / "forcemux",
            "doctor",
            status=int(bool(faults)),
            **{"HOME": str(home), "XDG_CACHE_HOME": ""} | environment,
        )
        found = re.findall(r"^FAULT +(.*(?:\n(?!    ->).*)*\n    -> .*)", text, re.MULTILINE)
        assert len(found) == len(faults), text
        for pattern, fault in zip(faults, found, strict=True):
            assert re.search(pattern, fault, re.DOTALL), text
        return text

    return examine


@pytest.fixture
def vendors(folder, monkeypatch):
    """A registry of OpenCL drivers, with PoCL in it."""
    registry = folder / "vendors"
    registry.mkdir()
    shutil.copy("/etc/OpenCL/vendors/pocl.icd", registry)
    monkeypatch.setenv("OCL_ICD_VENDORS", str(registry))
    return registry


def give_another_version(file):
    version = run("forcemux", "--version").split()[1].encode()
    other = re.sub(rb"\d", b"9", version)
    file.write_bytes(file.read_bytes().replace(version, other))
    return other.decode()


def test_a_sound_node_has_no_faults(start, doctor):
    start()
    assert re.search(r"^ok +its device 0, .* is online", doctor(), re.MULTILINE)


def test_a_daemon_that_is_absent_stuck_or_dead(start, doctor, folder):
    doctor("does not exist.*unset FORCEMUX_ADDRESS", FORCEMUX_ADDRESS=f"unix:{folder}/none")
    doctor("not of the form.*check FORCEMUX_ADDRESS", FORCEMUX_ADDRESS=f"{folder}/socket")
    daemon = start()
    daemon.process.send_signal(signal.SIGSTOP)
    try:
        doctor("did not answer in time.*kill -CONT.*restart")
    finally:
        daemon.process.kill()
    daemon.process.wait()
    doctor("no daemon listens.*restart")


def test_a_device_that_is_offline(start, doctor, programs):
    with worker_taken_away(start(command=[programs / "forcemuxd"]), programs):
        doctor("is offline; last fault: cannot run", "forcemux-worker.*install forcemux again")


def test_programs_of_different_versions(start, doctor, programs):
    other = give_another_version(programs / "forcemux-worker")
    daemon = start()
    doctor(f"run by forcemuxd {other} only.*install forcemux again")
    daemon.stop()
    give_another_version(programs / "forcemuxd")
    start(command=[programs / "forcemuxd"])
    doctor(f"the daemon is version {other}.*restart", f"is forcemuxd {other}.*install")
    give_another_version((programs / "libforcemux.so").resolve())
    doctor(f"libforcemux is version {other}", "the daemon is version", "is forcemuxd")


def test_a_daemon_of_another_protocol(doctor, folder):
    def refuse():
        with listener.accept()[0] as client:
            client.recv(4096)
            failure = {"status": 5, "message": "forcemuxd 9 speaks 2"}
            body = wire.classes()["fmx.Reply"](failure=failure).SerializeToString()
            client.sendall(struct.pack("<I", len(body)) + body)

    with socket.socket(socket.AF_UNIX) as listener, ThreadPoolExecutor() as threads:
        listener.bind(str(folder / "socket"))
        listener.listen()
        threads.submit(refuse)
        doctor("speaks 2.*one release", FORCEMUX_ADDRESS=f"unix:{folder}/socket")


@needs_root
def test_no_permission_on_the_socket(start, doctor, folder):
    daemon = start()
    doctor("no permission on the socket.*set `group`", prefix=AS_NOBODY)
    daemon.stop()
    daemon = start("group = video")
    doctor("no permission on the socket.*usermod -aG video nobody", prefix=AS_NOBODY)
    (folder / "group").write_text(f"video:x:{VIDEO}:nobody\n")
    joined = mounting(f"mount --bind {folder}/group /etc/group")
    doctor("log in again: nobody has joined the group video", prefix=joined + AS_NOBODY)
    doctor(prefix=AS_MEMBER)
    daemon.socket.chmod(0o666)  # as systemd's is
    doctor("is not admitted.*usermod -aG video nobody", prefix=AS_NOBODY)

    (folder / "private").mkdir(0o700)
    address = f"unix:{folder}/private/socket"
    doctor("no permission to enter .*/private,", prefix=AS_NOBODY, FORCEMUX_ADDRESS=address)


@needs_root
def test_no_grant(start, doctor, folder):
    start(f"grants = {folder}/grants")
    doctor("serves Slurm jobs alone.*forcemux grant", prefix=AS_NOBODY)


def test_a_quota_that_is_used_up(start, doctor):
    daemon = start("max_sessions = 1\nmax_connections = 2")
    with daemon.session(steps=0):
        doctor("has 1 sessions, and max_sessions is 1.*`max_sessions` raised")
    with wire.Connection(daemon.socket), wire.Connection(daemon.socket):
        doctor("max_connections is 2.*`max_connections` raised")


def test_a_system_that_was_refused(start, doctor):
    daemon = start("max_step_work = 1")
    with pytest.raises(wire.Failure):
        daemon.session()
    wait_until(lambda: daemon.status()["last_refusal"])
    assert re.search("note .*last refused.*too much work.*\n.*`max_step_work` raised", doctor())


@needs_root
def test_no_permission_on_a_device(doctor):
    node = mounting(f"{BARE_NODE}; mknod -m 660 /dev/kfd c 1 3; chgrp video /dev/kfd")
    doctor("cannot open /dev/kfd.*usermod -aG video nobody", prefix=node + AS_NOBODY)
    assert "there is no daemon" in doctor(prefix=node + AS_MEMBER)
    node = mounting(f"{BARE_NODE}; mknod -m 666 /dev/nvidiactl c 1 3")
    doctor("nvidia-uvm, which is missing.*nvidia-modprobe", prefix=node)


@needs_root
def test_a_cache_that_cannot_be_written(start, doctor, folder):
    cache = folder / "cache"
    cache.mkdir()
    os.chown(cache, GAMES, -1)
    elsewhere = {"XDG_CACHE_HOME": str(cache), "POCL_CACHE_DIR": str(folder / "home")}
    node = mounting(BARE_NODE)
    doctor("Permission denied.*XDG_CACHE_HOME", prefix=node + AS_NOBODY, **elsewhere)
    full = f"mount -t tmpfs -o size=4k none {cache}; echo > {cache}/filler"
    doctor("No space left", prefix=mounting(f"{BARE_NODE}; {full}"), **elsewhere)

    read_only = mounting(f"mount -t tmpfs -o ro none {cache}")
    start(f"cache_directory = {cache}", [*read_only, "forcemuxd"])
    doctor("Read-only file system.*cache_directory")


@needs_root
def test_a_driver_that_is_installed_but_not_registered(doctor, vendors):
    (vendors / "pocl.icd").unlink()
    node = mounting(BARE_NODE)
    text = doctor("no OpenCL device", "PoCL's .* installed, but not registered", prefix=node)
    run("sh", "-c", re.findall(r"`(mkdir .*)`", text)[0])
    doctor(prefix=node)


@needs_root
@pytest.mark.parametrize(
    "registration, fault",
    [
        (b"libgone.so\n", "does not load: libgone.so: cannot open"),
        (b"libpocl.so.2\r\n", "a CR.*Unix line ending"),
        (b"\xef\xbb\xbflibpocl.so.2\n", "byte-order mark"),
    ],
)
def test_a_registration_that_is_broken(doctor, vendors, registration, fault):
    (vendors / "other.icd").write_bytes(registration)
    doctor(fault, prefix=mounting(BARE_NODE))


@needs_root
def test_nvidias_driver_in_effigy(doctor, vendors, programs):
    """An empty library and a file stand in for the driver and its kernel module."""
    library = programs / "libnvidia-opencl.so.580.95.05"
    run("cc", "-shared", "-x", "c", "/dev/null", "-o", library)
    (programs / "libnvidia-opencl.so.1").symlink_to(library)
    doctor("echo libnvidia-opencl.so.1 > .*/nvidia.icd", prefix=mounting(BARE_NODE))

    def with_module(version):
        module = f"mkdir /sys/module/nvidia; echo {version} > /sys/module/nvidia/version"
        return mounting(f"{BARE_NODE}; mount -t tmpfs none /sys/module; {module}")

    (vendors / "nvidia.icd").write_text("libnvidia-opencl.so.1\n")
    doctor("580.95.05, but its kernel module is 570.10.*reboot", prefix=with_module("570.10"))
    doctor(prefix=with_module("580.95.05"))
