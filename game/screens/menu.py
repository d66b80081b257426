"""A screen of things to choose, worked by keys, gamepad, mouse or finger alike."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text, right_text, shortened
from game.engine.mouse import clicked, inside
from game.engine.program import Inputs
from game.geometry import Box, Direction
from game.screens.decoration import backdrop, button_plate, heading
from game.screens.host import Host, Screen
from game.screens.menu_keys import Verb, commands, neighbour

Option = TypeVar("Option")

ROW = 14
"""The height of a button."""
BACK_BOX = Box(8, 196, 46, ROW)
PAGE_BOX = Box(154, BACK_BOX.y - 1, 100, ROW)
"""A little above the Back button, since left and right turn the page and cannot leave."""
VALUE_WIDTH = 66


class Item(NamedTuple):
    """One button. With `adjust` it is a setting, which left and right change by -1 and 1."""

    label: str
    box: Box
    choose: Callable[[], None] | None = None
    adjust: Callable[[int], None] | None = None
    value: str = ""
    hint: str = ""
    locked: bool = False


def column(first: Box, choices: Mapping[str, Callable[[], None]], gap: int = 3) -> list[Item]:
    """Return a button for each label and function, one under another."""
    return [
        Item(label, first.shifted(0, row * (first.h + gap)), choose)
        for row, (label, choose) in enumerate(choices.items())
    ]


def cycled(options: Sequence[Option], current: Option, step: int) -> Option:
    """Return the option `step` places after `current`, going round at the ends."""
    return options[(options.index(current) + step) % len(options)]


class Menu(Screen):
    """Subclasses list their `items`, and may draw more in `draw_page`."""

    title = ""
    wraps = True
    """Whether going past the last button leads round to the first."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.focus = 0
        self.page = 0

    @abstractmethod
    def items(self) -> list[Item]:
        """Return the buttons as they are now."""

    @property
    def focused(self) -> Item:
        """The button that Enter would press."""
        return self._focused_among(self.items())

    def _focused_among(self, items: list[Item]) -> Item:
        return items[min(self.focus, len(items) - 1)]

    @property
    def idle(self) -> bool:
        return True

    def back_button(self) -> Item:
        """Return the button in the corner, for those who have no Escape key."""
        return Item("Back", BACK_BOX, self.host.back)

    def on_page(self, things: Sequence[Option], per_page: int) -> Sequence[Option]:
        """Return the part of a long list that the current page shows."""
        return things[self.page * per_page : (self.page + 1) * per_page]

    def page_buttons(self, box: Box, count: int, per_page: int) -> list[Item]:
        """Return the button that turns the page, if `count` things need one. List it last."""
        pages = ceil(count / per_page)
        if pages < 2:
            return []
        turn = partial(self.turn_page, pages)
        return [Item("Page", box, adjust=turn, value=f"{self.page + 1}/{pages}")]

    def turn_page(self, pages: int, step: int) -> None:
        """Go to another page, with the focus still on the button that did it."""
        self.page = (self.page + step) % pages
        self.focus = len(self.items()) - 1

    def go_back(self) -> None:
        """React to Escape."""
        self.host.sounds.append("menu_back")
        self.host.back()

    def tick(self, inputs: Inputs) -> None:
        if inputs.pointer and self._follow_pointer(inputs):
            return
        for command in commands(inputs):
            if isinstance(command, Direction):
                self._steer(command)
                continue
            if command is Verb.BACK:
                self.go_back()
            else:
                self._press(1)
            return  # Another screen may be on top now.

    def _follow_pointer(self, inputs: Inputs) -> bool:
        """Focus the button under the pointer, and return whether it was pressed."""
        for index, item in enumerate(self.items()):
            if inside(item.box, inputs.pointer):
                self._move_to(index)
                if clicked(inputs, item.box):
                    value = _value_box(item)
                    self._press(-1 if clicked(inputs, value._replace(w=value.w / 2)) else 1)
                    return True
        return False

    def _press(self, step: int) -> None:
        item = self.focused
        if item.locked:
            self.host.sounds.append("build_refused")
        elif item.adjust:
            self.host.sounds.append("menu_move")
            item.adjust(step)
        elif item.choose:
            self.host.sounds.append("menu_select")
            item.choose()

    def _steer(self, direction: Direction) -> None:
        if self.focused.adjust and direction.dx:
            self._press(direction.dx)
        else:
            boxes = [item.box for item in self.items()]
            self._move_to(boxes.index(neighbour(self.focused.box, boxes, direction, self.wraps)))

    def _move_to(self, index: int) -> None:
        if index != self.focus:
            self.focus = index
            self.host.sounds.append("menu_move")

    def draw(self, canvas: Canvas, blend: float) -> None:
        items = self.items()
        self.draw_at_rest(canvas, items)
        focused = self._focused_among(items)
        self.draw_item(canvas, focused, focused=True)
        if focused.hint:
            right_text(canvas, shortened(focused.hint, 37), 282, BACK_BOX.y + 4, palette.GREY)

    def draw_at_rest(self, canvas: Canvas, items: list[Item]) -> None:
        """Draw the page and its buttons as if none had the focus."""
        self.draw_page(canvas)
        for item in items:
            self.draw_item(canvas, item, focused=False)

    def draw_page(self, canvas: Canvas) -> None:
        """Draw what is behind the buttons."""
        backdrop(canvas)
        heading(canvas, self.title)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        """Draw one button."""
        box, y = item.box, item.box.centre.y // 1 - 3
        button_plate(canvas, box, focused)
        color = palette.GREY if item.locked else palette.YELLOW if focused else palette.SILVER
        if not item.value:
            centred_text(canvas, item.label, box.centre.x + 0.5, y, color)
        else:
            canvas.text(item.label, box.x + 5, y, color)
        if item.adjust:
            value, arrows = _value_box(item), palette.GOLD if focused else palette.SLATE
            canvas.text("◀", value.x + 3, y, arrows)
            centred_text(canvas, item.value, value.centre.x, y, palette.WHITE)
            right_text(canvas, "▶", value.right - 3, y, arrows)
        elif item.value:
            right_text(canvas, item.value, box.right - 4, y, palette.GREY)


def _value_box(item: Item) -> Box:
    if not item.value:
        return item.box  # Its label is its value.
    return item.box._replace(x=item.box.right - VALUE_WIDTH, w=VALUE_WIDTH)
