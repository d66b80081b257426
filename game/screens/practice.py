"""What a stage without menus runs: one level, which starts again whenever it ends."""

from random import randrange

from game.canvas import Canvas
from game.defence.pointing import hurried, with_pointer
from game.drawing import banner
from game.engine.cartridge import Cartridge
from game.engine.match import Match, new_players
from game.engine.program import Inputs, Launch, Program
from game.level import Level
from game.levels import training_level
from game.look.debug import STEP_KEY, DebugView, draw_pause_note
from game.replays.recorder import Recorder, one_run_a_tick
from game.replays.saving import save_recording
from game.replays.tape import Replay
from game.screen import FIELD_AREA
from game.timing import TICKS_PER_SECOND
from game.world import Outcome

LINGER_TICKS = 3 * TICKS_PER_SECOND


def opening_level(cartridge: Cartridge) -> Level:
    """Return the level that a stage plays when no other is asked for."""
    return (cartridge.first_level or training_level)()


class Practice(Program):
    """One level, with pause, single steps and the debug view."""

    def __init__(self, cartridge: Cartridge, launch: Launch) -> None:
        super().__init__()
        self.players = launch.players or 1
        self.paused = False
        self.debug = DebugView()
        self._cartridge = cartridge
        self._level = launch.level or opening_level(cartridge)
        self._seed = randrange(2**31) if launch.seed is None else launch.seed
        self._record_to = launch.record
        self._recorder = Recorder(one_run_a_tick)
        self._start()

    def _start(self) -> None:
        self.match = Match(self._cartridge, self._level, self._seed, new_players(self.players))
        if self._record_to:
            self._recorder.watch(self.match)
        self._ticks_since_end = 0

    def tick(self, inputs: Inputs) -> None:
        self.debug.read_keys(inputs.keys)
        if inputs.pause:
            self.paused = not self.paused
        if self.paused and STEP_KEY not in inputs.keys:
            return
        for actions in hurried(with_pointer(inputs, self.match.world), self.match.world):
            self.match.tick(actions)
        if self.match.world.outcome:
            self._ticks_since_end += 1
            if self._ticks_since_end > LINGER_TICKS:
                self._seed += 1
                self._start()

    def draw(self, canvas: Canvas, blend: float) -> None:
        self.match.world.touch = self.touch
        self.match.draw(canvas, blend, self.debug.shapes, self.debug.draw)
        if self.paused and self.debug.grid:
            draw_pause_note(canvas)
        elif self.paused:
            banner(canvas, FIELD_AREA, "PAUSED", "" if self.touch else "P: carry on   N: one tick")
        elif outcome := self.match.world.outcome:
            banner(canvas, FIELD_AREA, "YOU WIN" if outcome is Outcome.WON else "GAME OVER")

    @property
    def idle(self) -> bool:
        return self.paused

    @property
    def unwritten(self) -> list[str]:
        return self.match.world.unwritten

    def lose_focus(self) -> None:
        self.paused = True

    def close(self) -> str:
        self._recorder.stop()
        replay = Replay(self._cartridge.stage, self._recorder.reels, self._cartridge.mod)
        return save_recording(self._record_to, replay)


def program_for(cartridge: Cartridge, launch: Launch) -> Program:
    """Return the cartridge's own menus and screens, or else one level played over and over."""
    cartridge.insert()
    return (cartridge.program or Practice)(cartridge, launch)
