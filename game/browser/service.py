"""What a page may ask of the game."""

import json
from base64 import b64decode, b64encode
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.browser.saves import Changes, Saves
from game.browser.session import Json, Session
from game.engine.cartridge import Cartridge
from game.engine.console import Console, program_for
from game.engine.program import Launch, Program
from game.errors import UserError
from game.levels import read_level
from game.storage.folder import data_folder

SECONDS_BETWEEN_SAVES = 0.25


class Service:
    """The worker calls its methods by name, with arguments and results in JSON."""

    def call(self, method: str, arguments: str) -> str:
        """Return `{"value": ...}`, or `{"refusal": sentence}` for something a person can mend."""
        try:
            reply = {"value": getattr(self, method)(*json.loads(arguments))}
        except UserError as error:
            reply = {"refusal": str(error)}
        return json.dumps(reply, allow_nan=False, separators=(",", ":"))


class GameService(Service):
    """Plays the stage that the page names, and keeps its saves."""

    def __init__(self) -> None:
        self._saves = Saves(data_folder())
        self._unsaved_seconds = 0.0

    def start(self, package: str, saves: Changes) -> None:
        """Begin the stage in `package`, with the files that the browser has stored."""
        self._saves.take_in(saves)
        self._wiring = import_module(f"{package}.wiring")
        self._cartridge: Cartridge = self._wiring.CARTRIDGE
        self._run(program_for(self._cartridge, Launch()))

    def frame(self, seconds: float, events: Sequence[Sequence[Any]]) -> Json:
        """Return the next frame, and now and then the files that need storing."""
        frame = self._session.frame(seconds, events)
        self._unsaved_seconds += seconds
        if events or frame["idle"] or self._unsaved_seconds >= SECONDS_BETWEEN_SAVES:
            frame["saves"], self._unsaved_seconds = self._saves.changes(), 0.0
        if self._session.console.program.finished:  # A replay has been closed.
            self._run(program_for(self._cartridge, Launch()))
            frame["restarted"] = True
        return frame

    def take_in(self, saves: Changes) -> None:
        """Accept what another tab has saved, so that the next save here adds to it."""
        self._saves.take_in(saves)

    def zip_saves(self) -> str:
        """Return the player's levels, replays, scores and settings as a zip, in base 64."""
        return b64encode(self._saves.zipped()).decode()

    def open_file(self, name: str, contents: str) -> str:
        """Play a level or watch a replay, given in base 64. Return a sentence about it."""
        with TemporaryDirectory() as folder:
            path = Path(folder, Path(name).name)
            path.write_bytes(b64decode(contents))
            try:
                return self._watch(path) if _is_replay(path) else self._play(path)
            except UserError as error:
                raise UserError(str(error).replace(str(path), name)) from None

    def _play(self, path: Path) -> str:
        level = read_level(path)
        self._replace(program_for(self._cartridge, Launch(level)))
        return f"Playing {level.name}."

    def _watch(self, path: Path) -> str:
        # Most games never need these.
        from game.replays.playback import Playback
        from game.replays.replay_format import REPLAY
        from game.screens.replay_viewer import ReplayViewer
        from game.storage.store import Store

        replay, tasks = REPLAY.load(path), self._wiring.TASKS
        if replay.stage != self._cartridge.stage:
            raise UserError(
                f"That replay is of stage {replay.stage}. Watch it with `tanks replay`."
            )
        playback = Playback(replay, self._cartridge, tasks.next_actions)
        digest = playback.run_to_end()
        self._replace(ReplayViewer(replay, self._cartridge, tasks, Store(report=print).settings))
        return playback.complaint or f"This replay plays out as recorded. Its digest is {digest}."

    def _replace(self, program: Program) -> None:
        old = self._session.console.program
        old.ask_to_quit()
        if not old.finished:
            raise UserError("The level in the editor is not saved. Deal with that first.")
        old.close()
        self._run(program)

    def _run(self, program: Program) -> None:
        self._session = Session(Console(self._cartridge, program))


def _is_replay(path: Path) -> bool:
    return b"tanchiki-replay" in path.read_bytes()[:200] or path.suffix.lower() == ".replay"
