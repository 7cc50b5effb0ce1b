"""`forcemux top`, in tmux and through a pipe."""

import re
import subprocess

import pytest
from stage import STEP, run, wait_until

LABEL, SHOWN = b"\x1b[2J\x1b]2;x\x07\nforged", r"\x1b[2J\x1b]2;x\x07\x0aforged"


class Terminal:
    def __init__(self, folder):
        self.server = ["tmux", "-f", "/dev/null", "-S", folder / "tmux"]
        self.tmux("new-session", "-d", "-x", 120, "-y", 12, "bash --norc")

    def tmux(self, *arguments):
        return run(*self.server, *arguments, HISTFILE="/dev/null")

    def keys(self, *keys):
        self.tmux("send-keys", *keys)

    def expect(self, pattern):
        wait_until(lambda: re.search(pattern, self.tmux("capture-pane", "-p"), re.MULTILINE))

    def await_modes(self, modes):
        query = "#{alternate_on}#{cursor_flag}#{wrap_flag}"
        wait_until(lambda: self.tmux("display-message", "-p", query).strip() == modes)


@pytest.fixture
def terminal(folder, monkeypatch):
    monkeypatch.setenv("FORCEMUX_ADDRESS", f"unix:{folder}/socket")
    terminal = Terminal(folder)
    yield terminal
    terminal.tmux("kill-server")


def test_in_a_terminal(start, terminal):
    daemon = start()
    with daemon.session(label=LABEL):
        terminal.keys("forcemux top --interval 0.1", "Enter")
        terminal.expect(re.escape(SHOWN) + "$")
        terminal.await_modes("100")
        terminal.tmux("resize-window", "-x", 40, "-y", 6)
        terminal.expect(r"\Aforcemuxd .*\n\nDEV.*\n  0 online.*\n\n2 more lines; q quits$")
        terminal.tmux("resize-window", "-x", 120, "-y", 12)

    terminal.keys("C-z")
    terminal.expect("Stopped")
    terminal.await_modes("011")
    terminal.keys("fg; echo status $?", "Enter")
    terminal.await_modes("100")
    daemon.stop()
    terminal.expect("unreachable")
    start()
    terminal.expect("online")
    terminal.keys("q")
    terminal.expect("^status 0")
    terminal.await_modes("011")


def rows_while_stepping(session):
    """The sessions in top's second frame, or None if no step ended in its interval."""
    command = ["forcemux", "top", "--interval", "0.2", "--count", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as top:
        while top.poll() is None:
            session.step(**STEP)
        text = top.communicate()[0]
    assert top.returncode == 0 and "\x1b" not in text and text.count("forcemuxd") == 2
    heading, *lines = (line.split() for line in text.splitlines()[-3:])
    rows = [dict(zip(heading, line, strict=True)) for line in lines]
    return rows if any(float(row["STEPS/S"]) > 0 for row in rows) else None


def test_through_a_pipe_the_busiest_come_first(start):
    daemon = start()
    with (
        daemon.session(label=b"idle"),
        daemon.session(label=LABEL, rank_known=True, rank=3) as session,
    ):
        busy, idle = wait_until(lambda: rows_while_stepping(session))
    assert (busy["LABEL"], busy["RANK"], busy["ATOMS"]) == (SHOWN, "3", "2")
    assert float(busy["STEPS/S"]) > 0
    assert (idle["LABEL"], idle["RANK"], idle["SHARE"]) == ("idle", "-", "0%")
    assert run("forcemux", "top", "--interval", "0.1").count("forcemuxd") == 1


def test_misuse_and_no_daemon(folder):
    for option, value in ("--interval", "0"), ("--interval", "1s"), ("--count", "1.5"):
        assert f"not '{value}'" in run("forcemux", "top", option, value, status=2)
    assert "no daemon" in run("forcemux", "top", status=1, FORCEMUX_ADDRESS=f"unix:{folder}/none")
