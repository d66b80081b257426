"""What the full game adds to Classic: a warning about the base, clear starts, the Daily bonus."""

from datetime import date
from functools import partial

from game.challenges import daily
from game.classic.blocked_starts import clear_blocked_starts
from game.classic.own_goals import note_own_goal
from game.engine.cartridge import Cartridge
from game.look.classic_panel import draw_time_bonus
from game.look.verdicts import draw_base_warning
from game.modes import CLASSIC
from game.steps import AddPoints, Overlaps


def with_challenges(game: Cartridge, overlaps: Overlaps, add_points: AddPoints) -> Cartridge:
    """Return `game` with all three. A level's `daily` setting switches on the last."""

    def rules(classic: Cartridge) -> Cartridge:
        return (
            classic.with_hit_handler(partial(note_own_goal, overlaps=overlaps), after="hit_base")
            .with_step(partial(daily.settle_daily, add_points=add_points), after="judge_level")
            .with_painter(draw_base_warning, draw_time_bonus, after="draw_panel")
        )

    game = game.with_step(partial(clear_blocked_starts, overlaps=overlaps), after="respawn_players")
    return game.with_setting(daily.SETTING, date.fromisoformat).with_mode(CLASSIC, rules)
