"""Powder Keg: some enemies carry gunpowder, and take their neighbours with them."""

from dataclasses import dataclass, field
from pathlib import Path

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.entities import Tank
from game.geometry import Box
from game.kinds import TankKind
from game.modes import GameMode
from game.pick_ups import PickUpKind
from game.world import World

from ..stage04_collisions.boxes import overlaps
from ..stage08_kills.combat import hurt

BLAST_REACH = 16
"""One tank's width, so that a keg is safe to shoot from two tanks away."""
BLAST_DAMAGE = 4
"""Enough for an armoured tank, which makes it worth waiting until one drives past."""
FLASH_TICKS = 10

KEG = TankKind("keg", palette.ORANGE, speed=0.5, points=300, about="Explodes. Keep off")
QUARRY = GameMode(
    "quarry",
    "Shoot a keg when enemies are beside it, and not when you are.",
    levels=Path(__file__).parent / "levels",
)


@dataclass
class Blasts:
    began_at: dict[Box, int] = field(default_factory=dict)


def blow_up_kegs(world: World) -> None:
    lit = [tank for tank in world.tanks if tank.kind is KEG and not tank.alive]
    while lit:
        keg = lit.pop()
        blast = keg.box.grown(BLAST_REACH)
        world.state(Blasts).began_at[blast] = world.tick
        world.announce("kaboom", blast)
        for tank in world.tanks:
            if tank.alive and overlaps(blast, tank.box):
                hurt(world, tank, BLAST_DAMAGE, keg.killer if tank.is_enemy else None)
                if tank.kind is KEG and not tank.alive:
                    lit.append(tank)


def draw_blasts(canvas: Canvas, world: World) -> None:
    for blast, began_at in world.state(Blasts).began_at.items():
        age = world.tick - began_at
        if age < FLASH_TICKS:
            canvas.shade(blast, palette.ORANGE, 0.6 * (1 - age / FLASH_TICKS))


def light_fuses(world: World, tank: Tank) -> None:
    for enemy in world.enemies:
        if enemy.kind is KEG and enemy.alive:
            hurt(world, enemy, enemy.health, tank)


FUSE = PickUpKind("fuse", "Lights every keg", "F", palette.ORANGE, light_fuses, weight=6)


def extend(game: Cartridge) -> Cartridge:
    return (
        game.using(title="Powder Keg")
        .with_enemy(KEG)
        .with_pick_up(FUSE)
        .with_step(blow_up_kegs, before="credit_kills")
        .with_painter(draw_blasts, after="draw_effect")
        .with_mode(QUARRY, lambda classic: classic)
    )
