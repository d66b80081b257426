"""Checkers for `open_window` in `desktop.py`. The windows are real, on SDL's invisible driver."""

import inspect
from contextlib import contextmanager

from course.kit import a_or_an, expect, fail, task


@contextmanager
def watching_windows(open_window):
    """Start pygame, and list the windows that are opened, each with the options it was given.

    pygame cannot tell afterwards whether a window allows a high resolution, so this looks on.
    """
    import pygame

    real, opened = pygame.Window, []

    class Window(real):
        resizable = False  # The invisible driver would ignore `window.resizable = True`.

        def __init__(self, *args, **options):
            super().__init__(*args, **options)
            self.options = options
            self.resizable = bool(options.get("resizable"))
            opened.append(self)

    # The student's file may have its own name for the class, from `from pygame import Window`.
    spaces = vars(pygame), vars(pygame.window), inspect.unwrap(open_window).__globals__
    names = [(space, name) for space in spaces for name, value in space.items() if value is real]
    already_started = pygame.display.get_init()
    pygame.display.init()
    for space, name in names:
        space[name] = Window
    try:
        yield opened
    finally:
        for space, name in names:
            space[name] = real
        for window in opened:
            window.destroy()
        if not already_started:
            pygame.display.quit()


def expect_window(code, title, size):
    call = f"open_window({title!r}, {size})"
    with watching_windows(code.open_window) as opened:
        window = code.open_window(title, size)
        if window not in opened:
            fail(
                f"{call} returned {a_or_an(type(window).__name__)}.",
                "Return the `pygame.Window` itself. Many tutorials use `pygame.display.set_mode`, "
                "but that is the older way, and it gives only a surface to draw on.",
            )
        advice = "Make one window, keep it in a variable, and return that same one."
        expect(len(opened), 1, f"How many windows does {call} open?", advice)
        advice = "Pass on the `title` that you are given. Every stage has a title of its own."
        expect(window.title, title, f"What is the title of {call}?", advice)
        advice = "Pass on the `size` that you are given, as it is: the width, then the height."
        expect(window.size, size, f"What is the size of {call}?", advice)
        advice = "A window keeps its size unless you ask for one that can be resized."
        expect(bool(window.resizable), True, f"Can the player resize {call}?", advice)
        sharp = bool(window.options.get("allow_high_dpi"))
        advice = "Without `allow_high_dpi`, the game is blurred on many laptops."
        expect(sharp, True, f"Does {call} stay sharp on a high-resolution screen?", advice)


@task("open_window")
def test_the_window_of_the_game(code):
    expect_window(code, "Tanchiki", (800, 600))


@task("open_window")
def test_any_title_and_size(code, rng):
    size = rng.randint(400, 700), rng.randint(200, 399)
    expect_window(code, f"Level {rng.randint(1, 999)}", size)
