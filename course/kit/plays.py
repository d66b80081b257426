"""Judge a workshop by what happens when a scene is played on the student's cartridge."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from itertools import zip_longest
from typing import Any, NamedTuple, NoReturn, Self

from course.kit.failures import fail
from course.kit.pictures import draw_world, legend, side_by_side
from course.kit.pixels import PixelCanvas
from course.kit.scenes import add_bullet, add_tank, scene
from game.actions import IDLE, Action
from game.geometry import Box, Direction, Point
from game.kinds import BASIC, TankKind
from game.level import Level
from game.palette import Color
from game.terrain import Terrain
from game.tiles import Tile
from game.world import World

PARKED = {"stun": 10**6, "reload": 10**6}
"""The fields of an enemy that neither drives nor fires."""

Pixels = dict[tuple[int, int], Color | None]


class SeenTank(NamedTuple):
    """A tank after one tick. Tanks are numbered in order of appearance, the players' first."""

    number: int
    is_enemy: bool
    box: Box
    previous: Box
    facing: Direction
    health: int
    shield: int


class SeenBullet(NamedTuple):
    """A bullet after one tick. `owner` is a tank's number."""

    number: int
    owner: int
    box: Box
    direction: Direction


class Frame(NamedTuple):
    """The world after one tick."""

    tanks: dict[int, SeenTank]
    bullets: list[SeenBullet]
    pick_ups: list[tuple[str, Box]]
    events: list[tuple[str, Box]]
    scores: list[int]
    tallies: list[dict[str, int]]
    """Each player's `kills`."""
    queue: list[str]
    outcome: str
    killers: dict[int, int]
    """For each tank that has been destroyed so far, who did it."""
    cooldowns: list[int]
    """Each turret's."""


class Workshop(NamedTuple):
    """Which stage's folder a workshop builds on, and which file has its `extend`."""

    stage: str
    file: str


class Play:
    """One scene: set it up, `run` it, and then look at `play[tick]`, or `fail`.

    `text` is drawn as for `scene`. Its enemies are parked. Keywords go to its `Level`.
    """

    def __init__(self, workshop: Workshop, text: str, **level: Any) -> None:
        self._workshop = workshop
        self._cues: dict[int, list[tuple[Any, ...]]] = defaultdict(list)
        self._looks: dict[int, Box] = {}
        world = scene(text)
        players = [tank for tank in world.tanks if not tank.is_enemy]
        starts = tuple(Point(tank.box.x, tank.box.y) for tank in players)
        self.level = Level("scene", world.level.rows, starts, **level)
        for number, tank in enumerate(players):
            self.change(0, number, facing=tank.facing, shield=0)
        for tank in world.enemies:
            self.enemy(0, tank.box.x, tank.box.y, facing=tank.facing)

    def cue(self, tick: int, verb: str, *arguments: Any) -> Self:
        """Have the driver's `Stagehand` do something just before a tick."""
        self._cues[tick].append((verb, *arguments))
        return self

    def change(self, tick: int, tank: int | None, **fields: Any) -> Self:
        """Set fields of a tank, or with None of the world, just before a tick."""
        return self.cue(tick, "change", tank, fields)

    def enemy(self, tick: int, x: float, y: float, kind: TankKind = BASIC, **fields: Any) -> Self:
        """Add a parked enemy just before a tick."""
        return self.cue(tick, "enemy", kind, Point(x, y), PARKED | fields)

    def look(self, area: Box, *ticks: int) -> Self:
        """Draw a frame after each of these ticks, for `added` and `texts`."""
        self._looks |= dict.fromkeys(ticks, area)
        return self

    def run(self, code: Any, *scripts: str, afresh: bool = True) -> Self:
        """Play it. Each player has a script such as `"right 20, fire, build, wait 10"`."""
        self._scripts = scripts
        actions = list(zip_longest(*map(actions_in, scripts), fillvalue=IDLE))
        reports, self._maps, self._seen = code.play(
            *self._workshop, self.level, actions, dict(self._cues), self._looks, afresh
        )
        self.frames = [
            Frame(
                {tank[0]: SeenTank(*tank) for tank in tanks},
                [SeenBullet(*bullet) for bullet in bullets],
                *rest,
            )
            for tanks, bullets, *rest in reports
        ]
        return self

    def run_twice(self, code: Any, *scripts: str) -> None:
        """Fail unless a second game, in the same program, goes just as the first did."""
        first = self.run(code, *scripts).frames, self._maps, self._seen
        if first != (self.run(code, *scripts, afresh=False).frames, self._maps, self._seen):
            self.fail(
                "The same scene was played twice in a row, and went differently the second time.",
                "Every level must start afresh. Does a variable outside your functions remember "
                "the last game? Keep such things with `.state(YourClass)`, and take any chance "
                "from `world.rng`.",
            )

    def __getitem__(self, tick: int) -> Frame:
        return self.frames[tick]

    def when(self, holds: Callable[[Frame], object], since: int = 0) -> int | None:
        """Return the first tick after which something is so."""
        return next((t for t in range(since, len(self.frames)) if holds(self[t])), None)

    def health(self, tank: int, tick: int = -1) -> int:
        """Return a tank's health, which is 0 once it has gone."""
        return self[tick].tanks[tank].health if tank in self[tick].tanks else 0

    def tiles(self, tick: int = -1) -> list[list[Tile]]:
        """Return the map after a tick."""
        tick %= len(self.frames)
        tiles: list[list[Tile]] = self._maps[max(each for each in self._maps if each <= tick)]
        return tiles

    def added(self, tick: int) -> Pixels:
        """Return the pixels of a `look` that differ from what the stage alone would draw."""
        area = self._looks[tick]
        own, plain = (_painted(strokes, area) for strokes, _ in self._seen[tick])
        return {
            (col, row): color
            for row, (colors, others) in enumerate(zip(own, plain, strict=True))
            for col, (color, other) in enumerate(zip(colors, others, strict=True))
            if color != other
        }

    def texts(self, tick: int) -> list[str]:
        """Return the texts of a `look`, anywhere on the screen, that the stage alone has not."""
        (_, own), (_, plain) = self._seen[tick]
        return list(Counter(own) - Counter(plain))

    def fail(
        self, what: str, advice: str, tick: int = -1, marks: Mapping[str, Box] | None = None
    ) -> NoReturn:
        """Fail with what happened, the players' moves, and the field before and after."""
        tick %= len(self.frames)
        worlds = {"at the start": self._world(0), f"after tick {tick}": self._world(tick)}
        pictures = side_by_side({title: draw_world(w, marks) for title, w in worlds.items()})
        moves = [
            f"Player {number}'s moves, in ticks: {script}."
            for number, script in enumerate(self._scripts, start=1)
            if any(action != IDLE for action in actions_in(script))
        ]
        key = legend(self._world(tick))
        fail("\n".join([what, *moves]), advice, picture=f"{pictures}\n{key}".rstrip())

    def _world(self, tick: int) -> World:
        world = World(self.level, terrain=Terrain(self.tiles(tick)))
        for tank in self[tick].tanks.values():
            add_tank(world, *tank.box[:2], tank.facing, BASIC if tank.is_enemy else None)
        for bullet in self[tick].bullets:
            add_bullet(world, *bullet.box[:2], bullet.direction)
        return world


def actions_in(script: str) -> list[Action]:
    """Return an action for each tick of a script. A move lasts one tick, or the number given."""
    actions = []
    for move in script.split(","):
        word, *count = move.split()
        action = Action(Direction.__members__.get(word.upper()), word == "fire", word == "build")
        actions += [action] * (int(count[0]) if count else 1)
    return actions


def _painted(strokes: list[tuple[Any, ...]], area: Box) -> list[list[Color | None]]:
    canvas = PixelCanvas(area, scale=1)
    canvas.place(Point(0, 0), area)
    draw: dict[str, Callable[..., None]] = {
        "rect": canvas.rect,
        "shade": canvas.shade,
        "circle": canvas.circle,
        "text": canvas.text,
    }
    for name, *arguments in strokes:
        draw[name](*arguments)
    return canvas.rows
