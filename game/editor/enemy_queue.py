"""The dialog for the enemies: who comes, in what order, and how soon."""

from dataclasses import replace
from functools import partial

from game import palette
from game.actions import Button
from game.canvas import Canvas
from game.drawing import centred_text, outline, shortened
from game.editor.buttons import Widget, draw_frame
from game.editor.dialogs import ENTER_KEYS, Dialog, centred_box
from game.editor.workbench import Workbench
from game.engine.mouse import LEFT_BUTTON, RIGHT_BUTTON, inside, wheel_turns
from game.engine.program import Inputs
from game.geometry import Box, Direction, Point
from game.kinds import ENEMY_KINDS
from game.levels.limits import MAX_THINGS
from game.look.icons import draw_enemy_icon

ACROSS, DOWN = 10, 4
PITCH = 21
FASTEST_PACE = 35
KINDS_ACROSS = 6
BOX = centred_box(ACROSS * PITCH + 20, 200)
LEFT, KINDS_TOP, SLOTS_TOP = BOX.x + 10, BOX.y + 19, BOX.y + 66
HINTS = ("Click or Space puts, 1-{} types one", "Right click or X takes one out")
TOUCH_HINTS = ("Tap a kind of tank,", "and then its place in the queue")


class Roster(Dialog):
    """The queue as rows of tanks, with one empty slot at the end to add another."""

    def __init__(self, bench: Workbench, touch: bool = False) -> None:
        self._touch = touch
        self._bench = bench
        self._kinds = list(ENEMY_KINDS)
        self._kind = self._kinds[0]
        self._slot = 0
        self._top_row = 0
        self._pointer: Point | None = None
        self._painting = False

    @property
    def _queue(self) -> tuple[str, ...]:
        return self._bench.level.enemies

    @property
    def _kinds_in_view(self) -> list[str]:
        """If not all have room, the row scrolls so that the chosen one is never at its end."""
        first = min(self._kinds.index(self._kind) - 2, len(self._kinds) - KINDS_ACROSS)
        return self._kinds[max(first, 0) :][:KINDS_ACROSS]

    def slots(self) -> dict[int, Box]:
        """Return where each slot that is in view is, by its place in the queue."""
        first = self._top_row * ACROSS
        return {
            first + n: Box(LEFT + n % ACROSS * PITCH, SLOTS_TOP + n // ACROSS * PITCH, 20, 20)
            for n in range(min(ACROSS * DOWN, len(self._queue) + 1 - first))
        }

    def widgets(self) -> list[Widget]:
        """Return a button for each kind, in order, and then the others."""
        pitch = ACROSS * PITCH // len(self._kinds_in_view)
        kinds = [
            Widget(
                Box(LEFT + number * pitch, KINDS_TOP, pitch - 1, 31),
                partial(self._choose, kind),
                chosen=kind == self._kind,
            )
            for number, kind in enumerate(self._kinds_in_view)
        ]
        y = BOX.bottom - 20
        return [
            *kinds,
            Widget(Box(LEFT, y, 13, 13), partial(self._change_pace, -1), label="-"),
            Widget(Box(LEFT + 117, y, 13, 13), partial(self._change_pace, 1), label="+"),
            Widget(Box(BOX.right - 71, y, 60, 13), self.close, label="Done", color=palette.GOLD),
        ]

    def tick(self, inputs: Inputs, steps: list[Direction]) -> None:
        self._read_keys(inputs, steps)
        self._read_mouse(inputs)
        self._slot = min(max(self._slot, 0), len(self._queue))
        row = self._slot // ACROSS
        self._top_row = min(max(self._top_row, row - DOWN + 1), row)

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, BOX, f"Enemies: {len(self._queue)}")
        widgets = self.widgets()
        for widget in widgets:
            widget.draw(canvas, inside(widget.box, self._pointer))
        for kind, widget in zip(self._kinds_in_view, widgets, strict=False):
            x, y = widget.box.x, widget.box.y
            draw_enemy_icon(canvas, kind, x + 3, y + 3)
            count = str(self._queue.count(kind))
            centred_text(canvas, count, (x + 20 + widget.box.right) / 2, y + 8, palette.WHITE)
            centred_text(
                canvas, shortened(kind, 6), widget.box.centre.x + 0.5, y + 21, palette.SILVER
            )
        where = f"In order of arrival. This is no. {self._slot + 1}"
        canvas.text(where, LEFT, SLOTS_TOP - 11, palette.SILVER)
        for slot, box in self.slots().items():
            canvas.rect(box, palette.FLOOR)
            if slot < len(self._queue):
                draw_enemy_icon(canvas, self._queue[slot], box.x + 2, box.y + 2)
            else:
                canvas.text("+", box.x + 7.5, box.y + 6.5, palette.GREY)
            if slot == self._slot:
                outline(canvas, box, palette.WHITE)
        for number, hint in enumerate(TOUCH_HINTS if self._touch else HINTS):
            canvas.text(
                hint.format(min(len(self._kinds), 9)),
                LEFT,
                BOX.bottom - 45 + number * 10,
                palette.GREY,
            )
        pace = f"Pace of level {self._bench.level.number}"
        centred_text(canvas, pace, LEFT + 65, BOX.bottom - 17, palette.SILVER)

    def _read_keys(self, inputs: Inputs, steps: list[Direction]) -> None:
        for step in steps:
            self._slot = min(max(self._slot + step.dx + step.dy * ACROSS, 0), len(self._queue))
        if {"Escape", *ENTER_KEYS} & {*inputs.keys} or Button.PAUSE in inputs.pressed:
            self.close()
        elif Button.FIRE in inputs.pressed:
            # A second press gives the next kind, so that one button is enough.
            if self._queue[self._slot : self._slot + 1] == (self._kind,):
                self._kind = self._kinds[(self._kinds.index(self._kind) + 1) % len(self._kinds)]
            self._put(self._kind)
        elif Button.BUILD in inputs.pressed and not inputs.keys:
            self._put()
        kind_keys = {str(number): kind for number, kind in enumerate(self._kinds, start=1)}
        kind_keys["0"] = self._kinds[-1]  # A mod's own kinds come last.
        for key in inputs.keys:
            if key in kind_keys:
                self._kind = kind_keys[key]
                self._put(self._kind)
                self._slot = min(self._slot + 1, len(self._queue))
            elif key in ("X", "Delete"):
                self._put()
            elif key == "Backspace" and self._slot > 0:
                self._slot -= 1
                self._put()
            elif key in ("Minus", "Equal"):
                self._change_pace(1 if key == "Equal" else -1)

    def _read_mouse(self, inputs: Inputs) -> None:
        self._pointer = inputs.pointer or self._pointer
        clicked = LEFT_BUTTON in inputs.clicks
        if turns := wheel_turns(inputs.clicks):
            last = max(len(self._queue) // ACROSS - DOWN + 1, 0)
            self._top_row = min(max(self._top_row + turns, 0), last)
            self._slot = self._top_row * ACROSS
        for slot, box in self.slots().items():
            if inside(box, inputs.pointer):
                self._slot = slot
                self._painting = self._painting or clicked
                if self._painting:
                    self._put(self._kind)
                elif RIGHT_BUTTON in inputs.clicks:
                    self._put()
        self._painting = self._painting and LEFT_BUTTON in inputs.dragging
        for widget in self.widgets():
            if clicked and inside(widget.box, self._pointer):
                widget.run()

    def _choose(self, kind: str) -> None:
        self._kind = kind

    def _put(self, *kinds: str) -> None:
        """Replace the enemy in the chosen slot, with another or with nothing."""
        queue = (*self._queue[: self._slot], *kinds, *self._queue[self._slot + 1 :])
        self._bench.level = replace(self._bench.level, enemies=queue[:MAX_THINGS])

    def _change_pace(self, step: int) -> None:
        level = self._bench.level
        self._bench.level = replace(level, number=min(max(level.number + step, 1), FASTEST_PACE))
