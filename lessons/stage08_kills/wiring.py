"""Stage 8, wired up: bullets hit tanks and each other, and the dead leave at the end."""

from game.players import end_without_players
from game.shapes import draw_tank_status
from game.steps import each_effect, each_tank

from ..stage07_enemy_ai import wiring as stage7
from .combat import hit_tanks, remove_dead
from .crossfire import cancel_bullets
from .explosions import draw_effect, update_effects

CARTRIDGE = (
    stage7.CARTRIDGE.using(stage=8, topic="Kills")
    .with_hit_handler(hit_tanks, before="stop_at_walls")
    .with_hit_handler(cancel_bullets, after="damage_tiles")
    .with_step(update_effects, remove_dead, end_without_players)
    .with_painter(each_tank(draw_tank_status), after="draw_tank")
    .with_painter(each_effect(draw_effect), after="draw_forest")
)
