"""Your bot. It drives straight at the other base, and fires all the time."""

from game.actions import Action
from game.geometry import towards
from game.versus.view import View


def act(view: View) -> Action:
    """Return what your tank does in this tick."""
    me, goal = view.me.box, view.enemy_base.box
    return Action(towards(goal.x - me.x, goal.y - me.y), fire=True)
