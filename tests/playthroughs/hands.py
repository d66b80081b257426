"""Plays a stage as a person does: by pressing buttons and looking at the screen."""

from importlib import import_module

from course.curriculum.installed import COURSE
from game.actions import Press
from game.desktop.offscreen import Offscreen
from game.engine.console import Console
from game.engine.program import Launch
from game.geometry import Point
from game.level import Level
from game.screen import FIELD_AREA
from game.screens.practice import Practice
from solutions.stage11_worlds.desktop import DESKTOP


def arena(text, start=(0, 0), spawns=((0, 0),), enemies=(), **more):
    """Return a level drawn as text, with player one at `start`."""
    rows = tuple(text.split())
    starts = (Point(*start), Point(*more.pop("second", start)))
    return Level("test", rows, starts, tuple(Point(*at) for at in spawns), enemies, **more)


class Hands:
    def __init__(self, stage, level=None, seed=0, players=1):
        cartridge = import_module(f"solutions.{COURSE[stage].folder}.wiring").CARTRIDGE
        self.program = Practice(cartridge, Launch(level, players, seed))
        self.console = Console(cartridge, self.program)
        self._screen = Offscreen(1, DESKTOP.cut_atlas)

    @property
    def world(self):
        return self.program.match.world

    @property
    def tank(self):
        return self.world.players[0].tank

    def wait(self, ticks):
        for _ in range(ticks):
            self.console.tick()

    def hold(self, *buttons, ticks, player=0):
        for button in buttons:
            self.console.press(Press(player, button, True))
        self.wait(ticks)
        for button in buttons:
            self.console.press(Press(player, button, False))

    def key(self, name):
        self.console.inputs.keys.append(name)
        self.wait(1)

    def color_at(self, x, y):
        """Return the colour on the screen at a point of the field."""
        frame = self._screen.frame(self.console.draw)
        view = self.world.view
        return frame.get_at((int(x - view.x + FIELD_AREA.x), int(y - view.y + FIELD_AREA.y)))[:3]
