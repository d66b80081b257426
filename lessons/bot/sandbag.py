"""Your first opponent. It does nothing at all. The checker has a copy of its own."""

from game.actions import Action
from game.versus.view import View


def act(view: View) -> Action:
    return Action()
