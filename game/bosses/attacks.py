"""What a boss can do. An attack first marks some ground, and strikes there after a warning."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.base import base_wall
from game.defence.arsenal import MITE
from game.entities import Tank, new_tank
from game.events import Event
from game.geometry import DIRECTIONS, TANK_SIZE, TILE_SIZE, Box, Cell, Direction, Point, towards
from game.steps import Hurt, Overlaps
from game.tanks import fits, on_the_field, turn
from game.tiles import EMPTY, Power, Tile, TileKind
from game.world import World

DAMAGE = 2
LONGEST_LANE = 26 * TILE_SIZE
CHARGE_SPEED = 4
CHARGE_AIM = 20
"""How far to the side of its lane a player may be, for a charge to be worth trying."""

BEAM_WIDTH = 8
SHELL_SIZE = 24
SHELL_SPOTS = [(dx * 32, dy * 32) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
QUAKE_REACH = 24
BROOD_RELOAD_TICKS = 75
MOST_BROOD = 20
"""A boss then runs out, or its mites would be points without end."""

JAM_RANGE = 72
JAM_TICKS = 90


class Borrowed(NamedTuple):
    """The stages' rules that attacks use."""

    hurt: Hurt
    overlaps: Overlaps
    tiles_under: Callable[[Box], list[Cell]]


@dataclass
class Move:
    """One use of an attack: who makes it, in which phase, and where it will strike."""

    boss: Tank
    phase: int
    """0 for an unhurt boss, then 1, then 2."""
    marks: list[Box] = field(default_factory=list)


class Attack(NamedTuple):
    """One row of the attack table."""

    name: str
    aim: Callable[[World, Move, Box, Borrowed], list[Box]]
    """Gives the ground to mark, given where the nearest player is. No marks mean "not now"."""
    strike: Callable[[World, Move, Borrowed], bool]
    """Is called in every tick after the warning, until it says that it has finished."""
    harmful: bool = True
    """Whether a player on the marks gets hurt."""


def _lane(
    world: World, start: Box, way: Direction, stops: Callable[[TileKind], bool], rules: Borrowed
) -> Box:
    """Return the ground from `start` up to the first tile that `stops` it, or the map's edge."""
    end = start
    for _ in range(LONGEST_LANE // TILE_SIZE):
        ahead, area = end.moved(way, TILE_SIZE), world.level.field
        if min(ahead.x, ahead.y, area.w - ahead.right, area.h - ahead.bottom) < 0:
            break
        if any(stops(world.terrain.tiles[row][col].kind) for col, row in rules.tiles_under(ahead)):
            break
        end = ahead
    left, top = min(start.x, end.x), min(start.y, end.y)
    return Box(left, top, max(start.right, end.right) - left, max(start.bottom, end.bottom) - top)


def _smash(world: World, box: Box, rules: Borrowed) -> None:
    """Clear the brick under a box. The base's wall is spared, since nobody could defend it."""
    terrain = world.terrain
    for col, row in rules.tiles_under(box):
        on_map = 0 <= col < terrain.cols and 0 <= row < terrain.rows
        brittle = on_map and terrain.tiles[row][col].kind.broken_by is Power.NORMAL
        if brittle and (col, row) not in base_wall(world):
            terrain.put(col, row, Tile(EMPTY))
            world.announce(Event.TILE_DAMAGED, Box(col * TILE_SIZE, row * TILE_SIZE, 8, 8))


def _hurt_players(world: World, boss: Tank, boxes: Iterable[Box], rules: Borrowed) -> None:
    for tank in [player.tank for player in world.players if player.tank and player.tank.alive]:
        if any(rules.overlaps(tank.box, box) for box in boxes):
            rules.hurt(world, tank, DAMAGE, boss)


def _aim_charge(world: World, move: Move, prey: Box, rules: Borrowed) -> list[Box]:
    dx, dy = prey.x - move.boss.box.x, prey.y - move.boss.box.y
    if min(abs(dx), abs(dy)) > CHARGE_AIM:
        return []
    if towards(dx, dy) is not move.boss.facing:
        turn(world, move.boss, towards(dx, dy))
    return [_lane(world, move.boss.box, move.boss.facing, _stops_a_charge, rules)]


def _stops_a_charge(kind: TileKind) -> bool:
    return kind.stops_tanks and kind.broken_by is not Power.NORMAL


def _charge(world: World, move: Move, rules: Borrowed) -> bool:
    boss = move.boss
    for _ in range(CHARGE_SPEED):
        ahead = boss.box.moved(boss.facing, 1)
        if not rules.overlaps(ahead.moved(boss.facing, TANK_SIZE - 1), move.marks[0]):
            return True
        _smash(world, ahead, rules)
        if not fits(world, boss, ahead):
            _hurt_players(world, boss, [ahead], rules)
            world.announce("boss_blast", boss.box.moved(boss.facing, TILE_SIZE))
            return True
        boss.box = ahead
    return False


def _aim_shells(world: World, move: Move, prey: Box, rules: Borrowed) -> list[Box]:
    shell = Box.around(prey.centre, SHELL_SIZE)
    others = world.rng.sample(SHELL_SPOTS, 1 + 2 * move.phase)
    return [shell, *(shell.shifted(dx, dy) for dx, dy in others)]


def _aim_quake(world: World, move: Move, prey: Box, rules: Borrowed) -> list[Box]:
    return [move.boss.box.grown(QUAKE_REACH)]


def _blast(world: World, move: Move, rules: Borrowed) -> bool:
    _hurt_players(world, move.boss, move.marks, rules)
    for mark in move.marks:
        _smash(world, mark, rules)
        world.announce("boss_blast", mark)
    return True


def _beams_from(world: World, centre: Point, rules: Borrowed) -> list[Box]:
    start = Box.around(centre, BEAM_WIDTH)
    return [_lane(world, start, way, _stops_a_beam, rules) for way in DIRECTIONS]


def _stops_a_beam(kind: TileKind) -> bool:
    return kind.stops_bullets and kind.broken_by is not Power.NORMAL


def _aim_beams(world: World, move: Move, prey: Box, rules: Borrowed) -> list[Box]:
    return _beams_from(world, move.boss.box.centre, rules)


def _aim_lightning(world: World, move: Move, prey: Box, rules: Borrowed) -> list[Box]:
    return _beams_from(world, prey.centre, rules)


def _burn(world: World, move: Move, rules: Borrowed) -> bool:
    _hurt_players(world, move.boss, move.marks, rules)
    for mark in move.marks:
        world.announce("boss_beam", mark)
    return True


@dataclass
class Brood:
    """The mites that a boss has hatched, kept in `tank.state`."""

    mites: list[Tank] = field(default_factory=list)


def _aim_brood(world: World, move: Move, prey: Box, rules: Borrowed) -> list[Box]:
    boss = move.boss
    if len(boss.state(Brood).mites) >= MOST_BROOD:
        return []
    x, y = boss.box.x // TILE_SIZE * TILE_SIZE, boss.box.y // TILE_SIZE * TILE_SIZE
    nests = [boss.box._replace(x=x, y=y).moved(way, 3 * TILE_SIZE) for way in DIRECTIONS]
    free = [box for box in nests if on_the_field(world, boss, box) and fits(world, boss, box)]
    return free[: 2 + move.phase]


def _hatch(world: World, move: Move, rules: Borrowed) -> bool:
    for nest in move.marks:
        mite = new_tank(MITE, Point(nest.x, nest.y), move.boss.facing)
        if fits(world, mite, nest):
            mite.reload = mite.gun.reload_ticks = BROOD_RELOAD_TICKS
            world.tanks.append(mite)
            move.boss.state(Brood).mites.append(mite)
            world.announce(Event.SPAWN, nest)
    return True


def _aim_jam(world: World, move: Move, prey: Box, rules: Borrowed) -> list[Box]:
    near = move.boss.box.grown(JAM_RANGE)
    turrets = [turret for turret in world.turrets if rules.overlaps(near, turret.box)]
    best_first = sorted(turrets, key=lambda turret: -turret.model.damage)
    return [turret.box for turret in best_first[: 1 + move.phase]]


def _jam(world: World, move: Move, rules: Borrowed) -> bool:
    for turret in world.turrets:
        if turret.box in move.marks:
            turret.cooldown = turret.model.cooldown_ticks + JAM_TICKS
            world.announce("boss_beam", turret.box)
    return True


CHARGE = Attack("charge", _aim_charge, _charge)
SHELLS = Attack("shells", _aim_shells, _blast)
QUAKE = Attack("quake", _aim_quake, _blast)
BEAMS = Attack("beams", _aim_beams, _burn)
LIGHTNING = Attack("lightning", _aim_lightning, _burn)
BROOD = Attack("brood", _aim_brood, _hatch, harmful=False)
JAM = Attack("jam", _aim_jam, _jam, harmful=False)
"""What any boss does in a convoy: it silences the best turrets near it for a while."""
