"""Playing the level without leaving the editor."""

from random import randrange

from game import palette
from game.actions import Button
from game.canvas import Canvas
from game.defence.pointing import hurried, with_pointer
from game.drawing import banner, centred_text
from game.engine.cartridge import Cartridge
from game.engine.match import Match, new_players
from game.engine.program import Inputs
from game.geometry import Box, Point
from game.level import Level
from game.look.debug import DebugView
from game.screen import FIELD_AREA, SCREEN
from game.sound import Cue, audible_events
from game.timing import TICKS_PER_SECOND
from game.versus import ladder
from game.versus.brains import LoadedBrain, Seat
from game.versus.rounds import Result
from game.world import Outcome, World

HINT_TICKS = 3 * TICKS_PER_SECOND
LINGER_TICKS = 2 * TICKS_PER_SECOND


class Trial:
    """One match. It is `over` when it has been won or lost, or when someone has had enough."""

    def __init__(self, cartridge: Cartridge, level: Level, players: int, calm: bool) -> None:
        self.match = Match(cartridge, level, randrange(2**31), new_players(players))
        self.match.world.calm = calm
        self._bot = None
        if players == 1 and self.match.world.mode.has_sides:
            brain = LoadedBrain(ladder.code_of("soldier"), str(self.match.seed))
            self._bot = Seat(self.match.world, 1, brain)
        self.cues: list[Cue] = []
        self.paused = False
        self.over = False
        self._debug = DebugView()
        self._ticks_since_end = 0

    def tick(self, inputs: Inputs) -> None:
        self._debug.read_keys(inputs.keys)
        leaving = "Escape" in inputs.keys or Button.PAUSE in inputs.pressed
        if inputs.pause:
            self.paused = not self.paused
        elif inputs.pressed:
            self.paused = False
        self.cues = []
        if not self.paused:
            world = self.match.world
            for actions in hurried(with_pointer(inputs, world), world):
                self.match.tick([actions[0], self._bot.action()] if self._bot else actions)
            self.cues = [Cue(name) for name in dict.fromkeys(audible_events(world))]
            if world.outcome:
                self._ticks_since_end += 1
        self.over = leaving or self._ticks_since_end > LINGER_TICKS

    def draw(self, canvas: Canvas, blend: float, touch: bool) -> None:
        self.match.world.touch = touch
        self.match.draw(canvas, blend, self._debug.shapes, self._debug.draw)
        canvas.place(Point(0, 0), SCREEN)
        world = self.match.world
        go_on, leave = ("Fire", "Pause") if touch else ("P", "Esc")
        if self.paused:
            banner(canvas, FIELD_AREA, "PAUSED", f"{go_on}: carry on   {leave}: edit")
        elif world.outcome:
            banner(canvas, FIELD_AREA, _result_of(world))
        elif world.tick < HINT_TICKS:
            strip = Box(FIELD_AREA.x + 30, FIELD_AREA.y + 20, FIELD_AREA.w - 60, 13)
            canvas.shade(strip, palette.INK, 0.8)
            hint = f"{leave}: back to the editor"
            centred_text(canvas, hint, strip.centre.x, strip.y + 3, palette.GOLD)


def _result_of(world: World) -> str:
    if not world.mode.has_sides:
        return "YOU WIN" if world.outcome is Outcome.WON else "GAME OVER"
    winner = world.state(Result).winner
    return "A DRAW" if winner is None else f"PLAYER {winner + 1} WINS"
