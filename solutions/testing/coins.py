"""Twelve coins, each 6 pixels square, lie in the yard.

A player's tank takes every coin that it overlaps. The counter shows how many have been taken.
"""

from dataclasses import dataclass, field

from game import palette
from game.canvas import Canvas
from game.engine.cartridge import Cartridge
from game.entities import Tank
from game.geometry import Box
from game.world import World

from ..stage04_collisions.boxes import overlaps

CORNERS = [
    *[(20, 165), (60, 165), (70, 165), (140, 165), (181, 140), (181, 100)],
    *[(140, 85), (130, 85), (96, 125), (106, 125), (21, 85), (21, 120)],
]


@dataclass
class Coins:
    lying: list[Box] = field(default_factory=list)
    taken: int = 0


def scatter_coins(world: World) -> None:
    world.state(Coins).lying = [Box(x, y, 6, 6) for x, y in CORNERS]


def sweep(tank: Tank, coins: Coins) -> int:
    """Clear the coins from under a tank, and return how many there were."""
    found = 0
    still_lying = []
    for coin in coins.lying:
        if overlaps(tank.box, coin):
            found += 1
        else:
            still_lying.append(coin)
    coins.lying = still_lying
    return found


def take_coins(world: World) -> None:
    coins = world.state(Coins)
    for tank in world.tanks:
        if not tank.is_enemy:
            coins.taken += sweep(tank, coins)


def draw_coins(canvas: Canvas, world: World) -> None:
    coins = world.state(Coins)
    for coin in coins.lying:
        canvas.circle(coin.centre, 3, palette.YELLOW)
    canvas.text(f"Coins: {coins.taken}", 4, 62, palette.WHITE)


def extend(game: Cartridge) -> Cartridge:
    game = game.with_setup(scatter_coins).with_step(take_coins, after="move_tanks")
    return game.with_painter(draw_coins, before="draw_tank")
