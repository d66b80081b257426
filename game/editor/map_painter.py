"""Draws the part of the map that is in view, with its markers and the cursor."""

from functools import lru_cache
from itertools import pairwise
from math import ceil, dist
from typing import NamedTuple

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, outline, plate
from game.editor import brushes, routes
from game.editor.brushes import Brush
from game.editor.checks import Verdict
from game.editor.view import MAP_AREA
from game.editor.workbench import Workbench
from game.engine.mouse import inside
from game.geometry import TANK_SIZE, TILE_SIZE, Box, Point
from game.level import Level
from game.look.icons import draw_object_icon, draw_tile_icon
from game.palette import Color
from game.screen import SCREEN
from game.tiles import BASE, EMPTY, TILE_TABLE

CHUNK_TILES = 8
CHUNK_SIZE = CHUNK_TILES * TILE_SIZE
HAIRLINE = 0.5


def draw_map(canvas: Canvas, bench: Workbench, verdict: Verdict, cursor: bool) -> None:
    level, view = bench.level, bench.view
    if view.x < 0 or view.y < 0:
        canvas.rect(MAP_AREA, palette.INK)
    canvas.place(Point(MAP_AREA.x - view.x, MAP_AREA.y - view.y), MAP_AREA)
    for chunk in _chunks_in(view, level.rows, bench.grid):
        canvas.picture(chunk, chunk.area, chunk.paint, opaque=True)
    near = view.grown(TANK_SIZE)
    for site in verdict.sites if verdict.level is level else ():
        if inside(near, site):
            canvas.rect(Box.around(site, 1.5), palette.GREEN)
    _draw_roads(canvas, level, near)
    left, top, right, bottom = near.x, near.y, near.right, near.bottom
    for kind, x, y in level.objects:
        if left < x < right and top < y < bottom:
            draw_object_icon(canvas, kind, x, y)
    for brush, (x, y) in brushes.markers(level):
        if left < x < right and top < y < bottom:
            canvas.sprite(brush.sprite, x, y)
    _draw_waypoints(canvas, level, near)
    _draw_mirror_lines(canvas, bench)
    for _, place in verdict.problems:
        if place and inside(near, place.centre):
            canvas.shade(place, palette.RED, 0.35)
            outline(canvas, place, palette.RED)
    if cursor:
        _draw_cursor(canvas, bench)
    canvas.place(Point(0, 0), SCREEN)


def draw_swatch(canvas: Canvas, brush: Brush, box: Box) -> None:
    """Fill a box with what a brush makes."""
    if brush.thing:
        draw_object_icon(canvas, brush.thing, box.x, box.y)
    elif brush is brushes.ROUTE:
        for x, y in ((3, 13), (3, 8), (8, 8), (13, 8), (13, 3)):
            canvas.rect(Box.around(Point(box.x + x, box.y + y), 3), palette.ORANGE)
    elif not brush.letter:
        canvas.sprite(brush.sprite, box.x, box.y)
    elif brush is not brushes.ERASER:
        for y in range(0, int(box.h), TILE_SIZE):
            for x in range(0, int(box.w), TILE_SIZE):
                draw_tile_icon(canvas, TILE_TABLE[brush.letter], box.x + x, box.y + y)


class Chunk(NamedTuple):
    """A square of tiles. As its picture's key, it is painted again exactly when it changes."""

    letters: tuple[str, ...]
    area: Box
    grid: bool

    def paint(self, canvas: Canvas) -> None:
        x, y, width, height = self.area
        canvas.rect(self.area, palette.FLOOR)
        if self.grid:
            for along in range(0, CHUNK_SIZE, TANK_SIZE):
                canvas.rect(Box(x + along, y, HAIRLINE, height), palette.PANEL)
                canvas.rect(Box(x, y + along, width, HAIRLINE), palette.PANEL)
        for row, line in enumerate(self.letters):
            for col, letter in enumerate(line):
                if (kind := TILE_TABLE[letter]) not in (EMPTY, BASE):
                    draw_tile_icon(canvas, kind, x + col * TILE_SIZE, y + row * TILE_SIZE)


@lru_cache(maxsize=1)
def _chunks_in(view: Box, rows: tuple[str, ...], grid: bool) -> list[Chunk]:
    chunks = []
    for top in _chunk_starts(view.y, view.bottom, len(rows)):
        for left in _chunk_starts(view.x, view.right, len(rows[0])):
            letters = tuple(row[left : left + CHUNK_TILES] for row in rows[top : top + CHUNK_TILES])
            area = Box(*(n * TILE_SIZE for n in (left, top, len(letters[0]), len(letters))))
            chunks.append(Chunk(letters, area, grid))
    return chunks


def _chunk_starts(start: float, end: float, tiles: int) -> range:
    first = max(int(start // CHUNK_SIZE), 0) * CHUNK_TILES
    return range(first, min(ceil(end / TILE_SIZE), tiles), CHUNK_TILES)


def _draw_roads(canvas: Canvas, level: Level, near: Box) -> None:
    for route in level.routes:
        for here, there in pairwise(route):
            _draw_road(canvas, here, there, near, palette.ORANGE)


def _draw_road(canvas: Canvas, here: Point, there: Point, near: Box, color: Color) -> None:
    length = dist(here, there)
    if here.x == there.x or here.y == there.y:
        left, top = max(min(here.x, there.x), near.x), max(min(here.y, there.y), near.y)
        right, bottom = (
            min(max(here.x, there.x), near.right),
            min(max(here.y, there.y), near.bottom),
        )
        if left <= right and top <= bottom:
            canvas.shade(Box(left, top, right - left, bottom - top).grown(TILE_SIZE), color, 0.12)
    # Only the dots about as far along as the view is from `here` can be in it.
    reach = int(dist(here, near.centre) // TILE_SIZE) * TILE_SIZE
    first, last = max(reach - int(near.w), 0), min(reach + int(near.w), ceil(length))
    for along in range(first, last, TILE_SIZE):
        share = along / length
        dot = Point(*(a + (b - a) * share for a, b in zip(here, there, strict=True)))
        if inside(near, dot):
            canvas.rect(Box.around(dot, 2), color)


def _draw_waypoints(canvas: Canvas, level: Level, near: Box) -> None:
    """Draw a handle on each, and the route's number on its first."""
    for number, (first, *others) in enumerate(level.routes, 1):
        for point in others:
            if inside(near, point) and not (level.base and point == level.base.centre):
                canvas.rect(Box.around(point, 6), palette.INK)
                canvas.rect(Box.around(point, 4), palette.GOLD)
        if inside(near, first):
            plate(canvas, Box.around(first, 13), palette.ORANGE, palette.INK)
            centred_text(canvas, str(number), first.x + 0.5, first.y - 3.5, palette.INK)


def _draw_mirror_lines(canvas: Canvas, bench: Workbench) -> None:
    (x, y), view = bench.level.field.centre, bench.view
    if bench.mirror.across:
        canvas.shade(Box(x - 0.5, view.y, 1, view.h), palette.SKY, 0.5)
    if bench.mirror.down:
        canvas.shade(Box(view.x, y - 0.5, view.w, 1), palette.SKY, 0.5)


def _draw_cursor(canvas: Canvas, bench: Workbench) -> None:
    box, field = bench.footprint, bench.level.field
    if bench.brush is brushes.ROUTE and not bench.picking:
        if not (bench.stroke or routes.held_at(bench.level, bench.cursor, box.centre)):
            for here, there in pairwise(routes.next_stretch(bench.level, box.centre)):
                _draw_road(canvas, here, there, bench.view.grown(TANK_SIZE), palette.WHITE)
    elif not (bench.stroke or bench.picking or brushes.marker_at(bench.level, bench.cursor)):
        draw_swatch(canvas, bench.brush, box)
        canvas.shade(box, palette.FLOOR, 0.45)
    if bench.brush.letter and not bench.picking:
        xs = [box.x, field.w - box.right] if bench.mirror.across else [box.x]
        ys = [box.y, field.h - box.bottom] if bench.mirror.down else [box.y]
        for twin in [box._replace(x=x, y=y) for x in xs for y in ys][1:]:
            outline(canvas, twin, palette.SKY, HAIRLINE)
    outline(canvas, box.grown(0.75), palette.INK)
    outline(canvas, box, palette.GOLD if bench.picking else palette.WHITE, 0.75)
