"""A run that was left, to be resumed. It is a replay of its current level, as far as that got."""

from pathlib import Path

from game.errors import UserError
from game.replays.recent import open_game
from game.replays.saving import save_replay
from game.replays.tape import Reel, Replay
from game.storage.files import safe_stem
from game.storage.kept import reason
from game.storage.store import Store

FOLDER = "runs"


def run_path(store: Store, table: str) -> Path:
    """Return the one place for a run that counts towards a high-score table."""
    return store.game_folder / FOLDER / f"{safe_stem(table)}.replay"


def saved_run(store: Store, table: str) -> Reel | None:
    """Return where a run was left, if one was."""
    path = run_path(store, table)
    if path not in store.files_in(path.parent):
        return None
    replay = open_game(store, path, "The saved run")
    return replay.reels[-1] if replay else None


def save_run(store: Store, table: str, replay: Replay) -> None:
    """Keep a run, in place of the last one."""
    try:
        save_replay(run_path(store, table), replay)
    except UserError as error:
        store.report(str(error).replace("The replay", "The run"))


def forget_run(store: Store, table: str) -> None:
    """Remove a run that has ended."""
    try:
        run_path(store, table).unlink(missing_ok=True)
    except OSError as error:
        store.report(f"The saved run cannot be cleared away: {reason(error)}.")
