"""Stage 9, wired up: arrivals first, then the fight, then the reckoning."""

from game.look.scoreboard import draw_scoreboard

from ..stage08_kills import wiring as stage8
from .arrivals import line_up_enemies, send_next_enemy
from .lives import lose_lives, respawn_players
from .outcome import hit_base, judge_level
from .score import credit_kills

CARTRIDGE = (
    stage8.CARTRIDGE.using(stage=9, topic="Waves")
    .with_setup(line_up_enemies)
    .swap("top_up_enemies", send_next_enemy)
    .with_step(respawn_players, before=send_next_enemy)
    .with_hit_handler(hit_base)
    .with_step(credit_kills, lose_lives, before="update_effects")
    .swap("end_without_players", judge_level)
    .swap("draw_panel", draw_scoreboard)
)
