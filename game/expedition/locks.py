"""Says whether a level's gates and barriers can be opened in time for what lies behind them."""

from collections.abc import Iterator

from game.expedition.landmarks import BARRIER, DUTIES, GATE, KEY, TARGETS
from game.expedition.quest import SHUT, Landmark, landmarks, whole_gate
from game.geometry import DIRECTIONS, TANK_SIZE, Cell, Point, cell_at
from game.level import Level
from game.levels import places
from game.levels.area import Reachable
from game.levels.words import show_point
from game.tiles import STEEL

MOST_ROUNDS = 30
"""Each round searches the whole map. A longer chain of gates than this gets no warning."""


def locked_out(level: Level, reachable: Reachable) -> Iterator[str]:
    """Open what the players can, round after round, and name the first thing still out of reach."""
    shut, keys_used = landmarks(level, *SHUT), 0
    for _ in range(MOST_ROUNDS):
        if not shut:
            return
        walled = level
        for _, box in shut:
            walled = places.painted(walled, Point(box.x, box.y), STEEL.letter)
        area, before = reachable(walled, level.starts[0]), len(shut)
        if all(cell_at(box) in area for _, box in landmarks(level, *TARGETS)):
            shut = [each for each in shut if each.kind != BARRIER.name]
        keys = sum(cell_at(box) in area for _, box in landmarks(level, KEY))
        for piece in [each for each in shut if each.kind == GATE.name and _borders(each, area)]:
            if piece in shut and keys_used < keys:
                opened = whole_gate(piece, shut)
                shut, keys_used = [each for each in shut if each not in opened], keys_used + 1
        if len(shut) == before:
            needed = landmarks(level, *DUTIES, "exit")
            for kind, box in [each for each in needed if cell_at(each.box) not in area][:1]:
                where = show_point(Point(box.x, box.y))
                yield f"The {kind} at {where} is behind a gate or barrier that cannot be opened."
            return


def _borders(piece: Landmark, area: set[Cell]) -> bool:
    return any(cell_at(piece.box.moved(way, TANK_SIZE)) in area for way in DIRECTIONS)
