"""How much a level may hold, and the error for a level that cannot be read."""

from game.errors import UserError

MAX_FILE_BYTES = 32 * 1024 * 1024
MAX_SIDE = 1024
"""The most tiles across, and the most tiles down."""
MAX_THINGS = 10_000
"""The most of each of these: enemies, objects, spawn points, waypoints, lines of settings."""
MAX_LAYER_TILES = 16 * 512 * 512
"""The most tiles in all the tile layers of a Tiled map together, once they are unpacked."""
MAX_NESTING = 32
"""How deep group layers may be put inside each other."""
MAX_LINKED_FILES = 256
"""The most tilesets and templates that one Tiled map may use."""
MAX_ELEMENTS = 1_200_000
"""The most XML tags or JSON brackets in a file. Each takes far more memory than text."""
MAX_NAME = 200
MAX_ROAD = 100_000
"""The most tiles along all the routes together. A short file can ask for millions."""
MAX_CODE = 30_000
"""The most letters in a level's code. Windows allows a command little more than that."""
MAX_PASTED = 4 * MAX_CODE
"""The most characters in a code together with whatever was pasted round it."""
MAX_UNPACKED_CODE = 2 * 1024 * 1024


class LevelError(UserError):
    """A level file that cannot be used. The message names the file and the cause."""


class Fault(Exception):
    """Something wrong in a level, found by code that does not know which file it is reading."""


def at_most(limit: int, count: int, what: str) -> None:
    """Refuse `count` of `what` if that is more than `limit`."""
    if count > limit:
        raise Fault(f"There are {count:,} {what}, and the limit is {limit:,}.")


def check_size(cols: int, rows: int) -> None:
    """Refuse a field that is too small for a tank, or too large."""
    if not (2 <= cols <= MAX_SIDE and 2 <= rows <= MAX_SIDE):
        raise Fault(
            f"The field is {cols}x{rows} tiles. It must be from 2x2 to {MAX_SIDE}x{MAX_SIDE}."
        )


def quoted(text: str) -> str:
    """Return a piece of a user's file in a form that is short and safe to print."""
    return repr(text if len(text) <= 40 else text[:40] + "...")
