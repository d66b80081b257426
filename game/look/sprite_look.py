"""Gives a cartridge's plain painters their sprites. Any other painter stays as it is."""

from functools import partial

from game.classic.scrolling import aim_view
from game.engine.cartridge import Cartridge
from game.look.actors import Actors
from game.look.classic_panel import draw_boss_bar, draw_classic_panel
from game.look.feedback import draw_feedback, shake_view, update_feedback
from game.look.ground import draw_base_sprite, draw_ripples, draw_tile_sprite, forget_other_look
from game.look.sprite_switch import AnyPainter, draw_nothing, sprites_or


def with_sprites(game: Cartridge, actors: Actors) -> Cartridge:
    """Return `game` drawn with sprites, with its shapes kept for a key to bring back."""
    sprites_for: dict[str, AnyPainter] = {
        "draw_tile": partial(draw_tile_sprite, otherwise=game.part("draw_tile")),
        "draw_base": draw_base_sprite,
        "draw_tank": actors.draw_tanks,
        "draw_tank_status": actors.draw_status,
        "draw_bullets": actors.draw_bullets,
        "draw_pick_ups": actors.draw_pick_ups,
        "draw_effect": actors.draw_effects,
        "draw_panel": draw_classic_panel,
    }
    for name, sprites in sprites_for.items():
        game = game.swap(name, sprites_or(sprites, shapes=game.part(name)))
    ripples = partial(draw_ripples, frame_at=actors.frame_at)
    return (
        game.with_step(update_feedback, after="update_effects")
        .swap("flip_view", aim_view)
        .with_frame_step(shake_view, after=aim_view)
        .with_painter(forget_other_look, before="draw_ground")
        .with_painter(sprites_or(ripples, draw_nothing), after="draw_ground")
        .with_painter(sprites_or(draw_feedback, draw_nothing), after="draw_effect")
        .with_painter(draw_boss_bar, after="draw_panel")
    )
