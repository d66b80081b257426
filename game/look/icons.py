"""One picture of any kind of thing, for menus and panels: its sprite, or else a shape."""

from game.art.atlas import has_sprite
from game.canvas import Canvas
from game.entities import new_tank
from game.geometry import TILE_SIZE, Box, Point, box_at
from game.kinds import ENEMY_KINDS
from game.level import OBJECT_KINDS
from game.pick_ups import PICK_UPS
from game.shapes import draw_badge, tank_patches
from game.tiles import WATER, Patch, TileKind


def draw_enemy_icon(canvas: Canvas, name: str, x: float, y: float, facing: str = "down") -> None:
    """Draw a kind of enemy. A shape always faces up."""
    if has_sprite(frame := f"{name}_{facing}_0"):
        canvas.sprite(frame, x, y)
    else:
        for box, color in tank_patches(new_tank(ENEMY_KINDS[name], Point(0, 0))):
            canvas.rect(box.shifted(x, y), color)


def draw_object_icon(canvas: Canvas, name: str, x: float, y: float) -> None:
    """Draw anything that a level may place, by its name there. A player is not drawn."""
    if name in ENEMY_KINDS:
        draw_enemy_icon(canvas, name, x, y)
    elif name == "exit":
        canvas.sprite("exit_0", x, y)
    elif has_sprite(frame := f"{name}_up_0"):
        canvas.sprite(frame, x, y)
    elif kind := PICK_UPS.get(name) or OBJECT_KINDS.get(name):
        if has_sprite(frame := f"pickup_{name}") or has_sprite(frame := name):
            canvas.sprite(frame, x, y)
        else:
            draw_badge(canvas, box_at(Point(x, y)), kind.letter, kind.color)


def draw_tile_icon(canvas: Canvas, kind: TileKind, x: float, y: float) -> None:
    """Draw one tile of a kind."""
    if has_sprite(frame := "water_0" if kind is WATER else kind.name):
        canvas.sprite(frame, x, y)
    else:
        for box, color in (Patch(Box(0, 0, TILE_SIZE, TILE_SIZE), kind.color), *kind.pattern):
            canvas.rect(box.shifted(x, y), color)


def turret_frame(kind: str, level: int, eighths: int = 1) -> str:
    """Return the sprite of a turret, turned so many eighths from up if it has a barrel to turn."""
    stem = f"{'turret' if kind == 'rocket' else kind}{level}"
    return stem if has_sprite(stem) else f"{stem}_{eighths}"
