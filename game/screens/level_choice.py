"""Choosing a level, the number of players and the difficulty."""

from abc import abstractmethod
from functools import partial
from pathlib import Path

from game import palette
from game.canvas import Canvas
from game.difficulty import DIFFICULTIES
from game.drawing import centred_text, plate, shortened
from game.engine.program import Inputs
from game.errors import UserError
from game.geometry import Box
from game.kinds import count_bosses
from game.level import Level
from game.levels import read_level
from game.look.minimap import draw_minimap
from game.modes import MODES
from game.screens.decoration import paragraph
from game.screens.host import Host
from game.screens.menu import ROW, Item, cycled
from game.screens.page import Page

LEFT, WIDTH = 12, 138
FIRST_ROW = Box(LEFT, 80, WIDTH, 18)
MAP = Box(168, 38, 104, 104)
GRID_COLUMNS = 7
ROWS = 5

DIFFICULTY_HINTS = {
    "easy": "More lives, fewer enemies at once",
    "normal": "The game as it is meant to be",
    "hard": "More enemies at once, and sooner",
}
CONVOY_HINTS = DIFFICULTY_HINTS | {
    "easy": "Weaker convoys, half the bonus points",
    "hard": "Tougher convoys, twice the bonus points",
}


class LevelChoice(Page):
    """The two settings, a button for each level, and a picture of the one in focus."""

    hints = DIFFICULTY_HINTS

    def __init__(self, host: Host, first: int = 0) -> None:
        super().__init__(host)
        self.focus = self.shown = first
        """The index of the level in the picture. The levels are the first of the items."""

    @abstractmethod
    def level_items(self) -> list[Item]:
        """Return a button for each level."""

    @abstractmethod
    def preview(self) -> Level | str:
        """Return the level to show, or a sentence to show in its place."""

    def items(self) -> list[Item]:
        settings = self.host.store.settings
        players = Item(
            "Players",
            Box(LEFT, 36, WIDTH, ROW),
            adjust=lambda step: self.host.store.set(players=cycled((1, 2), settings.players, step)),
            value=str(settings.players),
            hint="Alone, or with a friend beside you",
        )
        difficulty = Item(
            "Difficulty",
            Box(LEFT, 53, WIDTH, ROW),
            adjust=self._change_difficulty,
            value=settings.difficulty.title(),
            hint=self.hints[settings.difficulty],
        )
        return [*self.level_items(), players, difficulty, self.back_button()]

    def _change_difficulty(self, step: int) -> None:
        store = self.host.store
        store.set(difficulty=cycled(list(DIFFICULTIES), store.settings.difficulty, step))

    def tick(self, inputs: Inputs) -> None:
        super().tick(inputs)
        if self.focus < len(self.level_items()):
            self.shown = self.focus

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        level = self.preview()
        if isinstance(level, str):
            plate(canvas, MAP.grown(2), palette.INK, palette.SLATE)
            paragraph(canvas, level, MAP.grown(-1), palette.GREY)
            return
        draw_minimap(canvas, level, MAP)
        centred_text(canvas, shortened(level.name, 20), MAP.centre.x, 149, palette.WHITE)
        centred_text(canvas, _summary(level), MAP.centre.x, 160, palette.GREY)


def _summary(level: Level) -> str:
    if MODES[level.mode].has_convoys:
        return _counted(len(level.waves), "wave", "waves")
    if not MODES[level.mode].has_queue:
        return f"{len(level.rows[0])}×{len(level.rows)} tiles"
    tanks, bosses = _counted(len(level.enemies), "tank", "tanks"), count_bosses(level.enemies)
    return f"{tanks}, {_counted(bosses, 'boss', 'bosses')}" if bosses else tanks


def _counted(count: int, one: str, many: str) -> str:
    return f"{count} {one if count == 1 else many}"


class OwnLevelChoice(LevelChoice):
    """The files in the data folder's `levels`, a page at a time."""

    title = "MY LEVELS"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._paths = host.store.files_in(host.store.folder / "levels")
        self._opened: dict[Path, Level | str] = {}

    def level_items(self) -> list[Item]:
        return [
            Item(
                shortened(path.stem, 21), FIRST_ROW.shifted(0, 20 * row), partial(self._start, path)
            )
            for row, path in enumerate(self.on_page(self._paths, ROWS))
        ]

    def items(self) -> list[Item]:
        box = Box(LEFT, 180, WIDTH, ROW)
        return super().items() + self.page_buttons(box, len(self._paths), ROWS)

    def turn_page(self, pages: int, step: int) -> None:
        super().turn_page(pages, step)
        self._opened.clear()
        self.shown = 0

    def _open(self, path: Path) -> Level | str:
        if path not in self._opened:
            try:
                self._opened[path] = read_level(path)
            except UserError as error:
                self._opened[path] = str(error).replace(str(path), path.name)
        return self._opened[path]

    def _start(self, path: Path) -> None:
        level = self._open(path)
        if isinstance(level, str):
            self.host.store.report(level)
        else:
            self.host.new_game(level, in_campaign=False)

    def preview(self) -> Level | str:
        if not self._paths:
            return "Levels that you save in the level editor appear here."
        return self._open(self.on_page(self._paths, ROWS)[self.shown])
