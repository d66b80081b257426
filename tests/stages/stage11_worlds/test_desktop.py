"""Cutting the atlas."""

import pytest

from course.kit import expect, fail, task
from game.geometry import Box


def color_of(x, y):
    """Every pixel of the test atlas has its own colour, and every third is see-through."""
    return (10 * x, 10 * y, 200, 255) if (x + y) % 3 else (0, 0, 0, 0)


def atlas(width, height):
    import pygame

    image = pygame.Surface((width, height), pygame.SRCALPHA)
    for y in range(height):
        for x in range(width):
            image.set_at((x, y), color_of(x, y))
    return image


def check_cut(code, width, height, frames):
    situation = f"An atlas of {width} by {height} pixels, with the frames {frames}."
    try:
        sprites = code.cut_atlas(atlas(width, height), dict(frames))
    except ValueError as error:
        fail(
            f"{situation} You raised ValueError: {error}",
            "Every one of these boxes is inside the image. A box may end exactly at its edge.",
        )
    expect(sorted(sprites), sorted(frames), situation, "Return one surface under each name.")
    for name, box in frames.items():
        sprite = sprites[name]
        expect(
            sprite.get_size(),
            (box.w, box.h),
            f"{situation} How large is {name}?",
            "Each surface is as large as its own box.",
        )
        for x, y in [(x, y) for y in range(box.h) for x in range(box.w)]:
            yours, wanted = tuple(sprite.get_at((x, y))), color_of(box.x + x, box.y + y)
            if yours == wanted or yours[3] == wanted[3] == 0:
                continue
            expect(
                yours,
                wanted,
                f"{situation} What is the pixel ({x}, {y}) of {name}?",
                "This shows another part of the image. Cut at the box's x and y.",
                mistakes=[((0, 0, 0, 255), "A see-through pixel has turned black.")],
            )


@task("cut_atlas")
def test_each_name_gets_its_own_part(code):
    check_cut(code, 12, 8, {"tank": Box(1, 2, 4, 3), "coin": Box(6, 1, 2, 2)})


@task("cut_atlas")
def test_a_frame_may_reach_the_edges(code):
    check_cut(code, 6, 4, {"all": Box(0, 0, 6, 4)})


@task("cut_atlas")
@pytest.mark.parametrize(
    "box", [Box(9, 0, 4, 4), Box(0, 5, 4, 4), Box(-1, 0, 4, 4), Box(0, -1, 4, 4)]
)
def test_a_frame_outside_the_image_is_named(code, box):
    situation = f"An atlas of 12 by 8 pixels, with the frame zeppelin at {box}."
    fine = Box(0, 0, 2, 2)
    try:
        code.cut_atlas(atlas(12, 8), {"tank": fine, "zeppelin": box, "coin": fine})
    except ValueError as error:
        if [name in str(error) for name in ("tank", "zeppelin", "coin")] != [False, True, False]:
            fail(
                f"{situation} The error says: {error}",
                "The message has to name the frame that is outside, and no other. Do you test all "
                "four edges before you cut?",
            )
    else:
        fail(situation, "Part of this box is outside the image, so raise a ValueError.")


@task("cut_atlas")
def test_random_frames(code, rng):
    width, height = rng.randint(8, 16), rng.randint(8, 16)
    frames = {}
    for number in range(4):
        w, h = rng.randint(1, 5), rng.randint(1, 5)
        frames[f"frame{number}"] = Box(rng.randint(0, width - w), rng.randint(0, height - h), w, h)
    check_cut(code, width, height, frames)
