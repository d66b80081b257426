"""The note of unwritten tasks and the debug figures keep out of the game's way."""

from unittest.mock import Mock

import pytest

from game.engine.console import Console
from game.engine.program import Launch
from game.look.debug import DebugView
from game.screen import FIELD_AREA
from game.screens.practice import Practice
from solutions.stage04_collisions.wiring import CARTRIDGE

CARD = ["Not written yet:", "tiles_under", "overlaps", "can_enter", "and 1 more"]
LINE = ["To do: ", "tiles_under and 3 more"]


@pytest.fixture
def console():
    console = Console(CARTRIDGE, Practice(CARTRIDGE, Launch()), next_task="tiles_under")
    console.attempt.unwritten += ["overlaps", "tiles_under", "can_enter", "nearest_line"]
    return console


def note_after(console, frames):
    for _ in range(frames):
        console.advance(0.1)
        console.draw(canvas := Mock())
    return [call.args[0] for call in canvas.text.call_args_list], canvas.shade.call_args.args[0]


def test_the_note_shrinks_to_a_line_that_still_names_the_next_task(console):
    assert note_after(console, 10)[0] == CARD
    words, box = note_after(console, 30)
    assert words == LINE
    assert box.y >= FIELD_AREA.bottom - 5


def test_a_paused_game_is_not_covered(console):
    console.program.paused = True
    words, _ = note_after(console, 1)
    assert words[-2:] == LINE


@pytest.mark.parametrize("x", [0, 64, 140, 192])
def test_the_debug_figures_cover_neither_the_top_row_nor_the_player(console, x):
    world, debug = console.program.match.world, DebugView()
    tank = world.players[0].tank
    tank.box, debug.grid = tank.box._replace(x=x), True
    debug.draw(canvas := Mock(), world)
    box = canvas.shade.call_args.args[0]
    assert box.y > world.view.centre.y
    assert box.right <= tank.box.x or box.x >= tank.box.right
