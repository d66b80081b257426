"""A person at the editor: every test works it through a console, as a window would."""

import pytest

from game.actions import Press
from game.desktop.offscreen import Offscreen
from game.editor import Editor
from game.editor.view import MAP_AREA
from game.engine.console import Console
from game.engine.keys import SCANCODES
from game.geometry import TILE_SIZE, Point
from solutions.stage13_full_game.__main__ import CARTRIDGE, DESKTOP


class Person:
    def __init__(self, path=None, settings=None, cartridge=CARTRIDGE):
        self.editor = Editor(cartridge, path, settings)
        self.console = Console(cartridge, self.editor)
        self.screen = Offscreen(1, DESKTOP.cut_atlas)

    @property
    def level(self):
        return self.editor.bench.level

    @property
    def dialog(self):
        return self.editor.dialog

    def tiles(self, col, row, across=1, down=1):
        return [letters[col : col + across] for letters in self.level.rows[row : row + down]]

    def look(self):
        return self.screen.frame(self.console.draw)

    def wait(self, ticks=1):
        for _ in range(ticks):
            self.console.tick()

    def key(self, name, down):
        if down:
            self.console.inputs.keys.append(name)
        if binding := self.editor.controls.keymap.get(SCANCODES[name.removeprefix("Ctrl+")]):
            self.console.press(Press(*binding, down))
        self.wait()

    def press(self, names):
        for name in names.split():
            self.key(name, True)
            self.key(name, False)

    def pad(self, *buttons):
        for button in buttons:
            for down in (True, False):
                self.console.press(Press(0, button, down))
                self.wait()

    def answer(self, text):
        self.console.inputs.text += text
        self.wait()
        self.press("Enter")

    def point(self, point):
        self.console.inputs.pointer = point
        self.wait()

    def mouse(self, button, down, point):
        self.console.click(button, down)
        self.point(point)

    def click_at(self, point, button=1):
        self.mouse(button, True, point)
        self.mouse(button, False, point)

    def over(self, cell):
        view, (col, row) = self.editor.bench.view, cell
        x, y = (col + 0.5) * TILE_SIZE, (row + 0.5) * TILE_SIZE
        return Point(MAP_AREA.x + x - view.x, MAP_AREA.y + y - view.y)

    def drag(self, *cells, button=1):
        self.mouse(button, True, self.over(cells[0]))
        for cell in cells[1:]:
            self.point(self.over(cell))
        self.mouse(button, False, self.over(cells[-1]))

    def click_button(self, hint):
        self.click_at(
            next(b for b in self.editor.panel.buttons if b.hint.startswith(hint)).box.centre
        )

    def choices(self):
        return [choice.label for choice in self.dialog.choices]

    def choose(self, words):
        wanted = next(n for n, label in enumerate(self.choices()) if words in label)
        self.press("Down " * ((wanted - self.dialog.selected) % len(self.choices())) + "Enter")

    def resize(self, size):
        self.press("F3")
        self.choose("Another size")
        self.answer(size)


@pytest.fixture(autouse=True)
def levels(tmp_path, monkeypatch):
    """The player's own levels folder, which does not exist yet."""
    monkeypatch.setenv("TANCHIKI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home" / "levels"


@pytest.fixture(scope="session")
def sit_down():
    return Person


@pytest.fixture
def me():
    return Person()
