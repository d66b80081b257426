"""A bot that finds its way, aims, dodges, charges, and chooses between attack and defence."""

import random
from collections import deque
from itertools import product

from game.actions import Action
from game.geometry import (
    DIRECTIONS,
    TILE_SIZE,
    Box,
    Cell,
    Direction,
    nearest_cell,
    tank_box,
    tank_cells,
    towards,
)
from game.versus.view import BulletView, TankView, View

SPEED = 1.5
HIT = 10
"""A bullet hits a tank if their middles are closer than this."""
MEET = 4
"""Two bullets stop each other if their middles are closer than this."""
FORESIGHT = 12
"""How many ticks ahead it looks for bullets."""
GUARD = 20
"""An enemy this many steps from the base is a danger."""
RANGE = 64
"""How many pixels of the lane in front of a shielded enemy it keeps out of."""
CLOSE = 4
"""If a bullet needs no more ticks than this, it is too late to line up with the enemy."""
FAR = 10
"""If a bullet needs more ticks than this, it turns to the enemy only with a loaded gun."""
UNREACHABLE = 999

trail: deque[Box | None] = deque(maxlen=2)
"""Where the enemy was in the last tick, and where it is now."""
open_cells: set[Cell] = set()
searches: dict[Cell, dict[Cell, int]] = {}
"""The steps to each goal, from every cell. Steel and water stay, so no search is made twice."""


def survey(view: View) -> None:
    """Note every cell that a tank can get to, if it shoots its way through brick."""
    for cell in product(range(len(view.rows[0])), range(len(view.rows))):
        if not {view.tile(each) for each in tank_cells(cell)} & set("SW"):
            open_cells.add(cell)
    col, row = nearest_cell(view.my_base.box)
    open_cells.difference_update(product(range(col - 1, col + 2), range(row - 1, row + 2)))


def steps(start: Cell, goal: Box) -> int:
    """Return how far it is to drive, by breadth-first search."""
    end = nearest_cell(goal)
    if end not in searches:
        found = searches[end] = {end: 0}
        queue = deque([end])
        while queue:
            col, row = here = queue.popleft()
            for cell in (col - 1, row), (col + 1, row), (col, row - 1), (col, row + 1):
                if cell in open_cells and cell not in found:
                    found[cell] = found[here] + 1
                    queue.append(cell)
    return searches[end].get(start, UNREACHABLE)


def measure(start: Box, way: Direction, end: Box) -> tuple[float, float]:
    """Return how far `end` is in front of `start`, and how far to the side, middle to middle."""
    (x, y), (end_x, end_y) = start.centre, end.centre
    dx, dy = end_x - x, end_y - y
    return dx * way.dx + dy * way.dy, abs(dx * way.dy + dy * way.dx)


def walls(view: View, start: Box, way: Direction, length: float) -> set[str]:
    """Return what would stop a bullet on its way."""
    x, y = start.centre
    letters = set()
    for far in range(TILE_SIZE, int(length), TILE_SIZE // 2):
        for side in (-2, 1):
            across = x + far * way.dx + side * abs(way.dy)
            down = y + far * way.dy + side * abs(way.dx)
            letters.add(view.tile((int(across // TILE_SIZE), int(down // TILE_SIZE))))
    return letters & set("BSE")


def turned(tank: TankView, way: Direction | None) -> Box:
    """Return a tank's box once it faces a way. A quarter turn snaps it to the grid."""
    if way is None or way in (tank.facing, tank.facing.opposite):
        return tank.box
    return tank_box(nearest_cell(tank.box))


def aim(view: View, target: Box, through: str = "") -> Direction | None:
    """Return the way to shoot at a target, if there is one."""
    way = towards(target.x - view.me.box.x, target.y - view.me.box.y)
    gun = turned(view.me, way)
    ahead, aside = measure(gun, way, target)
    return way if aside < HIT and walls(view, gun, way, ahead - 8) <= set(through) else None


def shoot(view: View, way: Direction, fire: bool = True) -> Action:
    """Return the action that faces a way and fires, without driving."""
    return Action(None if way is view.me.facing else way, fire)


def distance(one: Box, other: Box) -> float:
    """Return how far apart two tanks are, across or down, whichever is more."""
    return max(abs(one.x - other.x), abs(one.y - other.y))


def touches_enemy(view: View, box: Box) -> bool:
    """Return whether the other tank is in the way of a box."""
    return view.enemy is not None and distance(view.enemy.box, box) < box.w


def fits(view: View, box: Box) -> bool:
    """Return whether a tank could stand there."""
    for x, y in product((0, 8, 15.9), repeat=2):
        if view.tile((int((box.x + x) // TILE_SIZE), int((box.y + y) // TILE_SIZE))) in "BSWE":
            return False
    return not touches_enemy(view, box)


def meets(bullet: BulletView, start: Box, way: Direction) -> bool:
    """Return whether a shot from `start` would meet a bullet head on, so that both vanish."""
    ahead, aside = measure(start, way, bullet.box)
    return way is bullet.direction.opposite and ahead > 0 and aside < MEET


def will_be_stopped(view: View, bullet: BulletView) -> bool:
    """Return whether one of our own bullets is on its way to meet this one."""
    return any(own.mine and meets(bullet, own.box, own.direction) for own in view.bullets)


def is_loaded(view: View) -> bool:
    """Return whether the gun can fire now."""
    flying = [bullet for bullet in view.bullets if bullet.mine]
    return view.me.reload <= 1 and len(flying) <= (view.me.stars >= 2)


def threats(view: View) -> list[BulletView]:
    """Return the enemy's bullets that are near, with no wall in their way."""
    near = []
    for bullet in view.bullets:
        ahead, aside = measure(bullet.box, bullet.direction, view.me.box)
        is_near = -HIT < ahead < HIT + FORESIGHT * bullet.speed and aside < 3 * HIT
        is_loose = is_near and not bullet.mine and not will_be_stopped(view, bullet)
        if is_loose and not walls(view, bullet.box, bullet.direction, ahead - 8):
            near.append(bullet)
    return near


def would_be_hit(view: View, way: Direction | None, bullets: list[BulletView]) -> bool:
    """Play the next ticks in our head, driving one way all the time."""
    box = turned(view.me, way)
    for tick in range(1, FORESIGHT + 1):
        is_turning = tick == 1 and way is not view.me.facing
        if way and not is_turning and fits(view, box.moved(way, SPEED)):
            box = box.moved(way, SPEED)
        for bullet in bullets:
            ahead, aside = measure(bullet.box, bullet.direction, box)
            left = ahead - tick * bullet.speed
            is_there = left < HIT or tick == FORESIGHT  # Running in front of it is no escape.
            if aside < HIT and is_there and left > -HIT - bullet.speed:
                return True
    return False


def dodge(view: View, plan: Action) -> Action:
    """Return the plan if it is safe, and otherwise the first safe thing to do."""
    bullets = threats(view) if view.me.shield < FORESIGHT else []
    if bullets and would_be_hit(view, plan.direction, bullets):
        back = bullets[0].direction.opposite
        if is_loaded(view) and meets(bullets[0], turned(view.me, back), back):
            return shoot(view, back)
        for way in (None, view.me.facing, *DIRECTIONS):
            if not would_be_hit(view, way, bullets):
                view.think("dodge")
                return Action(way)
    return plan


def choose(view: View) -> tuple[str, Box]:
    """Return what matters most now, and where that is."""
    here, enemy = nearest_cell(view.me.box), view.enemy
    doorstep = view.my_base.box.moved(Direction.UP, 2 * TILE_SIZE)
    danger = steps(nearest_cell(enemy.box), doorstep) if enemy else UNREACHABLE
    for pick_up in view.pick_ups:
        mine = steps(here, pick_up.box)
        theirs = steps(nearest_cell(enemy.box), pick_up.box) if enemy else UNREACHABLE
        if mine <= theirs and mine < (30 if danger > GUARD else 8):
            return "collect", pick_up.box
    if enemy and danger < GUARD and danger < steps(here, view.enemy_base.box) + 6:
        return "defend", enemy.box
    return "attack", view.enemy_base.box


def drive(view: View, goal: Box) -> Action:
    """Return a step towards a goal. It avoids the enemy, then brick, and then turning."""
    me = view.me
    if me.blocked and random.random() < 0.05:
        return Action(random.choice(DIRECTIONS), fire=True)
    col, row = nearest_cell(me.box)

    def cost(way: Direction) -> tuple[bool, int, bool, bool]:
        cell = (col + way.dx, row + way.dy)
        is_brick = any(view.tile(each) == "B" for each in tank_cells(cell))
        return (
            touches_enemy(view, tank_box(cell)),
            steps(cell, goal),
            is_brick,
            way is not me.facing,
        )

    way = min(DIRECTIONS, key=cost)
    return Action(way, fire=me.blocked or "B" in walls(view, turned(me, way), way, 28))


def out_of_line(view: View, enemy: TankView, plan: Action) -> Action:
    """Return the plan, unless it leads in front of a gun that is too close to dodge."""
    for way in (plan.direction, None, view.me.facing, *DIRECTIONS):
        box = turned(view.me, way).moved(way, HIT + 2) if way else view.me.box
        ahead, aside = measure(enemy.box, enemy.facing, box)
        in_line = 0 < ahead < RANGE and aside < HIT
        if not in_line or walls(view, enemy.box, enemy.facing, ahead - 8):
            if way is plan.direction:
                return plan
            if way is None or fits(view, box):
                view.think("hide")
                return Action(way)
    return plan


def line_up(view: View, way: Direction, target: Box) -> Direction | None:
    """Return the sidestep after which our bullets would meet the enemy's, if we need one."""
    gun = turned(view.me, way)
    _, aside = measure(gun, way, target)
    side = towards(0, target.y - gun.y) if way.dx else towards(target.x - gun.x, 0)
    return side if aside >= MEET and fits(view, gun.moved(side, TILE_SIZE)) else None


def attack(view: View, enemy: TankView) -> Action | None:
    """Return a shot at where the enemy will be when the bullet gets there, if there is one."""
    me = view.me
    flight = max(0, distance(me.box, enemy.box) - 18) / (8 if me.stars else 4)
    is_driving = trail[0] != trail[-1]
    target = enemy.box.moved(enemy.facing, SPEED * flight) if is_driving else enemy.box
    way = aim(view, target)
    if way is None or enemy.shield > flight + 1 or (flight > FAR and not is_loaded(view)):
        return None
    view.think("fight", target)
    if flight > CLOSE and enemy.facing is way.opposite and (side := line_up(view, way, target)):
        return Action(side)
    return Action(way, fire=True)  # It charges, and its own bullets are its shield.


def act(view: View) -> Action:
    """Return what the tank does in this tick."""
    if not open_cells:
        survey(view)
    me, enemy, base = view.me, view.enemy, view.enemy_base
    word, goal = choose(view)
    trail.append(enemy.box if enemy else None)
    if enemy and (shot := attack(view, enemy)):
        plan = shot
    elif (way := aim(view, base.box, through="B")) and (word == "attack" or base.shield < 10):
        view.think("shell", base.box)
        plan = shoot(view, way, fire=base.shield < 10 or not aim(view, base.box))
    else:
        view.think(word, goal)
        plan = drive(view, goal)
    if enemy and (enemy.shield > me.shield + 6):
        plan = out_of_line(view, enemy, plan)
    return dodge(view, plan)
