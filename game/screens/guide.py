"""How to play."""

from collections.abc import Callable
from itertools import product

from game import palette
from game.canvas import Canvas
from game.defence.arsenal import TURRET_KINDS, TurretKind
from game.drawing import shortened
from game.geometry import TILE_SIZE
from game.kinds import ENEMY_KINDS, TankKind
from game.level import OBJECT_KINDS, ObjectKind
from game.look.icons import draw_enemy_icon, draw_object_icon, draw_tile_icon, turret_frame
from game.pick_ups import PICK_UPS, PickUpKind
from game.screens.menu import PAGE_BOX, Item
from game.screens.page import Page
from game.tiles import TILE_TABLE, TileKind

ROWS = 9

Line = tuple[Callable[[Canvas, float, float], None], str]
"""What draws a picture at an x and a y, and the words beside it."""


def _enemy(kind: TankKind) -> Line:
    return lambda canvas, x, y: draw_enemy_icon(canvas, kind.name, x, y, "right"), kind.about


def _object(kind: PickUpKind | ObjectKind) -> Line:
    return lambda canvas, x, y: draw_object_icon(canvas, kind.name, x, y), kind.about


def _turret(kind: TurretKind) -> Line:
    return lambda canvas, x, y: canvas.sprite(turret_frame(kind.name, 1), x, y), kind.about


def _tile(kind: TileKind) -> Line:
    def draw(canvas: Canvas, x: float, y: float) -> None:
        for dx, dy in product((0, TILE_SIZE), repeat=2):
            draw_tile_icon(canvas, kind, x + dx, y + dy)

    return draw, kind.about


def _columns() -> tuple[list[Line], list[Line]]:
    carrier: Line = (
        lambda canvas, x, y: canvas.sprite("basicflash_right_0", x, y),
        "Drops a prize",
    )
    base: Line = (lambda canvas, x, y: canvas.sprite("base_0", x, y), "Yours: never shoot")
    turrets = [_turret(kind) for kind in TURRET_KINDS.values()]
    tiles = [kind for kind in TILE_TABLE.values() if kind.about]
    pick_ups = [PICK_UPS[name] for name in dict.fromkeys(["star", "gun", *PICK_UPS])]
    return (
        [base, *map(_tile, tiles), carrier, *map(_enemy, ENEMY_KINDS.values())],
        [*map(_object, pick_ups), *map(_object, OBJECT_KINDS.values()), *turrets],
    )


class Guide(Page):
    """What the tiles, enemies, pick-ups and turrets do."""

    title = "HOW TO PLAY"

    def items(self) -> list[Item]:
        lines = max(map(len, _columns()))
        return [self.back_button(), *self.page_buttons(PAGE_BOX, lines, ROWS)]

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        for x, lines in zip((20, 154), _columns(), strict=True):
            for row, (draw, words) in enumerate(self.on_page(lines, ROWS)):
                y = 32 + 18 * row
                draw(canvas, x, y)
                canvas.text(shortened(words, 18), x + 22, y + 5, palette.SILVER)
