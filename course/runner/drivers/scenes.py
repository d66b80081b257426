"""Play a scene on the cartridge that a student's `extend` makes, and report every tick of it."""

from collections.abc import Mapping, Sequence
from typing import Any

from course.problems import Problem
from course.runner.drivers import Work
from course.runner.drivers.recording_canvas import RecordingCanvas
from game.actions import Action
from game.engine.cartridge import Cartridge
from game.engine.match import Match, new_players
from game.entities import Bullet, PickUp, Tank, new_tank
from game.geometry import BULLET_SIZE, Box, Cell, Direction, Point, box_at
from game.kinds import TankKind
from game.level import Level
from game.modes import MODES
from game.players import enter_field
from game.siege import Turret
from game.world import World

Cue = tuple[Any, ...]
"""The name of a method of `Stagehand`, and its arguments."""


class Stagehand:
    """Changes a world between ticks. Tanks and bullets are numbered in order of appearance."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.tanks: dict[Tank, int] = {}
        self.bullets: dict[Bullet, int] = {}
        self.report()

    def enemy(self, kind: TankKind, corner: Point, fields: Mapping[str, Any]) -> None:
        """Add an enemy."""
        tank = new_tank(kind, corner, Direction.DOWN)
        self.world.tanks.append(tank)
        self.change(self._number(tank), fields)

    def change(self, number: int | None, fields: Mapping[str, Any]) -> None:
        """Set fields of a tank, or with None of the world."""
        for name, value in fields.items():
            setattr(self.world if number is None else self._tank(number), name, value)

    def remove(self, number: int) -> None:
        """Take a tank off the field."""
        self.world.tanks.remove(self._tank(number))

    def respawn(self, number: int) -> None:
        """Give a player a new tank where the old one stands."""
        old = self._tank(number)
        assert old.player
        self.remove(number)
        enter_field(self.world, old.player, Point(old.box.x, old.box.y))

    def power(self, number: int, power: Any) -> None:
        """Change how hard a tank's gun hits."""
        self._tank(number).gun.power = power

    def shoot(self, attacker: int, target: int, damage: int) -> None:
        """Put one tank's bullet in the middle of another."""
        box = Box.around(self._tank(target).box.centre, BULLET_SIZE)
        self.world.bullets.append(Bullet(box, Direction.UP, self._tank(attacker), 1, damage=damage))

    def pick_up(self, kind: str, corner: Point) -> None:
        """Drop a pick-up."""
        self.world.pick_ups.append(PickUp(kind, box_at(corner)))

    def turret(self, cell: Cell) -> None:
        """Build a turret for player one."""
        self.world.turrets.append(Turret(cell, owner=self.world.players[0].tank))

    def report(self) -> tuple[Any, ...]:
        """Return the world as it is now, in the order of the fields of `course.kit.plays.Frame`."""
        world = self.world
        tanks = [
            (self._number(t), t.is_enemy, t.box, t.previous, t.facing, t.health, t.shield)
            for t in world.tanks
        ]
        bullets = [
            (
                self.bullets.setdefault(b, len(self.bullets)),
                self._number(b.owner),
                b.box,
                b.direction,
            )
            for b in world.bullets
        ]
        return (
            tanks,
            bullets,
            [(pick_up.kind, pick_up.box) for pick_up in world.pick_ups],
            [(str(event), box) for event, box in world.events],
            [player.score for player in world.players],
            [dict(+player.kills) for player in world.players],
            [recruit.kind.name for recruit in world.queue],
            str(world.outcome or ""),
            {n: self._number(tank.killer) for tank, n in list(self.tanks.items()) if tank.killer},
            [turret.cooldown for turret in world.turrets],
        )

    def _number(self, tank: Tank) -> int:
        return self.tanks.setdefault(tank, len(self.tanks))

    def _tank(self, number: int) -> Tank:
        if number >= len(self.tanks):
            raise Problem("failed", "A tank that the game should have brought on never appeared.")
        return list(self.tanks)[number]


def modes(work: Work, stage: str, file: str) -> list[str]:
    """Return the names of the modes in the student's game."""
    _cartridges(work, stage, file)[1].insert()
    return [str(name) for name in MODES]


def play(
    work: Work,
    stage: str,
    file: str,
    level: Level,
    actions: Sequence[Sequence[Action]],
    cues: Mapping[int, Sequence[Cue]],
    looks: Mapping[int, Box],
    afresh: bool,
) -> tuple[list[Any], dict[int, Any], dict[int, Any]]:
    """Return a report on each tick from 0 on, the map at each tick that changed it, and the looks.

    `cues` happen just before the tick of that number. `looks` are areas of the field to draw just
    after it, both with and without the student's painters.
    """
    if afresh:
        work.forget()
    given, own = _cartridges(work, stage, file)
    match = Match(own, level, players=new_players(len(level.starts)))
    world = match.world
    hand = Stagehand(world)
    reports, maps, seen = [], {}, {}
    tiles = None
    for tick, now in enumerate([(), *actions]):
        for verb, *arguments in cues.get(tick, ()):
            getattr(hand, verb)(*arguments)
        if tick:
            match.tick(now)
        reports.append(hand.report())
        if tiles != world.terrain.tiles:
            tiles = maps[tick] = [row.copy() for row in world.terrain.tiles]
        if tick in looks:
            plain = Match(given.for_mode(level.mode).using(content=own.content, setup=()), level)
            plain.world = world
            seen[tick] = _drawn(match, looks[tick]), _drawn(plain, looks[tick])
    _drawn(match, Box(0, 0, 0, 0))  # No painter may crash, however a scene ends.
    return reports, maps, seen


def _cartridges(work: Work, stage: str, file: str) -> tuple[Cartridge, Cartridge]:
    given = work.earlier(f"{stage}.wiring").CARTRIDGE
    extend = getattr(work.module(file.removesuffix(".py")), "extend", None)
    if not callable(extend):
        raise Problem("error", f"{file} needs a function `extend(game)`, as its starter had.")
    own = extend(given)
    if not isinstance(own, Cartridge):
        raise Problem("error", "`extend` must return the new cartridge. Is `return` missing?")
    if own is given:
        raise Problem(
            "failed",
            "`extend` returns the game just as it came. A method such as `with_step` does not "
            "change a cartridge: it returns a new one, so return that.",
        )
    return given, own.with_files(work.folder)


def _drawn(match: Match, area: Box) -> tuple[list[Any], list[str]]:
    match.world.calm = True  # A shaking view would blur the comparison.
    canvas = RecordingCanvas(match.world, area)
    match.draw(canvas, shapes=True)
    return canvas.strokes, canvas.texts
