"""Stage 12, wired up: the Defence mode, and one cartridge that holds all three modes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from game.skipping import quick_hits

from game.defence.building import build_turrets
from game.defence.pointing import with_build_button
from game.defence.road import lay_road
from game.defence.waves import judge_siege, open_siege, post_report, run_over_players, run_waves
from game.engine.cartridge import Cartridge
from game.level import Mode
from game.levels import campaign
from game.look.feedback import update_feedback
from game.look.mode_layers import DEFENCE
from game.players import place_players
from game.steps import HitHandler
from game.tanks import count_down
from game.unwritten import if_written

from ..stage02_map.wiring import load_map
from ..stage03_input.controls import take_action
from ..stage04_collisions.boxes import overlaps, tiles_under
from ..stage05_shooting.flight import fly_bullets
from ..stage05_shooting.guns import fire_guns
from ..stage08_kills import wiring as stage8
from ..stage08_kills.combat import remove_dead
from ..stage08_kills.explosions import update_effects
from ..stage09_waves.lives import respawn_players
from ..stage09_waves.score import credit_kills
from ..stage11_worlds import wiring as stage11
from .battle import combat_report, pay_rewards, run_battle
from .convoys import count_leaks, follow_route
from .turrets import fly_rocket, run_turret

battle = partial(
    run_battle,
    move_enemy=if_written(follow_route),
    work_turret=if_written(run_turret),
    move_rocket=if_written(fly_rocket),
)
mark_road = partial(lay_road, tiles_under=tiles_under)


def defence(more_handlers: Sequence[HitHandler] = ()) -> Cartridge:
    """Return the Defence mode. Bullets meet `more_handlers` after the usual hit handlers."""
    rules = replace(
        stage11.classic(),
        setup=[load_map, mark_road, place_players, open_siege, stage11.camera],
        tick=[
            count_down,
            respawn_players,
            build_turrets,
            run_waves,
            partial(post_report, combat_report=combat_report),
            stage11.slide,
            stage11.move,
            fire_guns,
            partial(fly_bullets, handlers=[*stage8.HIT_HANDLERS, *more_handlers]),
            battle,
            partial(run_over_players, overlaps=overlaps),
            count_leaks,
            pay_rewards,
            credit_kills,
            judge_siege,
            update_effects,
            update_feedback,
            remove_dead,
            stage11.camera,
        ],
    )
    return stage11.sprites.dress(rules, DEFENCE)


def all_modes(more_handlers: Sequence[HitHandler] = ()) -> Cartridge:
    """Return a cartridge that plays Classic, with Expedition and Defence as its `modes`.

    A later stage adds a rule about bullets to all three with `all_modes(hit_handlers(rule))`.
    """
    return replace(
        stage11.classic(more_handlers),
        stage=12,
        title="Turrets",
        modes={
            Mode.EXPEDITION: stage11.expedition(more_handlers),
            Mode.DEFENCE: defence(more_handlers),
        },
        take_action=with_build_button(take_action),
        first_level=lambda: campaign(Mode.DEFENCE)[0],
    )


CARTRIDGE = all_modes()
