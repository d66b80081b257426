"""Tracks and scorch marks. Each is painted once, into the remembered picture of the ground."""

from collections import OrderedDict
from dataclasses import dataclass, field
from functools import partial

from game.canvas import Canvas
from game.chunks import CHUNK_TILES, Floor, chunk_key
from game.effects import EXPLOSION
from game.geometry import TILE_SIZE, Box, Cell, Point
from game.look.themes import Scenery
from game.tiles import EMPTY
from game.world import World

LOOK_TICKS = 4
"""How often new marks are looked for. The fast tank crosses one cell in that time."""
MOST_TRACKS = 160
"""How many cells have tracks before the oldest fade. With no limit, soon every cell would."""
QUARTERS = {(-1, -1): "scorch_0", (0, -1): "scorch_1", (-1, 0): "scorch_2", (0, 0): "scorch_3"}


@dataclass(slots=True)
class Tracks:
    """The cells that have tracks, oldest first, and when to look for more."""

    cells: OrderedDict[Cell, None] = field(default_factory=OrderedDict)
    next_look: int = 0


def mark_ground(canvas: Canvas, world: World) -> None:
    """Paint again the cells whose marks or shadows have changed. It precedes `forget_changed`."""
    tracks = world.state(Tracks)
    if world.tick >= tracks.next_look:
        tracks.next_look = world.tick + LOOK_TICKS
        if world.state(Scenery).frames:
            _repaint(canvas, world, _lay_tracks(world, tracks) + _scorch(world, tracks))
    for col, row in world.terrain.changed:
        # Its own chunk is about to be painted afresh, but its shadow may lie in the next.
        shaded = [(col + 1, row), (col, row + 1)]
        _repaint(canvas, world, [cell for cell in shaded if _is_bare(world, cell)])


def _lay_tracks(world: World, tracks: Tracks) -> list[Cell]:
    marks, changed = world.state(Scenery).marks, []
    for tank in world.tanks_near(world.view):
        if tank.box == tank.previous:
            continue
        # The two cells across its middle are hidden under it, so no track appears out of nowhere.
        x, y, size, _ = tank.box
        if tank.facing.dx:
            mark, col, row = "tracks_right", int(x + size / 2) // TILE_SIZE, round(y / TILE_SIZE)
            cells = (col, row), (col, row + 1)
        else:
            mark, col, row = "tracks_up", round(x / TILE_SIZE), int(y + size / 2) // TILE_SIZE
            cells = (col, row), (col + 1, row)
        for cell in cells:
            if cell in tracks.cells:
                tracks.cells.move_to_end(cell)
            elif cell not in marks and _is_bare(world, cell):
                marks[cell], tracks.cells[cell] = mark, None
                changed.append(cell)
    while len(tracks.cells) > MOST_TRACKS:
        oldest, _ = tracks.cells.popitem(last=False)
        del marks[oldest]
        changed.append(oldest)
    return changed


def _scorch(world: World, tracks: Tracks) -> list[Cell]:
    marks, changed = world.state(Scenery).marks, []
    for effect in world.effects:
        if effect.kind is EXPLOSION:
            for cell, mark in _quarters_round(effect.centre):
                if (cell in tracks.cells or cell not in marks) and _is_bare(world, cell):
                    marks[cell] = mark
                    tracks.cells.pop(cell, None)
                    changed.append(cell)
    return changed


def _quarters_round(centre: Point) -> list[tuple[Cell, str]]:
    col, row = round(centre.x / TILE_SIZE), round(centre.y / TILE_SIZE)
    return [((col + across, row + down), mark) for (across, down), mark in QUARTERS.items()]


def _is_bare(world: World, cell: Cell) -> bool:
    (col, row), terrain = cell, world.terrain
    on_map = 0 <= col < terrain.cols and 0 <= row < terrain.rows
    return on_map and terrain.tiles[row][col].kind is EMPTY and cell not in world.siege.road


def _repaint(canvas: Canvas, world: World, cells: list[Cell]) -> None:
    by_chunk: dict[Cell, list[Cell]] = {}
    for col, row in cells:
        by_chunk.setdefault((col // CHUNK_TILES, row // CHUNK_TILES), []).append((col, row))
    for chunk, own in by_chunk.items():
        canvas.retouch(chunk_key(world.terrain, *chunk, False), partial(_paint, world, own))


def _paint(world: World, cells: list[Cell], canvas: Canvas) -> None:
    floor = world.state(Floor).color
    for col, row in cells:
        if world.terrain.tiles[row][col].kind is EMPTY:  # A shovel may have built on an old track.
            canvas.rect(Box(col * TILE_SIZE, row * TILE_SIZE, TILE_SIZE, TILE_SIZE), floor)
            for paint in world.rules.tile_painters:
                paint(canvas, world, col, row)
