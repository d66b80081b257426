"""Between a world and a bot. All that passes is plain data, so the bot may be in a sandbox."""

from typing import Any

from game.actions import Action
from game.entities import Bullet, Player
from game.geometry import BULLET_SIZE, DIRECTIONS, TANK_SIZE, TANK_TILES, Box
from game.levels.symmetry import half_turned
from game.replays.sides import Thought
from game.tiles import Tile
from game.versus.rounds import ROUND_TICKS, Base, rival_of
from game.versus.view import BaseView, BulletView, PickUpView, TankView, View
from game.world import World

Sighting = list[Any]
"""A view as numbers, text and lists. Its rows are None if they are as they were."""


class Lookout:
    """Watches a world for one player. For player two, it turns everything half round."""

    def __init__(self, world: World, number: int) -> None:
        self._world, self._player, self._turned = world, world.players[number], number == 1
        self._rival = rival_of(world, self._player)
        self._width, self._height = world.level.field[2:]
        ways = [way.opposite if self._turned else way for way in DIRECTIONS]
        self._way_number = {way: ways.index(way) for way in ways}
        self._tiles: list[list[Tile]] = []

    def look(self) -> Sighting:
        """Return what there is to see now."""
        world, me, rival = self._world, self._player, self._rival
        # Sorted, because the world lists them as they were fired, and player one fires first.
        bullets = sorted(map(self._bullet, world.bullets))
        pick_ups = [(*self._corner(each.box), each.kind) for each in world.pick_ups]
        tanks, bases = (self._tank(me), self._tank(rival)), (self._base(me), self._base(rival))
        return [world.tick, *tanks, *bases, bullets, pick_ups, self._new_rows()]

    def _corner(self, box: Box) -> tuple[float, float]:
        x, y, w, h = box
        if self._turned:
            x, y = self._width - w - x, self._height - h - y
        return float(x), float(y)

    def _tank(self, player: Player) -> tuple[float, ...] | None:
        if (tank := player.tank) is None:
            return None
        figures = (tank.health, tank.shield, tank.gun.stars, tank.reload, tank.blocked)
        return (*self._corner(tank.box), self._way_number[tank.facing], *figures)

    def _bullet(self, bullet: Bullet) -> tuple[float, ...]:
        way, is_mine = self._way_number[bullet.direction], bullet.owner.player is self._player
        return (*self._corner(bullet.box), way, bullet.speed, is_mine)

    def _base(self, player: Player) -> tuple[float, ...]:
        base = player.state(Base)
        return (*self._corner(base.box), player.lives, base.shield)

    def _new_rows(self) -> tuple[str, ...] | None:
        tiles = self._world.terrain.tiles
        if tiles == self._tiles:
            return None
        self._tiles = [list(row) for row in tiles]
        rows = tuple("".join([tile.kind.letter for tile in row]) for row in tiles)
        return half_turned(rows) if self._turned else rows

    def action_in_world(self, action: Action) -> Action:
        """Return what a bot's action means on the real field."""
        if self._turned and action.direction:
            return Action(action.direction.opposite, action.fire)
        return action

    def thought_in_world(self, thought: Thought) -> Thought:
        """Return where a bot's thought is on the real field."""
        if not self._turned:
            return thought
        word, target, path = thought
        terrain = self._world.terrain
        last_col, last_row = terrain.cols - TANK_TILES, terrain.rows - TANK_TILES
        return Thought(
            word,
            target and (int(self._width - target[0]), int(self._height - target[1])),
            tuple((last_col - col, last_row - row) for col, row in path),
        )


def view_of(sighting: Sighting, rows: tuple[str, ...]) -> View:
    """Return a sighting as a bot gets it. `rows` are those of the view before."""
    tick, me, enemy, my_base, enemy_base, bullets, pick_ups, new_rows = sighting
    return View(
        tick,
        ROUND_TICKS - tick,
        _tank_view(*me),
        enemy and _tank_view(*enemy),
        _base_view(*my_base),
        _base_view(*enemy_base),
        tuple(
            BulletView(Box(x, y, BULLET_SIZE, BULLET_SIZE), DIRECTIONS[way], speed, mine)
            for x, y, way, speed, mine in bullets
        ),
        tuple(PickUpView(Box(x, y, TANK_SIZE, TANK_SIZE), kind) for x, y, kind in pick_ups),
        tuple(new_rows) if new_rows else rows,
    )


def _tank_view(x: float, y: float, way: int, *figures: Any) -> TankView:
    return TankView(Box(x, y, TANK_SIZE, TANK_SIZE), DIRECTIONS[way], *figures)


def _base_view(x: float, y: float, lives: int, shield: int) -> BaseView:
    return BaseView(Box(x, y, TANK_SIZE, TANK_SIZE), lives, shield)
