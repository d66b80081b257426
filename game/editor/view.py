"""The layout of the editor's screen, and which part of the map is on it."""

from game.geometry import Box

MAP_AREA = Box(0, 0, 208, 208)
SIDE_AREA = Box(208, 0, 80, 208)
STATUS_AREA = Box(0, 208, 288, 8)


def kept_on(field: Box, view: Box) -> Box:
    """Return the nearest view that stays on the map. A small map is shown in the middle."""

    def along(start: float, spare: float) -> int:
        return round(min(max(start, 0), spare) if spare > 0 else spare / 2)

    return view._replace(x=along(view.x, field.w - view.w), y=along(view.y, field.h - view.h))


def showing(view: Box, box: Box) -> Box:
    """Return the view after the least scrolling that brings all of `box` into it."""
    x = min(max(view.x, box.right - view.w), box.x)
    y = min(max(view.y, box.bottom - view.h), box.y)
    return view._replace(x=x, y=y)
