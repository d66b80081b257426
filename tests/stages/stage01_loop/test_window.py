"""Checkers for `open_window` in `desktop.py`."""

from course.kit import a_or_an, expect, fail, faking_pygame, task

OPTIONS = {
    *("allow_high_dpi", "always_on_top", "borderless", "fullscreen", "fullscreen_desktop"),
    *("hidden", "input_focus", "keyboard_grabbed", "maximized", "minimized", "mouse_capture"),
    *("mouse_focus", "mouse_grabbed", "opengl", "resizable", "utility", "vulkan"),
}


class Window:
    """Stands in for a `pygame.Window`, which could not tell whether it allows a high resolution."""

    def __init__(self, title="pygame window", size=(640, 480), position=None, **options):
        if not isinstance(title, str):
            raise TypeError(f"argument 1 must be str, not {type(title).__name__}")
        for option in sorted(set(options) - OPTIONS):
            raise TypeError(f"__init__ got an unexpected flag '{option}'")
        self.title, self.size, self.position = title, tuple(size), position
        self.resizable = bool(options.get("resizable"))
        self._options = options

    def get_surface(self):
        return surface()

    def _do_nothing(self, *args, **kwargs):
        pass

    flip = focus = show = restore = set_icon = set_windowed = _do_nothing


def surface(*args, **kwargs):
    import pygame

    return pygame.Surface((1, 1))


def expect_window(code, title, size):
    def new_window(*args, **options):
        opened.append(Window(*args, **options))
        return opened[-1]

    call, opened = f"open_window({title!r}, {size})", []
    with faking_pygame(code, {"Window": new_window, "display.set_mode": surface}):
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
        expect(tuple(window.size), size, f"What is the size of {call}?", advice)
        advice = "A window keeps its size unless you ask for one that can be resized."
        expect(bool(window.resizable), True, f"Can the player resize {call}?", advice)
        sharp = bool(window._options.get("allow_high_dpi"))
        advice = "Without `allow_high_dpi`, the game is blurred on many laptops."
        expect(sharp, True, f"Does {call} stay sharp on a high-resolution screen?", advice)


@task("open_window")
def test_the_window_of_the_game(code):
    expect_window(code, "Tanchiki", (800, 600))


@task("open_window")
def test_any_title_and_size(code, rng):
    size = rng.randint(400, 700), rng.randint(200, 399)
    expect_window(code, f"my level {rng.randint(1, 999)}", size)
