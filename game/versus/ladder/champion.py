"""Champion leads its shots, dodges whatever can be dodged, and picks its fights."""

import random

from game.actions import Action
from game.geometry import DIRECTIONS, Box, Direction
from game.versus.ladder.fieldcraft import (
    REACH,
    SPEED,
    Routes,
    after_turning,
    can_fire,
    incoming,
    is_free,
    is_safe,
    keep_clear,
    line_to,
    offsets,
    walls_ahead,
)
from game.versus.view import TankView, View

PLAN_TICKS = 8
PATIENCE = 150
CLOSE = 56
"""From any further away, a good tank dodges the shot."""
TOO_CLOSE = 40
"""Its weak spot: it will not stand and fight a tank that charges to within this."""
RATTLED_TICKS = 5


class Memory:
    """What it carries from one tick to the next."""

    def __init__(self) -> None:
        self.routes = Routes(random.random())
        self.enemy_was: Box | None = None
        self.goal: Box | None = None
        self.next_plan = 0
        self.score = (0, 0)
        self.score_tick = 0
        self.rattled_until = 0


memory = Memory()


def choose_goal(view: View) -> tuple[str, Box]:
    """Return what to do, and where. A race for the bases is worth joining only if it can be won."""
    me, enemy, steps = view.me, view.enemy, memory.routes.steps
    attack = steps(view, me.box, view.enemy_base.box)
    threat = steps(view, enemy.box, view.my_base.box) if enemy else 99
    for pick_up in view.pick_ups:
        mine = steps(view, me.box, pick_up.box)
        theirs = steps(view, enemy.box, pick_up.box) if enemy else 99
        is_wanted = pick_up.kind != "medkit" or me.health < 3
        if is_wanted and mine <= theirs and mine < (24 if threat > 20 else 6):
            return "collect", pick_up.box
    lead = view.my_base.lives - view.enemy_base.lives
    if enemy and threat < 22 and threat - attack < 10 - 5 * lead * (attack < 14):
        return "defend", enemy.box
    return "attack", view.enemy_base.box


def shot_at(view: View, enemy: TankView) -> Direction | None:
    """Return a direction in which a shot fired now would meet the enemy, if it drives on."""
    me = view.me
    speed = 8 if me.stars else 4
    is_driving = enemy.box != memory.enemy_was
    for way in (me.facing, *DIRECTIONS):
        start = after_turning(me, way)
        ahead, _ = offsets(start, way, enemy.box)
        if ahead <= 0:
            continue
        ticks = max(0, ahead - 18) / speed
        target = enemy.box.moved(enemy.facing, SPEED * ticks) if is_driving else enemy.box
        if offsets(start, way, target)[1] >= REACH or enemy.shield > ticks + 1:
            continue
        if not walls_ahead(view, start, way, ahead - 9):
            return way
    return None


def advance(view: View) -> Action:
    """Return the action that gets on with the plan."""
    me, base = view.me, view.enemy_base
    if memory.goal is None or view.tick >= memory.next_plan:
        word, memory.goal = choose_goal(view)
        memory.next_plan = view.tick + PLAN_TICKS
        view.think(word, memory.goal, memory.routes.path(view, memory.goal))
    if way := line_to(view, base.box, through="B"):
        flight = (offsets(me.box, way, base.box)[0] - 18) / (8 if me.stars else 4)
        is_open = base.shield <= flight or not line_to(view, base.box)
        if is_open and can_fire(view):
            return Action(None if way is me.facing else way, fire=True)
        if memory.goal == base.box:
            return Action()
    way = memory.routes.way(view, memory.goal)
    return Action(way, fire="B" in walls_ahead(view, after_turning(me, way), way, 24))


def is_outgunned(me: TankView, enemy: TankView) -> bool:
    """Return whether trading shots face to face would go badly."""
    if abs(enemy.shield - me.shield) > 6:
        return enemy.shield > me.shield
    return enemy.health > me.health


def can_wait(view: View) -> bool:
    """Return whether caution pays: it is ahead, or the match has not come to a standstill."""
    mine, theirs = view.my_base.lives, view.enemy_base.lives
    if (mine, theirs) != memory.score:
        memory.score, memory.score_tick = (mine, theirs), view.tick
    return mine > theirs or (view.tick - memory.score_tick) % (2 * PATIENCE) < PATIENCE


def evade(view: View, action: Action) -> Action:
    """Return `action` if no bullet would hit. Otherwise shoot the bullet down, or dodge."""
    me = view.me
    bullets = incoming(view) if me.shield < 10 else []
    if not bullets or is_safe(view, action.direction, bullets):
        return action
    for bullet in bullets:
        way = bullet.direction.opposite
        ahead, aside = offsets(after_turning(me, way), way, bullet.box)
        if aside < 4 and ahead > 0 and can_fire(view):
            view.think("parry")
            return Action(None if way is me.facing else way, fire=True)
    for escape in (me.facing, None, *DIRECTIONS):
        if is_safe(view, escape, bullets):
            view.think("dodge")
            return Action(escape)
    return action


def is_charging(view: View, enemy: TankView) -> bool:
    """Return whether the enemy is close, and drives straight at it across open ground."""
    ahead, aside = offsets(enemy.box, enemy.facing, view.me.box)
    is_driving = enemy.box != memory.enemy_was or enemy.blocked
    is_coming = is_driving and 0 < ahead < TOO_CLOSE and aside < REACH
    return is_coming and not walls_ahead(view, enemy.box, enemy.facing, ahead - 9)


def back_off(view: View, enemy: TankView) -> Action:
    """Return the action that makes room for a proper shot."""
    view.think("back off")
    me = view.me
    for way in (me.facing, enemy.facing, *DIRECTIONS):
        box = after_turning(me, way)
        if offsets(box, way, enemy.box)[0] < REACH and is_free(view, box.moved(way, SPEED)):
            return Action(way)
    return Action()


def engage(view: View) -> Action:
    """Return a shot at the enemy if there is one, and otherwise get on with the plan."""
    me, enemy = view.me, view.enemy
    way = shot_at(view, enemy) if enemy else None
    if enemy and way and (can_fire(view) or offsets(me.box, way, enemy.box)[0] < CLOSE):
        view.think("fire", enemy.box)
        holds = way is me.facing and offsets(me.box, way, enemy.box)[0] < CLOSE
        action = Action(None if holds else way, fire=random.random() < 0.9)
    else:
        action = advance(view)
    if enemy and is_outgunned(me, enemy) and can_wait(view):
        action = keep_clear(view, enemy, action)
    return evade(view, action)


def act(view: View) -> Action:
    me, enemy = view.me, view.enemy
    if enemy and is_charging(view, enemy) and me.shield <= enemy.shield:
        memory.rattled_until = view.tick + RATTLED_TICKS
    action = back_off(view, enemy) if enemy and view.tick < memory.rattled_until else engage(view)
    memory.enemy_was = enemy.box if enemy else None
    return action
