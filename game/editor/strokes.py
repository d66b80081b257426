"""A stroke lasts from a button going down until it comes up, and is one step to undo."""

from dataclasses import dataclass
from itertools import combinations, starmap
from typing import Protocol

from game.editor import brushes, map_changes, spans
from game.editor.brushes import Brush, Tool
from game.editor.spans import Mirror, Span
from game.geometry import Cell, Point, corner_of
from game.level import Level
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

    level: Level
    brush: Brush
    grip: Point
    """How far the cursor is from the marker's corner."""
    latest: Level

    def reach(self, cell: Cell) -> Level:
        x, y = corner_of(cell)
        corner = map_changes.kept_inside(self.level, Point(x - self.grip.x, y - self.grip.y))
        if self.brush is brushes.BASE:
            placed = map_changes.with_base(self.level, corner)
        elif self.brush is brushes.SPAWN:
            placed = map_changes.with_spawn(self.level, corner)
        else:
            placed = map_changes.with_start(self.level, brushes.PLAYERS.index(self.brush), corner)
        self.latest = placed or self.latest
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
    found, corner = brushes.marker_at(level, cell) or (None, corner_of(cell))
    if brush is brushes.ERASER and found is brushes.SPAWN:
        return Done(map_changes.without_spawn(level, corner))
    if brush is brushes.ERASER and found is brushes.BASE:
        return Done(map_changes.without_base(level))
    if not brush.letter:
        # A press on any marker takes hold of that one, whichever is chosen.
        x, y = corner_of(cell)
        lifted = map_changes.without_spawn(level, corner) if found is brushes.SPAWN else level
        return Placing(lifted, found or brush, Point(x - corner.x, y - corner.y), level)
    if tool is Tool.FILL:
        seeds = spans.mirrored(spans.block(cell, 1), mirror, *map_changes.size_of(level))
        patches = (span for row, col, _ in seeds for span in spans.flood(level.rows, (col, row)))
        return Done(map_changes.paint(level, patches, brush.letter))
    return Painting(level, cell, brush.letter, tool, size, mirror)
