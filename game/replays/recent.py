"""The latest games, kept in the data folder so that they can be watched."""

import os
import re
from datetime import datetime
from pathlib import Path

from game.errors import UserError
from game.level import Level
from game.replays.replay_format import REPLAY
from game.replays.saving import save_replay
from game.replays.tape import Replay
from game.storage.files import safe_stem
from game.storage.kept import not_set_aside, reason, set_aside
from game.storage.store import Store

MOST_KEPT = 20
FOLDER = "replays"
OUR_NAME = re.compile(
    r"(?P<day>\d{4}-\d\d-\d\d)_(?P<hour>\d\d)(?P<minute>\d\d)\d{8}_"
    r"(own-(?P<own>[\w-]+)|(?P<mode>[a-z]+)-(?P<number>\d+))_[0-9a-f]{4}\.replay"
)
"""Only files named like this are ever cleared away. To keep a game for good, rename its file."""


def new_path(store: Store, level: Level, in_campaign: bool) -> Path:
    """Return where to keep a game that begins now."""
    what = f"{level.mode}-{level.number}" if in_campaign else f"own-{safe_stem(level.name)}"
    name = f"{datetime.now():%Y-%m-%d_%H%M%S%f}_{what}_{os.urandom(2).hex()}.replay"
    return store.game_folder / FOLDER / name


def recent_games(store: Store) -> list[Path]:
    """Return the kept games, newest first, and then any replays that the player has added."""
    paths = [
        path
        for path in store.files_in(store.game_folder / FOLDER)
        if path.suffix.lower() == ".replay"
    ]
    ours = [path for path in reversed(paths) if OUR_NAME.fullmatch(path.name)]
    return ours + [path for path in paths if not OUR_NAME.fullmatch(path.name)]


def describe(path: Path) -> tuple[str, str]:
    """Return what was played and when, as far as the file's name tells."""
    if name := OUR_NAME.fullmatch(path.name):
        what = name["own"] or f"{name['mode'].title()} {name['number']}"
        return what.replace("-", " "), f"{name['day']} {name['hour']}:{name['minute']}"
    return path.stem, ""


def keep(store: Store, path: Path, replay: Replay) -> None:
    """Save a game, and clear away the oldest if there are too many."""
    try:
        save_replay(path, replay)
        ours = [each for each in recent_games(store) if OUR_NAME.fullmatch(each.name)]
        for old in ours[MOST_KEPT:]:
            if old != path and (game := open_game(store, old)) and not _renamed(old, game):
                old.unlink(missing_ok=True)
    except UserError as error:
        store.report(str(error))
    except OSError as error:
        store.report(f"An old replay cannot be cleared away: {reason(error)}.")


def _renamed(path: Path, game: Replay) -> bool:
    """Return whether the player has changed the level's name in a file's name, to keep it."""
    name = OUR_NAME.fullmatch(path.name)
    as_saved = [None, *(safe_stem(reel.level.name) for reel in game.reels)]
    return name is None or name["own"] not in as_saved


def open_game(store: Store, path: Path) -> Replay | None:
    """Return a kept game. If it cannot be read, report why and return None."""
    try:
        return REPLAY.load(path, "That replay")
    except UserError as damage:
        try:
            store.report(set_aside(path, damage))
        except OSError as error:
            store.report(not_set_aside(damage, error))
    except OSError as error:
        store.report(f"That replay cannot be read: {reason(error)}.")
    return None
