"""The dialog for the enemies: who comes, in what order, and how soon."""

from dataclasses import replace
from functools import partial

from game import palette
from game.actions import Button
from game.canvas import Canvas
from game.drawing import outline, right_text, shortened
from game.editor.brushes import thing_brush
from game.editor.buttons import Widget, draw_frame
from game.editor.dialogs import ENTER_KEYS, Dialog, centred_box
from game.editor.workbench import Workbench
from game.engine.mouse import LEFT_BUTTON, RIGHT_BUTTON, inside, wheel_turns
from game.engine.program import Inputs
from game.geometry import Box, Direction, Point
from game.kinds import ENEMY_KINDS
from game.levels.limits import MAX_THINGS
from game.look.icons import draw_enemy_icon

ACROSS, DOWN = 13, 4
PITCH = 20
FASTEST_PACE = 35
KINDS_IN_VIEW = 2 * ACROSS
BOX = centred_box(ACROSS * PITCH + 19, 210)
LEFT, KINDS_TOP, SLOTS_TOP = BOX.x + 10, BOX.y + 19, BOX.y + 83
BUTTONS_TOP = BOX.bottom - 20
HINTS = ("Click or Space puts one. Q, E: other kind", "Right click or X takes one out.")
TOUCH_HINTS = ("Tap a kind of tank,", "and then its place in the queue.")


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
    def title(self) -> str:
        return "Enemies"

    @property
    def _queue(self) -> tuple[str, ...]:
        return self._bench.level.enemies

    def _store(self, queue: tuple[str, ...]) -> None:
        self._bench.level = replace(self._bench.level, enemies=queue[:MAX_THINGS])

    @property
    def _kinds_in_view(self) -> list[str]:
        """If not all have room, the rows scroll so that the chosen one is never at their end."""
        first = min(self._kinds.index(self._kind) - ACROSS, len(self._kinds) - KINDS_IN_VIEW)
        return self._kinds[max(first, 0) :][:KINDS_IN_VIEW]

    def slots(self) -> dict[int, Box]:
        """Return where each slot that is in view is, by its place in the queue."""
        first = self._top_row * ACROSS
        return {
            first + n: Box(LEFT + n % ACROSS * PITCH, SLOTS_TOP + n // ACROSS * PITCH, 19, 19)
            for n in range(min(ACROSS * DOWN, len(self._queue) + 1 - first))
        }

    def widgets(self) -> list[Widget]:
        """Return a button for each kind, in order, and then the others."""
        kinds = [
            Widget(
                Box(LEFT + n % ACROSS * PITCH, KINDS_TOP + n // ACROSS * PITCH, 19, 19),
                partial(self._choose, kind),
                swatch=thing_brush(kind),
                chosen=kind == self._kind,
            )
            for n, kind in enumerate(self._kinds_in_view)
        ]
        take, done = (Box(BOX.right - x, BUTTONS_TOP, 41, 13) for x in (94, 51))
        return [
            *kinds,
            *self._buttons(),
            Widget(take, self._take_one, label="Take 1"),
            Widget(done, self.close, label="Done", color=palette.GOLD),
        ]

    def _buttons(self) -> list[Widget]:
        pace = f"Pace of level {self._bench.level.number}"
        return [
            Widget(Box(LEFT, BUTTONS_TOP, 13, 13), partial(self._adjust, -1), label="-"),
            Widget(Box(LEFT + 14, BUTTONS_TOP, 102, 13), partial(self._adjust, 1), label=pace),
            Widget(Box(LEFT + 117, BUTTONS_TOP, 13, 13), partial(self._adjust, 1), label="+"),
        ]

    def tick(self, inputs: Inputs, steps: list[Direction]) -> None:
        self._read_keys(inputs, steps)
        self._read_mouse(inputs)
        self._slot = min(max(self._slot, 0), len(self._queue))
        row = self._slot // ACROSS
        self._top_row = min(max(self._top_row, row - DOWN + 1), row)

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, BOX, self.title)
        widgets = self.widgets()
        for widget in widgets:
            widget.draw(canvas, inside(widget.box, self._pointer))
        pointed = (each.swatch for each in widgets if inside(each.box, self._pointer))
        kind = next(pointed, None) or thing_brush(self._kind)
        under_kinds = widgets[len(self._kinds_in_view) - 1].box.bottom + 3
        canvas.text(shortened(f"{kind.name}. {kind.about}", 36), LEFT, under_kinds, palette.WHITE)
        count = f"×{self._queue.count(kind.thing)}"
        right_text(canvas, count, BOX.right - 10, under_kinds, palette.SILVER)
        canvas.text(f"{len(self._queue)} in order of arrival", LEFT, SLOTS_TOP - 10, palette.GOLD)
        for slot, box in self.slots().items():
            canvas.rect(box, palette.FLOOR)
            if slot < len(self._queue):
                draw_enemy_icon(canvas, self._queue[slot], box.x + 1.5, box.y + 1.5)
            else:
                canvas.text("+", box.x + 7, box.y + 6, palette.GREY)
            if slot == self._slot:
                outline(canvas, box, palette.WHITE)
        for number, hint in enumerate(TOUCH_HINTS if self._touch else HINTS):
            canvas.text(hint, LEFT, BOX.bottom - 43 + number * 10, palette.GREY)

    def _read_keys(self, inputs: Inputs, steps: list[Direction]) -> None:
        for step in steps:
            self._slot = min(max(self._slot + step.dx + step.dy * ACROSS, 0), len(self._queue))
        if {"Escape", *ENTER_KEYS} & {*inputs.keys} or Button.PAUSE in inputs.pressed:
            self.close()
        elif Button.FIRE in inputs.pressed:
            # A second press gives the next kind, so that one button is enough.
            if self._queue[self._slot : self._slot + 1] == (self._kind,):
                self._next_kind(1)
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
                self._adjust(1 if key == "Equal" else -1)
            elif key in ("Q", "E"):
                self._next_kind(1 if key == "E" else -1)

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

    def _take_one(self) -> None:
        """Take out the enemy in the chosen slot, or else the last."""
        self._slot = max(min(self._slot, len(self._queue) - 1), 0)
        self._put()

    def _next_kind(self, step: int) -> None:
        self._kind = self._kinds[(self._kinds.index(self._kind) + step) % len(self._kinds)]

    def _put(self, *kinds: str) -> None:
        """Replace the enemy in the chosen slot, with another or with nothing."""
        self._store((*self._queue[: self._slot], *kinds, *self._queue[self._slot + 1 :]))

    def _adjust(self, step: int) -> None:
        """Change the pace."""
        level = self._bench.level
        self._bench.level = replace(level, number=min(max(level.number + step, 1), FASTEST_PACE))
