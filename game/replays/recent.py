"""The latest games, kept in the data folder so that they can be watched."""

import os
import re
from datetime import date, datetime
from pathlib import Path

from game.errors import UserError
from game.replays.replay_format import REPLAY, REPLAY_SUMMARY, Summary
from game.replays.saving import save_replay
from game.replays.tape import Replay
from game.storage.files import safe_stem
from game.storage.kept import not_set_aside, reason, set_aside
from game.storage.store import Store

MOST_KEPT = 20
FOLDER = "replays"
KEPT = "_kept"
OUR_NAME = re.compile(
    r"\d{4}-(?P<day>\d\d-\d\d)_(?P<hour>\d\d)(?P<minute>\d\d)\d{8}_"
    r"(own-(?P<own>[\w-]+)|(?P<mode>[a-z]+)-(?P<number>\d+))_[0-9a-f]{4}"
    rf"(?P<kept>{KEPT})?\.replay"
)
"""Only files named like this are ever cleared away, and only if they are not marked as kept."""


def new_path(store: Store, what: str) -> Path:
    """Return where to keep a game that begins now, such as `classic-3` or `own-Yard`."""
    name = f"{datetime.now():%Y-%m-%d_%H%M%S%f}_{what}_{os.urandom(2).hex()}.replay"
    return store.game_folder / FOLDER / name


def recent_games(store: Store) -> list[Path]:
    """Return the kept games, newest first, and then any replays that the player has added."""
    paths = [
        path
        for path in store.files_in(store.game_folder / FOLDER)
        if path.suffix.lower() == ".replay"
    ]
    return [*filter(is_ours, reversed(paths)), *(path for path in paths if not is_ours(path))]


def describe(path: Path) -> tuple[str, str]:
    """Return what was played and when, as far as the file's name tells."""
    if name := OUR_NAME.fullmatch(path.name):
        what = name["own"] or f"{name['mode'].title()} {name['number']}"
        what = "Daily" if name["mode"] == "daily" and len(name["number"]) > 4 else what
        return what.replace("-", " "), f"{name['day']} {name['hour']}:{name['minute']}"
    return re.sub(r"^(Best of [\d-]+) \(\d+\)$", r"\1", path.stem), ""


def summary_of(path: Path) -> Summary:
    """Return how a game ended. Any damage is reported when someone tries to watch it."""
    try:
        return REPLAY_SUMMARY.load(path)
    except (UserError, OSError):
        return Summary()


def is_ours(path: Path) -> bool:
    """Return whether a file is named as the game names a recent one."""
    return OUR_NAME.fullmatch(path.name) is not None


def is_kept(path: Path) -> bool:
    """Return whether a game is safe from being cleared away."""
    return not is_ours(path) or path.stem.endswith(KEPT)


def toggle_kept(store: Store, path: Path) -> Path:
    """Mark a recent game as kept, or take the mark off, and return where it is now."""
    stem = path.stem.removesuffix(KEPT) if is_kept(path) else path.stem + KEPT
    try:
        return path.replace(path.with_stem(stem))
    except OSError as error:
        store.report(f"That replay cannot be renamed: {reason(error)}.")
        return path


def best_path(store: Store, day: date, points: int) -> Path:
    """Return where the best try at a Daily challenge is kept."""
    return store.game_folder / FOLDER / f"Best of {day} ({points}).replay"


def keep_best(store: Store, day: date, replay: Replay, points: int, before: int | None) -> None:
    """Save a day's best try, in place of the one that scored `before`."""
    try:
        save_replay(best_path(store, day, points), replay)
        if before is not None:
            best_path(store, day, before).unlink(missing_ok=True)
    except UserError as error:
        store.report(str(error))
    except OSError as error:
        store.report(f"An old replay cannot be cleared away: {reason(error)}.")


def keep(store: Store, path: Path, replay: Replay) -> int:
    """Save a game, clear away the oldest if there are too many, and return how many levels fit."""
    saved = 0
    try:
        saved = save_replay(path, replay)
        ours = [each for each in recent_games(store) if not is_kept(each)]
        for old in ours[MOST_KEPT:]:
            if old != path and (game := open_game(store, old)) and not _renamed(old, game):
                old.unlink(missing_ok=True)
    except UserError as error:
        store.report(str(error))
    except OSError as error:
        store.report(f"An old replay cannot be cleared away: {reason(error)}.")
    return saved


def _renamed(path: Path, game: Replay) -> bool:
    """Return whether the player has changed the level's name in a file's name, to keep it."""
    name = OUR_NAME.fullmatch(path.name)
    as_saved = [None, *(safe_stem(reel.level.name) for reel in game.reels)]
    return name is None or name["own"] not in as_saved


def open_game(store: Store, path: Path, what: str = "That replay") -> Replay | None:
    """Return a kept game. If it cannot be read, report why and return None."""
    try:
        return REPLAY.load(path, what)
    except UserError as damage:
        try:
            store.report(set_aside(path, damage))
        except OSError as error:
            store.report(not_set_aside(damage, error))
    except OSError as error:
        store.report(f"{what} cannot be read: {reason(error)}.")
    return None
