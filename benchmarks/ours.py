"""Starts `tanks play`, then runs one scene, and prints the figures as a peer does.

    python -m benchmarks.ours WIDTH HEIGHT SCENE [--race]

Until the first frame is shown, this imports only what the game does, and in the same order.
"""

from __future__ import annotations

import json
import sys
import time
from dataclasses import replace
from typing import TYPE_CHECKING

from course import cli, playing

if TYPE_CHECKING:
    import pygame

    from game.desktop.parts import Desktop, DoFrame, GetEvents


def start_game(size: tuple[int, int]) -> dict[str, float]:
    """Run `tanks play` for one frame, and return the times at which that was shown."""
    shown: dict[str, float] = {}
    real_desktop_in = playing.desktop_in

    def one_frame(
        window: pygame.Window, clock: pygame.Clock, rate: int, events: GetEvents, do_frame: DoFrame
    ) -> None:
        seconds = clock.tick(rate) / 1000
        do_frame(events(), seconds)
        window.flip()
        shown.update(first_frame_at=time.time(), first_frame_cpu=time.process_time())
        window.destroy()

    def desktop_in(package: str) -> Desktop:
        real = real_desktop_in(package)
        return replace(
            real, open_window=lambda title, _: real.open_window(title, size), run_loop=one_frame
        )

    playing.desktop_in = desktop_in
    if status := cli.main(["play"]):
        sys.exit(status)
    return shown


def run_scene(size: tuple[int, int], scene: str, race: bool) -> dict[str, object]:
    import pygame

    from benchmarks.rig import FRAME_RATE, Rig
    from benchmarks.scenes import SCENES
    from game.timing import TICKS_PER_SECOND
    from solutions.stage13_full_game.desktop import DESKTOP
    from solutions.stage13_full_game.wiring import CARTRIDGE

    pygame.display.init()
    pygame.joystick.init()
    rig = Rig(CARTRIDGE, DESKTOP, DESKTOP.open_window(scene, size))
    SCENES[scene](rig)
    figures: dict[str, object] = {"tick_rate": TICKS_PER_SECOND, "frame_rate": FRAME_RATE}
    figures["mixing_ms"] = rig.mixing_ms()
    if race:
        rig.tap("P")
        rig.step(counts=False)
        figures["paused_cpu"] = rig.cpu_when_left_alone()
    return figures | {"tick_us": rig.tick_us, "frame_us": rig.frame_us}


if __name__ == "__main__":
    width, height, scene, *options = sys.argv[1:]
    size = int(width), int(height)
    start = {"size": size, **start_game(size)}
    print(json.dumps(start | run_scene(size, scene, "--race" in options)))
