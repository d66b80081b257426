"""Pictures, fonts and sounds, which are the same on every computer. Sounds are only counted."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pygame
import pygame.freetype


class Media:
    """A file that is named in `pictures` must be there, but it is loaded as the picture given."""

    def __init__(self, pictures: Mapping[str, pygame.Surface]) -> None:
        self.played = 0
        """How many sounds have been started."""
        self.written: set[str] = set()
        """Every text that a `Font` has rendered."""
        self._pictures = pictures
        self._mixer_is_on = False
        self._real_load = pygame.image.load

    def start_mixer(self, *settings: object, **more: object) -> None:
        """Stand in for `pygame.mixer.init`."""
        self._mixer_is_on = True

    def for_pygame(self) -> dict[str, Any]:
        """Return what takes the place of pygame's functions and classes."""
        media = self

        class Silent:
            """It takes any order, such as `set_volume`, that its real class would."""

            real: type

            def __getattr__(self, name: str) -> Any:
                getattr(self.real, name)
                return lambda *args, **kwargs: 0

        class Channel(Silent):
            real = pygame.mixer.Channel

            def __init__(self, id: int = 0) -> None:
                media._need_mixer()

            def play(self, *args: object, **kwargs: object) -> None:
                media.played += 1

        class Sound(Silent):
            real = pygame.mixer.Sound

            def __init__(self, file: Any = None, **samples: object) -> None:
                media._need_mixer()
                if isinstance(file, str | Path) and not Path(file).is_file():
                    raise FileNotFoundError(f"No file '{Path(file).name}' found.")

            def play(self, *args: object, **kwargs: object) -> Channel:
                media.played += 1
                return Channel()

        class Font(pygame.font.Font):
            def render(self, text: Any, *args: Any, **kwargs: Any) -> pygame.Surface:
                media.written.add(str(text))
                return super().render(text, *args, **kwargs)

        return {
            "image.load": self._load,
            "Font": Font,
            "font.Font": Font,
            # Looking for the computer's fonts is slow, and a sandbox has none.
            "font.SysFont": lambda name, size, *style, **more: Font(None, size),
            "font.match_font": lambda *args, **kwargs: None,
            "freetype.SysFont": lambda name, size, *a, **k: pygame.freetype.Font(None, size),
            "mixer.init": self.start_mixer,
            "mixer.get_init": lambda: (44100, -16, 2) if self._mixer_is_on else None,
            "mixer.Sound": Sound,
            "mixer.Channel": Channel,
            "mixer.find_channel": lambda force=False: Channel(),
            "mixer.stop": lambda: None,
            "mixer.set_num_channels": lambda count: None,
            "mixer.music.load": lambda filename, namehint="": Sound(filename),
            "mixer.music.play": lambda *args, **kwargs: Channel().play(),
            "mixer.music.set_volume": lambda volume: None,
            "mixer.music.stop": lambda: None,
        }

    def _load(self, file: Any, namehint: str = "") -> pygame.Surface:
        real = self._real_load(file, namehint)
        stand_in = self._pictures.get(Path(str(file)).name)
        return pygame.transform.scale(stand_in, real.get_size()) if stand_in else real

    def _need_mixer(self) -> None:
        if not self._mixer_is_on:
            raise pygame.error("mixer not initialized")
