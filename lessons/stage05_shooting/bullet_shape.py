"""Drawing bullets."""

from game import palette
from game.canvas import Canvas
from game.errors import NotWrittenYet
from game.geometry import BULLET_SIZE, Point
from game.world import World


def draw_bullets(canvas: Canvas, world: World) -> None:
    """Draw every bullet in `world.bullets_near(world.view)` as a ball at its `shown` box.

    The ball is a `canvas.circle(centre, radius, color)` that is `BULLET_SIZE` pixels across. It is
    `palette.RED` if the bullet's `owner.is_enemy`, and otherwise `palette.YELLOW`.
    """
    raise NotWrittenYet("draw_bullets")
