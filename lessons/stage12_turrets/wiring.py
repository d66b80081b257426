"""Stage 12, wired up: Defence joins the other two modes."""

from functools import partial

from game.defence.building import build_turrets
from game.defence.road import lay_road
from game.defence.waves import judge_siege, open_siege, post_report, run_over_players, run_waves
from game.engine.cartridge import Cartridge
from game.levels.bundled import levels_of
from game.look.defence_field import with_defence_look
from game.modes import DEFENCE
from game.steps import if_written

from ..stage04_collisions.boxes import overlaps, tiles_under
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
run_over = partial(run_over_players, overlaps=overlaps)


def defence(classic: Cartridge) -> Cartridge:
    """Return the Defence mode: convoys do not think, nobody finds pick-ups, and tanks are free."""
    return (
        with_defence_look(classic)
        .without("change_moods", "forget_old_searches", "think", "pull_trigger")
        .without("drop_pick_ups", "collect_pick_ups", "run_shovel", "hold_frozen")
        .without("lose_lives", "hit_base", "judge_level")
        .with_setup(partial(lay_road, tiles_under=tiles_under), after="load_map")
        .swap("line_up_enemies", open_siege)
        .swap("send_next_enemy", run_waves)
        .with_step(build_turrets, before=run_waves)
        .with_step(partial(post_report, combat_report=combat_report), after=run_waves)
        .with_step(battle, run_over, count_leaks, pay_rewards, before="credit_kills")
        .with_step(judge_siege, before="update_effects")
    )


CARTRIDGE = (
    stage11.CARTRIDGE.using(stage=12, topic="Turrets")
    .using(first_level=lambda: levels_of(DEFENCE)[0])
    .with_mode(DEFENCE, defence)
)
