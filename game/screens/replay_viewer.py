"""Watching a replay."""

from game import palette
from game.canvas import Canvas
from game.drawing import banner, centred_text, plate, right_text
from game.engine.attempts import Attempts
from game.engine.cartridge import Cartridge
from game.engine.mouse import clicked
from game.engine.program import Inputs, Program
from game.geometry import Box, Direction, Point
from game.look.debug import STEP_KEY, DebugView
from game.replays.playback import Playback
from game.replays.tape import Replay
from game.screen import FIELD_AREA, PANEL_AREA, SCREEN
from game.screens.decoration import notice
from game.screens.menu_keys import Command, Verb, commands
from game.screens.tasks import Tasks
from game.sound import audible_events, cues_for
from game.storage.settings import Settings
from game.timing import TICKS_PER_SECOND

SPEEDS = (1, 2, 4, 8)
BAR = Box(PANEL_AREA.x, 185, PANEL_AREA.w, 31)
"""At the foot of the side panel, where it hides nothing of the field."""
CONTROLS: dict[Command, tuple[str, Box]] = {
    Verb.CHOOSE: ("▶", Box(218, 186, 15, 14)),
    Direction.LEFT: ("«", Box(233, 186, 12, 14)),
    Direction.RIGHT: ("»", Box(257, 186, 12, 14)),
    Verb.BACK: ("✗", Box(271, 186, 15, 14)),
    Direction.UP: ("▲", Box(218, 200, 12, 14)),
    Direction.DOWN: ("▼", Box(241, 200, 12, 14)),
}
"""The mark on the bar that does the same as each key."""


class ReplayViewer(Program):
    """Left and right change the speed, up and down the level. Fire pauses, and Escape leaves."""

    def __init__(
        self, replay: Replay, cartridge: Cartridge, tasks: Tasks, settings: Settings
    ) -> None:
        super().__init__()
        self.adopt(settings)
        self.paused = False
        self._attempt = Attempts()
        self.playback = Playback(
            replay, cartridge, lambda tape: self._attempt(tasks.next_actions, tape)
        )
        self._choose_cues = tasks.choose_cues
        self._calm = settings.calm
        self._debug = DebugView()
        self._gear = 0

    @property
    def idle(self) -> bool:
        return self.paused or self.playback.finished

    @property
    def unwritten(self) -> list[str]:
        return self._attempt.unwritten + self.playback.match.world.unwritten

    def lose_focus(self) -> None:
        self.paused = True

    def tick(self, inputs: Inputs) -> None:
        self._debug.read_keys(inputs.keys)
        tapped = [command for command, (_, box) in CONTROLS.items() if clicked(inputs, box)]
        pause: list[Command] = [Verb.CHOOSE] if inputs.pause else []
        for command in tapped or commands(inputs) or pause:
            self._obey(command)
        sounds: list[str] = []
        for _ in range(int(STEP_KEY in inputs.keys) if self.paused else SPEEDS[self._gear]):
            if not self.playback.finished:
                self.playback.tick()
                sounds += audible_events(self.playback.match.world)
        self.cues = self._attempt(cues_for, sounds, self._choose_cues) or []

    def _obey(self, command: Command) -> None:
        playback = self.playback
        if command is Verb.BACK or (command is Verb.CHOOSE and playback.finished):
            self.finished = True
        elif not isinstance(command, Direction):
            self.paused = not self.paused
        elif command.dx:
            self._gear = min(max(self._gear + command.dx, 0), len(SPEEDS) - 1)
        elif playback.finished:
            playback.go_to(0)
        elif playback.index + command.dy < len(playback.replay.reels):
            playback.go_to(max(0, playback.index + command.dy))

    def draw(self, canvas: Canvas, blend: float) -> None:
        playback = self.playback
        playback.match.world.calm = self._calm
        playback.match.world.touch = self.touch
        playback.match.draw(canvas, blend, self._debug.shapes, self._debug.draw)
        canvas.place(Point(0, 0), SCREEN)
        self._draw_bar(canvas)
        if playback.finished:
            hint = "✗: leave   ▲: watch again" if self.touch else "Enter: leave   ↑: watch again"
            banner(canvas, FIELD_AREA, "THE END", hint)
        if playback.complaint and not self.unwritten:
            notice(canvas, playback.complaint)

    def _draw_bar(self, canvas: Canvas) -> None:
        playback = self.playback
        tick = playback.match.world.tick
        canvas.rect(BAR, palette.PANEL)
        plate(canvas, Box(BAR.x + 1, BAR.y + 1, BAR.w - 2, BAR.h - 3), palette.INK, palette.SLATE)
        done = (playback.index + tick / max(1, playback.length)) / len(playback.replay.reels)
        canvas.rect(Box(FIELD_AREA.x, FIELD_AREA.bottom + 1, FIELD_AREA.w * done, 2), palette.GOLD)
        for command, (mark, box) in CONTROLS.items():
            x, y = box.centre.x // 1 - 2, box.y + 3
            if command is Verb.CHOOSE and not self.idle:
                canvas.rect(Box(x, y, 2, 7), palette.GOLD)
                canvas.rect(Box(x + 3, y, 2, 7), palette.GOLD)
            else:
                canvas.text(mark, x, y, palette.GOLD)
        canvas.text(f"×{SPEEDS[self._gear]}", 246, 189, palette.WHITE)
        centred_text(canvas, str(playback.index + 1), 236, 203, palette.WHITE)
        minutes, seconds = divmod(tick // TICKS_PER_SECOND, 60)
        right_text(canvas, f"{minutes}:{seconds:02}", BAR.right - 4, 203, palette.SILVER)
