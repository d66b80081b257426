"""A stroke lasts from a button going down until it comes up, and is one step to undo."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations, starmap
from typing import Protocol

from game.editor import brushes, map_changes, routes, spans
from game.editor.brushes import Brush, Tool
from game.editor.spans import Mirror, Span
from game.geometry import TANK_SIZE, Box, Cell, Point, box_at, corner_of
from game.level import Level, MapObject
from game.levels.places import too_close
from game.levels.symmetry import for_both_sides
from game.modes import MODES


class Stroke(Protocol):
    def reach(self, cell: Cell) -> Level:
        """Carry the stroke on to `cell`, and return the level as that leaves it."""


@dataclass
class Painting:
    """Lays tiles."""

    level: Level
    anchor: Cell
    letter: str
    tool: Tool
    size: int
    mirror: Mirror

    def reach(self, cell: Cell) -> Level:
        covered = spans.mirrored(self._covered(cell), self.mirror, *map_changes.size_of(self.level))
        painted = map_changes.paint(self.level, covered, self.letter)
        # A line or a box is drawn afresh from its anchor. The pen keeps what it has drawn.
        if self.tool is Tool.PEN:
            self.level, self.anchor = painted, cell
        return painted

    def _covered(self, cell: Cell) -> list[Span]:
        shape = spans.rectangle if self.tool is Tool.BOX else spans.line
        return shape(self.anchor, cell, self.size)


@dataclass
class Placing:
    """Carries a marker about. Where it does not fit, it stays in the last place where it did."""

    put: Callable[[Point], Level | None]
    """Gives the level with the marker's corner at a point, if it fits there."""
    corner: Point
    anchor: Cell
    size: int
    """How many tiles it moves at a time."""
    latest: Level

    def reach(self, cell: Cell) -> Level:
        here, first = (corner_of(spans.snapped(each, self.size)) for each in (cell, self.anchor))
        moved = Point(self.corner.x + here.x - first.x, self.corner.y + here.y - first.y)
        self.latest = self.put(map_changes.kept_inside(self.latest, moved)) or self.latest
        return self.latest


@dataclass
class Done:
    """A stroke that did all its work when the button went down."""

    level: Level

    def reach(self, cell: Cell) -> Level:
        return self.level


@dataclass
class Twinned:
    """Does a stroke at both ends of an arena, so that it stays fair."""

    level: Level
    stroke: Stroke
    latest: Level

    def reach(self, cell: Cell) -> Level:
        level = for_both_sides(self.level, self.stroke.reach(cell))
        # Near the middle, a base or a start would land on its own twin.
        things = [*level.starts, *(Point(base.x, base.y) for base in level.bases)]
        if len(level.bases) in (0, 2) and not any(starmap(too_close, combinations(things, 2))):
            self.latest = level
        return self.latest


def begin(level: Level, cell: Cell, brush: Brush, tool: Tool, size: int, mirror: Mirror) -> Stroke:
    """Return the stroke that a press on `cell` begins."""
    stroke = _begin(level, cell, brush, tool, size, mirror)
    return Twinned(level, stroke, level) if MODES[level.mode].has_sides else stroke


def _begin(level: Level, cell: Cell, brush: Brush, tool: Tool, size: int, mirror: Mirror) -> Stroke:
    if brush is brushes.ERASER and (erased := _without_marker(level, cell)):
        return Done(erased)
    if brush is brushes.ROUTE:
        return _begin_route(level, cell, size)
    if not brush.letter:
        return _begin_placing(level, cell, brush, size)
    if tool is Tool.FILL:
        seeds = spans.mirrored(spans.block(cell, 1), mirror, *map_changes.size_of(level))
        patches = (span for row, col, _ in seeds for span in spans.flood(level.rows, (col, row)))
        return Done(map_changes.paint(level, patches, brush.letter))
    return Painting(level, cell, brush.letter, tool, size, mirror)


def _without_marker(level: Level, cell: Cell) -> Level | None:
    """Take away the waypoint, marker or object on a cell. A player's start is never taken."""
    if waypoint := routes.waypoint_at(level, cell):
        return routes.without_waypoint(level, waypoint)
    found, corner = brushes.marker_at(level, cell) or (None, corner_of(cell))
    if found is None or found in brushes.PLAYERS:
        return None
    if found.thing:
        return map_changes.without_object(level, MapObject(found.thing, *corner))
    if found is brushes.BASE:
        return map_changes.without_base(level)
    return map_changes.without_spawn(level, corner)


def _begin_placing(level: Level, cell: Cell, brush: Brush, size: int) -> Stroke:
    # A press on any marker takes hold of that one, whichever is chosen.
    held = brushes.marker_at(level, cell)
    brush, corner = held or (brush, corner_of(spans.snapped(cell, size)))
    put: Callable[[Point], Level | None]
    if brush.thing:
        thing = MapObject(brush.thing, *corner)
        place = level.objects.index(thing) if held else len(level.objects)
        lifted = map_changes.without_object(level, thing)

        def put(to: Point) -> Level | None:
            if held and to == corner:
                return level  # So that a click does not clear the rock over a secret.
            return map_changes.with_object(lifted, MapObject(thing.kind, *to), place)

    elif brush is brushes.BASE:
        put = partial(map_changes.with_base, level)
    elif brush in brushes.PLAYERS:
        put = partial(map_changes.with_start, level, brushes.PLAYERS.index(brush))
    else:
        lifted = map_changes.without_spawn(level, corner)
        put = partial(map_changes.with_spawn, lifted)
    return Placing(put, corner, cell, size, level)


def _begin_route(level: Level, cell: Cell, size: int) -> Stroke:
    """Take hold of a waypoint, or of a new one: in the middle of a road, or at the end of it."""
    corner = corner_of(spans.snapped(cell, size))
    if level.base and brushes.covers(Point(level.base.x, level.base.y), cell):
        corner = Point(level.base.x, level.base.y)
    change: Callable[[Point], Level | None] = partial(routes.extended, level)
    if held := routes.held_at(level, cell, box_at(corner).centre):
        level, waypoint = held
        change = partial(routes.with_waypoint_moved, level, waypoint)
        handle = Box.around(routes.point_of(level, waypoint), TANK_SIZE)
        corner = Point(handle.x, handle.y)
    return Placing(lambda to: change(box_at(to).centre), corner, cell, size, level)
