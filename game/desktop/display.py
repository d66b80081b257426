"""Shows frame after frame on one surface, drawing only where a frame differs from the last.

Little changes between two frames. So their strokes are compared, and the *patches* where one has
come or gone are drawn again, from the back to the front. When a layer moves as a whole, as the
field does under the camera, its pixels are moved too, and only the edge that appears is drawn.
"""

from collections.abc import Callable

from pygame import Rect, Surface

from game.canvas import Canvas
from game.desktop.canvas import SurfaceCanvas
from game.desktop.images import Sprites
from game.desktop.strokes import Layer, draw_strokes
from game.palette import INK
from game.screen import Fit

PIXELS_PER_PATCH = 3000
"""Starting on a patch takes about as long as drawing this many pixels."""


class Display:
    """A surface on which nothing else may draw. Each frame should cover the whole screen."""

    def __init__(self, surface: Surface, fit: Fit, sprites: Sprites) -> None:
        self.surface = surface
        self.fit = fit
        self._canvas = SurfaceCanvas(surface.size, fit, sprites)
        self._shown: list[Layer] = []
        surface.fill(INK)

    def show(self, draw: Callable[[Canvas], None]) -> None:
        """Make the surface look as if all that `draw` draws had been drawn on it."""
        canvas = self._canvas
        canvas.begin_frame()
        draw(canvas)
        draw_strokes(self.surface, canvas.layers, _joined(self._prepare(canvas.layers)))
        canvas.retouched.clear()
        self._shown = canvas.layers

    def _prepare(self, layers: list[Layer]) -> list[Rect]:
        """Scroll the surface if that helps, and return the patches that then need drawing."""
        if [layer.clip for layer in layers] != [layer.clip for layer in self._shown]:
            return [self.surface.get_rect()]
        pairs = list(zip(self._shown, layers, strict=True))
        moved = [(old, new) for old, new in pairs if old.left != new.left or old.top != new.top]
        if len(moved) > 1:
            return [self.surface.get_rect()]
        patches = self._scroll(*moved[0]) if moved else []
        for old, new in pairs:
            if old.strokes != new.strokes:
                patches += _differences(old, new)
        if self._canvas.retouched:
            patches += self._retouches(layers)
        return patches

    def _scroll(self, old: Layer, new: Layer) -> list[Rect]:
        """Move a layer's pixels, and return the patches that this leaves wrong."""
        clip, dx, dy = new.clip, new.left - old.left, new.top - old.top
        self.surface.set_clip(clip)
        self.surface.scroll(dx, dy)
        patches = [
            Rect(clip.left if dx > 0 else clip.right + dx, clip.top, abs(dx), clip.height),
            Rect(clip.left, clip.top if dy > 0 else clip.bottom + dy, clip.width, abs(dy)),
        ]
        for other in self._shown:
            if other is not old:  # What it had there, such as a caption, has been dragged along.
                for index in clip.collidelistall(other.areas):
                    patches += [other.areas[index], other.areas[index].move(dx, dy)]
        return [patch.clip(clip) for patch in patches]

    def _retouches(self, layers: list[Layer]) -> list[Rect]:
        """Return the places where the retouched parts of pictures are shown."""
        retouched = self._canvas.retouched
        return [
            part.move(area.topleft).clip(layer.clip)
            for layer in layers
            for stroke, area in zip(layer.strokes, layer.areas, strict=True)
            if stroke[1] in retouched
            for part in retouched[stroke[1]]
        ]


def _differences(old: Layer, new: Layer) -> list[Rect]:
    """Return the areas of all the strokes but those that both layers have, in the same order."""
    gone = dict(enumerate(old.areas))
    places = {stroke: place for place, stroke in reversed(list(enumerate(old.strokes)))}
    come, latest = [], -1
    for stroke, area in zip(new.strokes, new.areas, strict=True):
        place = places.get(stroke, -1)
        if place > latest:
            latest = place
            del gone[place]
        else:
            come.append(area)
    dx, dy, clip = new.left - old.left, new.top - old.top, new.clip
    return [area.clip(clip) for area in come] + [a.move(dx, dy).clip(clip) for a in gone.values()]


def _joined(patches: list[Rect]) -> list[Rect]:
    """Return fewer patches that cover these. A tank's old and new places mostly overlap."""
    joined: list[Rect] = []
    for patch in filter(None, patches):
        for index in patch.collidelistall(joined):
            other = joined[index]
            both = other.union(patch)
            if both.w * both.h <= other.w * other.h + patch.w * patch.h + PIXELS_PER_PATCH:
                joined[index] = both
                break
        else:
            joined.append(patch)
    return joined
