"""The window and the main loop, in real pygame."""

from collections.abc import Callable

import pygame

from game.desktop.parts import Desktop
from game.errors import NotWrittenYet


def open_window(title: str, size: tuple[int, int]) -> pygame.Window:
    """Open a `pygame.Window` with this title and size, and return it.

    The player can resize it (`resizable=True`), and it stays sharp on a high-resolution screen
    (`allow_high_dpi=True`). pygame itself has been started already.
    """
    raise NotWrittenYet("open_window")


def run_loop(
    window: pygame.Window,
    clock: pygame.Clock,
    frame_rate: int,
    get_events: Callable[[], list[pygame.Event]],
    do_frame: Callable[[list[pygame.Event], float], None],
) -> None:
    """Run frame after frame until the player closes the window.

    In each frame:

    1. Call `clock.tick(frame_rate)`. It waits until the frame is due, and returns the
       milliseconds since the last one.
    2. Call `get_events()` once. If any event's `type` is `pygame.QUIT`, return at once.
    3. Call `do_frame(events, seconds)` with those events and that time in seconds.
    4. Show what was drawn, with `window.flip()`.
    """
    raise NotWrittenYet("run_loop")


DESKTOP = Desktop(open_window, run_loop)
