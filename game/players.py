"""Putting the players' tanks on the field, and keeping them in sight."""

from game.entities import Player, new_tank
from game.events import Event
from game.geometry import Box, Point, box_at
from game.kinds import PLAYER_KINDS, count_bosses
from game.timing import TICKS_PER_SECOND
from game.world import Outcome, World

START_SHIELD = 3 * TICKS_PER_SECOND

HEALTH_AGAINST_BOSS = 4


def start_box(world: World, player: Player) -> Box:
    """Return where a player's tank enters the field."""
    return box_at(world.level.starts[player.number])


def enter_field(world: World, player: Player, corner: Point | None = None) -> None:
    """Give a player a new, shielded tank at `corner` or their start, whatever is in the way."""
    tank = new_tank(PLAYER_KINDS[player.number], corner or world.level.starts[player.number])
    tank.player, tank.gun, tank.shield = player, player.gun, START_SHIELD
    if world.mode.player_health:
        tank.health = tank.max_health = world.mode.player_health
    elif count_bosses(world.level.enemies) > 0:
        tank.health = tank.max_health = HEALTH_AGAINST_BOSS
    player.tank = player.last_tank = tank
    world.tanks.append(tank)
    world.announce(Event.SPAWN, tank.box)


def place_players(world: World) -> None:
    """Put on the field every player who has a life left."""
    for player in world.players:
        if player.lives > 0:
            enter_field(world, player)


def flip_view(world: World) -> None:
    """On a map larger than the screen, show the screenful that player one is in."""
    if world.players and (tank := world.players[0].tank):
        view, field, (x, y) = world.view, world.level.field, tank.box.centre
        if field.w > view.w:
            view = view._replace(x=min(x // view.w * view.w, field.w - view.w))
        if field.h > view.h:
            view = view._replace(y=min(y // view.h * view.h, field.h - view.h))
        world.view = view


def end_without_players(world: World) -> None:
    """Lose the level when no player has a tank, for the stage that has no lives yet."""
    if not any(player.tank for player in world.players):
        world.outcome = Outcome.LOST
