"""Adds saves from elsewhere to the player's own, and loses nothing of either."""

import io
import zipfile
import zlib
from collections import Counter
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path, PurePosixPath

from game.errors import UserError
from game.scores import TABLE_SIZE
from game.storage.achievements import PROGRESS, SCORES, Tables
from game.storage.files import write_atomically
from game.storage.settings import SETTINGS
from game.storage.store import Store

MOST_MEGABYTES = 50
MOST_FILES = 2000
DOCUMENTS = ("settings.json", "progress.json", "scores.json")
FOLDERS = ("levels", "replays")


def add_parting_files(files: Mapping[str, bytes], store: Store) -> str:
    """Finish saving a game whose page was closed. Return a sentence on what the player may miss."""
    news = ""
    for name, data in files.items():
        if name == "scores.json":
            _add_scores(SCORES.decode(data), store)
        elif name.startswith("replays/"):
            write_atomically(store.folder / name, data)  # It is the same game, further on.
        else:
            kept = _keep_both(store.folder / name, data)
            news = f"The level that you had not saved is among your levels, as {kept.name}."
    return news


def add_zip(data: bytes, name: str, store: Store) -> str:
    """Take in a zip of a data folder. If any of it cannot be read, nothing is changed."""
    files = _unzipped(data, name)
    settings, progress, scores = (files.pop(document, None) for document in DOCUMENTS)
    if not (files or settings or progress or scores):
        raise UserError(f"{name} holds no saves. Choose a zip from “Download my saves”.")
    options = SETTINGS.decode(settings, f"settings.json in {name}") if settings else store.settings
    reached = PROGRESS.decode(progress, f"progress.json in {name}") if progress else {}
    tables = SCORES.decode(scores, f"scores.json in {name}") if scores else {}

    store.set(**vars(options))
    for mode, number in reached.items():
        store.reach(mode, number)
    own = store.scores.value
    _add_scores({m: [*(Counter(tables[m]) - Counter(own[m])).elements()] for m in tables}, store)
    for path, contents in files.items():
        _keep_both(store.folder / path, contents)
    return f"The scores, progress, levels and replays of {name} are added to your own."


def _add_scores(new: Tables, store: Store) -> None:
    def best_of_both(old: Tables) -> Tables:
        return {
            mode: sorted([*old[mode], *new.get(mode, ())], key=lambda s: -s.points)[:TABLE_SIZE]
            for mode in old
        }

    store.scores.change(best_of_both)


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
                if path.parent.name in FOLDERS:
                    files[f"{path.parent.name}/{path.name}"] = archive.read(entry)
                elif path.name in DOCUMENTS:
                    files[path.name] = archive.read(entry)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        raise UserError(f"{name} is damaged, has a password, or is not a zip.") from None
    return files
