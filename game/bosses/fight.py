"""The state machine of a boss: it stalks, warns, strikes, and then rests with its guard down."""

from dataclasses import dataclass
from enum import Enum, auto

from game.actions import IDLE
from game.bosses.attacks import JAM, Attack, Borrowed, Brood, Move
from game.bosses.rogues import ROGUES
from game.entities import Mood, Tank
from game.geometry import Box, cell_at
from game.levels.places import along
from game.moods import nearest_player
from game.tiles import Power
from game.world import World

PHASES = 3
STALK_TICKS = (75, 55, 35)
WARNING_TICKS = (42, 36, 30)
"""In each phase. Even in the last, a player can turn and drive two tanks' lengths."""
REST_TICKS = (60, 50, 40)
RAGE_TICKS = 45
RETRY_TICKS = 4
PATIENCE_TICKS = 90
"""A boss that cannot use an attack for this long goes on to its next."""

SIGHT = 100
"""On a map that scrolls, a boss attacks only from where it can be seen."""


class Stance(Enum):
    """What a boss is doing."""

    STALKING = auto()
    WARNING = auto()
    STRIKING = auto()
    RESTING = auto()


@dataclass
class Fight:
    """A boss's place in its routine, kept in `tank.state`."""

    stance: Stance = Stance.STALKING
    ticks: int = STALK_TICKS[0]
    """What is left of this stance. It goes below 0 while the boss waits for its chance."""
    phase: int = 0
    turn: int = 0
    """How many attacks it has got through in this phase."""
    attack: Attack | None = None
    move: Move | None = None
    """The attack that it is warning of or making, and the details of that."""


def rogues_in(world: World) -> list[Tank]:
    """Return the bosses in play that have a routine."""
    return [tank for tank in world.tanks if tank.kind.boss and tank.kind.name in ROGUES]


def dangers(world: World) -> list[Box]:
    """Return the marked ground on which a player is about to be hurt."""
    fights = [boss.state(Fight) for boss in rogues_in(world)]
    moves = [each.move for each in fights if each.attack and each.attack.harmful]
    return [mark for move in moves if move for mark in move.marks]


def run_bosses(world: World, rules: Borrowed) -> None:
    """Take each boss through one tick of its routine. While it stalks, it is a plain hunter."""
    for boss in rogues_in(world):
        if not boss.alive or world.freeze_timer > 0:
            continue
        fight = boss.state(Fight)
        _change_phase(world, boss, fight)
        fight.ticks -= 1
        if fight.stance is Stance.STRIKING:
            _strike(world, fight, rules)
        elif fight.stance is Stance.STALKING:
            if fight.ticks <= 0 and fight.ticks % RETRY_TICKS == 0:
                _take_aim(world, boss, fight, rules)
        elif fight.ticks <= 0:
            warned = fight.stance is Stance.WARNING
            fight.stance = Stance.STRIKING if warned else Stance.STALKING
            fight.ticks = STALK_TICKS[fight.phase]
        if not boss.route:
            _stand(world, boss, fight)


def _change_phase(world: World, boss: Tank, fight: Fight) -> None:
    phase = (boss.max_health - boss.health) * PHASES // boss.max_health
    if phase > fight.phase:
        fight.phase, fight.turn = phase, 0
        world.announce("boss_enraged", boss.box)
        if not (boss.route or fight.move):
            fight.stance, fight.ticks, boss.shield = Stance.STALKING, RAGE_TICKS // 2, RAGE_TICKS


def _take_aim(world: World, boss: Tank, fight: Fight, rules: Borrowed) -> None:
    prey = boss if boss.route else nearest_player(world, boss)
    if prey is None or not _can_see(world, boss.box, prey.box):
        fight.ticks = RETRY_TICKS
        return
    routine = (JAM,) if boss.route else ROGUES[boss.kind.name].phases[fight.phase]
    attack, move = routine[fight.turn % len(routine)], Move(boss, fight.phase)
    move.marks = attack.aim(world, move, prey.box, rules)
    if move.marks:
        fight.attack, fight.move = attack, move
        fight.stance, fight.ticks = Stance.WARNING, WARNING_TICKS[fight.phase]
        world.announce("boss_warning", boss.box)
    elif fight.ticks < -PATIENCE_TICKS:
        fight.turn, fight.ticks = fight.turn + 1, RETRY_TICKS


def _can_see(world: World, here: Box, there: Box) -> bool:
    """Return whether nothing lies between two tanks that no shot could ever break."""
    if here is there:
        return True
    if world.level.scrolls and max(abs(there.x - here.x), abs(there.y - here.y)) > SIGHT:
        return False
    cells = map(cell_at, along([here.centre, there.centre]))
    kinds = [world.terrain.tiles[row][col].kind for col, row in cells]
    return not any(kind.stops_bullets and kind.broken_by is Power.NEVER for kind in kinds)


def _strike(world: World, fight: Fight, rules: Borrowed) -> None:
    if fight.attack and fight.move and fight.attack.strike(world, fight.move, rules):
        fight.attack = fight.move = None
        fight.stance, fight.ticks = Stance.RESTING, REST_TICKS[fight.phase]
        fight.turn += 1


def _stand(world: World, boss: Tank, fight: Fight) -> None:
    """Keep a boss still unless it stalks, and shielded while it attacks or its mites are about."""
    if fight.stance is not Stance.STALKING:
        boss.action, boss.reload = IDLE, max(boss.reload, 2)
    guards = [mite for mite in boss.state(Brood).mites if mite.alive and mite in world.tanks]
    for mite in guards:
        mite.mood = Mood.HUNT  # They are after the player, and leave the base to the others.
    if fight.move or (guards and fight.stance is not Stance.RESTING):
        boss.shield = max(boss.shield, 2)
