"""The matches of a tournament, kept as they are played, so that it can carry on after a kill."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path

from filelock import FileLock, Timeout

from course.arena.crew import Crew
from course.arena.entrants import Entrant
from course.arena.fights import Fight, Fixture, arena_for
from course.arena.league import Booking, Played
from game.errors import UserError
from game.storage.files import write_atomically

FOLDER = "matches"
MARK = ".tournament"
"""Shows that a folder is a tournament's, and is locked while one is being played there."""
KEY = re.compile(r"[0-9a-f]{20}")
SHOWN_DIGITS = 100_000


@contextmanager
def claimed(out: Path) -> Iterator[None]:
    """Make the output folder, unless that would write over anything but an earlier tournament."""
    if out.exists() and not (out / MARK).is_dir() and (out.is_file() or any(out.iterdir())):
        raise UserError(f"{out} already holds something else. Give --out a new or empty folder.")
    (out / MARK).mkdir(parents=True, exist_ok=True)
    (out / FOLDER).mkdir(exist_ok=True)
    try:
        with FileLock(out / MARK / "lock", timeout=0):
            yield
    except Timeout:
        raise UserError(f"Another tournament is being played in {out}.") from None


class Journal:
    """A match's files are named after all that decides it, so none can be out of date."""

    def __init__(self, out: Path, entrants: Sequence[Entrant], seed: int, box: Path | None) -> None:
        self.reused = 0
        self._out, self._entrants, self._seed, self._box = out, entrants, seed, box
        self._used: set[str] = set()

    def play(
        self, bookings: Sequence[Booking], crew: Crew, advance: Callable[[], None]
    ) -> list[Played]:
        """Return the results of some matches, playing only those that are not kept."""
        fixtures = list(map(self._fixture, bookings))
        keys = [self._key(fixture) for fixture in fixtures]
        kept = list(map(self._recall, keys))
        fresh = crew([each for each, fight in zip(fixtures, kept, strict=True) if not fight])
        results = []
        for booking, key, fight in zip(bookings, keys, kept, strict=True):
            self.reused += fight is not None
            results.append(Played(booking.sides, fight or self._keep(key, next(fresh)), key))
            advance()
        self._used.update(keys)
        return results

    def tidy(self) -> None:
        """Delete the matches of earlier runs that this one did not need."""
        for path in [*(self._out / FOLDER).glob("*.js"), *(self._out / MARK).glob("*.json")]:
            if KEY.fullmatch(path.stem) and path.stem not in self._used:
                path.unlink()

    def _fixture(self, booking: Booking) -> Fixture:
        one, two = (self._entrants[bot] for bot in booking.sides)
        # Odd, so that it is a generated arena.
        arena = arena_for(_number(self._seed, booking.occasion) % SHOWN_DIGITS | 1)
        seed = _number(self._seed, booking.occasion, one.name, two.name)
        return Fixture((one, two), arena, seed, self._box, wants_film=True)

    def _key(self, fixture: Fixture) -> str:
        sources = [entrant.source for entrant in fixture.entrants]
        rules = self._box and self._box.name  # The box is named after the game's code.
        return _digest(sources, fixture.arena.rows, fixture.seed, rules)[:20]

    def _recall(self, key: str) -> Fight | None:
        with suppress(OSError, ValueError, TypeError):
            if (self._out / FOLDER / f"{key}.js").stat().st_size:
                return Fight(**json.loads((self._out / MARK / f"{key}.json").read_bytes()))
        return None

    def _keep(self, key: str, fight: Fight) -> Fight:
        # A page that is opened from a folder may not fetch a file, but it may run a script.
        script = f'showFilm("{key}", "{fight.film}");\n'
        write_atomically(self._out / FOLDER / f"{key}.js", script.encode(), durable=False)
        facts = json.dumps(fight.facts()).encode()
        write_atomically(self._out / MARK / f"{key}.json", facts, durable=False)
        return fight._replace(film="")


def seed_of_class(entrants: Sequence[Entrant]) -> int:
    """Return a seed that is the same on every computer, and that no one student can foresee."""
    return _number(*(entrant.source for entrant in entrants))


def _digest(*things: object) -> str:
    return sha256(json.dumps(things).encode()).hexdigest()


def _number(*things: object) -> int:
    return int(_digest(*things)[:12], 16)
