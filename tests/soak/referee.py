"""Looks at the world after every tick, and raises `Foul` at what must never happen."""

from game.events import Event

from . import ground
from .ground import letters, touch

STUCK_TICKS = 600
ROAMING = 12
"""An enemy that never gets this many pixels from where it was is only dithering."""
WAY_OUT = 12
"""With this many places to itself, a tank is not shut in."""
LONGEST_WAIT = 900
USEFUL = {
    Event.TILE_DAMAGED,
    Event.TANK_HURT,
    Event.SHIELD_HIT,
    Event.PLAYER_DESTROYED,
    Event.BULLETS_CANCELLED,
}


class Foul(AssertionError):
    """Something that the rules should have made impossible."""


class Referee:
    def __init__(self, world):
        self.world = world
        self._bullets = []
        self._last_busy = {}
        self._last_alive = {}

    def look(self):
        self._look_at_tanks()
        self._look_at_bullets()
        self._look_for_stuck_enemies()
        self._look_at_players()
        self._bullets = list(self.world.bullets)

    def _look_at_tanks(self):
        for tank in self.world.tanks:
            walls = ground.walls_for(tank, ground.STOPS_TANKS)
            if not tank.route and not letters(self.world, tank.box).isdisjoint(walls):
                raise Foul(f"A tank is in a wall: {tank.kind} at {tank.box}")
        ordered = sorted(self.world.tanks, key=lambda tank: tank.box.x)
        for index, tank in enumerate(ordered):
            for other in ordered[index + 1 :]:
                if other.box.x >= tank.box.x + 16:
                    break
                if touch(tank.box, other.box) and not (tank.route and other.route):
                    raise Foul(f"A tank is in a tank: {tank.box} and {other.box}")

    def _look_at_bullets(self):
        world = self.world
        for bullet in {*self._bullets, *world.bullets}:
            if not (path := _path(bullet)):
                continue
            if not letters(world, path).isdisjoint(ground.STOPS_BULLETS):
                raise Foul(f"A bullet went through a wall: {path}")
            shooter = bullet.owner.player
            for tank in world.tanks:
                # Convoys move after bullets do, so their boxes of a moment ago are what counts.
                box = tank.previous if tank.route else tank.box
                if tank.player is not shooter and touch(path, box):
                    raise Foul(f"A bullet went through a tank: {path} and {box}")
        for ours in (bullet for bullet in world.bullets if bullet.owner.player):
            for theirs in world.bullets:
                if not theirs.owner.player and _crossed(ours, theirs):
                    raise Foul(f"A bullet went through a bullet: {ours.box} and {theirs.box}")

    def _look_for_stuck_enemies(self):
        world, now = self.world, self.world.tick
        useful = [box for event, box in world.events if event in USEFUL]
        shooters = [b.owner for b in self._bullets if not b.alive and b.box in useful]
        before, self._last_busy = self._last_busy, {}
        for tank in world.enemies:
            x, y, _, _ = tank.box
            since, old_x, old_y = before.get(tank, (now, x, y))
            moved = max(abs(x - old_x), abs(y - old_y)) >= ROAMING
            fighting = tank in shooters or any(touch((x - 24, y - 24, 64, 64), b) for b in useful)
            if moved or fighting or world.freeze_timer or tank.kind.speed == 0:
                since, old_x, old_y = now, x, y
            elif now - since > STUCK_TICKS:
                if not _penned_in(world, tank.box):
                    raise Foul(f"An enemy is stuck: {tank.kind}, {tank.mood}, at {tank.box}")
                since = now
            self._last_busy[tank] = since, old_x, old_y

    def _look_at_players(self):
        world = self.world
        for event, box in world.events:
            # The shovel's steel is no obstacle for good.
            dropped = event is Event.PICK_UP_DROPPED and not world.shovel_timer
            if dropped and not ground.within_reach(box, ground.players_places(world)):
                raise Foul(f"A pick-up is out of reach: {box}")
        for player in world.players:
            start = (*world.level.starts[player.number], 16, 16)
            partners = [other.tank for other in world.players if other.tank]
            if player.tank or player.lives <= 0 or any(touch(start, t.box) for t in partners):
                self._last_alive[player] = world.tick
            elif world.tick - self._last_alive.get(player, 0) > LONGEST_WAIT:
                if not _penned_in(world, start):
                    raise Foul(f"Player {player.number + 1} never comes back")
                self._last_alive[player] = world.tick


def _penned_in(world, box):
    """Return whether walls and players leave the enemies around `box` next to no room."""
    others = [player.tank.box for player in world.players if player.tank]
    room = set(ground.places(world, box, ground.STOPS_TANKS, others, most=999))
    crowd = sum(ground.within_reach(enemy.box, room) for enemy in world.enemies)
    return len(room) < WAY_OUT * max(crowd, 1)


def _path(bullet):
    """Return the box that a bullet flew through unharmed in this tick, or None."""
    dx, dy = bullet.direction.value
    flown = (bullet.box.x - bullet.previous.x) * dx + (bullet.box.y - bullet.previous.y) * dy
    # It has left the place where it began the tick, and its last step is what stopped it.
    first, last = 2, flown if bullet.alive else flown - 2
    if last < first:
        return None
    x, y, size, _ = bullet.previous
    left, right = sorted((x + dx * first, x + dx * last))
    top, bottom = sorted((y + dy * first, y + dy * last))
    return left, top, right - left + size, bottom - top + size


def _crossed(a, b):
    """Return whether two bullets in one lane have swapped places."""
    dx, dy = a.direction.value
    if b.direction.value != (-dx, -dy):
        return False
    aside = abs((a.box.x - b.box.x) * dy + (a.box.y - b.box.y) * dx)
    gap_before = (b.previous.x - a.previous.x) * dx + (b.previous.y - a.previous.y) * dy
    gap_now = (b.box.x - a.box.x) * dx + (b.box.y - a.box.y) * dy
    return aside < a.box.w and gap_now <= 0 < gap_before
