"""The recent games, to choose one to watch or to keep."""

from functools import partial
from pathlib import Path

from game import palette
from game.canvas import Canvas
from game.drawing import right_text, shortened
from game.geometry import Box
from game.replays import recent
from game.replays.replay_format import Summary
from game.screens.decoration import button_plate, paragraph
from game.screens.host import Host
from game.screens.menu import PAGE_BOX, ROW, Item
from game.screens.page import Page
from game.screens.program_screens import ProgramScreen
from game.screens.replay_viewer import ReplayViewer

PER_PAGE = 10
FIRST = Box(6, 32, 238, ROW)
KEEP = Box(246, 32, 36, ROW)
RESULT_COLORS = {"Won": palette.LIME, "Lost": palette.PINK}


def watch(host: Host, path: Path) -> bool:
    """Show a replay on top of the current screen, and return whether its file could be read."""
    replay = recent.open_game(host.store, path)
    if replay and replay.stage != host.cartridge.stage:
        host.store.report(f"That replay is of stage {replay.stage}. Use `tanks replay`.")
    elif replay:
        viewer = ReplayViewer(replay, host.cartridge, host.tasks, host.store.settings)
        host.open(ProgramScreen(host, viewer))
    return replay is not None


class ReplayList(Page):
    """Newest first."""

    title = "REPLAYS"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._paths = recent.recent_games(host.store)
        self._summaries: dict[Path, Summary] = {}

    def items(self) -> list[Item]:
        games, buttons = [], []
        for row, path in enumerate(self.on_page(self._paths, PER_PAGE)):
            what, when = recent.describe(path)
            label = shortened(what, 25 - len(when))
            games.append(
                Item(label, FIRST.shifted(0, 16 * row), partial(self._watch, path), None, when)
            )
            label = "Kept" if recent.is_kept(path) else "Keep"
            keep, locked = partial(self._keep, path), not recent.is_ours(path)
            buttons.append(Item(label, KEEP.shifted(0, 16 * row), keep, locked=locked))
        pages = self.page_buttons(PAGE_BOX, len(self._paths), PER_PAGE)
        return [*games, *buttons, self.back_button(), *pages]

    def _watch(self, path: Path) -> None:
        if not watch(self.host, path):
            self._paths, self.page, self.focus = recent.recent_games(self.host.store), 0, 0

    def _keep(self, path: Path) -> None:
        self._paths[self._paths.index(path)] = recent.toggle_kept(self.host.store, path)

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        if not self._paths:
            words = f"Your last {recent.MOST_KEPT} games are kept here, to be watched again."
            paragraph(canvas, words, Box(54, 90, 180, 30), palette.SILVER)

    def draw_item(self, canvas: Canvas, item: Item, focused: bool) -> None:
        if item.box.w != FIRST.w:
            super().draw_item(canvas, item, focused)
            return
        box, y = item.box, item.box.y + 4
        path = self.on_page(self._paths, PER_PAGE)[int(box.y - FIRST.y) // 16]
        if path not in self._summaries:
            self._summaries[path] = recent.summary_of(path)
        result, points, _ = self._summaries[path]
        button_plate(canvas, box, focused)
        canvas.text(item.label, box.x + 4, y, palette.YELLOW if focused else palette.SILVER)
        right_text(canvas, item.value, box.x + 161, y, palette.GREY)
        canvas.text(result, box.x + 169, y, RESULT_COLORS.get(result, palette.GREY))
        right_text(
            canvas,
            shortened(str(points), 7) if result and points else "",
            box.right - 3,
            y,
            palette.WHITE,
        )
