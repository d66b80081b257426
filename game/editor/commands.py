"""What each key, panel button and menu entry does."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from game.editor.brushes import PICKER_KEY
from game.editor.checks import Verdict, check
from game.editor.dialogs import Choice, Dialog, Menu, notice
from game.editor.enemy_queue import Roster
from game.editor.filing import Filing
from game.editor.help import Help
from game.editor.level_settings import LevelSettings
from game.editor.picker import Picker
from game.editor.recycling import Bin
from game.editor.report import Report
from game.editor.side_panel import EYEDROPPER, TOOL_KEYS
from game.editor.wave_list import WaveList
from game.editor.workbench import Workbench
from game.engine.cartridge import Cartridge
from game.errors import UserError
from game.geometry import Direction
from game.level import Level
from game.levels import format_level, parse_level
from game.levels.codes import code_for
from game.levels.completing import Problem, setup_faults
from game.modes import MODES

PAGE_TILES = 24
PAGE_KEYS = {
    "PageUp": Direction.UP,
    "PageDown": Direction.DOWN,
    "Home": Direction.LEFT,
    "End": Direction.RIGHT,
}


class Commanded(Protocol):
    """What the commands need of the editor."""

    cartridge: Cartridge
    bench: Workbench
    filing: Filing
    verdict: Verdict
    touch: bool
    to_copy: str

    def show(self, dialog: Dialog) -> None: ...
    def play(self, level: Level, players: int) -> None: ...
    def after_saying(self, message: str, job: Callable[[], None]) -> None: ...
    def leave(self) -> None: ...


class Commands:
    def __init__(self, editor: Commanded) -> None:
        self._editor = editor
        self._bench = editor.bench
        self._filing = editor.filing
        self._show = editor.show
        self._settings = LevelSettings(editor.filing, editor.bench, editor.show)

    def by_key(self) -> dict[str, Callable[[], object]]:
        bench, filing = self._bench, self._filing
        return {
            **{key: partial(bench.choose_by_key, key) for key in "1234567890"},
            **{key: partial(bench.use, tool) for tool, key in TOOL_KEYS.items()},
            **{key: partial(bench.step, way, PAGE_TILES) for key, way in PAGE_KEYS.items()},
            **dict.fromkeys(("X", "Delete", "Backspace"), self.erase),
            **dict.fromkeys(("F1", "H"), self.help),
            PICKER_KEY: self.picker,
            "Q": partial(bench.next_brush, -1),
            "I": bench.pick,
            EYEDROPPER: bench.switch_picking,
            # A browser keeps Tab and Ctrl+N for itself, so each has a second key.
            **dict.fromkeys(("T", "Tab"), bench.switch_size),
            **dict.fromkeys(("F4", "Ctrl+N"), filing.new),
            "M": bench.next_mirror,
            "G": bench.switch_grid,
            "Ctrl+Z": self.undo,
            "Ctrl+Y": self.redo,
            "Ctrl+S": filing.save,
            "Ctrl+O": filing.open,
            "F2": filing.rename,
            "F3": self._settings.resize,
            "K": self._settings.offer,
            "U": self.share,
            "N": self.enemies,
            "C": self.check,
            "P": self.play,
            "Escape": self.menu,
        }

    def menu(self) -> None:
        filing = self._filing
        choices = [
            Choice("Play", self.play, "P"),
            Choice("Play with two", partial(self.play, 2)),
            Choice("Undo", self.undo, "Ctrl+Z"),
            Choice("Tools…", self.tools),
            *self._enemies_choice(),
            Choice("Settings…", self._settings.offer, "K"),
            Choice("Check", self.check, "C"),
            Choice("Save", filing.save, "Ctrl+S"),
            Choice("Save as…", filing.save_as),
            Choice("New…", filing.new, "F4"),
            Choice("Open…", filing.open, "Ctrl+O"),
            Choice("Share", self.share, "U"),
            Choice("Delete a level…", Bin(self._bench, self._show).offer),
            Choice("Help", self.help, "F1"),
            Choice("Leave the editor", self._editor.leave),
        ]
        self._offer("Level editor", choices)

    def tools(self) -> None:
        """Offer the panel's tools to someone who has only a gamepad."""
        bench = self._bench
        choices = [
            *(
                Choice(tool.title(), partial(bench.use, tool), key)
                for tool, key in TOOL_KEYS.items()
            ),
            Choice("More brushes…", self.picker, PICKER_KEY),
            Choice("Eyedropper", bench.pick, "I"),
            Choice("Other brush size", bench.switch_size, "T"),
            Choice("Next mirror", bench.next_mirror, "M"),
            Choice("Grid on or off", bench.switch_grid, "G"),
            Choice("Redo", self.redo, "Ctrl+Y"),
        ]
        self._offer("Tools", choices)

    def _offer(self, title: str, choices: list[Choice]) -> None:
        keyless = [choice._replace(note="") for choice in choices]
        self._show(Menu(title, keyless if self._editor.touch else choices))

    def help(self) -> None:
        self._show(Help(self._editor.touch))

    def erase(self) -> None:
        self._bench.press(erase=True)
        self._bench.release()

    def undo(self) -> None:
        self._bench.message = "" if self._bench.history.can_undo else "Nothing to undo."
        self._bench.history.undo()

    def redo(self) -> None:
        self._bench.message = "" if self._bench.history.can_redo else "Nothing to redo."
        self._bench.history.redo()

    def picker(self) -> None:
        self._show(Picker(self._bench))

    def waves(self) -> None:
        self._show(WaveList(self._bench, self._editor.touch, self._show))

    def roster(self) -> None:
        self._show(Roster(self._bench, self._editor.touch))

    def enemies(self) -> None:
        """Open whatever says who the players will meet in this mode."""
        choices = self._enemies_choice()
        (choices[0].run if choices else self._settings.offer)()

    def _enemies_choice(self) -> list[Choice]:
        mode, choices = MODES[self._bench.level.mode], []
        if mode.has_convoys:
            choices.append(Choice("Waves…", self.waves))
        if mode.has_queue:
            choices.append(Choice("Enemies…", self.roster))
        if mode.has_journey:
            choices.append(Choice("Objects…", self.picker))
        if choices:
            choices[0] = choices[0]._replace(note="N")
        return choices

    def share(self) -> None:
        if any(setup_faults(self._bench.level)):
            self._report("It cannot be shared yet")
            return
        self._editor.to_copy = code_for(self._bench.level)
        words = (
            "Paste it in a message to a friend. They can open it with Ctrl+V in the editor. "
            "From the site it is a link, which they can simply click."
        )
        self._show(notice("Copied to the clipboard", words))

    def play(self, players: int = 1) -> None:
        if any(setup_faults(self._bench.level)):
            self._report("It cannot start yet")
            return
        # The reader fills in what a draft may lack, so play what the game would read.
        level = parse_level(format_level(self._bench.level))
        if players > len(level.starts):
            raise UserError("There is no room for player 2 to start.")
        self._editor.play(level, players)

    def check(self) -> None:
        if self._editor.verdict.thorough or self._editor.verdict.unwritten:
            self._report()
        else:
            self._editor.after_saying("Searching the paths of a large map…", self._report)

    def _report(self, title: str = "What would spoil it") -> None:
        editor = self._editor
        if not editor.verdict.thorough or editor.verdict.level != self._bench.level:
            editor.verdict = check(self._bench.level, editor.cartridge, however_large=True)
        if editor.verdict.problems:
            self._show(Report(title, editor.verdict.problems, self._go_to))
        elif task := editor.verdict.unwritten:
            self._show(notice("Not checked", f"Paths cannot be searched until you write {task}."))
        else:
            self._show(notice("Playable", "Nothing was found that would spoil this level."))

    def _go_to(self, problem: Problem) -> None:
        self._bench.message = problem.sentence
        if problem.place:
            self._bench.look_at(problem.place.centre)
