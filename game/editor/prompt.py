"""The dialog with a line to type."""

from collections.abc import Callable
from textwrap import wrap

from game import palette
from game.actions import Button
from game.art.font import CHAR_WIDTH, LINE_HEIGHT
from game.canvas import Canvas
from game.drawing import outline
from game.editor.buttons import Widget, draw_frame
from game.editor.dialogs import (
    ENTER_KEYS,
    LINE_LENGTH,
    PADDING,
    TITLE_HEIGHT,
    Dialog,
    centred_box,
    goes_back,
)
from game.engine.mouse import LEFT_BUTTON, inside
from game.engine.program import Inputs
from game.errors import UserError
from game.geometry import Box, Direction, Point
from game.levels.limits import MAX_NAME


class Prompt(Dialog):
    """Asks for one line. If `accept` raises a `UserError`, it says why and stays open."""

    def __init__(
        self,
        title: str,
        text: str,
        accept: Callable[[str], object],
        hint: str = "",
        longest: int = MAX_NAME,
    ) -> None:
        self.title = title
        self.text = text
        self.error = ""
        self.box = centred_box(LINE_LENGTH * CHAR_WIDTH + 20, 92)
        self._accept = accept
        self._hint = hint
        self._longest = longest
        self._selected = True  # So that typing replaces the suggestion.
        self._pointer: Point | None = None
        x, y = self.box.centre.x, self.box.bottom - 20
        self.widgets = [
            Widget(Box(x - 62, y, 60, 13), self._finish, label="OK", color=palette.GOLD),
            Widget(Box(x + 2, y, 60, 13), self.close, label="Cancel"),
        ]

    def tick(self, inputs: Inputs, steps: list[Direction]) -> None:
        self._pointer = inputs.pointer or self._pointer
        self._edit(inputs)
        # Space is a fire button too, but here it is only a space.
        if ENTER_KEYS & {*inputs.keys} or (Button.FIRE in inputs.pressed and not inputs.keys):
            self._finish()
        elif goes_back(inputs):
            self.close()
        elif LEFT_BUTTON in inputs.clicks:
            self._selected = False
            for widget in self.widgets:
                if inside(widget.box, self._pointer):
                    widget.run()

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, self.box, self.title)
        slot = Box(self.box.x + PADDING, self.box.y + TITLE_HEIGHT, self.box.w - 2 * PADDING, 15)
        canvas.rect(slot, palette.INK)
        outline(canvas, slot, palette.SLATE)
        text = self.text[-(LINE_LENGTH - 1) :]
        typed = Box(slot.x + 3, slot.y + 3, len(text) * CHAR_WIDTH + 1, LINE_HEIGHT)
        if self._selected:
            canvas.rect(typed, palette.NAVY)
        canvas.text(text, typed.x + 1, typed.y + 1, palette.WHITE)
        canvas.rect(Box(typed.right, typed.y, 1, typed.h), palette.GOLD)
        color = palette.ORANGE if self.error else palette.GREY
        for number, line in enumerate(wrap(self.error or self._hint, LINE_LENGTH, max_lines=3)):
            canvas.text(line, slot.x + 2, slot.bottom + 5 + number * LINE_HEIGHT, color)
        for widget in self.widgets:
            widget.draw(canvas, inside(widget.box, self._pointer))

    def _edit(self, inputs: Inputs) -> None:
        for key in inputs.keys:
            if key in ("Backspace", "Delete"):
                self.text = "" if self._selected else self.text[:-1]
            if key in ("Backspace", "Delete", "Left", "Right", "End", "Ctrl+A"):
                self._selected = key == "Ctrl+A"
        typed = "".join(filter(str.isprintable, inputs.text + inputs.pasted))
        # The Space that chose this dialog from a menu may arrive as text a tick later.
        if typed.strip() if self._selected else typed:
            self.text = (typed if self._selected else self.text + typed)[: self._longest]
            self._selected = False

    def _finish(self) -> None:
        try:
            self._accept(self.text.strip())
        except UserError as error:
            self.error, self._selected = str(error), True
        else:
            self.close()
