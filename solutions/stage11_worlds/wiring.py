"""Stage 11, wired up: Classic gets sprites and a camera, and Expedition joins it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.camera import aim_view, move_camera
from game.cartridge import Cartridge
from game.chunks import in_chunks
from game.expedition.party import arm_players, near_partner, respawn_nearby
from game.expedition.roster import call_roll, populate
from game.level import Mode
from game.levels import campaign
from game.look.actors import Actors
from game.look.classic import draw_boss_bar, draw_classic_panel
from game.look.expedition import draw_exit_hint, draw_exits, draw_expedition_panel, draw_plain_exits
from game.look.feedback import draw_feedback, shake_view, update_feedback
from game.look.ground import draw_base_sprite, draw_ripples, draw_tile_sprite, map_style
from game.moods import change_moods
from game.navigation import forget_old_searches
from game.panel import draw_border
from game.pick_ups import drop_pick_ups
from game.players import place_players
from game.scoreboard import draw_scoreboard
from game.shapes import draw_base
from game.steps import HitHandler, Layers, Painter, TilePainter, all_of, each_enemy
from game.tanks import count_down
from game.unwritten import or_else

from ..stage01_loop.motion import interpolate
from ..stage02_map.painting import draw_cells, draw_tile, forget_changed
from ..stage02_map.wiring import load_map
from ..stage03_input.driving import move_tanks
from ..stage04_collisions.obstacles import clear_of_tanks, clear_of_walls
from ..stage04_collisions.turning import turn_and_snap
from ..stage04_collisions.wiring import move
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
actors = Actors(frame_at, tank_frame, in_view)
fits = all_of(clear_of_walls, clear_of_tanks, near_partner)

ACTORS: list[Painter] = [
    actors.draw_tanks,
    actors.draw_bullets,
    in_chunks(partial(draw_cells, painters=[draw_tile_sprite]), above=True),
    actors.draw_pick_ups,
    actors.draw_effects,
    draw_feedback,
]
PLAIN_ACTORS = stage10.CARTRIDGE.layers.actors


def ground(sprites: bool, *more: TilePainter) -> list[Painter]:
    """Return the painters of the map, in sprites or in shapes, with `more` for each cell."""
    painters = [draw_tile_sprite if sprites else draw_tile, draw_damage, *more]
    tiles = in_chunks(partial(draw_cells, painters=painters), above=False)
    return [map_style(sprites), forget_changed, tiles, draw_base_sprite if sprites else draw_base]


def dressed(cartridge: Cartridge, sprites: Layers, shapes: Layers) -> Cartridge:
    """Return a cartridge drawn with `sprites`. Its `shapes` stand in for any unfinished layer."""
    ripples = or_else([partial(draw_ripples, frame_at=frame_at)])
    layers = Layers(
        background=[or_else(sprites.background, shapes.background), ripples],
        actors=[or_else(sprites.actors, shapes.actors)],
        interface=[draw_border, or_else(sprites.interface, shapes.interface), draw_boss_bar],
    )
    shapes = shapes._replace(interface=[draw_border, *shapes.interface, draw_boss_bar])
    before_drawing = [aim_view, shake_view, interpolate]
    return replace(cartridge, layers=layers, shapes=shapes, before_drawing=before_drawing)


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
            slide_on_ice,
            move,
            stage10.collect,
            fire_guns,
            partial(fly_bullets, handlers=[*stage9.HIT_HANDLERS, *more_handlers]),
            partial(drop_pick_ups, signposts=navigator.signposts),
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
    sprites = Layers(ground(True), ACTORS, [draw_classic_panel])
    return dressed(rules, sprites, Layers(ground(False), PLAIN_ACTORS, [draw_scoreboard]))


def expedition(more_handlers: Sequence[HitHandler] = ()) -> Cartridge:
    """Return the Expedition mode. Bullets meet `more_handlers` after the usual hit handlers."""
    roll_call = partial(call_roll, fits=fits)
    rules = replace(
        classic(),
        setup=[
            load_map,
            place_players,
            camera,
            partial(populate, make_entity=make_entity),
            roll_call,
            arm_players,
        ],
        tick=[
            count_down,
            run_shovel,
            partial(respawn_nearby, fits=fits, search=navigator.signposts),
            roll_call,
            forget_old_searches,
            each_enemy(stage10.think),
            each_enemy(pull_trigger),
            hold_frozen,
            slide_on_ice,
            partial(move_tanks, fits=fits, turn=partial(turn_and_snap, fits=fits)),
            stage10.collect,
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
    sprites = Layers(
        [*ground(True), draw_exits], [*ACTORS, draw_exit_hint], [draw_expedition_panel]
    )
    shapes = Layers(
        [*ground(False), draw_plain_exits], [*PLAIN_ACTORS, draw_exit_hint], [draw_scoreboard]
    )
    return dressed(rules, sprites, shapes)


CARTRIDGE = replace(classic(), modes={Mode.EXPEDITION: expedition()})
