"""Deleting levels. A deleted level waits in a bin, from which it can be brought back."""

import shutil
from functools import partial
from pathlib import Path

from game.editor.dialogs import Choice, Menu, Show
from game.editor.level_file import files_in, free_path, levels_folder
from game.editor.workbench import Workbench
from game.errors import UserError
from game.storage.folder import data_folder


def bin_folder() -> Path:
    return data_folder() / "deleted-levels"


class Bin:
    """In each question, the choice that is marked at first is the one that changes nothing."""

    def __init__(self, bench: Workbench, show: Show) -> None:
        self._bench = bench
        self._show = show

    def offer(self) -> None:
        paths = files_in(levels_folder())
        choices = [Choice(path.name, partial(self._ask, path)) for path in paths]
        if files_in(bin_folder()):
            choices.append(Choice("Bring one back…", self._offer_deleted))
        words = "" if paths else "You have no saved levels."
        self._show(Menu("Delete one of your levels", [*choices, Choice("Cancel")], words))

    def _ask(self, path: Path) -> None:
        choices = [Choice("Keep it"), Choice("Delete it", partial(self._delete, path))]
        words = f"{path.name} will go to the bin, from which you can bring it back."
        self._show(Menu("Delete this level?", choices, words))

    def _delete(self, path: Path) -> None:
        _move(path, bin_folder())
        self._bench.message = f"Deleted {path.name}"

    def _offer_deleted(self) -> None:
        paths = files_in(bin_folder())
        choices = [Choice(path.name, partial(self._restore, path)) for path in paths]
        empty = Choice("Empty the bin…", partial(self._ask_to_empty, paths))
        self._show(Menu("Bring back a level", [*choices, empty, Choice("Cancel")]))

    def _restore(self, path: Path) -> None:
        self._bench.message = f"Brought back {_move(path, levels_folder()).name}"

    def _ask_to_empty(self, paths: list[Path]) -> None:
        choices = [Choice("Keep them"), Choice("Empty the bin", partial(self._empty, paths))]
        words = f"What is in it ({len(paths)}) will be gone for good."
        self._show(Menu("Empty the bin?", choices, words))

    def _empty(self, paths: list[Path]) -> None:
        for path in paths:
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                raise UserError(f"{path.name} cannot be removed: {error.strerror}.") from None
        self._bench.message = "The bin is empty."


def _move(path: Path, folder: Path) -> Path:
    """Move a file into a folder, under another name if its own is in use there."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(path, free_path(folder / path.name, path.suffix)))
    except OSError as error:
        raise UserError(f"{path.name} cannot be moved: {error.strerror}.") from None
