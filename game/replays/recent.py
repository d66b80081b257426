"""The latest games, kept in the data folder so that they can be watched."""

import os
import re
from datetime import datetime
from pathlib import Path

from game.errors import UserError
from game.level import Mode
from game.replays.replay_format import REPLAY
from game.replays.saving import save_replay
from game.replays.tape import Replay
from game.storage.kept import reason, set_aside
from game.storage.store import Store

MOST_KEPT = 20
FOLDER = "replays"
OUR_NAME = re.compile(r"(\d{4}-\d\d-\d\d)_(\d\d)(\d\d)\d{8}_([a-z]+)-(\d+)_[0-9a-f]{4}\.replay")
"""Only files named like this are ever cleared away. To keep a game for good, rename its file."""


def new_path(store: Store, mode: Mode, level: int) -> Path:
    """Return where to keep a game that begins now."""
    name = f"{datetime.now():%Y-%m-%d_%H%M%S%f}_{mode}-{level}_{os.urandom(2).hex()}.replay"
    return store.folder / FOLDER / name


def recent_games(store: Store) -> list[Path]:
    """Return the kept games, newest first, and then any replays that the player has added."""
    paths = [path for path in store.files_in(FOLDER) if path.suffix.lower() == ".replay"]
    ours = [path for path in reversed(paths) if OUR_NAME.fullmatch(path.name)]
    return ours + [path for path in paths if not OUR_NAME.fullmatch(path.name)]


def describe(path: Path) -> tuple[str, str]:
    """Return what was played and when, as far as the file's name tells."""
    if name := OUR_NAME.fullmatch(path.name):
        day, hour, minute, mode, level = name.groups()
        return f"{mode.title()} {level}", f"{day} {hour}:{minute}"
    return path.stem, ""


def keep(store: Store, path: Path, replay: Replay) -> None:
    """Save a game, and clear away the oldest if there are too many."""
    try:
        save_replay(path, replay)
        ours = [each for each in recent_games(store) if OUR_NAME.fullmatch(each.name)]
        for old in ours[MOST_KEPT:]:
            if old != path and open_game(store, old):
                old.unlink(missing_ok=True)
    except UserError as error:
        store.report(str(error))
    except OSError as error:
        store.report(f"An old replay cannot be cleared away: {reason(error)}.")


def open_game(store: Store, path: Path) -> Replay | None:
    """Return a kept game. If it cannot be read, report why and return None."""
    try:
        try:
            return REPLAY.load(path, "That replay")
        except UserError as error:
            store.report(set_aside(path, error))
    except OSError as error:
        store.report(f"That replay cannot be read: {reason(error)}.")
    return None
