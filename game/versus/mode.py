"""Versus, as changes to the Classic mode."""

from collections.abc import Callable
from functools import partial

from game.engine.cartridge import Cartridge
from game.entities import Bullet
from game.geometry import Box
from game.modes import BUNDLED_LEVELS, GameMode
from game.steps import if_written
from game.versus import panel, rounds, together
from game.versus.rounds import Hurt, Overlaps

VERSUS = GameMode(
    "versus",
    "Take your rival's lives. Each lost tank costs one, and so does a hit on the base.",
    BUNDLED_LEVELS / "versus",
    has_queue=False,
    has_sides=True,
    player_health=3,
)


def versus(
    classic: Cartridge, overlaps: Overlaps, hurt: Hurt, trail: Callable[[Bullet], Box]
) -> Cartridge:
    """Return the Versus mode: no enemies, two bases, and no advantage for either side."""
    collect, move_bullets = classic.part("collect_pick_ups"), classic.part("move_bullets")
    collect_fairly = partial(together.collect_uncontested, collect=collect, overlaps=overlaps)
    impacts = [
        if_written(partial(together.hurt_rival, overlaps=overlaps, hurt=hurt)),
        if_written(classic.part("damage_tiles")),
        if_written(partial(rounds.hit_rival_base, overlaps=overlaps)),
    ]
    fire = partial(
        together.exchange_fire,
        move_bullets=move_bullets,
        impacts=impacts,
        trail=trail,
        overlaps=overlaps,
    )
    return (
        classic.without("line_up_enemies", "send_next_enemy", "change_moods", "think")
        .without("forget_old_searches", "pull_trigger", "hold_frozen", "run_shovel")
        .without("hit_tanks", "damage_tiles", "cancel_bullets", "hit_base", "stun_partner")
        .without("credit_kills")
        .with_setup(rounds.take_sides, rounds.ready_new_tanks)
        .with_step(rounds.cease_fire, before="respawn_players")
        .with_step(rounds.ready_new_tanks, rounds.wear_down_shields, after="respawn_players")
        .swap("clear_of_tanks", partial(together.clear_of_rival, overlaps=overlaps))
        .with_step(partial(together.undo_crashes, overlaps=overlaps), after="move_tanks")
        .swap(collect, collect_fairly)
        .with_hit_handler(partial(together.stop_at_rival, overlaps=overlaps))
        .swap(move_bullets, fire)
        .with_step(partial(rounds.crush_squatters, overlaps=overlaps, hurt=hurt), after=fire)
        .swap("drop_pick_ups", rounds.drop_supplies)
        .with_step(rounds.delay_return, rounds.judge_round, after="lose_lives")
        .without("judge_level")
        .swap("draw_base", panel.draw_bases)
        .with_painter(panel.draw_thoughts)
        .swap("draw_panel", panel.draw_versus_panel)
    )
