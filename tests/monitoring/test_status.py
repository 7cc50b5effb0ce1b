"""What /status and /metrics count, and whom they tell."""

import json
import os
import re
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
import wire
from stage import ENDLESS_MD, GAMES, NOBODY, ROOT, acting_as, mounting, needs_root, run, wait_until

USER_TIME = "user_device_seconds_total"


def user_times(daemon):
    metrics = daemon.metrics()
    return {k.split('user="')[1][:-2]: v for k, v in metrics.items() if k.startswith(USER_TIME)}


def check_with_promtool(daemon):
    text = daemon.get("/metrics")[1]
    subprocess.run(["promtool", "check", "metrics"], input=text, text=True, check=True)


@contextmanager
def endless_job(*launcher, **environment):
    with subprocess.Popen([*launcher, *ENDLESS_MD], env=os.environ | environment) as job:
        try:
            yield job
        finally:
            job.terminate()


def test_alert_rules_fire_when_they_should_and_name_real_metrics(start):
    rules = ROOT / "deploy/prometheus/alerts.yml"
    run("promtool", "check", "rules", "--lint-fatal", rules)
    run("promtool", "test", "rules", ROOT / "tests/monitoring/alerts_test.yml")
    served = {"forcemux_" + name.partition("{")[0] for name in start().metrics()}
    named = set(re.findall(r"forcemux_\w+", rules.read_text()))
    assert named and named <= served


def test_a_rank_is_the_launchers(start):
    daemon = start()
    mpirun = ["mpirun", "--allow-run-as-root", "--oversubscribe", "-n", "2"]
    with endless_job(*mpirun) as job:
        wait_until(lambda: len(daemon.status()["sessions"]) == 2 or job.poll() is not None)
        with daemon.session():
            ranks = [session["rank"] for session in daemon.status()["sessions"]]
    assert sorted(ranks, key=str) == [0, 1, None]


@needs_root
def test_device_time_goes_to_users_by_their_work_and_outlasts_sessions(start):
    daemon = start("group = video")
    for uid, steps in (NOBODY, 300), (GAMES, 100):
        with acting_as(uid):
            daemon.session(steps).socket.close()
    wait_until(lambda: not daemon.status()["sessions"] and len(user_times(daemon)) == 2)
    status = daemon.status()
    (device,) = status["devices"]
    assert sum(user_times(daemon).values()) == pytest.approx(device["busy_seconds"], abs=1e-6)
    assert sum(device["latency"]["counts"]) == device["evaluations"] == 400
    # One step at a time: the device is busy for most of each, and never between them.
    assert 0.5 < device["busy_seconds"] / device["latency"]["sum_seconds"] <= 1
    assert device["queue"] == 0

    with daemon.session(300), daemon.session(100):
        first, second = (session["device_seconds"] for session in daemon.status()["sessions"])
    assert first / second == pytest.approx(3, rel=0.05)
    check_with_promtool(daemon)


@needs_root
def test_the_users_in_the_metrics_are_bounded(start):
    daemon = start("group = video")
    with ExitStack() as sessions:
        for uid in range(70000, 70066):
            with acting_as(uid):
                sessions.enter_context(daemon.session())
        assert set(user_times(daemon)) == {"(other)", *map(str, range(70000, 70064))}
    wait_until(lambda: not daemon.status()["sessions"])
    with acting_as(NOBODY), daemon.session():
        times = wait_until(lambda: "nobody" in (times := user_times(daemon)) and times)
    assert len(times) == 65 and "70000" not in times
    check_with_promtool(daemon)


def labels_seen_by(uid, daemon):
    with acting_as(uid):
        views = daemon.status(), wire.status(daemon.socket)
    by_http, by_socket = ([session["label"] for session in view["sessions"]] for view in views)
    assert by_http == by_socket
    return by_http


@needs_root
def test_others_see_a_process_name_in_place_of_a_label(start):
    daemon = start("group = video")
    command = run("ps", "-o", "comm=", os.getpid()).strip()
    with acting_as(NOBODY):
        session = daemon.session(label=b"compound 17")
    with session:
        assert labels_seen_by(0, daemon) == labels_seen_by(NOBODY, daemon) == ["compound 17"]
        assert labels_seen_by(GAMES, daemon) == [command]
        assert "compound" not in daemon.get("/metrics")[1]


@needs_root
def test_what_proc_hides_the_status_hides(start):
    hiding = mounting("mount -t proc -o hidepid=invisible proc /proc")
    daemon = start("group = video", [*hiding, "forcemuxd"])
    with acting_as(NOBODY):
        session = daemon.session(label=b"mine")
    with session:
        wait_until(lambda: "nobody" in user_times(daemon))
        assert labels_seen_by(NOBODY, daemon) == ["mine"]
        assert labels_seen_by(GAMES, daemon) == []
        with acting_as(GAMES):
            assert user_times(daemon) == {}


@needs_root
def test_remote_and_local_users_do_not_see_each_other(start, folder):
    keys = folder / "keys"
    keys.mkdir()
    for name in "acme", "rival":
        run("forcemux", "key", "--output", keys / f"{name}.key", name)
    daemon = start(f"group = video\nlisten = 127.0.0.1:0\nkeys = {keys}")
    address = daemon.await_log(r"tls://[\d.:]+\d")[0]

    def holding(name):
        return {"FORCEMUX_ADDRESS": address, "FORCEMUX_KEY": str(keys / f"{name}.key")}

    def users_seen_by(name):
        status = json.loads(run("forcemux", "status", "--json", **holding(name)))
        return [session["user"] for session in status["sessions"]]

    with daemon.session(), endless_job(**holding("acme")) as job:
        wait_until(lambda: "(remote)" in user_times(daemon) or job.poll() is not None)
        assert [session["key"] for session in daemon.status()["sessions"]] == [None, "acme"]
        assert (users_seen_by("acme"), users_seen_by("rival")) == (["key acme"], [])
        assert len(labels_seen_by(GAMES, daemon)) == 1
        assert "acme" not in daemon.get("/metrics")[1]


def test_loopback_answers_to_its_own_names_alone(start):
    daemon = start()
    for host in "localhost", f"LOCALHOST:{daemon.port}", "127.0.0.1:80", "[::1]:9", os.uname()[1]:
        assert daemon.get("/status", Host=host)[0] == 200
    for host in "site.example", "localhost.site.example:9477", "127.0.0.1.site.example":
        for path in "/", "/status", "/metrics", "/healthz":
            code, text = daemon.get(path, Host=host)
            assert code == 421 and "Host header" in text
