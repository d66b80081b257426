"""Sending the convoys, the breaks between them, and winning and losing."""

from collections.abc import Callable

from game.actions import Action, Button
from game.entities import new_tank
from game.events import Event
from game.geometry import TANK_SIZE, Box, Point
from game.kinds import ENEMY_KINDS, TankKind
from game.siege import Report, Siege
from game.timing import TICKS_PER_SECOND
from game.world import Outcome, Recruit, World

START_MONEY = 100
WAVE_BONUS = 20
FIRST_BREAK = 30 * TICKS_PER_SECOND
BREAK = 15 * TICKS_PER_SECOND
LAST_REPORT_TICKS = 3 * TICKS_PER_SECOND
RESPAWN_TICKS = 3 * TICKS_PER_SECOND
SPACING = 28
"""The pixels from one tank of a convoy to the next."""


def open_siege(world: World) -> None:
    """Hand out the starting money, and start the first break."""
    # Each further road needs guarding too.
    world.siege.money = START_MONEY + START_MONEY // 2 * (len(world.level.routes) - 1)
    world.siege.timer = FIRST_BREAK


def run_waves(world: World) -> None:
    """Count down a break, or send the next tank of a wave, or end a wave that is over."""
    siege = world.siege
    if world.outcome or (siege.resting and siege.wave == len(world.level.waves)):
        return
    siege.timer = max(0, siege.timer - 1)
    if siege.resting:
        if siege.timer == 0 or any(_calls_wave(player.action) for player in world.players):
            _start_wave(world)
    elif world.queue:
        if siege.timer == 0:
            _send_tank(world, world.queue.pop(0).kind)
    elif not world.enemies:
        siege.resting, siege.timer = True, BREAK
        siege.money += WAVE_BONUS
        world.announce(Event.WAVE_ENDED, world.level.field)


def _calls_wave(action: Action) -> bool:
    # No key sends fire and build together, but stored replays call their waves that way.
    return action.order == Button.WAVE or (action.fire and action.build)


def _start_wave(world: World) -> None:
    siege = world.siege
    world.queue = [Recruit(ENEMY_KINDS[name]) for name in world.level.waves[siege.wave]]
    siege.wave += 1
    siege.resting, siege.timer = False, 0
    world.announce(Event.WAVE_STARTED, world.level.field)


def _send_tank(world: World, kind: TankKind) -> None:
    routes = world.level.routes
    route = routes[world.enemies_sent % len(routes)]
    tank = new_tank(kind, Point(route[0].x - TANK_SIZE / 2, route[0].y - TANK_SIZE / 2))
    tank.route, tank.waypoint = route, 1
    percent = 100 + _growth(world) * (world.siege.wave - 1)
    tank.health = tank.max_health = kind.convoy_health * percent // 100
    world.tanks.append(tank)
    world.enemies_sent += 1
    world.siege.timer = int(SPACING / kind.speed)
    world.announce(Event.SPAWN, tank.box)


def _growth(world: World) -> int:
    """Return the percentage of health that each wave adds: 28 on map 1 and 52 from map 5 on."""
    return 22 + 6 * min(world.level.number, 5) + world.difficulty.head_start


def run_over_players(world: World, overlaps: Callable[[Box, Box], bool]) -> None:
    """Destroy a player's tank that is in a convoy's way, shield or no shield."""
    for player in world.players:
        tank = player.tank
        if tank and any(
            other.is_enemy and other.alive and overlaps(tank.box, other.box)
            for other in world.tanks_near(tank.box)
        ):
            tank.health, player.respawn_timer = 0, RESPAWN_TICKS
            world.announce(Event.PLAYER_DESTROYED, tank.box)


def post_report(world: World, combat_report: Callable[[Siege, int], Report]) -> None:
    """Put up the report when a wave has just ended."""
    if any(event is Event.WAVE_ENDED for event, _ in world.events):
        world.siege.report = combat_report(world.siege, world.siege.wave)


def judge_siege(world: World) -> None:
    """Lose with the base's last life. Win after the last wave, once its report has been seen."""
    siege = world.siege
    if world.outcome:
        return
    if siege.lives <= 0:
        world.outcome, world.base_destroyed = Outcome.LOST, True
        world.announce(Event.BASE_DESTROYED, world.level.base or world.level.field)
    elif siege.resting and siege.wave == len(world.level.waves):
        world.quiet_ticks += 1
        if world.quiet_ticks >= LAST_REPORT_TICKS:
            world.outcome = Outcome.WON
