"""Drives headless Chromium through its DevTools pipe."""

import json
import subprocess
from pathlib import Path
from typing import Any


class Browser:
    def __init__(self, profile: Path) -> None:
        # The pipe is descriptors 3 and 4. Chromium's sandbox does not run as root.
        shell = ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh"]
        options = ["--no-sandbox", "--remote-debugging-pipe", f"--user-data-dir={profile}"]
        self.process: Any = subprocess.Popen(
            [*shell, "chromium-headless-shell", "--disable-gpu", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self.events: list[Any] = []
        self.unread = b""
        self.tab: dict[str, str] = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.tab = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in "Network", "Runtime":
            self.call(f"{domain}.enable")

    def close(self) -> None:
        """Chromium ends when its pipe closes."""
        self.process.communicate()

    def next_message(self) -> Any:
        while b"\0" not in self.unread:
            part = self.process.stdout.read1()
            assert part, "Chromium has ended"
            self.unread += part
        message, _, self.unread = self.unread.partition(b"\0")
        return json.loads(message)

    def call(self, method: str, **parameters: Any) -> Any:
        request = {"id": 1, "method": method, "params": parameters} | self.tab
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        self.process.stdin.flush()
        while "id" not in (message := self.next_message()):
            self.events.append(message)
        assert "error" not in message, message
        return message["result"]

    def value(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def text(self, selector: str) -> str:
        return self.value(f"document.querySelector({selector!r})?.textContent ?? ''")

    def happened(self, method: str) -> list[Any]:
        return [event["params"] for event in self.events if event["method"] == method]

    def prefer(self, scheme: str) -> None:
        feature = {"name": "prefers-color-scheme", "value": scheme}
        self.call("Emulation.setEmulatedMedia", features=[feature])
