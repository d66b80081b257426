"""What checkers are written with. `docs/contributing/checkers.md` shows how.

In reading order:

    failures   mark a checker, compare a result, and fail with an explanation
    scenes     make a world from a drawing
    pictures   draw a world as text
    pixels     judge drawing by the picture that it gives
    devices    watch how a task uses pygame
    plays      play a scene on a workshop's cartridge (import it from there: stages need none of it)
"""

from course.kit.devices import faking_pygame
from course.kit.failures import expect, fail, only_in_grading, steady, task
from course.kit.pictures import draw_boxes, draw_cells, draw_world, side_by_side
from course.kit.pixels import PixelCanvas, expect_picture
from course.kit.scenes import add_bullet, add_tank, random_scene, scene
from course.wording import a_or_an

__all__ = [
    "PixelCanvas",
    "a_or_an",
    "add_bullet",
    "add_tank",
    "draw_boxes",
    "draw_cells",
    "draw_world",
    "expect",
    "expect_picture",
    "fail",
    "faking_pygame",
    "only_in_grading",
    "random_scene",
    "scene",
    "side_by_side",
    "steady",
    "task",
]
