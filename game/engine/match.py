"""A match: one level being played with one cartridge."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.actions import Action
from game.canvas import Canvas
from game.difficulty import NORMAL, Difficulty
from game.engine.cartridge import Cartridge
from game.entities import Player
from game.errors import NotWrittenYet
from game.level import Level
from game.palette import INK
from game.screen import SCREEN
from game.steps import Layers, Painter, run_steps
from game.unwritten import note_unwritten
from game.world import World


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
        self.cartridge = cartridge.modes.get(level.mode, cartridge)
        arrivals = [carried_over(player) for player in players or new_players(1, difficulty)]
        if level.starts:
            # A tiny field may have room for only one of them.
            del arrivals[len(level.starts) :]
        self.world = World(level, Random(seed), arrivals, difficulty)
        self._layers = _forgiving(self.cartridge.layers)
        self._shapes = _forgiving(self.cartridge.shapes or self.cartridge.layers)
        run_steps(self.world, self.cartridge.setup)

    def tick(self, actions: Sequence[Action] = ()) -> None:
        """Advance the world by one tick, given an action for each player."""
        world = self.world
        world.tick += 1
        world.events.clear()
        for mover in world.movers():
            mover.previous = mover.shown = mover.box
        for player, action in zip(world.players, actions, strict=False):
            player.action = action
            if player.tank:
                player.tank.action = action
        run_steps(world, self.cartridge.tick)

    def draw(
        self,
        canvas: Canvas,
        blend: float = 1.0,
        shapes: bool = False,
        overlay: Painter | None = None,
    ) -> None:
        """Draw one frame. An `overlay` goes over the actors, in field coordinates."""
        self.world.blend = blend
        run_steps(self.world, self.cartridge.before_drawing)
        layers = self._shapes if shapes else self._layers
        if overlay:
            layers = Layers(layers.background, [*layers.actors, overlay], layers.interface)
        try:
            self.cartridge.draw_layers(canvas, self.world, layers)
        except NotWrittenYet as error:
            # The actors alone are enough to see the first square move.
            note_unwritten(self.world, error)
            canvas.rect(SCREEN, INK)
            for paint in layers.actors:
                paint(canvas, self.world)


def _forgiving(layers: Layers) -> Layers:
    """Return layers that paint the same, but carry on past an unwritten painter."""

    def as_one(painters: Sequence[Painter]) -> Painter:
        def paint_all(canvas: Canvas, world: World) -> None:
            for paint in painters:
                try:
                    paint(canvas, world)
                except NotWrittenYet as error:
                    note_unwritten(world, error)

        return paint_all

    return Layers(*([as_one(painters)] for painters in layers))
