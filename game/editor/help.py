"""The page of keys."""

from game import palette
from game.canvas import Canvas
from game.drawing import centred_text
from game.editor.buttons import draw_frame
from game.editor.dialogs import Dialog, centred_box
from game.engine.program import Inputs
from game.geometry import Direction

BOX = centred_box(280, 208)

DEVICES = (
    ("", "Mouse", "Keys", "Pad"),
    ("Move", "point", "arrows", "d-pad"),
    ("Draw", "left button", "Space", "fire"),
    ("Erase", "right button", "X", ""),
    ("Eyedropper", "middle click", "I", ""),
    ("Brush", "panel", "1-0, Q, E", "build"),
    ("Scroll", "middle drag", "PgUp, Home…", ""),
    ("Menu", "panel", "Esc", "Start"),
)
SHORTCUTS = (
    ("B", "pen", "P", "play", "Ctrl+Z", "undo"),
    ("L", "line", "N", "enemies", "Ctrl+Y", "redo"),
    ("R", "box", "C", "check", "Ctrl+S", "save"),
    ("F", "fill", "G", "grid", "Ctrl+O", "open"),
    ("M", "mirror", "F2", "name", "F4", "new"),
    ("T", "1×1, 2×2", "F3", "map size", "F1", "help"),
    ("O", "objects", "K", "settings", "U", "share"),
)
BY_TOUCH = (
    "Tap a brush in the panel.",
    "Drag on the map to draw with it.",
    "Drag a base or an object to move it.",
    "Tap the small map to look elsewhere.",
    "Tap the name at the top to change it.",
    "Menu has the rest.",
)


class Help(Dialog):
    def __init__(self, touch: bool) -> None:
        self._touch = touch

    def tick(self, inputs: Inputs, steps: list[Direction]) -> None:
        if inputs.keys or inputs.clicks or inputs.pressed:
            self.close()

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, BOX, "Making a level")
        if self._touch:
            for row, line in enumerate(BY_TOUCH):
                canvas.text(line, BOX.x + 20, BOX.y + 42 + row * 20, palette.SILVER)
            centred_text(canvas, "Tap to go back", BOX.centre.x, BOX.bottom - 15, palette.GREY)
            return
        for row, cells in enumerate(DEVICES):
            for x, text in zip((8, 78, 162, 240), cells, strict=True):
                color = palette.GREY if row == 0 else palette.SILVER if x == 8 else palette.SKY
                canvas.text(text, BOX.x + x, BOX.y + 21 + row * 10, color)
        for row, keys in enumerate(SHORTCUTS):
            for column, x in enumerate((8, 32, 100, 118, 190, 232)):
                color = palette.SILVER if column % 2 else palette.SKY
                canvas.text(keys[column], BOX.x + x, BOX.y + 105 + row * 10, color)
        middle = BOX.centre.x
        tip = "With 7, 9 or 0, drag any object about."
        centred_text(canvas, tip, middle, BOX.bottom - 30, palette.WHITE)
        centred_text(canvas, "Press any key", middle, BOX.bottom - 15, palette.GREY)
