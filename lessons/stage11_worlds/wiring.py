"""Stage 11, wired up: Classic gets sprites and a camera, and Expedition joins it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.skipping import any_damage, any_ice, any_pick_ups, only_if, quick_fits, quick_hits

from game.classic.navigation import forget_old_searches
from game.classic.scrolling import move_camera
from game.engine.cartridge import Cartridge
from game.expedition.party import arm_players, near_partner, respawn_nearby
from game.expedition.roster import call_roll, populate
from game.level import Mode
from game.levels import campaign
from game.look.feedback import update_feedback
from game.look.mode_layers import CLASSIC, EXPEDITION
from game.look.sprite_painters import SpritePainters
from game.moods import change_moods
from game.pick_ups import drop_pick_ups
from game.players import place_players
from game.steps import HitHandler, all_of, each_enemy
from game.tanks import count_down, turn_or_face

from ..stage01_loop.motion import interpolate
from ..stage02_map.painting import draw_cells, draw_tile, forget_changed
from ..stage02_map.wiring import load_map
from ..stage03_input.driving import move_tanks
from ..stage04_collisions.obstacles import clear_of_tanks, clear_of_walls
from ..stage04_collisions.turning import turn_and_snap
from ..stage05_shooting.flight import fly_bullets
from ..stage05_shooting.guns import fire_guns
from ..stage06_tile_damage.rubble import draw_damage
from ..stage07_enemy_ai.wandering import pull_trigger
from ..stage08_kills import wiring as stage8
from ..stage08_kills.combat import remove_dead
from ..stage08_kills.explosions import update_effects
from ..stage09_waves import wiring as stage9
from ..stage09_waves.arrivals import line_up_enemies, send_next_enemy
from ..stage09_waves.lives import lose_lives, respawn_players
from ..stage09_waves.outcome import judge_level
from ..stage09_waves.score import credit_kills
from ..stage10_power_ups import wiring as stage10
from ..stage10_power_ups.ice import slide_on_ice
from ..stage10_power_ups.upgrades import hold_frozen, run_shovel
from .animation import frame_at, tank_frame
from .camera import follow_target, in_view
from .expedition import judge_expedition, make_entity

navigator = stage10.navigator
camera = partial(move_camera, follow=follow_target)

fits = all_of(clear_of_walls, clear_of_tanks)
move = partial(move_tanks, fits=fits, turn=turn_or_face(partial(turn_and_snap, fits=fits)))
slide = slide_on_ice
collect = stage10.collect
drop = partial(drop_pick_ups, signposts=navigator.signposts)

# The sprites puts your drawing functions in order, as sprites and as shapes.
sprites = SpritePainters(
    frame_at=frame_at,
    tank_frame=tank_frame,
    in_view=in_view,
    interpolate=interpolate,
    forget_changed=forget_changed,
    draw_cells=draw_cells,
    draw_tile=draw_tile,
    draw_damage=draw_damage,
    plain_actors=stage10.CARTRIDGE.layers.actors,
)


def classic(more_handlers: Sequence[HitHandler] = ()) -> Cartridge:
    """Return the Classic mode. Bullets meet `more_handlers` after the usual hit handlers."""
    rules = replace(
        stage10.CARTRIDGE,
        stage=11,
        title="Worlds",
        setup=[load_map, place_players, line_up_enemies, camera],
        tick=[
            count_down,
            run_shovel,
            respawn_players,
            send_next_enemy,
            change_moods,
            forget_old_searches,
            each_enemy(stage10.think),
            each_enemy(pull_trigger),
            hold_frozen,
            slide,
            move,
            collect,
            fire_guns,
            partial(fly_bullets, handlers=[*stage9.HIT_HANDLERS, *more_handlers]),
            drop,
            credit_kills,
            lose_lives,
            update_effects,
            update_feedback,
            remove_dead,
            judge_level,
            camera,
        ],
        first_level=lambda: campaign(Mode.EXPEDITION)[0],
    )
    return sprites.dress(rules, CLASSIC)


def expedition(more_handlers: Sequence[HitHandler] = ()) -> Cartridge:
    """Return the Expedition mode. Bullets meet `more_handlers` after the usual hit handlers."""
    may_stand = all_of(clear_of_walls, clear_of_tanks, near_partner)
    leashed = all_of(fits, near_partner)
    roll_call = partial(call_roll, fits=may_stand)
    make_entities = partial(populate, make_entity=make_entity)
    rules = replace(
        classic(),
        setup=[load_map, place_players, camera, make_entities, roll_call, arm_players],
        tick=[
            count_down,
            run_shovel,
            partial(respawn_nearby, fits=may_stand, search=navigator.signposts),
            roll_call,
            forget_old_searches,
            each_enemy(stage10.think),
            each_enemy(pull_trigger),
            hold_frozen,
            slide,
            partial(move_tanks, fits=leashed, turn=partial(turn_and_snap, fits=leashed)),
            collect,
            fire_guns,
            partial(fly_bullets, handlers=[*stage8.HIT_HANDLERS, *more_handlers]),
            credit_kills,
            lose_lives,
            arm_players,
            update_effects,
            update_feedback,
            remove_dead,
            judge_expedition,
            camera,
        ],
        signposts=navigator.far_signposts,
    )
    return sprites.dress(rules, EXPEDITION)


CARTRIDGE = replace(classic(), modes={Mode.EXPEDITION: expedition()})
