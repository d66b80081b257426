"""A mod's own pictures and sounds, which the page cannot fetch from the site."""

from base64 import b64encode
from pathlib import Path

from game.art.atlas import SPRITE_FILES
from game.browser.calls import Json
from game.sound import SOUND_FILES


def media() -> Json:
    """Return those of the inserted cartridge in base 64, for `web/src/game/media.ts`."""
    pictures = {file.path for file in SPRITE_FILES.values()}
    return {
        "pictures": {str(path): _encoded(path) for path in pictures},
        "sounds": {name: _encoded(path) for name, path in SOUND_FILES.items()},
    }


def _encoded(path: Path) -> str:
    return b64encode(path.read_bytes()).decode()
