"""A ground and a light for every level, with tracks and scorch marks. No rule changes."""

from functools import partial

from game.engine.cartridge import Cartridge
from game.look.sprite_switch import sprites_or
from game.look.themes import check_theme, choose_theme, draw_themed_damage, draw_themed_tile
from game.look.tracks import mark_ground
from game.steps import named_after


def with_themes(game: Cartridge) -> Cartridge:
    """Return `game` with the `theme` setting, and with each level drawn in its theme."""
    tile, damage = game.part("draw_tile"), game.part("draw_damage")
    return (
        game.with_setting("theme", check_theme)
        .with_setup(choose_theme)
        .swap("draw_tile", sprites_or(partial(draw_themed_tile, plain=tile), shapes=tile))
        .swap("draw_damage", named_after(damage, partial(draw_themed_damage, plain=damage)))
        .with_painter(mark_ground, before="forget_changed")
    )
