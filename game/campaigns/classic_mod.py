"""What the full game adds to Classic: a warning about one's own base, and the Daily bonus."""

from datetime import date
from functools import partial

from game.challenges import daily
from game.classic.own_goals import note_own_goal
from game.engine.cartridge import Cartridge
from game.look.classic_panel import draw_time_bonus
from game.look.verdicts import draw_base_warning
from game.modes import CLASSIC
from game.steps import AddPoints, Overlaps


def with_challenges(game: Cartridge, overlaps: Overlaps, add_points: AddPoints) -> Cartridge:
    """Return `game` with the warning, and the rule that a level's `daily` setting switches on."""

    def rules(classic: Cartridge) -> Cartridge:
        return (
            classic.with_hit_handler(partial(note_own_goal, overlaps=overlaps), after="hit_base")
            .with_step(partial(daily.settle_daily, add_points=add_points), after="judge_level")
            .with_painter(draw_base_warning, draw_time_bonus, after="draw_panel")
        )

    return game.with_setting(daily.SETTING, date.fromisoformat).with_mode(CLASSIC, rules)
