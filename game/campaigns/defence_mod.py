"""Defence with decisions: four kinds of turret, the convoys that call for them, and ten maps."""

from dataclasses import replace
from functools import partial

from game.defence import arsenal, tactics
from game.defence.bonuses import hand_out_money, pay_bonuses
from game.engine.cartridge import Cartridge
from game.levels.words import number_between
from game.look.defence_field import draw_advice, draw_frost, show_bursts
from game.modes import DEFENCE, FULL_GAME_LEVELS
from game.steps import AddPoints, Hurt, Step, named_after
from game.world import World


def with_tactics(game: Cartridge, hurt: Hurt, add_points: AddPoints) -> Cartridge:
    """Return `game` with the rules that a Defence level's `turrets` setting switches on."""

    def rules(defence: Cartridge) -> Cartridge:
        bonuses = partial(pay_bonuses, add_points=add_points)
        bursts = partial(tactics.burst_rockets, hurt=hurt)
        battle: list[Step] = [tactics.hold_back_chilled, tactics.arm_rockets, bursts]
        return (
            defence.with_setup(hand_out_money, after="open_siege")
            .with_step(*_if_asked(tactics.crowd_swarms, bonuses), after="post_report")
            .with_step(*_if_asked(*battle), after="run_battle")
            .with_step(*_if_asked(tactics.charge_for_bosses), before="count_leaks")
            .with_step(show_bursts, after="update_effects")
            .with_painter(draw_frost, after="draw_tank")
            .with_painter(draw_advice, after="draw_report")
        )

    mode = replace(DEFENCE, levels=FULL_GAME_LEVELS / DEFENCE.name, settings=("turrets", "money"))
    return (
        game.with_enemy(arsenal.RACER)
        .with_enemy(arsenal.MITE)
        .with_enemy(arsenal.PLATED)
        .with_setting("turrets", arsenal.parse_turrets)
        .with_setting("money", number_between(0, 9999))
        .with_setting("briefing")
        .with_mode(mode, rules)
    )


def _if_asked(*steps: Step) -> list[Step]:
    """Return the steps, each of which now leaves alone a level that does not name its turrets."""

    def guarded(step: Step) -> Step:
        def on_request(world: World) -> None:
            if arsenal.has_tactics(world.level):
                step(world)

        return named_after(step, on_request)

    return [guarded(step) for step in steps]
