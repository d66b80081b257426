"""Plays a stage by script or by bot, with no window, and takes pictures of it."""

import os
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Self

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame
from PIL import Image

from course.curriculum.installed import COURSE
from course.kit.scenes import scene
from course.pictures.film import Film, strip
from course.pictures.sketch import Sketch
from course.playing import cartridge_in, desktop_in
from game.actions import IDLE, Action
from game.bots.bot import Bot
from game.canvas import Canvas
from game.desktop.canvas import SurfaceCanvas
from game.desktop.images import Sprites
from game.engine.cartridge import Cartridge
from game.engine.match import Match, new_players
from game.entities import Tank
from game.errors import NotWrittenYet, UserError
from game.geometry import Box, Direction
from game.level import Level
from game.palette import INK
from game.screen import SCREEN, Fit
from game.screens.practice import opening_level
from game.timing import TICKS_PER_SECOND
from game.world import World

DETAIL = 2
"""Image pixels to a game pixel in a snapshot: enough to show half a pixel."""
MOVE = re.compile(r"(up|right|down|left|fire|build|wait|bot)(\+fire)?(?: +(\d+))?")


class Run:
    """One game of a stage, given by its number or as a cartridge.

    `where` is a scene drawn as text, a `World`, a `Level`, or None for the stage's own level.
    Other keywords replace parts of the cartridge, as in `tick=[my_step]`.

    A script is moves with commas between, each lasting one tick or the number given:
    `"right 20, up, up+fire 5, fire, build, wait 10, bot 300"`. It drives player one.
    """

    def __init__(
        self,
        stage: int | Cartridge,
        where: str | World | Level | None = None,
        *,
        seed: int = 0,
        players: int = 1,
        **changes: Any,
    ) -> None:
        cartridge = (
            cartridge_in(f"solutions.{COURSE[stage].folder}") if isinstance(stage, int) else stage
        )
        where = scene(where, seed=seed) if isinstance(where, str) else where
        level = where.level if isinstance(where, World) else where or opening_level(cartridge)
        cartridge = cartridge.for_mode(level.mode).using(**changes)
        if isinstance(where, World):
            self.match = Match(cartridge.using(setup=[]), level)
            where.rules, self.match.world = self.match.world.rules, where
        else:
            self.match = Match(cartridge, level, seed, new_players(players))
        self.world = self.match.world
        self._bots = [Bot(self.match, number, seed) for number in range(len(self.world.players))]

    @property
    def tank(self) -> Tank:
        """Player one's tank, or else the first that there is."""
        players = self.world.players
        return (players[0].tank if players else None) or self.world.tanks[0]

    def ticks(self, script: str) -> Iterator[World]:
        """Play a script, and yield the world after every tick."""
        for move in script.split(","):
            if not (found := MOVE.fullmatch(move.strip().lower())):
                raise UserError(f"{move.strip()!r} is not a move, such as 'up 20' or 'wait 5'.")
            word, and_fire, count = found.groups()
            direction = Direction.__members__.get(word.upper())
            action = Action(direction, fire=word == "fire" or bool(and_fire), build=word == "build")
            for _ in range(int(count or 1)):
                # Any other player's tank carries on with the action that it has.
                others = [
                    each.tank.action if each.tank else IDLE for each in self.world.players[1:]
                ]
                by_bots = word == "bot"
                self.match.tick(
                    [bot.action() for bot in self._bots] if by_bots else [action, *others]
                )
                self._insist_on_tasks()
                yield self.world

    def play(self, script: str) -> Self:
        """Play a script without taking pictures."""
        for _ in self.ticks(script):
            pass
        return self

    def still(self, area: Box | None = None, shapes: bool = False) -> Sketch:
        """Return the field, or an area of it, as it is now. Mark it in field coordinates."""
        world, cartridge = self.world, self.match.cartridge
        layers, world.shapes = cartridge.layers, shapes
        area = area or world.level.field

        def draw(canvas: Canvas) -> None:
            view, world.blend = world.view, 1.0
            world.view = area
            for step in cartridge.before_drawing:
                step(world)
                world.view = area  # A camera is one of these steps.
            for paint in (*layers.background, *layers.actors):
                paint(canvas, world)
            world.view = view

        return self._checked(snapshot(draw, area))

    def screen(self, shapes: bool = False) -> Sketch:
        """Return all that the window would show. Mark it in screen coordinates."""
        return self._checked(snapshot(lambda canvas: self.match.draw(canvas, shapes=shapes)))

    def film(
        self,
        script: str,
        shot: Callable[["Run"], Sketch] = still,
        every: int = 1,
        speed: float = 1,
    ) -> Film:
        """Play a script, and take a `shot` at the start and then once in `every` ticks.

        `shot` may be `Run.screen`, or your own function that returns a still with marks on it.
        """
        frames = [shot(self)]
        frames += [shot(self) for i, _ in enumerate(self.ticks(script), 1) if i % every == 0]
        return Film(frames, TICKS_PER_SECOND * speed / every)

    def _checked(self, sketch: Sketch) -> Sketch:
        self._insist_on_tasks()
        return sketch

    def _insist_on_tasks(self) -> None:
        # A match skips an unwritten task, which would quietly spoil an experiment.
        if self.world.unwritten:
            raise NotWrittenYet(self.world.unwritten[0])

    def __repr__(self) -> str:
        return f"<stage {self.match.cartridge.stage} at tick {self.world.tick}>"

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return strip(self.still())._repr_png_()


def snapshot(draw: Callable[[Canvas], None], area: Box = SCREEN) -> Sketch:
    """Return what `draw` paints inside `area` of a canvas: a menu, a sprite, anything."""
    return Sketch(area).image(photograph(draw, area), area)


def photograph(draw: Callable[[Canvas], None], area: Box) -> Image.Image:
    """Return the same as a bare image."""
    surface = pygame.Surface((area.w * DETAIL, area.h * DETAIL), depth=32)
    fit = Fit(DETAIL, round(-area.x * DETAIL), round(-area.y * DETAIL))
    canvas = SurfaceCanvas(surface.size, fit, _SPRITES)
    draw(canvas)
    surface.fill(INK)
    canvas.draw_on(surface)
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _cut_atlas(image: pygame.Surface, boxes: Mapping[str, Box]) -> dict[str, pygame.Surface]:
    """Cut the atlas with stage 11's code, which is loaded only when a sprite is drawn."""
    cut_atlas = desktop_in(f"solutions.{COURSE[11].folder}").cut_atlas
    assert cut_atlas is not None
    return cut_atlas(image, boxes)


_SPRITES = Sprites(_cut_atlas)
