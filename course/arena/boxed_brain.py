"""A bot in the wasm box. It has no files, no clock and no luck but its seed, and runs on fuel."""

import json
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import wasmtime
from wasmtime.component import Component, Linker, Record

from course.boxes.limits import MEGABYTE
from course.boxes.wasm.bot_guest import FAILED
from course.boxes.wasm.building import load, new_engine
from course.wording import printable
from game.actions import Action
from game.replays.sides import Thought, read_thought
from game.storage.documents import Damaged
from game.versus.brains import ACTIONS, Nonsense
from game.versus.lookout import Sighting

FUEL_PER_TICK = 25_000_000
"""Fuel counts instructions. This is about two milliseconds of Python on a desktop."""
MOST_FUEL = 100 * FUEL_PER_TICK
"""What a bot starts with, and the most that it can save up for a long think."""
FUEL_PER_CALL_OUT = 500_000
"""Asking the time takes few instructions, but a loop that waits for the clock must end soon."""
MEMORY_MB = 256
MOST_RANDOM_BYTES = 4096
LONGEST_ANSWER = 4000

ACTION_OF = {str(digit): action for digit, action in enumerate(ACTIONS)}
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

TOO_SLOW = (
    "It used up its fuel: it is in an endless loop, or thinks for too long in each tick. "
    "Keep the result of a search for several ticks. Do not wait for the clock, which stands still."
)
BROKE_DOWN = (
    "It stopped the sandbox, by sleeping, exiting, opening a socket, recursing too deep or "
    "running out of memory."
)


def _refuse(*_: object) -> None:
    raise Nonsense(BROKE_DOWN)


_running: ContextVar[wasmtime.Store] = ContextVar("running")
"""The store that is being called. All bots share the stand-ins below, and they charge this one."""


def _nothing(_: object) -> int:
    store = _running.get()
    store.set_fuel(max(0, store.get_fuel() - FUEL_PER_CALL_OUT))
    return 0


def _no_date(context: object) -> Record:
    moment = Record()
    vars(moment).update(seconds=0, nanoseconds=_nothing(context))
    return moment


def _no_luck(context: object, count: int) -> bytes:
    return bytes([_nothing(context)]) * min(count, MOST_RANDOM_BYTES)


STAND_INS: dict[str, dict[str, Callable[..., Any]]] = {
    "wasi:clocks/monotonic-clock": {
        "now": _nothing,
        "resolution": _nothing,
        "subscribe-instant": _refuse,
        "subscribe-duration": _refuse,
    },
    "wasi:clocks/wall-clock": {"now": _no_date, "resolution": _no_date},
    "wasi:random/random": {"get-random-bytes": _no_luck},
    "wasi:sockets/tcp-create-socket": {"create-tcp-socket": _refuse},
    "wasi:sockets/udp-create-socket": {"create-udp-socket": _refuse},
}
"""What takes the place of all that differs from run to run, and of waiting, which uses no fuel."""


@cache
def _prepared(box: Path) -> tuple[wasmtime.Engine, Component, Linker]:
    engine = new_engine()
    component, linker = load(engine, box), Linker(engine)
    linker.add_wasip2()
    linker.allow_shadowing = True
    with linker.root() as root:
        root.add_func("exchange", _refuse)
        for name in component.type.imports(engine):
            if functions := STAND_INS.get(name.partition("@")[0]):
                with root.add_instance(name) as instance:
                    for function, stand_in in functions.items():
                        instance.add_func(function, stand_in)
    return engine, component, linker


class BoxedBrain:
    """One instance of the box, for one match. Whatever goes wrong in it raises `Nonsense`."""

    def __init__(self, box: Path, source: str, seed: str, keeps_thoughts: bool) -> None:
        engine, component, linker = _prepared(box)
        self._store = store = wasmtime.Store(engine)
        store.set_wasi(wasmtime.WasiConfig())
        store.set_limits(memory_size=MEMORY_MB * MEGABYTE)
        store.set_fuel(MOST_FUEL)
        _running.set(store)
        function = linker.instantiate(store, component).get_func(store, "answer-as-bot")
        assert function
        # wasmtime would look the function's type up again in every call.
        kind = function.type(store)
        signature = SimpleNamespace(params=kind.params, result=kind.result)
        vars(function)["type"] = lambda _: signature
        self._function = function
        try:
            self._ask([source, seed, keeps_thoughts])
        except Nonsense:
            self.close()
            raise

    def decide(self, sighting: Sighting) -> tuple[Action, Thought | None]:
        answer = self._ask(sighting)
        try:
            thought = read_thought(json.loads(answer[1:])) if answer[1:] else None
            return ACTION_OF[answer[:1]], thought
        except (KeyError, ValueError, RecursionError, Damaged):
            raise Nonsense("Its answer is not an action and a thought.") from None

    def _ask(self, message: object) -> str:
        _running.set(store := self._store)
        store.set_fuel(min(store.get_fuel() + FUEL_PER_TICK, MOST_FUEL))
        try:
            answer: str = self._function(store, _encode(message))[:LONGEST_ANSWER]
        except (wasmtime.WasmtimeError, wasmtime.Trap):
            raise Nonsense(BROKE_DOWN if store.get_fuel() else TOO_SLOW) from None
        if answer.startswith(FAILED):
            raise Nonsense(printable(answer.removeprefix(FAILED), 400))
        return answer

    def close(self) -> None:
        """Give its memory back now."""
        self._store.close()
