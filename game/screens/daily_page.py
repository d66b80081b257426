"""Today's challenge, and how the last week's went."""

from datetime import date, timedelta

from game import palette
from game.canvas import Canvas
from game.challenges import daily
from game.drawing import centred_text, plate, right_text
from game.geometry import Box
from game.look.minimap import draw_minimap
from game.replays import recent
from game.screens.decoration import paragraph
from game.screens.host import Host
from game.screens.level_choice import LEFT, MAP, WIDTH
from game.screens.menu import ROW, Item
from game.screens.page import Page
from game.screens.replay_list import watch
from game.screens.run_kinds import DailyRun

WEEK = Box(LEFT, 78, WIDTH, 100)


class DailyPage(Page):
    """The day is the one on which the page was opened, even if midnight passes."""

    title = "DAILY CHALLENGE"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        host.store.records.refresh()
        self._day = daily.today()
        self._level = daily.daily_level(self._day)
        self._best = host.store.records.value.days

    def items(self) -> list[Item]:
        host, box, best = self.host, Box(LEFT, 36, WIDTH, 18), self._best.get(self._day)
        return [
            Item(
                "Play today's",
                box,
                lambda: host.begin(DailyRun(host, self._day)),
                hint="The same for all. Your best counts",
            ),
            Item(
                "Watch your best",
                box._replace(y=57, h=ROW),
                self._watch_best,
                hint="Its replay file proves your score" if best else "Score some points first",
                locked=not best,
            ),
            self.back_button(),
        ]

    def _watch_best(self) -> None:
        watch(self.host, recent.best_path(self.host.store, self._day, self._best[self._day]))

    @property
    def streak(self) -> int:
        """How many days in a row have been played. Today's is not missed until it is over."""
        count, day = int(self._day in self._best), self._day
        while (day := day - timedelta(1)) in self._best:
            count += 1
        return count

    def draw_page(self, canvas: Canvas) -> None:
        super().draw_page(canvas)
        draw_minimap(canvas, self._level, MAP)
        centred_text(canvas, str(self._day), MAP.centre.x, 150, palette.WHITE)
        words = "A quick win, with lives to spare, earns a bonus."
        paragraph(canvas, words, Box(MAP.x - 6, 161, MAP.w + 12, 30), palette.GREY)
        plate(canvas, WEEK)
        for row in range(7):
            self._draw_day(canvas, self._day - timedelta(row), WEEK.y + 6 + 13 * row)
        if self.streak > 1:
            centred_text(canvas, f"★ {self.streak} days in a row", WEEK.centre.x, 183, palette.LIME)

    def _draw_day(self, canvas: Canvas, day: date, y: float) -> None:
        color = palette.GOLD if day == self._day else palette.SILVER
        canvas.text("Today" if day == self._day else f"{day:%A}", WEEK.x + 7, y, color)
        right_text(canvas, str(self._best.get(day, "—")), WEEK.right - 7, y, color)
