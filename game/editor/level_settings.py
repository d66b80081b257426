"""The menu of all that is true of the whole level: its name, mode and size, and its rules."""

from dataclasses import replace
from functools import partial

from game.drawing import shortened
from game.editor import map_changes
from game.editor.dialogs import Choice, Menu, Show, mode_menu
from game.editor.enemy_queue import FASTEST_PACE
from game.editor.filing import Filing
from game.editor.fresh_levels import in_mode, settings_for
from game.editor.prompt import Prompt
from game.editor.sizes import ask_size
from game.editor.workbench import Workbench
from game.errors import UserError
from game.level import OWN_SETTINGS
from game.levels.limits import Fault
from game.levels.words import number_between, parse_own_setting
from game.modes import MODES

VALUE_LENGTH = 22
ONE_OF = "Use one of: "
"""A setting whose check asks for this gets a menu."""


class LevelSettings:
    def __init__(self, filing: Filing, bench: Workbench, show: Show) -> None:
        self._filing = filing
        self._bench = bench
        self._show = show

    def offer(self) -> None:
        level = self._bench.level
        cols, rows = map_changes.size_of(level)
        own = dict.fromkeys([*settings_for(level.mode), *dict(level.settings)])
        choices = [
            Choice("Name", partial(self._filing.rename, self.offer), level.name),
            Choice("Mode", self._ask_mode, level.mode.title()),
            Choice("Map size", self.resize, f"{cols}×{rows}"),
            Choice("Number", self._ask_number, str(level.number)),
            *(Choice(n.title(), partial(self._ask, n), level.setting(n) or "usual") for n in own),
        ]
        fitted = [each._replace(note=shortened(each.note, VALUE_LENGTH)) for each in choices]
        self._show(Menu("Settings of this level", [*fitted, Choice("Done")]))

    def resize(self) -> None:
        bench = self._bench
        now = map_changes.size_of(bench.level)
        if MODES[bench.level.mode].has_sides:
            raise UserError("An arena keeps its size, so that its two ends stay alike.")

        def accept(cols: int, rows: int) -> None:
            bench.level = map_changes.resized(bench.level, cols, rows)
            if cols < now[0] or rows < now[1]:
                bench.message = "Undo brings back what was cut off."

        ask_size(f"Map size, now {now[0]}×{now[1]}", now, accept, self._show)

    def _ask_mode(self) -> None:
        def accept(mode: str) -> None:
            if mode != self._bench.level.mode:
                self._bench.level = in_mode(self._bench.level, mode)
                self._filing.greet()

        words = "What the new mode has no use for is dropped. Undo brings it back."
        self._show(mode_menu("Mode", accept, words))

    def _ask_number(self) -> None:
        def accept(typed: str) -> None:
            try:
                number_between(1, FASTEST_PACE)(typed)
            except ValueError as error:
                raise UserError(str(error)) from None
            self._bench.level = replace(self._bench.level, number=int(typed))
            self.offer()

        hint = "Enemies are as quick to attack as on the campaign's level of this number."
        self._show(Prompt("Number", str(self._bench.level.number), accept, hint))

    def _ask(self, name: str) -> None:
        def accept(typed: str) -> None:
            level = self._bench.level
            try:
                texts = dict(level.settings) | {name: typed and parse_own_setting(name, typed)}
            except Fault as fault:
                raise UserError(str(fault)) from None
            settings = tuple((each, texts[each]) for each in OWN_SETTINGS if texts.get(each))
            self._bench.level = replace(level, settings=settings)
            self.offer()

        advice = _advice(name)
        if advice.startswith(ONE_OF):
            values = advice.removeprefix(ONE_OF).removesuffix(".").split(", ")
            choices = [Choice(value, partial(accept, value)) for value in values]
            self._show(Menu(name.title(), [Choice("usual", partial(accept, "")), *choices]))
        else:
            hint = f"{advice} Leave it empty for the usual.".strip()
            self._show(Prompt(name.title(), self._bench.level.setting(name), accept, hint))


def _advice(name: str) -> str:
    """Return what a setting's own check asks for, when it is given nothing."""
    try:
        OWN_SETTINGS[name]("")
    except ValueError as error:
        return str(error) if str(error).startswith("Use ") else ""
    return ""
