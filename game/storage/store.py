"""Everything in the data folder. Each file is opened when it is first needed."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from game.modes import campaign_modes
from game.storage.achievements import PROGRESS, SCORES, Progress, Tables
from game.storage.folder import data_folder
from game.storage.kept import Kept, Report, reason
from game.storage.records import RECORDS, Records
from game.storage.settings import SETTINGS, Settings


class Store:
    """No method raises an error because of a file: problems go to `report`."""

    def __init__(self, report: Report, mod: str = "") -> None:
        self.report = report
        self.mod = mod

    @cached_property
    def folder(self) -> Path:
        """Where the files are."""
        return data_folder()

    @property
    def game_folder(self) -> Path:
        """Where the scores, the progress and the replays are. A mod has its own."""
        return self.folder / "mods" / self.mod if self.mod else self.folder

    @property
    def settings(self) -> Settings:
        """The options in force."""
        return self._settings.value

    def set(self, **changes: Any) -> None:
        """Change some settings, and save them."""
        if replace(self.settings, **changes) != self.settings:
            self._settings.change(lambda settings: replace(settings, **changes))

    def refresh(self) -> None:
        """Read the files again, since another game may have changed them."""
        for kept in (self._settings, self.scores, self._progress, self.records):
            kept.refresh()

    @cached_property
    def scores(self) -> Kept[Tables]:
        """The high-score tables."""
        empty: Tables = dict.fromkeys(campaign_modes(), ())
        return Kept(self.game_folder, SCORES, empty, self.report)

    @cached_property
    def records(self) -> Kept[Records]:
        """The medals, the best times and the Daily scores."""
        return Kept(self.game_folder, RECORDS, Records(), self.report)

    def add_records(self, new: Records) -> None:
        """Keep whichever of these are better than the old ones."""
        if self.records.value.merged(new) != self.records.value:
            self.records.change(lambda old: old.merged(new))

    def reached(self, mode: str) -> int:
        """Return the number of the furthest level that has been reached in a mode."""
        return self._progress.value.get(mode, 1)

    def reach(self, mode: str, number: int) -> None:
        """Record that a level has been reached."""
        if number > self.reached(mode):
            self._progress.change(lambda old: {**old, mode: max(old.get(mode, 1), number)})

    def files_in(self, folder: Path) -> list[Path]:
        """Return the files in a folder, by name."""
        try:
            paths = sorted(folder.iterdir(), key=lambda path: path.name.casefold())
            return [path for path in paths if path.is_file() and not path.name.startswith(".")]
        except FileNotFoundError:
            return []
        except OSError as error:
            self.report(f"The {folder.name} folder cannot be read: {reason(error)}.")
            return []

    @cached_property
    def _settings(self) -> Kept[Settings]:
        return Kept(self.folder, SETTINGS, Settings(), self.report)

    @cached_property
    def _progress(self) -> Kept[Progress]:
        start: Progress = dict.fromkeys(campaign_modes(), 1)
        return Kept(self.game_folder, PROGRESS, start, self.report)
