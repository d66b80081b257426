"""Rookie blunders towards the other base, and fires as it goes. It never looks at the map."""

import random

from game.actions import Action
from game.geometry import DIRECTIONS, towards
from game.versus.view import View


def act(view: View) -> Action:
    me, goal = view.me, view.enemy_base.box
    direction = me.facing
    # It changes its mind about once a second, and sooner when something is in the way.
    if random.random() < (0.15 if me.blocked else 0.03):
        if random.random() < 0.6:
            direction = towards(goal.x - me.box.x, goal.y - me.box.y)
            view.think("charge", target=goal)
        else:
            direction = random.choice(DIRECTIONS)
            view.think("wander")
    return Action(direction, fire=random.random() < 0.2)
