"""New, open and save, with the questions that keep work from being lost."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.editor import level_file
from game.editor.brushes import ROUTE
from game.editor.dialogs import Choice, Menu, Show, mode_menu
from game.editor.fresh_levels import new_level
from game.editor.level_file import Document, Obstacle
from game.editor.prompt import Prompt
from game.editor.sizes import ask_size
from game.editor.workbench import Workbench
from game.errors import UserError
from game.level import Level
from game.levels import campaign
from game.levels.codes import parse_code
from game.levels.completing import setup_faults
from game.levels.limits import MAX_PASTED
from game.modes import MODES

UNTITLED = "Untitled"

Then = Callable[[], object]

WARNINGS = {
    Obstacle.CHANGED: "Something else has changed {} since it was opened here.",
    Obstacle.TAKEN: "There is already a level in {}.",
    Obstacle.FOREIGN: "{} is a Tiled map or cannot be read, so it will be left as it is.",
}


def _nothing() -> None:
    pass


class Filing:
    """Each step that needs an answer shows a dialog, and is told what to do `then`."""

    def __init__(self, bench: Workbench, document: Document, show: Show) -> None:
        self.document = document
        self._bench = bench
        self._show = show

    @property
    def unsaved(self) -> bool:
        return self._bench.level != self.document.level

    def when_safe(self, then: Then) -> None:
        """Do something that drops the level, but ask first if that would lose work."""
        if not self.unsaved:
            then()
            return
        choices = [
            Choice("Save them", partial(self.save, then)),
            Choice("Throw them away", then),
            Choice("Keep editing"),
        ]
        self._show(Menu("Unsaved changes", choices, f"{self._bench.level.name} has changes."))

    def rescue(self) -> str:
        """Keep unsaved work as a new file in the levels folder, when there is nobody to ask."""
        level = self._bench.level
        path = level_file.free_path(level_file.path_for(f"rescued {level.name}"))
        try:
            self.document.save(level, path)
        except UserError as error:
            return f"Your unsaved level could not be kept. {error}"
        return f"Your unsaved level is in {self.document.path}."

    def new(self) -> None:
        def begin(mode: str, cols: int, rows: int) -> None:
            self._begin(new_level(UNTITLED, cols, rows, mode))

        def choose_size(mode: str) -> None:
            if MODES[mode].has_sides:
                begin(mode, 26, 26)
            else:
                ask_size(f"New {mode.title()} level", (26, 26), partial(begin, mode), self._show)

        self._show(mode_menu("New level", choose_size))

    def open(self) -> None:
        paths = level_file.files_in(level_file.levels_folder())
        choices = [Choice(path.name, partial(self._open, path)) for path in paths]
        choices += [
            Choice("Copy one of the game's levels…", self.copy),
            Choice("Paste a code or a link…", self.ask_for_code),
        ]
        words = "" if paths else "You have not saved any levels yet."
        self._show(Menu("Open one of your levels", choices, words))

    def copy(self) -> None:
        def offer(mode: str) -> None:
            choices = []
            for level in campaign(mode):
                copy = replace(level, name=f"{level.name} copy")
                choices.append(Choice(f"{level.number:2} {level.name}", partial(self._begin, copy)))
            self._show(Menu(f"Copy from {mode.title()}", choices))

        self._show(mode_menu("Copy a level", offer))

    def ask_for_code(self) -> None:
        hint = "Ctrl+V pastes it."
        self._show(Prompt("A level's code or link", "", self.open_code, hint, MAX_PASTED))

    def open_code(self, pasted: str) -> None:
        self._begin(parse_code(pasted, draft=True))

    def _begin(self, level: Level) -> None:
        """Start work on a level that has no file yet."""
        self.when_safe(partial(self._load, Document(level)))

    def rename(self, then: Then = _nothing, title: str = "Name of the level") -> None:
        def accept(name: str) -> None:
            if not name:
                raise UserError("Type a name.")
            self._bench.level = replace(self._bench.level, name=name)
            then()

        self._show(Prompt(title, self._bench.level.name, accept))

    def save(self, then: Then = _nothing) -> None:
        if self.document.path is None and self._bench.level.name == UNTITLED:
            self.save_as(then)
        else:
            self._save_to(self.document.target(self._bench.level), then)

    def save_as(self, then: Then = _nothing) -> None:
        self.rename(partial(self._save_by_name, then), "Save among your levels as")

    def _save_by_name(self, then: Then) -> None:
        self._save_to(level_file.path_for(self._bench.level.name), then)

    def _save_to(self, path: Path, then: Then) -> None:
        obstacle = self.document.obstacle(path)
        if obstacle is None:
            self._write(path, then)
            return
        other = level_file.free_path(path)
        choices = [Choice(f"Keep both: save as {other.name}", partial(self._save_to, other, then))]
        if obstacle is not Obstacle.FOREIGN:
            choices.append(Choice("Replace it", partial(self._write, path, then)))
        words = WARNINGS[obstacle].format(path.name)
        self._show(Menu("That file is in use", [*choices, Choice("Cancel")], words))

    def _write(self, path: Path, then: Then) -> None:
        level = self._bench.level
        try:
            self.document.save(level, path)
        except UserError as error:
            choices = [
                Choice("Try again", partial(self._save_to, path, then)),
                Choice("Save among your levels…", partial(self.save_as, then)),
                Choice("Save somewhere else…", partial(self._ask_path, path, then)),
                Choice("Keep editing"),
            ]
            self._show(Menu("Not saved", choices, f"{error} Your level is still here."))
            return
        unfinished = any(setup_faults(level))
        self._bench.message = f"Saved {'an unplayable draft, ' if unfinished else ''}{path.name}"
        then()

    def _ask_path(self, failed: Path, then: Then) -> None:
        def accept(typed: str) -> None:
            try:
                path = Path(typed).expanduser().absolute()
                path = path / failed.name if path.is_dir() else path
            except (OSError, RuntimeError):
                raise UserError("That is not a place to save in.") from None
            self._save_to(path, then)

        self._show(Prompt("Folder or file to save in", "~", accept))

    def _open(self, path: Path) -> None:
        level_file.open_document(path)  # If it cannot be read, say so before asking about changes.
        # It is read again afterwards, because saving those changes may write this very file.
        self.when_safe(lambda: self._load(level_file.open_document(path, by_name=True)))

    def _load(self, document: Document) -> None:
        self.document = document
        self._bench.load(document.level)
        self.greet()

    def greet(self) -> None:
        """Say how the level's mode is made."""
        mode = MODES[self._bench.level.mode]
        if mode.has_sides:
            self._bench.message = "Both ends of an arena change alike."
        elif mode.has_convoys and not self._bench.level.routes:
            self._bench.choose(ROUTE)
            self._bench.message = "Draw the convoys' route first."
        elif mode.has_journey:
            self._bench.message = "Objects has enemies, keys, gates and more."
