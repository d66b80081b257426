"""Turns the steering buttons into steps, which repeat while a button is held."""

from game.actions import DIRECTION_OF
from game.engine.program import Inputs
from game.geometry import Direction

FIRST_REPEAT_TICKS = 8
HURRY_TICKS = 40


class Steering:
    def __init__(self) -> None:
        self.held: Direction | None = None
        self._ticks = 0
        self._muted = False

    def steps(self, inputs: Inputs) -> list[Direction]:
        """Return this tick's steps. Call it once a tick."""
        held = inputs.actions[0].direction if inputs.actions else None
        taps = [DIRECTION_OF[button] for button in inputs.pressed if button in DIRECTION_OF]
        self._ticks = self._ticks + 1 if held is self.held and not taps else 0
        self.held = held
        # S steers, but not as a part of Ctrl+S.
        shortcut = any(key.startswith("Ctrl+") for key in inputs.keys)
        self._muted = shortcut or (self._muted and not taps)
        if self._muted:
            return []
        due = self._ticks >= FIRST_REPEAT_TICKS and self._ticks % 2 == 0
        return [held] if held and (due or self._ticks >= HURRY_TICKS) else taps
