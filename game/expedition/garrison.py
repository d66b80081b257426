"""The enemy's side of an expedition: its buildings, its reserves and its toughness."""

from collections.abc import Callable
from dataclasses import dataclass

from game.actions import IDLE, Action
from game.entities import Tank, new_tank
from game.events import Event
from game.expedition.kinds import Entity
from game.expedition.landmarks import BUILDINGS, BUNKER, FACTORY, RADAR
from game.expedition.quest import landmarks
from game.expedition.roster import reload_ticks
from game.geometry import DIRECTIONS, TANK_SIZE, Direction, Point, cell_at, tank_cells, towards
from game.level import MapObject
from game.moods import nearest_player
from game.tanks import fits
from game.tiles import EMPTY, Tile
from game.world import World

MakeEntity = Callable[[MapObject], Entity | None]

PRODUCTS = ("basic", "fast", "basic", "power", "fast", "armour")
"""All that a factory makes. It then stops, or its tanks would be points without end."""

SWEEP_TICKS = 10
BUNKER_LANE = 20


@dataclass
class Production:
    """A factory's work, kept in `tank.state`."""

    made: int = 0
    ticks: int = 0


def raise_buildings(world: World) -> None:
    """Put up each building, on cleared ground. Like any enemy, it sleeps until it is near."""
    for name, box in landmarks(world.level, *BUILDINGS):
        for col, row in tank_cells(cell_at(box)):
            world.terrain.put(col, row, Tile(EMPTY))
        building = new_tank(BUILDINGS[name], Point(box.x, box.y))
        building.gun.reload_ticks = reload_ticks(world)
        world.sleepers.append(building)


def call_up_reserves(world: World, make_entity: MakeEntity) -> None:
    """With `reserves: 3`, every third tank stays at home on Easy, and brings a twin on Hard."""
    text, extra = world.level.setting("reserves"), world.difficulty.extra_enemies
    if not text or extra == 0:
        return
    tanks = [tank for tank in world.sleepers if tank.kind.speed > 0 and not tank.kind.boss]
    chosen = tanks[:: int(text)]
    if extra < 0:
        at_home = set(chosen)
        world.sleepers = [tank for tank in world.sleepers if tank not in at_home]
    else:
        twins = [_beside(world, tank, tank.kind.name, make_entity) for tank in chosen]
        world.sleepers += filter(None, twins)


def toughen_enemies(world: World) -> None:
    """Scale every enemy's health, since the players bring better guns to later maps."""
    for tank in world.sleepers:
        _toughen(world, tank)


def _toughen(world: World, tank: Tank) -> None:
    if text := world.level.setting("toughness"):
        tank.health = tank.max_health = max(1, tank.max_health * int(text) // 100)


def _beside(world: World, host: Tank, name: str, make_entity: MakeEntity) -> Tank | None:
    """Return a new enemy next to `host`, if there is room for one."""
    for way in (Direction.DOWN, Direction.LEFT, Direction.RIGHT, Direction.UP):
        box = host.box.moved(way, TANK_SIZE)
        tank = make_entity(MapObject(name, box.x, box.y))
        if isinstance(tank, Tank) and fits(world, tank, box):
            tank.gun.reload_ticks = reload_ticks(world)
            return tank
    return None


def work_buildings(world: World, make_entity: MakeEntity) -> None:
    """Overrule what each building has thought of doing, and have it do its own job."""
    for tank in [tank for tank in world.tanks if tank.kind.speed == 0]:
        tank.action = IDLE
        if tank.kind.name == RADAR.name:
            tank.facing = DIRECTIONS[world.tick // SWEEP_TICKS % len(DIRECTIONS)]
        elif tank.kind.name == BUNKER.name:
            _aim(world, tank)
        elif tank.kind.name == FACTORY.name and world.freeze_timer == 0:
            _produce(world, tank, make_entity)


def _aim(world: World, bunker: Tank) -> None:
    if prey := nearest_player(world, bunker):
        dx, dy = prey.box.x - bunker.box.x, prey.box.y - bunker.box.y
        bunker.action = Action(towards(dx, dy), fire=min(abs(dx), abs(dy)) <= BUNKER_LANE)


def _produce(world: World, factory: Tank, make_entity: MakeEntity) -> None:
    work = factory.state(Production)
    work.ticks += 1
    if work.made == len(PRODUCTS) or work.ticks < world.spawn_delay:
        return
    if sum(tank.kind.speed > 0 for tank in world.enemies) >= world.enemy_limit:
        return
    if tank := _beside(world, factory, PRODUCTS[work.made], make_entity):
        _toughen(world, tank)
        world.tanks.append(tank)
        world.announce(Event.SPAWN, tank.box)
        work.made, work.ticks = work.made + 1, 0
