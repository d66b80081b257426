"""The recent games, to choose one to watch."""

from functools import partial
from pathlib import Path

from game import palette
from game.canvas import Canvas
from game.drawing import shortened
from game.geometry import Box
from game.replays import recent
from game.screens.decoration import paragraph
from game.screens.host import Host
from game.screens.menu import PAGE_BOX, ROW, Item
from game.screens.page import Page
from game.screens.program_screens import ProgramScreen
from game.screens.replay_viewer import ReplayViewer

PER_PAGE = 10
FIRST = Box(34, 32, 220, ROW)


class ReplayList(Page):
    """Newest first."""

    title = "REPLAYS"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._paths = recent.recent_games(host.store)

    def items(self) -> list[Item]:
        items = []
        for row, path in enumerate(self.on_page(self._paths, PER_PAGE)):
            what, when = recent.describe(path)
            box = FIRST.shifted(0, 16 * row)
            label = shortened(what, 34 - len(when))
            items.append(Item(label, box, partial(self._watch, path), value=when))
        items.append(self.back_button())
        return items + self.page_buttons(PAGE_BOX, len(self._paths), PER_PAGE)

    def _watch(self, path: Path) -> None:
        host = self.host
        replay = recent.open_game(host.store, path)
        if replay is None:
            self._paths, self.page, self.focus = recent.recent_games(host.store), 0, 0
        elif replay.stage != host.cartridge.stage:
            host.store.report(f"That replay is of stage {replay.stage}. Use `tanks replay`.")
        else:
            viewer = ReplayViewer(replay, host.cartridge, host.tasks, host.store.settings)
            host.open(ProgramScreen(host, viewer))

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        if not self._paths:
            words = f"Your last {recent.MOST_KEPT} games are kept here, to be watched again."
            paragraph(canvas, words, Box(54, 90, 180, 30), palette.SILVER)
