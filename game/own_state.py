"""Room for data that the game's own classes have no field for."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

State = TypeVar("State")


@dataclass(slots=True, eq=False)
class HasState:
    """What a world, a tank, a bullet, a player and a turret share."""

    _states: dict[type, Any] = field(default_factory=dict, init=False, repr=False)

    def state(self, kind: type[State]) -> State:
        """Return the one object of a class of your own that this keeps, such as `Mines`.

        The first call makes it, with `kind()`, so every new game or tank starts afresh.
        """
        if kind not in self._states:
            self._states[kind] = kind()
        state: State = self._states[kind]
        return state
