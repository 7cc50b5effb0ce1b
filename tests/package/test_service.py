"""The daemon keeps to systemd's protocols, and its units are sound and confined."""

import json
import os
import re
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import pytest
from launch import HANG_SECONDS, files
from shell import BUILD, run

DAEMON = ["forcemuxd", "--config", "conf", "--status", "off"]
# In place of systemd, which holds the socket from one daemon to the next.
WITH_SOCKET = ["sh", "-c", 'LISTEN_FDS=1 LISTEN_PID=$$ exec "$@" 3<&0', "sh"]
ONLY_A_CPU = {"OCL_ICD_VENDORS": "pocl.icd", "FORCEMUX_DEVICE": ""}


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + HANG_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class Manager:
    """Starts processes, and hears what they notify."""

    def __init__(self, stack: ExitStack) -> None:
        self.stack = stack
        self.socket = Path("socket").absolute()
        self.notices = stack.enter_context(socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM))
        self.notices.bind(str(Path("notify").absolute()))
        self.notices.settimeout(HANG_SECONDS)
        self.configure("")

    def configure(self, text: str) -> None:
        Path("conf").write_text(f"socket = {self.socket}\n{text}\n")

    def start(self, *command: object, stdin: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
        with open("log", "ab") as log:
            words = [str(word) for word in command]
            process = subprocess.Popen(words, stdin=stdin, stdout=subprocess.DEVNULL, stderr=log)
        self.stack.enter_context(process)
        self.stack.callback(process.kill)
        return process

    def activate(self, **environment: str) -> subprocess.Popen[bytes]:
        """The process becomes the daemon once a client connects."""
        options = [f"--setenv={name}" for name in os.environ.keys() - environment.keys()]
        options += [f"--setenv={name}={value}" for name, value in environment.items()]
        daemon = self.start("systemd-socket-activate", "--listen", self.socket, *options, *DAEMON)
        wait_until(lambda: "Listening on" in Path("log").read_text())
        return daemon

    def hear(self, wanted: str) -> str:
        while wanted not in (notice := self.notices.recv(4096).decode()):
            pass
        return notice

    def start_job(self) -> subprocess.Popen[bytes]:
        """One that runs until it is killed."""
        job = self.start("forcemux", "md", "--steps", 10**9, *files("vacuum-peptide"))
        wait_until(self.is_stepping)
        return job

    def is_stepping(self) -> bool:
        sessions = json.loads(run("forcemux", "status", "--json"))["sessions"]
        return any(session["steps"] for session in sessions)


@pytest.fixture
def manager(monkeypatch: pytest.MonkeyPatch, scratch: None) -> Iterator[Manager]:
    with ExitStack() as stack:
        made = Manager(stack)
        monkeypatch.setenv("NOTIFY_SOCKET", made.notices.getsockname())
        monkeypatch.setenv("FORCEMUX_ADDRESS", f"unix:{made.socket}")
        yield made


def test_from_activation_to_stop(manager: Manager) -> None:
    daemon = manager.activate(WATCHDOG_USEC="100000")
    client = manager.start(BUILD / "bin/example_dimer")
    assert re.search(r"STATUS=(\d+) of \1 devices online", manager.hear("READY=1"))
    for _ in range(3):
        manager.hear("WATCHDOG=1")
    manager.configure("wieght = 2")
    daemon.send_signal(signal.SIGHUP)
    assert "MONOTONIC_USEC=" in manager.hear("RELOADING=1")
    manager.hear("READY=1")
    assert "did you mean 'weight'?; keeping the old" in Path("log").read_text()
    while client.poll() is None:
        manager.hear("WATCHDOG=1")  # a full queue would block the daemon
    assert client.returncode == 0

    daemon.terminate()
    manager.hear("STOPPING=1")
    assert daemon.wait() == 0
    assert manager.socket.is_socket()


def test_jobs_and_newcomers_go_on_over_a_restart(manager: Manager) -> None:
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(manager.socket))
        listener.listen()
        first = manager.start(*WITH_SOCKET, *DAEMON, stdin=listener.fileno())
        job = manager.start_job()
        first.terminate()
        assert first.wait() == 0
        newcomer = manager.start(BUILD / "bin/example_dimer")
        manager.start(*WITH_SOCKET, *DAEMON, stdin=listener.fileno())
        assert newcomer.wait() == 0
        wait_until(manager.is_stepping)
        assert job.poll() is None


@pytest.mark.parametrize("end", ["the job ends", "a second signal", "the time is up"])
def test_draining(manager: Manager, end: str) -> None:
    daemon = manager.start(*DAEMON)
    manager.hear("READY=1")
    job = manager.start_job()
    seconds = 1 if end == "the time is up" else 2 * HANG_SECONDS
    manager.configure(f"drain_seconds = {seconds}")
    daemon.send_signal(signal.SIGHUP)
    manager.hear("READY=1")
    daemon.terminate()
    assert int(manager.hear("STOPPING=1").rpartition("EXTEND_TIMEOUT_USEC=")[2]) > seconds * 10**6
    wait_until(lambda: "draining" in Path("log").read_text())
    if end != "the time is up":
        run("forcemux", "status", status=1)
        assert daemon.poll() is None and job.poll() is None
        (job if end == "the job ends" else daemon).terminate()
    assert daemon.wait(HANG_SECONDS) == 0


def test_a_private_daemon_does_not_speak_for_the_service_that_started_it(manager: Manager) -> None:
    run("forcemux", "run", "--", "true")
    manager.notices.setblocking(False)
    with pytest.raises(BlockingIOError):
        manager.notices.recv(1)


def test_the_journal_gets_levels() -> None:
    script = "exec 2>log; JOURNAL_STREAM=$(stat -c %d:%i $0) forcemuxd --config missing; cat log"
    assert run("sh", "-c", script, "log").startswith("<3>cannot read missing")
    assert run("sh", "-c", script, ".").startswith("forcemuxd: error: cannot read missing")


@pytest.mark.parametrize("devices", ["", "0"])
def test_the_service_refuses_a_cpu(manager: Manager, prefix: Path, devices: str) -> None:
    packaged = (prefix / "share/forcemux/forcemux.conf").read_text()
    assert "\ngroup = forcemux\n" in packaged
    manager.configure(packaged.replace("\ngroup = forcemux\n", f"\ndevices = {devices}\n"))
    assert run(*DAEMON, "--check-config") == "conf: valid\n"
    daemon = manager.activate(**ONLY_A_CPU)
    errors = run("forcemux", "eval", *files("water"), status=1)
    assert "the daemon cannot start: there is no GPU to serve from" in errors
    assert "require_gpu" in manager.hear("STATUS=")
    assert daemon.wait() == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[user 0]\nmax_session = 1", "conf:2: unknown key 'max_session'; did you mean 'max_se"),
        ("profile = gpu, cluster=3", "conf:1: profile: "),
        ("# old line ends\rrequire_gpu = true\r", "conf:1: a CR within the line"),
        ('cache_directory = "/tmp"', "conf:1: cache_directory: write the value without quotes"),
        ("require_gpu = True  # yes\nfft = a#b", "conf:2: fft: 'a#b' is not"),
        ("drain_seconds =", "conf:1: drain_seconds: '' is not a whole number from 0"),
    ],
)
def test_check_config_names_the_fault(text: str, message: str) -> None:
    Path("conf").write_text(text)
    assert message in run(*DAEMON, "--check-config", status=1)


def test_the_units_are_sound_and_confined(tmp_path: Path) -> None:
    run("cmake", "--install", BUILD, "--component", "forcemux-daemon", "--prefix", "a prefix")
    lib = tmp_path / "a prefix/lib"
    # Unknown settings are only warnings, so the output must be empty too.
    verify = 'cd "$0" && systemd-analyze verify --man=no --recursive-errors=no ./forcemux.* 2>&1'
    assert run("sh", "-c", verify, lib / "systemd/system") == ""
    service = lib / "systemd/system/forcemux.service"
    run("systemd-analyze", "security", "--offline=true", "--threshold=25", service)

    Path("root/etc").mkdir(parents=True)
    run("systemd-sysusers", f"--root={tmp_path}/root", lib / "sysusers.d/forcemux.conf")
    assert re.search("^render:.*:forcemux$", Path("root/etc/group").read_text(), re.M)
