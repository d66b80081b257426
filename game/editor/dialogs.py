"""What all dialogs share, and the commonest: a list of choices under some words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from textwrap import wrap
from typing import NamedTuple

from game import palette
from game.actions import Button
from game.art.font import CHAR_WIDTH, LINE_HEIGHT
from game.canvas import Canvas
from game.drawing import right_text, shortened
from game.editor.buttons import draw_frame
from game.engine.mouse import LEFT_BUTTON, inside, wheel_turns
from game.engine.program import Inputs
from game.geometry import Box, Direction
from game.modes import MODES
from game.screen import SCREEN

PADDING = 8
TITLE_HEIGHT = 20
LINE_LENGTH = 36
MOST_LINES = 10
ENTER_KEYS = {"Enter", "NumpadEnter"}


class Dialog(ABC):
    """Something that has the screen and the controls until it is `closed`."""

    closed = False

    @abstractmethod
    def tick(self, inputs: Inputs, steps: list[Direction]) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def close(self) -> None:
        self.closed = True


Show = Callable[[Dialog], None]
"""Puts a dialog on the screen, in place of any other."""


def confirms(inputs: Inputs) -> bool:
    """Return whether Enter or fire was pressed."""
    return Button.FIRE in inputs.pressed or not ENTER_KEYS.isdisjoint(inputs.keys)


def goes_back(inputs: Inputs) -> bool:
    """Return whether Escape was pressed, or a gamepad's second button or its Start."""
    from_pad = not inputs.keys and {Button.BUILD, Button.PAUSE} & set(inputs.pressed)
    return "Escape" in inputs.keys or bool(from_pad)


def centred_box(width: float, height: float) -> Box:
    return Box((SCREEN.w - width) // 2, (SCREEN.h - height) // 2, width, height)


class Choice(NamedTuple):
    label: str
    run: Callable[[], object] = lambda: None
    note: str = ""
    """Shown in grey at the right, such as the key that does the same."""


class Menu(Dialog):
    """A question or a list. It closes when a choice is made, and going back makes none."""

    row_height = 12

    def __init__(self, title: str, choices: Sequence[Choice], words: str = "") -> None:
        self.title = title
        self.choices = choices
        self.words = words
        self.selected = 0
        self._first = 0
        self._lines = wrap(words, LINE_LENGTH, max_lines=MOST_LINES, placeholder="…")
        above = TITLE_HEIGHT + len(self._lines) * (LINE_HEIGHT + 1) + (4 if words else 0)
        self._shown = min(len(choices), int(SCREEN.h - above - 2 * PADDING) // self.row_height)
        rows = [f"{choice.label}   {choice.note}" for choice in choices]
        self._length = min(max(map(len, [title, *self._lines, *rows])), LINE_LENGTH)
        width = self._length * CHAR_WIDTH + 2 * PADDING + 4
        self.box = centred_box(width, above + self._shown * self.row_height + PADDING - 2)
        self._top = self.box.y + above

    def rows(self) -> dict[int, Box]:
        """Return where each choice that is in view is, by its place in the list."""
        x, width = self.box.x + 6, self.box.w - 12
        return {
            self._first + row: Box(x, self._top + row * self.row_height, width, self.row_height)
            for row in range(self._shown)
        }

    def tick(self, inputs: Inputs, steps: list[Direction]) -> None:
        clicked = LEFT_BUTTON in inputs.clicks
        self._move(inputs, steps)
        under = [index for index, box in self.rows().items() if inside(box, inputs.pointer)]
        if under:
            self.selected = under[0]
        if clicked and self._shown < len(self.choices) and inside(self._bar, inputs.pointer):
            share = ((inputs.pointer or self._bar.centre).y - self._bar.y) / self._bar.h
            self._first = self.selected = round(share * (len(self.choices) - self._shown))
        elif goes_back(inputs) or (clicked and not inside(self.box, inputs.pointer)):
            self.close()
        elif (clicked and under) or confirms(inputs):
            self.close()
            self.choices[self.selected].run()

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, self.box, self.title)
        left = self.box.x + PADDING + 2
        for number, line in enumerate(self._lines):
            y = self.box.y + TITLE_HEIGHT + number * (LINE_HEIGHT + 1)
            canvas.text(line, left, y, palette.WHITE)
        for index, box in self.rows().items():
            if index == self.selected:
                canvas.rect(box, palette.SLATE)
            self.draw_choice(canvas, self.choices[index], box, index == self.selected)
        if self._shown < len(self.choices):
            bar, each = self._bar, self._bar.h / len(self.choices)
            thumb = Box(bar.x + 1, bar.y + self._first * each, 3, max(self._shown * each, 2))
            canvas.rect(thumb, palette.GREY)

    def draw_choice(self, canvas: Canvas, choice: Choice, box: Box, chosen: bool) -> None:
        label, _, note = choice
        label = shortened(label, self._length - len(note) - bool(note))
        canvas.text(label, box.x + 4, box.y + 2, palette.GOLD if chosen else palette.SILVER)
        right_text(canvas, note, box.right - 4, box.y + 2, palette.GREY)

    @property
    def _bar(self) -> Box:
        return Box(self.box.right - 6, self._top, 6, self._shown * self.row_height)

    def _move(self, inputs: Inputs, steps: list[Direction]) -> None:
        count, shown = len(self.choices), self._shown
        self.selected = (self.selected + sum(step.dy for step in steps)) % count
        pages = inputs.keys.count("PageDown") - inputs.keys.count("PageUp")
        jump = pages * shown + 2 * wheel_turns(inputs.clicks)
        self.selected = min(max(self.selected + jump, 0), count - 1)
        first = min(max(self._first + jump, self.selected - shown + 1), self.selected)
        self._first = min(max(first, 0), count - shown)


def notice(title: str, words: str) -> Menu:
    return Menu(title, [Choice("OK")], words)


def mode_menu(title: str, accept: Callable[[str], object], words: str = "") -> Menu:
    return Menu(title, [Choice(name.title(), partial(accept, name)) for name in MODES], words)
