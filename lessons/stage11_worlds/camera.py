"""The camera: a box that slides over the map, and decides what is worth drawing."""

from collections.abc import Sequence

from game.errors import NotWrittenYet
from game.geometry import Box, Point
from game.look.actors import Thing

from ..stage04_collisions.boxes import overlaps

EASING = 0.125
VIEW_MARGIN = 8


def in_view(things: Sequence[Thing], view: Box) -> list[Thing]:
    """Return a new list of the things that are worth drawing, in the order to draw them.

    A thing is worth drawing if its `box` overlaps `view.grown(VIEW_MARGIN)`. The margin is for
    health bars, and for a thing that is shown a little behind where it is.

    Things lower on the screen are drawn later, so the order is by `box.bottom`, smallest first.
    Things that are level keep the order they had. Leave `things` as it is.
    """
    raise NotWrittenYet("in_view")


def keep_on_map(view: Box, field: Box) -> Box:
    """Return `view` moved as little as it takes to show nothing beyond the edges of `field`.

    The field's top left corner is (0, 0). Deal with x and y separately. If the field is narrower
    than the view, there is no such x: put the middle of the view at the middle of the field.
    Likewise for y if it is less tall.

    >>> keep_on_map(Box(350, 30, 208, 208), field=Box(0, 0, 400, 108))
    Box(x=192, y=-50.0, w=208, h=208)
    """
    raise NotWrittenYet("keep_on_map")


def follow_target(view: Box, target: Point, field: Box) -> Box:
    """Return where the view is after following `target` for one tick.

    Its centre moves `EASING` of the way to the target, so it hurries when it is far behind and
    settles gently. Then `keep_on_map` stops it at the edges of `field`.

    >>> follow_target(Box(0, 0, 200, 200), Point(180, 100), field=Box(0, 0, 800, 200))
    Box(x=10.0, y=0, w=200, h=200)
    """
    raise NotWrittenYet("follow_target")
