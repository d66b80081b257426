"""The pause, from which a level can be restarted and a game can be left."""

from collections.abc import Callable
from functools import partial

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, plate
from game.engine.program import Inputs
from game.geometry import Box
from game.look.debug import STEP_KEY, draw_pause_note
from game.scenes import Signal
from game.screen import FIELD_AREA
from game.screens.host import Host
from game.screens.level_scenes import draw_level, read_spare_keys, wants_pause
from game.screens.menu import ROW, Item, Menu, column
from game.screens.options import OptionsPage
from game.screens.playthrough import Playthrough
from game.screens.question import Question
from game.screens.scored_run import ScoredRun

MIDDLE = FIELD_AREA.centre.x
FIRST = Box(MIDDLE - 50, 80, 100, ROW)


class Paused(Menu):
    """Nothing in the world moves, so no timer runs. Whatever would lose anything asks first."""

    wraps = False  # A partner who has not noticed the pause is still driving and firing.

    def __init__(self, host: Host, playthrough: Playthrough) -> None:
        super().__init__(host)
        self._playthrough = playthrough
        self._run = playthrough if isinstance(playthrough, ScoredRun) else None
        host.sounds.append("pause")

    def items(self) -> list[Item]:
        host, run = self.host, self._run
        choices: dict[str, Callable[[], None]] = {
            "Carry on": self.go_back,
            "Restart level": self._ask_to_restart,
            "Options": lambda: host.open(OptionsPage(host)),
            **({"Save and leave": partial(self._leave, run)} if run else {}),
            "End game": self._ask_to_end,
        }
        return column(FIRST, choices)

    def _ask_to_restart(self) -> None:
        host, run = self.host, self._run
        if run and not run.may_restart:
            host.store.report("A restart costs a life, and you have none to spare.")
            return
        free = not run or run.restart_is_free
        why = (
            "The level begins again."
            if free
            else "It costs a life, and those that you have lost here stay lost."
        )
        restart = partial(host.signal, Signal.AGAIN)
        host.open(Question(host, "RESTART?", why, "Yes, restart", restart))

    def _leave(self, run: ScoredRun) -> None:
        run.leaving = True
        self.host.signal(Signal.QUIT)

    def _ask_to_end(self) -> None:
        why = "Your score counts, but the run is over." if self._run else "It cannot be resumed."
        self.host.open(Question(self.host, "END THE GAME?", why, "Yes, end it", self._end))

    def _end(self) -> None:
        if self._run:
            self._run.given_up = True
            self._run.place_bookmark()
        self.host.signal(Signal.QUIT)

    def go_back(self) -> None:
        self.host.signal(Signal.DONE)

    def tick(self, inputs: Inputs) -> None:
        playthrough, all_keys = self._playthrough, inputs.keys
        read_spare_keys(playthrough, inputs)
        if wants_pause(inputs, playthrough.world):
            self.go_back()
        elif STEP_KEY in inputs.keys and not playthrough.world.outcome:
            playthrough.tick(inputs.actions)
        elif not playthrough.debug.grid:
            inputs.keys = all_keys
            super().tick(inputs)

    def draw(self, canvas: Canvas, blend: float) -> None:
        draw_level(canvas, self._playthrough, 1.0)
        if self._playthrough.debug.grid:
            draw_pause_note(canvas)
        else:
            super().draw(canvas, blend)

    def draw_page(self, canvas: Canvas) -> None:
        canvas.shade(FIELD_AREA, palette.INK, 0.5)
        bottom = self.items()[-1].box.bottom + 9
        plate(canvas, Box(MIDDLE - 60, 48, 120, bottom - 48), palette.INK, palette.SLATE)
        centred_text(canvas, "PAUSED", MIDDLE, 57, palette.GOLD, size=2)
