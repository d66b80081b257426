"""Let the teacher play students' mods in a browser, whose sandbox keeps the code from their files.

Browsers run Python only from a server. This one has nothing but the games, and no files.
"""

import contextlib
import mimetypes
import secrets
import sys
import webbrowser
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from course.curriculum.own_files import worked_on
from course.grading.marks.grades import Grade
from course.grading.reports.pages import templates
from course.sharing.web import player_files, web_page
from game.errors import UserError

HEADERS = {
    # A game can fetch nothing from elsewhere, and is not told the address of the list of names.
    "Content-Security-Policy": "default-src 'self' blob: data: 'unsafe-inline' 'unsafe-eval'; "
    "form-action 'none'",
    "Referrer-Policy": "no-referrer",
}
TYPES = {"js": "text/javascript", "mjs": "text/javascript", "wasm": "application/wasm"}
"""Windows may have others on record for these, and browsers insist."""


class ModServer(ThreadingHTTPServer):
    """Serves to this computer alone. `url` lists the students."""

    def __init__(self, grades: Sequence[Grade], subtitle: str) -> None:
        games = [
            (grade, files) for grade in grades if not grade.group and (files := mods_of(grade))
        ]
        if not games:
            raise UserError("Nobody has handed in a mod or a workshop that is graded here.")
        # No address can be guessed, so one student's code cannot read another's.
        names = [f"{secrets.token_hex(8)}.html" for _ in games]
        self.files = player_files()
        for name, (grade, files) in zip(names, games, strict=True):
            self.files[name] = web_page(files, grade.name).encode()
        links = [(name, grade) for name, (grade, _) in zip(names, games, strict=True)]
        start = f"{secrets.token_hex(8)}.html"
        page = templates(subtitle=subtitle).get_template("mods.html")
        self.files[start] = page.render(links=links).encode()
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/{start}"


def play_mods(grades: Sequence[Grade], subtitle: str) -> None:
    """Open the list of mods in a browser, and serve them until Ctrl-C."""
    with ModServer(grades, subtitle) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"\nPlay the mods at {server.url}\nCtrl-C here stops that.", file=sys.stderr)
        webbrowser.open(server.url)
        server.serve_forever()


def mods_of(grade: Grade) -> Mapping[str, bytes]:
    """Return a student's mods. They are played on the course's own stages, as they are checked."""
    return {
        f"{result.unit.folder}/{name}": data
        for result in grade.results
        if result.unit.manifest.plays_as == "mod"
        and worked_on(result.unit, files := grade.submission.stages.get(result.stage, {}))
        for name, data in files.items()
    }


class _Handler(BaseHTTPRequestHandler):
    server: ModServer

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/")
        if name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        kind = TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Length", str(len(self.server.files[name])))
        for header, value in {
            **HEADERS,
            "Content-Type": kind or "application/octet-stream",
        }.items():
            self.send_header(header, value)
        self.end_headers()
        self.wfile.write(self.server.files[name])

    def log_message(self, *words: object) -> None:
        """Keep the terminal for the run's report."""
