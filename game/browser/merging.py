"""Adds saves from elsewhere to the player's own, and loses nothing of either."""

import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import chain, count
from pathlib import Path, PurePosixPath

from game.errors import UserError
from game.replays import saved_runs
from game.replays.replay_format import REPLAY_SUMMARY
from game.scores import TABLE_SIZE
from game.storage.achievements import PROGRESS, SCORES, Progress, Tables
from game.storage.files import write_atomically
from game.storage.records import RECORDS
from game.storage.settings import SETTINGS
from game.storage.store import Store

MOST_MEGABYTES = 50
MOST_FILES = 2000
DOCUMENTS = ("settings.json", "progress.json", "scores.json", "records.json")
FOLDERS = ("levels", "replays", saved_runs.FOLDER)
MOD_FOLDER = re.compile(r"(?:^|/)mods/([\w+-]+)/")


def add_parting_files(files: Mapping[str, bytes], store: Store) -> str:
    """Finish saving a game whose page was closed. Return a sentence on what the player may miss."""
    news = ""
    for full_name, data in files.items():
        own, name = _owner(full_name, store)
        if name == "scores.json":
            _add_scores(SCORES.decode(data), own)
        elif name == "records.json":
            own.add_records(RECORDS.decode(data))
        elif name.startswith("replays/"):
            write_atomically(own.game_folder / name, data)  # It is the same game, further on.
        elif name.startswith(f"{saved_runs.FOLDER}/"):
            _keep_further(own.game_folder / name, data)
        else:
            kept = _keep_both(store.folder / name, data)
            news = f"The level that you had not saved is among your levels, as {kept.name}."
    return news


def add_zip(data: bytes, name: str, store: Store) -> str:
    """Take in a zip of a data folder. If any of it cannot be read, nothing is changed."""
    files = _unzipped(data, name)
    if not files:
        raise UserError(f"{name} holds no saves. Choose a zip from “Download my saves”.")
    changes = [_change(path, each, f"{path} in {name}", store) for path, each in files.items()]
    for change in changes:
        change()
    return f"The scores, progress, levels and replays of {name} are added to your own."


def _change(full_name: str, data: bytes, source: str, store: Store) -> Callable[[], object]:
    """Read a file of a zip, and return what would add it to the saves."""
    own, name = _owner(full_name, store)
    if name == "settings.json":
        return partial(store.set, **vars(SETTINGS.decode(data, source)))
    if name == "progress.json":
        return partial(_add_progress, PROGRESS.decode(data, source), own)
    if name == "scores.json":
        tables, old = SCORES.decode(data, source), own.scores.value
        new = {m: [*(Counter(tables[m]) - Counter(old.get(m))).elements()] for m in tables}
        return partial(_add_scores, new, own)
    if name == "records.json":
        return partial(own.add_records, RECORDS.decode(data, source))
    if name.startswith(f"{saved_runs.FOLDER}/"):
        REPLAY_SUMMARY.decode(data, source)
        return partial(_keep_further, own.game_folder / name, data)
    return partial(_keep_both, own.game_folder / name, data)


def _owner(name: str, store: Store) -> tuple[Store, str]:
    """Return the store of the game or mod that a file belongs to, and the file's name there."""
    found = MOD_FOLDER.match(name)
    mod, rest = (found[1], name[found.end() :]) if found else ("", name)
    return store if mod == store.mod else Store(store.report, mod), rest


def _add_progress(reached: Progress, store: Store) -> None:
    for mode, number in reached.items():
        store.reach(mode, number)


def _add_scores(new: Tables, store: Store) -> None:
    def best_of_both(old: Tables) -> Tables:
        both = {mode: [*old.get(mode, ()), *new.get(mode, ())] for mode in {**old, **new}}
        return {mode: sorted(both[mode], key=lambda s: -s.points)[:TABLE_SIZE] for mode in both}

    store.scores.change(best_of_both)


def _keep_further(path: Path, data: bytes) -> None:
    """Write a saved run, unless the one in its place has got further."""
    with suppress(FileNotFoundError, UserError):
        old, new = REPLAY_SUMMARY.load(path), REPLAY_SUMMARY.decode(data)
        if (old.points, old.length) > (new.points, new.length):
            return
    write_atomically(path, data)


def _keep_both(path: Path, data: bytes) -> Path:
    """Write a file, under another name if its own is in use for something else."""
    names = chain([path], (path.with_stem(f"{path.stem}-{number}") for number in count(2)))
    place = next(name for name in names if not name.exists() or name.read_bytes() == data)
    write_atomically(place, data)
    return place


def _unzipped(data: bytes, name: str) -> dict[str, bytes]:
    """Return the files that belong in a data folder, however deep in the zip that folder is."""
    files = {}
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            entries = archive.infolist()
            size = sum(entry.file_size for entry in entries)
            if len(entries) > MOST_FILES or size > MOST_MEGABYTES * 2**20:
                raise UserError(f"{name} holds over {MOST_FILES:,} files or {MOST_MEGABYTES} MB.")
            for entry in entries:
                path = PurePosixPath(entry.filename.replace("\\", "/"))
                if entry.is_dir() or path.name.startswith("."):
                    continue
                mod = MOD_FOLDER.search(str(path))
                folder = f"mods/{mod[1]}/" if mod else ""
                if path.parent.name in FOLDERS:
                    files[f"{folder}{path.parent.name}/{path.name}"] = archive.read(entry)
                elif path.name in DOCUMENTS:
                    files[folder + path.name] = archive.read(entry)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise UserError(f"{name} is damaged, has a password, or is not a zip.") from None
    return files
