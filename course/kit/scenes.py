"""Worlds drawn as text, one character to a tile.

. B S W F I E     tiles, as in a level
[ ] ' _           a brick with only its left, right, top or bottom half
{ } " ,           the same for steel
^ > v <           a player's tank, 2 by 2, facing that way
u r d l           an enemy, 2 by 2, facing up, right, down or left
"""

from random import Random
from typing import Any

from game.entities import Bullet, Player, Tank, new_tank
from game.geometry import BULLET_SIZE, DIRECTIONS, TILE_SIZE, Box, Direction, Point
from game.kinds import BASIC, PLAYER_KINDS, TankKind
from game.level import Level
from game.terrain import Terrain
from game.tiles import BRICK, EMPTY, STEEL, TILE_TABLE, Part, Tile
from game.world import World

_HALVES = (Part.LEFT, Part.RIGHT, Part.TOP, Part.BOTTOM)
TILES = {letter: Tile(kind) for letter, kind in TILE_TABLE.items()} | {
    letter: Tile(kind, part)
    for kind, letters in ((BRICK, "[]'_"), (STEEL, '{}",'))
    for letter, part in zip(letters, _HALVES, strict=True)
}
PLAYERS = dict(zip("^>v<", DIRECTIONS, strict=True))
ENEMIES = dict(zip("urdl", DIRECTIONS, strict=True))


def scene(text: str, *, seed: int = 0, **level: Any) -> World:
    """Return the world that `text` draws. Spaces are ignored. Keywords go to its `Level`.

    `world.tanks` is in reading order, and `world.players` has a player for each player's tank.
    """
    rows = [list("".join(line.split())) for line in text.strip().splitlines()]
    if len({len(row) for row in rows}) != 1:
        raise ValueError("the rows of a scene must be equally long")
    tanks = []
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter in PLAYERS or letter in ENEMIES:
                if [line[x : x + 2] for line in rows[y : y + 2]] != [[letter] * 2] * 2:
                    raise ValueError(f"the tank at column {x}, row {y} is not 2 by 2")
                rows[y][x : x + 2] = rows[y + 1][x : x + 2] = [EMPTY.letter] * 2
                tanks.append((x * TILE_SIZE, y * TILE_SIZE, letter))
    tiles = [[TILES[letter] for letter in row] for row in rows]
    letters = tuple("".join([tile.kind.letter for tile in row]) for row in tiles)
    world = World(Level(level.pop("name", "scene"), letters, **level), Random(seed))
    world.terrain = Terrain(tiles)
    for x, y, letter in tanks:
        add_tank(world, x, y, (PLAYERS | ENEMIES)[letter], BASIC if letter in ENEMIES else None)
    return world


def random_scene(rng: Random, cols: int, rows: int, letters: str = "....BSWFI") -> World:
    """Return a world without tanks whose tiles are drawn from `letters`."""
    text = "\n".join("".join(rng.choices(letters, k=cols)) for _ in range(rows))
    return scene(text, seed=rng.getrandbits(32))


def add_tank(
    world: World,
    x: float,
    y: float,
    facing: Direction = Direction.UP,
    kind: TankKind | None = None,
    **fields: Any,
) -> Tank:
    """Add and return an enemy of `kind`, or without one the tank of a new player.

    (x, y) is its top left corner. Keywords set its fields, as in `has_boat=True`.
    """
    number = len(world.players)
    tank = new_tank(kind or PLAYER_KINDS[number % len(PLAYER_KINDS)], Point(x, y), facing)
    if kind is None:
        tank.player = Player(number, gun=tank.gun, tank=tank)
        world.players.append(tank.player)
    for name, value in fields.items():
        setattr(tank, name, value)
    world.tanks.append(tank)
    return tank


def add_bullet(
    world: World, x: float, y: float, direction: Direction, owner: Tank | None = None, **fields: Any
) -> Bullet:
    """Add and return a bullet with its top left corner at (x, y). Keywords set its fields.

    It is what `owner`'s gun fires. Without one, a player's tank that is not in the world fired it.
    """
    if owner is None:
        owner = new_tank(PLAYER_KINDS[0], Point(-100, -100), direction)
        owner.player = Player(0, gun=owner.gun, tank=owner)
    gun = owner.gun
    fields = {"speed": gun.speed, "power": gun.power, "damage": gun.damage} | fields
    bullet = Bullet(Box(x, y, BULLET_SIZE, BULLET_SIZE), direction, owner, **fields)
    world.bullets.append(bullet)
    return bullet
