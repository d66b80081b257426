"""Screens that run another whole program: the editor, a replay, or the bot's game."""

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, plate
from game.engine.program import Inputs, Program
from game.geometry import Box, Point
from game.levels import campaign
from game.screen import PANEL_AREA, SCREEN
from game.screens.host import Host, Screen
from game.timing import TICKS_PER_SECOND

DEMO_TICKS = 30 * TICKS_PER_SECOND
SIGN = Box(PANEL_AREA.x + 2, 185, 66, 28)


class ProgramScreen(Screen):
    """Hands everything to a program until it has finished."""

    program: Program

    def __init__(self, host: Host, program: Program) -> None:
        super().__init__(host)
        self.program = program

    def tick(self, inputs: Inputs) -> None:
        self.program.controls = self.host.store.settings.controls
        self.program.tick(inputs)
        self.host.sounds += [cue.name for cue in self.program.cues]
        if self.program.finished:
            self.host.back()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.program.touch = self.host.touch
        self.program.draw(canvas, blend)

    @property
    def idle(self) -> bool:
        return self.program.idle

    def lose_focus(self) -> None:
        self.program.lose_focus()

    def may_quit(self) -> bool:
        self.program.ask_to_quit()
        return self.program.finished


class EditorScreen(ProgramScreen):
    """The level editor."""

    def __init__(self, host: Host) -> None:
        from game.editor import Editor  # Most games never need it.

        self.editor = Editor(host.cartridge, settings=host.store.settings, touch=host.touch)
        super().__init__(host, self.editor)

    def tick(self, inputs: Inputs) -> None:
        super().tick(inputs)
        if self.editor.quitting:
            self.host.finished = True


class Attract(ProgramScreen):
    """The bot plays, in silence, until someone touches the controls."""

    def __init__(self, host: Host, mode: str, number: int) -> None:
        from game.bots.autoplay import Autoplay  # The title shows sooner without.

        levels = campaign(mode)  # A mod may have put a shorter campaign in its place.
        level = levels[(number - 1) % len(levels)]
        self._game = Autoplay(host.cartridge, level, seed=number)
        super().__init__(host, self._game)
        self._game.match.world.calm = host.store.settings.calm

    def tick(self, inputs: Inputs) -> None:
        touched = inputs.keys or inputs.pressed or inputs.clicks or inputs.pad_buttons
        if touched or self.age > DEMO_TICKS or self._game.match.world.outcome:
            self.host.back()
        else:
            super().tick(inputs)

    def lose_focus(self) -> None:
        self.host.back()
        self.host.lose_focus()  # The title then rests, and starts no more games for nobody.

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        canvas.place(Point(0, 0), SCREEN)
        canvas.rect(SIGN.grown(1), palette.PANEL)
        plate(canvas, SIGN, palette.INK, palette.GOLD)
        centred_text(canvas, "DEMO", SIGN.centre.x, SIGN.y + 5, palette.GOLD)
        centred_text(canvas, "Press fire", SIGN.centre.x, SIGN.y + 16, palette.WHITE)
