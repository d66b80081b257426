"""Dresses a mode's rules in sprites, and keeps its plain shapes for a key to bring back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from game.canvas import Canvas
from game.chunks import in_chunks
from game.classic.scrolling import aim_view
from game.engine.cartridge import Cartridge
from game.entities import Tank
from game.errors import NotWrittenYet
from game.look.actors import Actors, InView
from game.look.classic_panel import draw_boss_bar
from game.look.feedback import draw_feedback, shake_view
from game.look.ground import FrameAt, draw_base_sprite, draw_ripples, draw_tile_sprite, map_style
from game.look.key_panel import draw_border
from game.shapes import draw_base
from game.steps import Layers, Painter, Step, TilePainter, tile_painters
from game.unwritten import note_unwritten
from game.world import World


class Outfit(NamedTuple):
    """What one mode draws on top of each layer, besides the map and the actors that all share."""

    sprites: Layers
    shapes: Layers
    tiles: Sequence[TilePainter] = ()
    """Drawn on each cell of the ground, in both looks."""
    under_shapes: Sequence[Painter] = ()
    """Drawn just before the plain actors."""


@dataclass(frozen=True)
class SpritePainters:
    """The stages' functions that draw a frame, to be put in order by `dress`."""

    frame_at: FrameAt
    tank_frame: Callable[[Tank, bool], str]
    in_view: InView
    interpolate: Step
    forget_changed: Painter
    draw_cells: Callable[..., None]
    draw_tile: TilePainter
    draw_damage: TilePainter
    plain_actors: Sequence[Painter]

    def dress(self, rules: Cartridge, outfit: Outfit) -> Cartridge:
        """Return `rules` drawn with sprites. The shapes stand in for any unfinished layer."""
        sprites, shapes = self._sprites(outfit), self._shapes(outfit)
        ripples = _or_else([partial(draw_ripples, frame_at=self.frame_at)])
        panel = _or_else(sprites.interface, shapes.interface)
        return replace(
            rules,
            before_drawing=[aim_view, shake_view, self.interpolate],
            layers=Layers(
                background=[_or_else(sprites.background, shapes.background), ripples],
                actors=[_or_else(sprites.actors, shapes.actors)],
                interface=[draw_border, panel, draw_boss_bar],
            ),
            shapes=shapes._replace(interface=[draw_border, *shapes.interface, draw_boss_bar]),
        )

    def _sprites(self, outfit: Outfit) -> Layers:
        actors = Actors(self.frame_at, self.tank_frame, self.in_view)
        ground = self._ground(draw_tile_sprite, outfit)
        return Layers(
            background=[map_style(True), *ground, draw_base_sprite, *outfit.sprites.background],
            actors=[
                actors.draw_tanks,
                actors.draw_bullets,
                in_chunks(partial(self.draw_cells, painters=[draw_tile_sprite]), above=True),
                actors.draw_pick_ups,
                actors.draw_effects,
                draw_feedback,
                *outfit.sprites.actors,
            ],
            interface=outfit.sprites.interface,
        )

    def _shapes(self, outfit: Outfit) -> Layers:
        ground = self._ground(self.draw_tile, outfit)
        return Layers(
            background=[map_style(False), *ground, draw_base, *outfit.shapes.background],
            actors=[*outfit.under_shapes, *self.plain_actors, *outfit.shapes.actors],
            interface=outfit.shapes.interface,
        )

    def _ground(self, draw_tile: TilePainter, outfit: Outfit) -> list[Painter]:
        painters = [draw_tile, *tile_painters(self.draw_damage), *outfit.tiles]
        draw_map = partial(self.draw_cells, painters=painters)
        return [self.forget_changed, in_chunks(draw_map, above=False)]


def _or_else(wanted: Sequence[Painter], plain: Sequence[Painter] = ()) -> Painter:
    """Return a painter that runs `wanted`, or `plain` if that needs a task not written yet."""

    def paint(canvas: Canvas, world: World) -> None:
        if paint not in world.show.given_up:
            try:
                for painter in wanted:
                    painter(canvas, world)
                return
            except NotWrittenYet as error:
                note_unwritten(world, error)
                world.show.given_up.add(paint)
        for painter in plain:
            painter(canvas, world)

    return paint
