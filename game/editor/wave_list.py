"""The dialogs for a Defence level's waves: the list of them, and the tanks of one."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game import palette
from game.art.font import CHAR_WIDTH
from game.canvas import Canvas
from game.editor.buttons import Widget
from game.editor.dialogs import LINE_LENGTH, Choice, Menu, Show
from game.editor.enemy_queue import BUTTONS_TOP, LEFT, Roster
from game.editor.workbench import Workbench
from game.geometry import TANK_SIZE, Box
from game.levels.limits import MAX_THINGS
from game.look.icons import draw_enemy_icon

Wave = tuple[str, ...]
HANDFUL = 5


class WaveList(Menu):
    """A row for each wave, which shows how many it has of each kind."""

    row_height = 18

    def __init__(self, bench: Workbench, touch: bool, show: Show, selected: int = 0) -> None:
        def edit(place: int) -> None:
            show(WaveRoster(bench, touch, place, lambda at: show(WaveList(bench, touch, show, at))))

        waves = bench.level.waves
        # Padded, so that the menu is as wide as it can be.
        self._waves = {f"{n:2}".ljust(LINE_LENGTH): wave for n, wave in enumerate(waves, 1)}
        choices = [Choice(label, partial(edit, n)) for n, label in enumerate(self._waves)]
        add = Choice("Add a wave", partial(edit, len(waves)))
        super().__init__(f"Waves: {len(waves)}", [*choices, add, Choice("Done")])
        self.selected = min(selected, len(waves))

    def draw_choice(self, canvas: Canvas, choice: Choice, box: Box, chosen: bool) -> None:
        y = box.y + 5
        canvas.text(choice.label.rstrip(), box.x + 4, y, palette.GOLD if chosen else palette.SILVER)
        x = box.x + 26
        for kind, count in Counter(self._waves.get(choice.label, ())).items():
            width = TANK_SIZE + (len(str(count)) + 1) * CHAR_WIDTH + 6
            if x + width > box.right - CHAR_WIDTH:
                canvas.text("…", x, y, palette.GREY)
                break
            draw_enemy_icon(canvas, kind, x, box.y + 1)
            canvas.text(f"×{count}", x + TANK_SIZE + 1, y, palette.WHITE)
            x += width


class WaveRoster(Roster):
    """The tanks of one wave. A wave that is left empty is no wave."""

    def __init__(
        self, bench: Workbench, touch: bool, place: int, back: Callable[[int], None]
    ) -> None:
        super().__init__(bench, touch)
        waves = bench.level.waves
        self._place = place
        self._wave: Wave = waves[place] if place < len(waves) else ()
        self._others = waves[:place] + waves[place + 1 :]
        self._back = back

    @property
    def title(self) -> str:
        return f"Wave {self._place + 1} of {len(self._others) + 1}"

    @property
    def _queue(self) -> Wave:
        return self._wave

    def _store(self, queue: Wave) -> None:
        self._wave = queue[: MAX_THINGS - sum(map(len, self._others))]
        own = (self._wave,) if self._wave else ()
        waves = self._others[: self._place] + own + self._others[self._place :]
        self._bench.level = replace(self._bench.level, waves=waves)

    def _buttons(self) -> list[Widget]:
        jobs: dict[str, Callable[[], None]] = {
            "Sooner": partial(self._adjust, -1),
            "Later": partial(self._adjust, 1),
            "Delete": self._delete,
            f"Add {HANDFUL}": self._add_handful,
        }
        return [
            Widget(Box(LEFT + 43 * number, BUTTONS_TOP, 41, 13), job, label=label)
            for number, (label, job) in enumerate(jobs.items())
        ]

    def _add_handful(self) -> None:
        self._store(self._wave + (self._kind,) * HANDFUL)
        self._slot = len(self._wave)

    def _adjust(self, step: int) -> None:
        """Move the wave before or after its neighbour."""
        self._place = min(max(self._place + step, 0), len(self._others))
        self._store(self._wave)

    def _delete(self) -> None:
        self._store(())
        self.close()

    def close(self) -> None:
        super().close()
        self._back(self._place)
