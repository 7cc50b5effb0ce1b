"""The dashboard, in headless Chromium against a real daemon."""

import re
import signal

import pytest
from browser import Browser
from stage import STEP, wait_until, worker_taken_away

LABEL = "<img src=x onerror=\"document.title='broken'\"></td><script>fail()</script>&amp;"
# How many of a plot's pixels are blue, as the first line is and the axes are not.
BLUE_PIXELS = """[...document.querySelectorAll('canvas')].map((canvas) => {
    const {data} = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, at) => at % 4 == 0 && data[at + 2] > red + 100).length;
})"""


@pytest.fixture
def browser(folder):
    browser = Browser(folder / "profile")
    yield browser
    browser.close()
    assert browser.happened("Runtime.exceptionThrown") == []


def test_it_shows_a_session_at_work_and_its_label_as_text(start, browser):
    daemon = start()
    origin = f"http://127.0.0.1:{daemon.port}/"
    with daemon.session(label=LABEL.encode(), rank_known=True, rank=7) as session:
        browser.call("Page.navigate", url=origin)
        wait_until(lambda: browser.text("#sessions td:last-child"))
        assert browser.text("#sessions td:last-child") == LABEL
        assert browser.text("#sessions td:nth-child(3)") == "7"
        assert browser.value("document.querySelectorAll('img, td script').length") == 0
        assert browser.value(BLUE_PIXELS)[1] == 0, "there is a latency before any step"

        def shows_work():
            session.step(**STEP)
            rate, latency = browser.text("#rate"), browser.text("#latency")
            return re.search("[1-9]", rate) and latency.endswith("s")

        wait_until(lambda: shows_work() and all(browser.value(BLUE_PIXELS)))
        assert daemon.status()["sessions"][0]["user"] in browser.text("#devices .legend")

    urls = {event["request"]["url"] for event in browser.happened("Network.requestWillBeSent")}
    assert urls - {"data:,"} == {origin, origin + "status"}
    backgrounds = set()
    for scheme in "light", "dark":
        browser.prefer(scheme)
        backgrounds.add(browser.value("getComputedStyle(document.body).backgroundColor"))
    assert len(backgrounds) == 2


def test_it_tells_of_a_dead_device_and_of_a_daemon_that_does_not_answer(start, browser, programs):
    def await_health(verdict):
        wait_until(lambda: browser.text("#health") == verdict)

    daemon = start(command=[programs / "forcemuxd"])
    browser.call("Page.navigate", url=f"http://localhost:{daemon.port}/")
    await_health("healthy")
    with worker_taken_away(daemon, programs):
        await_health("1 of 1 devices down")
        assert "Last fault" in browser.text("#devices .fault")

    daemon.process.send_signal(signal.SIGSTOP)
    try:
        await_health("unreachable")
    finally:
        daemon.process.send_signal(signal.SIGCONT)
    assert "does not answer" in browser.text("#alarm:not([hidden])")
    assert browser.text("#rate") == "–"

    daemon.stop()
    start(status=f"127.0.0.1:{daemon.port}")
    await_health("healthy")
    assert browser.text("#alarm:not([hidden])") == ""
