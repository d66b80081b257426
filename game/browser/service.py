"""What a page may ask of the game."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.browser.calls import Json, Service
from game.browser.merging import add_parting_files, add_zip
from game.browser.parting import at_stake, parting_files
from game.browser.saves import Changes, Saves
from game.browser.session import Session
from game.engine.cartridge import Cartridge, extended
from game.engine.console import Console
from game.engine.program import Launch, Program
from game.errors import UserError
from game.level import Level
from game.levels import read_level
from game.levels.codes import parse_code
from game.replays.replay_format import REPLAY, REPLAY_HEADING
from game.screens.arcade import Arcade
from game.screens.practice import program_for
from game.storage.folder import data_folder
from game.storage.store import Store

SECONDS_BETWEEN_SAVES = 0.25


class GameService(Service):
    """Plays the stage that the page names, and keeps its saves."""

    def __init__(self) -> None:
        self._saves = Saves(data_folder())
        self._unsaved_seconds = 0.0
        self._at_stake: object = None

    def start(
        self, package: str, saves: Changes, partings: Sequence[dict[str, str]] = (), mod: str = ""
    ) -> Json:
        """Begin the stage in `package`, with the stored files and what closed pages have left.

        `mod` names a module whose `extend` changes the stage.
        """
        self._saves.take_in(saves)
        package, self._cartridge = self._load(package)
        self._wiring = import_module(f"{package}.wiring")
        if mod:
            changed = extended(self._cartridge, import_module(mod).extend)
            self._cartridge = changed.using(mod=mod.rpartition(".")[2])
            self._cartridge.insert()
        news = [
            add_parting_files({name: b64decode(text) for name, text in files.items()}, Store(print))
            for files in partings
        ]
        self._run(program_for(self._cartridge, Launch()))
        return {"news": " ".join(news).strip(), "saves": self._saves.changes()}

    def frame(self, seconds: float, events: Sequence[Sequence[Any]]) -> Json:
        """Return the next frame, and now and then the files that need storing."""
        frame = self._session.frame(seconds, events)
        self._unsaved_seconds += seconds
        stake = at_stake(self._program)
        if stake != self._at_stake and not self._session.console.inputs.dragging:
            files, self._at_stake = parting_files(self._program), stake
            frame["parting"] = {name: b64encode(data).decode() for name, data in files.items()}
        due = self._unsaved_seconds >= SECONDS_BETWEEN_SAVES
        if due or events or frame["idle"] or "parting" in frame:
            frame["saves"], self._unsaved_seconds = self._saves.changes(), 0.0
        if self._program.finished:  # A replay has been closed.
            self._run(program_for(self._cartridge, Launch()))
            frame["refit"] = True
        return frame

    def take_in(self, saves: Changes) -> None:
        """Accept what another tab has saved, so that the next save here adds to it."""
        self._saves.take_in(saves)
        self._store.refresh()

    def zip_saves(self) -> str:
        """Return the player's levels, replays, scores and settings as a zip, in base 64."""
        return b64encode(self._saves.zipped()).decode()

    def open_file(self, name: str, contents: str, sure: bool = False) -> str | None:
        """Play a level, watch a replay or load saves, given in base 64, and return a sentence.

        Return None if that would end a game, unless the player is `sure`.
        """
        data = b64decode(contents)
        if data.startswith(b"PK\3\4") or name.lower().endswith(".zip"):
            return add_zip(data, name, self._store)
        with TemporaryDirectory() as folder:
            path = Path(folder, Path(name).name)
            path.write_bytes(data)
            try:
                begin = self._watch(path) if _is_replay(path) else self._play(read_level(path))
            except UserError as error:
                raise UserError(str(error).replace(str(path), name)) from None
        return self._switch(begin, sure)

    def open_link(self, link: str, sure: bool = False) -> str | None:
        """Play the level whose code is in a link. The answer is like that of `open_file`."""
        return self._switch(self._play(parse_code(link)), sure)

    def _switch(self, begin: Callable[[], str], sure: bool) -> str | None:
        if self._program.unsaved:
            raise UserError("The level in the editor is not saved. Save it, or leave the editor.")
        if isinstance(self._program, Arcade) and self._program.playthrough and not sure:
            return None
        self._program.close()
        return begin()

    def _load(self, game: str) -> tuple[str, Cartridge]:
        """Return the package and the cartridge of the game that the page has named."""
        return game, import_module(f"{game}.wiring").CARTRIDGE

    @property
    def _program(self) -> Program:
        return self._session.console.program

    @property
    def _store(self) -> Store:
        return self._program.store if isinstance(self._program, Arcade) else Store(report=print)

    def _play(self, level: Level) -> Callable[[], str]:
        def begin() -> str:
            launch = Launch(level, self._store.settings.players)
            self._run(program_for(self._cartridge, launch))
            return f"Playing {level.name}."

        return begin

    def _watch(self, path: Path) -> Callable[[], str]:
        # Most games never need these.
        from game.replays.playback import Playback, check_mod
        from game.replays.proof import daily_proof
        from game.screens.replay_viewer import ReplayViewer

        check_mod(REPLAY_HEADING.load(path), self._cartridge)
        replay, tasks = REPLAY.load(path), self._wiring.TASKS
        if replay.stage != self._cartridge.stage:
            raise UserError(
                f"That replay is of stage {replay.stage}. Watch it with `tanks replay`."
            )

        def begin() -> str:
            playback = Playback(replay, self._cartridge, tasks.next_actions)
            verdict = f"This replay plays out as recorded. Its digest is {playback.run_to_end()}."
            self._run(ReplayViewer(replay, self._cartridge, tasks, self._store.settings))
            return f"{playback.complaint or verdict} {daily_proof(playback) or ''}".strip()

        return begin

    def _run(self, program: Program) -> None:
        self._session = Session(Console(self._cartridge, program))


def _is_replay(path: Path) -> bool:
    return b"tanchiki-replay" in path.read_bytes()[:200] or path.suffix.lower() == ".replay"
