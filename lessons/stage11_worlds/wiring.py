"""Stage 11, wired up: Classic gets sprites and a camera, and Expedition joins it."""

from functools import partial

from game.classic.scrolling import move_camera
from game.engine.cartridge import Cartridge
from game.expedition.party import arm_players, near_partner, respawn_nearby
from game.expedition.roster import call_roll, populate
from game.levels.bundled import levels_of
from game.look.actors import Actors
from game.look.expedition_panel import with_expedition_look
from game.look.sprite_look import with_sprites
from game.modes import EXPEDITION

from ..stage03_input.tank_shape import draw_tank
from ..stage08_kills.explosions import draw_effect
from ..stage10_power_ups import wiring as stage10
from .animation import frame_at, tank_frame
from .camera import follow_target, in_view
from .expedition import judge_expedition, make_entity

camera = partial(move_camera, follow=follow_target)


def expedition(classic: Cartridge) -> Cartridge:
    """Return the Expedition mode, as changes to the Classic one."""
    return (
        with_expedition_look(classic)
        .without("line_up_enemies", "change_moods", "drop_pick_ups", "hit_base")
        .with_setup(partial(populate, make_entity=make_entity), call_roll, arm_players)
        .swap("respawn_players", partial(respawn_nearby, search=stage10.navigator.signposts))
        .swap("send_next_enemy", call_roll)
        .with_fits(near_partner)
        .with_step(arm_players, after="lose_lives")
        .swap("judge_level", judge_expedition)
        .using(signposts=stage10.navigator.far_signposts)
    )


CARTRIDGE = (
    with_sprites(stage10.CARTRIDGE, Actors(frame_at, tank_frame, in_view, draw_tank, draw_effect))
    .using(stage=11, topic="Worlds", first_level=lambda: levels_of(EXPEDITION)[0])
    .with_setup(camera)
    .with_step(camera)
    .with_mode(EXPEDITION, expedition)
)
