"""A window with a message, for when the student's own window or loop is not written yet."""

import pygame

from game import palette
from game.canvas import Canvas
from game.desktop.display import Display
from game.desktop.images import Sprites
from game.drawing import centred_text
from game.screen import SCREEN, Fit

SCALE = 2


def show_notice(task: str) -> None:
    """Name the task that is needed first, until the window is closed or a key is pressed."""
    window = pygame.Window("Tanchiki", (SCREEN.w * SCALE, SCREEN.h * SCALE))

    def draw(canvas: Canvas) -> None:
        middle = SCREEN.centre.x
        centred_text(canvas, "Your game needs this task first:", middle, 60, palette.SILVER)
        centred_text(canvas, task, middle, 82, palette.GOLD, size=2)
        centred_text(canvas, "It is in stage01_loop/desktop.py.", middle, 112, palette.WHITE)
        centred_text(canvas, "Write it, then play again.", middle, 124, palette.WHITE)
        centred_text(canvas, "Press any key to close.", middle, 180, palette.GREY)

    while True:
        Display(window.get_surface(), Fit(SCALE, 0, 0), Sprites(None)).show(draw)
        window.flip()
        if pygame.event.wait().type in (pygame.QUIT, pygame.WINDOWCLOSE, pygame.KEYDOWN):
            return
