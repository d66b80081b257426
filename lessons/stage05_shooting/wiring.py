"""Stage 5, wired up: tanks move, then guns fire, then bullets fly."""

from game.tanks import count_down
from game.world import World

from ..stage04_collisions import wiring as stage4
from .bullet_shape import draw_bullets
from .flight import fly_bullets, stop_at_walls
from .guns import fire_guns


def move_bullets(world: World) -> None:
    fly_bullets(world, world.rules.hit_handlers)


CARTRIDGE = (
    stage4.CARTRIDGE.using(stage=5, topic="Shooting")
    .with_step(count_down, before="move_tanks")
    .with_step(fire_guns, move_bullets, after="move_tanks")
    .with_hit_handler(stop_at_walls)
    .with_painter(draw_bullets, before="draw_forest")
)
