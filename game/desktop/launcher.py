"""Starts a cartridge in a window, using the stages' own window and loop."""

import argparse
import os
import sys
from contextlib import suppress
from types import TracebackType

from game.desktop.pygame_check import wrong_pygame

if advice := wrong_pygame():  # The imports below would end in a traceback.
    sys.exit(advice)

import pygame

from game.art.atlas import ART
from game.desktop.command_line import add_play_options, launch_from
from game.desktop.notice import show_notice
from game.desktop.parts import Desktop
from game.desktop.session import Session
from game.desktop.shutdown import Shutdown
from game.engine.cartridge import Cartridge
from game.engine.console import Console
from game.engine.program import Program
from game.errors import NotWrittenYet, UserError
from game.screen import SCREEN, WINDOW_SIZE
from game.screens.practice import program_for

USUAL_FRAME_RATE = 60

NO_DISPLAY = (
    "This needs a window, and there is no display to open one on. Run it on a desktop, or use "
    "`tanks simulate --screenshot game.png`, which needs none."
)


def _suggest_upgrade(
    kind: type[BaseException], error: BaseException, trace: TracebackType | None
) -> None:
    sys.__excepthook__(kind, error, trace)
    if isinstance(error, ImportError) and str(error.name).partition(".")[0] == "game":
        print("\nIf an earlier release made this workspace, run `tanks init`.", file=sys.stderr)


# A stage's `__main__.py` imports this module just before its wiring, which may be an old one.
if sys.excepthook is sys.__excepthook__:
    sys.excepthook = _suggest_upgrade


def main(cartridge: Cartridge, desktop: Desktop) -> None:
    """Play a stage that was started with `python -m`."""
    parser = argparse.ArgumentParser(description=f"Stage {cartridge.stage}: {cartridge.topic}")
    add_play_options(parser)
    args = parser.parse_args()
    cartridge.insert()
    try:
        run(cartridge, desktop, program_for(cartridge, launch_from(args)), args.fps)
    except UserError as error:
        print(error, file=sys.stderr)
        sys.exit(2)


def run(
    cartridge: Cartridge,
    desktop: Desktop,
    program: Program,
    frame_rate: int | None = None,
    next_task: str = "",
) -> None:
    """Run a program in a window until it finishes. The frame rate defaults to the display's."""
    # The loop's first wait is counted from now, so it passes while the window opens.
    clock = pygame.Clock()
    window = None
    try:
        with Shutdown() as shutdown:
            _start_pygame()
            try:
                window = desktop.open_window(f"{cartridge.title}: {cartridge.topic}", WINDOW_SIZE)
                window.minimum_size = (int(SCREEN.w), int(SCREEN.h))
                window.set_icon(pygame.image.load(ART / "icon.png"))
                session = Session(Console(cartridge, program, next_task), desktop, window, clock)
                _loop(session, desktop, frame_rate, shutdown)
            finally:
                shutdown.saving = True
                if farewell := program.close():
                    with suppress(OSError):  # The terminal may be gone.
                        print(farewell, flush=True)
    except NotWrittenYet as error:
        if window is not None:
            window.destroy()
        print(f"{error}.", flush=True)
        show_notice(error.task)
    finally:
        pygame.quit()


def _loop(session: Session, desktop: Desktop, frame_rate: int | None, shutdown: Shutdown) -> None:
    def get_events() -> list[pygame.Event]:
        return [pygame.Event(pygame.QUIT)] if shutdown.asked else session.get_events()

    session.draw()  # Preparing the first pictures uses up the rest of the loop's first wait.
    rate = frame_rate or max(USUAL_FRAME_RATE, *pygame.display.get_desktop_refresh_rates())
    desktop.run_loop(session.window, session.clock, rate, get_events, session.do_frame)


def _start_pygame() -> None:
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(NO_DISPLAY) from error
    # Without a display, SDL quietly opens a window that nobody can see.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise UserError(NO_DISPLAY)
    if driver == "x11":
        # X11 can show a surface directly. Going through OpenGL costs time and much memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.joystick.init()
