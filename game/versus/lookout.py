"""Between a world and a bot. All that passes is plain data, so the bot may be in a sandbox."""

from collections.abc import Callable, Sequence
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
"""The tick, and then each part of a view as numbers, text and lists. `SAME` if it is as it was."""
SAME = 0


class Lookout:
    """Watches a world for one player. For player two, it turns everything half round."""

    def __init__(self, world: World, number: int) -> None:
        self._world, self._player, self._turned = world, world.players[number], number == 1
        self._rival = rival_of(world, self._player)
        self._width, self._height = world.level.field[2:]
        ways = [way.opposite if self._turned else way for way in DIRECTIONS]
        self._way_number = {way: ways.index(way) for way in ways}
        self._tiles: list[list[Tile]] = []
        self._rows: tuple[str, ...] = ()
        self._seen: Sequence[object] = [SAME] * len(READERS)

    def look(self) -> Sighting:
        """Return what there is to see now."""
        world, me, rival = self._world, self._player, self._rival
        # Sorted, because the world lists them as they were fired, and player one fires first.
        bullets = sorted(map(self._bullet, world.bullets))
        pick_ups = [(*self._corner(each.box), each.kind) for each in world.pick_ups]
        tanks, bases = (self._tank(me), self._tank(rival)), (self._base(me), self._base(rival))
        before, self._seen = self._seen, (*tanks, *bases, bullets, pick_ups, self._rows_now())
        news = [SAME if new == old else new for new, old in zip(self._seen, before, strict=True)]
        return [world.tick, *news]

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

    def _rows_now(self) -> tuple[str, ...]:
        tiles = self._world.terrain.tiles
        if tiles != self._tiles:
            self._tiles = [list(row) for row in tiles]
            rows = tuple("".join([tile.kind.letter for tile in row]) for row in tiles)
            self._rows = half_turned(rows) if self._turned else rows
        return self._rows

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


_make: Any = tuple.__new__
"""Makes a named tuple in half the usual time. In the sandbox, that is much of what a tick costs."""


def _tank_view(figures: Sequence[Any] | None) -> TankView | None:
    if figures is None:
        return None
    x, y, way, *rest = figures
    box = _make(Box, (x, y, TANK_SIZE, TANK_SIZE))
    view: TankView = _make(TankView, (box, DIRECTIONS[way], *rest))
    return view


def _base_view(figures: Sequence[Any]) -> BaseView:
    x, y, lives, shield = figures
    view: BaseView = _make(BaseView, (_make(Box, (x, y, TANK_SIZE, TANK_SIZE)), lives, shield))
    return view


def _bullet_views(bullets: Sequence[Any]) -> tuple[BulletView, ...]:
    views = []
    for x, y, way, speed, mine in bullets:
        box = _make(Box, (x, y, BULLET_SIZE, BULLET_SIZE))
        views.append(_make(BulletView, (box, DIRECTIONS[way], speed, mine)))
    return tuple(views)


def _pick_up_views(pick_ups: Sequence[Any]) -> tuple[PickUpView, ...]:
    return tuple(PickUpView(Box(x, y, TANK_SIZE, TANK_SIZE), kind) for x, y, kind in pick_ups)


READERS: Sequence[Callable[[Any], object]] = (
    *(_tank_view, _tank_view, _base_view, _base_view),
    *(_bullet_views, _pick_up_views, tuple),
)
"""What makes each of the parts of a `View`, in order."""


class Viewer:
    """The bot's end: turns one sighting after another into views."""

    def __init__(self) -> None:
        self._parts: list[Any] = [None] * len(READERS)

    def view_of(self, sighting: Sighting) -> View:
        """Return the next view."""
        tick, *news = sighting
        for index, part in enumerate(news):
            if part != SAME:
                self._parts[index] = READERS[index](part)
        return View(tick, ROUND_TICKS - tick, *self._parts)
