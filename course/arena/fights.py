"""One match between two bots, under the course's own rules."""

import sys
import threading
from bdb import BdbQuit
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, redirect_stdout
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from course.arena.entrants import Entrant
from course.arena.film import Film
from course.boxes.limits import WASM_STACK_BYTES
from game.actions import IDLE, Action
from game.digest import digest
from game.engine.match import Match
from game.level import Level
from game.levels import campaign
from game.replays.recorder import Recorder
from game.replays.sides import Billing
from game.replays.tape import Reel
from game.versus.arenas import generated
from game.versus.brains import Brain, LoadedBrain, Nonsense, Seat, what_went_wrong
from game.versus.mode import VERSUS
from game.versus.rounds import Result, leader
from game.world import World
from solutions.stage13_full_game.wiring import CARTRIDGE, TASKS

RECORDINGS = ("reel", "film")


class Fixture(NamedTuple):
    """A match that is to be played. The same fixture always has the same result."""

    entrants: tuple[Entrant, Entrant]
    arena: Level
    seed: int
    box: Path | None = None
    """The built wasm box, if either of them needs it."""
    wants_reel: bool = False
    wants_film: bool = False
    guest: Callable[[str], Brain] | None = None
    """Makes player one's brain from its seed, if that runs in a place of the caller's own."""
    observer: Callable[[World], None] | None = None
    """Is shown the world after each tick."""


class Fight(NamedTuple):
    """A match that has been played. Each pair has player one first."""

    arena: str
    seed: int
    winner: int | None
    ticks: int
    digest: str
    lives: tuple[int, ...]
    forfeits: tuple[str, ...]
    """Why a bot gave the match away, or "" if it did not."""
    turning_point: int
    """The last tick at which the loser was not behind."""
    reel: Reel | None = None
    film: str = ""

    def facts(self) -> dict[str, Any]:
        """Return all but the recordings, for JSON."""
        return {name: value for name, value in self._asdict().items() if name not in RECORDINGS}


def arena_for(seed: int) -> Level:
    """Return a bundled arena for an even seed, and a generated one for an odd seed."""
    CARTRIDGE.insert()
    bundled = campaign(VERSUS.name)
    return generated(seed) if seed % 2 else bundled[seed // 2 % len(bundled)]


def fight(fixture: Fixture) -> Fight:
    """Play a match. Whatever a bot does wrong costs it that match, and nothing else."""
    if fixture.box is None:
        return _Referee(fixture).play()
    # On a thread, because a main thread on Windows has too small a stack for the box.
    usual = threading.stack_size(WASM_STACK_BYTES)
    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(_Referee(fixture).play)
        threading.stack_size(usual)
        return result.result()


class _Referee:
    def __init__(self, fixture: Fixture) -> None:
        self._fixture = fixture
        self._match = Match(CARTRIDGE, fixture.arena, fixture.seed)
        self._forfeits = ["", ""]
        self._last_not_behind = [0, 0]

    def play(self) -> Fight:
        fixture, match, world = self._fixture, self._match, self._match.world
        recorder = Recorder(TASKS.record_actions)
        if fixture.wants_reel:
            recorder.watch(match)
        film = Film(match) if fixture.wants_film else None
        # What a bot prints must not end up inside a command's JSON.
        with ExitStack() as cleanup, redirect_stdout(sys.stderr):
            seats = [self._seat(number, cleanup) for number in (0, 1)]
            while not world.outcome:
                actions = [self._action(number, seat) for number, seat in enumerate(seats)]
                if any(self._forfeits):
                    break
                match.tick(actions)
                if fixture.observer:
                    fixture.observer(world)
                ahead = leader(world)
                for number in (0, 1) if ahead is None else (ahead,):
                    self._last_not_behind[number] = world.tick
        recorder.stop()
        winner = world.state(Result).winner
        if any(self._forfeits):
            winner = None if all(self._forfeits) else self._forfeits.index("")
        is_lost_in_play = winner is not None and not any(self._forfeits)
        return Fight(
            fixture.arena.name,
            fixture.seed,
            winner,
            world.tick,
            digest(world),
            tuple(player.lives for player in world.players),
            tuple(self._forfeits),
            min(self._last_not_behind) if is_lost_in_play else world.tick,
            recorder.reels[0] if recorder.reels else None,
            film.packed() if film else "",
        )

    def _seat(self, number: int, cleanup: ExitStack) -> Seat | None:
        world = self._match.world
        world.players[number].state(Billing).name = self._fixture.entrants[number].name
        try:
            return Seat(world, number, self._brain(number, cleanup))
        except (Exception, SystemExit) as error:
            self._give_up(number, error)
            return None

    def _brain(self, number: int, cleanup: ExitStack) -> Brain:
        fixture = self._fixture
        _, source, path = fixture.entrants[number]
        # A digest, so that a bot cannot read the world's seed out of its own.
        seed = sha256(f"bot {number} in match {fixture.seed}".encode()).hexdigest()
        if fixture.guest and number == 0:
            return fixture.guest(seed)
        if path:
            return LoadedBrain(compile(source, path, "exec"), seed, fixture.wants_reel)
        from course.arena.boxed_brain import BoxedBrain  # The ladder needs no wasmtime.

        assert fixture.box
        brain = BoxedBrain(fixture.box, source, seed, fixture.wants_reel)
        cleanup.callback(brain.close)
        return brain

    def _action(self, number: int, seat: Seat | None) -> Action:
        try:
            return seat.action() if seat else IDLE
        except (Exception, SystemExit) as error:
            self._give_up(number, error)
            return IDLE

    def _give_up(self, number: int, error: BaseException) -> None:
        path = self._fixture.entrants[number].path
        if isinstance(error, BdbQuit):
            raise KeyboardInterrupt  # The student has left the debugger.
        if path is None and not isinstance(error, Nonsense):
            raise error  # A boxed bot cannot have done this, and must not be blamed.
        self._forfeits[number] = what_went_wrong(error, str(path))
