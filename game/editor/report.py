"""The dialog that lists the problems."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import wrap

from game import palette
from game.art.font import LINE_HEIGHT
from game.canvas import Canvas
from game.editor.dialogs import LINE_LENGTH, Choice, Menu
from game.geometry import Box
from game.levels.completing import Problem

LINES = 3


class Report(Menu):
    """A menu whose rows are tall enough for a sentence. Choosing one goes to its place."""

    row_height = LINES * LINE_HEIGHT + 5

    def __init__(
        self, title: str, problems: Sequence[Problem], go_to: Callable[[Problem], None]
    ) -> None:
        choices = [Choice(problem.sentence, partial(go_to, problem)) for problem in problems]
        super().__init__(title, choices, "Choose one to see where it is.")

    def draw_choice(self, canvas: Canvas, choice: Choice, box: Box, chosen: bool) -> None:
        lines = wrap(choice.label, LINE_LENGTH, max_lines=LINES, placeholder="…")
        top = box.centre.y - len(lines) * LINE_HEIGHT / 2 + 1
        for number, line in enumerate(lines):
            color = palette.GOLD if chosen else palette.ORANGE
            canvas.text(line, box.x + 4, top + number * LINE_HEIGHT, color)
