"""Stage 6, wired up: one more hit handler, and one more tile painter."""

from game.steps import if_written

from ..stage05_shooting import wiring as stage5
from .damage import damage_tiles
from .rubble import draw_damage

CARTRIDGE = (
    stage5.CARTRIDGE.using(stage=6, topic="Tile damage")
    .with_hit_handler(damage_tiles, after="stop_at_walls")
    .with_tile_painter(if_written(draw_damage), after="draw_tile")
)
