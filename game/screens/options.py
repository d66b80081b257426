"""The options."""

from game.geometry import Box
from game.screens.controls import ControlsPage
from game.screens.menu import Item
from game.screens.page import Page
from game.storage.settings import LOUDEST

FIRST = Box(44, 52, 200, 18)


class OptionsPage(Page):
    """Each change is saved at once."""

    title = "OPTIONS"

    def items(self) -> list[Item]:
        host, settings = self.host, self.host.store.settings
        return [
            Item(
                "Volume",
                FIRST,
                adjust=self._change_volume,
                value=f"{100 * settings.volume // LOUDEST}%" if settings.volume else "Off",
            ),
            Item(
                "Full screen",
                FIRST.shifted(0, 22),
                adjust=lambda step: host.store.set(full_screen=not settings.full_screen),
                value="On" if settings.full_screen else "Off",
                hint="" if host.touch else "F11 does this at any time",
            ),
            Item(
                "Flashing and shake",
                FIRST.shifted(0, 44),
                adjust=lambda step: host.store.set(calm=not settings.calm),
                value="Reduced" if settings.calm else "Full",
                hint="Reduced is easier on the eyes",
            ),
            Item(
                "Keys and gamepads",
                FIRST.shifted(0, 66),
                lambda: host.open(ControlsPage(host)),
                value="Change…",
            ),
            self.back_button(),
        ]

    def _change_volume(self, step: int) -> None:
        store = self.host.store
        store.set(volume=min(max(store.settings.volume + step, 0), LOUDEST))
