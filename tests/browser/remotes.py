"""Firefox and WebKit as a system installs them. Playwright can drive only its own builds of these.

Firefox speaks WebDriver BiDi and WebKit plain WebDriver. Both take input in the same form.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, build_opener

import psutil
import websocket

PROGRAMS = {"firefox": ("firefox-esr", "firefox"), "webkit": ("WebKitWebDriver",)}
SECONDS = 180
ENTER, CONTROL, UP = "\ue007", "\ue009", "\ue013"


def find(browser):
    return next(filter(None, map(shutil.which, PROGRAMS[browser])), None)


def wait_for(condition, about):
    deadline = time.monotonic() + SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {about}"
        time.sleep(0.1)
    return result


@contextmanager
def running(*command, **options):
    process = psutil.Popen(command, text=True, **options)
    try:
        yield process
    finally:
        for each in [*process.children(recursive=True), process]:
            with suppress(psutil.NoSuchProcess):
                each.terminate() if command[0] == "Xvfb" else each.kill()
        process.communicate()


class Remote:
    """A browser with one tab. A subclass has `goto`, `run` and `perform`."""

    def until(self, script):
        return wait_for(lambda: self.run(script), script)

    def keys(self, *steps):
        """Each step is `keyDown` or `keyUp`, and a key."""
        actions = [{"type": kind, "value": key} for kind, key in steps]
        self.perform([{"type": "key", "id": "keyboard", "actions": actions}])

    def type(self, text):
        self.keys(*((kind, key) for key in text for kind in ("keyDown", "keyUp")))

    def control(self, key):
        self.keys(("keyDown", CONTROL), ("keyDown", key), ("keyUp", key), ("keyUp", CONTROL))

    def press(self, label):
        x, y = self.until(f"""(() => {{
            const named = (button) => (button.ariaLabel ?? button.textContent).includes({label!r});
            const button = [...document.querySelectorAll("button")].find(named);
            button?.scrollIntoView({{ block: "center" }});
            const box = button?.getBoundingClientRect();
            return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        }})()""")
        actions = [{"type": "pointerMove", "x": x, "y": y}]
        actions += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.perform([{"type": "pointer", "id": "mouse", "actions": actions}])


class Firefox(Remote):
    def __init__(self, address):
        self._socket = websocket.create_connection(
            f"{address}/session", SECONDS, suppress_origin=True, http_no_proxy=["127.0.0.1"]
        )
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, script):
        expression = f"(async () => JSON.stringify((await ({script})) ?? null))()"
        target = {"context": self._tab}
        reply = self._ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, actions):
        self._ask("input.performActions", context=self._tab, actions=actions)


class WebKit(Remote):
    def __init__(self, address):
        self._address = f"{address}/session"
        self._address += "/" + self._ask("", capabilities={})["sessionId"]

    def _ask(self, path, **params):
        direct = build_opener(ProxyHandler({}))
        with direct.open(self._address + path, json.dumps(params).encode(), SECONDS) as reply:
            return json.load(reply)["value"]

    def goto(self, url):
        self._ask("/url", url=url)

    def run(self, script):
        return self._ask("/execute/sync", script=f"return ({script})", args=[])

    def perform(self, actions):
        self._ask("/actions", actions=actions)


@contextmanager
def firefox(folder):
    # With no names looked up, it can reach nothing but the test's own server.
    settings = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'
    (folder / "user.js").write_text(settings, encoding="utf-8")
    command = [find("firefox"), "--headless", "--profile", folder, "--remote-debugging-port=0"]
    log = folder / "log.txt"
    with log.open("wb") as file, running(*command, stdout=file, stderr=file):
        listening = wait_for(lambda: re.search(r"(ws://\S+)\s", log.read_text("utf-8")), "Firefox")
        yield Firefox(listening[1])


@contextmanager
def webkit(folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    with running("Xvfb", "-displayfd", "1", stdout=subprocess.PIPE) as screen:
        display = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(folder)}
        with running(find("webkit"), f"--port={port}", env=os.environ | display) as driver:
            wait_for(driver.net_connections, "WebKitWebDriver")
            yield WebKit(f"http://127.0.0.1:{port}")
