"""The level on the table, the brush in the hand, and the cursor."""

from itertools import chain

from game.editor import brushes, strokes
from game.editor.brushes import Brush, Tool, panel_brushes
from game.editor.history import History
from game.editor.map_changes import kept_inside, size_of
from game.editor.spans import Mirror, snapped
from game.editor.view import MAP_AREA, kept_on, showing
from game.geometry import TANK_TILES, TILE_SIZE, Box, Cell, Direction, Point, cell_at, corner_of
from game.level import Level

MARGIN = 2 * TILE_SIZE
"""How near the cursor may come to the edge of the view before the map scrolls."""


class Workbench:
    """What the editor shows and changes, whichever device is working it."""

    def __init__(self, level: Level) -> None:
        self.brush = brushes.BRICK
        self.tool = Tool.PEN
        self.spare: Brush | None = None
        """The latest brush from the picker, which has the panel's last place."""
        self.size = 2
        self.mirror = Mirror.OFF
        self.grid = True
        self.picking = False
        """Whether the next press takes a brush from the map."""
        self.message = ""
        self.stroke: strokes.Stroke | None = None
        self.load(level)

    def load(self, level: Level) -> None:
        """Start work on another level."""
        self.history = History(level)
        self.fit_brush()
        self.look_at(level.starts[0] if level.starts else Point(0, 0))
        self.cursor = cell_at(self.view.centre)

    @property
    def level(self) -> Level:
        return self.history.level

    @level.setter
    def level(self, level: Level) -> None:
        self.history.level = level

    @property
    def view(self) -> Box:
        """The part of the map that is on the screen."""
        return kept_on(self.level.field, self._view)

    @view.setter
    def view(self, view: Box) -> None:
        self._view = kept_on(self.level.field, view)

    @property
    def cursor(self) -> Cell:
        """The cell that is pointed at. It is on the map, even if that has just shrunk."""
        (col, row), (cols, rows) = self._cursor, size_of(self.level)
        return min(max(col, 0), cols - 1), min(max(row, 0), rows - 1)

    @cursor.setter
    def cursor(self, cell: Cell) -> None:
        self._cursor = cell

    @property
    def stride(self) -> int:
        """The side of the blocks that the cursor moves between, in tiles."""
        if self.brush.letter:
            return 1 if self.picking or self.tool is Tool.FILL else self.size
        keeps_to_grid = self.brush.thing or self.brush is brushes.ROUTE
        return self.size if keeps_to_grid and not self.picking else 1

    @property
    def footprint(self) -> Box:
        """What a press would cover."""
        if self.brush.letter or self.picking:
            corner, tiles = corner_of(snapped(self.cursor, self.stride)), self.stride
        else:
            marker = self.brush is not brushes.ROUTE and brushes.marker_at(self.level, self.cursor)
            vacant = kept_inside(self.level, corner_of(snapped(self.cursor, self.stride)))
            corner = marker[1] if marker else vacant
            tiles = TANK_TILES
        return Box(*corner, tiles * TILE_SIZE, tiles * TILE_SIZE)

    def scroll(self, dx: float, dy: float) -> None:
        self.view = self.view.shifted(dx, dy)

    def look_at(self, point: Point) -> None:
        """Put a point of the map in the middle of the view, and the cursor on it."""
        self.view = Box.around(point, MAP_AREA.w)
        self.cursor = cell_at(point)

    def step(self, direction: Direction, tiles: int = 0) -> None:
        """Move the cursor one block, or so many tiles, and keep it in view."""
        (col, row), tiles = self.cursor, tiles or self.stride
        self.move_to((col + direction.dx * tiles, row + direction.dy * tiles))
        self.view = showing(self.view, self.footprint.grown(MARGIN))

    def move_to(self, cell: Cell) -> None:
        before, self.cursor = self.cursor, cell
        if self.stroke and self.cursor != before:
            self.level = self.stroke.reach(self.cursor)

    def press(self, erase: bool = False) -> None:
        """Begin a stroke at the cursor."""
        self.release()
        if self.picking:
            self.pick()
            return
        brush = brushes.ERASER if erase else self.brush
        size = self.size if self.brush.letter else TANK_TILES if erase else self.stride
        self.stroke = strokes.begin(self.level, self.cursor, brush, self.tool, size, self.mirror)
        before, self.level = self.level, self.stroke.reach(self.cursor)
        is_held = brushes.marker_at(before, self.cursor) is not None
        if not (brush.letter or is_held) and self.level is before:
            self.message = "Something else is in the way."

    def release(self) -> None:
        """End the stroke, if there is one."""
        self.stroke = None
        self.history.commit()

    def choose(self, brush: Brush) -> None:
        self.brush, self.picking = brush, False
        if brush.key == brushes.PICKER_KEY:
            self.spare = brush

    def choose_by_key(self, key: str) -> None:
        self.choose(next(each for each in panel_brushes(self.level.mode) if each.key == key))

    def next_brush(self, step: int) -> None:
        every = [*panel_brushes(self.level.mode), *filter(None, [self.spare])]
        place = every.index(self.brush) if self.brush in every else 0
        self.choose(every[(place + step) % len(every)])

    def fit_brush(self) -> None:
        """Put down any brush that the level's mode has no use for."""
        usable = {each.name for each in chain(*brushes.all_brushes(self.level.mode).values())}
        if self.brush.name not in usable:
            self.brush = brushes.BRICK
        if self.spare and self.spare.name not in usable:
            self.spare = None

    def use(self, tool: Tool) -> None:
        self.tool = tool
        self.choose(self.brush if self.brush.letter else brushes.BRICK)

    def pick(self) -> None:
        """Take the brush of whatever is under the cursor."""
        self.choose(brushes.brush_at(self.level, self.cursor))

    def switch_picking(self) -> None:
        self.picking = not self.picking

    def switch_size(self) -> None:
        self.size = 1 if self.size == 2 else 2

    def switch_grid(self) -> None:
        self.grid = not self.grid

    def next_mirror(self) -> None:
        ways = list(Mirror)
        self.mirror = ways[(ways.index(self.mirror) + 1) % len(ways)]
        self.message = f"Mirror: {self.mirror.name.lower().replace('_', ' ')}."
