"""The editor as a program: passes each tick to a dialog, a trial game or the workbench."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.actions import Button
from game.canvas import Canvas
from game.editor.checks import check
from game.editor.commands import Commands
from game.editor.dialogs import Dialog, notice
from game.editor.filing import UNTITLED, Filing
from game.editor.fresh_levels import new_level
from game.editor.level_file import Document, open_document
from game.editor.map_input import IGNORED_BUILD_KEY, MapInput
from game.editor.map_painter import draw_map
from game.editor.overview import draw_overview
from game.editor.playtest import Trial
from game.editor.prompt import Prompt
from game.editor.side_panel import Panel, read
from game.editor.status import draw_status
from game.editor.steering import Steering
from game.editor.view import MAP_AREA
from game.editor.workbench import Workbench
from game.engine.cartridge import Cartridge
from game.engine.keys import DEFENCE_BUTTONS
from game.engine.mouse import LEFT_BUTTON, inside
from game.engine.program import Inputs, Program
from game.errors import UserError
from game.geometry import Direction
from game.level import Level
from game.sound import SILENCE, ambience_of
from game.storage.settings import Settings

KEY_IN_HINT = re.compile(r" \(\S+\)")


class Editor(Program):
    """Edits the level in `path`, which need not exist yet, or else a new one.

    Without a path, levels are saved by name in the player's own levels folder. A file that
    cannot be read raises `LevelError`.
    """

    def __init__(
        self,
        cartridge: Cartridge,
        path: Path | None = None,
        settings: Settings | None = None,
        touch: bool = False,
    ) -> None:
        super().__init__()
        cartridge.insert()
        self.touch = touch
        settings = settings or Settings()
        self.adopt(settings)
        self._calm = settings.calm
        document = open_document(path) if path else Document(new_level(UNTITLED))
        self.cartridge = cartridge
        self.bench = Workbench(document.level)
        self.bench.message = (
            "Draw with a finger." if touch else "Draw with the mouse or Space. F1 for help."
        )
        self.filing = Filing(self.bench, document, self.show)
        self.verdict = check(document.level, cartridge)
        self.dialog: Dialog | None = None
        self.trial: Trial | None = None
        self.quitting = False
        """Whether it `finished` because the window is being closed, and was not just left."""
        self._input = MapInput(self.bench)
        self._steering = Steering()
        self._keys = Commands(self).by_key()
        self._panel = Panel(read(self.bench, self.verdict, unsaved=False), self._keys)
        self._slow_job: Callable[[], None] | None = None
        self._announced = False
        self.filing.greet()

    def show(self, dialog: Dialog) -> None:
        self._input.let_go()
        self.dialog = dialog

    def play(self, level: Level, players: int) -> None:
        self._input.let_go()
        self.trial = Trial(self.cartridge, level, players, self._calm)
        self.players = players

    def after_saying(self, message: str, job: Callable[[], None]) -> None:
        """Do something slow, but not until a frame has shown `message`."""
        self.bench.message, self._slow_job, self._announced = message, job, False

    def leave(self, quitting: bool = False) -> None:
        def finish() -> None:
            self.finished, self.quitting = True, quitting

        self.filing.when_safe(finish)

    def tick(self, inputs: Inputs) -> None:
        steps = self._steering.steps(inputs)
        # A key that a player has chosen to steer or fire with is not a shortcut as well.
        if not self.dialog:
            inputs = replace(inputs, keys=[key for key in inputs.keys if self._is_spare(key)])
        self.cues, self.ambience = [], SILENCE
        if self.trial:
            self.trial.tick(inputs)
            self.cues = self.trial.cues
            if self.trial.over:
                self.trial, self.players = None, 1
            elif not self.trial.paused:
                self.ambience = ambience_of(self.trial.match.world, self.players)
            return
        if inputs.keys or inputs.clicks or inputs.pressed or self._reaches_a_button(inputs):
            self.bench.message = ""
        try:
            self._work(inputs, steps)
        except UserError as error:
            self.show(notice("That did not work", str(error)))
        if self.dialog and self.dialog.closed:
            self.dialog = None
        if not (self.dialog or self.bench.stroke):
            self.bench.history.commit()
        if not self.bench.stroke and self.verdict.level != self.bench.level:
            if self.verdict.level.mode != self.bench.level.mode:
                self.bench.fit_brush()
            self.verdict = check(self.bench.level, self.cartridge)

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self.trial:
            self.trial.draw(canvas, blend, self.touch)
            return
        bench, panel, pointer = self.bench, self.panel, self._input.pointer
        hovered = None if self.dialog or bench.stroke else panel.button_at(pointer)
        pointing = pointer is None or inside(MAP_AREA, pointer) or bench.stroke is not None
        draw_map(canvas, bench, self.verdict, cursor=pointing and not self.dialog)
        panel.draw(canvas, hovered)
        # The verdict's level is the one from before the stroke, so the small map waits for its end.
        draw_overview(canvas, self.verdict.level, bench.view)
        hint = hovered.hint if hovered else ""
        draw_status(canvas, bench, self.verdict, KEY_IN_HINT.sub("", hint) if self.touch else hint)
        if self.dialog:
            self.dialog.draw(canvas)
        self._announced = True

    @property
    def panel(self) -> Panel:
        """The side panel, which is made again only when it has something else to show."""
        readings = read(self.bench, self.verdict, self.unsaved)
        if readings != self._panel.readings:
            self._panel = Panel(readings, self._keys)
        return self._panel

    @property
    def idle(self) -> bool:
        if self.trial:
            return self.trial.paused
        return not (self._steering.held or self._input.busy or self._slow_job)

    @property
    def unwritten(self) -> list[str]:
        return self.trial.match.world.unwritten if self.trial else []

    @property
    def unsaved(self) -> bool:
        return self.filing.unsaved

    @property
    def wants_drags(self) -> bool:
        return self.trial is None

    @property
    def wants_text(self) -> bool:
        return isinstance(self.dialog, Prompt)

    @property
    def pausable(self) -> bool:
        return self.trial is not None

    def warn(self, problem: str) -> None:
        self.bench.message = problem

    def lose_focus(self) -> None:
        self._input.let_go()
        if self.trial:
            self.trial.paused = True

    def ask_to_quit(self) -> None:
        self.trial, self.players, self._slow_job = None, 1, None
        self.leave(quitting=True)

    def close(self) -> str:
        return self.filing.rescue() if self.filing.unsaved and not self.finished else ""

    def _is_spare(self, key: str) -> bool:
        job = self.controls.job_of(key)
        return key == IGNORED_BUILD_KEY or job is None or job.button in DEFENCE_BUTTONS

    def _reaches_a_button(self, inputs: Inputs) -> bool:
        """Return whether the mouse has just come to a button, whose hint should then show."""
        button = self._panel.button_at(inputs.pointer)
        return button is not None and not inside(button.box, self._input.pointer)

    def _work(self, inputs: Inputs, steps: list[Direction]) -> None:
        if self._slow_job and self._announced:
            job, self._slow_job, self.bench.message = self._slow_job, None, ""
            job()
        elif self.dialog:
            self._input.pointer = inputs.pointer or self._input.pointer
            self.dialog.tick(inputs, steps)
        else:
            self._input.read_mouse(inputs)
            self._input.read_buttons(inputs, steps)
            for command in self._commands_in(inputs):
                if not (self.dialog or self.trial):
                    self._input.let_go()
                    command()

    def _commands_in(self, inputs: Inputs) -> list[Callable[[], object]]:
        keys = [key for key in inputs.keys if key in self._keys]
        if Button.PAUSE in inputs.pressed:
            keys.append("Escape")
        commands = [self._keys[key] for key in keys]
        if inputs.pasted:
            commands.append(partial(self.filing.open_code, inputs.pasted))
        if LEFT_BUTTON in inputs.clicks and (button := self._panel.button_at(self._input.pointer)):
            commands.append(button.run)
        return commands
