"""The benchmark works the real window, so a change to the game can leave it timing nothing."""

import pygame
import pytest

from benchmarks.rig import FRAMES_IN_A_TICK, Rig
from benchmarks.scenes import MODE_SCENES, TICKS
from solutions.stage13_full_game.desktop import DESKTOP
from solutions.stage13_full_game.wiring import CARTRIDGE


@pytest.mark.parametrize("scene", MODE_SCENES)
def test_each_mode_comes_to_ticks_that_count(scene):
    pygame.display.init()
    window = DESKTOP.open_window(scene, (288, 216))
    rig = Rig(CARTRIDGE, DESKTOP, window)
    rig.tick_us = [0.0] * (TICKS - 5)  # As if all but five had been played.
    try:
        MODE_SCENES[scene](rig)
        assert pygame.mixer.music.get_busy(), "Decoding the music is part of the cost."
    finally:
        window.destroy()
        pygame.quit()
    assert len(rig.frame_us) >= 5 * FRAMES_IN_A_TICK
