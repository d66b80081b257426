"""What there is to do on the way to the exit: keys and gates, targets, captives and secrets."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.entities import Exit, Player, Tank
from game.events import Event
from game.expedition.landmarks import (
    BARRIER,
    BARS,
    CAPTIVE,
    DUTIES,
    FORCE,
    GATE,
    KEY,
    SECRET,
    TARGETS,
)
from game.geometry import TANK_SIZE, Box, Point, box_at, cell_at, tank_cells
from game.level import Level
from game.steps import AddPoints, Overlaps
from game.tiles import TILE_TABLE, Tile
from game.timing import TICKS_PER_SECOND
from game.world import World

LOOK_TICKS = 3
"""How often to look at what the players have come to. They go under five pixels in that time."""

RESCUE_TICKS = 3 * TICKS_PER_SECOND
RESCUE_POINTS = 1000
SECRET_POINTS = 2000
REACH = {GATE.name: 4, CAPTIVE.name: 14, SECRET.name: 0}
SHUT = {GATE.name: BARS, BARRIER.name: FORCE}


class Landmark(NamedTuple):
    """One of a level's objects, and the ground that it covers."""

    kind: str
    box: Box


@dataclass
class Quest:
    """How far the players have got, kept in `world.state`. They share the keys."""

    left: list[Landmark] = field(default_factory=list)
    """What is still to be taken, opened, destroyed, freed or found, in the level's order."""
    keys: int = 0
    freeing: Counter[Landmark] = field(default_factory=Counter)
    """The ticks that have been spent beside each captive."""
    locked_exits: list[Exit] = field(default_factory=list)
    """They are kept out of `world.exits` for now, so stage 11's judge knows nothing of them."""

    def count(self, *kinds: str) -> int:
        """Return how many things of these kinds are left."""
        return len([kind for kind, _ in self.left if kind in kinds])

    def goals(self) -> list[Landmark]:
        """Return what the players might do next, in the level's order."""
        kinds = (*DUTIES, KEY, GATE.name) if self.keys else (*DUTIES, KEY)
        return [landmark for landmark in self.left if landmark.kind in kinds]


def landmarks(level: Level, *kinds: str) -> list[Landmark]:
    """Return a level's objects of some kinds."""
    found = [Landmark(kind, box_at(Point(x, y))) for kind, x, y in level.objects if kind in kinds]
    return list(dict.fromkeys(found))


def whole_gate(piece: Landmark, others: Iterable[Landmark]) -> list[Landmark]:
    """Return a piece of gate with all those that join it, side by side. One key opens them all."""
    pieces, apart = [piece], {each for each in others if each.kind == piece.kind} - {piece}
    for each in pieces:
        for dx, dy in ((TANK_SIZE, 0), (-TANK_SIZE, 0), (0, TANK_SIZE), (0, -TANK_SIZE)):
            if (neighbour := each._replace(box=each.box.shifted(dx, dy))) in apart:
                apart.remove(neighbour)
                pieces.append(neighbour)
    return pieces


def take_key(world: World, tank: Tank) -> None:
    """Be the gift of a key."""
    world.state(Quest).keys += 1


def begin_quest(world: World) -> None:
    """List what there is to do, shut the gates and barriers, and lock the exits."""
    quest = world.state(Quest)
    quest.left = landmarks(world.level, KEY, SECRET.name, *SHUT, *DUTIES)
    taken = {
        cell for tank in world.tanks + world.sleepers for cell in tank_cells(cell_at(tank.box))
    }
    for kind, box in quest.left:
        for col, row in tank_cells(cell_at(box)) if kind in SHUT else ():
            if (col, row) not in taken and not world.terrain.tiles[row][col].kind.stops_tanks:
                world.terrain.put(col, row, Tile(SHUT[kind]))
    if quest.count(*DUTIES):
        quest.locked_exits, world.exits = world.exits, []


def visit_landmarks(world: World, overlaps: Overlaps, add_points: AddPoints) -> None:
    """Open the gates, free the captives and find the secrets that the players have come to."""
    quest = world.state(Quest)
    if world.tick % LOOK_TICKS != 0:
        return
    for player in world.players:
        for landmark in [each for each in quest.left if each.kind in REACH]:
            tank, (kind, box) = player.tank, landmark
            if not (tank and overlaps(tank.box, box.grown(REACH[kind])) and landmark in quest.left):
                continue
            if kind == GATE.name:
                _try_gate(world, landmark)
            elif kind == SECRET.name:
                _find_secret(world, landmark, player)
                add_points(world, player, SECRET_POINTS)
            elif _free_a_little(world, landmark):
                add_points(world, player, RESCUE_POINTS)


def _try_gate(world: World, piece: Landmark) -> None:
    quest = world.state(Quest)
    if quest.keys == 0:
        world.announce("gate_locked", piece.box)
        return
    quest.keys -= 1
    for each in whole_gate(piece, quest.left):
        _open(world, each, "gate_opened")


def _open(world: World, landmark: Landmark, event: str) -> None:
    world.state(Quest).left.remove(landmark)
    for col, row in tank_cells(cell_at(landmark.box)):
        if world.terrain.tiles[row][col].kind is SHUT[landmark.kind]:
            world.terrain.put(col, row, Tile(TILE_TABLE[world.level.rows[row][col]]))
    world.announce(event, landmark.box)


def _find_secret(world: World, secret: Landmark, player: Player) -> None:
    quest = world.state(Quest)
    quest.left.remove(secret)
    world.announce("secret_found", secret.box)
    if quest.count(SECRET.name) == 0:
        player.lives += 1
        world.announce(Event.EXTRA_LIFE, secret.box)


def _free_a_little(world: World, captive: Landmark) -> bool:
    """Work on a captive's cage, and return whether that has opened it."""
    quest = world.state(Quest)
    quest.freeing[captive] += LOOK_TICKS
    if quest.freeing[captive] >= RESCUE_TICKS:
        quest.left.remove(captive)
        world.announce("captive_freed", captive.box)
    return captive not in quest.left


def advance_quest(world: World) -> None:
    """Cross off the keys and targets that went in this tick, and open what was waiting for that."""
    quest = world.state(Quest)
    if not (world.events and (quest.left or quest.locked_exits)):
        return
    taken = [Landmark(KEY, box) for event, box in world.events if event is Event.PICK_UP_TAKEN]
    fallen = [Landmark(tank.kind.name, tank.box) for tank in world.tanks if not tank.alive]
    for landmark in taken + fallen:
        if landmark in quest.left:
            quest.left.remove(landmark)
            world.announce("key_taken" if landmark.kind == KEY else "target_down", landmark.box)
    if quest.count(*TARGETS) == 0:
        for barrier in [each for each in quest.left if each.kind == BARRIER.name]:
            _open(world, barrier, "barrier_down")
    if quest.locked_exits and quest.count(*DUTIES) == 0:
        world.exits, quest.locked_exits = quest.locked_exits, []
        world.announce("duties_done", world.exits[0].box)
