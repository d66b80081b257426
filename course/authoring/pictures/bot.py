"""The pictures of the bot project, taken in real matches."""

from collections.abc import Iterator
from itertools import islice, pairwise
from pathlib import Path

from course.arena.fights import arena_for
from course.curriculum.installed import COURSE
from course.pictures import BAD, FOCUS, GOOD, MUTED, Film, Run, Sketch, strip
from game.geometry import Box, Cell, Direction, nearest_cell, tank_box, tank_cells
from game.versus.brains import LoadedBrain, Seat
from game.versus.ladder import path_of
from game.versus.lookout import Lookout, Viewer
from solutions.stage10_power_ups.search import spread
from solutions.stage13_full_game.wiring import CARTRIDGE

_BOT = COURSE["bot"]
_STARTER, _SANDBAG = _BOT.starter / "bot.py", _BOT.starter / "sandbag.py"
_REFERENCE = _BOT.reference / "bot.py"


def _match(one: Path, two: Path, seed: int) -> Iterator[Run]:
    run = Run(CARTRIDGE, arena_for(seed), seed=seed, players=2)
    codes = [compile(path.read_bytes(), path, "exec") for path in (one, two)]
    seats = [Seat(run.world, n, LoadedBrain(code, f"{n}", True)) for n, code in enumerate(codes)]
    while not run.world.outcome:
        run.match.tick([seat.action() for seat in seats])
        yield run


def goal() -> Film:
    ticks = islice(_match(_REFERENCE, path_of("soldier"), 3), 40, 280, 4)
    return Film([run.screen() for run in ticks], 10).poster(0.3)


def stuck() -> Film:
    run = next(islice(_match(_STARTER, _SANDBAG, 9), 300, None))
    view = Viewer().view_of(Lookout(run.world, 0).look())
    me, base = view.me.box, view.enemy_base.box
    home = tank_cells(nearest_cell(view.my_base.box))

    def is_open(cell: Cell) -> bool:
        return all(view.tile(each) not in "SW" and each not in home for each in tank_cells(cell))

    signposts, path = spread(nearest_cell(base), is_open, 1000), [nearest_cell(me)]
    while signposts[path[-1]] != path[-1]:
        path.append(signposts[path[-1]])
    straight = run.still().arrow(me.centre, base.centre, BAD).box(me).wrong("Straight at it")
    points = [tank_box(cell).centre for cell in path]
    return strip(straight, run.still().line(*points, color=GOOD).box(me).right("With a search"))


def in_line() -> Sketch:
    run = Run(8, "\n".join(["." * 20] * 8))
    me = Box(8, 24, 16, 16)
    sketch = run.still().shade(Box(me.right, me.centre.y - 10, 136, 20), FOCUS, 0.25)
    sketch.node("me", me, FOCUS).line(
        (me.right, me.centre.y), (160, me.centre.y), color=MUTED, dashed=True
    )
    for x, aside in ((52, 0), (92, 8), (132, -16)):
        box, color = me.shifted(x - me.x, aside), GOOD if abs(aside) < 10 else BAD
        words = f"{abs(aside)}: {'hit' if color is GOOD else 'miss'}"
        sketch.box(box, color).dot(box.centre, color)
        sketch.label(words, (box.centre.x, box.bottom), color, "below")
    return sketch.caption("A shot hits a tank whose middle is in the yellow lane.")


def dodging() -> Film:
    def future(way: Direction | None) -> Sketch:
        me, bullet = Box(56, 24, 16, 16), Box(10, 30, 4, 4)
        sketch, is_hit = Sketch(Box(4, 0, 76, 46)).box(me, MUTED, dashed=True), False
        start = me
        for _ in range(12):
            me, bullet = me.moved(way, 1.5) if way else me, bullet.moved(Direction.RIGHT, 4)
            sketch.dot(bullet.centre)
            if (
                is_hit := max(abs(a - b) for a, b in zip(me.centre, bullet.centre, strict=True))
                < 10
            ):
                break
        sketch.box(me, BAD if is_hit else GOOD)
        if way:
            sketch.arrow(start.centre, me.centre, MUTED)
        words = f"Drive {way.name.lower()}" if way else "Stand still"
        return sketch.wrong(words) if is_hit else sketch.right(words)

    return strip(future(None), future(Direction.LEFT), future(Direction.UP))


def turning_point() -> Sketch:
    ticks = _match(path_of("soldier"), path_of("veteran"), 1)
    leads = [run.world.players[0].lives - run.world.players[1].lives for run in ticks]
    step = len(leads) / 28
    points = [(tick, -lead * step) for tick, lead in enumerate(leads)]
    top, bottom = (-max(leads) - 2) * step, (1 - min(leads)) * step
    sketch = Sketch(Box(0, top, len(leads), bottom - top))
    sketch.line((0, 0), (len(leads), 0), color=MUTED, dashed=True)
    corners = [point for pair in pairwise(points) if pair[0][1] != pair[1][1] for point in pair]
    sketch.line(points[0], *corners, points[-1])
    tick = max(tick for tick, lead in enumerate(leads) if lead >= 0) + 2
    sketch.dot((tick, 0), BAD).label(f"tick {tick}", (tick, 0), BAD, "above")
    return sketch.caption("Soldier's lives minus veteran's, through one match.")
