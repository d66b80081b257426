"""Veteran defends its base, collects what is near, shuns a shield, and sees most bullets coming."""

import random

from game.actions import Action
from game.geometry import DIRECTIONS, Box
from game.versus.ladder.fieldcraft import (
    Routes,
    incoming,
    is_safe,
    keep_clear,
    line_to,
    walls_ahead,
)
from game.versus.view import View

ALERTNESS = 0.2
"""The chance, in each tick, that it notices a bullet."""
GUARD_STEPS = 18

routes = Routes(random.random())


def choose_goal(view: View) -> tuple[str, Box]:
    """Return what to do, and where."""
    me, enemy, home = view.me.box, view.enemy, view.my_base.box
    if enemy and routes.steps(view, enemy.box, home) < GUARD_STEPS:
        return "defend", enemy.box
    for pick_up in view.pick_ups:
        if routes.steps(view, me, pick_up.box) < 10:
            return "collect", pick_up.box
    return "attack", view.enemy_base.box


def act(view: View) -> Action:
    me, enemy = view.me, view.enemy
    if enemy and (way := line_to(view, enemy.box)):
        view.think("fight", target=enemy.box)
        action = Action(None if way is me.facing else way, fire=random.random() < 0.3)
    elif way := line_to(view, view.enemy_base.box, through="B"):
        view.think("shell", target=view.enemy_base.box)
        action = Action(None if way is me.facing else way, fire=True)
    else:
        word, goal = choose_goal(view)
        view.think(word, target=goal)
        way = routes.way(view, goal)
        action = Action(way, fire="B" in walls_ahead(view, me.box, way, 20) or me.blocked)
    if enemy and enemy.shield > me.shield:
        action = keep_clear(view, enemy, action)

    bullets = incoming(view) if random.random() < ALERTNESS else []
    if bullets and not is_safe(view, action.direction, bullets):
        for escape in (me.facing, None, *DIRECTIONS):
            if is_safe(view, escape, bullets):
                view.think("dodge")
                return Action(escape)
    return action
