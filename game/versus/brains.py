"""A bot's file, loaded afresh for one match, and the seat from which it plays."""

import reprlib
import sys
import traceback
from types import CodeType, ModuleType
from typing import Any, Protocol

from game.actions import IDLE, Action
from game.geometry import DIRECTIONS, Direction
from game.replays.sides import Billing, Thought
from game.versus.lookout import Lookout, Sighting, Viewer
from game.versus.sameness import own_builtins, own_random
from game.world import World

WAYS = (None, *DIRECTIONS)
ACTIONS = tuple(Action(way, fire) for way in WAYS for fire in (False, True))
"""All that a bot can do."""


class Nonsense(Exception):
    """A bot has not kept to the contract. The message says how."""


class Brain(Protocol):
    """A bot in a match, whether it runs here or in a sandbox."""

    def decide(self, sighting: Sighting) -> tuple[Action, Thought | None]:
        """Return its action, and its thought if it has a new one."""


class LoadedBrain:
    """A bot that runs in this Python. Its `random` is its own, and is seeded."""

    def __init__(self, code: CodeType, seed: str, keeps_thoughts: bool = False) -> None:
        self._random, self._keeps_thoughts = own_random(seed), keeps_thoughts
        self._viewer = Viewer()
        module = sys.modules["bot"] = ModuleType("bot")  # A dataclass looks its module up.
        vars(module)["__builtins__"] = own_builtins() | {"__import__": self._import}
        exec(code, vars(module))
        if not callable(getattr(module, "act", None)):
            raise Nonsense("It has no function called `act`. Begin one with `def act(view):`.")
        self._act = module.act

    def _import(self, name: str, *args: Any, **kwargs: Any) -> ModuleType:
        return self._random if name == "random" else __import__(name, *args, **kwargs)

    def decide(self, sighting: Sighting) -> tuple[Action, Thought | None]:
        view = self._viewer.view_of(sighting)
        action = self._act(view)
        if not isinstance(action, Action):
            hint = " Is `return` missing?" if action is None else ""
            raise Nonsense(f"`act` returned {reprlib.repr(action)}, which is not an Action.{hint}")
        if action.direction is not None and not isinstance(action.direction, Direction):
            raise Nonsense(
                f"`act` returned an Action whose direction is {reprlib.repr(action.direction)}. "
                "It must be a Direction, such as Direction.UP, or None."
            )
        thought = view.thought if self._keeps_thoughts else None
        return ACTIONS[2 * WAYS.index(action.direction) + bool(action.fire)], thought


def what_went_wrong(error: BaseException, file_name: str) -> str:
    """Return a sentence on why a bot cannot go on, with the line of its file if that is known."""
    if isinstance(error, Nonsense):
        return str(error)
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == file_name]
    what = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, SyntaxError) and not lines:
        return f"It has a syntax error on line {error.lineno}: {error.msg}."
    if isinstance(error, MemoryError):
        what = "it ran out of memory"
    elif isinstance(error, ImportError):
        what += ". A bot is one file. It may import Python's own modules, and `game` but its ladder"
    return f"It crashed{f' on line {lines[-1]}' if lines else ''}: {what[:300]}."


class Seat:
    """Lets a brain play one side of a world."""

    def __init__(self, world: World, number: int, brain: Brain) -> None:
        self._world, self._player, self._brain = world, world.players[number], brain
        self._lookout = Lookout(world, number)

    def action(self) -> Action:
        """Return what it does in the next tick."""
        if self._player.tank is None:
            return IDLE
        action, thought = self._brain.decide(self._lookout.look())
        if thought is not None:
            thought = self._lookout.thought_in_world(thought)
            thoughts = self._player.state(Billing).thoughts
            if not thoughts or thoughts[-1][1] != thought:
                thoughts.append((self._world.tick, thought))
        return self._lookout.action_in_world(action)
