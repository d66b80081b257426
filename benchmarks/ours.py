"""Starts `tanks play`, then runs one scene, and prints the figures as a peer does.

    python -m benchmarks.ours WIDTH HEIGHT SCENE [--pause]

Until the first frame is shown, this imports only what the game itself does.
"""

import json
import sys
import time
from dataclasses import replace

import pygame

from course import cli
from game.desktop.parts import DoFrame, GetEvents
from game.screen import WINDOW_SIZE
from solutions.stage13_full_game import __main__ as full_game
from solutions.stage13_full_game.desktop import DESKTOP
from solutions.stage13_full_game.wiring import CARTRIDGE

figures: dict[str, object] = {}


def open_window(title: str, size: tuple[int, int]) -> pygame.Window:
    return DESKTOP.open_window(title, (int(sys.argv[1]), int(sys.argv[2])))


def show_one_frame(
    window: pygame.Window, clock: pygame.Clock, rate: int, get_events: GetEvents, do_frame: DoFrame
) -> None:
    seconds = clock.tick(rate) / 1000
    do_frame(get_events(), seconds)
    window.flip()
    figures.update(size=window.size, first_frame_at=time.time())
    window.destroy()


def run_scene() -> None:
    from benchmarks.rig import Rig
    from benchmarks.scenes import SCENES

    pygame.display.init()
    pygame.joystick.init()
    rig = Rig(CARTRIDGE, DESKTOP, open_window("Benchmark", WINDOW_SIZE))
    SCENES[sys.argv[3]](rig)
    if "--pause" in sys.argv:
        rig.tap("P")
        rig.step(counts=False)
        figures["paused_cpu"] = rig.cpu_when_left_alone()
    figures.update(tick_us=rig.tick_us, bot_us=rig.bot_us, frame_us=rig.frame_us)


if __name__ == "__main__":
    vars(full_game)["DESKTOP"] = replace(DESKTOP, open_window=open_window, run_loop=show_one_frame)
    if status := cli.main(["play"]):
        sys.exit(status)
    run_scene()
    print(json.dumps(figures))
