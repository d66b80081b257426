"""The cartridge: all that a stage hands to the rest of the game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from game.actions import Action, Button, Controller
from game.canvas import Canvas
from game.geometry import Cell, Point
from game.level import Level, Mode
from game.screen import Fit
from game.steps import Layers, Step
from game.world import World

if TYPE_CHECKING:
    from game.engine.program import Launch, Program


@dataclass(frozen=True)
class Cartridge:
    """One stage of the game. Each stage's wiring makes its own from the stage before."""

    stage: int
    title: str

    setup: Sequence[Step]
    """Run once, to fill a new world."""
    tick: Sequence[Step]
    """Run thirty times a second."""
    before_drawing: Sequence[Step]
    """Run before each frame. They may change what is shown, but nothing that a rule reads."""
    layers: Layers

    ticks_due: Callable[[float, float], tuple[int, float]]
    fit_window: Callable[[int, int], Fit]
    draw_layers: Callable[[Canvas, World, Layers], None]

    set_button: Callable[[Controller, Button, bool], None] | None = None
    take_action: Callable[[Controller], Action] | None = None
    stick_button: Callable[[float, float], Button | None] | None = None

    reachable: Callable[[Level, Point], set[Cell]] | None = None
    """Where a tank's top left corner can get to from a point, shooting its way through brick."""
    signposts: Callable[[World, Cell], dict[Cell, Cell]] | None = None
    """For the cells around a goal, the next cell on a shortest way there, through brick."""

    shapes: Layers | None = None
    """The layers without sprites, which a key brings back."""
    modes: Mapping[Mode, Cartridge] = field(default_factory=dict)
    """Other cartridges for the modes that have other rules."""
    first_level: Callable[[], Level] | None = None
    """The level that shows this stage off, if that is not the training level."""
    program: Callable[[Cartridge, Launch], Program] | None = None
    """The menus and screens around the levels, for a stage that has any."""
