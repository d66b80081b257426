"""A match: one level being played with one cartridge."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from game.actions import IDLE, Action
from game.canvas import Canvas
from game.difficulty import NORMAL, Difficulty
from game.engine.cartridge import Cartridge
from game.engine.lineup import Part
from game.entities import Player, Tank
from game.geometry import Box
from game.level import Level
from game.modes import MODES
from game.palette import INK
from game.screen import SCREEN
from game.steps import Layers, Painter, if_written
from game.world import Rules, World


def new_players(count: int, difficulty: Difficulty = NORMAL) -> list[Player]:
    """Return the players as they are at the start of a game."""
    return [Player(number, lives=difficulty.lives) for number in range(count)]


def carried_over(player: Player) -> Player:
    """Return a copy of a player, with only what lasts from one level to the next."""
    return Player(
        player.number,
        player.lives,
        player.score,
        replace(player.gun),
        earned_extra_life=player.earned_extra_life,
    )


class Match:
    """Runs a cartridge's steps and painters on a world, skipping any that is not written yet.

    Pass the `players` of an earlier match to carry over their lives, scores and guns.
    """

    def __init__(
        self,
        cartridge: Cartridge,
        level: Level,
        seed: int = 0,
        players: Sequence[Player] | None = None,
        difficulty: Difficulty = NORMAL,
    ) -> None:
        self.cartridge = cartridge = cartridge.for_mode(level.mode)
        cartridge.insert()
        self.seed = seed
        # A tiny field may have room for only one of them.
        seated = (players or new_players(1, difficulty))[: len(level.starts) or None]
        if MODES[level.mode].has_sides:
            seated = [*seated, *new_players(2, difficulty)[len(seated) :]]
        self.arrivals = [carried_over(player) for player in seated]
        """The players as they were when the level began."""
        self.observers: list[Callable[[Sequence[Action]], None]] = []
        """Each is called after every tick, with the actions that the players were given."""

        self.world = World(level, Random(seed), [carried_over(each) for each in seated], difficulty)
        self.world.rules = Rules(
            cartridge.stage,
            [if_written(test, otherwise=_anywhere) for test in cartridge.fit_tests],
            cartridge.turn,
            _each_if_written(cartridge.hit_handlers),
            cartridge.tile_painters,
        )
        self._tick = _each_if_written(cartridge.tick)
        self._before_drawing = _each_if_written(cartridge.before_drawing)
        self._layers = Layers(*map(_each_if_written, cartridge.layers))
        self._draw_layers = if_written(cartridge.draw_layers, otherwise=_draw_actors)
        for step in _each_if_written(cartridge.setup):
            step(self.world)

    def tick(self, actions: Sequence[Action] = ()) -> None:
        """Advance the world by one tick. A player who is given no action does nothing."""
        self.cartridge.insert()
        world = self.world
        world.tick += 1
        world.events.clear()
        for mover in world.movers():
            mover.previous = mover.shown = mover.box
        seats = len(world.players)
        if len(actions) != seats:
            actions = [*actions, *[IDLE] * seats][:seats]
        for player, action in zip(world.players, actions, strict=True):
            player.action = action
            if player.tank:
                player.tank.action = action
        for step in self._tick:
            step(world)
        for observe in self.observers:
            observe(actions)

    def draw(
        self,
        canvas: Canvas,
        blend: float = 1.0,
        shapes: bool = False,
        overlay: Painter | None = None,
    ) -> None:
        """Draw one frame. An `overlay` goes over the actors, in field coordinates."""
        self.cartridge.insert()
        world, layers = self.world, self._layers
        world.blend, world.shapes = blend, shapes
        for step in self._before_drawing:
            step(world)
        if overlay:
            layers = Layers(layers.background, [*layers.actors, overlay], layers.interface)
        self._draw_layers(canvas, world, layers)


def _each_if_written(parts: Sequence[Part]) -> list[Part]:
    return [if_written(part) for part in parts]


def _anywhere(world: World, tank: Tank, box: Box) -> bool:
    return True


def _draw_actors(canvas: Canvas, world: World, layers: Layers) -> None:
    # That is enough to see the first square move.
    canvas.rect(SCREEN, INK)
    for paint in layers.actors:
        paint(canvas, world)
