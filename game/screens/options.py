"""The options."""

from functools import partial

from game.geometry import Box
from game.screens.controls import ControlsPage
from game.screens.menu import Item
from game.screens.page import Page
from game.storage.settings import LOUDEST, SPEEDS

FIRST = Box(44, 38, 200, 18)
ROW_HEIGHT = 21


class OptionsPage(Page):
    """Each change is saved at once."""

    title = "OPTIONS"

    def items(self) -> list[Item]:
        host, settings = self.host, self.host.store.settings
        rows = [
            self._volume("Volume", "volume"),
            self._volume("Music", "music"),
            Item(
                "Full screen",
                FIRST,
                adjust=lambda step: host.store.set(full_screen=not settings.full_screen),
                value="On" if settings.full_screen else "Off",
                hint="" if host.touch else "F11 does this at any time",
            ),
            Item(
                "Whole pixels",
                FIRST,
                adjust=lambda step: host.store.set(whole_pixels=not settings.whole_pixels),
                value="On" if settings.whole_pixels else "Off",
                hint="Sharper, but with wider margins",
            ),
            Item(
                "Flashing and shake",
                FIRST,
                adjust=lambda step: host.store.set(calm=not settings.calm),
                value="Reduced" if settings.calm else "Full",
                hint="Reduced is easier on the eyes",
            ),
            Item(
                "Game speed",
                FIRST,
                adjust=self._change_speed,
                value=f"{settings.speed}%",
                hint="Slower gives more time to react",
            ),
            Item(
                "Keys and gamepads", FIRST, lambda: host.open(ControlsPage(host)), value="Change…"
            ),
        ]
        placed = [row._replace(box=FIRST.shifted(0, ROW_HEIGHT * n)) for n, row in enumerate(rows)]
        return [*placed, self.back_button()]

    def _volume(self, label: str, setting: str) -> Item:
        level = getattr(self.host.store.settings, setting)
        value = f"{100 * level // LOUDEST}%" if level else "Off"
        return Item(label, FIRST, adjust=partial(self._change_volume, setting, level), value=value)

    def _change_volume(self, setting: str, level: int, step: int) -> None:
        self.host.store.set(**{setting: min(max(level + step, 0), LOUDEST)})

    def _change_speed(self, step: int) -> None:
        speed = self.host.store.settings.speed
        further = [each for each in SPEEDS[::step] if (each - speed) * step > 0]
        self.host.store.set(speed=further[0] if further else speed)
