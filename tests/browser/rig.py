"""Serves the built site under a sub-path on loopback, and opens it in Chromium."""

import os
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/school/tanchiki/"
NEVER_ANSWERED = "never-answered"
CHROMIUM_VARIABLE = "TANCHIKI_CHROMIUM"
CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")

DESKTOP = {"viewport": {"width": 1280, "height": 900}}
PHONE = {
    "viewport": {"width": 390, "height": 750},
    "device_scale_factor": 3,
    "is_mobile": True,
    "has_touch": True,
}


def find_chromium():
    names = [os.environ[CHROMIUM_VARIABLE]] if CHROMIUM_VARIABLE in os.environ else CHROMIUM_NAMES
    return next(filter(None, map(shutil.which, names)), None)


class Handler(SimpleHTTPRequestHandler):
    """A server with no special headers. It does not even know what WebAssembly is."""

    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/octet-stream",
    }

    def do_GET(self):
        self.server.asked.append(self.path)
        if self.path.endswith(NEVER_ANSWERED):
            self.server.closed.wait()
        if not self.path.startswith(SUB_PATH) or any(n in self.path for n in self.server.missing):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        return super().do_GET()

    def log_message(self, *args):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.asked = []
        self.missing = []
        self.closed = threading.Event()

    def handle_error(self, request, client_address):
        pass  # A page that is closed hangs up on its downloads.


@contextmanager
def serving(folder):
    with Server(folder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.closed.set()
            server.shutdown()


def launch_options():
    """No host but loopback can be reached, from a page or a worker."""
    arguments = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    return {"executable_path": find_chromium(), "args": arguments}


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        yield browser
