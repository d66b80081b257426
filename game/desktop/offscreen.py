"""Frames drawn without a window, for screenshots, notebooks and lessons."""

import os
from collections.abc import Callable
from pathlib import Path

import pygame

from game.canvas import Canvas
from game.desktop.display import Display
from game.desktop.images import Sprites
from game.desktop.parts import CutAtlas, Desktop
from game.desktop.session import Session
from game.engine.console import Console
from game.screen import SCREEN, Fit


class Offscreen:
    """A screen in memory. Pass a stage's `DESKTOP.cut_atlas` for it to show sprites."""

    def __init__(self, scale: float = 2, cut_atlas: CutAtlas | None = None) -> None:
        surface = pygame.Surface((SCREEN.w * scale, SCREEN.h * scale), depth=32)
        self._display = Display(surface, Fit(scale, 0, 0), Sprites(cut_atlas))

    def frame(self, draw: Callable[[Canvas], None]) -> pygame.Surface:
        """Return what `draw` makes of the screen, such as `Match.draw` or `Console.draw`."""
        self._display.show(draw)
        return self._display.surface.copy()


class HiddenWindow:
    """A window that needs no display, but does all the work of a real one."""

    def __init__(self, console: Console, desktop: Desktop, size: tuple[int, int]) -> None:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        pygame.display.init()
        self._window = pygame.Window("Tanchiki", size)
        self._session = Session(console, desktop, self._window)

    def show_frame(self) -> None:
        """Draw a frame and present it."""
        self._session.draw()
        self._window.flip()

    def save(self, path: Path) -> None:
        """Draw a frame, and save it as a PNG file."""
        self._session.draw()
        with path.open("wb") as file:
            pygame.image.save(self._window.get_surface(), file, "png")
