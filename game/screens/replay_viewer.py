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
from game.look.verdicts import cause_of_defeat, clock
from game.replays.playback import Playback
from game.replays.proof import proof_of
from game.replays.tape import Replay
from game.screen import FIELD_AREA, PANEL_AREA, SCREEN
from game.screens.decoration import notice
from game.screens.menu_keys import Command, Verb, commands
from game.screens.tasks import Tasks
from game.sound import SILENCE, ambience_of, audible_events, cues_for
from game.storage.settings import Settings
from game.timing import TICKS_PER_SECOND
from game.versus.panel import name_of
from game.versus.rounds import Result
from game.world import Outcome

SPEEDS = (1, 2, 4, 8)
BAR = Box(PANEL_AREA.x, 190, PANEL_AREA.w, 26)
"""At the foot of the side panel, where it hides nothing of the field or of the scores."""
TIMELINE = Box(FIELD_AREA.x, FIELD_AREA.bottom, FIELD_AREA.w, 4)
GRIP = TIMELINE._replace(y=TIMELINE.y - 12, h=16)
"""Where a click seeks. A finger needs more room than the line has."""
HOP_TICKS = 5 * TICKS_PER_SECOND
SEEK_TICKS = 1500
"""The most that is played in one go while seeking, so that the window still answers."""
CONTROLS: dict[Command, tuple[str, Box]] = {
    Verb.CHOOSE: ("▶", Box(218, 191, 15, 12)),
    Direction.LEFT: ("«", Box(233, 191, 12, 12)),
    Direction.RIGHT: ("»", Box(257, 191, 12, 12)),
    Verb.BACK: ("✗", Box(271, 191, 15, 12)),
    Direction.UP: ("▲", Box(218, 202, 12, 12)),
    Direction.DOWN: ("▼", Box(241, 202, 12, 12)),
}
"""The mark on the bar that does the same as each key."""


class ReplayViewer(Program):
    """Left and right change the speed, or seek while it stands still. Up and down change level."""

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
        self._sought: int | None = None

    @property
    def idle(self) -> bool:
        return self._stands_still and self._sought is None

    @property
    def _stands_still(self) -> bool:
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
        self._read_timeline(inputs)
        if self._sought is None:
            self._play(inputs)
        else:
            self.cues = []
            if self.playback.seek(self._sought, SEEK_TICKS):
                self._sought = None
        world = self.playback.match.world
        self.ambience = SILENCE if self._stands_still else ambience_of(world, len(world.players))

    def _read_timeline(self, inputs: Inputs) -> None:
        """Seek to where the line is clicked, or to a tenth of the way with a digit."""
        duration = self.playback.duration
        if inputs.pointer and clicked(inputs, GRIP):
            self._sought = round(duration * (inputs.pointer.x - GRIP.x) / GRIP.w)
        for key in filter(str.isdigit, inputs.keys):
            self._sought = duration * int(key) // 10

    def _play(self, inputs: Inputs) -> None:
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
        elif command.dx and self._stands_still:
            start = playback.position if self._sought is None else self._sought
            self._sought, self.paused = start + command.dx * HOP_TICKS, True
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
        if self._sought is not None:
            banner(canvas, FIELD_AREA, "SEEKING")
        elif playback.finished:
            self._draw_result(canvas)
        if playback.complaint and not self.unwritten:
            notice(canvas, playback.complaint)

    def _draw_result(self, canvas: Canvas) -> None:
        world = self.playback.match.world
        title, lines = "THE END", []
        if world.outcome and not world.mode.has_sides:
            won = world.outcome is Outcome.WON
            title = "CLEARED!" if won else "DEFEAT"
            lines.append(f"Time {clock(world.tick)}" if won else cause_of_defeat(world))
        elif world.outcome:
            winner = world.state(Result).winner
            lines.append("A draw" if winner is None else f"{name_of(world.players[winner])} wins")
        if not world.mode.has_sides:
            lines.append(" and ".join(str(each.score) for each in world.players) + " points")
        if proof := proof_of(self.playback, self.playback.index):
            lines.append("✗ Proves no Daily score" if proof.flaw else f"✓ Proven for {proof.day}")
        hint = "✗: leave   ▲: watch again" if self.touch else "Enter: leave   ↑: watch again"
        middle, top = FIELD_AREA.centre.x, FIELD_AREA.centre.y - 20 - 6 * len(lines)
        canvas.shade(FIELD_AREA._replace(y=top, h=40 + 12 * len(lines)), palette.INK, 0.85)
        centred_text(canvas, title, middle, top + 7, palette.GOLD, size=2)
        for row, line in enumerate([*lines, hint]):
            color = palette.GREY if line is hint else palette.WHITE
            centred_text(canvas, line, middle, top + 27 + 12 * row, color)

    def _draw_bar(self, canvas: Canvas) -> None:
        playback = self.playback
        canvas.rect(BAR, palette.PANEL)
        plate(canvas, Box(BAR.x + 1, BAR.y + 1, BAR.w - 2, BAR.h - 2), palette.INK, palette.SLATE)
        canvas.rect(TIMELINE.grown(-1), palette.SLATE)
        done = TIMELINE.grown(-1)._replace(
            w=(TIMELINE.w - 2) * playback.position / max(1, playback.duration)
        )
        canvas.rect(done, palette.GOLD)
        canvas.rect(Box(done.right - 1, TIMELINE.y, 3, TIMELINE.h), palette.WHITE)
        for command, (mark, box) in CONTROLS.items():
            x, y = box.centre.x // 1 - 2, box.y + 3
            if command is Verb.CHOOSE and not self._stands_still:
                canvas.rect(Box(x, y, 2, 7), palette.GOLD)
                canvas.rect(Box(x + 3, y, 2, 7), palette.GOLD)
            else:
                canvas.text(mark, x, y, palette.GOLD)
        canvas.text(
            "5s" if self._stands_still else f"×{SPEEDS[self._gear]}", 246, 194, palette.WHITE
        )
        centred_text(canvas, str(playback.index + 1), 236, 205, palette.WHITE)
        right_text(canvas, clock(playback.match.world.tick), BAR.right - 4, 205, palette.SILVER)
