"""Writes replays to files, without destroying anything else."""

import os
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path

from game.errors import UserError
from game.replays.replay_format import MAX_HOURS, MAX_REELS, MAX_TICKS, REPLAY
from game.replays.tape import Replay
from game.storage.files import write_atomically
from game.storage.kept import reason


def check_destination(path: Path) -> None:
    """Refuse to record to a place that cannot be written, or over anything but a replay."""
    try:
        if path.exists() and not (path.is_file() and path.stat().st_size == 0):
            REPLAY.load(path)
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        writable = folder.is_dir() and os.access(folder, os.W_OK)
        writable = writable and (not path.exists() or os.access(path, os.W_OK))
    except OSError:
        writable = False
    except UserError:
        raise UserError(
            f"{path} already exists, and is not a replay that this game can read. "
            "Record to another name."
        ) from None
    if not writable:
        raise UserError(f"A replay cannot be written to {path}. Record to another place.")


def save_recording(path: Path | None, replay: Replay) -> str:
    """Save what `--record` asked for, if anything, and return a sentence on how that went."""
    if path is None:
        return ""
    check_destination(path)  # Again, since the file may have changed during the game.
    files, rest = [], replay.reels
    for file in chain([path], _free_names_after(path)):
        if not (saved := save_replay(file, replay._replace(reels=rest))):
            break
        files.append(file)
        rest = rest[saved:]
    if not files:
        return f"Nothing was recorded, so {path} was not written."
    sentences = [f"The replay is in {', then '.join(map(str, files))}."]
    if any(reel.ticks >= MAX_TICKS for reel in replay.reels):
        sentences.append(f"It has only the first {MAX_HOURS} hours of a level that lasted longer.")
    if rest:
        sentences.append(f"It ends before {rest[0].level.name!r}, which is too large for a file.")
    return " ".join([*sentences, "Watch it with `tanks replay`."])


def _free_names_after(path: Path) -> Iterator[Path]:
    names = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return (name for name in names if not name.exists())


def first_file(replay: Replay) -> tuple[int, bytes]:
    """Return how many of a replay's levels fit in the limits of a file, and that file."""
    reels = list(replay.reels[:MAX_REELS])
    while sum(reel.ticks for reel in reels) > MAX_TICKS:
        reels.pop()
    while len(data := REPLAY.encode(replay._replace(reels=reels))) > REPLAY.max_bytes:
        del reels[len(reels) * 3 // 4 :]
    return len(reels), data


def save_replay(path: Path, replay: Replay) -> int:
    """Write as many of a replay's levels as fit in a file, and return how many that is."""
    levels, data = first_file(replay)
    try:
        if levels:
            write_atomically(path, data)
    except OSError as error:
        raise UserError(f"The replay cannot be saved: {reason(error)}.") from None
    return levels
